//! Brute force, to test and time the solver against.

use crate::Chain;

/// The number of placements, by plain backtracking from every cell.
pub fn placements(chain: &Chain) -> u64 {
    let grid = chain.grid();
    if chain.turns().len() != grid.cells() {
        return 0;
    }
    let exits = |cell| {
        grid.steps().filter_map(|step| Some((step.axis(), grid.neighbour(cell, step)?))).collect()
    };
    let exits: Vec<Vec<(usize, usize)>> = (0..grid.cells()).map(exits).collect();
    let mut used = vec![false; grid.cells()];
    (0..grid.cells()).map(|cell| place(chain.turns(), cell, None, &exits, &mut used)).sum()
}

/// The ways to lay `turns` with its first cube on `cell`, having come along `came_by`.
fn place(
    turns: &[bool],
    cell: usize,
    came_by: Option<usize>,
    exits: &[Vec<(usize, usize)>],
    used: &mut [bool],
) -> u64 {
    if turns.len() == 1 {
        return 1;
    }
    used[cell] = true;
    let mut ways = 0;
    for &(axis, next) in &exits[cell] {
        if !used[next] && came_by.is_none_or(|came_by| (came_by != axis) == turns[0]) {
            ways += place(&turns[1..], next, Some(axis), exits, used);
        }
    }
    used[cell] = false;
    ways
}
