//! The tallest stack of coloured cubes with no colour repeated on a side (TopCoder's
//! CubeStackingGame).
//!
//! Each cube has a white top and bottom, and four coloured faces in a ring. Cubes go on the stack
//! in the given order, none skipped, each turned or upside down as you like. No side of the stack
//! may show a colour twice. The answer is how many cubes can be stacked.
//!
//! ```
//! // Each list is one face of every cube.
//! assert_eq!(cube_stack::maximum_value(2, &[1, 1], &[2, 1], &[1, 2], &[2, 2])?, 1);
//!
//! // With the witness, and a time limit.
//! use cube_stack::{Budget, CubeStack, Cubes, Puzzle};
//! let cubes = Cubes::new(vec![[1, 2, 1, 2], [1, 2, 1, 2]])?;
//! let budget = Budget::unlimited().with_time_limit(std::time::Duration::from_secs(60));
//! let outcome = CubeStack::solve(&cubes, &budget);
//! assert!(outcome.is_optimal());
//! assert_eq!(CubeStack::check(&cubes, outcome.witness()), Ok(2));
//! # Ok::<(), cube_stack::Error>(())
//! ```

mod checker;
#[cfg(feature = "tools")]
mod dimacs;
#[cfg(any(test, feature = "tools"))]
mod generator;
mod instance;
pub mod reference;
mod solver;
#[cfg(feature = "tools")]
mod tools;

pub use checker::Violation;
pub use instance::{Cubes, Error};
pub use puzzle_core::{Budget, Outcome, Puzzle};
pub use solver::Reason;

/// The height of the tallest stack of `n` cubes, where cube `i` has the faces `c1[i]` to `c4[i]`.
///
/// This runs until the answer is proved, which can take very long from a few hundred cubes on. Use
/// [`CubeStack::solve`] to set a limit.
pub fn maximum_value(
    n: usize,
    c1: &[u32],
    c2: &[u32],
    c3: &[u32],
    c4: &[u32],
) -> Result<usize, Error> {
    let cubes = Cubes::from_faces(n, [c1, c2, c3, c4])?;
    Ok(CubeStack::solve(&cubes, &Budget::unlimited()).answer())
}

/// The puzzle. Its witness lists each stacked cube's colours as `[front, right, back, left]`.
#[derive(Clone, Copy, Debug)]
pub struct CubeStack;

impl Puzzle for CubeStack {
    const NAME: &'static str = "cube-stack";

    type Instance = Cubes;
    type Witness = Vec<[u32; 4]>;
    type Answer = usize;
    type Reason = Reason;
    type Violation = Violation;

    fn solve(cubes: &Cubes, budget: &Budget) -> Outcome<Self> {
        solver::solve(cubes, budget)
    }

    fn check(cubes: &Cubes, stack: &Vec<[u32; 4]>) -> Result<usize, Violation> {
        checker::check(cubes, stack)
    }

    fn is_better(answer: usize, other: usize) -> bool {
        answer > other
    }
}
