//! Single changes that make a mistyped chain solvable.
//!
//! Some changed chains take far longer to decide than others, so all get the same number of nodes,
//! and those still undecided get more in the next round.

use puzzle_core::map_all;

use super::board::Board;
use super::solve_within;
use crate::{Budget, Chain};

const FIRST_NODES: u64 = 100_000;

pub(crate) struct Repairs {
    /// Each solvable chain, with the change in words.
    pub(crate) found: Vec<(String, Chain)>,
    /// How many changes there was no time to decide.
    pub(crate) undecided: usize,
}

/// No round starts that could take more than `nodes_in_a_round`.
pub(crate) fn repairs(chain: &Chain, nodes_in_a_round: u64, budget: &Budget) -> Repairs {
    let board = Board::new(chain.grid());
    let mut changes: Vec<(String, Chain, Option<bool>)> = Vec::new();
    for (change, turns) in single_changes(chain) {
        let changed = Chain::new(turns).and_then(|it| it.with_box(chain.sides()));
        if let Some(changed) = changed.ok().filter(|new| changes.iter().all(|old| old.1 != *new)) {
            changes.push((change, changed, None));
        }
    }
    let mut nodes = FIRST_NODES;
    loop {
        let open: Vec<_> = changes.iter_mut().filter(|change| change.2.is_none()).collect();
        let is_too_much = nodes.saturating_mul(open.len() as u64) > nodes_in_a_round;
        if open.is_empty() || is_too_much || budget.is_spent() {
            let undecided = open.len();
            let found = changes.into_iter().filter(|change| change.2 == Some(true));
            return Repairs {
                found: found.map(|(change, chain, _)| (change, chain)).collect(),
                undecided,
            };
        }
        map_all(open, |(_, chain, folds)| {
            let outcome = solve_within(chain, &board, nodes, budget);
            *folds = outcome.is_optimal().then(|| outcome.answer());
        });
        nodes = nodes.saturating_mul(4);
    }
}

/// The changes that give a chain as long as the box.
fn single_changes(chain: &Chain) -> Vec<(String, Vec<bool>)> {
    let (turns, len) = (chain.turns(), chain.turns().len());
    let with = |at: usize, removed: usize, new: &[bool]| {
        [&turns[..at], new, &turns[at + removed..]].concat()
    };
    let name = |turns: bool| if turns { "a turn" } else { "a straight" };
    let mut changes = Vec::new();
    let missing = chain.grid().cells() as isize - len as isize;
    for (cube, &turn) in turns.iter().enumerate() {
        match missing {
            0 => {
                changes
                    .push((format!("make cube {cube} {}", name(!turn)), with(cube, 1, &[!turn])));
                if turns.get(cube + 1) == Some(&!turn) {
                    changes.push((
                        format!("swap cubes {cube} and {}", cube + 1),
                        with(cube, 2, &[!turn, turn]),
                    ));
                }
            }
            1 => changes.extend([false, true].map(|new| {
                (format!("add {} after cube {cube}", name(new)), with(cube + 1, 0, &[new]))
            })),
            -1 => changes.push((format!("remove cube {cube}"), with(cube, 1, &[]))),
            2 if cube == 0 => changes
                .push(("add the two end cubes".to_owned(), [&[false], turns, &[false]].concat())),
            _ => {}
        }
    }
    changes
}
