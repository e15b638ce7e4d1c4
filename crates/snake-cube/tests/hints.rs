//! Hints on seeded attempts, beside backtracking that leaves every rule to the checker.

use puzzle_core::Rng;
use puzzle_core::grid::Grid;
use snake_cube::{Budget, Chain, Family, Puzzle, SnakeCube, Violation, check, generate, hint};

type Cells = Vec<[usize; 3]>;

/// Each way to lay one more cube.
fn onward(chain: &Chain, path: &Cells) -> Vec<Cells> {
    let grid = Grid::new(&chain.sides()).unwrap();
    let longer = (0..grid.cells())
        .map(|number| [&path[..], &[grid.cell(number).try_into().unwrap()]].concat());
    let is_legal = |path: &Cells| !matches!(check(chain, path), Err(Violation::Step(_)));
    longer.filter(|path| path.len() <= grid.cells() && is_legal(path)).collect()
}

fn folds(chain: &Chain, path: &Cells) -> bool {
    check(chain, path) == Ok(true) || onward(chain, path).iter().any(|path| folds(chain, path))
}

#[test]
fn hints_agree_with_backtracking() {
    let mut rng = Rng::new(1);
    for seed in 0..200 {
        let sides = [[2, 2, 3], [2, 3, 3], [1, 3, 4]][seed % 3];
        let chain = generate(Family::ALL[seed % 4 / 3], sides, seed as u64).unwrap();
        let mut attempt = Cells::new();
        for _ in 0..rng.below(12) {
            let longer = onward(&chain, &attempt);
            attempt = longer.get(rng.below(longer.len().max(1))).cloned().unwrap_or(attempt);
        }
        let keep =
            (0..=attempt.len()).rev().find(|&cells| folds(&chain, &attempt[..cells].to_vec()));
        let found = hint(&chain, &attempt, &Budget::unlimited()).unwrap();
        let expected = (keep.is_some(), keep == Some(attempt.len()), keep.unwrap_or(0), true);
        assert_eq!(
            (found.best, found.reach, found.keep, found.optimal),
            expected,
            "{chain} {attempt:?}"
        );
        assert_eq!(check(&chain, &found.witness), Ok(found.best));
        assert_eq!(found.witness[..found.keep], attempt[..found.keep]);
    }
}

#[test]
fn a_folding_that_is_given_needs_no_search() {
    // Back and forth through 5×5×5. A spent budget stops any search that is not forced.
    let back_and_forth = |line: usize, at: usize| if line.is_multiple_of(2) { at } else { 4 - at };
    let cell = |n: usize| [n / 25, back_and_forth(n / 25, n / 5 % 5), back_and_forth(n / 5, n % 5)];
    let folding: Cells = (0..125).map(cell).collect();
    let turns = (0..125).map(|n| (1..124).contains(&n) && matches!(n % 5, 0 | 4));
    let chain = Chain::new(turns.collect()).unwrap();
    let spent = Budget::unlimited().with_time_limit(std::time::Duration::ZERO);

    let outcome = SnakeCube::solve_from(&chain, folding.clone(), &spent).unwrap();
    assert_eq!((outcome.answer(), outcome.nodes()), (true, 0));
    for cells in [115, 125] {
        let found = hint(&chain, &folding[..cells], &spent).unwrap();
        assert_eq!((found.reach, found.keep, found.optimal), (true, cells, true));
    }
}
