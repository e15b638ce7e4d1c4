//! A path through a box, as a picture, a page or a solid.
//!
//! The last three long axes run up, towards the viewer and to the right, as in the text's layers.
//! Any long axes before them choose a slice.

mod page;
mod solid;
mod tube;

use glam::{DVec3, dvec3};
use puzzle_core::grid::Grid;
use puzzle_core::prose::joined;

pub use solid::PrintSize;

use crate::{Ending, Picture, within_limit};

pub(crate) const ENDINGS: &[Ending] = &[Ending::Svg, Ending::Html, Ending::Stl];

pub(crate) fn check_size(grid: &Grid, ending: Ending) -> Result<(), String> {
    if ending == Ending::Stl && grid.steps().count() > 6 {
        return Err("a model to print has at most three dimensions".to_owned());
    }
    within_limit(grid.cells(), if is_for_viewer(ending) { 40_000 } else { 10_000 }, "cells")
}

pub(crate) fn is_for_viewer(ending: Ending) -> bool {
    [Ending::Html, Ending::ViewerData].contains(&ending)
}

/// How to lay a chain of cubes by hand.
pub(crate) struct Toy {
    /// Which end to start from.
    pub(crate) start: String,
    pub(crate) stages: Vec<Stage>,
}

pub(crate) struct Stage {
    /// How many cubes are laid once it is done.
    pub(crate) shown: usize,
    pub(crate) words: String,
}

pub(crate) struct Scene {
    grid: Grid,
    /// The part of the path that is legal.
    pub(crate) cells: Vec<Vec<usize>>,
    pub(crate) closed: bool,
    pub(crate) blocked: Vec<Vec<usize>>,
    pub(crate) numbers_every_cell: bool,
    /// Whether the last cell is meant as the end of the path.
    pub(crate) is_finished: bool,
    /// Where the path goes wrong after `cells`. It may lie outside the box.
    bad: Option<Vec<usize>>,
    is_legal: bool,
    toy: Option<Toy>,
    title: String,
    caption: String,
    slice_axes: Vec<usize>,
    space_axes: Vec<usize>,
}

impl Scene {
    pub(crate) fn new(grid: Grid, cells: Vec<Vec<usize>>, title: String, caption: String) -> Self {
        let mut slice_axes: Vec<usize> = grid.steps().step_by(2).map(|step| step.axis()).collect();
        let space_axes = slice_axes.split_off(slice_axes.len().saturating_sub(3));
        Self {
            grid,
            cells,
            closed: false,
            blocked: Vec::new(),
            numbers_every_cell: false,
            is_finished: true,
            bad: None,
            is_legal: true,
            toy: None,
            title,
            caption,
            slice_axes,
            space_axes,
        }
    }

    /// Keeps the first `legal` cells, and marks the step from the last of them to `bad`. If that has a
    /// wrong number of coordinates, there is no place to mark.
    pub(crate) fn break_at(&mut self, legal: usize, bad: Vec<usize>) {
        self.cells.truncate(legal);
        self.is_legal = false;
        self.bad = (bad.len() == self.grid.sides().len()).then_some(bad);
    }

    /// Keeps even a side of 1 as an axis, so that the directions in the toy's words hold.
    pub(crate) fn show_as_toy(&mut self, toy: Toy) {
        self.space_axes = vec![0, 1, 2];
        self.toy = Some(toy);
    }

    /// The bad step's end, as a cell of the box and a way from there, which leads just out of
    /// the box if the step leaves it.
    fn bad_place(&self) -> Option<(Vec<usize>, DVec3)> {
        let (bad, sides) = (self.bad.as_ref()?, self.grid.sides());
        // A step below 0 has wrapped round.
        let nearest =
            |(&at, &side): (&usize, &usize)| if at == usize::MAX { 0 } else { at.min(side - 1) };
        let inside: Vec<usize> = bad.iter().zip(sides).map(nearest).collect();
        let signed = |cell: &[usize]| {
            self.position_by(|axis| if cell[axis] == usize::MAX { -1.0 } else { cell[axis] as f64 })
        };
        let beyond = (signed(bad) - signed(&inside)).clamp(DVec3::NEG_ONE, DVec3::ONE);
        // An axis that is not drawn is left on the right.
        let is_unseen = beyond == DVec3::ZERO && inside != *bad;
        let to_the_right = DVec3::X * (self.corners().1.x + 1.0 - self.position(&inside).x);
        Some((inside, if is_unseen { to_the_right } else { beyond }))
    }

    pub(crate) fn render(&self, ending: Ending, size: PrintSize) -> Result<Picture, String> {
        match ending {
            Ending::Html => Ok(page::write(self)),
            Ending::ViewerData => {
                Ok(Picture::new(page::data(self).to_string().into_bytes(), self.title.clone()))
            }
            Ending::Stl => solid::write(self, size),
            _ => Ok(tube::draw(self)),
        }
    }

    /// Right, up and towards the viewer. A flat board stands upright, with its first row on top.
    fn position(&self, cell: &[usize]) -> DVec3 {
        self.position_by(|axis| cell[axis] as f64)
    }

    fn position_by(&self, coordinate: impl Fn(usize) -> f64) -> DVec3 {
        let at = |from_last: usize| {
            self.space_axes.iter().nth_back(from_last).map_or(0.0, |&axis| coordinate(axis))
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

    /// The first cell of each slice, with the slice's name if there are several.
    fn slices(&self) -> impl Iterator<Item = (Vec<usize>, Option<String>)> {
        let cells = (0..self.grid.cells()).map(|number| self.grid.cell(number));
        cells.filter(|cell| self.position(cell) == DVec3::ZERO).map(|origin| {
            let name =
                format!("slice {}", joined(self.slice_axes.iter().map(|&axis| origin[axis]), ","));
            (origin, (!self.slice_axes.is_empty()).then_some(name))
        })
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
        [place.wrapping_sub(1), place + 1].map(|other| {
            if self.closed {
                self.cells.get(other.wrapping_add(len) % len)
            } else {
                self.cells.get(other)
            }
        })
    }
}
