//! Lays the chain along the cells.

use std::fmt;

use puzzle_core::grid::{BadStep, Misstep, Trail};

use crate::Chain;

/// The first fault in a folding.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Violation {
    /// A step breaks a rule.
    Step(BadStep),
    /// The folding, the chain and the box are not all one size.
    WrongLength {
        /// The cells listed.
        listed: usize,
        /// The cubes in the chain.
        cubes: usize,
        /// The cells in the box.
        cells: usize,
    },
}

/// Whether a legal folding fills the box, in O(n).
///
/// `folding` lists the cell of each cube. An empty one claims nothing, and so reaches `false`.
pub fn check(chain: &Chain, folding: &[[usize; 3]]) -> Result<bool, Violation> {
    lay(chain, folding).map_err(Violation::Step)?;
    let (listed, cubes, cells) = (folding.len(), chain.turns().len(), chain.grid().cells());
    if listed == 0 || (listed, cubes) == (cells, cells) {
        Ok(listed > 0)
    } else {
        Err(Violation::WrongLength { listed, cubes, cells })
    }
}

pub(crate) fn lay(chain: &Chain, folding: &[[usize; 3]]) -> Result<(), BadStep> {
    let mut trail = Trail::new(chain.grid());
    let mut last_axis = None;
    for (cube, cell) in folding.iter().enumerate().take(chain.turns().len()) {
        let Some(step) = trail.step_to(cell)? else {
            trail.begin(cell)?;
            continue;
        };
        let turned = last_axis.replace(step.axis()).map(|axis| axis != step.axis());
        let turning = match (turned, chain.turns()[cube - 1]) {
            (Some(true), false) => Some(Misstep::Turn),
            (Some(false), true) => Some(Misstep::Straight),
            _ => None,
        };
        trail.advance(step, turning).map_err(|misstep| trail.refuse(step, misstep))?;
    }
    Ok(())
}

impl fmt::Display for Violation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Step(bad) => bad.fmt(f),
            Self::WrongLength { listed, cubes, cells } => {
                write!(f, "the folding has {listed} cells, the chain {cubes} and the box {cells}")
            }
        }
    }
}

impl std::error::Error for Violation {}
