//! The cases to run, where they come from, and their limits.

use std::collections::HashSet;

use puzzle_core::fixture::{Case, Set};
use puzzle_core::prose::excerpt;
use puzzle_core::{Rng, digest};

use crate::commands::read;
use crate::commands::write::{MOST_LETTERS_IN_A_NAME, input_text, json_text};
use crate::practice::Practice;
use crate::task::Judge;
use crate::{Console, Error, Result};

pub(super) struct Suite<'a, P: Practice> {
    pub(super) judge: &'a Judge,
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
}

impl<'a, P: Practice> Suite<'a, P> {
    pub(super) fn new(judge: &'a Judge, console: &mut dyn Console) -> Result<Self> {
        if let Some(given) = &judge.case {
            let mut suite = Self { judge, cases: Vec::new(), names: Vec::new(), stock: None };
            for source in given {
                let (cases, names) = read::instances::<P>(source, console)?;
                suite.cases.extend(cases);
                let of_the_file = || source.partner.as_ref().map(|partner| partner.0.clone());
                suite.names.extend(names.into_iter().map(|name| name.or_else(of_the_file)));
            }
            return Ok(suite);
        }
        let instance = |case: &Case<P>| case.instance.clone().expect("no built-in case is refused");
        let mut cases: Vec<P::Instance> = P::PUBLISHED().cases().iter().map(instance).collect();
        let mut stock = Stock { published: cases.len(), hard: Vec::new() };
        for case in P::HARD.map(|set| set()).iter().flat_map(Set::cases) {
            cases.push(instance(case));
            stock.hard.push(case.name.clone());
        }
        let digest_of = |instance: &P::Instance| digest(json_text::<P>(instance).bytes());
        let mut seen: HashSet<u64> = cases.iter().map(digest_of).collect();
        for index in 0..judge.cases {
            let rng = &mut Rng::for_case(judge.seed, index);
            let trial = match judge.size {
                Some(size) => P::trial_of_size(index, size, rng).map_err(Error::usage)?,
                None => P::trial(index, rng),
            };
            if seen.insert(digest_of(&trial)) {
                cases.push(trial);
            }
        }
        Ok(Self { judge, cases, names: Vec::new(), stock: Some(stock) })
    }

    pub(super) fn megabytes(&self) -> u32 {
        self.judge.memory_limit.unwrap_or(P::MEMORY_LIMIT)
    }

    /// What a program gets on standard input.
    pub(super) fn input_writer(&self) -> fn(&P::Instance) -> String {
        if self.judge.json_input { json_text::<P> } else { input_text::<P> }
    }

    pub(super) fn origin(&self, index: usize) -> String {
        let Some(Stock { published, hard }) = &self.stock else {
            return match &self.names[index] {
                Some(name) => format!("the given case {}", excerpt(name, MOST_LETTERS_IN_A_NAME)),
                None => format!("given case {}", index + 1),
            };
        };
        let seed = self.judge.seed;
        match index.checked_sub(*published) {
            None => format!("published case {}", index + 1),
            Some(index) if index < hard.len() => format!("the hard case {}", hard[index]),
            Some(index) => format!("generated case {} of seed {seed}", index - hard.len() + 1),
        }
    }
}
