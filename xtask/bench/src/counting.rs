//! Counting longest snakes, beside plain backtracking.

use std::time::Duration;

use anyhow::{Result, ensure};
use puzzle_core::grid::Grid;
use snake::{Budget, Instance};

use super::{figure, ratio, row, table, timed};

/// Backtracking is left out above this many cells, where it takes hours.
const MOST_CELLS_TO_BACKTRACK: usize = 36;

pub(super) fn run(timeout: f64) -> Result<()> {
    table("counting snakes", &["Box", "Distinct", "Raw", "Ours, s", "Backtracking, s", "Ratio"]);
    let boxes: [&[usize]; 7] =
        [&[2, 2, 2, 2], &[2, 3, 4], &[3, 3, 3], &[3, 3, 4], &[3, 4, 4], &[3, 3, 10], &[12, 12]];
    for sides in boxes {
        let (instance, grid) = (Instance::new(sides)?, Grid::new(sides)?);
        let budget = || Budget::unlimited().with_time_limit(Duration::from_secs_f64(timeout));
        let (Ok(count), ours) = timed(|| snake::count(&instance, &budget())) else {
            row(&[&grid, &"", &"", &format!("over {timeout}"), &"", &""]);
            continue;
        };
        let (mut plain, mut gain) = (String::new(), String::new());
        if grid.cells() <= MOST_CELLS_TO_BACKTRACK {
            let (raw, seconds) = timed(|| backtrack(&grid));
            ensure!(
                raw == count.raw,
                "{grid}: backtracking counts {raw}, but we count {}",
                count.raw
            );
            plain = figure(seconds);
            gain = ratio(seconds / ours);
        }
        row(&[&grid, &count.distinct, &count.raw, &figure(ours), &plain, &gain]);
    }
    Ok(())
}

/// The raw count, by trying every path from every cell.
fn backtrack(grid: &Grid) -> u128 {
    /// For each cell, the axis and the cell of each step from it.
    type Exits = [Vec<(usize, usize)>];
    fn extend(exits: &Exits, head: usize, came_by: usize, visited: u64, by_length: &mut [u64]) {
        by_length[visited.count_ones() as usize] += 1;
        for &(axis, next) in &exits[head] {
            if axis != came_by && visited >> next & 1 == 0 {
                extend(exits, next, axis, visited | 1 << next, by_length);
            }
        }
    }
    let exits_of = |cell| {
        grid.steps().filter_map(|step| Some((step.axis(), grid.neighbour(cell, step)?))).collect()
    };
    let exits: Vec<Vec<_>> = (0..grid.cells()).map(exits_of).collect();
    let mut by_length = vec![0; grid.cells() + 1];
    (0..grid.cells())
        .for_each(|start| extend(&exits, start, usize::MAX, 1 << start, &mut by_length));
    by_length.into_iter().rfind(|&count| count > 0).unwrap_or(0).into()
}
