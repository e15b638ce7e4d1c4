//! Builds the stack and looks at its four sides.

use std::fmt;

use puzzle_core::prose::counted;
use puzzle_core::stack::{Repeat, first_repeat};

use crate::Cubes;
use crate::instance::orientations;

/// The lowest fault in a stack.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Violation {
    /// The stack is taller than there are cubes.
    TooTall {
        /// How many cubes there are.
        cubes: usize,
    },
    /// No way of standing a cube shows the colours listed for it.
    NotThatCube {
        /// The cube, counted from 0.
        cube: usize,
        /// The colours listed.
        shown: [u32; 4],
        /// The colours it has.
        ring: [u32; 4],
    },
    /// A side shows a colour twice.
    Repeat(Repeat),
}

/// The height of a legal stack, which need not be the tallest, in O(n) expected time.
///
/// `stack` lists each cube's colours as `[front, right, back, left]`, from the bottom up.
pub fn check(cubes: &Cubes, stack: &[[u32; 4]]) -> Result<usize, Violation> {
    let rings = cubes.rings();
    let can_stand = |&(shown, &ring): &(&[u32; 4], &[u32; 4])| orientations(ring).contains(shown);
    let real = stack.iter().zip(rings).take_while(can_stand).count();
    if let Some(repeat) = first_repeat(&stack[..real]) {
        return Err(Violation::Repeat(repeat));
    }
    match (stack.get(real), rings.get(real)) {
        (None, _) => Ok(real),
        (Some(_), None) => Err(Violation::TooTall { cubes: real }),
        (Some(&shown), Some(&ring)) => Err(Violation::NotThatCube { cube: real, shown, ring }),
    }
}

impl fmt::Display for Violation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::TooTall { cubes } => {
                write!(f, "the stack is taller than the {} given", counted(*cubes, "cube"))
            }
            Self::NotThatCube { cube, shown, ring } => {
                write!(f, "cube {cube} has the ring {ring:?}, so it cannot stand as {shown:?}")
            }
            Self::Repeat(repeat) => repeat.fmt(f),
        }
    }
}

impl std::error::Error for Violation {}
