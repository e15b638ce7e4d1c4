//! `puzzle judge`: runs someone's program on many cases, and shrinks the first that it fails.
//!
//! Cases run in parallel, but "first" is by their order and never by the clock, so the same seed
//! gives the same report.

mod program;
mod report;
mod shrink;

use std::collections::HashSet;
use std::io::Cursor;
use std::sync::atomic::{AtomicUsize, Ordering};

use puzzle_core::prose::excerpt;
use puzzle_core::text::{Span, Value};
use puzzle_core::tools::{ReadAnswer, Tools};
use puzzle_core::{Budget, Rng};
use rayon::prelude::*;

use crate::error::one_of;
use crate::read;
use crate::solving::solved;
use crate::source::Stream;
use crate::write::input_text;
use crate::{Console, Error, Judge, Source, Status};
use program::{Ending, Run};

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[expect(clippy::upper_case_acronyms, reason = "these are printed as contests spell them")]
enum Verdict {
    WA,
    TLE,
    RE,
    OLE,
}

/// A case that the program got wrong.
struct Failure<P: Tools> {
    verdict: Verdict,
    why: String,
    instance: P::Instance,
    run: Run,
}

pub(crate) fn run<P: Tools>(judge: &Judge, console: &mut dyn Console) -> Result<Status, Error> {
    one_of("format", &judge.format, &["text", "json"])?;
    judge.save.as_deref().map(report::saved_text::<P>).transpose()?;
    let mut cases: Vec<P::Instance> = Vec::new();
    let published =
        read::instances::<P>(&Source::new("the published cases", P::PUBLISHED), &mut Vec::new())?;
    let published_count = published.len();
    let generated =
        (0..judge.cases).map(|index| P::trial(index, &mut Rng::for_case(judge.seed, index)));
    let mut seen = HashSet::new();
    for (index, instance) in published.into_iter().chain(generated).enumerate() {
        if seen.insert(input_text::<P>(&instance, true)?) || index < published_count {
            cases.push(instance);
        }
    }

    let (budget, done) = (console.begin(Some("cases")), AtomicUsize::new(0));
    let found = first_failure::<P>(judge, &cases, &budget, |_| {
        budget.report(done.fetch_add(1, Ordering::Relaxed) + 1, cases.len());
        true
    });
    console.end();
    let Some((index, failure)) = found? else {
        if budget.is_cancelled() {
            console.note("stopped before a verdict");
            return Ok(Status::Unproved);
        }
        report::accepted(judge, published_count, cases.len() - published_count, console)?;
        return Ok(Status::Done);
    };

    let origin = match index.checked_sub(published_count) {
        None => format!("published case {}", index + 1),
        Some(index) => format!("generated case {} of seed {}", index + 1, judge.seed),
    };
    let budget = console.begin(Some("cuts")).with_time_limit(judge.shrink_limit);
    let shrunk = shrink::smallest(judge, failure, &cases[index + 1..], &budget);
    console.end();
    let (failure, is_minimal) = shrunk?;
    report::failed(judge, &failure, &origin, is_minimal, console)?;
    Ok(Status::Wrong)
}

/// The first of `cases` to fail in a way that `counts`, which also hears of each pass.
fn first_failure<P: Tools>(
    judge: &Judge,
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
        let result = attempt::<P>(judge, &cases[index], &is_moot);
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

/// Runs the program on one case. `None` if it passes, or if the run became moot.
fn attempt<P: Tools>(
    judge: &Judge,
    instance: &P::Instance,
    is_moot: &dyn Fn() -> bool,
) -> Result<Option<Failure<P>>, Error> {
    let proved = Some(solved::<P>(instance, &Budget::unlimited())?).filter(|it| it.is_optimal());
    let expected =
        proved.ok_or(Error::Internal("a case has no proved answer".to_owned()))?.answer();
    let run = program::run(
        &judge.command,
        input_text::<P>(instance, judge.json_input)?,
        judge.time_limit,
        is_moot,
    )?;
    let (verdict, why) = match run.ending {
        Ending::Abandoned => return Ok(None),
        Ending::TimedOut => (
            Verdict::TLE,
            format!("it was still running after {} s", judge.time_limit.as_secs_f64()),
        ),
        Ending::Flooded => {
            (Verdict::OLE, format!("it printed more than {} MB", program::MAX_OUTPUT >> 20))
        }
        Ending::Exited(status) if !status.success() => {
            (Verdict::RE, format!("it ended with {status}"))
        }
        Ending::Exited(_) => match claimed::<P>(instance, &run.stdout) {
            Ok(answer) if answer == expected => return Ok(None),
            Ok(answer) if P::JUDGES_WITNESS => (
                Verdict::WA,
                format!("it is legal and reaches {answer}, but the best is {expected}"),
            ),
            Ok(answer) => {
                (Verdict::WA, format!("it answers {answer}, but the answer is {expected}"))
            }
            Err(why) => (Verdict::WA, why),
        },
    };
    Ok(Some(Failure { verdict, why, instance: instance.clone(), run }))
}

/// The answer that an output gives, or what is wrong with it.
fn claimed<P: Tools>(instance: &P::Instance, output: &[u8]) -> Result<P::Answer, String> {
    let text = String::from_utf8_lossy(output);
    let text = text.trim_start_matches('\u{feff}').trim();
    if text.is_empty() {
        return Err("it printed nothing".to_owned());
    }
    if P::JUDGES_WITNESS && text.parse::<u64>().is_ok() {
        return Err("it printed one number, but a whole witness is wanted".to_owned());
    }
    if P::JUDGES_WITNESS {
        let stream = Stream::new("its output".to_owned(), Box::new(Cursor::new(output.to_vec())));
        return match stream.and_then(|stream| read::check_witnesses::<P>(stream, &[instance])) {
            Ok(mut verdicts) => verdicts.remove(0).value.map_err(|violation| violation.to_string()),
            Err(Error::Input { place, message, .. }) => Err(format!("{place}: {message}")),
            Err(error) => Err(error.to_string()),
        };
    }
    match text.split_whitespace().nth(1) {
        Some(extra) => {
            Err(format!("it printed more than one value; the second is `{}`", excerpt(extra, 24)))
        }
        None => P::Answer::read(Value::new(text, Span::new(0, text.len())))
            .map_err(|fault| fault.message),
    }
}
