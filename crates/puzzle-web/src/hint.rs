//! A hint on the path so far.

use std::time::Duration;

use puzzle_core::Budget;
use puzzle_core::grid::cell_text;
use puzzle_harness::{Source, steps};
use serde::Serialize;
use serde_json::Value;

use crate::input::Input;
use crate::part::Play;
use crate::reply::{Reply, json};

/// Nearly all take milliseconds. One that takes longer says that it is not proved.
const TIME_FOR_A_HINT: Duration = Duration::from_secs(5);

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) struct Hinted {
    text: String,
    /// The name of the cell to tap, if nothing is to be taken back first.
    next: Option<String>,
    /// Otherwise, the position to go back to.
    back_to: Option<Vec<Vec<usize>>>,
}

pub(crate) fn hint<P: Play>(input: &Input<P>, position: Value) -> Reply {
    let budget = Budget::unlimited().with_time_limit(TIME_FOR_A_HINT);
    let attempt: Vec<Vec<usize>> =
        serde_json::from_value::<Option<_>>(position)?.unwrap_or_default();
    let written = Source::new("attempt", serde_json::to_string(&attempt)?);
    let hint = steps::hint::<P>(input.instance(), &written, &budget)?.value?;
    let keep = hint.figures.keep;
    let is_on_track = keep == attempt.len();
    let next = hint.ahead.iter().take(P::cells_in_next_move(input.instance(), keep)).next_back();
    json(&Hinted {
        text: hint.to_string().trim_end().to_owned(),
        next: next.filter(|_| is_on_track).map(|cell| cell_text(cell)),
        back_to: (!is_on_track).then(|| attempt[..keep].to_vec()),
    })
}
