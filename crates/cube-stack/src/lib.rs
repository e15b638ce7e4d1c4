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
//! use cube_stack::{Budget, Cubes};
//! let cubes = Cubes::new(vec![[1, 2, 1, 2], [1, 2, 1, 2]])?;
//! let budget = Budget::unlimited().with_time_limit(std::time::Duration::from_secs(60));
//! let outcome = cube_stack::solve(&cubes, &budget);
//! assert!(outcome.is_optimal());
//! assert_eq!(cube_stack::check(&cubes, outcome.witness()), Ok(2));
//! println!("{}", cube_stack::explain(&cubes, &outcome));
//! # Ok::<(), cube_stack::Error>(())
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
mod model;
mod obstacle;
pub mod reference;
mod solver;
#[doc(hidden)]
pub mod study;

pub use checker::{Violation, check};
pub use explain::{explain, report};
pub use generator::{Family, generate, generate_from};
pub use instance::{Cubes, Error};
pub use model::{dimacs, write_model};
pub use obstacle::{obstacle, prompt_obstacle};
#[cfg(feature = "fixtures")]
pub use puzzle_core::fixture;
pub use puzzle_core::proof::Proof;
pub use puzzle_core::stack::Repeat;
pub use puzzle_core::{Budget, Outcome, Progress, Puzzle, Report, Rng};
pub use solver::{Reason, prove, solve};

/// The height of the tallest stack of `n` cubes, where cube `i` has the faces `c1[i]` to `c4[i]`.
///
/// This runs until the answer is proved, which can take very long from a few hundred cubes on. Use
/// [`solve`] to set a limit.
pub fn maximum_value(
    n: usize,
    c1: &[u32],
    c2: &[u32],
    c3: &[u32],
    c4: &[u32],
) -> Result<usize, Error> {
    let cubes = Cubes::from_faces(n, [c1, c2, c3, c4])?;
    Ok(solve(&cubes, &Budget::unlimited()).answer())
}

/// The published cases, to [test](fixture::Set::test) a solver of your own.
#[cfg(feature = "fixtures")]
pub fn published() -> fixture::Set<CubeStack> {
    puzzle_core::built_in_set!("published")
}

/// Small cases that were chosen to be hard for a plain search, or to catch a wrong one.
#[cfg(feature = "fixtures")]
pub fn hard() -> fixture::Set<CubeStack> {
    puzzle_core::built_in_set!("hard")
}

/// The puzzle. Its witness lists each stacked cube's colours as `[front, right, back, left]`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CubeStack;

impl Puzzle for CubeStack {
    const NAME: &'static str = "cube-stack";

    type Instance = Cubes;
    type Witness = Vec<[u32; 4]>;
    type Answer = usize;
    type Reason = Reason;
    type Violation = Violation;

    fn solve(cubes: &Cubes, budget: &Budget) -> Outcome<Self> {
        solve(cubes, budget)
    }

    fn solve_from(
        cubes: &Cubes,
        stack: Vec<[u32; 4]>,
        budget: &Budget,
    ) -> Result<Outcome<Self>, Violation> {
        check(cubes, &stack).map(|_| solver::solve_from(cubes, &stack, budget))
    }

    fn check(cubes: &Cubes, stack: &Vec<[u32; 4]>) -> Result<usize, Violation> {
        check(cubes, stack)
    }

    fn is_better(answer: usize, other: usize) -> bool {
        answer > other
    }
}

#[cfg(all(doctest, feature = "fixtures"))]
#[doc = include_str!("../README.md")]
struct Readme;
