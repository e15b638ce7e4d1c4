//! `puzzle judge`: runs someone's program on many cases, and shrinks the first that it fails.
//!
//! Cases run in parallel, but "first" is by their order and never by the clock, so the same seed
//! gives the same report.

mod build;
mod contestant;
mod definition;
mod language;
mod program;
mod report;
mod save;
mod shrink;

use std::collections::HashSet;
use std::io::Cursor;
use std::sync::atomic::{AtomicUsize, Ordering};

use puzzle_core::prose::excerpt;
use puzzle_core::tools::Tools;
use puzzle_core::{Budget, Rng};
use rayon::prelude::*;

use crate::console::note_unreached;
use crate::error::one_of;
use crate::solving::solved;
use crate::source::Stream;
use crate::task::Judge;
use crate::write::input_text;
use crate::{Console, Error, Source, Status, read, submission};
use build::Compiled;
use contestant::{Attempt, Contestant, signature};
use program::{Ending, Run};
use shrink::Shrinking;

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
    returned: Option<String>,
}

/// The cases to run, and where they come from.
struct Suite<P: Tools> {
    cases: Vec<P::Instance>,
    /// How many of them come first and are published. `None` if all are the user's own.
    published: Option<usize>,
}

impl<P: Tools> Suite<P> {
    fn new(judge: &Judge, console: &mut dyn Console) -> Result<Self, Error> {
        if let Some(given) = &judge.case {
            return Ok(Self { cases: read::instances::<P>(given, console)?.0, published: None });
        }
        let published = Source::new("the published cases", P::PUBLISHED);
        let mut cases = read::instances::<P>(&published, &mut Vec::new())?.0;
        let published = Some(cases.len());
        let mut seen: HashSet<String> =
            cases.iter().map(|case| input_text::<P>(case, true)).collect::<Result<_, _>>()?;
        for index in 0..judge.cases {
            let instance = P::trial(index, &mut Rng::for_case(judge.seed, index));
            if seen.insert(input_text::<P>(&instance, true)?) {
                cases.push(instance);
            }
        }
        Ok(Self { cases, published })
    }

    fn origin(&self, index: usize, seed: u64) -> String {
        match self.published.map(|published| index.checked_sub(published)) {
            None => format!("given case {}", index + 1),
            Some(None) => format!("published case {}", index + 1),
            Some(Some(index)) => format!("generated case {} of seed {seed}", index + 1),
        }
    }
}

pub(crate) fn run<P: Tools>(judge: &Judge, console: &mut dyn Console) -> Result<Status, Error> {
    one_of("format", &judge.format, &["text", "json"])?;
    judge.save.as_deref().map(save::saved_text::<P>).transpose()?;
    let suite = Suite::<P>::new(judge, console)?;
    // From here on Ctrl-C is caught, so that the temporary folder is removed.
    if console.is_cancelled() {
        return Ok(note_unreached(0, suite.cases.len(), console));
    }
    let contestant = Contestant::new::<P>(judge)?;
    match compile::<P>(&contestant, console)? {
        Compiled::Ready => test(&contestant, &suite, console),
        Compiled::Stopped => Ok(note_unreached(0, suite.cases.len(), console)),
        Compiled::Refused(message) => {
            report::not_compiled(judge, &message, console).map(|()| Status::Wrong)
        }
    }
}

fn compile<P: Tools>(
    contestant: &Contestant,
    console: &mut dyn Console,
) -> Result<Compiled, Error> {
    let Some(build) = &contestant.build else { return Ok(Compiled::Ready) };
    match (P::METHOD.as_ref().map(signature), build.method) {
        (Some(signature), None) => {
            console.note(&format!("found no `{signature}`, so the file is run as a contest program"));
        }
        (Some(signature), Some(_)) if build.reads_input => console.note(&format!(
            "only what `{signature}` returns is judged; to judge the whole program, put its command after `--`"
        )),
        _ => {}
    }
    let compiled = build.compile(&console.begin(Some("cases")));
    console.end();
    compiled
}

fn test<P: Tools>(
    contestant: &Contestant,
    suite: &Suite<P>,
    console: &mut dyn Console,
) -> Result<Status, Error> {
    let (judge, cases) = (contestant.judge, &suite.cases);
    let (budget, done) = (console.begin(Some("cases")), AtomicUsize::new(0));
    let found = first_failure::<P>(contestant, cases, &budget, |_| {
        if !budget.is_spent() {
            budget.report(done.fetch_add(1, Ordering::Relaxed) + 1, cases.len());
        }
        true
    });
    console.end();
    let Some((index, mut failure)) = found? else {
        if budget.is_cancelled() {
            console.note("stopped before a verdict");
            return Ok(note_unreached(done.into_inner(), cases.len(), console));
        }
        return report::accepted(judge, cases.len(), suite.published, console)
            .map(|()| Status::Done);
    };
    let is_silent_command =
        index == 0 && contestant.build.is_none() && failure.why == submission::NOTHING;

    let mut shrinking = Shrinking::NotTried;
    if suite.published.is_some() && matches!(failure.verdict, Verdict::WA | Verdict::RE) {
        let budget = console.begin(Some("cuts")).with_time_limit(judge.shrink_limit);
        let shrunk = shrink::smallest(contestant, failure, &cases[index + 1..], &budget);
        console.end();
        (failure, shrinking) = shrunk?;
    }
    report::failed(contestant, &failure, &suite.origin(index, judge.seed), shrinking, console)?;
    if let Some(method) = P::METHOD.filter(|_| is_silent_command) {
        let (signature, puzzle) = (signature(&method), P::NAME);
        console.note(&format!(
            "if it only defines `{signature}`, give its file alone: puzzle judge {puzzle} FILE"
        ));
    }
    if let Some(path) = &judge.save {
        save::add::<P>(path, &failure.instance, console)?;
    }
    Ok(Status::Wrong)
}

/// The first of `cases` to fail in a way that `counts`, which also hears of each pass.
fn first_failure<P: Tools>(
    contestant: &Contestant,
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
        let result = attempt::<P>(contestant, &cases[index], budget, &is_moot);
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
    contestant: &Contestant,
    instance: &P::Instance,
    budget: &Budget,
    is_moot: &dyn Fn() -> bool,
) -> Result<Option<Failure<P>>, Error> {
    let outcome = solved::<P>(instance, &budget.clone().with_progress(|_| {}))?;
    let expected = match outcome.is_optimal() {
        true => outcome.answer(),
        false if budget.is_spent() => return Ok(None),
        false => return Err(Error::Usage("a case has no proved answer to judge by".to_owned())),
    };
    let Attempt { run, returned } = contestant.run::<P>(instance, is_moot)?;
    let (verdict, why) = match run.ending {
        Ending::Abandoned => return Ok(None),
        Ending::TimedOut => {
            let seconds = contestant.judge.time_limit.as_secs_f64();
            (Verdict::TLE, format!("it was still running after {seconds} s"))
        }
        Ending::Flooded => {
            (Verdict::OLE, format!("it printed more than {} MB", program::MAX_OUTPUT >> 20))
        }
        Ending::Exited(status) if !status.success() => {
            (Verdict::RE, format!("it ended with {status}"))
        }
        Ending::Exited(_) => match claimed::<P>(instance, &run, returned.as_deref()) {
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
    Ok(Some(Failure { verdict, why, instance: instance.clone(), run, returned }))
}

/// The answer that was returned or else printed, or what is wrong with it.
fn claimed<P: Tools>(
    instance: &P::Instance,
    run: &Run,
    returned: Option<&str>,
) -> Result<P::Answer, String> {
    match returned {
        Some("") => Err("it ended without returning".to_owned()),
        Some(value) => submission::answer::<P>(value)
            .map_err(|_| format!("it returns `{}`, which is no answer", excerpt(value, 40))),
        None => {
            let output =
                Stream::new("its output".to_owned(), Box::new(Cursor::new(run.stdout.clone())));
            submission::claimed::<P>(instance, output.map_err(|error| error.to_string())?)
                .map(|it| it.value)
        }
    }
}
