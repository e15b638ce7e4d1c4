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
pub use generator::{Family, generate, generate_from, generate_unique, generate_unique_from};
pub use instance::{Colour, Cubes, Error};
use puzzle_core::Counting;
#[cfg(feature = "fixtures")]
pub use puzzle_core::fixture;
pub use puzzle_core::stack::Repeat;
pub use puzzle_core::{Budget, Count, CountError, Outcome, Progress, Puzzle, Report, Rng};
pub use solver::{Reason, count, obstacle, obstacle_within, solve};

/// Each cube's colours as `[front, right, back, left]` in a solution, if there is one.
///
/// This runs until it knows. Use [`solve`] to set a limit.
pub fn stack(cubes: &Cubes) -> Option<Vec<[Colour; 4]>> {
    Some(solve(cubes, &Budget::unlimited()).into_witness()).filter(|it| !it.is_empty())
}

/// The published cases, to [test](fixture::Set::test) a solver of your own.
#[cfg(feature = "fixtures")]
pub fn published() -> fixture::Set<InstantInsanity> {
    puzzle_core::built_in_set!("published")
}

/// Small cases that were chosen to be hard for a plain search, or to catch a wrong one.
#[cfg(feature = "fixtures")]
pub fn hard() -> fixture::Set<InstantInsanity> {
    puzzle_core::built_in_set!("hard")
}

/// The puzzle. Its witness lists each cube's `[front, right, back, left]`, or nothing for "no".
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct InstantInsanity;

impl Puzzle for InstantInsanity {
    const NAME: &'static str = "instant-insanity";
    const COUNTING: Option<Counting<Self>> = Some(Counting {
        rule: "raw counts every orientation of every cube, in the given order; distinct merges \
               the stack's 8 symmetries",
        count,
    });

    type Instance = Cubes;
    type Witness = Vec<[Colour; 4]>;
    type Answer = bool;
    type Reason = Reason;
    type Violation = Violation;

    fn solve(cubes: &Cubes, budget: &Budget) -> Outcome<Self> {
        solve(cubes, budget)
    }

    fn solve_from(
        cubes: &Cubes,
        stack: Vec<[Colour; 4]>,
        budget: &Budget,
    ) -> Result<Outcome<Self>, Violation> {
        let stands = check(cubes, &stack)?;
        Ok(if stands {
            Outcome::optimal(true, stack, Reason::Stacked)
        } else {
            solve(cubes, budget)
        })
    }

    fn check(cubes: &Cubes, stack: &Vec<[Colour; 4]>) -> Result<bool, Violation> {
        check(cubes, stack)
    }

    fn is_better(answer: bool, other: bool) -> bool {
        answer && !other
    }
}

#[cfg(all(doctest, feature = "fixtures"))]
#[doc = include_str!("../README.md")]
struct Readme;
