//! The longest path through a box that turns at every cell (Stan Wagon's Cubic Snake).
//!
//! A *snake* is a path of distinct cells, each sharing a face with the one before, with no three
//! consecutive cells in a line. A *loop* also turns where its last cell joins its first. The answer
//! is the number of cells, or 0 where nothing fits.
//!
//! ```
//! let snake = snake::longest(&[5, 5, 5])?;
//! assert_eq!(snake.len(), 125);
//! assert_eq!(snake.cells().count(), 125);
//!
//! // The cells are lazy, so a box may be as large as you like.
//! assert_eq!(snake::longest(&[1_000_001; 3])?.cells().take(10).count(), 10);
//!
//! // A loop around a blocked cell, with what is proved about it.
//! use snake::{Budget, CubicSnake, Instance, Puzzle};
//! let instance = Instance::new(&[5, 5])?.closed()?.with_blocked(&[vec![2, 2]])?;
//! let outcome = CubicSnake::solve(&instance, &Budget::unlimited());
//! assert!(outcome.is_optimal());
//! assert_eq!(CubicSnake::check(&instance, outcome.witness()), Ok(outcome.answer()));
//! # Ok::<(), snake::Error>(())
//! ```

mod checker;
#[cfg(any(test, feature = "tools"))]
mod generator;
mod instance;
mod letters;
mod path;
pub mod reference;
mod route;
mod solver;
#[cfg(feature = "tools")]
mod tools;

pub use checker::Violation;
pub use instance::{Error, Instance};
pub use path::Snake;
pub use puzzle_core::{Budget, Outcome, Puzzle};
pub use solver::Reason;
#[cfg(feature = "tools")]
#[doc(hidden)]
pub use solver::blocks::search::table as search_block_table;

/// The longest snake in the box with these sides.
///
/// It is proved longest, except on large flat boards with both sides even, where it is the longest
/// known. [`CubicSnake::solve`] says which.
pub fn longest(sides: &[usize]) -> Result<Snake, Error> {
    Ok(CubicSnake::solve(&Instance::new(sides)?, &Budget::unlimited()).into_witness())
}

/// The puzzle.
#[derive(Clone, Copy, Debug)]
pub struct CubicSnake;

impl Puzzle for CubicSnake {
    const NAME: &'static str = "snake";

    type Instance = Instance;
    type Witness = Snake;
    type Answer = usize;
    type Reason = Reason;
    type Violation = Violation;

    fn solve(instance: &Instance, budget: &Budget) -> Outcome<Self> {
        solver::solve(instance, budget)
    }

    fn check(instance: &Instance, snake: &Snake) -> Result<usize, Violation> {
        checker::check(instance, snake)
    }

    fn is_better(answer: usize, other: usize) -> bool {
        answer > other
    }
}
