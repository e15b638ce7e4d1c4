//! A box, and what is demanded of the snake in it.

use std::fmt;

use puzzle_core::grid::{Grid, GridError, cell_text};

/// The most cells times long sides in a box with blocked cells or fixed ends, which is held whole.
const MAX_REGION: usize = 4_500_000;

/// A box, perhaps with blocked cells, and either a loop or a snake whose ends may be fixed.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(try_from = "Unchecked", into = "Unchecked"))]
pub struct Instance {
    grid: Grid,
    closed: bool,
    /// Cell numbers, sorted.
    blocked: Vec<usize>,
    ends: [Option<usize>; 2],
}

/// Why a box or a demand makes no sense. A `field` is `"blocked"`, `"start"` or `"end"`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Error {
    /// The sides make no box.
    Box(GridError),
    /// A cell is not in the box.
    Outside {
        /// Where it was given.
        field: &'static str,
        /// The cell.
        cell: Vec<usize>,
    },
    /// An end is blocked.
    BlockedEnd {
        /// Which end.
        field: &'static str,
        /// The cell.
        cell: Vec<usize>,
    },
    /// A loop was given an end.
    EndOnLoop {
        /// Which end.
        field: &'static str,
    },
    /// The box has blocked cells or fixed ends, and more cells than this.
    RegionTooLarge {
        /// The most cells for a box with as many sides.
        limit: usize,
    },
    /// The box has more free cells than the method asked for can take.
    TooLargeForMethod {
        /// The most that it takes.
        limit: usize,
    },
    /// A seed was given for a box with fewer than three long sides.
    FlatBox,
}

const END_NAMES: [&str; 2] = ["start", "end"];

impl Instance {
    /// An open snake in the whole box.
    pub fn new(sides: &[usize]) -> Result<Self, Error> {
        let grid = Grid::new(sides).map_err(Error::Box)?;
        Ok(Self { grid, closed: false, blocked: Vec::new(), ends: [None; 2] })
    }

    /// Asks for a loop.
    pub fn closed(self) -> Result<Self, Error> {
        Self { closed: true, ..self }.checked()
    }

    /// Takes these cells, counted from 0, out of the box.
    pub fn with_blocked(mut self, cells: &[Vec<usize>]) -> Result<Self, Error> {
        for cell in cells {
            self.blocked.push(self.locate("blocked", cell)?);
        }
        self.blocked.sort_unstable();
        self.blocked.dedup();
        self.checked()
    }

    /// Fixes the first cell.
    pub fn with_start(self, cell: &[usize]) -> Result<Self, Error> {
        Self { ends: [Some(self.locate("start", cell)?), self.ends[1]], ..self }.checked()
    }

    /// Fixes the last cell.
    pub fn with_end(self, cell: &[usize]) -> Result<Self, Error> {
        Self { ends: [self.ends[0], Some(self.locate("end", cell)?)], ..self }.checked()
    }

    /// The sides of the box.
    pub fn sides(&self) -> &[usize] {
        self.grid.sides()
    }

    /// Whether a loop is asked for.
    pub fn is_closed(&self) -> bool {
        self.closed
    }

    /// The blocked cells, in order.
    pub fn blocked(&self) -> impl ExactSizeIterator<Item = Vec<usize>> {
        self.blocked.iter().map(|&number| self.grid.cell(number))
    }

    /// The first cell, if it is fixed.
    pub fn start(&self) -> Option<Vec<usize>> {
        self.ends[0].map(|number| self.grid.cell(number))
    }

    /// The last cell, if it is fixed.
    pub fn end(&self) -> Option<Vec<usize>> {
        self.ends[1].map(|number| self.grid.cell(number))
    }

    /// The box.
    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    pub(crate) fn blocked_numbers(&self) -> &[usize] {
        &self.blocked
    }

    pub(crate) fn end_numbers(&self) -> [Option<usize>; 2] {
        self.ends
    }

    pub(crate) fn free_cells(&self) -> usize {
        self.grid.cells() - self.blocked.len()
    }

    /// Whether nothing is blocked and no end is fixed.
    pub fn is_whole(&self) -> bool {
        self.blocked.is_empty() && self.ends == [None; 2]
    }

    /// Whether at most two sides are more than 1.
    pub(crate) fn is_flat(&self) -> bool {
        self.long_axes().len() <= 2
    }

    /// The axes whose side is more than 1.
    pub(crate) fn long_axes(&self) -> Vec<usize> {
        (0..self.sides().len()).filter(|&axis| self.sides()[axis] > 1).collect()
    }

    /// The sides that are more than 1.
    pub(crate) fn long_sides(&self) -> Vec<usize> {
        self.sides().iter().copied().filter(|&side| side > 1).collect()
    }

    /// The most cells that a box with as many long sides may have, if it is to be held whole.
    pub fn region_limit(&self) -> usize {
        MAX_REGION / self.long_axes().len().max(3)
    }

    fn locate(&self, field: &'static str, cell: &[usize]) -> Result<usize, Error> {
        let number = self.grid.contains(cell).then(|| self.grid.number(cell));
        number.ok_or_else(|| Error::Outside { field, cell: cell.to_vec() })
    }

    fn checked(self) -> Result<Self, Error> {
        for (field, end) in END_NAMES.into_iter().zip(self.ends) {
            match end {
                Some(_) if self.closed => return Err(Error::EndOnLoop { field }),
                Some(end) if self.blocked.binary_search(&end).is_ok() => {
                    return Err(Error::BlockedEnd { field, cell: self.grid.cell(end) });
                }
                _ => {}
            }
        }
        let limit = self.region_limit();
        if self.is_whole() || self.grid.cells() <= limit {
            Ok(self)
        } else {
            Err(Error::RegionTooLarge { limit })
        }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Box(error) => error.fmt(f),
            Self::Outside { field, cell } => write!(
                f,
                "the {field} cell {} is outside the box; a cell has one coordinate for each side, \
                 counted from 0",
                cell_text(cell)
            ),
            Self::BlockedEnd { field, cell } => {
                write!(f, "the {field} cell {} is blocked", cell_text(cell))
            }
            Self::EndOnLoop { field } => {
                write!(f, "a loop has no ends, so it cannot be given its {field}")
            }
            Self::RegionTooLarge { limit } => {
                write!(f, "with blocked cells or fixed ends, the limit is {limit} cells")
            }
            Self::TooLargeForMethod { limit } => {
                write!(f, "this method takes at most {limit} cells")
            }
            Self::FlatBox => f.write_str("a seed needs a box with three or more sides over 1"),
        }
    }
}

impl std::error::Error for Error {}

/// An instance as it is written.
#[cfg(feature = "serde")]
#[derive(serde::Serialize, serde::Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Unchecked {
    #[serde(rename = "box")]
    pub(crate) sides: Vec<usize>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(crate) closed: bool,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) blocked: Vec<Vec<usize>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) start: Option<Vec<usize>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) end: Option<Vec<usize>>,
}

#[cfg(feature = "serde")]
impl TryFrom<Unchecked> for Instance {
    type Error = Error;

    fn try_from(given: Unchecked) -> Result<Self, Error> {
        let mut instance = Self::new(&given.sides)?.with_blocked(&given.blocked)?;
        instance.closed = given.closed;
        let instance = given.start.iter().try_fold(instance, |it, cell| it.with_start(cell))?;
        given.end.iter().try_fold(instance, |it, cell| it.with_end(cell))
    }
}

#[cfg(feature = "serde")]
impl From<Instance> for Unchecked {
    fn from(instance: Instance) -> Self {
        Self {
            sides: instance.sides().to_vec(),
            closed: instance.closed,
            blocked: instance.blocked().collect(),
            start: instance.start(),
            end: instance.end(),
        }
    }
}
