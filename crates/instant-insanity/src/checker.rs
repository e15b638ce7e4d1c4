//! Builds the stack and looks at its four sides.

use std::fmt;

use puzzle_core::prose::counted;
use puzzle_core::stack::{Repeat, first_repeat};

use crate::instance::orientations;
use crate::{Colour, Cubes};

/// The lowest fault in a stack. Its text counts the cubes from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Violation {
    /// The stack does not have one row for each cube.
    WrongHeight {
        /// The rows.
        listed: usize,
        /// The cubes.
        cubes: usize,
    },
    /// No way of holding this cube, counted from 0, shows the colours listed for it.
    NotThatCube(usize),
    /// A side shows a colour twice.
    Repeat(Repeat),
}

/// Whether a legal stack holds every cube, in O(n) expected time.
///
/// `stack` lists each cube's `[front, right, back, left]`. An empty one claims nothing, and so
/// reaches `false`.
pub fn check(cubes: &Cubes, stack: &[[Colour; 4]]) -> Result<bool, Violation> {
    let pairs = stack.iter().zip(cubes.pairs());
    let real = pairs
        .take_while(|(shown, cube)| orientations(cube).any(|it| it == shown.each_ref()))
        .count();
    let (listed, cubes) = (stack.len(), cubes.pairs().len());
    match first_repeat(&stack[..real]) {
        Some(repeat) => Err(Violation::Repeat(repeat)),
        None if real < listed.min(cubes) => Err(Violation::NotThatCube(real)),
        None if listed != 0 && listed != cubes => Err(Violation::WrongHeight { listed, cubes }),
        None => Ok(listed > 0),
    }
}

impl fmt::Display for Violation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::WrongHeight { listed, cubes } => {
                write!(f, "the stack has {}, but the set has {cubes}", counted(*listed, "cube"))
            }
            Self::NotThatCube(cube) => {
                write!(f, "cube {} cannot be held to show those four colours", cube + 1)
            }
            Self::Repeat(repeat) => {
                let mut from_one = repeat.clone();
                from_one.cube = repeat.cube + 1;
                from_one.earlier = repeat.earlier + 1;
                from_one.fmt(f)
            }
        }
    }
}

impl std::error::Error for Violation {}
