//! Runs many cases, and finds the first that fails.

use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering};

use puzzle_core::Budget;
use puzzle_core::Portable;
use rayon::prelude::*;

use crate::contestant::Contestant;
use crate::language::pattern;
use crate::verdict::{Failure, Tried, Usage, Verdict, try_cases};
use crate::{Error, toolchain};

/// What came of all the cases.
pub enum Judgement<P: Portable> {
    /// With what each case took.
    Passed(Vec<Usage>),
    /// With the index of the first case that fails.
    Failed(usize, Failure<P>),
    /// The budget was spent before either was known.
    Stopped,
}

/// A sanitizer's own memory, and what it keeps of freed blocks, may come to this.
const SANITIZER_BYTES: u64 = 64 << 20;

/// A solution that has run out of time with this much memory may be deep in a recursion. It gets so
/// many times its limit to show that.
const DEEP_BYTES: u64 = 16 << 20;
const TIME_TO_OVERFLOW: u32 = 3;

/// Runs `cases` as the puzzle's site would. The budget hears of the cases done, out of all.
pub fn judge<P: Portable>(
    contestant: &mut Contestant<P>,
    cases: &[P::Instance],
    budget: &Budget,
) -> Result<Judgement<P>, Error> {
    let mut judgement = judge_as_built(contestant, cases, budget)?;
    // Much memory can only be measured without a sanitizer, which pads every block, and with a heap
    // that is not in the way.
    let took_much = match &judgement {
        Judgement::Passed(usages) => usages.iter().any(|it| it.bytes > Some(SANITIZER_BYTES)),
        Judgement::Failed(_, failure) => failure.verdict == Verdict::MLE,
        Judgement::Stopped => false,
    };
    let was_refused =
        took_much && matches!(&judgement, Judgement::Failed(_, it) if it.usage.bytes.is_none());
    if took_much && contestant.drop_sanitizer(budget)? || was_refused && contestant.widen_heap() {
        judgement = judge_as_built(contestant, cases, budget)?;
    }
    if let Judgement::Failed(_, failure) = &mut judgement
        && let Some(overflow) = endless_recursion(contestant, failure, budget)?
    {
        *failure = overflow;
    }
    Ok(if budget.is_spent() { Judgement::Stopped } else { judgement })
}

/// How the stack overflows, if a solution that ran out of time was on its way to that.
///
/// Filling the whole stack can take seconds, above all where each collection of garbage walks through it.
/// So a runtime gets a stack that only suits the case, which also makes shrinking quick. That does not do for
/// compiled code, which may keep large arrays there, or for Python that sets its own limit. They need time.
fn endless_recursion<P: Portable>(
    contestant: &mut Contestant<P>,
    failure: &Failure<P>,
    budget: &Budget,
) -> Result<Option<Failure<P>>, Error> {
    let Some(language) = contestant.build.as_ref().map(|it| it.language) else { return Ok(None) };
    let overflows = |it: &Failure<P>| pattern(language.stack_is_full).is_match(&it.why);
    let (is_late, limit) = (failure.verdict == Verdict::TLE, contestant.rules.time_limit);
    contestant.fits_stack_to_case = language.is_told_its_stack && (is_late || overflows(failure));
    if is_late && failure.usage.bytes > Some(DEEP_BYTES) {
        contestant.rules.time_limit = limit.saturating_mul(TIME_TO_OVERFLOW);
    } else if !contestant.fits_stack_to_case {
        return Ok(None);
    }
    let cases = [&failure.before[..], std::slice::from_ref(&failure.instance)].concat();
    let again = match try_cases(contestant, &cases, budget, &|_| budget.is_spent())? {
        Tried::Failed(again) if again.before == failure.before => Some(again),
        _ => None,
    };
    let overflow = again.filter(|it| overflows(it) || it.verdict == Verdict::MLE);
    contestant.rules.time_limit = limit;
    contestant.fits_stack_to_case &= overflow.is_some();
    Ok(overflow)
}

fn judge_as_built<P: Portable>(
    contestant: &Contestant<P>,
    cases: &[P::Instance],
    budget: &Budget,
) -> Result<Judgement<P>, Error> {
    let judgement = if contestant.shares_process() && !cases.is_empty() {
        in_one_process(contestant, cases, budget)?
    } else {
        in_a_process_each(contestant, cases, budget)?
    };
    if let (Judgement::Failed(_, failure), Some(build)) = (&judgement, &contestant.build) {
        let message = if failure.verdict == Verdict::RE { &failure.stderr } else { "" };
        toolchain::clear_of_blame(build, message, budget)?;
    }
    Ok(if budget.is_spent() { Judgement::Stopped } else { judgement })
}

fn in_a_process_each<P: Portable>(
    contestant: &Contestant<P>,
    cases: &[P::Instance],
    budget: &Budget,
) -> Result<Judgement<P>, Error> {
    let (usages, done) = (Mutex::new(vec![Usage::default(); cases.len()]), AtomicUsize::new(0));
    let runs: Vec<_> = cases.chunks(1).collect();
    let first = first_that_counts(contestant, &runs, budget, |index, tried| {
        if let Tried::Passed(usage) = tried {
            usages.lock().expect("no worker has panicked")[index] = usage[0];
            budget.report(done.fetch_add(1, Ordering::Relaxed) + 1, cases.len());
        }
        true
    })?;
    Ok(match first {
        Some((index, failure)) => Judgement::Failed(index, failure),
        None => Judgement::Passed(usages.into_inner().expect("no worker has panicked")),
    })
}

/// A case that fails is run again, alone and then after the same others, to see what it takes.
fn in_one_process<P: Portable>(
    contestant: &Contestant<P>,
    cases: &[P::Instance],
    budget: &Budget,
) -> Result<Judgement<P>, Error> {
    let is_moot = |done| {
        budget.report(done, cases.len());
        budget.is_spent()
    };
    let failure = match try_cases(contestant, cases, budget, &is_moot)? {
        Tried::Passed(usages) => return Ok(Judgement::Passed(usages)),
        Tried::Moot => return Ok(Judgement::Stopped),
        Tried::Failed(failure) => failure,
    };
    let index = failure.before.len();
    for again in [&cases[index..=index], &cases[..=index]] {
        match try_cases(contestant, again, budget, &|_| budget.is_spent())? {
            Tried::Failed(failure) if failure.before.len() + 1 == again.len() => {
                return Ok(Judgement::Failed(index, failure));
            }
            _ => {}
        }
    }
    let why = format!("{}, though not on every run", failure.why);
    Ok(Judgement::Failed(index, Failure { why, before: Vec::new(), ..failure }))
}

/// The first of `runs`, each the cases for one process, to fail in a way that `counts`. That hears of
/// every run, with its index.
pub(crate) fn first_that_counts<P: Portable>(
    contestant: &Contestant<P>,
    runs: &[impl AsRef<[P::Instance]> + Sync],
    budget: &Budget,
    counts: impl Fn(usize, &Tried<P>) -> bool + Sync,
) -> Result<Option<(usize, Failure<P>)>, Error> {
    // Workers take runs in order, and give up on any that lie after a known failure.
    let (next, earliest) = (AtomicUsize::new(0), AtomicUsize::new(runs.len()));
    let work = |_| loop {
        let index = next.fetch_add(1, Ordering::Relaxed);
        let is_moot = |_| index >= earliest.load(Ordering::Relaxed) || budget.is_spent();
        if is_moot(0) {
            return None;
        }
        let tried = try_cases(contestant, runs[index].as_ref(), budget, &is_moot);
        let result = tried.map(|tried| match (counts(index, &tried), tried) {
            (true, Tried::Failed(failure)) => Some(failure),
            _ => None,
        });
        if let Some(result) = result.transpose() {
            earliest.fetch_min(index, Ordering::Relaxed);
            return Some((index, result));
        }
    };
    let first =
        (0..rayon::current_num_threads()).into_par_iter().filter_map(work).min_by_key(|it| it.0);
    first.map(|(index, result)| Ok((index, result?))).transpose()
}
