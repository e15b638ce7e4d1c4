//! The free cells of a box as a graph, for the methods that search.

use puzzle_core::grid::Step;

use crate::route::Route;
use crate::{Instance, Snake};

const NONE: u32 = u32::MAX;

/// Cells are numbered from 0 among the free ones. A *way* is an index into the box's steps, so
/// `way / 2` is its long axis and `way ^ 1` its reverse.
pub(super) struct Region<'a> {
    pub(super) instance: &'a Instance,
    pub(super) ends: [Option<u32>; 2],
    steps: Vec<Step>,
    /// Each cell's number in the box.
    numbers: Vec<u32>,
    neighbours: Vec<u32>,
}

impl<'a> Region<'a> {
    pub(super) fn new(instance: &'a Instance) -> Self {
        let grid = instance.grid();
        let mut cell_at = vec![0; grid.cells()];
        instance.blocked_numbers().iter().for_each(|&number| cell_at[number] = NONE);
        let numbers: Vec<u32> =
            (0..).zip(&cell_at).filter(|(_, cell)| **cell != NONE).map(|it| it.0).collect();
        (0..).zip(&numbers).for_each(|(cell, &number)| cell_at[number as usize] = cell);
        let steps: Vec<Step> = grid.steps().collect();
        let mut neighbours = Vec::with_capacity(numbers.len() * steps.len());
        for &number in &numbers {
            let next =
                |&step: &Step| grid.neighbour(number as usize, step).map_or(NONE, |it| cell_at[it]);
            neighbours.extend(steps.iter().map(next));
        }
        let ends = instance.end_numbers().map(|end| end.map(|number| cell_at[number]));
        Self { instance, ends, steps, numbers, neighbours }
    }

    pub(super) fn cells(&self) -> std::ops::Range<u32> {
        0..self.numbers.len() as u32
    }

    /// Each way out of a cell, with the cell that it leads to.
    #[inline]
    pub(super) fn exits(&self, cell: u32) -> impl Iterator<Item = (usize, u32)> {
        let neighbours = &self.neighbours[cell as usize * self.steps.len()..][..self.steps.len()];
        neighbours.iter().copied().enumerate().filter(|&(_, next)| next != NONE)
    }

    /// How many ways lead out of a cell in the middle of the box.
    pub(super) fn ways(&self) -> usize {
        self.steps.len()
    }

    /// The free cell that `way` leads to.
    #[inline]
    pub(super) fn next(&self, cell: u32, way: usize) -> Option<u32> {
        Some(self.beyond(cell, way)).filter(|&next| next != NONE)
    }

    /// The same, where it is known that there is one.
    #[inline]
    pub(super) fn beyond(&self, cell: u32, way: usize) -> u32 {
        self.neighbours[cell as usize * self.steps.len() + way]
    }

    /// The way from a cell to a neighbour.
    #[inline]
    pub(super) fn way(&self, from: u32, to: u32) -> Option<usize> {
        self.exits(from).find(|&(_, next)| next == to).map(|(way, _)| way)
    }

    /// The long axis on which two cells share a face.
    #[inline]
    pub(super) fn axis(&self, from: u32, to: u32) -> Option<usize> {
        self.way(from, to).map(|way| way / 2)
    }

    pub(super) fn is_fixed_end(&self, cell: u32) -> bool {
        self.ends.contains(&Some(cell))
    }

    pub(super) fn has_free_end(&self) -> bool {
        !self.instance.is_closed() && self.ends.contains(&None)
    }

    /// The cell's number in the box.
    pub(super) fn number(&self, cell: u32) -> usize {
        self.numbers[cell as usize] as usize
    }

    pub(super) fn coordinates(&self, cell: u32) -> Vec<usize> {
        self.instance.grid().cell(self.number(cell))
    }

    /// Whether leaving `cell` by `way` goes farther from `origin`.
    pub(super) fn leads_away(&self, way: usize, cell: u32, origin: u32) -> bool {
        let step = &self.steps[way];
        let [here, there] = [cell, origin].map(|cell| self.coordinate(cell, step));
        here == there || (here > there) == step.is_forward()
    }

    fn coordinate(&self, cell: u32, step: &Step) -> usize {
        self.instance.grid().coordinate(self.number(cell), step.axis())
    }

    /// One bit for each long axis on which the cell's coordinate is odd.
    pub(super) fn parity(&self, cell: u32) -> u32 {
        let is_odd = |step: &Step| self.coordinate(cell, step) % 2;
        self.steps.iter().step_by(2).rev().fold(0, |parity, step| parity << 1 | is_odd(step) as u32)
    }

    /// The cells linked to `start`, nearest first, leaving out and adding to those `seen`.
    pub(super) fn flood(&self, start: u32, seen: &mut [bool]) -> Vec<u32> {
        let mut is_new = |cell: &u32| !std::mem::replace(&mut seen[*cell as usize], true);
        let mut part: Vec<u32> = Some(start).filter(&mut is_new).into_iter().collect();
        let mut next = 0;
        while let Some(&cell) = part.get(next) {
            part.extend(self.exits(cell).map(|(_, cell)| cell).filter(&mut is_new));
            next += 1;
        }
        part
    }

    /// The connected parts that hold all the fixed ends.
    pub(super) fn usable_parts(&self) -> impl Iterator<Item = Vec<u32>> {
        let mut seen = vec![false; self.numbers.len()];
        let parts = self.cells().map(move |cell| self.flood(cell, &mut seen));
        parts.filter(|part| {
            !part.is_empty() && self.ends.iter().flatten().all(|end| part.contains(end))
        })
    }

    /// The snake through `path`, turned round if a fixed end demands it.
    pub(super) fn snake(&self, mut path: Vec<u32>) -> Snake {
        let Some((&first, &last)) = path.first().zip(path.last()) else { return Snake::default() };
        if self.ends[0] == Some(last) || self.ends[1] == Some(first) {
            path.reverse();
        }
        let step = |pair: &[u32]| self.way(pair[0], pair[1]).map(|way| self.steps[way]);
        let steps: Vec<Step> = path.windows(2).filter_map(step).collect();
        Snake::routed(&self.coordinates(path[0]), Route::of(&steps))
    }
}
