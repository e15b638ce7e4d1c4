//! What the judge says.

use puzzle_core::Budget;
use puzzle_core::prose::{counted, excerpt, joined};
use puzzle_core::tools::{Effort, Method, Tools};
use puzzle_judge::{Failure, Verdict};
use serde::Serialize;

use super::replay;
use crate::console::json_line;
use crate::solving::solved;
use crate::task::Judge;
use crate::write::{advice_text, explanation};
use crate::{Console, Error};

/// How much of what a solution printed is shown.
const MOST_BYTES: usize = 4000;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Shrinking {
    NotTried,
    /// Nothing simpler is left to try.
    Finished,
    Stopped,
}

#[derive(Serialize)]
#[serde(bound = "")]
struct Line<'a, P: Tools> {
    verdict: Verdict,
    input: &'a P::Instance,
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

/// `published` is `None` if the cases were the user's own.
pub(super) fn accepted(
    judge: &Judge,
    cases: usize,
    published: Option<usize>,
    console: &mut dyn Console,
) -> Result<(), Error> {
    let seed = judge.seed;
    let line = match (judge.format.as_str(), published) {
        ("json", _) => {
            let published = published.unwrap_or(0);
            format!(r#"{{"verdict":"AC","cases":{cases},"published":{published},"seed":{seed}}}"#)
        }
        (_, Some(published)) => {
            let generated = cases - published;
            format!(
                "AC: all {cases} cases pass ({published} published, {generated} from seed {seed})."
            )
        }
        (_, None) => format!("AC: it passes {}.", counted(cases, "given case")),
    };
    Ok(writeln!(console.out(), "{line}")?)
}

pub(super) fn not_compiled(
    judge: &Judge,
    message: &str,
    console: &mut dyn Console,
) -> Result<(), Error> {
    #[derive(Serialize)]
    struct Line<'a> {
        verdict: &'a str,
        why: &'a str,
        stderr: &'a str,
    }
    let line = Line { verdict: "CE", why: "it does not compile", stderr: message.trim_end() };
    Ok(match judge.format.as_str() {
        "json" => json_line(&line, console.out()),
        _ => {
            writeln!(console.out(), "{}: {}.\n\n{}", line.verdict, line.why, indented(line.stderr))
        }
    }?)
}

pub(super) fn failed<P: Tools>(
    judge: &Judge,
    method: Option<Method>,
    failure: &Failure<P>,
    origin: &str,
    shrinking: Shrinking,
    console: &mut dyn Console,
) -> Result<(), Error> {
    let Failure { verdict, why, instance, returned, .. } = failure;
    let outcome = solved::<P>(instance, &Budget::unlimited())?;
    let advice = P::advise(instance, &outcome, Effort::Quick, &Budget::unlimited());
    let (replay, [stdout, stderr]) =
        (replay::command::<P>(judge, method, instance), printed(failure));
    if judge.format == "json" {
        let line = Line::<P> {
            verdict: *verdict,
            input: instance,
            expected: outcome.answer(),
            got: returned.as_deref().unwrap_or(&stdout),
            why,
            found: origin,
            minimal: shrinking == Shrinking::Finished,
            witness: outcome.witness(),
            stdout: returned.as_ref().map(|_| stdout.as_str()),
            stderr: &stderr,
            replay: &replay,
            advice: advice.map(|advice| advice.fields).unwrap_or_default(),
        };
        return Ok(json_line(&line, console.out())?);
    }
    let shrinking = match shrinking {
        Shrinking::NotTried => String::new(),
        Shrinking::Finished => ", and shrunk until nothing more can be removed".to_owned(),
        Shrinking::Stopped => {
            let seconds = judge.shrink_limit.as_secs_f64();
            format!(", and shrunk until the limit of {seconds} s, or Ctrl-C")
        }
    };
    writeln!(console.out(), "{verdict:?}: {why}.\nFound on {origin}{shrinking}.")?;
    // The case is shown whole, so that it can be pasted.
    let input = replay::shown_input::<P>(judge, method, instance);
    writeln!(console.out(), "\nInput:\n  {}", joined(input.lines(), "\n  "))?;
    let sections = [
        (if returned.is_some() { "Your prints" } else { "Your output" }, stdout),
        ("Your standard error", stderr),
        ("The right answer", explanation(instance, &outcome) + &advice_text(advice)),
    ];
    for (title, text) in sections.into_iter().filter(|(_, text)| !text.is_empty()) {
        writeln!(console.out(), "\n{title}:\n{}", indented(&text))?;
    }
    Ok(writeln!(console.out(), "\nReplay it:\n  {}", excerpt(&replay, usize::MAX))?)
}

/// What is worth showing of standard output and standard error.
fn printed<P: Tools>(
    Failure { verdict, stdout, stderr, returned, .. }: &Failure<P>,
) -> [String; 2] {
    let stdout = &stdout[..stdout.len().min(MOST_BYTES)];
    // What a stopped program had got through depends on the clock. A method's prints are only clues.
    let shown: [&[u8]; 2] = match verdict {
        Verdict::WA | Verdict::RE => [stdout, stderr],
        Verdict::TLE if returned.is_none() => [&[], &[]],
        _ => [stdout, &[]],
    };
    shown.map(|bytes| String::from_utf8_lossy(bytes).trim().to_owned())
}

fn indented(text: &str) -> String {
    const MOST_LINES: usize = 60;
    let line =
        |line: &str| format!("  {}", excerpt(&line.replace('\t', " "), 200)).trim_end().to_owned();
    let more = text.lines().nth(MOST_LINES).map(|_| "  …".to_owned());
    joined(text.lines().take(MOST_LINES).map(line).chain(more), "\n")
}
