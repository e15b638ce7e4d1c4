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
//! use snake::{Budget, Instance};
//! let instance = Instance::new(&[5, 5])?.closed()?.with_blocked(&[vec![2, 2]])?;
//! let outcome = snake::solve(&instance, &Budget::unlimited());
//! assert!(outcome.is_optimal());
//! assert_eq!(snake::check(&instance, outcome.witness()), Ok(outcome.answer()));
//! assert_eq!(snake::check(&instance, [[0, 0], [0, 1], [1, 1], [1, 0]]), Ok(4));
//! println!("{}", snake::explain(&instance, &outcome));
//! # Ok::<(), snake::Error>(())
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
//! | `ilp` | `solve_by_ilp`, the problem page's integer program, with microlp |
//! | `web` | The JavaScript clock, for [`Budget::with_time_limit`] on `wasm32-unknown-unknown` |

mod checker;
mod explain;
mod generator;
mod hint;
mod instance;
mod model;
pub mod moves;
mod path;
pub mod reference;
mod route;
mod solver;

pub use checker::{Checker, Violation};
pub use explain::{explain, report};
pub use generator::{Family, generate, generate_from};
pub use hint::hint;
pub use instance::{Error, Instance};
pub use path::{Snake, Walk};
use puzzle_core::Counting;
#[cfg(feature = "fixtures")]
pub use puzzle_core::fixture;
pub use puzzle_core::grid::{BadStep, GridError, Misstep};
pub use puzzle_core::proof::Proof;
pub use puzzle_core::{Budget, Count, CountError, Hint, Outcome, Progress, Puzzle, Report, Rng};
#[cfg(feature = "ilp")]
#[doc(hidden)]
pub use solver::blocks::search::table as search_block_table;
#[cfg(feature = "ilp")]
pub use solver::solve_by_ilp;
pub use solver::{
    MOST_CELLS_TO_PROVE, Reason, count, each_longest, prove, solve, solve_seeded, write_model,
};

use solver::{Effort, Goal};

/// The longest snake in the box with these sides.
///
/// It is always proved longest, and takes constant time and memory.
pub fn longest(sides: &[usize]) -> Result<Snake, Error> {
    Ok(solve(&Instance::new(sides)?, &Budget::unlimited()).into_witness())
}

/// The length of a legal snake, which need not be the longest.
///
/// `path` is a [`Snake`], or any list of cells. It takes time linear in the path, and a bit of
/// memory for each cell of the box.
pub fn check(instance: &Instance, path: impl Into<Snake>) -> Result<usize, Violation> {
    checker::check(instance, &path.into())
}

/// The published cases, to [test](fixture::Set::test) a solver of your own.
#[cfg(feature = "fixtures")]
pub fn published() -> fixture::Set<CubicSnake> {
    puzzle_core::built_in_set!("published")
}

/// The puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CubicSnake;

impl Puzzle for CubicSnake {
    const NAME: &'static str = "snake";
    const COUNTING: Option<Counting<Self>> = Some(Counting {
        rule: "raw counts a longest loop once, and a longest snake once from each end that may be \
               its start; distinct merges reversal and the box's symmetries that keep blocked \
               cells and fixed ends",
        count,
    });

    type Instance = Instance;
    type Witness = Snake;
    type Answer = usize;
    type Reason = Reason;
    type Violation = Violation;

    fn solve(instance: &Instance, budget: &Budget) -> Outcome<Self> {
        solve(instance, budget)
    }

    fn solve_from(
        instance: &Instance,
        snake: Snake,
        budget: &Budget,
    ) -> Result<Outcome<Self>, Violation> {
        checker::check(instance, &snake)?;
        let goal = Goal { known: snake, effort: Effort::within(budget), ..Goal::default() };
        Ok(solver::solve_for(instance, goal, budget))
    }

    fn check(instance: &Instance, snake: &Snake) -> Result<usize, Violation> {
        checker::check(instance, snake)
    }

    fn is_better(answer: usize, other: usize) -> bool {
        answer > other
    }

    fn witness_size(snake: &Snake) -> usize {
        snake.len()
    }
}

#[cfg(all(doctest, feature = "fixtures"))]
#[doc = include_str!("../README.md")]
struct Readme;
