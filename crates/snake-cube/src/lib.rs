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

mod checker;
#[cfg(any(test, feature = "tools"))]
mod generator;
mod instance;
pub mod reference;
mod solver;
#[cfg(feature = "tools")]
mod tools;

pub use checker::Violation;
pub use instance::{Chain, Error};
pub use puzzle_core::{Budget, Count, CountError, Outcome, Puzzle};
pub use solver::{Reason, count};

/// The cell of each cube in a folding that fills the box, if there is one.
pub fn fold(chain: &Chain) -> Option<Vec<[usize; 3]>> {
    Some(SnakeCube::solve(chain, &Budget::unlimited()).into_witness())
        .filter(|cells| !cells.is_empty())
}

/// The puzzle. Its witness is the cell of each cube, counted from 0, or no cells for "no".
#[derive(Clone, Copy, Debug)]
pub struct SnakeCube;

impl Puzzle for SnakeCube {
    const NAME: &'static str = "snake-cube";

    type Instance = Chain;
    type Witness = Vec<[usize; 3]>;
    type Answer = bool;
    type Reason = Reason;
    type Violation = Violation;

    fn solve(chain: &Chain, budget: &Budget) -> Outcome<Self> {
        solver::solve(chain, budget)
    }

    fn check(chain: &Chain, cells: &Vec<[usize; 3]>) -> Result<bool, Violation> {
        checker::check(chain, cells)
    }

    fn is_better(answer: bool, other: bool) -> bool {
        answer && !other
    }
}
