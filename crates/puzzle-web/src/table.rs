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

/// A case that the user would not wait for, and how far its solve had got.
#[derive(serde::Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Skipped {
    index: usize,
    best: Option<usize>,
    bound: Option<usize>,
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
pub(crate) fn table<P: Play>(name: &str, text: &str, skipped: &[Skipped], report: Report) -> Reply {
    let (source, mut notes) = (Source::new(name, text), Vec::new());
    let cases = steps::all_cases::<P>(&source).map_err(in_text)?;
    let (all, mut line_of) = (cases.len(), source.line_counter());
    let (mut total, mut shown) = (Tally::default(), 0);
    let mut file = "case\tanswer\tproved\tbound\texpected\tcheck\n".to_owned();
    for (index, case) in cases.into_iter().enumerate() {
        let is_early = index < MOST_ROWS;
        if is_early || index % CASES_BETWEEN_REPORTS == 0 {
            report(
                &json!({"done": index, "all": all, "best": null, "bound": null, "isSlow": false})
                    .to_string(),
            );
        }
        if let Some(note) = case.instance.as_ref().ok().and_then(|it| it.note.as_ref())
            && notes.len() < MOST_NOTES
            && !notes.contains(note)
        {
            notes.push(note.clone());
        }
        let skipped = skipped.iter().find(|it| it.index == index);
        let budget = match skipped {
            Some(_) => Budget::unlimited().with_time_limit(Duration::ZERO),
            None => reported_if_slow(index, report),
        };
        let (mut row, tally) = row::<P>(&source, line_of(case.at), index, case, &budget)?;
        if let Some(&Skipped { best: Some(best), bound: Some(bound), .. }) = skipped {
            row.answer = Some(best.to_string());
            row.bound = Some(bound.to_string());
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
fn reported_if_slow(index: usize, report: Report) -> Budget {
    let stopwatch = Budget::unlimited().with_time_limit(SLOW);
    let (latest, told) = (Arc::new(Mutex::new(None::<Progress>)), Mutex::new(None));
    let heard = latest.clone();
    // A solver looks at the clock often, even if it has no progress to tell of.
    let clock = move || {
        let progress = *latest.lock().expect("nothing panics with it");
        if stopwatch.is_spent()
            && told.lock().expect("nothing panics with it").replace(progress) != Some(progress)
        {
            let (best, bound) = (progress.map(|it| it.best), progress.map(|it| it.bound));
            report(
                &json!({"done": index, "best": best, "bound": bound, "isSlow": true}).to_string(),
            );
        }
        Duration::ZERO
    };
    let hear = move |progress| *heard.lock().expect("nothing panics with it") = Some(progress);
    Budget::unlimited().with_time_limit_on(clock, SLOW).with_progress(hear)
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
        bound: outcome.as_ref().filter(|it| !it.is_optimal()).map(|it| it.bound().to_string()),
        expected: case.answer.map(|answer| answer.to_string()),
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
    // The row says which case it is.
    let place = format!("{}:{line}: ", &source.name);
    row.failure = tally.failures.first().map(|it| it.strip_prefix(&place).unwrap_or(it).to_owned());
    row.verdict = match (&row.failure, tally.unproved, tally.passed) {
        (Some(_), ..) => Some(Verdict::Failed),
        (None, 1.., _) => Some(Verdict::Unproved),
        (None, 0, passed) => (passed > 0).then_some(Verdict::Passed),
    };
    Ok((row, tally))
}
