//! How card-flip is presented.

mod notation;
#[cfg(feature = "commands")]
mod practice;

use card_flip::{CardFlip, Cards};
use puzzle_core::{Outcome, Report};
use puzzle_draw::Pictures;

use crate::Present;

impl Present for CardFlip {
    type Notation = notation::Written;

    const ABOUT: &'static str = "the smallest number that flipping cards can hide";
    const HELP: Option<&'static str> = Some(include_str!("help.txt"));
    const PICTURES: Option<Pictures<Self>> = Some(Pictures::DRAWN);
    const REPORT: fn(&Cards, &Outcome<Self>) -> Report = card_flip::report;
}
