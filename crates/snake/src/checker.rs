//! Walks the path, whether it comes as cells or as steps, and stops at its first fault.

use std::fmt;

use puzzle_core::grid::{BadStep, Misstep, Step, Trail, cell_text};

use crate::{Instance, Snake};

/// The first fault in a path.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Violation {
    /// A step breaks a rule.
    Step(BadStep),
    /// The path does not begin at the fixed start, which is this cell.
    WrongStart(Vec<usize>),
    /// The path does not finish at the fixed end, which is this cell.
    WrongEnd(Vec<usize>),
    /// The last cell of a loop shares no face with the first.
    NotClosed,
    /// A loop does not turn at this cell, its last or its first, where it closes.
    StraightSeam(Vec<usize>),
}

pub(crate) fn check(instance: &Instance, snake: &Snake) -> Result<usize, Violation> {
    Checker::after(instance, snake)?.finish()
}

/// Checks a path step by step, without holding it.
pub struct Checker<'a> {
    instance: &'a Instance,
    trail: Trail<'a>,
    first_cell: Vec<usize>,
    first_axis: Option<usize>,
    last_axis: Option<usize>,
}

impl<'a> Checker<'a> {
    /// A checker that has followed `snake`, which need not be finished.
    pub fn after(instance: &'a Instance, snake: &Snake) -> Result<Self, Violation> {
        let mut checker = Checker::new(instance);
        snake.listed().try_for_each(|cell| checker.visit(cell))?;
        snake.runs().try_for_each(|run| run.iter().try_for_each(|&step| checker.step(step)))?;
        Ok(checker)
    }

    /// A checker that has seen no cell.
    pub fn new(instance: &'a Instance) -> Self {
        let mut trail = Trail::new(instance.grid());
        instance.blocked_numbers().iter().for_each(|&cell| _ = trail.occupy(cell));
        Self { instance, trail, first_cell: Vec::new(), first_axis: None, last_axis: None }
    }

    /// Goes to a cell, which may be the first.
    pub fn visit(&mut self, cell: &[usize]) -> Result<(), Violation> {
        if let Some(step) = self.trail.step_to(cell).map_err(Violation::Step)? {
            return self.step(step);
        }
        self.trail.begin(cell).map_err(|bad| self.explain(bad))?;
        self.first_cell = cell.to_vec();
        self.instance
            .start()
            .filter(|start| start != cell)
            .map_or(Ok(()), |it| Err(Violation::WrongStart(it)))
    }

    /// Takes a step along one of the box's axes, after a first cell.
    #[inline(always)]
    pub fn step(&mut self, step: Step) -> Result<(), Violation> {
        let last_axis = self.last_axis.replace(step.axis());
        if last_axis.is_none() {
            self.first_axis = self.last_axis;
        }
        match self.trail.advance(step, (last_axis == self.last_axis).then_some(Misstep::Straight)) {
            Ok(()) => Ok(()),
            Err(misstep) => Err(self.explain(self.trail.refuse(step, misstep))),
        }
    }

    /// The length of the path, if it may end here.
    pub fn finish(self) -> Result<usize, Violation> {
        let (len, last_cell) = (self.trail.visited(), self.trail.head());
        if len == 0 {
            return Ok(0);
        }
        if let Some(end) = self.instance.end().filter(|end| end != last_cell) {
            return Err(Violation::WrongEnd(end));
        }
        if self.instance.is_closed() {
            let seam = Step::between(last_cell, &self.first_cell).ok_or(Violation::NotClosed)?;
            for (axis, cell) in [(self.last_axis, last_cell), (self.first_axis, &self.first_cell)] {
                if axis == Some(seam.axis()) {
                    return Err(Violation::StraightSeam(cell.to_vec()));
                }
            }
        }
        Ok(len)
    }

    /// The trail takes blocked cells for visited ones.
    #[cold]
    fn explain(&self, mut bad: BadStep) -> Violation {
        let is_blocked =
            |cell| self.instance.blocked_numbers().contains(&self.instance.grid().number(cell));
        if bad.misstep == Misstep::Revisit && is_blocked(&bad.to) {
            bad.misstep = Misstep::Blocked;
        }
        Violation::Step(bad)
    }
}

impl fmt::Display for Violation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Step(bad) => bad.fmt(f),
            Self::WrongStart(cell) => write!(f, "the snake must start at {}", cell_text(cell)),
            Self::WrongEnd(cell) => write!(f, "the snake must end at {}", cell_text(cell)),
            Self::NotClosed => {
                f.write_str("the loop does not close: its last cell is not adjacent to its first")
            }
            Self::StraightSeam(cell) => {
                write!(f, "the loop does not turn at {}, where it closes", cell_text(cell))
            }
        }
    }
}

impl std::error::Error for Violation {}
