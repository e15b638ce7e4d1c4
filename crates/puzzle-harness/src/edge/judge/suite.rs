//! The cases to run, and where they come from.

use std::collections::HashSet;

use crate::practice::Practice;
use puzzle_core::Rng;
use puzzle_core::fixture::{Case, Set};

use crate::commands::read;
use crate::commands::write::json_text;
use crate::task::Judge;
use crate::{Console, Error};

pub(super) struct Suite<P: Practice> {
    pub(super) cases: Vec<P::Instance>,
    /// `None` if the cases are the user's own.
    pub(super) stock: Option<Stock>,
}

/// The judge's own cases: the published ones, the hard ones, and then those of the seed.
pub(super) struct Stock {
    pub(super) published: usize,
    /// What each hard case is called.
    pub(super) hard: Vec<String>,
    seed: u64,
}

impl<P: Practice> Suite<P> {
    pub(super) fn new(judge: &Judge, console: &mut dyn Console) -> Result<Self, Error> {
        if let Some(given) = &judge.case {
            return Ok(Self { cases: read::instances::<P>(given, console)?.0, stock: None });
        }
        let instance = |case: &Case<P>| case.instance.clone().expect("no built-in case is refused");
        let mut cases: Vec<P::Instance> = P::published().cases().iter().map(instance).collect();
        let mut stock = Stock { published: cases.len(), hard: Vec::new(), seed: judge.seed };
        for case in P::hard().iter().flat_map(Set::cases) {
            cases.push(instance(case));
            stock.hard.push(case.name.clone());
        }
        let mut seen: HashSet<String> = cases.iter().map(json_text::<P>).collect();
        let trials =
            (0..judge.cases).map(|index| P::trial(index, &mut Rng::for_case(judge.seed, index)));
        cases.extend(trials.filter(|instance| seen.insert(json_text::<P>(instance))));
        Ok(Self { cases, stock: Some(stock) })
    }

    pub(super) fn origin(&self, index: usize) -> String {
        let Some(Stock { published, hard, seed }) = &self.stock else {
            return format!("given case {}", index + 1);
        };
        match index.checked_sub(*published) {
            None => format!("published case {}", index + 1),
            Some(index) if index < hard.len() => format!("the hard case {}", hard[index]),
            Some(index) => format!("generated case {} of seed {seed}", index - hard.len() + 1),
        }
    }
}
