//! The claim that a longer snake or loop exists, as a pseudo-Boolean model.
//!
//! This is all that a reader of a proof has to trust, so it shares nothing with the solver. The model
//! need only be true of every longer snake. It may have other solutions, such as a snake in pieces.

use std::collections::BTreeMap;
use std::io::{self, Write};

use puzzle_core::grid::{Grid, Step};
use puzzle_core::proof::{Id, Lines, terms};
use puzzle_core::prose::joined;

use crate::Instance;

/// The constraints on a cell.
pub(crate) struct OfCell {
    /// Its steps and its being an end make at least, and at most, twice its being used.
    pub(crate) at_least: Id,
    pub(crate) at_most: Id,
    /// For each axis of the box, that it has at most one step there.
    pub(crate) turns: Vec<Option<Id>>,
    /// That it is used if it is an end.
    pub(crate) may_end: Option<Id>,
    /// That a snake which uses it leaves its block.
    pub(crate) leaves_block: Option<Id>,
}

/// The numbers of the constraints, for the proof.
pub(crate) struct Model {
    pub(crate) cells: Vec<OfCell>,
    /// That there are at least two ends, and at most two.
    pub(crate) two_ends: Option<[Id; 2]>,
    /// That it stays on one side of the walls, with the weight that a wall has there.
    pub(crate) one_side: Option<(Id, u64)>,
    pub(crate) longer: Id,
}

/// The names of the variables, by the numbers of the cells.
#[derive(Clone, Copy)]
pub(crate) struct Names<'a>(pub(crate) &'a Grid);

impl Names<'_> {
    pub(crate) fn used(self, cell: usize) -> String {
        format!("u_{}", joined(self.0.cell(cell), "_"))
    }

    pub(crate) fn end(self, cell: usize) -> String {
        format!("t_{}", joined(self.0.cell(cell), "_"))
    }

    /// The step between `cell` and its neighbour `other` on `axis`.
    pub(crate) fn step(self, cell: usize, other: usize, axis: usize) -> String {
        format!("e_{}_{axis}", joined(self.0.cell(cell.min(other)), "_"))
    }

    /// The steps from `cell` to the neighbours that are `wanted`, given their number and axis.
    pub(crate) fn steps(self, cell: usize, wanted: impl Fn(usize, usize) -> bool) -> Vec<String> {
        let beside = neighbours(self.0, cell).filter(|&(other, axis)| wanted(other, axis));
        beside.map(|(other, axis)| self.step(cell, other, axis)).collect()
    }
}

/// Each neighbour of a cell, with the axis on which it lies.
pub(crate) fn neighbours(grid: &Grid, cell: usize) -> impl Iterator<Item = (usize, usize)> {
    grid.steps().filter_map(move |step: Step| Some((grid.neighbour(cell, step)?, step.axis())))
}

/// `walls` are any cells, in order. The model is true of every snake, whichever they are.
pub(crate) fn write<'a>(
    instance: &Instance,
    length: usize,
    walls: &[usize],
    out: &'a mut dyn Write,
) -> io::Result<(Lines<'a>, Model)> {
    let (grid, has_parts) = (instance.grid(), !walls.is_empty() || instance.blocked().len() > 0);
    let parts = has_parts.then(|| parts(instance, walls));
    let steps: usize = grid.sides().iter().map(|side| grid.cells() - grid.cells() / side).sum();
    let for_a_cell = if instance.is_closed() { 1 } else { 2 };
    let variables = for_a_cell * grid.cells() + steps + parts.as_ref().map_or(0, Vec::len);
    Lines::model(out, variables, |model| {
        write_constraints(instance, length, walls, parts.as_deref(), model)
    })
}

fn write_constraints(
    instance: &Instance,
    length: usize,
    walls: &[usize],
    parts: Option<&[Vec<usize>]>,
    model: &mut Lines,
) -> io::Result<Model> {
    let (grid, is_open) = (instance.grid(), !instance.is_closed());
    let (names, all) = (Names(grid), 0..grid.cells());
    let kind = if is_open { "snake" } else { "loop" };
    model.text(format_args!(
        "* Any {kind} of more than {length} cells in the box {} gives a solution. So if there is none,\n\
         * no {kind} is that long. A solution need not be a {kind}. Coordinates and axes count from 0.\n\
         * u_0_1: the cell (0, 1) is used. t_0_1: it is an end. e_0_1_A: the step from it up axis A is taken.\n\
         * At a used cell, the steps and its being an end make two, with at most one step on each axis.",
        joined(grid.sides(), "x")
    ))?;
    let cells = all.clone().map(|cell| write_cell(names, cell, is_open, model));
    let mut cells = cells.collect::<io::Result<Vec<_>>>()?;

    model.text("* A blocked cell is not used.")?;
    for &cell in instance.blocked_numbers() {
        model.add(format_args!("-1 {} >= 0", names.used(cell)))?;
    }
    let two_ends = is_open.then(|| write_ends(instance, model)).transpose()?;
    if is_open && matches!(instance.long_sides()[..], [a, b] if a % 2 == 0 && b % 2 == 0) {
        write_blocks(names, &mut cells, model)?;
    }
    let one_side = parts.map(|parts| write_walls(instance, walls, parts, model)).transpose()?;
    model.text("* The demand for more.")?;
    let used = terms(1, all.map(|cell| names.used(cell)));
    let longer = model.add(format_args!("{used} >= {}", length + 1))?;
    Ok(Model { cells, two_ends, one_side, longer })
}

fn write_cell(names: Names, cell: usize, is_open: bool, model: &mut Lines) -> io::Result<OfCell> {
    let (used, end) = (names.used(cell), is_open.then(|| names.end(cell)));
    let links = Vec::from_iter(names.steps(cell, |_, _| true).into_iter().chain(end.clone()));
    let at_least = model.add(format_args!("{} -2 {used} >= 0", terms(1, &links)))?;
    let at_most = model.add(format_args!("{} 2 {used} >= 0", terms(-1, &links)))?;
    let mut only_if_used = |links: Vec<String>| {
        let add = || model.add(format_args!("{} 1 {used} >= 0", terms(-1, &links)));
        (!links.is_empty()).then(add).transpose()
    };
    let on_axis = |axis: usize| names.steps(cell, |_, other_axis| other_axis == axis);
    let turns = (0..names.0.sides().len()).map(|axis| only_if_used(on_axis(axis)));
    let turns = turns.collect::<io::Result<_>>()?;
    let may_end = only_if_used(Vec::from_iter(end))?;
    Ok(OfCell { at_least, at_most, turns, may_end, leaves_block: None })
}

fn write_ends(instance: &Instance, model: &mut Lines) -> io::Result<[Id; 2]> {
    let (names, fixed) = (Names(instance.grid()), instance.end_numbers());
    let all = || 0..instance.grid().cells();
    model.text("* There are two ends, which include those that are fixed.")?;
    let ends = || all().map(|cell| names.end(cell));
    let at_least = model.add(format_args!("{} >= 2", terms(1, ends())))?;
    let at_most = model.add(format_args!("{} >= -2", terms(-1, ends())))?;
    for cell in fixed.into_iter().flatten() {
        model.add(format_args!("1 {} >= 1", names.end(cell)))?;
    }
    if fixed[0].is_some() && fixed[0] == fixed[1] {
        model.text("* Both are fixed at one cell, so no other is an end.")?;
        let others = all().filter(|&cell| Some(cell) != fixed[0]).map(|cell| names.end(cell));
        model.add(format_args!("{} >= 0", terms(-1, others)))?;
    }
    Ok([at_least, at_most])
}

fn write_blocks(names: Names, cells: &mut [OfCell], model: &mut Lines) -> io::Result<()> {
    model.text("* If a cell of a 2x2 block is used, the steps out of the block and the ends in it make at least two.")?;
    let mut blocks: BTreeMap<Vec<usize>, Vec<usize>> = BTreeMap::new();
    for cell in 0..cells.len() {
        let halved = names.0.cell(cell).iter().map(|coordinate| coordinate / 2).collect();
        blocks.entry(halved).or_default().push(cell);
    }
    for block in blocks.values() {
        let exits = block.iter().flat_map(|&cell| names.steps(cell, |to, _| !block.contains(&to)));
        let ways_out = terms(1, exits.chain(block.iter().map(|&cell| names.end(cell))));
        for &cell in block {
            let leaves = model.add(format_args!("{ways_out} -2 {} >= 0", names.used(cell)))?;
            cells[cell].leaves_block = Some(leaves);
        }
    }
    Ok(())
}

fn write_walls(
    instance: &Instance,
    walls: &[usize],
    parts: &[Vec<usize>],
    model: &mut Lines,
) -> io::Result<(Id, u64)> {
    let names = Names(instance.grid());
    model.text(
        "* Some cells are called walls, and p0, p1, ... say which of the parts between them are visited.\n\
         * Unless a wall is used but is no end, there is at most one such part, or one step between walls.",
    )?;
    let mut places = Vec::new();
    for (number, part) in parts.iter().enumerate() {
        let used = terms(-1, part.iter().map(|&cell| names.used(cell)));
        model.add(format_args!("{used} {} p{number} >= 0", part.len()))?;
        places.push(format!("p{number}"));
    }
    for &wall in walls {
        places.extend(
            names.steps(wall, |other, _| wall < other && walls.binary_search(&other).is_ok()),
        );
    }
    let plenty = places.len() as i64;
    let used = terms(plenty, walls.iter().map(|&wall| names.used(wall)));
    let ends = walls.iter().filter(|_| !instance.is_closed()).map(|&wall| names.end(wall));
    let one_side =
        model.add(format_args!("{} {used} {} >= -1", terms(-1, places), terms(-plenty, ends)))?;
    Ok((one_side, plenty.unsigned_abs()))
}

/// The connected parts of the cells that are neither blocked nor among `walls`, which are in order.
pub(crate) fn parts(instance: &Instance, walls: &[usize]) -> Vec<Vec<usize>> {
    let mut is_left = vec![true; instance.grid().cells()];
    instance.blocked_numbers().iter().chain(walls).for_each(|&cell| is_left[cell] = false);
    let mut parts = Vec::new();
    for first in 0..is_left.len() {
        let (mut part, mut reached) = (Vec::new(), vec![first]);
        while let Some(cell) = reached.pop() {
            if std::mem::replace(&mut is_left[cell], false) {
                part.push(cell);
                reached.extend(neighbours(instance.grid(), cell).map(|(other, _)| other));
            }
        }
        parts.extend((!part.is_empty()).then_some(part));
    }
    parts
}
