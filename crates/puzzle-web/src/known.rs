//! What earlier work has shown of each input, so that a result never gets worse.
//!
//! Stop ends an engine. So the engine reports each gain as it comes, and the page keeps those and sends
//! them with every request.

use std::collections::HashMap;

use puzzle_core::{Outcome, Progress, digest};
use puzzle_harness::Present;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::json;

/// By the [`key`] of the input.
pub(crate) type AllKnown = HashMap<String, Known>;

/// What is known of one input. The page stores it, so its JSON must not change.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Known {
    pub(crate) key: String,
    pub(crate) standing: Option<Standing>,
    pub(crate) count: Option<Count>,
}

/// The best answer that has been reached, and the lowest bound.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Standing {
    pub(crate) best: usize,
    pub(crate) bound: usize,
}

/// How many solutions have been counted.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Count {
    /// It is text, since JavaScript would round a large number.
    pub(crate) distinct: String,
    pub(crate) words: String,
}

/// A short name for an instance, however it was written.
pub(crate) fn key(instance: &impl Serialize) -> String {
    let json = serde_json::to_vec(instance).expect("an instance can be written as JSON");
    format!("{:x}", digest(json))
}

impl Known {
    pub(crate) fn of(key: &str, all: &AllKnown) -> Self {
        all.get(key).cloned().unwrap_or_else(|| Self { key: key.to_owned(), ..Self::default() })
    }

    /// With the better of its own standing and this one.
    pub(crate) fn with(&self, new: Option<Standing>) -> Self {
        let better = |old: Standing, new: Standing| Standing {
            best: old.best.max(new.best),
            bound: old.bound.min(new.bound),
        };
        let standing = self.standing.into_iter().chain(new).reduce(better);
        Self { standing, ..self.clone() }
    }

    /// An outcome with the best figures that are known. Its witness may not reach them, so is not to be shown.
    pub(crate) fn bettered<P: Present>(&self, outcome: Outcome<P>) -> Outcome<P> {
        let standing = self.with(Standing::of(&outcome)).standing.filter(|_| !outcome.is_optimal());
        match standing.and_then(|it| converted(it.best).zip(converted(it.bound))) {
            Some((best, bound)) => Outcome::bounded(best, outcome.into_witness(), bound),
            None => outcome,
        }
    }
}

impl From<Progress> for Standing {
    fn from(Progress { best, bound, .. }: Progress) -> Self {
        Self { best, bound }
    }
}

impl Standing {
    /// `None` if the puzzle's answer is no number.
    pub(crate) fn of<P: Present>(outcome: &Outcome<P>) -> Option<Self> {
        Some(Self { best: converted(outcome.answer())?, bound: converted(outcome.bound())? })
    }
}

fn converted<T: DeserializeOwned>(answer: impl Serialize) -> Option<T> {
    serde_json::from_value(json!(answer)).ok()
}
