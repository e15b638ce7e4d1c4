//! The rules of any path: stay inside, step across faces, and visit no cell twice.

use std::collections::HashSet;
use std::fmt;

use super::{Grid, Step, cell_text};
use crate::prose::ordinal;

/// The most cells for which a [`Trail`] keeps one bit each. In larger boxes it keeps a set.
pub const MOST_BITS: usize = u32::MAX as usize;

/// A path being replayed, in one bit a cell.
#[derive(Debug)]
pub struct Trail<'a> {
    grid: &'a Grid,
    seen: Seen,
    head: Vec<usize>,
    number: usize,
    len: usize,
}

#[derive(Debug)]
enum Seen {
    Bits(Vec<u64>),
    Numbers(HashSet<usize>),
}

/// What is wrong with a cell of a path.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Misstep {
    /// It has more or fewer coordinates than the box has sides.
    WrongDimension,
    /// It is outside the box.
    Outside,
    /// It shares no face with the cell before.
    NotAdjacent,
    /// The path has been there.
    Revisit,
    /// It is blocked.
    Blocked,
    /// It is straight ahead, where the path must turn.
    Straight,
    /// It is round a corner, where the path must go straight.
    Turn,
}

/// The first cell of a path that breaks a rule.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct BadStep {
    /// The cell's place in the path, counted from 0. So it is also the step's, counted from 1.
    pub index: usize,
    /// The cell before it; empty for the first.
    pub from: Vec<usize>,
    /// The cell.
    pub to: Vec<usize>,
    /// The rule.
    pub misstep: Misstep,
}

impl<'a> Trail<'a> {
    /// A path of no cells. It reserves a bit for each cell of the box, up to [`MOST_BITS`].
    pub fn new(grid: &'a Grid) -> Self {
        let seen = match grid.cells() {
            cells @ ..=MOST_BITS => Seen::Bits(vec![0; cells.div_ceil(64)]),
            _ => Seen::Numbers(HashSet::new()),
        };
        Self { grid, seen, head: Vec::new(), number: 0, len: 0 }
    }

    /// How many cells the path has.
    pub fn visited(&self) -> usize {
        self.len
    }

    /// The last cell; empty before the first.
    pub fn head(&self) -> &[usize] {
        &self.head
    }

    /// Marks cell `number` as used, and says whether it was free.
    ///
    /// # Panics
    ///
    /// It may, if the box has no such cell.
    #[inline(always)]
    pub fn occupy(&mut self, number: usize) -> bool {
        match &mut self.seen {
            Seen::Bits(words) => {
                let (word, bit) = (&mut words[number / 64], 1 << (number % 64));
                let was_free = *word & bit == 0;
                *word |= bit;
                was_free
            }
            Seen::Numbers(numbers) => insert(numbers, number),
        }
    }

    /// The step that leads to `cell`, or `None` if it is a fit first cell. Nothing moves.
    pub fn step_to(&self, cell: &[usize]) -> Result<Option<Step>, BadStep> {
        let misstep = match Step::between(&self.head, cell) {
            _ if cell.len() != self.grid.sides.len() => Misstep::WrongDimension,
            _ if !self.grid.contains(cell) => Misstep::Outside,
            None if self.head == cell => Misstep::Revisit,
            None if self.len > 0 => Misstep::NotAdjacent,
            step => return Ok(step),
        };
        Err(self.blame(cell.to_vec(), misstep))
    }

    /// Begins the path at `cell`, which [`Self::step_to`] has accepted.
    pub fn begin(&mut self, cell: &[usize]) -> Result<(), BadStep> {
        self.number = self.grid.number(cell);
        if !self.occupy(self.number) {
            return Err(self.blame(cell.to_vec(), Misstep::Revisit));
        }
        self.head = cell.to_vec();
        self.len = 1;
        Ok(())
    }

    /// Takes a step along one of the box's axes, or stays put and says why not. `turning` is what
    /// the puzzle's own rule has against the step; a step back is better called a revisit.
    ///
    /// # Panics
    ///
    /// If the path has not begun, or the box has no such axis.
    #[inline(always)]
    pub fn advance(&mut self, step: Step, turning: Option<Misstep>) -> Result<(), Misstep> {
        let (axis, sign) = (step.axis(), 2 * isize::from(step.is_forward()) - 1);
        let at = self.head[axis].wrapping_add_signed(sign);
        if at >= self.grid.sides[axis] {
            return Err(Misstep::Outside);
        }
        let number = self.number.wrapping_add_signed(sign * self.grid.strides[axis] as isize);
        if !self.occupy(number) {
            return Err(Misstep::Revisit);
        }
        turning.map_or(Ok(()), Err)?;
        self.head[axis] = at;
        self.number = number;
        self.len += 1;
        Ok(())
    }

    /// The error for taking `step` next.
    ///
    /// # Panics
    ///
    /// As [`Self::advance`] does.
    #[cold]
    pub fn refuse(&self, step: Step, misstep: Misstep) -> BadStep {
        let mut to = self.head.clone();
        step.apply(&mut to);
        self.blame(to, misstep)
    }

    fn blame(&self, to: Vec<usize>, misstep: Misstep) -> BadStep {
        BadStep { index: self.len, from: self.head.clone(), to, misstep }
    }
}

/// Kept out of line, so that the usual case is a tight loop.
#[inline(never)]
fn insert(numbers: &mut HashSet<usize>, number: usize) -> bool {
    numbers.insert(number)
}

impl fmt::Display for BadStep {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (from, to) = (cell_text(&self.from), cell_text(&self.to));
        match self.index {
            0 => write!(f, "the 1st cell, {to}, ")?,
            step => {
                let (this, next) = (ordinal(step), ordinal(step + 1));
                write!(f, "step {step}, from the {this} cell {from} to the {next} {to}, ")?;
            }
        }
        f.write_str(match (self.misstep, self.index) {
            (Misstep::WrongDimension, _) => "has the wrong number of coordinates",
            (Misstep::Outside, 0) => "is outside the box",
            (Misstep::Outside, _) => "goes outside the box",
            (Misstep::NotAdjacent, _) => "joins cells that are not adjacent",
            (Misstep::Revisit, _) => "returns to a cell already visited",
            (Misstep::Blocked, 0) => "is blocked",
            (Misstep::Blocked, _) => "enters a blocked cell",
            (Misstep::Straight, _) => "goes straight on, where it must turn",
            (Misstep::Turn, _) => "turns, where it must go straight on",
        })
    }
}

impl std::error::Error for BadStep {}
