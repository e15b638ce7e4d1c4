//! Fold the wooden Snake Cube, and count its solutions.
//!
//! The toy is a chain of small cubes on an elastic cord. At each cube the chain either runs straight
//! (`S`) or turns a right angle (`T`), in any direction you like. Fold it so that it fills a box.
//!
//! ```
//! use snake_cube::{Budget, Chain};
//!
//! let chain: Chain = "SSTSTSTSTTTTSTSTTTSTTSTTTSS".parse()?;
//! assert_eq!(snake_cube::fold(&chain).map(|cells| cells.len()), Some(27));
//!
//! let count = snake_cube::count(&chain, &Budget::unlimited()).unwrap();
//! assert_eq!((count.distinct, count.raw), (1, 48));
//! # Ok::<(), snake_cube::Error>(())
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
//! | `parallel` | Search on every core, with rayon. The outcome stays the same |
//! | `web` | The JavaScript clock, for [`Budget::with_time_limit`] on `wasm32-unknown-unknown` |

mod checker;
mod explain;
mod generator;
mod instance;
pub mod reference;
mod solver;

pub use checker::{Violation, check};
pub use explain::{Move, direction, explain, moves, report, starting_end};
pub use generator::{Family, generate, generate_from, generate_unique, generate_unique_from};
pub use instance::{Chain, Error, MAX_CUBES};
use puzzle_core::Counting;
#[cfg(feature = "fixtures")]
pub use puzzle_core::fixture;
pub use puzzle_core::grid::{BadStep, GridError, Misstep};
pub use puzzle_core::{Budget, Count, CountError, Hint, Outcome, Progress, Puzzle, Report, Rng};
pub use solver::hint::{best_place, hint, hint_for_any, legal_cells};
pub use solver::repair::{Change, Repair, Repairs, repairs, repairs_within};
pub use solver::{Reason, count, folds_within, solve};

/// The cell of each cube in a folding that fills the box, if there is one.
///
/// This runs until it knows. Use [`solve`] to set a limit.
pub fn fold(chain: &Chain) -> Option<Vec<[usize; 3]>> {
    Some(solve(chain, &Budget::unlimited()).into_witness()).filter(|cells| !cells.is_empty())
}

/// The published cases, to [test](fixture::Set::test) a solver of your own.
#[cfg(feature = "fixtures")]
pub fn published() -> fixture::Set<SnakeCube> {
    puzzle_core::built_in_set!("published")
}

/// The puzzle. Its witness is the cell of each cube, counted from 0, or no cells for "no".
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SnakeCube;

impl Puzzle for SnakeCube {
    const NAME: &'static str = "snake-cube";
    const COUNTING: Option<Counting<Self>> = Some(Counting {
        rule: "raw counts every placement of the chain in the box; distinct merges rotations, \
               mirror images and end-for-end reversal",
        count,
    });

    type Instance = Chain;
    type Witness = Vec<[usize; 3]>;
    type Answer = bool;
    type Reason = Reason;
    type Violation = Violation;

    fn solve(chain: &Chain, budget: &Budget) -> Outcome<Self> {
        solve(chain, budget)
    }

    fn solve_from(
        chain: &Chain,
        cells: Vec<[usize; 3]>,
        budget: &Budget,
    ) -> Result<Outcome<Self>, Violation> {
        let is_folded = check(chain, &cells)?;
        Ok(if is_folded {
            Outcome::optimal(true, cells, Reason::Folded)
        } else {
            solve(chain, budget)
        })
    }

    fn check(chain: &Chain, cells: &Vec<[usize; 3]>) -> Result<bool, Violation> {
        check(chain, cells)
    }

    fn is_better(answer: bool, other: bool) -> bool {
        answer && !other
    }
}

#[cfg(all(doctest, feature = "fixtures"))]
#[doc = include_str!("../README.md")]
struct Readme;
