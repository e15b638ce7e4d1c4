//! What the judge says, and the failing case that it saves.

use std::path::Path;

use puzzle_core::Budget;
use puzzle_core::prose::{excerpt, joined};
use puzzle_core::tools::{Effort, Tools};
use serde::Serialize;

use super::{Failure, Verdict};
use crate::console::json_line;
use crate::error::shown;
use crate::solving::solved;
use crate::write::{explanation, fixture_line, input_text};
use crate::{Console, Error, Judge, Source, read, write_whole};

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
    stderr: &'a str,
    replay: &'a str,
    #[serde(flatten)]
    advice: serde_json::Map<String, serde_json::Value>,
}

pub(super) fn accepted(
    judge: &Judge,
    published: usize,
    generated: usize,
    console: &mut dyn Console,
) -> Result<(), Error> {
    let (cases, seed) = (published + generated, judge.seed);
    match judge.format.as_str() {
        "json" => writeln!(
            console.out(),
            r#"{{"verdict":"AC","cases":{cases},"published":{published},"seed":{seed}}}"#
        ),
        _ => writeln!(
            console.out(),
            "AC: all {cases} cases pass ({published} published, {generated} from seed {seed})."
        ),
    }
    .map_err(Error::from)
}

pub(super) fn failed<P: Tools>(
    judge: &Judge,
    failure: &Failure<P>,
    origin: &str,
    is_minimal: bool,
    console: &mut dyn Console,
) -> Result<(), Error> {
    let Failure { verdict, why, instance, run } = failure;
    let outcome = solved::<P>(instance, &Budget::unlimited())?;
    let advice = P::advise(instance, &outcome, Effort::Quick, &Budget::unlimited());
    let input = input_text::<P>(instance, judge.json_input)?;
    let lines = joined(input.lines().map(quoted), " ");
    let replay = format!(
        "printf '%s\\n' {lines} | {}",
        joined(judge.command.iter().map(|it| quoted(&it.to_string_lossy())), " ")
    );
    let (stdout, stderr) = (
        String::from_utf8_lossy(&run.stdout[..run.stdout.len().min(4000)]),
        String::from_utf8_lossy(&run.stderr),
    );
    // What a stopped program had got through depends on the clock, so it is left out.
    let (stdout, stderr) = match verdict {
        Verdict::WA | Verdict::RE => (stdout.trim(), stderr.trim()),
        Verdict::OLE => (stdout.trim(), ""),
        Verdict::TLE => ("", ""),
    };

    if judge.format == "json" {
        let (expected, witness) = (outcome.answer(), outcome.witness());
        let (verdict, got, found, minimal, replay) =
            (*verdict, stdout, origin, is_minimal, replay.as_str());
        json_line(
            &Line::<P> {
                verdict,
                input: instance,
                expected,
                got,
                why,
                found,
                minimal,
                witness,
                stderr,
                replay,
                advice: advice.map(|advice| advice.fields).unwrap_or_default(),
            },
            console,
        )?;
    } else {
        let shrinking = match verdict {
            Verdict::TLE | Verdict::OLE => String::new(),
            _ if is_minimal => ", and shrunk until nothing more can be removed".to_owned(),
            _ => format!(
                ", and shrunk until the limit of {} s, or Ctrl-C",
                judge.shrink_limit.as_secs_f64()
            ),
        };
        writeln!(console.out(), "{verdict:?}: {why}.\nFound on {origin}{shrinking}.")?;
        let explanation = explanation(instance, &outcome, advice);
        let sections = [
            ("Input", input.as_str()),
            ("Your output", stdout),
            ("Your standard error", stderr),
            ("The right answer", &explanation),
        ];
        for (title, text) in sections.into_iter().filter(|(_, text)| !text.is_empty()) {
            writeln!(console.out(), "\n{title}:\n{}", indented(text))?;
        }
        writeln!(console.out(), "\nReplay it:\n  {}", excerpt(&replay, usize::MAX))?;
    }

    let Some(path) = &judge.save else { return Ok(()) };
    let (mut text, known) = saved_text::<P>(path)?;
    if known.contains(instance) {
        console.note(&format!("{} has this case already", shown(path)));
        return Ok(());
    }
    if !text.is_empty() && !text.ends_with('\n') {
        text.push('\n');
    }
    text +=
        &fixture_line::<P>(format!("judge-{}", known.len() + 1), instance, Some(outcome.answer()))?;
    write_whole(path, (text + "\n").as_bytes(), true)?;
    console.note(&format!("added the case to {}", shown(path)));
    Ok(())
}

/// The text of the fixture file that is to be added to, and its cases. It may not exist yet.
pub(super) fn saved_text<P: Tools>(path: &Path) -> Result<(String, Vec<P::Instance>), Error> {
    if !path.exists() {
        return Ok(Default::default());
    }
    let source = Source::file(path)?;
    let known = read::fixtures::<P>(&source)?
        .into_iter()
        .flat_map(|case| case.instance)
        .map(|it| it.value)
        .collect();
    Ok((source.text().to_owned(), known))
}

/// A word for a POSIX shell.
fn quoted(word: &str) -> String {
    // Only a NUL cannot be quoted, and no argument or case holds one.
    shlex::try_quote(word).unwrap_or_default().into_owned()
}

fn indented(text: &str) -> String {
    const MOST_LINES: usize = 60;
    let line =
        |line: &str| format!("  {}", excerpt(&line.replace('\t', " "), 200)).trim_end().to_owned();
    let more = text.lines().nth(MOST_LINES).map(|_| "  …".to_owned());
    joined(text.lines().take(MOST_LINES).map(line).chain(more), "\n")
}
