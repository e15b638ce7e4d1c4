//! The box as bits: its straight runs, its symmetries, and a test for dead ends.

use puzzle_core::grid::{Grid, Step};

pub(super) type Cells = u128;

/// A set of the box's symmetries, one bit each.
pub(super) type Symmetries = u64;

/// A straight run from some cell.
#[derive(Clone, Copy)]
pub(super) struct Run {
    /// Its cells, without the one it leaves.
    pub(super) cells: Cells,
    pub(super) end: u8,
    pub(super) axis: u8,
}

pub(super) struct Board {
    pub(super) all: Cells,
    /// For each cell and each number of steps, the runs that fit.
    runs: Vec<Vec<Vec<Run>>>,
    neighbours: Vec<Cells>,
    /// For each axis, its stride and the cells that have a next one on it.
    axes: [(u32, Cells); 3],
    /// Where each symmetry takes each cell.
    symmetries: Vec<Vec<u8>>,
}

impl Board {
    pub(super) fn new(grid: &Grid) -> Self {
        let longest = grid.sides().iter().copied().max().unwrap_or(1);
        let runs_from = |start: usize| {
            let mut runs = vec![Vec::new(); longest + 1];
            for step in grid.steps() {
                let ray = std::iter::successors(Some(start), |&cell| grid.neighbour(cell, step));
                let mut cells = 0;
                for (steps, end) in ray.enumerate().skip(1) {
                    cells |= 1 << end;
                    runs[steps].push(Run { cells, end: end as u8, axis: step.axis() as u8 });
                }
            }
            runs
        };
        let runs: Vec<Vec<Vec<Run>>> = (0..grid.cells()).map(runs_from).collect();
        let axis = |axis: usize| {
            let with_next = (0..grid.cells())
                .filter(|&cell| grid.neighbour(cell, Step::new(axis, true)).is_some());
            let stride: usize = grid.sides()[axis + 1..].iter().product();
            (stride as u32 % Cells::BITS, with_next.fold(0, |cells, cell| cells | 1 << cell))
        };
        Self {
            all: Cells::MAX >> (Cells::BITS as usize - grid.cells()),
            neighbours: runs
                .iter()
                .map(|runs| runs[1].iter().fold(0, |cells, run| cells | run.cells))
                .collect(),
            runs,
            axes: [0, 1, 2].map(axis),
            symmetries: symmetries(grid),
        }
    }

    #[inline]
    pub(super) fn runs(&self, cell: u8, steps: usize) -> &[Run] {
        &self.runs[usize::from(cell)][steps]
    }

    /// Whether a path from `head` could still cover `free`: only its last cell can be a dead end.
    #[inline]
    pub(super) fn can_fill(&self, free: Cells, head: u8) -> bool {
        let (mut once, mut twice) = (self.neighbours[usize::from(head)], 0);
        for (stride, with_next) in self.axes {
            for beside_free in [free >> stride & with_next, (free & with_next) << stride] {
                twice |= once & beside_free;
                once |= beside_free;
            }
        }
        let dead_ends = free & !twice;
        free & !once == 0 && dead_ends & dead_ends.wrapping_sub(1) == 0
    }

    pub(super) fn all_symmetries(&self) -> Symmetries {
        (1 << self.symmetries.len()) - 1
    }

    /// Those of `among` that fix `cell`, or `None` if one of them takes it to a lower cell.
    #[inline]
    pub(super) fn fixing(&self, among: Symmetries, cell: u8) -> Option<Symmetries> {
        if among.is_power_of_two() {
            return Some(among);
        }
        let mut members =
            self.symmetries.iter().enumerate().filter(|(bit, _)| among >> bit & 1 == 1);
        members.try_fold(0, |fixing, (bit, symmetry)| {
            let image = symmetry[usize::from(cell)];
            (image >= cell).then(|| fixing | Symmetries::from(image == cell) << bit)
        })
    }

    /// One cell of each kind.
    pub(super) fn distinct_cells(&self) -> impl Iterator<Item = u8> {
        (0..self.runs.len())
            .map(|cell| cell as u8)
            .filter(|&cell| self.fixing(self.all_symmetries(), cell).is_some())
    }

    pub(super) fn least_image<'a>(
        &self,
        path: impl Iterator<Item = &'a u8> + Clone,
    ) -> Option<Vec<u8>> {
        self.symmetries
            .iter()
            .map(|symmetry| path.clone().map(|&cell| symmetry[usize::from(cell)]).collect())
            .min()
    }
}

/// Each way to permute equal sides and mirror them, as a map of the cells.
fn symmetries(grid: &Grid) -> Vec<Vec<u8>> {
    let sides = grid.sides();
    let orders = [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]];
    let orders = orders.into_iter().filter(|order| order.map(|axis| sides[axis]) == sides);
    let cells: Vec<Vec<usize>> = (0..grid.cells()).map(|cell| grid.cell(cell)).collect();
    let map = |order: [usize; 3], mirrors: usize| {
        let image = |cell: &Vec<usize>| {
            let mirrored = |axis: usize| {
                if mirrors >> axis & 1 == 1 { sides[axis] - 1 - cell[axis] } else { cell[axis] }
            };
            grid.number(&order.map(mirrored)) as u8
        };
        cells.iter().map(image).collect()
    };
    let mut maps: Vec<Vec<u8>> =
        orders.flat_map(|order| (0..8).map(move |mirrors| map(order, mirrors))).collect();
    maps.sort_unstable();
    maps.dedup();
    maps
}
