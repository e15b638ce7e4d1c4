//! A hint: what to do next, in a player's words.

use std::time::Duration;

use puzzle_core::Budget;
use puzzle_core::grid::cell_text;
use puzzle_core::prose::counted;
use puzzle_harness::{Hint, Source, steps};
use serde::Serialize;
use serde_json::Value;

use crate::input::Input;
use crate::part::{Play, sentence};
use crate::play::resume;
use crate::reply::{Refusal, Reply, json};

/// Nearly all take milliseconds. One that takes longer says that it is not proved.
const TIME_FOR_A_HINT: Duration = Duration::from_secs(5);

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) struct Hinted {
    pub(crate) text: String,
    /// What gets the star: the name of a cell, or a move and the index of its cube, as in `Turn 0`.
    pub(crate) next: Option<String>,
    /// The position to go back to, if something is to be taken back first.
    pub(crate) back_to: Option<Vec<Vec<usize>>>,
}

impl Hinted {
    pub(crate) fn words(text: impl Into<String>) -> Self {
        Self { text: text.into(), next: None, back_to: None }
    }
}

pub(crate) fn hint<P: Play>(input: &Input<P>, position: Value) -> Reply {
    let game = resume(input, Some(position).filter(|it| !it.is_null()))?;
    let hint = P::HINT.ok_or("this puzzle has no hints")?;
    json(&hint(&game, &Budget::unlimited().with_time_limit(TIME_FOR_A_HINT))?)
}

/// A hint on the first cells of a path. A move that begins after so many cells adds `cells_in_move`.
pub(crate) fn on_a_path<P: Play>(
    instance: &P::Instance,
    attempt: &[impl AsRef<[usize]>],
    cells_in_move: impl Fn(usize) -> usize,
    budget: &Budget,
) -> Result<Hinted, Refusal> {
    let attempt = Vec::from_iter(attempt.iter().map(|cell| cell.as_ref().to_vec()));
    let written = Source::new("attempt", serde_json::to_string(&attempt)?);
    let Hint { figures, ahead, goal, so_far, .. } =
        steps::hint::<P>(instance, &written, budget)?.value?;
    let keep = figures.keep;
    let mut hinted = match ahead.iter().take(cells_in_move(keep)).next_back() {
        None if keep == 0 => Hinted::words(sentence(so_far)),
        _ if keep < attempt.len() => {
            let verdict = if figures.optimal { "You cannot" } else { "No way was found to" };
            let way_back = match keep {
                0 => "Start again".to_owned(),
                _ => format!("Take back {}", counted(attempt.len() - keep, "step")),
            };
            let text = format!("{verdict} reach {goal} from here. {so_far}. {way_back}.");
            Hinted { back_to: Some(attempt[..keep].to_vec()), ..Hinted::words(text) }
        }
        None => Hinted::words(format!("Done: this is {goal}.")),
        Some(cell) => Hinted {
            next: Some(cell_text(cell)),
            ..Hinted::words(format!("Tap the star. It leads to {goal}."))
        },
    };
    if !figures.optimal {
        hinted.text += " The search stopped early, so more may be possible.";
    }
    Ok(hinted)
}
