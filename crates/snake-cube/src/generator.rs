//! Random chains.

use puzzle_core::Rng;
use puzzle_core::grid::{Grid, Step};

use crate::{Chain, Error};

puzzle_core::families! {
    /// Read off a random path through the box.
    Solvable = "solvable",
    /// The same with one joint changed, which mostly leaves no solution.
    Mistyped = "mistyped",
}

/// A chain for the box with these sides, as `puzzle generate` makes it for a cube, in O(cells²).
pub fn generate(family: Family, sides: [usize; 3], seed: u64) -> Result<Chain, Error> {
    from_rng(family, sides, &mut Rng::for_case(seed, 0))
}

pub(crate) fn from_rng(family: Family, sides: [usize; 3], rng: &mut Rng) -> Result<Chain, Error> {
    let grid = Chain::new(vec![false])?.with_box(sides)?.grid().clone();
    let cells: Vec<Vec<usize>> =
        random_path(&grid, rng).into_iter().map(|cell| grid.cell(cell)).collect();
    let mut turns = vec![false; cells.len()];
    for (before, three) in cells.windows(3).enumerate() {
        turns[before + 1] =
            Step::between(&three[0], &three[1]) != Step::between(&three[1], &three[2]);
    }
    if family == Family::Mistyped && cells.len() > 2 {
        turns[rng.within(1..=cells.len() - 2)] ^= true;
    }
    Chain::new(turns)?.with_box(sides)
}

/// Goes back and forth through the box, then stirs: join an end to a neighbour, and cut after that.
fn random_path(grid: &Grid, rng: &mut Rng) -> Vec<usize> {
    let steps: Vec<Step> = grid.steps().collect();
    let mut path = vec![0];
    let onward = |path: &[usize]| {
        steps
            .iter()
            .filter_map(|&step| grid.neighbour(path[path.len() - 1], step))
            .find(|it| !path.contains(it))
    };
    while let Some(cell) = onward(&path) {
        path.push(cell);
    }
    for _ in 0..100 * (path.len() - 1) {
        if rng.coin() {
            path.reverse();
        }
        let bitten = grid.neighbour(path[path.len() - 1], steps[rng.below(steps.len())]);
        if let Some(place) = path.iter().position(|&cell| Some(cell) == bitten) {
            path[place + 1..].reverse();
        }
    }
    path
}
