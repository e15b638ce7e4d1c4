//! What the judge says.

use crate::advice::{Advice, Effort};
use puzzle_judge::Method;
use puzzle_read::Reading;

use crate::format::Format;
use crate::practice::Practice;
use puzzle_core::Budget;
use puzzle_core::prose::{counted, excerpt, joined};
use puzzle_judge::{Failure, Usage, Verdict};
use serde::Serialize;

use super::replay::{self, Subject};
use super::suite::Suite;
use crate::commands::console::json_line;
use crate::commands::write::{advice_text, explanation};
use crate::error::shown;
use crate::steps;
use crate::table::text_cell;
use crate::task::Judge;
use crate::{Console, Error};

/// How much of what a solution printed is shown.
const MOST_BYTES: usize = 4000;

/// A larger case is cut short in the text, and has no command to replay it.
const MOST_BYTES_OF_A_CASE: usize = 100_000;

pub(super) const TABLE_HEADER: &str = "file\tverdict\tcase\tseconds\tMB";

/// What a table says of a solution, after its name.
#[derive(Default)]
struct Row<'a> {
    verdict: &'a str,
    /// The first case that fails.
    case: &'a str,
    usage: Option<Usage>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Shrinking {
    NotTried,
    /// Nothing simpler is left to try.
    Finished,
    Stopped,
}

/// Where the verdict on one solution goes.
pub(super) struct Report<'a> {
    pub(super) judge: &'a Judge,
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

impl Report<'_> {
    pub(super) fn megabytes<P: Practice>(&self) -> u32 {
        self.judge.memory_limit.unwrap_or(P::MEMORY_LIMIT)
    }

    pub(super) fn shows_the_case(&self) -> bool {
        self.judge.format == Format::Json
            || self.judge.format == Format::Text && !self.is_one_of_many
    }

    /// The file, if it is one of many.
    fn name(&self) -> Option<String> {
        match self.subject {
            Subject::File(file) if self.is_one_of_many => Some(shown(file)),
            _ => None,
        }
    }

    fn named(&self, text: &str) -> String {
        self.name().map_or(text.to_owned(), |name| format!("{name}: {text}"))
    }

    pub(super) fn note(&self, note: &str, console: &mut dyn Console) {
        console.note(&self.named(note));
    }

    /// Writes `fields` as JSON, or the `row`, or else the `headline` and, for a file on its own, the `details`.
    fn write(
        &self,
        fields: impl Serialize,
        row: Row,
        headline: &str,
        details: &str,
        console: &mut dyn Console,
    ) -> Result<(), Error> {
        #[derive(Serialize)]
        struct Named<T> {
            #[serde(skip_serializing_if = "Option::is_none")]
            file: Option<String>,
            #[serde(flatten)]
            fields: T,
        }
        let details = if self.is_one_of_many { "" } else { details };
        Ok(match self.judge.format {
            Format::Json => json_line(&Named { file: self.name(), fields }, console.out()),
            Format::Table => writeln!(console.out(), "{}", self.row_text(row)),
            _ => write!(console.out(), "{}\n{details}", self.named(headline)),
        }?)
    }

    fn row_text(&self, Row { verdict, case, usage }: Row) -> String {
        let name = match self.subject {
            Subject::File(file) => shown(file),
            Subject::Command(words) => joined(words.iter().map(|word| shown(word.as_ref())), " "),
        };
        let seconds = usage.map_or(String::new(), |it| format!("{:.3}", it.time.as_secs_f64()));
        let memory = usage.and_then(|it| it.bytes).map_or(String::new(), megabytes);
        format!("{}\t{verdict}\t{case}\t{seconds}\t{memory}", text_cell(&name))
    }

    pub(super) fn accepted<P: Practice>(
        &self,
        suite: &Suite<P>,
        usages: &[Usage],
        console: &mut dyn Console,
    ) -> Result<(), Error> {
        #[derive(Serialize)]
        struct Accepted {
            verdict: &'static str,
            cases: usize,
            published: usize,
            hard: usize,
            seed: u64,
        }
        let (cases, seed) = (suite.cases.len(), self.judge.seed);
        let (published, hard) =
            suite.stock.as_ref().map_or((0, 0), |it| (it.published, it.hard.len()));
        let headline = match (&suite.stock, cases - published - hard) {
            (None, _) => format!("AC: it passes {}.", counted(cases, "given case")),
            (_, generated) => {
                let hard = if hard > 0 { format!(" {hard} hard,") } else { String::new() };
                format!(
                    "AC: all {cases} cases pass ({published} published,{hard} {generated} from seed {seed})."
                )
            }
        };
        let slowest = usages.iter().map(|it| it.time).enumerate().max_by_key(|&(_, time)| time);
        let bytes = usages.iter().filter_map(|it| it.bytes).max();
        self.write(
            Accepted { verdict: "AC", cases, published, hard, seed },
            Row { verdict: "AC", case: "", usage: slowest.map(|(_, time)| Usage { time, bytes }) },
            &headline,
            "",
            console,
        )?;
        if let Some((index, time)) = slowest.filter(|_| self.judge.format != Format::Table) {
            let (time, limit) = (time.as_secs_f64(), self.judge.time_limit.as_secs_f64());
            let origin = suite.origin(index);
            let peak = bytes.map_or(String::new(), |bytes| {
                format!("; the peak was {} MB of {} MB", megabytes(bytes), self.megabytes::<P>())
            });
            self.note(
                &format!("the slowest was {origin}, with {time:.3} s of {limit} s{peak}"),
                console,
            );
        }
        Ok(())
    }

    pub(super) fn not_compiled(
        &self,
        why: &str,
        message: &str,
        console: &mut dyn Console,
    ) -> Result<(), Error> {
        #[derive(Serialize)]
        struct NotCompiled<'a> {
            verdict: &'a str,
            why: &'a str,
            stderr: &'a str,
        }
        let stderr = message.trim_end();
        let details = format!("\n{}\n", indented(stderr));
        self.write(
            NotCompiled { verdict: "CE", why, stderr },
            Row { verdict: "CE", ..Row::default() },
            &format!("CE: {why}."),
            &details,
            console,
        )
    }

    pub(super) fn unjudged(&self, error: &Error, console: &mut dyn Console) -> Result<(), Error> {
        let error = error.to_string();
        let headline = format!("no verdict: {}", error.lines().next().unwrap_or_default());
        if self.judge.format == Format::Table {
            self.note(&headline, console);
        }
        self.write(
            serde_json::json!({"error": error, "verdict": null}),
            Row { verdict: "none", ..Row::default() },
            &headline,
            "",
            console,
        )
    }

    pub(super) fn failed<P: Practice>(
        &self,
        method: Option<Method>,
        failure: &Failure<P>,
        origin: &str,
        shrinking: Shrinking,
        console: &mut dyn Console,
    ) -> Result<(), Error> {
        let Failure { verdict, why, instance, before, returned, .. } = failure;
        let why = match before.is_empty() {
            true => why.clone(),
            false => format!("{why}; the case passes alone, so state was left by an earlier case"),
        };
        let outcome = steps::solve::<P>(instance, &Budget::unlimited())?;
        let advice = P::advise(
            &Reading::plain(instance.clone()),
            &outcome,
            Effort::Quick,
            &Budget::unlimited(),
        );
        let (replay, [stdout, stderr]) =
            (replay::command(self.judge, self.subject, method, failure), printed(failure));

        // A case is shown whole where it can be pasted.
        let is_large = replay.len() > MOST_BYTES_OF_A_CASE;
        let input = |case| {
            let text = replay::shown_input::<P>(self.judge, method, case);
            if is_large {
                indented(&text).trim_start().to_owned()
            } else {
                joined(text.lines(), "\n  ")
            }
        };
        let mut details = format!("Found on {origin}{}.\n", self.how_shrunk(shrinking));
        if !before.is_empty() {
            details += &format!(
                "\nEarlier, in the same process:\n  {}\n",
                joined(before.iter().map(input), "\n  ")
            );
        }
        details += &format!("\nInput:\n  {}\n", input(instance));
        let sections = [
            ("Your standard error", &stderr),
            (if returned.is_some() { "Your prints" } else { "Your output" }, &stdout),
            ("The right answer", &(explanation(instance, &outcome) + &advice_text(&advice))),
        ];
        for (title, text) in sections.into_iter().filter(|(_, text)| !text.is_empty()) {
            details += &format!("\n{title}:\n{}\n", indented(text));
        }
        details += &match is_large {
            true => "\nThe case is too large to show whole. `--save FILE` keeps it, and `--case FILE` replays it.\n".to_owned(),
            false => format!("\nReplay it:\n  {}\n", excerpt(&replay, usize::MAX)),
        };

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
        let headline = match self.is_one_of_many {
            true => format!("{verdict:?} on {origin}: {why}."),
            false => format!("{verdict:?}: {why}."),
        };
        let row =
            Row { verdict: &format!("{verdict:?}"), case: origin, usage: Some(failure.usage) };
        self.write(fields, row, &headline, &details, console)
    }

    fn how_shrunk(&self, shrinking: Shrinking) -> String {
        match shrinking {
            Shrinking::NotTried => String::new(),
            Shrinking::Finished => ", and shrunk until nothing more can be removed".to_owned(),
            Shrinking::Stopped => {
                let seconds = self.judge.shrink_limit.as_secs_f64();
                format!(", and shrunk until the limit of {seconds} s, or Ctrl-C")
            }
        }
    }
}

/// What is worth showing of standard output and standard error.
fn printed<P: Practice>(
    Failure { verdict, stdout, stderr, returned, .. }: &Failure<P>,
) -> [String; 2] {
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
