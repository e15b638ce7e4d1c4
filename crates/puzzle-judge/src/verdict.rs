//! Runs cases, and says what is wrong with the first that fails.

use std::sync::atomic::{AtomicUsize, Ordering};

use puzzle_core::Budget;
use puzzle_core::prose::excerpt;
use puzzle_core::text::{Span, Value};
use puzzle_core::tools::{ReadAnswer, Tools};
use rayon::prelude::*;

use crate::Error;
use crate::contestant::{Attempt, Contestant};
use crate::program::{self, Ending};

/// How a case was failed, as contests spell it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[non_exhaustive]
pub enum Verdict {
    /// A wrong answer.
    WA,
    /// The time limit was exceeded.
    TLE,
    /// A runtime error.
    RE,
    /// The output limit was exceeded.
    OLE,
}

/// A case that the solution got wrong.
#[non_exhaustive]
pub struct Failure<P: Tools> {
    /// How.
    pub verdict: Verdict,
    /// The same in words.
    pub why: String,
    /// The case.
    pub instance: P::Instance,
    /// What it printed.
    pub stdout: Vec<u8>,
    /// The end of its standard error.
    pub stderr: Vec<u8>,
    /// What it returned, if it is a method.
    pub returned: Option<String>,
}

/// The first of `cases` that fails, with its index. The budget hears of the cases done, out of all.
pub fn first_failure<P: Tools>(
    contestant: &Contestant<P>,
    cases: &[P::Instance],
    budget: &Budget,
) -> Result<Option<(usize, Failure<P>)>, Error> {
    let done = AtomicUsize::new(0);
    first_that_counts(contestant, cases, budget, |_| {
        if !budget.is_spent() {
            budget.report(done.fetch_add(1, Ordering::Relaxed) + 1, cases.len());
        }
        true
    })
}

/// The first of `cases` to fail in a way that `counts`, which also hears of each pass.
pub(crate) fn first_that_counts<P: Tools>(
    contestant: &Contestant<P>,
    cases: &[P::Instance],
    budget: &Budget,
    counts: impl Fn(Option<Verdict>) -> bool + Sync,
) -> Result<Option<(usize, Failure<P>)>, Error> {
    // Workers take cases in order, and give up on any that lie after a known failure.
    let (next, earliest) = (AtomicUsize::new(0), AtomicUsize::new(cases.len()));
    let work = |_| loop {
        let index = next.fetch_add(1, Ordering::Relaxed);
        let is_moot = || index >= earliest.load(Ordering::Relaxed) || budget.is_spent();
        if is_moot() {
            return None;
        }
        let result = attempt(contestant, &cases[index], budget, &is_moot);
        let result = result.map(|failure| {
            let is_wanted = counts(failure.as_ref().map(|it| it.verdict));
            failure.filter(|_| is_wanted)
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

/// Runs the solution on one case. `None` if it passes, or if the run became moot.
fn attempt<P: Tools>(
    contestant: &Contestant<P>,
    instance: &P::Instance,
    budget: &Budget,
    is_moot: &dyn Fn() -> bool,
) -> Result<Option<Failure<P>>, Error> {
    let outcome = P::solve(instance, &budget.clone().with_progress(|_| {}));
    outcome.confirm(instance).map_err(Error::Internal)?;
    let expected = match outcome.is_optimal() {
        true => outcome.answer(),
        false if budget.is_spent() => return Ok(None),
        false => return Err(Error::Usage("a case has no proved answer to judge by".to_owned())),
    };
    let Attempt { run, returned } = contestant.run(instance, is_moot)?;
    let claimed = || match &returned {
        Some(value) => returned_answer::<P>(value),
        None => (contestant.rules.read_output)(instance, &run.stdout),
    };
    let (verdict, why) = match run.ending {
        Ending::Abandoned => return Ok(None),
        Ending::TimedOut => {
            let seconds = contestant.rules.time_limit.as_secs_f64();
            (Verdict::TLE, format!("it was still running after {seconds} s"))
        }
        Ending::Flooded => {
            (Verdict::OLE, format!("it printed more than {} MB", program::MAX_OUTPUT >> 20))
        }
        Ending::Exited(status) if !status.success() => {
            (Verdict::RE, format!("it ended with {status}"))
        }
        Ending::Exited(_) => match claimed() {
            Ok(answer) if answer == expected => return Ok(None),
            Ok(answer) if P::JUDGES_WITNESS => {
                outcome.admits(answer).map_err(Error::Internal)?;
                (
                    Verdict::WA,
                    format!("it is legal and reaches {answer}, but the best is {expected}"),
                )
            }
            Ok(answer) => {
                (Verdict::WA, format!("it answers {answer}, but the answer is {expected}"))
            }
            Err(why) => (Verdict::WA, why),
        },
    };
    let (instance, stdout, stderr) = (instance.clone(), run.stdout, run.stderr);
    Ok(Some(Failure { verdict, why, instance, stdout, stderr, returned }))
}

fn returned_answer<P: Tools>(value: &str) -> Result<P::Answer, String> {
    if value.is_empty() {
        return Err("it ended without returning".to_owned());
    }
    P::Answer::read(Value::new(value, Span::new(0, value.len())))
        .map_err(|_| format!("it returns `{}`, which is no answer", excerpt(value, 40)))
}
