//! `puzzle judge`: chooses the cases, has [`puzzle_judge`] run them, and reports.

mod replay;
mod report;
mod save;
mod suite;

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use crate::format::Format;
use crate::practice::Practice;
use puzzle_core::fixture::sets_under;
use puzzle_core::prose::{counted, joined};
use puzzle_judge::{Compiled, Contestant, Failure, Judgement, Method, Parameter, Rules, Verdict};

use crate::commands::console::note_unreached;
use crate::commands::stream::Stream;
use crate::commands::submission;
use crate::error::shown;
use crate::task::{Judge, Solution};
use crate::{Console, Error, Source, Status};
use replay::{Subject, input_writer};
use report::{Report, Shrinking};
use suite::Suite;

impl From<puzzle_judge::Error> for Error {
    fn from(error: puzzle_judge::Error) -> Self {
        match error {
            puzzle_judge::Error::Internal(fault) => Self::Internal(fault),
            error => Self::Usage(error.to_string()),
        }
    }
}

pub(crate) fn run<P: Practice>(judge: &Judge, console: &mut dyn Console) -> Result<Status, Error> {
    judge.save.as_deref().map(save::saved_text::<P>).transpose()?;
    let suite = Suite::<P>::new(judge, console)?;
    if !puzzle_judge::can_measure() {
        console.note("this system cannot measure memory or CPU time, so only wall time is limited");
    }
    let in_folder = match &judge.solution {
        Solution::Folder(folder) => solutions_in(folder, console)?,
        _ => Vec::new(),
    };
    if judge.format == Format::Table {
        writeln!(console.out(), "{}", report::TABLE_HEADER)?;
    }
    let subject = match &judge.solution {
        Solution::Command(command) => Subject::Command(command),
        Solution::File(file) => Subject::File(file),
        Solution::Files(files) => return judge_each(judge, files, &suite, console),
        Solution::Folder(_) => return judge_each(judge, &in_folder, &suite, console),
    };
    judge_one(&Report { judge, subject, is_one_of_many: false }, &suite, console)
}

/// The source files at any depth. A note names the other files, so that none is missed in silence.
fn solutions_in(folder: &Path, console: &mut dyn Console) -> Result<Vec<PathBuf>, Error> {
    let files = sets_under(folder).map_err(|error| Error::file(folder, error))?;
    let (solutions, others): (Vec<_>, Vec<_>) =
        files.into_iter().partition(|file| puzzle_judge::check_ending(file).is_ok());
    if solutions.is_empty() {
        return Err(Error::file(
            folder,
            "this folder has no source code in a language that is judged",
        ));
    }
    if !others.is_empty() {
        let names = joined(others.iter().map(|file| shown(file)), ", ");
        console.note(&format!("not judged, as their endings are of no known language: {names}"));
    }
    Ok(solutions)
}

/// A file that gets no verdict does not keep the others from theirs.
fn judge_each<P: Practice>(
    judge: &Judge,
    files: &[PathBuf],
    suite: &Suite<P>,
    console: &mut dyn Console,
) -> Result<Status, Error> {
    let (mut accepted, mut unjudged) = (0, 0);
    for file in files {
        let report = Report { judge, subject: Subject::File(file), is_one_of_many: true };
        match judge_one(&report, suite, console) {
            Ok(Status::Unproved) => return Ok(Status::Unproved),
            Ok(status) => accepted += usize::from(status == Status::Done),
            Err(error @ (Error::Internal(_) | Error::Output(_))) => return Err(error),
            Err(error) => {
                unjudged += 1;
                report.unjudged(&error, console)?;
            }
        }
    }
    let count = format!("{accepted} of {} accepted", counted(files.len(), "file"));
    match judge.format {
        Format::Json | Format::Table => console.note(&count),
        _ => writeln!(console.out(), "\n{count}.")?,
    }
    match unjudged {
        0 => Ok(if accepted == files.len() { Status::Done } else { Status::Wrong }),
        _ => Err(Error::Usage(format!("{} got no verdict", counted(unjudged, "file")))),
    }
}

fn judge_one<P: Practice>(
    report: &Report,
    suite: &Suite<P>,
    console: &mut dyn Console,
) -> Result<Status, Error> {
    // From here on Ctrl-C is caught, so that the temporary folder is removed.
    if console.is_cancelled() {
        return Ok(note_unreached(0, suite.cases.len(), console));
    }
    let rules = Rules {
        time_limit: report.judge.time_limit,
        megabytes: report.megabytes::<P>(),
        write_input: input_writer::<P>(report.judge),
        read_output: answer_in::<P>,
        wants_witness: P::EXTRAS.paths.is_some(),
        site: P::SITE,
        read_returned: |value| submission::answer::<P>(value).ok(),
        shrink: P::shrink,
    };
    let (mut contestant, mut notes) = match report.subject {
        Subject::Command(command) => (Contestant::command(command.into(), rules), Vec::new()),
        Subject::File(file) => from_file(file, rules)?,
    };
    let compiled = contestant.compile(&console.begin(Some("cases")), &mut notes);
    console.end();
    notes.iter().for_each(|note| report.note(note, console));
    match compiled? {
        Compiled::Ready => test(report, &mut contestant, suite, console),
        Compiled::Refused { why, message } => {
            report.not_compiled(&why, &message, console).map(|()| Status::Wrong)
        }
        _ => Ok(note_unreached(0, suite.cases.len(), console)),
    }
}

/// With a note, if it is not run as its author may expect.
fn from_file<P: Practice>(
    file: &Path,
    rules: Rules<P>,
) -> Result<(Contestant<P>, Vec<String>), Error> {
    puzzle_judge::check_ending(file)?;
    let contestant = Contestant::file(file, Source::file(file)?.text(), rules)?;
    let note = P::SITE.map(|site| signature(&site.method)).and_then(|signature| match contestant.method() {
        None => Some(format!("found no `{signature}`, so the file is run as a contest program")),
        Some(_) => contestant.reads_input().then(|| format!(
            "only what `{signature}` returns is judged; to judge the whole program, put its command after `--`"
        )),
    });
    Ok((contestant, Vec::from_iter(note)))
}

fn answer_in<P: Practice>(instance: &P::Instance, output: &[u8]) -> Result<P::Answer, String> {
    let output = Stream::of_bytes("its output", output.to_vec());
    submission::claimed::<P>(instance, output).map(|reading| reading.value.answer)
}

fn test<P: Practice>(
    report: &Report,
    contestant: &mut Contestant<P>,
    suite: &Suite<P>,
    console: &mut dyn Console,
) -> Result<Status, Error> {
    let (budget, done) = (console.begin(Some("cases")), Arc::new(AtomicUsize::new(0)));
    let (shown, counter) = (budget.clone(), done.clone());
    let budget = budget.with_progress(move |progress| {
        counter.fetch_max(progress.best, Ordering::Relaxed);
        shown.report(progress.best, progress.bound);
    });
    let judgement = puzzle_judge::judge(contestant, &suite.cases, &budget);
    console.end();
    let (index, failure) = match judgement? {
        Judgement::Failed(index, failure) => (index, failure),
        Judgement::Passed(usages) => {
            return report.accepted(suite, &usages, console).map(|()| Status::Done);
        }
        _ => {
            console.note("stopped before a verdict");
            return Ok(note_unreached(done.load(Ordering::Relaxed), suite.cases.len(), console));
        }
    };
    let is_command = matches!(report.subject, Subject::Command(_));
    let is_silent_command = index == 0 && is_command && failure.why == submission::NOTHING;

    let (failure, shrinking) = match report.shows_the_case() || report.judge.save.is_some() {
        true => shrunk(report.judge, contestant, failure, suite, index, console)?,
        false => (failure, Shrinking::NotTried),
    };
    report.failed(contestant.method(), &failure, &suite.origin(index), shrinking, console)?;
    if let Some(site) = P::SITE.filter(|_| is_silent_command) {
        let (signature, puzzle) = (signature(&site.method), P::NAME);
        console.note(&format!(
            "if it only defines `{signature}`, give its file alone: puzzle judge {puzzle} FILE"
        ));
    }
    if let Some(path) = &report.judge.save {
        for instance in failure.before.iter().chain([&failure.instance]) {
            save::add::<P>(path, instance, console)?;
        }
    }
    Ok(Status::Wrong)
}

/// A case that the user gave stays as it is, and so does one that is too slow to try many times.
fn shrunk<P: Practice>(
    judge: &Judge,
    contestant: &Contestant<P>,
    failure: Failure<P>,
    suite: &Suite<P>,
    index: usize,
    console: &mut dyn Console,
) -> Result<(Failure<P>, Shrinking), Error> {
    let may_change = suite.stock.is_some() && matches!(failure.verdict, Verdict::WA | Verdict::RE);
    let budget = console.begin(Some("cuts")).with_time_limit(judge.shrink_limit);
    let smallest = match may_change {
        true => {
            puzzle_judge::smallest_failure(contestant, failure, &suite.cases[index + 1..], &budget)
        }
        false => puzzle_judge::shortest_history(contestant, failure, &budget),
    };
    console.end();
    let shrinking = match may_change {
        true if budget.is_spent() => Shrinking::Stopped,
        true => Shrinking::Finished,
        false => Shrinking::NotTried,
    };
    Ok((smallest?, shrinking))
}

/// The name and the parameters, as in a call.
fn signature(method: &Method) -> String {
    format!("{}({})", method.name, joined(method.parameters.iter().map(Parameter::name), ", "))
}
