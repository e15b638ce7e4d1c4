//! Rules out what counting can, and searches the rest.

mod board;
pub(crate) mod hint;
pub(crate) mod repair;
mod search;

use std::fmt;
use std::ops::ControlFlow;

use puzzle_core::map_all;

use crate::{Budget, Chain, Count, CountError, Outcome, SnakeCube};
use board::Board;
use search::Search;

/// Why the answer is right.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Reason {
    /// The witness fills the box.
    Folded,
    /// The chain and the box differ in size.
    WrongTotal {
        /// The cubes in the chain.
        cubes: usize,
        /// The cells in the box.
        cells: usize,
    },
    /// A straight run is longer than every side.
    RunTooLong {
        /// Its first cube, counted from 0.
        first: usize,
        /// Its cubes, with both corners.
        cubes: usize,
    },
    /// A complete search found no folding.
    Exhausted,
}

/// What rules the chain out at a glance.
fn misfit(chain: &Chain) -> Option<Reason> {
    let (cubes, cells) = (chain.turns().len(), chain.grid().cells());
    if cubes != cells {
        return Some(Reason::WrongTotal { cubes, cells });
    }
    let runs = chain.runs();
    let run = runs.iter().position(|&steps| chain.sides().iter().all(|&side| steps >= side))?;
    Some(Reason::RunTooLong { first: runs[..run].iter().sum(), cubes: runs[run] + 1 })
}

/// Whether the chain folds into its box, and how.
///
/// The time is exponential: microseconds for 3×3×3, and seconds at most for 4×4×4 toys.
pub fn solve(chain: &Chain, budget: &Budget) -> Outcome<SnakeCube> {
    solve_within(chain, &Board::new(chain.grid()), u64::MAX, budget)
}

/// Whether a folding turns up within `most_nodes`.
pub fn folds_within(chain: &Chain, most_nodes: u64, budget: &Budget) -> bool {
    solve_within(chain, &Board::new(chain.grid()), most_nodes, budget).answer()
}

/// Whether a search of at most `most_nodes` shows that the chain has just one folding, from either end.
pub(crate) fn has_one_folding(chain: &Chain, most_nodes: u64, budget: &Budget) -> bool {
    let (board, mut foldings) = (Board::new(chain.grid()), 0);
    let mut search = Search::new(chain, &board, most_nodes, budget, |_: &[u8], _| {
        foldings += 1;
        if foldings > 1 { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    });
    board.distinct_cells().try_for_each(|cell| search.start_at(cell)).is_continue() && foldings == 1
}

fn coordinates(chain: &Chain, path: &[u8]) -> Vec<[usize; 3]> {
    path.iter()
        .map(|&cell| [0, 1, 2].map(|axis| chain.grid().coordinate(cell.into(), axis)))
        .collect()
}

fn solve_within(
    chain: &Chain,
    board: &Board,
    most_nodes: u64,
    budget: &Budget,
) -> Outcome<SnakeCube> {
    if let Some(reason) = misfit(chain) {
        return Outcome::optimal(false, Vec::new(), reason);
    }
    let mut folding = Vec::new();
    let mut search = Search::new(chain, board, most_nodes, budget, |path: &[u8], _| {
        folding = coordinates(chain, path);
        ControlFlow::Break(())
    });
    let stopped = board.distinct_cells().try_for_each(|cell| search.start_at(cell)).is_break();
    let nodes = search.nodes;
    let outcome = if !folding.is_empty() {
        Outcome::optimal(true, folding, Reason::Folded)
    } else if stopped {
        Outcome::bounded(false, folding, true)
    } else {
        Outcome::optimal(false, folding, Reason::Exhausted)
    };
    outcome.with_nodes(nodes)
}

/// Counts the foldings. `raw` counts every placement of the chain in the box. `distinct` merges
/// those that differ by a rotation, a mirror image, or running the chain end for end.
///
/// It takes a complete search, as a [`solve`] with the answer "no" does.
pub fn count(chain: &Chain, budget: &Budget) -> Result<Count, CountError> {
    if misfit(chain).is_some() {
        return Ok(Count::default());
    }
    let board = Board::new(chain.grid());
    let is_palindrome = chain.turns().iter().eq(chain.turns().iter().rev());
    let from_cell = |cell: u8| {
        let mut count = Count::default();
        let mut search =
            Search::new(chain, &board, u64::MAX, budget, |path: &[u8], images: usize| {
                count.raw += images as u128;
                // A palindrome's folding may be found from both ends, so only the lesser counts.
                let is_lesser =
                    || board.least_image(path.iter()) <= board.least_image(path.iter().rev());
                count.distinct += u128::from(!is_palindrome || is_lesser());
                ControlFlow::Continue(())
            });
        let is_complete = search.start_at(cell).is_continue();
        (count, is_complete)
    };
    let parts = map_all(board.distinct_cells().collect(), from_cell);
    let total = |field: fn(&Count) -> u128| parts.iter().map(|(count, _)| field(count)).sum();
    let count = Count::new(total(|count| count.distinct), total(|count| count.raw));
    if parts.iter().all(|&(_, is_complete)| is_complete) {
        Ok(count)
    } else {
        Err(CountError::Stopped(count))
    }
}

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Folded => f.write_str("the folding fills the box"),
            Self::WrongTotal { cubes, cells } => {
                write!(f, "the chain has {cubes} cubes, but the box has {cells} cells")
            }
            Self::RunTooLong { first, cubes } => write!(
                f,
                "cubes {} to {} make a straight run of {cubes}, too long for the box",
                first + 1,
                first + cubes
            ),
            Self::Exhausted => f.write_str("a complete search finds no folding"),
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use puzzle_core::Rng;

    use super::*;
    use crate::{Family, Puzzle, generator, reference};

    #[test]
    fn agrees_with_brute_force() {
        let boxes = [
            [1, 1, 1],
            [1, 5, 1],
            [2, 2, 2],
            [1, 4, 4],
            [3, 2, 3],
            [2, 3, 4],
            [3, 3, 3],
            [3, 5, 1],
        ];
        let (mut rng, budget) = (Rng::new(1), Budget::unlimited());
        for round in 0..400 {
            let chain =
                generator::generate_from(Family::ALL[round / 8 % 2], boxes[round % 8], &mut rng)
                    .unwrap();
            let (raw, outcome) = (reference::placements(&chain), solve(&chain, &budget));
            assert!(raw > 0 || round / 8 % 2 == 1, "{chain:?}");
            assert_eq!(count(&chain, &budget).unwrap().raw, raw.into(), "{chain:?}");
            assert_eq!((outcome.answer(), outcome.is_optimal()), (raw > 0, true), "{chain:?}");
            assert_eq!(SnakeCube::check(&chain, outcome.witness()), Ok(raw > 0), "{chain:?}");
        }
    }

    /// The chain of every path that fills the 3×3×3 box from `cell`, one bit a turn.
    fn chains_from(cell: usize, used: u32, came_by: usize, turns: u32, chains: &mut BTreeSet<u32>) {
        if used.count_ones() == 27 {
            chains.insert(turns.min(turns.reverse_bits() >> 5));
        }
        for stride in [1, 3, 9] {
            let at = cell / stride % 3;
            for next in [(at > 0).then(|| cell - stride), (at < 2).then(|| cell + stride)]
                .into_iter()
                .flatten()
            {
                let turn = u32::from(came_by != 0 && came_by != stride) << (used.count_ones() - 1);
                if used >> next & 1 == 0 {
                    chains_from(next, used | 1 << next, stride, turns | turn, chains);
                }
            }
        }
    }

    #[test]
    fn reproduces_the_published_census() {
        let mut chains = BTreeSet::new();
        // A full path starts at a corner or in the middle of a face.
        [0, 4].into_iter().for_each(|cell| chains_from(cell, 1 << cell, 0, 0, &mut chains));
        let solutions = |turns: &u32| {
            let chain = Chain::new((0..27).map(|cube| turns >> cube & 1 == 1).collect()).unwrap();
            count(&chain, &Budget::unlimited()).unwrap().distinct
        };
        let solutions: Vec<u128> = chains.iter().map(solutions).collect();
        assert_eq!(solutions.len(), 11_487);
        assert_eq!(solutions.iter().sum::<u128>(), 51_704);
        assert_eq!(solutions.iter().filter(|&&count| count == 1).count(), 3_658);
        assert_eq!(solutions.iter().max(), Some(&142));
    }
}
