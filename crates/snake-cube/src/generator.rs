//! Random chains.

use puzzle_core::Rng;
use puzzle_core::grid::{Grid, Step};

use crate::instance::grid;
use crate::{Budget, Chain, Error, solver};

const MOST_CELLS_FOR_UNIQUE: usize = 64;
const MOST_TRIES: usize = 5000;
const NODES_FOR_A_TRY: u64 = 5_000_000;
/// As many turns as the King Snake has. No chain for 3×3×3 has more.
const FEW_TURNS: usize = 39;

puzzle_core::families! {
    /// Read off a random path through the box.
    Solvable = "solvable",
    /// A chain that folds, with one joint then changed, which mostly leaves no solution.
    Mistyped = "mistyped",
}

/// A chain for the box with these sides, as `puzzle generate` makes it for a cube, in O(cells²).
pub fn generate(family: Family, sides: [usize; 3], seed: u64) -> Result<Chain, Error> {
    generate_from(family, sides, &mut Rng::for_case(seed, 0))
}

/// A chain that has just one folding into the box, or `None` if the budget runs out.
///
/// It tries chains until one does: that takes milliseconds for 3×3×3 and 4×4×4. A box of more
/// than 64 cells, or one where no try succeeds, is [`Error::NoneUnique`].
pub fn generate_unique(
    sides: [usize; 3],
    seed: u64,
    budget: &Budget,
) -> Result<Option<Chain>, Error> {
    generate_unique_from(sides, &mut Rng::for_case(seed, 0), budget)
}

/// As [`generate`], but draws from `rng`, so that one seed can give many instances.
pub fn generate_from(family: Family, sides: [usize; 3], rng: &mut Rng) -> Result<Chain, Error> {
    let grid = grid(sides)?;
    let mut turns = turns_of(&random_path(&grid, rng));
    if family == Family::Mistyped && turns.len() > 2 {
        let joint = rng.within(1..=turns.len() - 2);
        turns[joint] ^= true;
    }
    Chain::new(turns)?.with_box(sides)
}

/// As [`generate_unique`], but draws from `rng`.
pub fn generate_unique_from(
    sides: [usize; 3],
    rng: &mut Rng,
    budget: &Budget,
) -> Result<Option<Chain>, Error> {
    let grid = grid(sides)?;
    if !(2..=MOST_CELLS_FOR_UNIQUE).contains(&grid.cells()) {
        return Err(Error::NoneUnique);
    }
    let steps: Vec<Step> = grid.steps().collect();
    let turn_count = |path: &[usize]| turns_of(path).into_iter().filter(|&turns| turns).count();
    let mut path = random_path(&grid, rng);
    for tries in 0..MOST_TRIES {
        // Each turn multiplies the foldings, so the path is stirred only in ways that keep them few.
        for _ in 0..100 * path.len() {
            let mut stirred = path.clone();
            bite(&grid, &steps, &mut stirred, rng);
            if turn_count(&stirred) <= turn_count(&path).max(FEW_TURNS) {
                path = stirred;
            }
        }
        let chain = Chain::new(turns_of(&path))?.with_box(sides)?;
        if solver::has_one_folding(&chain, NODES_FOR_A_TRY, budget) {
            return Ok(Some(chain));
        } else if budget.is_spent() {
            return Ok(None);
        }
        budget.report(tries + 1, 0);
    }
    Err(Error::NoneUnique)
}

/// For each cell of a path, whether it turns there.
fn turns_of(path: &[usize]) -> Vec<bool> {
    let turns_at = |place: usize| {
        (1..path.len() - 1).contains(&place) && path[place - 1] + path[place + 1] != 2 * path[place]
    };
    (0..path.len()).map(turns_at).collect()
}

/// Goes back and forth through the box, and then stirs.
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
    (0..100 * (path.len() - 1)).for_each(|_| bite(grid, &steps, &mut path, rng));
    path
}

/// Joins an end to a neighbour, and cuts the path after that neighbour.
fn bite(grid: &Grid, steps: &[Step], path: &mut [usize], rng: &mut Rng) {
    if rng.coin() {
        path.reverse();
    }
    let bitten = grid.neighbour(path[path.len() - 1], steps[rng.below(steps.len())]);
    if let Some(place) = path.iter().position(|&cell| Some(cell) == bitten) {
        path[place + 1..].reverse();
    }
}
