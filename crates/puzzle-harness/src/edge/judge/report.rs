//! What the judge says.

use puzzle_core::Budget;
use puzzle_core::prose::{counted, excerpt, joined};
use puzzle_judge::{Failure, Method, Usage, Verdict};
use puzzle_read::Reading;
use serde::Serialize;

use super::replay::{self, Subject};
use super::suite::Suite;
use crate::commands::write::{advice_text, explanation, json_line};
use crate::error::shown;
use crate::practice::Practice;
use crate::table::text_cell;
use crate::{Advice, Console, Effort, Error, Format, Result, Status, steps};

/// How much of what a solution printed is shown.
const MOST_BYTES: usize = 4000;

/// A larger case is cut short in the text, and has no command to replay it.
const MOST_BYTES_OF_A_CASE: usize = 100_000;

pub(super) const TABLE_HEADER: &str = "file\tverdict\tcase\tseconds\tMB";

/// What a table says of a solution: its verdict, the first case that fails, and what it used.
struct Row<'a>(&'a str, &'a str, Option<Usage>);

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Shrinking {
    NotTried,
    /// Nothing simpler is left to try.
    Finished,
    Stopped,
}

/// Where the verdict on one solution goes.
pub(super) struct Report<'a, P: Practice> {
    pub(super) suite: &'a Suite<'a, P>,
    pub(super) console: &'a mut dyn Console,
    pub(super) subject: Subject<'a>,
    /// Then it is named, and as text has a single line.
    pub(super) is_one_of_many: bool,
}

#[derive(Serialize)]
#[serde(bound = "")]
struct Failed<'a, P: Practice> {
    verdict: Verdict,
    input: &'a P::Instance,
    #[serde(skip_serializing_if = "<[_]>::is_empty")]
    before: &'a [P::Instance],
    expected: P::Answer,
    got: &'a str,
    why: &'a str,
    found: &'a str,
    minimal: bool,
    witness: &'a P::Witness,
    #[serde(skip_serializing_if = "Option::is_none")]
    stdout: Option<&'a str>,
    stderr: &'a str,
    replay: &'a str,
    #[serde(flatten)]
    advice: serde_json::Map<String, serde_json::Value>,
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

impl<P: Practice> Report<'_, P> {
    pub(super) fn shows_the_case(&self) -> bool {
        let format = self.suite.judge.format;
        format == Format::Json || format == Format::Text && !self.is_one_of_many
    }

    fn name(&self) -> String {
        match self.subject {
            Subject::File(file) => shown(file),
            Subject::Command(words) => joined(words.iter().map(|word| shown(word.as_ref())), " "),
        }
    }

    pub(super) fn note(&mut self, note: &str) {
        let prefix = if self.is_one_of_many { self.name() + ": " } else { String::new() };
        self.console.note(&(prefix + note));
    }

    /// Writes `fields` as JSON, or the `row`, or else the `text`. One of many gets only its first line.
    fn write(&mut self, fields: impl Serialize, row: Row, text: &str) -> Result<()> {
        let (name, out, Row(verdict, case, usage)) = (self.name(), self.console.out(), row);
        let seconds = usage.map_or(String::new(), |it| format!("{:.3}", it.time.as_secs_f64()));
        let memory = usage.and_then(|it| it.bytes).map_or(String::new(), megabytes);
        let (headline, cell) = (text.lines().next().unwrap_or_default(), text_cell(&name));
        let (file, used) = (self.is_one_of_many.then(|| name.clone()), seconds + "\t" + &memory);
        Ok(match self.suite.judge.format {
            Format::Json => json_line(&Named { file, fields }, out),
            Format::Table => {
                writeln!(out, "{cell}\t{verdict}\t{case}\t{used}")
            }
            _ if self.is_one_of_many => writeln!(out, "{name}: {headline}"),
            _ => writeln!(out, "{text}"),
        }?)
    }

    pub(super) fn accepted(&mut self, usages: &[Usage]) -> Result<Status> {
        let suite @ Suite { judge, stock, .. } = self.suite;
        let (cases, seed) = (suite.cases.len(), judge.seed);
        let (published, hard) = stock.as_ref().map_or((0, 0), |it| (it.published, it.hard.len()));
        let text = if stock.is_some() {
            let generated = format!("{} from seed {seed}", cases - published - hard);
            let hard = if hard > 0 { format!(" {hard} hard,") } else { String::new() };
            format!("AC: all {cases} cases pass ({published} published,{hard} {generated}).")
        } else {
            format!("AC: it passes {}.", counted(cases, "given case"))
        };
        let slowest = usages.iter().map(|it| it.time).enumerate().max_by_key(|&(_, time)| time);
        let bytes = usages.iter().filter_map(|it| it.bytes).max();
        let row = Row("AC", "", slowest.map(|(_, time)| Usage { time, bytes }));
        self.write(Unfailed::AC { cases, published, hard, seed }, row, &text)?;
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
        self.write(Unfailed::CE { why, stderr }, Row("CE", "", None), &text).map(|()| Status::Wrong)
    }

    pub(super) fn unjudged(&mut self, error: &Error) -> Result<()> {
        let fields = serde_json::json!({"error": error.to_string(), "verdict": null});
        let text = format!("no verdict: {}", error.to_string().lines().next().unwrap_or_default());
        if self.suite.judge.format == Format::Table {
            self.note(&text);
        }
        self.write(fields, Row("none", "", None), &text)
    }

    pub(super) fn failed(
        &mut self,
        method: Option<Method>,
        failure: &Failure<P>,
        origin: &str,
        shrinking: Shrinking,
    ) -> Result<()> {
        const STATE: &str = "; the case passes alone, so state was left by an earlier case";
        let Failure { verdict, why, instance, before, returned, usage, .. } = failure;
        let why = why.clone() + if before.is_empty() { "" } else { STATE };
        let budget = &Budget::unlimited();
        let outcome = steps::solve::<P>(instance, budget)?;
        let advice = P::ADVISE(&Reading::plain(instance.clone()), &outcome, Effort::Quick, budget);
        let replay = replay::command(self.suite, self.subject, method, failure);
        let [stdout, stderr] = printed(failure);

        // A case is shown whole where it can be pasted.
        let is_large = replay.len() > MOST_BYTES_OF_A_CASE;
        let input = |case| match self.suite.shown_input(method, case) {
            text if is_large => indented(&text),
            text => format!("  {}", joined(text.lines(), "\n  ")),
        };
        let right = explanation(instance, &outcome) + &advice_text(&advice);
        let sections = [
            ("Earlier, in the same process", joined(before.iter().map(input), "\n")),
            ("Input", input(instance)),
            ("Your standard error", indented(&stderr)),
            (if returned.is_some() { "Your prints" } else { "Your output" }, indented(&stdout)),
            ("The right answer", indented(&right)),
        ];
        let place = if self.is_one_of_many { format!(" on {origin}") } else { String::new() };
        let limit = self.suite.judge.shrink_limit.as_secs_f64();
        let how = match shrinking {
            Shrinking::NotTried => "",
            Shrinking::Finished => ", and shrunk until nothing more can be removed",
            Shrinking::Stopped => &format!(", and shrunk until the limit of {limit} s, or Ctrl-C"),
        };
        let mut text = format!("{verdict:?}{place}: {why}.\nFound on {origin}{how}.\n");
        for (title, body) in sections.into_iter().filter(|(_, body)| !body.is_empty()) {
            text += &format!("\n{title}:\n{body}\n");
        }
        if is_large {
            text += "\nThe case is too large to show whole. `--save FILE` keeps it, and `--case FILE` replays it.";
        } else {
            text += &format!("\nReplay it:\n  {}", excerpt(&replay, usize::MAX));
        }

        let fields = Failed::<P> {
            verdict: *verdict,
            input: instance,
            before,
            expected: outcome.answer(),
            got: returned.as_deref().unwrap_or(&stdout),
            why: &why,
            found: origin,
            minimal: shrinking == Shrinking::Finished,
            witness: outcome.witness(),
            stdout: returned.as_ref().map(|_| stdout.as_str()),
            stderr: &stderr,
            replay: &replay,
            advice: Advice::fields(&advice),
        };
        self.write(fields, Row(&format!("{verdict:?}"), origin, Some(*usage)), &text)
    }
}

/// What is worth showing of standard output and standard error.
fn printed<P: Practice>(failure: &Failure<P>) -> [String; 2] {
    let Failure { verdict, stdout, stderr, returned, .. } = failure;
    let stdout = &stdout[..stdout.len().min(MOST_BYTES)];
    // What a stopped program had got through depends on the clock. A method's prints are only clues.
    let shown: [&[u8]; 2] = match verdict {
        Verdict::WA | Verdict::RE => [stdout, stderr.as_bytes()],
        Verdict::TLE | Verdict::MLE if returned.is_none() => [&[], &[]],
        _ => [stdout, &[]],
    };
    shown.map(|bytes| String::from_utf8_lossy(bytes).trim().to_owned())
}

fn megabytes(bytes: u64) -> String {
    format!("{:.1}", bytes as f64 / f64::from(1 << 20))
}

fn indented(text: &str) -> String {
    const MOST_LINES: usize = 60;
    let line =
        |line: &str| format!("  {}", excerpt(&line.replace('\t', " "), 200)).trim_end().to_owned();
    let more = text.lines().nth(MOST_LINES).map(|_| "  …".to_owned());
    joined(text.lines().take(MOST_LINES).map(line).chain(more), "\n")
}
