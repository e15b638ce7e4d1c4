//! `puzzle judge`: chooses the cases, has [`puzzle_judge`] run them, and reports.

mod class;
mod failure;
mod replay;
mod report;
mod save;
mod suite;

use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use failure::Shrinking;

use puzzle_judge::{Compiled, Contestant, Judgement, Rules, Verdict};
use replay::Subject;
use report::{Report, Row};
use suite::Suite;

use crate::commands::console::note_unreached;
use crate::commands::stream::Stream;
use crate::commands::submission;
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
    let subject = match &judge.solution {
        Solution::Command(command) => Subject::Command(command),
        Solution::File(file) => Subject::File(file),
        Solution::Class(paths) => return class::run(&suite, paths, console),
    };
    report::begin(judge.format, console)?;
    judge_one(&mut Report::new(&suite, subject, console))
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
        method: P::METHOD,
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
    let note = P::METHOD.map(|method| method.signature()).and_then(|signature| match contestant.method() {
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

    let mut row = Row::of_failure(&failure, suite.origin(index));
    if suite.judge.format == Format::Table {
        let later = &suite.cases[index + 1..];
        let tally = puzzle_judge::tally(contestant, later, &report.console.begin(Some("cases")));
        report.console.end();
        let Some(tally) = tally? else {
            return Ok(note_unreached(index + 1, suite.cases.len(), report.console));
        };
        row.count(index, tally);
    }

    let mut shrinking = Shrinking::NotTried;
    if report.shows_text() || suite.judge.format == Format::Json || suite.judge.save.is_some() {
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
    failure::report(report, contestant.method(), &failure, row, shrinking)?;
    if let Some(method) = P::METHOD.filter(|_| is_silent_command) {
        let (signature, puzzle) = (method.signature(), P::NAME);
        let advice = format!("give its file alone: puzzle judge {puzzle} FILE");
        report.note(&format!("if it only defines `{signature}`, {advice}"));
    }
    if let Some(path) = &suite.judge.save {
        save::add(path, &failure, report.console)?;
    }
    Ok(Status::Wrong)
}
