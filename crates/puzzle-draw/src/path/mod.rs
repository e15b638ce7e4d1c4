//! A path through a box, as a picture, a page or a solid.
//!
//! The last three long axes run up, towards the viewer and to the right, as in the text's layers.
//! Any long axes before them choose a slice.

mod page;
mod solid;
mod tube;

use glam::{DVec3, dvec3};
use puzzle_core::grid::Grid;

pub use solid::PrintSize;

use crate::{Picture, within_limit};

pub(crate) const ENDINGS: &[&str] = &["svg", "html", "stl"];

pub(crate) fn check_size(grid: &Grid, ending: &str) -> Result<(), String> {
    if ending == "stl" && grid.steps().count() > 6 {
        return Err("a model to print has at most three dimensions".to_owned());
    }
    within_limit(grid.cells(), if ending == "html" { 40_000 } else { 10_000 }, "cells")
}

pub(crate) struct Scene {
    grid: Grid,
    /// The part of the path that is legal.
    pub(crate) cells: Vec<Vec<usize>>,
    pub(crate) closed: bool,
    pub(crate) blocked: Vec<Vec<usize>>,
    pub(crate) numbers_every_cell: bool,
    /// Where the path goes wrong after `cells`. It may lie just outside the box.
    bad: Option<Vec<usize>>,
    is_legal: bool,
    title: String,
    caption: String,
    slice_axes: Vec<usize>,
    space_axes: Vec<usize>,
}

impl Scene {
    pub(crate) fn new(grid: Grid, cells: Vec<Vec<usize>>, title: String, caption: String) -> Self {
        let mut slice_axes: Vec<usize> = grid.steps().step_by(2).map(|step| step.axis()).collect();
        let space_axes = slice_axes.split_off(slice_axes.len().saturating_sub(3));
        let (closed, blocked, numbers_every_cell, bad, is_legal) =
            (false, Vec::new(), false, None, true);
        Self {
            grid,
            cells,
            closed,
            blocked,
            numbers_every_cell,
            bad,
            is_legal,
            title,
            caption,
            slice_axes,
            space_axes,
        }
    }

    /// Keeps the first `legal` cells, and marks the step from the last of them to `bad`.
    pub(crate) fn break_at(&mut self, legal: usize, bad: Vec<usize>) {
        self.cells.truncate(legal);
        let sides = self.grid.sides();
        let is_near =
            |axis: usize| bad[axis] < sides[axis] + usize::from(self.space_axes.contains(&axis));
        let can_show = bad.len() == sides.len() && (0..sides.len()).all(is_near);
        (self.bad, self.is_legal) =
            (if can_show { Some(bad) } else { self.cells.last().cloned() }, false);
    }

    pub(crate) fn render(&self, ending: &str, size: PrintSize) -> Result<Picture, String> {
        match ending {
            "html" => Ok(page::write(self)),
            "stl" => solid::write(self, size),
            _ => Ok(tube::draw(self)),
        }
    }

    /// Right, up and towards the viewer. A flat board stands upright, with its first row on top.
    fn position(&self, cell: &[usize]) -> DVec3 {
        let at = |from_last: usize| {
            self.space_axes.iter().nth_back(from_last).map_or(0.0, |&axis| cell[axis] as f64)
        };
        if self.is_flat() { dvec3(at(0), -at(1), 0.0) } else { dvec3(at(0), at(2), at(1)) }
    }

    fn is_flat(&self) -> bool {
        self.space_axes.len() < 3
    }

    /// The lowest and the highest position in a slice.
    fn corners(&self) -> (DVec3, DVec3) {
        let far = self.position(&self.grid.cell(self.grid.cells() - 1));
        (far.min(DVec3::ZERO), far.max(DVec3::ZERO))
    }

    /// The column and the row in which a cell's slice is shown.
    fn slice(&self, cell: &[usize]) -> (usize, usize) {
        let sides = self.grid.sides();
        let index = self.slice_axes.iter().fold(0, |index, &axis| index * sides[axis] + cell[axis]);
        let count: usize = self.slice_axes.iter().map(|&axis| sides[axis]).product();
        let last_side = self.slice_axes.last().map_or(1, |&axis| sides[axis]);
        let columns = if last_side <= 4 && count <= 16 { last_side } else { count.isqrt().max(3) };
        (index % columns, index / columns)
    }

    /// The free cells that the path leaves out.
    fn unused(&self) -> Vec<Vec<usize>> {
        let mut is_taken = vec![false; self.grid.cells()];
        for cell in self.cells.iter().chain(&self.blocked) {
            is_taken[self.grid.number(cell)] = true;
        }
        (0..is_taken.len())
            .filter(|&number| !is_taken[number])
            .map(|number| self.grid.cell(number))
            .collect()
    }

    /// The cells before and after the one at `place`.
    fn neighbours(&self, place: usize) -> [Option<&Vec<usize>>; 2] {
        let len = self.cells.len();
        [place.wrapping_sub(1), place + 1].map(|other| match self.closed {
            true => self.cells.get(other.wrapping_add(len) % len),
            false => self.cells.get(other),
        })
    }
}
