//! How many cases a solution passes when it is not stopped at its first failure, for partial credit.

use puzzle_core::{Budget, Portable};
use rayon::prelude::*;

use crate::Error;
use crate::contestant::Contestant;
use crate::program::Ending;
use crate::verdict::{Tried, Verdict, proved, returned_answer, try_cases};

/// A solution that runs out of time or memory on this many cases in a row is given no more, or an
/// endless loop would hold up a class for minutes.
pub const MOST_OVERRUNS: usize = 16;

/// What came of some cases.
#[derive(Clone, Copy)]
pub struct Tally {
    /// How many passed.
    pub passed: usize,
    /// How many were left out, after [`MOST_OVERRUNS`].
    pub not_run: usize,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Mark {
    Passed,
    Failed,
    Overran,
}

/// Runs `cases`, whichever of them fail. `None` if the budget is spent first.
///
/// The shortest go first, so that those which are left out are the least likely to pass. Among equals
/// the last go first, since a suite has its hard cases early.
pub fn tally<P: Portable>(
    contestant: &Contestant<P>,
    cases: &[P::Instance],
    budget: &Budget,
) -> Result<Option<Tally>, Error> {
    let (mut cases, mut marks) = (Vec::from_iter(cases.iter().rev().cloned()), Vec::new());
    cases.sort_by_cached_key(|case| (contestant.rules.write_input)(case).len());
    let given_up = |marks: &[Mark]| {
        let overran = |row: &[Mark]| row.iter().all(|&mark| mark == Mark::Overran);
        marks.windows(MOST_OVERRUNS).position(overran).map(|start| start + MOST_OVERRUNS)
    };
    while marks.len() < cases.len() && given_up(&marks).is_none() {
        let rest = &cases[marks.len()..];
        marks.extend(if contestant.shares_process() {
            until_it_stops(contestant, rest, budget)?
        } else {
            in_a_process_each(contestant, &rest[..rest.len().min(MOST_OVERRUNS)], budget)?
        });
        if budget.is_spent() {
            return Ok(None);
        }
        budget.report(marks.len(), cases.len());
    }
    marks.truncate(given_up(&marks).unwrap_or(cases.len()));
    let passed = marks.iter().filter(|&&mark| mark == Mark::Passed).count();
    Ok(Some(Tally { passed, not_run: cases.len() - marks.len() }))
}

/// The marks of the cases that one process answers, and of the one that ends it.
fn until_it_stops<P: Portable>(
    contestant: &Contestant<P>,
    cases: &[P::Instance],
    budget: &Budget,
) -> Result<Vec<Mark>, Error> {
    let Some(outcomes) = proved::<P>(cases, budget)? else { return Ok(Vec::new()) };
    let attempt = contestant.run(cases, &mut |_| budget.is_spent())?;
    let returned = attempt.returned.expect("only a method's cases share a process");
    let mut marks = Vec::new();
    for (value, outcome) in returned.iter().zip(outcomes) {
        let is_right = returned_answer(&contestant.rules, value) == Ok(outcome.answer());
        marks.push(if is_right { Mark::Passed } else { Mark::Failed });
    }
    if marks.len() < cases.len() {
        let has_exited = matches!(attempt.run.ending, Ending::Exited(_));
        marks.push(if has_exited { Mark::Failed } else { Mark::Overran });
    }
    Ok(marks)
}

fn in_a_process_each<P: Portable>(
    contestant: &Contestant<P>,
    cases: &[P::Instance],
    budget: &Budget,
) -> Result<Vec<Mark>, Error> {
    let mark = |case| {
        Ok(match try_cases(contestant, case, budget, &|_| budget.is_spent())? {
            Tried::Passed(_) => Mark::Passed,
            Tried::Failed(it) if matches!(it.verdict, Verdict::TLE | Verdict::MLE) => Mark::Overran,
            Tried::Failed(_) | Tried::Moot => Mark::Failed,
        })
    };
    cases.par_chunks(1).map(mark).collect()
}
