//! Backtracking a whole straight run at a time.
//!
//! It keeps the symmetries that fix the folding so far, and skips any move that one of them would
//! make smaller, so it meets each folding once among all its images. It also drops a position in
//! which two free cells have become dead ends.

use std::ops::ControlFlow::{self, Break, Continue};

use super::board::{Board, Cells, Symmetries};
use crate::{Budget, Chain};

const NO_AXIS: u8 = 3;
/// The first of the symmetries, which moves nothing.
const IDENTITY: Symmetries = 1;
const NODES_BETWEEN_CHECKS: u64 = 1 << 12;

pub(super) struct Search<'a, Found> {
    board: &'a Board,
    budget: &'a Budget,
    runs: Vec<usize>,
    /// Whether `runs` starts from the far end of the chain.
    is_reversed: bool,
    /// The cell at which each run starts, and then the last cell.
    corners: Vec<u8>,
    /// For the first runs, a cell that each must take.
    forced: Vec<Cells>,
    /// Takes the cell of each cube, and how many placements that folding stands for.
    found: Found,
    pub(super) nodes: u64,
    most_nodes: u64,
}

impl<'a, Found: FnMut(&[u8], usize) -> ControlFlow<()>> Search<'a, Found> {
    pub(super) fn new(
        chain: &Chain,
        board: &'a Board,
        most_nodes: u64,
        budget: &'a Budget,
        found: Found,
    ) -> Self {
        // Long runs leave few choices, so start from the end that has more of them.
        let mut runs = chain.runs();
        let half = runs.len() / 2;
        let is_reversed =
            runs.iter().rev().take(half).sum::<usize>() > runs.iter().take(half).sum();
        if is_reversed {
            runs.reverse();
        }
        Self {
            board,
            budget,
            corners: vec![0; runs.len() + 1],
            runs,
            is_reversed,
            forced: Vec::new(),
            found,
            nodes: 0,
            most_nodes,
        }
    }

    /// Breaks if `found` does, or if the nodes or the budget run out.
    pub(super) fn start_at(&mut self, cell: u8) -> ControlFlow<()> {
        let Some(fixing) = self.board.fixing(self.board.all_symmetries(), cell) else {
            return Continue(());
        };
        self.corners[0] = cell;
        self.extend(0, self.board.all & !(1 << cell), NO_AXIS, fixing)
    }

    /// Searches only the foldings that begin with these cells, which are legal and at least one.
    pub(super) fn go_on_from(&mut self, first_cells: &[u8]) -> ControlFlow<()> {
        if std::mem::take(&mut self.is_reversed) {
            self.runs.reverse();
        }
        let after_corners =
            self.runs.iter().scan(1, |cube, steps| Some(std::mem::replace(cube, *cube + steps)));
        self.forced = after_corners.map_while(|cube| Some(1 << first_cells.get(cube)?)).collect();
        self.corners[0] = first_cells[0];
        self.extend(0, self.board.all & !(1 << first_cells[0]), NO_AXIS, IDENTITY)
    }

    fn extend(
        &mut self,
        laid: usize,
        free: Cells,
        came_by: u8,
        fixing: Symmetries,
    ) -> ControlFlow<()> {
        self.nodes += 1;
        if self.nodes.is_multiple_of(NODES_BETWEEN_CHECKS)
            && (self.nodes > self.most_nodes || self.budget.is_spent())
        {
            return Break(());
        }
        let Some(&steps) = self.runs.get(laid) else { return self.report(fixing) };
        for run in self.board.runs(self.corners[laid], steps) {
            if run.axis != came_by
                && run.cells & !free == 0
                && self.forced.get(laid).is_none_or(|&cell| run.cells & cell != 0)
                && self.board.can_fill(free ^ run.cells, run.end)
                && let Some(fixing) = self.board.fixing(fixing, run.end)
            {
                self.corners[laid + 1] = run.end;
                self.extend(laid + 1, free ^ run.cells, run.axis, fixing)?;
            }
        }
        Continue(())
    }

    #[cold]
    fn report(&mut self, fixing: Symmetries) -> ControlFlow<()> {
        let mut path = vec![self.corners[0]];
        for (ends, &steps) in self.corners.windows(2).zip(&self.runs) {
            let (from, to, steps) = (i32::from(ends[0]), i32::from(ends[1]), steps as i32);
            path.extend((1..=steps).map(|step| (from + (to - from) / steps * step) as u8));
        }
        if self.is_reversed {
            path.reverse();
        }
        let images = self.board.all_symmetries().count_ones() / fixing.count_ones();
        (self.found)(&path, images as usize)
    }
}
