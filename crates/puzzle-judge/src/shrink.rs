//! Takes the first simpler run with the same verdict, again and again.

use std::collections::HashSet;

use crate::cuts::removals;
use puzzle_core::Budget;
use puzzle_core::Portable;

use crate::Error;
use crate::contestant::Contestant;
use crate::suite::first_that_counts;
use crate::verdict::{Failure, Tried, Verdict};

/// How many candidates are made ready to run in parallel.
const BATCH: usize = 64;

/// The cases for one process, of which the last is to fail.
type Run<P> = Vec<<P as puzzle_core::Puzzle>::Instance>;

/// The same failure after as few of the cases [before](Failure::before) it as are found to do.
pub fn shortest_history<P: Portable>(
    contestant: &Contestant<P>,
    failure: Failure<P>,
    budget: &Budget,
) -> Result<Failure<P>, Error> {
    simplest(contestant, failure, budget, |run| Box::new(shorter_histories::<P>(run)))
}

/// The smallest failure with the same verdict that is found before the budget is spent.
///
/// Cutting can get stuck short of the smallest case, so any of the judge's `untried` cases that are
/// shorter get their turn too.
pub fn smallest_failure<P: Portable>(
    contestant: &Contestant<P>,
    failure: Failure<P>,
    untried: &[P::Instance],
    budget: &Budget,
) -> Result<Failure<P>, Error> {
    let mut by_length: Vec<(usize, &[P::Instance])> =
        untried.chunks(1).map(|it| (text::<P>(it).len(), it)).collect();
    by_length.sort_by_key(|&(length, _)| length);
    let shrink = contestant.rules.shrink;
    simplest(contestant, failure, budget, |run| {
        let with_one_cut = (0..run.len()).flat_map(move |at| {
            shrink(&run[at]).map(move |cut| [&run[..at], &[cut], &run[at + 1..]].concat())
        });
        let length = text::<P>(run).len();
        let shorter = by_length.iter().take_while(|it| it.0 < length).map(|it| it.1.to_vec());
        Box::new(shorter_histories::<P>(run).chain(with_one_cut).chain(Vec::from_iter(shorter)))
    })
}

fn shorter_histories<P: Portable>(run: &[P::Instance]) -> impl Iterator<Item = Run<P>> {
    let (before, last) = run.split_at(run.len() - 1);
    removals(before.to_vec(), 0).map(move |before| [&before, last].concat())
}

fn simplest<P: Portable>(
    contestant: &Contestant<P>,
    mut failure: Failure<P>,
    budget: &Budget,
    simpler: impl for<'a> Fn(&'a [P::Instance]) -> Box<dyn Iterator<Item = Run<P>> + 'a>,
) -> Result<Failure<P>, Error> {
    let mut tried = HashSet::new();
    for cuts in 1.. {
        let run = [&failure.before[..], std::slice::from_ref(&failure.instance)].concat();
        tried.insert(key::<P>(&run));
        let Some(smaller) =
            first_alike(contestant, failure.verdict, simpler(&run), &mut tried, budget)?
        else {
            break;
        };
        failure = smaller;
        budget.report(cuts, 0);
    }
    Ok(failure)
}

/// Runs can be large, so only this is kept of those that were tried.
fn key<P: Portable>(run: &[P::Instance]) -> u64 {
    puzzle_core::digest(text::<P>(run).bytes())
}

fn text<P: Portable>(run: &[P::Instance]) -> String {
    serde_json::to_string(run).expect("an instance can be written as JSON")
}

/// The first of `candidates` that has not been `tried` and gets `verdict`.
fn first_alike<P: Portable>(
    contestant: &Contestant<P>,
    verdict: Verdict,
    mut candidates: impl Iterator<Item = Run<P>>,
    tried: &mut HashSet<u64>,
    budget: &Budget,
) -> Result<Option<Failure<P>>, Error> {
    while !budget.is_spent() {
        let batch: Vec<_> =
            candidates.by_ref().filter(|it| tried.insert(key::<P>(it))).take(BATCH).collect();
        let is_alike = |index: usize, tried: &Tried<P>| matches!(tried, Tried::Failed(it) if it.verdict == verdict && it.before.len() + 1 == batch[index].len());
        if let Some((index, failure)) = first_that_counts(contestant, &batch, budget, is_alike)? {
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
