//! Stack the Instant Insanity cubes, and count the solutions.
//!
//! Each cube has a colour on all six faces. Stack them all, each turned any way you like, so that
//! none of the stack's four sides shows a colour twice.
//!
//! ```
//! use instant_insanity::{Budget, Cubes};
//!
//! // The 1967 set. Each cube is its three pairs of opposite faces.
//! let cubes = Cubes::new(vec![
//!     [["G", "W"], ["B", "R"], ["R", "R"]],
//!     [["R", "G"], ["B", "B"], ["W", "G"]],
//!     [["W", "R"], ["W", "B"], ["G", "R"]],
//!     [["B", "R"], ["G", "W"], ["B", "W"]],
//! ])?;
//! assert_eq!(instant_insanity::stack(&cubes).map(|stack| stack.len()), Some(4));
//!
//! let count = instant_insanity::count(&cubes, &Budget::unlimited()).unwrap();
//! assert_eq!((count.distinct, count.raw), (1, 8));
//! # Ok::<(), instant_insanity::Error>(())
//! ```

mod checker;
#[cfg(any(test, feature = "tools"))]
mod generator;
mod instance;
pub mod reference;
mod solver;
#[cfg(feature = "tools")]
mod tools;

pub use checker::Violation;
pub use instance::{Colour, Cubes, Error};
pub use puzzle_core::{Budget, Count, CountError, Outcome, Puzzle};
pub use solver::{Reason, count, obstacle};

/// Each cube's colours as `[front, right, back, left]` in a solution, if there is one.
pub fn stack(cubes: &Cubes) -> Option<Vec<[Colour; 4]>> {
    Some(InstantInsanity::solve(cubes, &Budget::unlimited()).into_witness())
        .filter(|it| !it.is_empty())
}

/// The puzzle. Its witness lists each cube's `[front, right, back, left]`, or nothing for "no".
#[derive(Clone, Copy, Debug)]
pub struct InstantInsanity;

impl Puzzle for InstantInsanity {
    const NAME: &'static str = "instant-insanity";

    type Instance = Cubes;
    type Witness = Vec<[Colour; 4]>;
    type Answer = bool;
    type Reason = Reason;
    type Violation = Violation;

    fn solve(cubes: &Cubes, budget: &Budget) -> Outcome<Self> {
        solver::solve(cubes, budget)
    }

    fn check(cubes: &Cubes, stack: &Vec<[Colour; 4]>) -> Result<bool, Violation> {
        checker::check(cubes, stack)
    }

    fn is_better(answer: bool, other: bool) -> bool {
        answer && !other
    }
}
