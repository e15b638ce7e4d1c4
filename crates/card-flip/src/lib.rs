//! The smallest number that flipping cards can hide (LeetCode 822).
//!
//! Each card has a number on both sides. Flip any cards you like; a number is *good* if it then
//! lies face down on some card and face up on none. The answer is the smallest number that can be
//! made good, or 0 if none can.
//!
//! ```
//! assert_eq!(card_flip::flipgame(&[1, 2, 4, 4, 7], &[1, 3, 4, 1, 3])?, 2);
//!
//! // With the witness: the cards to flip.
//! use card_flip::{Budget, CardFlip, Cards, Puzzle};
//! let cards = Cards::new(vec![1, 2, 4, 4, 7], vec![1, 3, 4, 1, 3])?;
//! assert_eq!(CardFlip::solve(&cards, &Budget::unlimited()).witness(), &[1]);
//! # Ok::<(), card_flip::Error>(())
//! ```

mod checker;
#[cfg(feature = "tools")]
mod generator;
mod instance;
pub mod reference;
mod solver;
#[cfg(feature = "tools")]
mod tools;

pub use checker::Violation;
pub use instance::{Cards, Error};
pub use puzzle_core::{Budget, Outcome, Puzzle};
pub use solver::Reason;

/// The smallest good number, or 0 if there is none.
pub fn flipgame(fronts: &[u32], backs: &[u32]) -> Result<u32, Error> {
    instance::check_lengths(fronts, backs)?;
    // A 0 would be the smallest number, so the solver meets any without a pass of its own.
    solver::smallest_good(fronts, backs).ok_or_else(|| instance::zero_in(fronts, backs))
}

/// The puzzle. Its witness is the cards to flip, counted from 0.
#[derive(Clone, Copy, Debug)]
pub struct CardFlip;

impl Puzzle for CardFlip {
    const NAME: &'static str = "card-flip";

    type Instance = Cards;
    type Witness = Vec<usize>;
    type Answer = u32;
    type Reason = Reason;
    type Violation = Violation;

    fn solve(cards: &Cards, _: &Budget) -> Outcome<Self> {
        solver::solve(cards)
    }

    fn check(cards: &Cards, flips: &Vec<usize>) -> Result<u32, Violation> {
        checker::check(cards, flips)
    }

    fn is_better(answer: u32, other: u32) -> bool {
        answer != 0 && (other == 0 || answer < other)
    }
}
