//! Many cases, each solved and checked as `puzzle verify` would.

use std::sync::{Arc, Mutex};
use std::time::Duration;

use puzzle_core::fixture::Tally;
use puzzle_core::prose::{counted, excerpt};
use puzzle_core::{Budget, Progress};
use puzzle_harness::Source;
use puzzle_harness::steps::{self, Case};
use puzzle_harness::table::{text_cell, value_cell};
use serde::Serialize;
use serde_json::json;

use crate::cases::has_checks;
use crate::files::{Manner, all_cases};
use crate::known::{self, AllKnown, Known, Standing};
use crate::part::Play;
use crate::reply::{Refusal, Reply, in_text, json};
use crate::report::Report;

/// A table shows this many cases, and then as many more that fail or were skipped.
const MOST_ROWS: usize = 500;
/// Beyond those, the page hears only of every so many cases, and of those that are slow.
const CASES_BETWEEN_REPORTS: usize = 256;
const SLOW: Duration = Duration::from_millis(20);
const MOST_NOTES: usize = 20;
const MOST_LETTERS_IN_A_TITLE: usize = 80;

/// A case that the user would not wait for. Work stored by an earlier release has its figures here.
#[derive(serde::Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Skipped {
    index: usize,
    #[cfg_attr(test, ts(optional))]
    best: Option<usize>,
    #[cfg_attr(test, ts(optional))]
    bound: Option<usize>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) struct Row {
    index: usize,
    /// What its results are kept under, if it is not proved.
    key: Option<String>,
    title: String,
    /// `None` if the input was refused.
    answer: Option<String>,
    is_proved: bool,
    /// No answer is better, if it is not proved.
    bound: Option<String>,
    expected: Option<String>,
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
    /// Every case, as a file for a spreadsheet.
    file: String,
}

/// Solves and checks every case. Each row is reported as soon as it is known. Those `skipped` get no time.
pub(crate) fn table<P: Play>(
    manner: &Manner,
    text: &str,
    skipped: &[Skipped],
    all_known: &AllKnown,
    report: Report,
) -> Reply {
    let (sources, mut notes) = (manner.sources(text), Vec::new());
    let cases = all_cases::<P>(&sources).map_err(in_text)?;
    let all = cases.len();
    let (mut total, mut shown) = (Tally::default(), 0);
    let mut file = "case\tanswer\tproved\tbound\texpected\tcheck\n".to_owned();
    for (index, (source, case)) in cases.into_iter().enumerate() {
        let is_early = index < MOST_ROWS;
        if is_early || index % CASES_BETWEEN_REPORTS == 0 {
            report(&json!({"done": index, "all": all, "known": null, "isSlow": false}).to_string());
        }
        if let Some(note) = case.instance.as_ref().ok().and_then(|it| it.note.as_ref())
            && notes.len() < MOST_NOTES
            && !notes.contains(note)
        {
            notes.push(note.clone());
        }
        let skipped = skipped.iter().find(|it| it.index == index);
        let key = case.instance.as_ref().map(|it| known::key(&it.value)).unwrap_or_default();
        let stored = skipped.and_then(|it| Some(Standing { best: it.best?, bound: it.bound? }));
        let mut known = Known::of(&key, all_known).with(stored);
        let budget = match skipped {
            Some(_) => Budget::unlimited().with_time_limit(Duration::ZERO),
            None => reported_if_slow(index, known.clone(), report),
        };
        let stopwatch = Budget::unlimited().with_time_limit(SLOW);
        let (mut row, tally) = row::<P>(source, index, case, &mut known, &budget)?;
        if manner.is_several() {
            row.title =
                format!("{}: {}", excerpt(&source.name, MOST_LETTERS_IN_A_TITLE), row.title);
        }
        if skipped.is_some() || stopwatch.is_spent() {
            report(&json!({"done": index, "known": known}).to_string());
            report(&json!({"known": null, "isSlow": false}).to_string());
        }
        file += &row.as_line();
        if is_early
            || skipped.is_some()
            || row.verdict == Some(Verdict::Failed) && shown < 2 * MOST_ROWS
        {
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
        summary += &format!(
            " The table has the first {MOST_ROWS}, and later ones that fail or were skipped. Its file has all."
        );
    }
    json(&Finished { summary, notes, file })
}

/// A budget with no limit. Once its case has proved slow, it says which that is, and how it is going.
fn reported_if_slow(index: usize, known: Known, report: Report) -> Budget {
    let stopwatch = Budget::unlimited().with_time_limit(SLOW);
    let (latest, told) = (Arc::new(Mutex::new(None::<Standing>)), Mutex::new(None));
    let heard = latest.clone();
    let tell = move || {
        let progress = *latest.lock().expect("nothing panics with it");
        if stopwatch.is_spent()
            && told.lock().expect("nothing panics with it").replace(progress) != Some(progress)
        {
            let known = known.with(progress);
            report(&json!({"done": index, "known": known, "isSlow": true}).to_string());
        }
    };
    let hear = move |it: Progress| *heard.lock().expect("nothing panics with it") = Some(it.into());
    Budget::unlimited().with_heartbeat(tell).with_progress(hear)
}

impl Row {
    fn as_line(&self) -> String {
        let [answer, bound, expected] = [&self.answer, &self.bound, &self.expected]
            .map(|it| it.as_ref().map(value_cell).unwrap_or_default());
        let check = match self.verdict {
            None => "",
            Some(Verdict::Passed) => "passed",
            Some(Verdict::Failed) => "failed",
            Some(Verdict::Unproved) => "not proved",
        };
        let proved = if self.is_proved { "yes" } else { "no" };
        format!("{}\t{answer}\t{proved}\t{bound}\t{expected}\t{check}\n", text_cell(&self.title))
    }
}

/// Solves and checks one case, and adds to what is `known` of it.
fn row<P: Play>(
    source: &Source,
    index: usize,
    mut case: Case<P>,
    known: &mut Known,
    budget: &Budget,
) -> Result<(Row, Tally), Refusal> {
    let instance = case.instance.as_ref().ok().map(|reading| &reading.value);
    let outcome = instance.map(|instance| steps::solve::<P>(instance, budget)).transpose()?;
    let outcome = outcome.map(|outcome| known.bettered(outcome));
    *known = known.with(outcome.as_ref().and_then(Standing::of));
    let open = outcome.as_ref().filter(|it| it.answer() != it.bound());
    let title = case.name.as_ref().map(|title| excerpt(title, MOST_LETTERS_IN_A_TITLE));
    let mut row = Row {
        index,
        key: open.map(|_| known.key.clone()),
        title: title.or_else(|| instance.map(P::short_form)).unwrap_or_default(),
        answer: outcome.as_ref().map(|outcome| outcome.answer().to_string()),
        is_proved: outcome.is_some() && open.is_none(),
        bound: open.map(|it| it.bound().to_string()),
        expected: case.answer.map(|answer| answer.to_string()),
        verdict: None,
        failure: None,
    };
    // The expected answer is held to what is known now, so the case need not be solved again.
    let mut tally = Tally::default();
    if let Some(outcome) = &outcome
        && let Some(expected) = case.answer
    {
        let (answer, bound) = (outcome.answer(), outcome.bound());
        let witness = case.checks.as_ref().ok().and_then(|checks| checks.witness.as_ref());
        let reached = instance.zip(witness).and_then(|(instance, it)| P::check(instance, it).ok());
        let answer = reached.filter(|&it| P::is_better(it, answer)).unwrap_or(answer);
        if P::is_better(answer, expected) || P::is_better(expected, bound) {
            tally.failures.push(format!("expected {expected}, got {answer}"));
        } else {
            *(if row.is_proved { &mut tally.passed } else { &mut tally.unproved }) = 1;
        }
        case.answer = None;
    }
    if tally.failures.is_empty() && has_checks(&case) {
        let others = steps::set(source, vec![case], |_| 1)?;
        let others = others.verify(&budget.clone().with_progress(|_| {}));
        tally = if others.passed == 0 || tally.unproved == 0 { others } else { tally };
    }
    // The row says which case it is.
    let place = format!("{}:1: ", source.name);
    row.failure = tally.failures.first().map(|it| it.strip_prefix(&place).unwrap_or(it).to_owned());
    row.verdict = match (&row.failure, tally.unproved, tally.passed) {
        (Some(_), ..) => Some(Verdict::Failed),
        (None, 1.., _) => Some(Verdict::Unproved),
        (None, 0, passed) => (passed > 0).then_some(Verdict::Passed),
    };
    Ok((row, tally))
}
