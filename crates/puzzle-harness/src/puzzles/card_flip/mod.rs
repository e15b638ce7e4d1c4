//! How card-flip is presented.

mod notation;
#[cfg(feature = "commands")]
mod practice;

use card_flip::{CardFlip, Cards};
use puzzle_core::{Outcome, Report};

use crate::Present;

const MAX_CARDS: usize = 20_000_000;

impl Present for CardFlip {
    type Notation = notation::Written;

    const ABOUT: &'static str = "the smallest number that flipping cards can hide";
    const HELP: &'static str = include_str!("help.txt");
    const REPORT: fn(&Cards, &Outcome<Self>) -> Report = card_flip::report;

    fn short_form(cards: &Cards) -> String {
        super::short_lists([cards.fronts(), cards.backs()].map(|side| side.iter().copied()))
    }
}
