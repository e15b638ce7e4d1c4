//! Boxes of cells in any dimension, and paths through them.

mod layers;
mod trail;

use std::fmt;

pub use trail::{BadStep, MOST_BITS, Misstep, Trail};

use crate::prose::joined;

/// The most sides that a box may have.
pub const MAX_DIMENSIONS: usize = 32;

/// A box. A cell's number reads its 0-based coordinates as digits, the first most significant.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Grid {
    sides: Vec<usize>,
    strides: Vec<usize>,
}

/// Why some sides make no box.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum GridError {
    /// There are this many sides: none, or more than [`MAX_DIMENSIONS`].
    Dimensions(usize),
    /// The side on this axis is 0.
    ZeroSide(usize),
    /// With the side on this axis, the cells are too many to number.
    Overflow(usize),
}

impl GridError {
    /// The side at fault, counted from 0.
    pub fn axis(self) -> usize {
        match self {
            Self::Dimensions(_) => MAX_DIMENSIONS,
            Self::ZeroSide(axis) | Self::Overflow(axis) => axis,
        }
    }
}

impl fmt::Display for GridError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Dimensions(0) => f.write_str("a box needs at least one side"),
            Self::Dimensions(_) => write!(f, "a box has at most {MAX_DIMENSIONS} sides"),
            Self::ZeroSide(_) => f.write_str("a side of 0 holds no cell; sides are at least 1"),
            Self::Overflow(_) => write!(f, "the box is too large: at most {} cells", isize::MAX),
        }
    }
}

impl std::error::Error for GridError {}

impl Grid {
    /// The box with these sides.
    pub fn new(sides: &[usize]) -> Result<Self, GridError> {
        if !(1..=MAX_DIMENSIONS).contains(&sides.len()) {
            return Err(GridError::Dimensions(sides.len()));
        }
        if let Some(axis) = sides.iter().position(|&side| side == 0) {
            return Err(GridError::ZeroSide(axis));
        }
        let mut cells: usize = 1;
        for (axis, &side) in sides.iter().enumerate() {
            cells = cells.saturating_mul(side);
            isize::try_from(cells).map_err(|_| GridError::Overflow(axis))?;
        }
        let strides = (1..=sides.len()).map(|axis| sides[axis..].iter().product()).collect();
        Ok(Self { sides: sides.to_vec(), strides })
    }

    /// The length of each side.
    pub fn sides(&self) -> &[usize] {
        &self.sides
    }

    /// How many cells there are.
    pub fn cells(&self) -> usize {
        self.sides[0] * self.strides[0]
    }

    /// Whether `cell` has one coordinate for each side and lies inside.
    pub fn contains(&self, cell: &[usize]) -> bool {
        cell.len() == self.sides.len() && cell.iter().zip(&self.sides).all(|(at, side)| at < side)
    }

    /// The number of a cell inside the box, in O(sides).
    ///
    /// # Panics
    ///
    /// In a debug build, if a cell far outside the box makes the number overflow. Any cell outside
    /// gives a meaningless number: see [`Self::contains`].
    pub fn number(&self, cell: &[usize]) -> usize {
        cell.iter().zip(&self.strides).map(|(at, stride)| at * stride).sum()
    }

    /// The cell with this number. A number past the last gives a cell outside the box.
    pub fn cell(&self, number: usize) -> Vec<usize> {
        let mut cell: Vec<usize> = self.strides.iter().map(|stride| number / stride).collect();
        cell.iter_mut().zip(&self.sides).skip(1).for_each(|(at, side)| *at %= side);
        cell
    }

    /// One coordinate of cell `number`.
    ///
    /// # Panics
    ///
    /// If the box has no such axis.
    pub fn coordinate(&self, number: usize, axis: usize) -> usize {
        number / self.strides[axis] % self.sides[axis]
    }

    /// The number of the cell one step from cell `number`, if that is inside.
    ///
    /// # Panics
    ///
    /// If the box has no such axis.
    pub fn neighbour(&self, number: usize, step: Step) -> Option<usize> {
        let (side, stride) = (self.sides[step.axis()], self.strides[step.axis()]);
        let at = self.coordinate(number, step.axis());
        if step.is_forward() {
            (at + 1 < side).then(|| number + stride)
        } else {
            (at > 0).then(|| number - stride)
        }
    }

    /// Every step that fits somewhere in the box.
    pub fn steps(&self) -> impl Iterator<Item = Step> + Clone {
        let long_axes = (0..self.sides.len()).filter(|&axis| self.sides[axis] > 1);
        long_axes.flat_map(|axis| [Step::new(axis, true), Step::new(axis, false)])
    }
}

impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&joined(&self.sides, "×"))
    }
}

/// A move to a cell that shares a face.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Step(u8);

impl Step {
    /// The step along `axis`, which is below [`MAX_DIMENSIONS`].
    #[inline]
    pub const fn new(axis: usize, forward: bool) -> Self {
        Self(2 * axis as u8 + forward as u8)
    }

    /// The step from one cell to the other, if they share a face.
    pub fn between(from: &[usize], to: &[usize]) -> Option<Self> {
        let mut changed = from.iter().zip(to).enumerate().filter(|(_, (a, b))| a != b);
        let (axis, (&a, &b)) = changed.next()?;
        (a.abs_diff(b) == 1 && changed.next().is_none()).then(|| Self::new(axis, a < b))
    }

    /// The coordinate that changes.
    #[inline]
    pub const fn axis(self) -> usize {
        self.0 as usize / 2
    }

    /// Whether the coordinate grows.
    #[inline]
    pub const fn is_forward(self) -> bool {
        self.0 % 2 == 1
    }

    /// The step that undoes this one.
    #[inline]
    pub const fn reversed(self) -> Self {
        Self(self.0 ^ 1)
    }

    /// Moves `cell`. A step below 0 wraps around, to a cell outside any box.
    ///
    /// # Panics
    ///
    /// If `cell` has no coordinate on this axis.
    #[inline]
    pub fn apply(self, cell: &mut [usize]) {
        let at = &mut cell[self.axis()];
        *at = at.wrapping_add_signed(2 * isize::from(self.is_forward()) - 1);
    }
}

/// `(2, 0, 1)`.
pub fn cell_text(cell: &[usize]) -> String {
    // A step below 0 wraps, and reads best as -1.
    let coordinate = |&at: &usize| if at == usize::MAX { "-1".to_owned() } else { at.to_string() };
    format!("({})", crate::prose::listed(cell.iter().map(coordinate)))
}
