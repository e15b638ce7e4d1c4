//! Where a verdict goes: as text, as JSON or as a row of a table.

use puzzle_core::prose::{counted, excerpt, joined};
use puzzle_judge::{Failure, MOST_OVERRUNS, Tally, Usage, lists};
use serde::Serialize;

use super::replay::Subject;
use super::suite::Suite;
use crate::commands::write::json_line;
use crate::error::shown;
use crate::practice::Practice;
use crate::table::text_cell;
use crate::task::Solution;
use crate::{Console, Error, Format, Result, Status};

/// What one line says of a solution.
#[derive(Default)]
pub(super) struct Row {
    /// `None` if it could not be judged.
    verdict: Option<String>,
    /// The first case that fails.
    pub(super) case: String,
    usage: Option<Usage>,
    passed: usize,
    why: String,
}

impl Row {
    pub(super) fn of_failure<P: Practice>(failure: &Failure<P>, case: String) -> Self {
        let (verdict, usage) = (Some(format!("{:?}", failure.verdict)), Some(failure.usage));
        Self { verdict, case, usage, passed: 0, why: reason(failure) }
    }

    /// Counts the cases that came `before` the failure, and those after it.
    pub(super) fn count(&mut self, before: usize, Tally { passed, not_run }: Tally) {
        self.passed = before + passed;
        if not_run > 0 {
            let longest = counted(not_run, "longest case");
            self.why += &format!(
                "; after {MOST_OVERRUNS} in a row over a limit, it was not run on the {longest}"
            );
        }
    }
}

/// Where the verdict on one solution goes.
pub(super) struct Report<'a, P: Practice> {
    pub(super) suite: &'a Suite<'a, P>,
    pub(super) console: &'a mut dyn Console,
    pub(super) subject: Subject<'a>,
    /// What the solution would be told if it were judged alone.
    text: String,
    notes: Vec<String>,
}

#[derive(Serialize)]
#[serde(tag = "verdict")]
enum Unfailed<'a> {
    AC { cases: usize, published: usize, hard: usize, seed: u64 },
    CE { why: &'a str, stderr: &'a str },
}

#[derive(Serialize)]
struct Named<T> {
    #[serde(skip_serializing_if = "Option::is_none")]
    file: Option<String>,
    #[serde(flatten)]
    fields: T,
}

/// Writes what comes before the first verdict.
pub(super) fn begin(format: Format, console: &mut dyn Console) -> Result<()> {
    if format == Format::Table {
        writeln!(console.out(), "file\tverdict\tcase\tseconds\tMB\tpassed\ttotal\twhy")?;
    }
    Ok(())
}

impl<'a, P: Practice> Report<'a, P> {
    pub(super) fn new(
        suite: &'a Suite<'a, P>,
        subject: Subject<'a>,
        console: &'a mut dyn Console,
    ) -> Self {
        Self { suite, console, subject, text: String::new(), notes: Vec::new() }
    }

    /// Then it is named, and as text has a single line.
    fn is_one_of_many(&self) -> bool {
        matches!(self.suite.judge.solution, Solution::Class(_))
    }

    /// Whether anyone will see more of the text than its first line.
    pub(super) fn shows_text(&self) -> bool {
        let judge = self.suite.judge;
        judge.reports.is_some() || judge.format == Format::Text && !self.is_one_of_many()
    }

    pub(super) fn whole_text(&self) -> String {
        let notes = joined(self.notes.iter().map(|note| format!("\nNote: {note}.\n")), "");
        format!("{}\n\n{}\n{notes}", self.name(), self.text)
    }

    fn name(&self) -> String {
        match self.subject {
            Subject::File(file) => shown(file),
            Subject::Command(words) => joined(words.iter().map(|word| shown(word.as_ref())), " "),
        }
    }

    pub(super) fn note(&mut self, note: &str) {
        let prefix = if self.is_one_of_many() { self.name() + ": " } else { String::new() };
        self.console.note(&(prefix + note));
        self.notes.push(note.to_owned());
    }

    /// Writes `fields` as JSON, or the `row`, or else the `text`.
    pub(super) fn write(&mut self, fields: impl Serialize, row: &Row, text: &str) -> Result<()> {
        let (name, is_one_of_many, total) =
            (self.name(), self.is_one_of_many(), self.suite.cases.len());
        let (Row { verdict, case, usage, passed, why }, out) = (row, self.console.out());
        self.text = text.to_owned();
        Ok(match self.suite.judge.format {
            Format::Json => json_line(&Named { file: is_one_of_many.then_some(name), fields }, out),
            Format::Table => {
                let seconds =
                    usage.map_or(String::new(), |it| format!("{:.3}", it.time.as_secs_f64()));
                let memory = usage.and_then(|it| it.bytes).map_or(String::new(), megabytes);
                let (name, verdict) = (text_cell(&name), verdict.as_deref().unwrap_or("none"));
                let why = text_cell(&excerpt(why, usize::MAX));
                writeln!(
                    out,
                    "{name}\t{verdict}\t{case}\t{seconds}\t{memory}\t{passed}\t{total}\t{why}"
                )
            }
            _ if is_one_of_many => {
                let verdict = verdict.as_deref().unwrap_or("no verdict");
                let on = if case.is_empty() { "" } else { " on " };
                writeln!(out, "{name}: {verdict}{on}{case}: {why}.")
            }
            _ => writeln!(out, "{text}"),
        }?)
    }

    pub(super) fn accepted(&mut self, usages: &[Usage]) -> Result<Status> {
        let suite @ Suite { judge, stock, .. } = self.suite;
        let (cases, seed) = (suite.cases.len(), judge.seed);
        let (published, hard) = stock.as_ref().map_or((0, 0), |it| (it.published, it.hard.len()));
        let why = if stock.is_some() {
            let generated = format!("{} from seed {seed}", cases - published - hard);
            let hard = if hard > 0 { format!(" {hard} hard,") } else { String::new() };
            format!("all {cases} cases pass ({published} published,{hard} {generated})")
        } else {
            format!("it passes {}", counted(cases, "given case"))
        };
        let slowest = usages.iter().map(|it| it.time).enumerate().max_by_key(|&(_, time)| time);
        let bytes = usages.iter().filter_map(|it| it.bytes).max();
        let (usage, text) = (slowest.map(|(_, time)| Usage { time, bytes }), format!("AC: {why}."));
        let row = Row { verdict: Some("AC".into()), usage, passed: cases, why, ..Row::default() };
        self.write(Unfailed::AC { cases, published, hard, seed }, &row, &text)?;
        if let Some((index, time)) = slowest.filter(|_| judge.format != Format::Table) {
            let (time, limit) = (time.as_secs_f64(), judge.time_limit.as_secs_f64());
            let peak = bytes.map_or(String::new(), |bytes| {
                format!("; the peak was {} MB of {} MB", megabytes(bytes), suite.megabytes())
            });
            let origin = suite.origin(index);
            self.note(&format!("the slowest was {origin}, with {time:.3} s of {limit} s{peak}"));
        }
        Ok(Status::Done)
    }

    pub(super) fn not_compiled(&mut self, why: &str, message: &str) -> Result<Status> {
        let stderr = message.trim_end();
        let text = format!("CE: {why}.\n\n{}", indented(stderr));
        let row = Row { verdict: Some("CE".into()), why: why.into(), ..Row::default() };
        self.write(Unfailed::CE { why, stderr }, &row, &text).map(|()| Status::Wrong)
    }

    pub(super) fn unjudged(&mut self, error: &Error) -> Result<()> {
        let error = error.to_string();
        let row = Row { why: error.lines().next().unwrap_or_default().into(), ..Row::default() };
        let fields = serde_json::json!({"error": error, "verdict": null});
        self.write(fields, &row, &format!("No verdict: {error}"))
    }
}

/// The verdict in words, with what the case has to do with it.
pub(super) fn reason<P: Practice>(failure: &Failure<P>) -> String {
    let mut why = failure.why.clone();
    if !failure.before.is_empty() {
        why += "; the case passes alone, so state was left by an earlier case";
    }
    if let Some(limit) = P::METHOD.and_then(|it| lists::broken_limit(it.fields, &failure.instance))
    {
        why += &format!("; the case is outside the problem's own limits, as {limit}");
    }
    why
}

fn megabytes(bytes: u64) -> String {
    format!("{:.1}", bytes as f64 / f64::from(1 << 20))
}

pub(super) fn indented(text: &str) -> String {
    const MOST_LINES: usize = 60;
    let line =
        |line: &str| format!("  {}", excerpt(&line.replace('\t', " "), 200)).trim_end().to_owned();
    let more = text.lines().nth(MOST_LINES).map(|_| "  …".to_owned());
    joined(text.lines().take(MOST_LINES).map(line).chain(more), "\n")
}
