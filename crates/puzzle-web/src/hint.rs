//! A hint: what to do next, in a player's words.

use std::time::Duration;

use puzzle_core::Budget;
use puzzle_core::grid::cell_text;
use puzzle_core::prose::counted;
use puzzle_harness::{Hint, Source, steps};

use serde_json::Value;

use crate::input::Input;
use crate::part::{Game, Hinted, Play, sentence};
use crate::play::resume;
use crate::reply::{Refusal, Reply, json};

/// Nearly all take milliseconds. One that takes longer says that it is not proved.
const TIME_FOR_A_HINT: Duration = Duration::from_secs(5);

pub(crate) fn hint<P: Play>(input: &Input<P>, position: Value) -> Reply {
    let game = resume(input, Some(position).filter(|it| !it.is_null()))?;
    let hint = P::NEXT_MOVE.unwrap_or(on_a_path);
    json(&hint(&game, &Budget::unlimited().with_time_limit(TIME_FOR_A_HINT))?)
}

/// The program's hint on the first cells of a path, if the puzzle has one.
fn on_a_path<P: Play>(game: &Game<P>, budget: &Budget) -> Result<Hinted, Refusal> {
    P::EXTRAS.hint.ok_or("this puzzle has no hints")?;
    let (instance, written) = (game.instance, serde_json::to_string(&game.position)?);
    let attempt: Vec<Vec<usize>> = serde_json::from_str(&written)?;
    let written = Source::new("attempt", written);
    let Hint { figures, ahead, goal, so_far, .. } =
        steps::hint::<P>(instance, &written, budget)?.value?;
    let keep = figures.keep;
    let mut hinted = match ahead.iter().take(P::cells_in_move(instance, keep)).next_back() {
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
