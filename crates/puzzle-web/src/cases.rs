//! Pasted text and files: one case to play, or the first of a table.

use puzzle_harness::steps::{self, Case};
use serde::Serialize;

use crate::files::{Manner, all_cases};
use crate::input::Input;
use crate::part::Play;
use crate::refused::Refused;
use crate::reply::{Reply, in_text, json};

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

/// Case number `wanted`, counted from 0, or else the first, which `keep` gets too. If the puzzle cannot
/// read the text, the reply is a [`Refused`].
pub(crate) fn open<P: Play>(
    manner: &Manner,
    text: &str,
    wanted: Option<usize>,
    keep: impl FnOnce(Input<P>),
) -> Reply {
    let sources = manner.sources(text);
    let cases = match all_cases::<P>(&sources) {
        Ok(cases) => cases,
        Err(error) => return json(&Refused::new::<P>(error, &sources, text)),
    };
    let is_alone = cases.len() == 1;
    let (source, case) =
        cases.into_iter().nth(wanted.unwrap_or(0)).ok_or("there is no such case")?;
    let has_table = wanted.is_none() && (!is_alone || has_checks(&case));
    if has_table && case.instance.is_err() {
        return json(&Opened { input: None, has_table, notes: Vec::new() });
    }
    let reading = steps::reading(source, case).map_err(in_text)?;
    let notes = reading.note.iter().cloned().collect();
    let input = Input::opened(reading, is_alone.then_some(source.text()))?;
    let reply = json(&Opened { input: Some(input.text.clone()), has_table, notes });
    keep(input);
    reply
}

pub(crate) fn has_checks<P: Play>(case: &Case<P>) -> bool {
    let Ok(checks) = &case.checks else { return true };
    let has_count = checks.distinct.or(checks.raw).is_some();
    let has_complaint = checks.reject.is_some() || checks.refuse.is_some();
    case.answer.is_some() || checks.witness.is_some() || has_complaint || has_count
}
