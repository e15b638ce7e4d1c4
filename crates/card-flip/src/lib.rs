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
//! use card_flip::{Budget, Cards};
//! let cards = Cards::new(vec![1, 2, 4, 4, 7], vec![1, 3, 4, 1, 3])?;
//! let outcome = card_flip::solve(&cards, &Budget::unlimited());
//! assert_eq!(outcome.witness(), &[1]);
//! assert_eq!(card_flip::check(&cards, &[1]), Ok(2));
//! println!("{outcome}");
//! # Ok::<(), card_flip::Error>(())
//! ```
//!
//! # Features
//!
//! None is on by default.
//!
//! | Feature | Adds |
//! |---|---|
//! | `serde` | `Serialize` and `Deserialize` for instances and witnesses, and `Serialize` for [`Outcome`] |
//! | `fixtures` | `published`, to test a solver of your own, and the `fixture` module |
//! | `web` | The JavaScript clock, for [`Budget::with_time_limit`] on `wasm32-unknown-unknown` |

mod checker;
mod explain;
mod generator;
mod instance;
pub mod reference;
mod solver;

pub use checker::{Violation, check};
pub use explain::{explain, report};
pub use generator::{Family, generate, generate_from};
pub use instance::{Cards, Error};
#[cfg(feature = "fixtures")]
pub use puzzle_core::fixture;
pub use puzzle_core::{Budget, Outcome, Progress, Puzzle, Report, Rng};
pub use solver::Reason;

/// The smallest good number, or 0 if there is none, in O(n) expected time.
pub fn flipgame(fronts: &[u32], backs: &[u32]) -> Result<u32, Error> {
    instance::check_lengths(fronts, backs)?;
    // A 0 would be the smallest number, so the solver meets any without a pass of its own.
    solver::smallest_good(fronts, backs).ok_or_else(|| instance::zero_in(fronts, backs))
}

/// The smallest good number, with the cards to flip. It is too quick to need the budget, and is always proved.
pub fn solve(cards: &Cards, _: &Budget) -> Outcome<CardFlip> {
    solver::solve(cards)
}

/// The published cases, to [test](fixture::Set::test) a solver of your own.
#[cfg(feature = "fixtures")]
pub fn published() -> fixture::Set<CardFlip> {
    puzzle_core::built_in_set!("published")
}

/// The puzzle. Its witness is the cards to flip, counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CardFlip;

impl Puzzle for CardFlip {
    const NAME: &'static str = "card-flip";

    type Instance = Cards;
    type Witness = Vec<usize>;
    type Answer = u32;
    type Reason = Reason;
    type Violation = Violation;

    fn solve(cards: &Cards, budget: &Budget) -> Outcome<Self> {
        solve(cards, budget)
    }

    fn check(cards: &Cards, flips: &Vec<usize>) -> Result<u32, Violation> {
        check(cards, flips)
    }

    fn is_better(answer: u32, other: u32) -> bool {
        answer != 0 && (other == 0 || answer < other)
    }
}

#[cfg(all(doctest, feature = "fixtures"))]
#[doc = include_str!("../README.md")]
struct Readme;
