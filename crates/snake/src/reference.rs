//! Brute force, to test the solvers against.

use puzzle_core::grid::Step;

use crate::Instance;

/// The length found by trying every path from every cell. Meant for 30 cells or so.
pub fn longest(instance: &Instance) -> usize {
    let starts =
        (0..instance.grid().cells()).filter(|cell| !instance.blocked_numbers().contains(cell));
    let allowed =
        starts.filter(|&cell| instance.end_numbers()[0].is_none_or(|start| start == cell));
    allowed.map(|start| extend(instance, &mut vec![start], &mut Vec::new())).max().unwrap_or(0)
}

fn extend(instance: &Instance, cells: &mut Vec<usize>, steps: &mut Vec<Step>) -> usize {
    let head = cells[cells.len() - 1];
    let may_stop = !instance.is_closed() && instance.end_numbers()[1].is_none_or(|end| end == head);
    let mut best = if may_stop { cells.len() } else { 0 };
    for step in instance.grid().steps() {
        let turns_from =
            |other: Option<&Step>| other.is_none_or(|other| other.axis() != step.axis());
        let next = instance.grid().neighbour(head, step).filter(|_| turns_from(steps.last()));
        let Some(next) = next else { continue };
        if instance.is_closed() && next == cells[0] && turns_from(steps.first()) {
            best = best.max(cells.len());
        }
        if !cells.contains(&next) && !instance.blocked_numbers().contains(&next) {
            cells.push(next);
            steps.push(step);
            best = best.max(extend(instance, cells, steps));
            cells.pop();
            steps.pop();
        }
    }
    best
}
