//! A hint on the path so far.

use std::time::Duration;

use puzzle_core::Budget;
use puzzle_core::grid::cell_text;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::input::Input;
use crate::play::{Play, typed};
use crate::{Reply, json};

/// Nearly all take milliseconds. One that takes longer says that it is not proved.
const TIME_FOR_A_HINT: Duration = Duration::from_secs(5);

#[derive(Deserialize)]
struct Figures {
    keep: usize,
    witness: Vec<Vec<usize>>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Hinted<'a> {
    text: &'a str,
    /// The name of the cell to tap, if nothing is to be taken back first.
    next: Option<String>,
    /// Otherwise, the position to go back to.
    back_to: Option<&'a [Vec<usize>]>,
}

pub(crate) fn hint<P: Play>(input: &Input<P>, position: Value) -> Reply {
    let budget = Budget::unlimited().with_time_limit(TIME_FOR_A_HINT);
    let attempt: Vec<Vec<usize>> =
        serde_json::from_value::<Option<_>>(position)?.unwrap_or_default();
    let hinted = P::hint(input.instance(), typed(&serde_json::to_string(&attempt)?), &budget);
    let advice = hinted.map_err(|fault| fault.message)?.value?;
    let Figures { keep, witness } = serde_json::from_value(advice.fields.into())?;
    let is_on_track = keep == attempt.len();
    let next =
        witness[keep..].iter().take(P::cells_in_next_move(input.instance(), keep)).next_back();
    json(&Hinted {
        text: advice.text.trim_end(),
        next: next.filter(|_| is_on_track).map(|cell| cell_text(cell)),
        back_to: (!is_on_track).then(|| &attempt[..keep]),
    })
}
