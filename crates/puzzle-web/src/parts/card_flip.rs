//! The cards: a position lists those that are flipped.

use card_flip::{CardFlip, Cards, Family};
use puzzle_core::Rng;
use puzzle_core::prose::joined;
use serde::{Deserialize, Serialize};

use crate::part::{Best, Change, Game, Play, Rules, Status, typed};
use crate::reply::Refusal;

const MOST_CARDS: usize = 200;
const USUAL_CARDS: usize = 8;

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "camelCase")]
#[cfg_attr(test, ts(rename = "CardsAction"))]
pub(crate) enum Action {
    Flip { card: usize },
    Deal { fronts: String, backs: String },
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[cfg_attr(test, ts(rename = "CardsBoard"))]
pub(crate) struct Board {
    cards: Vec<Card>,
    fronts: String,
    backs: String,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) struct Card {
    up: u32,
    down: u32,
    is_flipped: bool,
    /// Whether it hides the smallest good number.
    is_good: bool,
}

impl Rules for CardFlip {
    type Position = Vec<usize>;
    type Action = Action;

    fn is_playable(cards: &Cards) -> bool {
        cards.fronts().len() <= MOST_CARDS
    }

    fn random(like: Option<&Cards>, rng: &mut Rng) -> Result<Cards, Refusal> {
        let count = like.map_or(USUAL_CARDS, |cards| cards.fronts().len());
        let family = if rng.coin() { Family::Half } else { Family::Uniform };
        Ok(card_flip::generate(family, count, rng.next_u64())?)
    }

    fn start(_: &Cards) -> Vec<usize> {
        Vec::new()
    }

    fn is_reachable(game: &Game<Self>) -> bool {
        card_flip::check(game.instance, &game.position).is_ok()
    }

    fn position_of(_: &Cards, flips: &Vec<usize>) -> Vec<usize> {
        flips.clone()
    }

    fn act(game: &Game<Self>, action: Action) -> Result<Change<Self>, Refusal> {
        match action {
            Action::Flip { card } => {
                let is_flipped = |&other: &usize| game.position.contains(&other) != (other == card);
                Ok(Change::Position((0..game.instance.fronts().len()).filter(is_flipped).collect()))
            }
            Action::Deal { fronts, backs } => {
                let numbers = |row: &str| typed(row).numbers(usize::MAX).map_err(|it| it.message);
                Ok(Change::Instance(Cards::new(numbers(&fronts)?, numbers(&backs)?)?))
            }
        }
    }

    fn status(game: &Game<Self>, best: Best<Self>) -> Status {
        let text = match good(game) {
            0 if best().answer() == 0 => {
                return Status::going("No number is good, and no flip can change that.".to_owned());
            }
            0 => "No number is good.".to_owned(),
            good => format!("The smallest good number is {good}."),
        };
        Status::judged(best(), good(game), &text)
    }
}

impl Play for CardFlip {
    const GOAL: &'static str = "A number is good if it lies face down on some card and face up on \
        none. Flip cards to make the smallest good number that you can.";
    const FIRST: &'static str = "[1,2,4,4,7] [1,3,4,1,3]";
    const HANDOUT: &'static str = "Worksheet";

    type Board = Board;
    type Settings = ();

    fn settings(_: &Self::Instance) {}

    fn board(game: &Game<Self>) -> Board {
        let (fronts, backs, good) = (game.instance.fronts(), game.instance.backs(), good(game));
        let card = |(index, (&front, &back)): (usize, (&u32, &u32))| {
            let is_flipped = game.position.contains(&index);
            let (up, down) = if is_flipped { (back, front) } else { (front, back) };
            Card { up, down, is_flipped, is_good: down == good }
        };
        Board {
            cards: fronts.iter().zip(backs).enumerate().map(card).collect(),
            fronts: joined(fronts, " "),
            backs: joined(backs, " "),
        }
    }
}

fn good(game: &Game<CardFlip>) -> u32 {
    card_flip::check(game.instance, &game.position).expect("the position is reachable")
}
