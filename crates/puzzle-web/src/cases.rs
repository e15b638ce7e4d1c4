//! Pasted text and files: one case to play, or a table of many.

use std::time::Duration;

use puzzle_core::Budget;
use puzzle_core::fixture::Tally;
use puzzle_core::prose::{counted, excerpt};
use puzzle_harness::Source;
use puzzle_harness::steps::{self, Case};
use serde::Serialize;
use serde_json::json;

use crate::input::Input;
use crate::part::Play;
use crate::reply::{Refusal, Reply, json};
use crate::report::{Report, watched};

/// A table shows this many cases, and then as many more that fail.
const MOST_ROWS: usize = 500;
/// Beyond those, the page hears only of every so many cases.
const CASES_BETWEEN_REPORTS: usize = 256;
const MOST_NOTES: usize = 20;
const MOST_LETTERS_IN_A_TITLE: usize = 80;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) struct Opened {
    /// `None` if it is a case that expects to be refused.
    input: Option<String>,
    /// Whether there are other cases, or something to check.
    has_table: bool,
    notes: Vec<String>,
}

/// Case number `wanted`, counted from 0, or else the first. `keep` gets it too.
pub(crate) fn open<P: Play>(
    name: &str,
    text: &str,
    wanted: Option<usize>,
    keep: impl FnOnce(Input<P>),
) -> Reply {
    let source = Source::new(name, text);
    let cases = steps::all_cases::<P>(&source)?;
    let is_alone = cases.len() == 1;
    let case = cases.into_iter().nth(wanted.unwrap_or(0)).ok_or("there is no such case")?;
    let has_table = wanted.is_none() && (!is_alone || has_checks(&case));
    if has_table && case.instance.is_err() {
        return json(&Opened { input: None, has_table, notes: Vec::new() });
    }
    let reading = steps::reading(&source, case)?;
    let notes = reading.note.iter().cloned().collect();
    let input = Input::opened(reading, is_alone.then_some(source.text()))?;
    let reply = json(&Opened { input: Some(input.text.clone()), has_table, notes });
    keep(input);
    reply
}

fn has_checks<P: Play>(case: &Case<P>) -> bool {
    let Ok(checks) = &case.checks else { return true };
    let has_count = checks.distinct.or(checks.raw).is_some();
    let has_complaint = checks.reject.is_some() || checks.refuse.is_some();
    case.answer.is_some() || checks.witness.is_some() || has_complaint || has_count
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) struct Row {
    index: usize,
    title: String,
    /// `None` if the input was refused.
    answer: Option<String>,
    is_proved: bool,
    /// How its checks fared, if it has any.
    verdict: Option<Verdict>,
    failure: Option<String>,
}

#[derive(Clone, Copy, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) enum Verdict {
    Passed,
    Failed,
    Unproved,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Finished {
    summary: String,
    notes: Vec<String>,
}

/// Solves and checks every case. Each row is reported as soon as it is known. Those `skipped` get no time.
pub(crate) fn table<P: Play>(name: &str, text: &str, skipped: &[usize], report: Report) -> Reply {
    let (source, mut notes) = (Source::new(name, text), Vec::new());
    let cases = steps::all_cases::<P>(&source)?;
    let (all, mut line_of) = (cases.len(), source.line_counter());
    let (mut total, mut shown) = (Tally::default(), 0);
    for (index, case) in cases.into_iter().enumerate() {
        let is_early = index < MOST_ROWS;
        if is_early || index % CASES_BETWEEN_REPORTS == 0 {
            report(&json!({"done": index, "all": all, "best": null, "bound": null}).to_string());
        }
        if let Some(note) = case.instance.as_ref().ok().and_then(|it| it.note.as_ref())
            && notes.len() < MOST_NOTES
            && !notes.contains(note)
        {
            notes.push(note.clone());
        }
        let budget = if is_early { watched(report, |_| {}) } else { Budget::unlimited() };
        let budget =
            if skipped.contains(&index) { budget.with_time_limit(Duration::ZERO) } else { budget };
        let (row, tally) = row::<P>(&source, line_of(case.at), index, case, &budget)?;
        if is_early || row.verdict == Some(Verdict::Failed) && shown < 2 * MOST_ROWS {
            report(&json!({"row": row}).to_string());
            shown += 1;
        }
        total += tally;
    }
    let mut summary = format!("{}.", counted(all, "case"));
    if total != Tally::default() {
        // A tally prints its failures first, and the rows have those.
        let counts = total.to_string();
        summary += &format!(" Checked: {}.", counts.lines().last().expect("it ends with counts"));
    }
    if shown < all {
        summary += &format!(" The table has the first {MOST_ROWS}, and later ones that fail.");
    }
    json(&Finished { summary, notes })
}

fn row<P: Play>(
    source: &Source,
    line: usize,
    index: usize,
    mut case: Case<P>,
    budget: &Budget,
) -> Result<(Row, Tally), Refusal> {
    let instance = case.instance.as_ref().ok().map(|reading| &reading.value);
    let outcome = instance.map(|instance| steps::solve::<P>(instance, budget)).transpose()?;
    let title = case.name.as_ref().map(|title| excerpt(title, MOST_LETTERS_IN_A_TITLE));
    let mut row = Row {
        index,
        title: title.or_else(|| instance.map(P::short_form)).unwrap_or_default(),
        answer: outcome.as_ref().map(|outcome| outcome.answer().to_string()),
        is_proved: outcome.as_ref().is_some_and(|outcome| outcome.is_optimal()),
        verdict: None,
        failure: None,
    };
    let mut tally = Tally::default();
    // An answer that has just been proved need not be solved again.
    let is_confirmed = row.is_proved && outcome.map(|it| it.answer()) == case.answer;
    case.answer = case.answer.filter(|_| !is_confirmed);
    if has_checks(&case) {
        tally =
            steps::set(source, vec![case], |_| line)?.verify(&budget.clone().with_progress(|_| {}));
    } else if is_confirmed {
        tally.passed = 1;
    }
    row.failure = tally.failures.first().cloned();
    row.verdict = match (&row.failure, tally.unproved, tally.passed) {
        (Some(_), ..) => Some(Verdict::Failed),
        (None, 1.., _) => Some(Verdict::Unproved),
        (None, 0, passed) => (passed > 0).then_some(Verdict::Passed),
    };
    Ok((row, tally))
}
