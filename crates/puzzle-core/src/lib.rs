//! What every puzzle shares.
//!
//! A [`Puzzle`] is a solver and a checker that know nothing of each other. The solver works within
//! a [`Budget`] and returns an [`Outcome`]: an answer, a witness that reaches it, and either why
//! nothing is better or how much better something might be. The checker replays a witness through
//! the rules.
//!
//! [`grid`] and [`stack`] hold the rules that two puzzles have in common. Each puzzle crate
//! re-exports what its callers need, so this crate is for those who write a puzzle.
//!
//! # Features
//!
//! None is on by default.
//!
//! | Feature | Adds |
//! |---|---|
//! | `serde` | `Serialize` for [`Outcome`] |
//! | `fixtures` | The `fixture` module: the format of test cases, and their runner |
//! | `parallel` | Work on every core, with rayon |
//! | `web` | The JavaScript clock, for [`Budget::with_time_limit`] on `wasm32-unknown-unknown` |

mod answer_only;
mod budget;
#[cfg(feature = "fixtures")]
pub mod decode;
mod family;
pub mod field;
#[cfg(feature = "fixtures")]
pub mod fixture;
pub mod grid;
mod hint;
mod outcome;
pub mod proof;
pub mod prose;
mod report;
mod rng;
pub mod stack;
mod union_find;

use std::error::Error;
use std::fmt::{Debug, Display};

pub use answer_only::{AnswerOnly, WrongAnswer};
pub use budget::{Budget, Progress};
pub use hint::Hint;
pub use outcome::{Count, CountError, Counting, Outcome};
pub use report::Report;
pub use rng::{Rng, digest};
#[cfg(feature = "serde")]
#[doc(hidden)]
pub use serde;
pub use union_find::UnionFind;

/// Maps `items` and keeps their order, on every core if the `parallel` feature is on.
pub fn map_all<T: Send, R: Send>(items: Vec<T>, map: impl Fn(T) -> R + Send + Sync) -> Vec<R> {
    // A few items are not worth waking the other threads for.
    #[cfg(feature = "parallel")]
    if items.len() > 4 && rayon::current_num_threads() > 1 {
        use rayon::prelude::*;
        return items.into_par_iter().with_max_len(1).map(map).collect();
    }
    items.into_iter().map(map).collect()
}

/// A puzzle with an exact solver and an independent checker.
pub trait Puzzle: Sized {
    /// The name on the command line and under `fixtures/`.
    const NAME: &'static str;
    /// How its solutions are counted, if they are.
    const COUNTING: Option<Counting<Self>> = None;

    /// A question. Its fields are private: if it exists, it is valid.
    type Instance;
    /// What shows that an answer can be reached: a stack, the cards to flip, a path.
    type Witness;
    /// The value asked for.
    type Answer: Copy + PartialEq + Debug + Display;
    /// Why no witness does better.
    type Reason: Debug + Display;
    /// The first rule that a witness breaks, and where.
    type Violation: Error;

    /// Finds the best answer, or the best that the budget allows.
    ///
    /// A solve that finishes gives the same outcome on every run, platform and thread count.
    fn solve(instance: &Self::Instance, budget: &Budget) -> Outcome<Self>;

    /// Checks a witness and solves from there, with no search for what it already shows.
    ///
    /// The default suits a solver that does not search.
    fn solve_from(
        instance: &Self::Instance,
        witness: Self::Witness,
        budget: &Budget,
    ) -> Result<Outcome<Self>, Self::Violation> {
        Self::check(instance, &witness).map(|_| Self::solve(instance, budget))
    }

    /// Replays a witness and returns the answer it reaches, which need not be the best.
    fn check(
        instance: &Self::Instance,
        witness: &Self::Witness,
    ) -> Result<Self::Answer, Self::Violation>;

    /// Whether `answer` beats `other`.
    fn is_better(answer: Self::Answer, other: Self::Answer) -> bool;

    /// How many items a witness has, for witnesses that can be larger than their instance.
    fn witness_size(_witness: &Self::Witness) -> usize {
        0
    }
}

/// A puzzle whose values can be saved, loaded and sent between threads. It needs no `impl`.
#[cfg(feature = "serde")]
pub trait Portable:
    Puzzle<Instance: Data + Clone + PartialEq, Witness: Data, Answer: Data> + 'static
{
}

#[cfg(feature = "serde")]
impl<P> Portable for P where
    P: Puzzle<Instance: Data + Clone + PartialEq, Witness: Data, Answer: Data> + 'static
{
}

/// A value of a [`Portable`] puzzle. It needs no `impl`.
#[cfg(feature = "serde")]
pub trait Data: serde::Serialize + serde::de::DeserializeOwned + Send + Sync {}

#[cfg(feature = "serde")]
impl<T: serde::Serialize + serde::de::DeserializeOwned + Send + Sync> Data for T {}
