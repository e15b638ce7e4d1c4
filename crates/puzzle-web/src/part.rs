//! What a puzzle's part of the page supplies, and the helpers that the parts share.

use std::fmt::Display;

use puzzle_core::{Budget, Outcome, Rng};
use puzzle_draw::Draw;
use puzzle_harness::{Advice, Present};
use puzzle_read::Reading;
use puzzle_read::Value as Text;
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::reply::Refusal;

pub(crate) type GiveHint<P> = fn(&Game<P>, &Budget) -> Result<Hinted, Refusal>;

/// What a player can do with a puzzle.
pub(crate) trait Rules: Present + Draw {
    /// What the player has done so far. Links hold it, so its JSON must not change.
    type Position: Serialize + DeserializeOwned;
    /// A move, or a change to the instance.
    type Action: DeserializeOwned;

    /// Whether it is small enough for a board.
    fn is_playable(instance: &Self::Instance) -> bool;

    /// A random instance of the same size, or of the usual size if none is given.
    fn random(like: Option<&Self::Instance>, rng: &mut Rng) -> Result<Self::Instance, Refusal>;

    /// The position before the first move.
    fn start(instance: &Self::Instance) -> Self::Position;

    /// Whether moves can lead to a position, which may come from a link.
    fn is_reachable(game: &Game<Self>) -> bool;

    /// The position that shows a legal witness.
    fn position_of(instance: &Self::Instance, witness: &Self::Witness) -> Self::Position;

    /// What an action leads to, or why it cannot be taken.
    fn act(game: &Game<Self>, action: Self::Action) -> Result<Change<Self>, Refusal>;

    fn status(game: &Game<Self>, best: Best<Self>) -> Status;

    /// What is still to be entered before it can be played or solved.
    fn unfinished(_: &Self::Instance) -> Option<String> {
        None
    }
}

/// How the page shows a puzzle.
pub(crate) trait Play: Rules {
    /// The rules, in a sentence or two.
    const GOAL: &'static str;
    /// The instance that the page opens with.
    const FIRST: &'static str;
    /// What the picture of the question alone is for.
    const HANDOUT: &'static str;
    /// The next move to a best witness, for a puzzle whose position is no path. A path has the program's hints.
    const NEXT_MOVE: Option<GiveHint<Self>> = None;
    /// The fields that the editor has other words for, each with its word. The reader knows those too.
    const FIELD_WORDS: &'static [[&'static str; 2]] = &[];
    /// A solved instance for the viewer to show as the page opens, and what to say of it.
    const EXAMPLE: Option<[&'static str; 2]> = None;

    /// All that the scripts draw.
    type Board: Serialize;
    /// What can be entered even without a board.
    type Settings: Serialize;

    fn board(game: &Game<Self>) -> Self::Board;

    fn settings(instance: &Self::Instance) -> Self::Settings;

    /// The position as the first cells of a path, if the viewer can show it.
    fn path(_: &Self::Position) -> Option<Self::Witness> {
        None
    }

    /// How many cells a move adds to a path of so many.
    fn cells_in_move(_: &Self::Instance, _laid: usize) -> usize {
        1
    }

    /// How the solutions differ that count as one.
    fn copies(_: &Self::Instance) -> &'static str {
        "turned and mirrored"
    }

    /// What looks like a slip in entering it.
    fn warning(_: &Reading<Self::Instance>) -> Option<String> {
        None
    }

    /// The other instances that some advice suggests.
    fn fixes(_: &Self::Instance, _: &Advice) -> Vec<Fix> {
        Vec::new()
    }
}

/// Gives the best answer that is found in a moment.
pub(crate) type Best<'a, P> = &'a dyn Fn() -> &'a Outcome<P>;

pub(crate) struct Game<'a, P: Rules> {
    pub(crate) instance: &'a P::Instance,
    pub(crate) position: P::Position,
}

/// What an action has changed. Another instance begins at its start.
pub(crate) enum Change<P: Rules> {
    Position(P::Position),
    Instance(P::Instance),
}

/// How the player is doing.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) struct Status {
    pub(crate) text: String,
    pub(crate) is_won: bool,
}

impl Status {
    pub(crate) fn going(text: String) -> Self {
        Self { text, is_won: false }
    }

    pub(crate) fn won(text: String) -> Self {
        Self { text: format!("Solved! {text}"), is_won: true }
    }

    /// `text`, and how the answer that a legal witness has `reached` stands beside the best.
    pub(crate) fn judged<P: Rules>(outcome: &Outcome<P>, reached: P::Answer, text: &str) -> Self {
        outcome.admits(reached).expect("no witness beats the bound");
        if reached == outcome.bound() {
            Self::won(format!("{text} That is proved best."))
        } else if P::is_better(outcome.answer(), reached) {
            Self::going(format!("{text} It can be done better."))
        } else {
            Self::going(format!("{text} That may be the best, but it is not proved."))
        }
    }
}

/// What to do next, in a player's words.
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

/// Another instance that the user may have meant.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Fix {
    pub(crate) label: String,
    pub(crate) input: String,
    /// The item of the present instance that it changes, if there is one.
    pub(crate) item: Option<usize>,
}

/// Something typed into a field, for the program's own ways of reading it.
pub(crate) fn typed(text: &str) -> Text<'_> {
    Text::new(text.trim(), 0)
}

pub(crate) fn typed_number<T: puzzle_read::Whole>(text: &str) -> Result<T, Refusal> {
    Ok(typed(text).number().map_err(|fault| fault.message)?)
}

/// A message with the editor's words for the fields, but for those that the user's `text` names so.
pub(crate) fn in_own_words<P: Play>(message: &str, text: &str) -> String {
    // The lines after the first quote the user.
    let (words, quoted) = message.split_at(message.find('\n').unwrap_or(message.len()));
    let foreign = Vec::from_iter(P::FIELD_WORDS.iter().filter(|[field, _]| !text.contains(field)));
    let is_gap = |letter: char| !letter.is_alphanumeric() && letter != '.';
    let own = |piece: &str| match foreign.iter().find(|it| it[0] == piece.trim_end_matches(is_gap))
    {
        Some([field, word]) => piece.replace(field, word),
        None => piece.to_owned(),
    };
    words.split_inclusive(is_gap).map(own).collect::<String>() + quoted
}

/// A message of the program, as a sentence of its own.
pub(crate) fn sentence(message: impl Display) -> String {
    let message = message.to_string();
    let mut letters = message.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).chain(['.']).collect()
}

/// An item that was tapped. An earlier tap, of which the board did not yet know, may have removed it.
pub(crate) fn tapped<T>(items: &mut [T], index: usize) -> Result<&mut T, Refusal> {
    items.get_mut(index).ok_or_else(|| "that is no longer there".into())
}
