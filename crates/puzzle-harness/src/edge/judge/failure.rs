//! The report on a case that fails.

use std::path::PathBuf;

use puzzle_core::prose::{excerpt, joined};
use puzzle_core::{Budget, digest};
use puzzle_judge::{Failure, Method, Verdict, lists};
use puzzle_read::Reading;
use serde::Serialize;

use super::report::{Report, Row, indented, reason};
use super::{replay, save};
use crate::commands::write::{advice_text, explanation};
use crate::practice::Practice;
use crate::{Advice, Effort, Result, steps};

/// How much of what a solution printed is shown.
const MOST_BYTES: usize = 4000;
/// A longer case is cut short, unless it is one to paste into the site's test box.
const MOST_BYTES_OF_A_CASE: usize = 2000;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Shrinking {
    NotTried,
    /// Nothing simpler is left to try.
    Finished,
    Stopped,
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

pub(super) fn report<P: Practice>(
    report: &mut Report<P>,
    method: Option<Method>,
    failure: &Failure<P>,
    row: Row,
    shrinking: Shrinking,
) -> Result<()> {
    let Failure { verdict, instance, before, returned, .. } = failure;
    let (suite, subject, why, origin) = (report.suite, report.subject, reason(failure), &row.case);
    let budget = &Budget::unlimited();
    let outcome = steps::solve::<P>(instance, budget)?;
    let advice = P::ADVISE(&Reading::plain(instance.clone()), &outcome, Effort::Quick, budget);
    let replay = replay::command(suite, subject, method, failure, None);
    let [stdout, stderr] = printed(failure);

    let is_for_the_site = suite.judge.size.is_none()
        && P::METHOD.is_some_and(|it| lists::broken_limit(it.fields, instance).is_none());
    let is_long = replay.len() > MOST_BYTES_OF_A_CASE && !is_for_the_site;
    let input = |case| match suite.shown_input(method, case) {
        text if is_long => indented(&text),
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
    let limit = suite.judge.shrink_limit.as_secs_f64();
    let how = match shrinking {
        Shrinking::NotTried => "",
        Shrinking::Finished => ", and shrunk until nothing more can be removed",
        Shrinking::Stopped => &format!(", and shrunk until the limit of {limit} s, or Ctrl-C"),
    };
    let mut text = format!("{verdict:?}: {why}.\nFound on {origin}{how}.\n");
    for (title, body) in sections.into_iter().filter(|(_, body)| !body.is_empty()) {
        text += &format!("\n{title}:\n{body}\n");
    }
    if !is_long {
        text += &format!("\nReplay it:\n  {}", excerpt(&replay, usize::MAX));
    } else if let Some(saved) = saved(report, failure) {
        let replay = replay::command(suite, subject, method, failure, Some(&saved));
        text += &format!(
            "\nThe case is cut short here, and saved whole. Replay it:\n  {}",
            excerpt(&replay, usize::MAX)
        );
    } else {
        text +=
            "\nThe case is cut short here. `--save FILE` keeps it, and `--case FILE` replays it.";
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
    report.write(fields, &row, &text)
}

/// The file that has a long case of the judge's own, if the text that names it will be read.
fn saved<P: Practice>(report: &mut Report<P>, failure: &Failure<P>) -> Option<PathBuf> {
    let (suite, judge) = (report.suite, report.suite.judge);
    if judge.save.is_some() || suite.stock.is_none() || !report.shows_text() {
        return judge.save.clone();
    }
    // A name that comes from the case gives the same report on every run, and no second copy.
    let key = digest(suite.shown_input(None, &failure.instance).bytes()) as u32;
    let path =
        judge.reports.clone().unwrap_or_default().join(format!("{}-{key:08x}.jsonl", P::NAME));
    let added = save::add(&path, failure, report.console);
    added.inspect_err(|error| report.note(&error.to_string())).ok().map(|()| path)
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
