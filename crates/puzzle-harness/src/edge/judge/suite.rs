//! The cases to run, and where they come from.

use std::collections::HashSet;

use crate::practice::Practice;
use puzzle_core::fixture::{Case, Set};
use puzzle_core::prose::excerpt;
use puzzle_core::{Rng, digest};

use crate::commands::console::MOST_LETTERS_IN_A_NAME;
use crate::commands::read;
use crate::commands::write::json_text;
use crate::task::Judge;
use crate::{Console, Error};

pub(super) struct Suite<P: Practice> {
    pub(super) cases: Vec<P::Instance>,
    /// What the user's own cases are called.
    names: Vec<Option<String>>,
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
            let mut suite = Self { cases: Vec::new(), names: Vec::new(), stock: None };
            for source in given {
                let (cases, names) = read::instances::<P>(source, console)?;
                suite.cases.extend(cases);
                let of_the_file = || source.partner.as_ref().map(|partner| partner.name.clone());
                suite.names.extend(names.into_iter().map(|name| name.or_else(of_the_file)));
            }
            return Ok(suite);
        }
        let instance = |case: &Case<P>| case.instance.clone().expect("no built-in case is refused");
        let mut cases: Vec<P::Instance> = P::published().cases().iter().map(instance).collect();
        let mut stock = Stock { published: cases.len(), hard: Vec::new(), seed: judge.seed };
        for case in P::hard().iter().flat_map(Set::cases) {
            cases.push(instance(case));
            stock.hard.push(case.name.clone());
        }
        let digest_of = |instance: &P::Instance| digest(json_text::<P>(instance).bytes());
        let mut seen: HashSet<u64> = cases.iter().map(digest_of).collect();
        for index in 0..judge.cases {
            let rng = &mut Rng::for_case(judge.seed, index);
            let trial = match judge.size {
                Some(size) => P::trial_of_size(index, size, rng).map_err(Error::Usage)?,
                None => P::trial(index, rng),
            };
            if seen.insert(digest_of(&trial)) {
                cases.push(trial);
            }
        }
        Ok(Self { cases, names: Vec::new(), stock: Some(stock) })
    }

    pub(super) fn origin(&self, index: usize) -> String {
        let Some(Stock { published, hard, seed }) = &self.stock else {
            return match &self.names[index] {
                Some(name) => format!("the given case {}", excerpt(name, MOST_LETTERS_IN_A_NAME)),
                None => format!("given case {}", index + 1),
            };
        };
        match index.checked_sub(*published) {
            None => format!("published case {}", index + 1),
            Some(index) if index < hard.len() => format!("the hard case {}", hard[index]),
            Some(index) => format!("generated case {} of seed {seed}", index - hard.len() + 1),
        }
    }
}
