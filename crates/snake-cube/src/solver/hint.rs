//! Hints: a folding that begins with as much of an attempt as any does.

use std::ops::ControlFlow;

use super::board::Board;
use super::search::Search;
use super::{coordinates, misfit, solve};
use crate::checker::lay;
use crate::{Budget, Chain, Hint, SnakeCube, Violation};

/// A beginning gets about a second before the chain is solved without it.
const NODES_BEFORE_SOLVING: u64 = 30_000_000;

/// Whether a folding can still begin with the cells of `attempt`, and how far back one could.
///
/// ```
/// use snake_cube::{Budget, Chain};
/// let chain: Chain = "SSTSTSTSTTTTSTSTTTSTTSTTTSS".parse()?;
/// let hint = snake_cube::hint(&chain, &[[0, 1, 0], [0, 1, 1]], &Budget::unlimited())?;
/// assert_eq!((hint.best, hint.reach, hint.keep), (true, false, 0));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn hint(
    chain: &Chain,
    attempt: &[[usize; 3]],
    budget: &Budget,
) -> Result<Hint<SnakeCube>, Violation> {
    hint_for_any(chain, &[attempt.to_vec()], budget)
}

/// A [`hint`] on an attempt that may lie in any of these `places`, of which there must be one.
pub fn hint_for_any(
    chain: &Chain,
    places: &[Vec<[usize; 3]>],
    budget: &Budget,
) -> Result<Hint<SnakeCube>, Violation> {
    let (farthest, tried) = (best_place(chain, places), places[0].len());
    lay(chain, farthest).map_err(Violation::Step)?;
    let (cubes, cells) = (chain.turns().len(), chain.grid().cells());
    if tried > cubes {
        return Err(Violation::WrongLength { listed: tried, cubes, cells });
    }
    let board = Board::new(chain.grid());
    let beginnings = (1..=tried).rev().flat_map(|keep| {
        let legal = places.iter().filter(move |place| legal_cells(chain, place) >= keep);
        legal.map(move |place| &place[..keep])
    });
    // Long beginnings are quickly decided, and the first that folds is the longest.
    let mut beginnings = beginnings.filter(|_| misfit(chain).is_none()).peekable();
    let folded = |keep: usize, folding, is_proved| {
        Ok(Hint::new(true, keep == tried, keep, folding, is_proved))
    };
    while let Some(beginning) = beginnings.peek() {
        match go_on(chain, &board, beginning, NODES_BEFORE_SOLVING, budget) {
            Onward::Folds(folding) => return folded(beginning.len(), folding, true),
            Onward::Fails => beginnings.next(),
            Onward::Undecided => break,
        };
    }
    // The solver picks the better end to start from, so it is quicker where the attempt says little.
    let outcome = solve(chain, budget);
    let (best, mut is_proved) = (outcome.answer(), outcome.is_optimal());
    for beginning in beginnings.filter(|_| best) {
        match go_on(chain, &board, beginning, u64::MAX, budget) {
            Onward::Folds(folding) => return folded(beginning.len(), folding, is_proved),
            Onward::Fails => {}
            Onward::Undecided => is_proved = false,
        }
    }
    Ok(Hint::new(best, best && tried == 0, 0, outcome.into_witness(), is_proved))
}

/// What can come of some first cells.
enum Onward {
    Folds(Vec<[usize; 3]>),
    Fails,
    Undecided,
}

fn go_on(
    chain: &Chain,
    board: &Board,
    beginning: &[[usize; 3]],
    most_nodes: u64,
    budget: &Budget,
) -> Onward {
    let mut folding = None;
    let mut search = Search::new(chain, board, most_nodes, budget, |path: &[u8], _| {
        folding = Some(coordinates(chain, path));
        ControlFlow::Break(())
    });
    let first_cells = beginning.iter().map(|cell| chain.grid().number(cell) as u8);
    let is_stopped = search.go_on_from(&Vec::from_iter(first_cells)).is_break();
    match folding {
        Some(folding) => Onward::Folds(folding),
        None if is_stopped => Onward::Undecided,
        None => Onward::Fails,
    }
}

/// The first of `places` in which the most cells are legal.
///
/// # Panics
///
/// If there is no place.
pub fn best_place<'a>(chain: &Chain, places: &'a [Vec<[usize; 3]>]) -> &'a [[usize; 3]] {
    places.iter().rev().max_by_key(|place| legal_cells(chain, place)).expect("there is a place")
}

/// How many of the first cells follow the chain and stay in its box.
pub fn legal_cells(chain: &Chain, cells: &[[usize; 3]]) -> usize {
    lay(chain, cells).map_or_else(|bad| bad.index, |()| cells.len())
}
