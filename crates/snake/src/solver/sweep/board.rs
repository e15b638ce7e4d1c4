//! Sweeps a whole region, to find its longest snake and prove it so.

use super::{AXES, Cell, NO_AXIS, Overflow, Problem, Strand, Sweeper};
use crate::solver::cover::Cover;
use crate::solver::region::Region;
use crate::solver::{Best, Reason};

/// The most states in one sweep, which take four bytes each.
const MOST_STATES: usize = 60_000_000;

/// The most frontiers at one cell, which take 64 bytes each.
pub(in crate::solver) const MOST_ROOM: usize = 400_000;
const ROOM_TO_IMPROVE: usize = 5000;

/// Does nothing if there are more than `room` frontiers at some cell, among those that could beat the best.
pub(in crate::solver) fn prove(region: &Region, room: usize, best: &mut Best) {
    sweep(region, room, Overflow::GiveUp, best);
}

/// Keeps the most promising frontiers where they are too many. On a narrow board that beats windows.
pub(in crate::solver) fn improve(region: &Region, best: &mut Best) {
    sweep(region, ROOM_TO_IMPROVE, Overflow::KeepCheapest, best);
}

fn sweep(region: &Region, room: usize, overflow: Overflow, best: &mut Best) {
    let sides = region.instance.long_sides();
    if best.is_done() || sides.len() > AXES {
        return;
    }
    // The frontier is a slice across the longest side.
    let mut axes = Vec::from_iter((0..sides.len()).rev());
    axes.sort_by_key(|&axis| std::cmp::Reverse(sides[axis]));
    let number = |cell| {
        axes.iter().fold(0, |number, &axis| {
            number * sides[axis] + region.cells_to_the_wall(cell, 2 * axis + 1)
        })
    };
    let (mut cells, mut places) = (Vec::from_iter(region.cells()), region.table(0));
    cells.sort_by_cached_key(|&cell| number(cell));
    cells.iter().enumerate().for_each(|(place, &cell)| places[cell as usize] = place);

    let Some(most_unused) = cells.len().checked_sub(best.len() + 1) else {
        return best.lower_bound(best.len(), Reason::Full);
    };
    let swept = |&cell: &u32| {
        let mut swept = Cell { cost_if_unused: 1, ..Cell::default() };
        for (onward, &axis) in swept.onward.iter_mut().zip(&axes) {
            *onward = region.next(cell, 2 * axis).map(|next| places[next as usize]);
        }
        swept
    };
    let fixed_end = |&end: &u32| Strand { from: (places[end as usize], NO_AXIS), to: None };
    let strands = Vec::from_iter(region.ends.iter().flatten().map(fixed_end));
    let is_closed = region.instance.is_closed();
    let problem = Problem {
        cells: cells.iter().map(swept).collect(),
        free_ends: if is_closed { 0 } else { 2 - strands.len() as u8 },
        strands,
        is_closed,
        most_cost: most_unused as u32,
    };

    let (mut sweeper, room) = (Sweeper::default(), room.min(MOST_STATES / cells.len()));
    let swept = sweeper.sweep(&problem, room, overflow, best.budget);
    best.nodes += sweeper.work;
    if let Some(choices) = swept.choices {
        let mut cover = Cover::new(region, []);
        for (&cell, choice) in cells.iter().zip(choices) {
            let taken = (0..).zip(&axes).filter(|(bit, _)| choice >> bit & 1 == 1);
            taken.for_each(|(_, &axis)| cover.join(cell, 2 * axis));
        }
        best.offer(region.snake(cover.pieces().remove(0).cells));
    }
    if swept.is_exact {
        best.lower_bound(best.len(), Reason::Sweep);
    }
}
