//! `puzzle judge`: chooses the cases, has [`puzzle_judge`] run them, and reports.

mod replay;
mod report;
mod save;
mod suite;

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use puzzle_core::fixture::sets_under;
use puzzle_core::prose::{counted, joined};
use puzzle_judge::{Compiled, Contestant, Judgement, Method, Parameter, Rules, Verdict};
use replay::Subject;
use report::{Report, Shrinking};
use suite::Suite;

use crate::commands::console::note_unreached;
use crate::commands::stream::Stream;
use crate::commands::submission;
use crate::error::shown;
use crate::practice::Practice;
use crate::task::{Judge, Solution};
use crate::{Console, Error, Format, Result, Source, Status};

impl From<puzzle_judge::Error> for Error {
    fn from(error: puzzle_judge::Error) -> Self {
        match error {
            puzzle_judge::Error::Internal(fault) => Self::Internal(fault),
            error => Self::Usage(error.to_string()),
        }
    }
}

pub(crate) fn run<P: Practice>(judge: &Judge, console: &mut dyn Console) -> Result<Status> {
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
        Solution::Files(files) => return judge_each(&suite, files, console),
        Solution::Folder(_) => return judge_each(&suite, &in_folder, console),
    };
    judge_one(&mut Report { suite: &suite, subject, is_one_of_many: false, console })
}

/// The source files at any depth. A note names the other files, so that none is missed in silence.
fn solutions_in(folder: &Path, console: &mut dyn Console) -> Result<Vec<PathBuf>> {
    let files = sets_under(folder).map_err(|error| Error::file(folder, error))?;
    let (solutions, others): (Vec<_>, Vec<_>) =
        files.into_iter().partition(|file| puzzle_judge::check_ending(file).is_ok());
    if solutions.is_empty() {
        let problem = "this folder has no source code in a language that is judged";
        return Err(Error::file(folder, problem));
    }
    if !others.is_empty() {
        let names = joined(others.iter().map(|file| shown(file)), ", ");
        console.note(&format!("not judged, as their endings are of no known language: {names}"));
    }
    Ok(solutions)
}

/// A file that gets no verdict does not keep the others from theirs.
fn judge_each<P: Practice>(
    suite: &Suite<P>,
    files: &[PathBuf],
    console: &mut dyn Console,
) -> Result<Status> {
    let (mut accepted, mut unjudged) = (0, 0);
    for file in files {
        let mut report =
            Report { suite, subject: Subject::File(file), is_one_of_many: true, console };
        match judge_one(&mut report) {
            Ok(Status::Unproved) => return Ok(Status::Unproved),
            Ok(status) => accepted += usize::from(status == Status::Done),
            Err(error @ (Error::Internal(_) | Error::Output(_))) => return Err(error),
            Err(error) => {
                unjudged += 1;
                report.unjudged(&error)?;
            }
        }
    }
    let count = format!("{accepted} of {} accepted", counted(files.len(), "file"));
    match suite.judge.format {
        Format::Json | Format::Table => console.note(&count),
        _ => writeln!(console.out(), "\n{count}.")?,
    }
    match unjudged {
        0 => Ok(if accepted == files.len() { Status::Done } else { Status::Wrong }),
        _ => Err(Error::Usage(format!("{} got no verdict", counted(unjudged, "file")))),
    }
}

fn judge_one<P: Practice>(report: &mut Report<P>) -> Result<Status> {
    let suite = report.suite;
    // From here on Ctrl-C is caught, so that the temporary folder is removed.
    if report.console.is_cancelled() {
        return Ok(note_unreached(0, suite.cases.len(), report.console));
    }
    let rules = Rules {
        time_limit: suite.judge.time_limit,
        megabytes: suite.megabytes(),
        write_input: suite.input_writer(),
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
    let compiled = contestant.compile(&report.console.begin(Some("cases")), &mut notes);
    report.console.end();
    notes.iter().for_each(|note| report.note(note));
    match compiled? {
        Compiled::Ready => test(report, &mut contestant),
        Compiled::Refused { why, message } => report.not_compiled(&why, &message),
        _ => Ok(note_unreached(0, suite.cases.len(), report.console)),
    }
}

/// With a note, if it is not run as its author may expect.
fn from_file<P: Practice>(file: &Path, rules: Rules<P>) -> Result<(Contestant<P>, Vec<String>)> {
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

fn test<P: Practice>(report: &mut Report<P>, contestant: &mut Contestant<P>) -> Result<Status> {
    let (suite, done) = (report.suite, Arc::new(AtomicUsize::new(0)));
    let (shown, counter) = (report.console.begin(Some("cases")), done.clone());
    let budget = shown.clone().with_progress(move |progress| {
        counter.fetch_max(progress.best, Ordering::Relaxed);
        shown.report(progress.best, progress.bound);
    });
    let judgement = puzzle_judge::judge(contestant, &suite.cases, &budget);
    report.console.end();
    let (index, mut failure) = match judgement? {
        Judgement::Failed(index, failure) => (index, failure),
        Judgement::Passed(usages) => return report.accepted(&usages),
        _ => {
            report.console.note("stopped before a verdict");
            let done = done.load(Ordering::Relaxed);
            return Ok(note_unreached(done, suite.cases.len(), report.console));
        }
    };
    let is_command = matches!(report.subject, Subject::Command(_));
    let is_silent_command = index == 0 && is_command && failure.why == submission::NOTHING;

    let mut shrinking = Shrinking::NotTried;
    if report.shows_the_case() || suite.judge.save.is_some() {
        let budget = report.console.begin(Some("cuts")).with_time_limit(suite.judge.shrink_limit);
        // A case that the user gave stays as it is, and so does one that is too slow to try often.
        let is_quick = matches!(failure.verdict, Verdict::WA | Verdict::RE);
        let shrunk = if suite.stock.is_some() && is_quick {
            let later = &suite.cases[index + 1..];
            let smallest = puzzle_judge::smallest_failure(contestant, failure, later, &budget);
            shrinking = if budget.is_spent() { Shrinking::Stopped } else { Shrinking::Finished };
            smallest
        } else {
            puzzle_judge::shortest_history(contestant, failure, &budget)
        };
        report.console.end();
        failure = shrunk?;
    }
    report.failed(contestant.method(), &failure, &suite.origin(index), shrinking)?;
    if let Some(site) = P::SITE.filter(|_| is_silent_command) {
        let (signature, puzzle) = (signature(&site.method), P::NAME);
        let advice = format!("give its file alone: puzzle judge {puzzle} FILE");
        report.note(&format!("if it only defines `{signature}`, {advice}"));
    }
    if let Some(path) = &suite.judge.save {
        let mut cases = failure.before.iter().chain([&failure.instance]);
        cases.try_for_each(|case| save::add::<P>(path, case, report.console))?;
    }
    Ok(Status::Wrong)
}

/// The name and the parameters, as in a call.
fn signature(method: &Method) -> String {
    format!("{}({})", method.name, joined(method.parameters.iter().map(Parameter::name), ", "))
}
