//! Takes the first simpler case with the same verdict, again and again.

use std::collections::HashSet;

use puzzle_core::Budget;
use puzzle_core::tools::Tools;

use crate::Error;
use crate::contestant::Contestant;
use crate::verdict::{Failure, Verdict, first_that_counts};

/// How many candidates are made ready to run in parallel.
const BATCH: usize = 64;

/// The smallest failure with the same verdict that is found before the budget is spent.
///
/// Cutting can get stuck short of the smallest case, so any of the judge's `untried` cases that are
/// shorter get their turn too.
pub fn smallest_failure<P: Tools>(
    contestant: &Contestant<P>,
    mut failure: Failure<P>,
    untried: &[P::Instance],
    budget: &Budget,
) -> Result<Failure<P>, Error> {
    let mut by_length: Vec<(usize, &P::Instance)> =
        untried.iter().map(|it| (key::<P>(it).len(), it)).collect();
    by_length.sort_by_key(|&(length, _)| length);
    let mut tried = HashSet::from([key::<P>(&failure.instance)]);
    for cuts in 1.. {
        let length = key::<P>(&failure.instance).len();
        let shorter = by_length.iter().take_while(|it| it.0 < length).map(|it| it.1.clone());
        let candidates = P::shrink(&failure.instance).chain(shorter);
        let Some(smaller) =
            first_alike(contestant, failure.verdict, candidates, &mut tried, budget)?
        else {
            break;
        };
        failure = smaller;
        budget.report(cuts, 0);
    }
    Ok(failure)
}

fn key<P: Tools>(instance: &P::Instance) -> String {
    serde_json::to_string(instance).expect("an instance can be written as JSON")
}

/// The first of `candidates` that has not been `tried` and gets `verdict`.
fn first_alike<P: Tools>(
    contestant: &Contestant<P>,
    verdict: Verdict,
    mut candidates: impl Iterator<Item = P::Instance>,
    tried: &mut HashSet<String>,
    budget: &Budget,
) -> Result<Option<Failure<P>>, Error> {
    while !budget.is_spent() {
        let batch: Vec<_> =
            candidates.by_ref().filter(|it| tried.insert(key::<P>(it))).take(BATCH).collect();
        if let Some((index, failure)) =
            first_that_counts(contestant, &batch, budget, |it| it == Some(verdict))?
        {
            // The rest of the batch may never have run.
            batch[index + 1..].iter().for_each(|later| _ = tried.remove(&key::<P>(later)));
            return Ok(Some(failure));
        }
        if batch.len() < BATCH {
            break;
        }
    }
    Ok(None)
}
