//! Runs one process on its cases, and says what is wrong with the first that fails.

use std::process::ExitStatus;
use std::time::Duration;

use crate::Rules;
use puzzle_core::Portable;
use puzzle_core::prose::excerpt;
use puzzle_core::{Budget, Outcome};

use crate::Error;
use crate::contestant::{Attempt, Contestant};
use crate::meter::MOST_WAITING;
use crate::program::{self, Ending};

/// How much of the end of standard error a failure keeps.
const KEPT_ERRORS: usize = 4000;
/// A program that Ctrl-C may have ended is not judged before this, in which we would hear of it too.
const WAIT_FOR_CTRL_C: Duration = Duration::from_millis(200);

/// How a case was failed, as contests spell it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
pub enum Verdict {
    /// A wrong answer.
    WA,
    /// The time limit was exceeded.
    TLE,
    /// The memory limit was exceeded.
    MLE,
    /// A runtime error.
    RE,
    /// The output limit was exceeded.
    OLE,
}

/// What a solution took for one case.
#[derive(Clone, Copy, Default)]
pub struct Usage {
    /// The lesser of its CPU time, and of its wall time without the waits for a processor.
    pub time: Duration,
    /// The peak of its processes, without an idle runtime. `None` where that cannot be measured, or if
    /// its runtime refused it the memory that it asked for.
    pub bytes: Option<u64>,
}

/// A case that the solution got wrong.
pub struct Failure<P: Portable> {
    /// How.
    pub verdict: Verdict,
    /// The verdict in words.
    pub why: String,
    /// The case.
    pub instance: P::Instance,
    /// The cases that the same process had passed before, and without which this one passes too.
    pub before: Vec<P::Instance>,
    /// What it printed.
    pub stdout: Vec<u8>,
    /// The end of its standard error.
    pub stderr: String,
    /// What it returned, if it is a method.
    pub returned: Option<String>,
    /// What it had taken by then.
    pub usage: Usage,
}

/// What came of one process.
pub(crate) enum Tried<P: Portable> {
    /// For each case.
    Passed(Vec<Usage>),
    Failed(Failure<P>),
    Moot,
}

/// Runs the solution on `cases` in one process. `is_moot` hears how many it has passed.
pub(crate) fn try_cases<P: Portable>(
    contestant: &Contestant<P>,
    cases: &[P::Instance],
    budget: &Budget,
    is_moot: &dyn Fn(usize) -> bool,
) -> Result<Tried<P>, Error> {
    let Some(outcomes) = proved::<P>(cases, budget)? else { return Ok(Tried::Moot) };
    let count_right = |returned: &[String], known: usize| {
        let is_right = |(value, outcome): &(&String, &Outcome<P>)| {
            returned_answer(&contestant.rules, value) == Ok(outcome.answer())
        };
        known + returned.iter().zip(&outcomes).skip(known).take_while(is_right).count()
    };
    let mut right = 0;
    let Attempt { run, returned } = contestant.run(cases, &mut |returned| {
        right = count_right(returned, right);
        // The last case runs to its end, so that all that it prints is seen.
        is_moot(right) || right < returned.len().min(cases.len() - 1)
    })?;
    if matches!(run.ending, Ending::Exited(status) if may_be_interrupted(status)) {
        std::thread::sleep(WAIT_FOR_CTRL_C);
    }
    let last = cases.len() - 1;
    let index = returned.as_ref().map_or(0, |returned| count_right(returned, right).min(last));
    let (instance, outcome) = (&cases[index], &outcomes[index]);
    let returned = returned.map(|mut returned| returned.drain(..).nth(index));

    let stderr = String::from_utf8_lossy(&run.stderr);
    let places = contestant.build.as_ref().map(|build| &build.places);
    let stderr = || places.map_or_else(|| stderr.to_string(), |places| places.tidied(&stderr));
    let claimed = || match &returned {
        Some(Some(value)) => returned_answer(&contestant.rules, value),
        Some(None) => Err("it ended without returning".to_owned()),
        None => (contestant.rules.read_output)(instance, &run.stdout),
    };
    let usage = |case: usize| {
        // A driver's first lap is the loading of the solution, which has the time limit too.
        let lap = (case + usize::from(returned.is_some())).min(run.times.len() - 1);
        let loading = if case == 0 { run.times[0] } else { Duration::ZERO };
        Usage { time: run.times[lap].max(loading), bytes: contestant.charged(&run) }
    };
    let heap_is_full = contestant.build.as_ref().and_then(|build| build.language.heap_is_full);
    let was_refused = matches!(run.ending, Ending::Exited(status) if !status.success())
        && heap_is_full.is_some_and(|it| stderr().contains(it));
    // How the process ended is no matter of a case that has returned, if others came after it.
    let ending = Some(run.ending).filter(|_| index == last || matches!(returned, Some(None)));
    let (verdict, why) = match ending {
        _ if budget.is_cancelled() => return Ok(Tried::Moot),
        Some(Ending::Abandoned) => return Ok(Tried::Moot),
        Some(Ending::TimedOut) => {
            let seconds = contestant.rules.time_limit.as_secs_f64();
            (Verdict::TLE, format!("it was still running after {seconds} s"))
        }
        Some(Ending::WaitedOut) => {
            let seconds = (contestant.rules.time_limit * MOST_WAITING).as_secs_f64();
            (Verdict::TLE, format!("it was still running after {seconds} s, though mostly waiting"))
        }
        Some(_) if was_refused => {
            (Verdict::MLE, format!("it asked for more than {} MB", contestant.rules.megabytes))
        }
        Some(Ending::OutOfMemory) => {
            (Verdict::MLE, format!("it took more than {} MB", contestant.rules.megabytes))
        }
        Some(Ending::Flooded) => {
            (Verdict::OLE, format!("it printed more than {} MB", program::MAX_OUTPUT >> 20))
        }
        Some(Ending::Exited(status)) if !status.success() => {
            let cause = places.and_then(|places| places.cause_in(&stderr()));
            (Verdict::RE, format!("it ended with {}", cause.unwrap_or(status.to_string())))
        }
        _ => match fault_in(claimed(), outcome, contestant.rules.wants_witness)? {
            Some(why) => (Verdict::WA, why),
            None => return Ok(Tried::Passed((0..cases.len()).map(usage).collect())),
        },
    };
    let mut stderr = stderr();
    stderr.drain(..stderr.ceil_char_boundary(stderr.len().saturating_sub(KEPT_ERRORS)));
    Ok(Tried::Failed(Failure {
        usage: Usage { bytes: usage(index).bytes.filter(|_| !was_refused), ..usage(index) },
        verdict,
        why: contestant.with_dialect(why, &stderr),
        instance: instance.clone(),
        before: cases[..index].into(),
        stdout: run.stdout,
        stderr,
        returned: returned.map(Option::unwrap_or_default),
    }))
}

/// The outcome of each case. `None` if the budget is spent first.
pub(crate) fn proved<P: Portable>(
    cases: &[P::Instance],
    budget: &Budget,
) -> Result<Option<Vec<Outcome<P>>>, Error> {
    let quiet = budget.clone().with_progress(|_| {});
    let proved = |instance| {
        let outcome = P::solve(instance, &quiet);
        outcome.confirm(instance).map_err(Error::Internal)?;
        if outcome.is_optimal() {
            Ok(Some(outcome))
        } else if budget.is_spent() {
            Ok(None)
        } else {
            Err(Error::Usage("a case has no proved answer to judge by".to_owned()))
        }
    };
    cases.iter().map(proved).collect()
}

/// What is wrong with the answer that a solution has claimed, if anything.
fn fault_in<P: Portable>(
    claimed: Result<P::Answer, String>,
    outcome: &Outcome<P>,
    is_witness: bool,
) -> Result<Option<String>, Error> {
    let expected = outcome.answer();
    Ok(match claimed {
        Ok(answer) if answer == expected => None,
        Ok(answer) if is_witness => {
            outcome.admits(answer).map_err(Error::Internal)?;
            Some(format!("it is legal and reaches {answer}, but the best is {expected}"))
        }
        Ok(answer) => Some(format!("it answers {answer}, but the answer is {expected}")),
        Err(why) => Some(why),
    })
}

pub(crate) fn returned_answer<P: Portable>(
    rules: &Rules<P>,
    value: &str,
) -> Result<P::Answer, String> {
    (rules.read_returned)(value)
        .ok_or_else(|| format!("it returns `{}`, which is no answer", excerpt(value, 40)))
}

/// Whether it was ended by SIGHUP, SIGINT or SIGTERM, or says so in its exit code as shells and Java do.
fn may_be_interrupted(status: ExitStatus) -> bool {
    const SIGNALS: [i32; 3] = [1, 2, 15];
    const ENDED_BY_SIGNAL: i32 = 128;
    #[cfg(unix)]
    if let Some(signal) = std::os::unix::process::ExitStatusExt::signal(&status) {
        return SIGNALS.contains(&signal);
    }
    SIGNALS.iter().any(|signal| status.code() == Some(ENDED_BY_SIGNAL + signal))
}
