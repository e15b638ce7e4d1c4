//! Single changes that make a mistyped chain solvable.
//!
//! Some changed chains take far longer to decide than others, so all get the same number of nodes,
//! and those still undecided get more in the next round.

use std::fmt;

use puzzle_core::map_all;

use super::board::Board;
use super::solve_within;
use crate::{Budget, Chain};

const FIRST_NODES: u64 = 100_000;

/// The single changes after which a chain folds.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Repairs {
    /// Those found, in the order of the chain.
    pub found: Vec<Repair>,
    /// How many changes there was no time to decide.
    pub undecided: usize,
}

/// A chain that folds, and how it differs from the one given.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Repair {
    /// What was changed.
    pub change: Change,
    /// The changed chain.
    pub chain: Chain,
}

/// One slip undone. Cubes are counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Change {
    /// This straight cube becomes a turn.
    MakeTurn(usize),
    /// This turn becomes straight.
    MakeStraight(usize),
    /// This cube and the next change places.
    Swap(usize),
    /// A turn goes in after this cube.
    AddTurn(usize),
    /// A straight cube goes in after this cube.
    AddStraight(usize),
    /// This cube goes.
    Remove(usize),
    /// A cube goes on at each end.
    AddEnds,
}

/// Tries every single [`Change`] that gives a chain as long as its box.
///
/// That is up to two solves for each cube, so give a time limit beyond 3×3×3.
pub fn repairs(chain: &Chain, budget: &Budget) -> Repairs {
    repairs_within(chain, u64::MAX, budget)
}

/// The [`repairs`] that are found if no round of searches may take more than `nodes_in_a_round`.
pub fn repairs_within(chain: &Chain, nodes_in_a_round: u64, budget: &Budget) -> Repairs {
    struct Candidate {
        repair: Repair,
        folds: Option<bool>,
    }
    let board = Board::new(chain.grid());
    let mut candidates: Vec<Candidate> = Vec::new();
    for change in single_changes(chain) {
        let changed = Chain::new(change.applied_to(chain.turns()));
        if let Ok(chain) = changed.and_then(|changed| changed.with_box(chain.sides()))
            && candidates.iter().all(|old| old.repair.chain != chain)
        {
            candidates.push(Candidate { repair: Repair { change, chain }, folds: None });
        }
    }
    let mut nodes = FIRST_NODES;
    loop {
        let open: Vec<_> = candidates.iter_mut().filter(|one| one.folds.is_none()).collect();
        let is_too_much = nodes.saturating_mul(open.len() as u64) > nodes_in_a_round;
        if open.is_empty() || is_too_much || budget.is_spent() {
            let undecided = open.len();
            let found = candidates.into_iter().filter(|one| one.folds == Some(true));
            return Repairs { found: found.map(|one| one.repair).collect(), undecided };
        }
        map_all(open, |candidate| {
            let outcome = solve_within(&candidate.repair.chain, &board, nodes, budget);
            candidate.folds = outcome.is_optimal().then(|| outcome.answer());
        });
        nodes = nodes.saturating_mul(4);
    }
}

/// The changes that give a chain as long as the box.
fn single_changes(chain: &Chain) -> Vec<Change> {
    let turns = chain.turns();
    let missing = chain.grid().cells() as isize - turns.len() as isize;
    let mut changes = Vec::new();
    for (cube, &turn) in turns.iter().enumerate() {
        match missing {
            0 => {
                changes.push(if turn {
                    Change::MakeStraight(cube)
                } else {
                    Change::MakeTurn(cube)
                });
                changes.extend((turns.get(cube + 1) == Some(&!turn)).then_some(Change::Swap(cube)));
            }
            1 => changes.extend([Change::AddStraight(cube), Change::AddTurn(cube)]),
            -1 => changes.push(Change::Remove(cube)),
            2 if cube == 0 => changes.push(Change::AddEnds),
            _ => {}
        }
    }
    changes
}

impl Change {
    /// The cube that it changes or comes after, counted from 0. A swap has the first of its two.
    pub fn cube(self) -> Option<usize> {
        match self {
            Self::MakeTurn(cube)
            | Self::MakeStraight(cube)
            | Self::Swap(cube)
            | Self::AddTurn(cube)
            | Self::AddStraight(cube)
            | Self::Remove(cube) => Some(cube),
            Self::AddEnds => None,
        }
    }

    fn applied_to(self, turns: &[bool]) -> Vec<bool> {
        let mut turns = turns.to_vec();
        match self {
            Self::MakeTurn(cube) | Self::MakeStraight(cube) => turns[cube] ^= true,
            Self::Swap(cube) => turns.swap(cube, cube + 1),
            Self::AddTurn(cube) => turns.insert(cube + 1, true),
            Self::AddStraight(cube) => turns.insert(cube + 1, false),
            Self::Remove(cube) => {
                turns.remove(cube);
            }
            Self::AddEnds => turns = [&[false], &turns[..], &[false]].concat(),
        }
        turns
    }
}

/// In words, which count the cubes from 1.
impl fmt::Display for Change {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::MakeTurn(cube) => write!(f, "make cube {} a turn", cube + 1),
            Self::MakeStraight(cube) => write!(f, "make cube {} a straight", cube + 1),
            Self::Swap(cube) => write!(f, "swap cubes {} and {}", cube + 1, cube + 2),
            Self::AddTurn(cube) => write!(f, "add a turn after cube {}", cube + 1),
            Self::AddStraight(cube) => write!(f, "add a straight after cube {}", cube + 1),
            Self::Remove(cube) => write!(f, "remove cube {}", cube + 1),
            Self::AddEnds => f.write_str("add the two end cubes"),
        }
    }
}
