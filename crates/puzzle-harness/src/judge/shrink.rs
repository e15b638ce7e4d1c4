//! Takes the first simpler case with the same verdict, again and again.

use std::collections::HashSet;

use puzzle_core::Budget;
use puzzle_core::tools::Tools;

use super::{Failure, Verdict, first_failure};
use crate::{Error, Judge};

/// How many candidates are made ready to run in parallel.
const BATCH: usize = 64;

/// The smallest failure found, and whether nothing simpler is left to try.
///
/// Cutting can get stuck short of the smallest case, so any of the judge's `untried` cases that are
/// shorter get their turn too.
pub(super) fn smallest<P: Tools>(
    judge: &Judge,
    mut failure: Failure<P>,
    untried: &[P::Instance],
    budget: &Budget,
) -> Result<(Failure<P>, bool), Error> {
    if !matches!(failure.verdict, Verdict::WA | Verdict::RE) {
        return Ok((failure, false));
    }
    let mut by_length: Vec<(usize, &P::Instance)> =
        untried.iter().map(|it| (key::<P>(it).len(), it)).collect();
    by_length.sort_by_key(|&(length, _)| length);
    let mut tried = HashSet::from([key::<P>(&failure.instance)]);
    for cuts in 1.. {
        let length = key::<P>(&failure.instance).len();
        let shorter = by_length.iter().take_while(|it| it.0 < length).map(|it| it.1.clone());
        let candidates = P::shrink(&failure.instance).chain(shorter);
        let Some(smaller) = first_alike(judge, failure.verdict, candidates, &mut tried, budget)?
        else {
            break;
        };
        failure = smaller;
        budget.report(cuts, 0);
    }
    Ok((failure, !budget.is_spent()))
}

fn key<P: Tools>(instance: &P::Instance) -> String {
    serde_json::to_string(instance).unwrap_or_default()
}

/// The first of `candidates` that has not been `tried` and gets `verdict`.
fn first_alike<P: Tools>(
    judge: &Judge,
    verdict: Verdict,
    mut candidates: impl Iterator<Item = P::Instance>,
    tried: &mut HashSet<String>,
    budget: &Budget,
) -> Result<Option<Failure<P>>, Error> {
    while !budget.is_spent() {
        let batch: Vec<_> =
            candidates.by_ref().filter(|it| tried.insert(key::<P>(it))).take(BATCH).collect();
        if let Some((index, failure)) =
            first_failure::<P>(judge, &batch, budget, |it| it == Some(verdict))?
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
