//! `puzzle judge`: chooses the cases, has [`puzzle_judge`] run them, and reports.

mod replay;
mod report;
mod save;

use std::collections::HashSet;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use puzzle_core::Rng;
use puzzle_core::prose::joined;
use puzzle_core::tools::{Field, Method, Tools};
use puzzle_judge::{Compiled, Contestant, Rules, Verdict, first_failure, smallest_failure};

use crate::console::note_unreached;
use crate::error::one_of;
use crate::source::Stream;
use crate::task::{Judge, Solution};
use crate::write::json_text;
use crate::{Console, Error, Source, Status, read, submission};
use replay::input_writer;
use report::Shrinking;

impl From<puzzle_judge::Error> for Error {
    fn from(error: puzzle_judge::Error) -> Self {
        match error {
            puzzle_judge::Error::Internal(fault) => Self::Internal(fault),
            error => Self::Usage(error.to_string()),
        }
    }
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
        let mut seen: HashSet<String> = cases.iter().map(json_text::<P>).collect();
        for index in 0..judge.cases {
            let instance = P::trial(index, &mut Rng::for_case(judge.seed, index));
            if seen.insert(json_text::<P>(&instance)) {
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
    let contestant = contestant::<P>(judge)?;
    note_how_it_is_run(judge, &contestant, console);
    let compiled = contestant.compile(&console.begin(Some("cases")));
    console.end();
    match compiled? {
        Compiled::Ready => test(judge, &contestant, &suite, console),
        Compiled::Refused(message) => {
            report::not_compiled(judge, &message, console).map(|()| Status::Wrong)
        }
        _ => Ok(note_unreached(0, suite.cases.len(), console)),
    }
}

fn contestant<P: Tools>(judge: &Judge) -> Result<Contestant<P>, Error> {
    let rules = Rules::new(judge.time_limit, input_writer::<P>(judge), answer_in::<P>);
    Ok(match &judge.solution {
        Solution::Command(command) => Contestant::command(command.clone(), rules),
        Solution::File(file) => {
            puzzle_judge::check_ending(file)?;
            Contestant::file(file, Source::file(file)?.text(), rules)?
        }
    })
}

fn answer_in<P: Tools>(instance: &P::Instance, output: &[u8]) -> Result<P::Answer, String> {
    let output = Stream::of_bytes("its output", output.to_vec());
    submission::claimed::<P>(instance, output).map(|reading| reading.value)
}

fn note_how_it_is_run<P: Tools>(
    judge: &Judge,
    contestant: &Contestant<P>,
    console: &mut dyn Console,
) {
    let (Solution::File(_), Some(method)) = (&judge.solution, P::METHOD) else { return };
    let signature = signature(&method);
    if contestant.method().is_none() {
        console.note(&format!("found no `{signature}`, so the file is run as a contest program"));
    } else if contestant.reads_input() {
        console.note(&format!(
            "only what `{signature}` returns is judged; to judge the whole program, put its command after `--`"
        ));
    }
}

fn test<P: Tools>(
    judge: &Judge,
    contestant: &Contestant<P>,
    suite: &Suite<P>,
    console: &mut dyn Console,
) -> Result<Status, Error> {
    let (cases, budget, done) =
        (&suite.cases, console.begin(Some("cases")), Arc::new(AtomicUsize::new(0)));
    let (shown, counter) = (budget.clone(), done.clone());
    let budget = budget.with_progress(move |progress| {
        counter.fetch_max(progress.best, Ordering::Relaxed);
        shown.report(progress.best, progress.bound);
    });
    let found = first_failure(contestant, cases, &budget);
    console.end();
    let Some((index, mut failure)) = found? else {
        if budget.is_cancelled() {
            console.note("stopped before a verdict");
            return Ok(note_unreached(done.load(Ordering::Relaxed), cases.len(), console));
        }
        return report::accepted(judge, cases.len(), suite.published, console)
            .map(|()| Status::Done);
    };
    let is_command = matches!(judge.solution, Solution::Command(_));
    let is_silent_command = index == 0 && is_command && failure.why == submission::NOTHING;

    let mut shrinking = Shrinking::NotTried;
    if suite.published.is_some() && matches!(failure.verdict, Verdict::WA | Verdict::RE) {
        let budget = console.begin(Some("cuts")).with_time_limit(judge.shrink_limit);
        let smallest = smallest_failure(contestant, failure, &cases[index + 1..], &budget);
        shrinking = if budget.is_spent() { Shrinking::Stopped } else { Shrinking::Finished };
        console.end();
        failure = smallest?;
    }
    let origin = suite.origin(index, judge.seed);
    report::failed(judge, contestant.method(), &failure, &origin, shrinking, console)?;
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

/// The name and the parameters, as in a call.
fn signature(method: &Method) -> String {
    format!("{}({})", method.name, joined(method.parameters.iter().map(Field::name), ", "))
}
