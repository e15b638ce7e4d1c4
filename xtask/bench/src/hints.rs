//! Hints for the snake, on attempts that wander at random.

use std::time::Instant;

use anyhow::Result;
use puzzle_core::Rng;
use puzzle_core::grid::Grid;
use snake::{Budget, Instance};

use super::{figure, row, table};

const ATTEMPTS: usize = 60;

pub(super) fn run(timeout: f64) -> Result<()> {
    table("Hints", &["Box", "Proved", "Median, s", "19 of 20 within, s", "Slowest, s"]);
    for (side, is_closed) in [(3, false), (4, false), (5, false), (5, true), (7, false)] {
        let (open, grid) = (Instance::new(&[side; 3])?, Grid::new(&[side; 3])?);
        let instance = if is_closed { open.closed()? } else { open };
        let (mut times, mut proved) = (Vec::new(), 0);
        for index in 0..ATTEMPTS {
            let attempt = wander(&grid, &mut Rng::for_case(1, index));
            let budget =
                Budget::unlimited().with_time_limit(std::time::Duration::from_secs_f64(timeout));
            let start = Instant::now();
            proved += usize::from(snake::hint(&instance, attempt, &budget)?.optimal);
            times.push(start.elapsed().as_secs_f64());
        }
        times.sort_by(f64::total_cmp);
        let within = |twentieths: usize| figure(times[ATTEMPTS * twentieths / 20 - 1]);
        let name = format!("{grid}{}", if is_closed { " loop" } else { "" });
        row(&[&name, &format!("{proved} of {ATTEMPTS}"), &within(10), &within(19), &within(20)]);
    }
    Ok(())
}

/// Turns at random from any cell, for up to half of the box or until it is stuck.
fn wander(grid: &Grid, rng: &mut Rng) -> Vec<Vec<usize>> {
    let (mut path, mut came_by) = (vec![rng.below(grid.cells())], None);
    for _ in 0..rng.below(grid.cells() / 2) {
        let turning = grid.steps().filter(|step| Some(step.axis()) != came_by);
        let beside = turning
            .filter_map(|step| Some((step.axis(), grid.neighbour(path[path.len() - 1], step)?)));
        let free: Vec<_> = beside.filter(|(_, cell)| !path.contains(cell)).collect();
        let Some(&(axis, cell)) = free.get(rng.below(free.len().max(1))) else { break };
        came_by = Some(axis);
        path.push(cell);
    }
    path.into_iter().map(|cell| grid.cell(cell)).collect()
}
