//! Chooses the methods, which each live in a module of their own.
//!
//! A solve starts from a snake and a [`bound`] that were worked out separately. Where they meet,
//! that is the proof. Where they do not, an exact search closes the gap if the size allows.
//!
//! Methods pass their results through [`Best`]. Some also build on another: a [`draft`] is cut from a
//! construction, [`flow`] fills a [`room`], [`windows`] reroute a snake by the [`sweep`], and [`seeded`] by
//! the flow.

mod best;
pub(crate) mod blocks;
mod bound;
mod clauses;
mod count;
mod cover;
mod draft;
mod flow;
mod grow;
mod heading;
#[cfg(feature = "ilp")]
mod ilp;
mod lanes;
mod mirror;
mod proof;
mod quota;
mod reason;
mod region;
mod room;
mod seeded;
mod sweep;
mod waves;
mod windows;

pub use count::{count, each_longest};
pub use proof::{MOST_CELLS_TO_PROVE, prove, write_model};
pub use reason::Reason;
pub(crate) use room::cells_that_cannot_turn;
pub use seeded::solve_seeded;

use crate::{Budget, CubicSnake, Instance, Outcome, Snake};
use best::Best;
pub(crate) use best::{Effort, Goal};
use bound::Bound;
pub(crate) use bound::at_most;
use region::Region;
use room::Room;

/// The flow and the exact search each settle at once some small regions on which the other is slow.
/// So both get a brief turn at such a region before either does its full work.
const MOST_CELLS_FOR_A_BRIEF_TURN: usize = 400;
const CELLS_FOR_A_BRIEF_ROUND: usize = 30;
const BRIEF_CONFLICTS: i64 = 4000;
/// What clause learning gets before the long run of windows: about as much time as that takes.
const CONFLICTS_BEFORE_WINDOWS: i64 = 50_000;
/// A sweep with this much room takes no longer than finding a good snake for it to beat.
const BRIEF_ROOM: usize = 300;

/// The sweep can prove little on a wider board. If that is whole, it is searched only under a time limit.
const WIDEST_TO_SWEEP: usize = 17;
/// Of a larger whole board only a part is searched, unless there is a time limit to use.
const MOST_CELLS_OF_A_BOARD: usize = 100_000;

/// The longest snake or loop, or the longest found within `budget`.
///
/// A whole box with three or more sides takes constant time. Anything else may take a search. That gives
/// up after a counted amount of work, unless `budget` has a time limit: then it goes on until that passes.
/// On a whole flat board that is too large to have blocked cells, only a part is searched.
pub fn solve(instance: &Instance, budget: &Budget) -> Outcome<CubicSnake> {
    solve_for(instance, Goal { effort: Effort::within(budget), ..Goal::default() }, budget)
}

pub(crate) fn solve_for(instance: &Instance, goal: Goal, budget: &Budget) -> Outcome<CubicSnake> {
    let region = (!instance.is_whole()).then(|| Region::new(instance));
    let rooms = region.as_ref().map(room::rooms).unwrap_or_default();
    let mut best = Best::new(instance, first_bound(instance, region.as_ref(), &rooms), budget);
    best.aim_for(goal);
    if let Some(region) = &region {
        start(region, &rooms, &mut best);
        close_the_gap(region, &mut best);
    } else {
        best.offer(construction(instance).built_for(instance));
        search_board(instance, &mut best);
    }
    best.into_outcome()
}

/// The bound that every solve, hint and check starts from. Unless the box is whole, it needs its `region` and
/// the `rooms` of that.
fn first_bound(instance: &Instance, region: Option<&Region>, rooms: &[Room]) -> Bound {
    let counted = bound::counting(instance, region);
    let in_a_room = region.map(|region| room::bound(region, rooms, 0));
    in_a_room.filter(|bound| bound.0 < counted.0).unwrap_or(counted)
}

/// The snake or loop that is built for a whole box.
fn construction(instance: &Instance) -> Snake {
    if instance.is_flat() { waves::build(instance) } else { blocks::build(instance) }
}

/// The quick methods for blocked cells and fixed ends.
fn start(region: &Region, rooms: &[Room], best: &mut Best) {
    if best.is_settled() {
        return;
    }
    let is_flat = region.instance.is_flat();
    // Among blocked cells in a solid, the flow does better than a draft.
    let mut drafts = Vec::new();
    if is_flat || region.instance.blocked_numbers().is_empty() {
        for draft in draft::drafts(region) {
            if draft.iter().all(|&cell| region.is_free(cell)) {
                best.offer(region.snake(draft.clone()));
            }
            if best.is_settled() {
                return;
            }
            drafts.push(draft);
        }
    }
    if !is_flat {
        let cells = region.cells().len();
        if cells <= MOST_CELLS_FOR_A_BRIEF_TURN {
            flow::improve(region, rooms, cells / CELLS_FOR_A_BRIEF_ROUND, best);
            clauses::improve(region, BRIEF_CONFLICTS, best);
        }
        flow::improve(region, rooms, flow::PATIENCE, best);
    }
    grow::improve(region, rooms, best);
    if best.is_done() {
        return;
    }
    let grown = region.path(&best.snake);
    if is_flat {
        sweep::prove(region, BRIEF_ROOM, best);
        // The snake's draft comes last in the list, and is the likelier to meet the bound.
        drafts.iter().rev().for_each(|draft| windows::try_briefly(region, draft, best));
    }
    windows::try_briefly(region, &grown, best);
}

/// The slow methods. An exact one has a turn before the windows' long run, and both come after it, with the
/// longer snake to beat.
fn close_the_gap(region: &Region, best: &mut Best) {
    if best.goal.effort == Effort::Brief {
        return;
    }
    let is_flat = region.instance.is_flat();
    if is_flat {
        if is_narrow(region.instance) {
            sweep::improve(region, best);
        }
        sweep::prove(region, sweep::MOST_ROOM, best);
    } else {
        clauses::improve(region, CONFLICTS_BEFORE_WINDOWS, best);
    }
    let len = best.len();
    windows::improve(region, best);
    if !is_flat || best.len() > len {
        sweep::prove(region, sweep::MOST_ROOM, best);
    }
    clauses::improve(region, clauses::conflicts_for(best), best);
    while best.goal.effort == Effort::AllTheTime && !best.is_done() {
        windows::improve(region, best);
    }
}

fn is_narrow(board: &Instance) -> bool {
    board.long_sides().iter().any(|&side| side <= WIDEST_TO_SWEEP)
}

/// Searches a whole flat board for a longer loop than the one that is built.
fn search_board(board: &Instance, best: &mut Best) {
    if best.is_done() || !is_narrow(board) && best.goal.effort != Effort::AllTheTime {
        return;
    }
    let width = board.long_sides().into_iter().min().expect("a board with a gap has sides");
    let longest_side = MOST_CELLS_OF_A_BOARD / width;
    let cells = board.grid().cells();
    if cells > MOST_CELLS_OF_A_BOARD && best.len() < width * longest_side {
        // So that a longer board does no worse than a shorter one.
        let sides = Vec::from_iter(board.sides().iter().map(|&side| side.min(longest_side)));
        let part =
            Instance::new(&sides).and_then(Instance::closed).expect("a part of a box is one");
        let quiet = best.budget.clone().with_progress(|_| {});
        let effort =
            if best.goal.effort == Effort::Brief { Effort::Brief } else { Effort::Counted };
        best.offer(solve_for(&part, Goal { effort, ..Goal::default() }, &quiet).into_witness());
    }
    let has_time = best.goal.effort == Effort::AllTheTime;
    if cells <= if has_time { board.region_limit() } else { MOST_CELLS_OF_A_BOARD } {
        close_the_gap(&Region::new(board), best);
    }
}

/// Solves by the problem page's integer program alone, for at most 1,000 free cells.
///
/// The time is exponential at worst, and about half a second for 7×7×7. The program is solved in
/// floating point, so its proofs rest on tolerances. If the budget runs out, a thread may go on for a
/// while. The next call waits for it.
#[cfg(feature = "ilp")]
pub fn solve_by_ilp(
    instance: &Instance,
    budget: &Budget,
) -> Result<Outcome<CubicSnake>, crate::Error> {
    if instance.free_cells() > ilp::MAX_CELLS {
        return Err(crate::Error::TooLargeForMethod { limit: ilp::MAX_CELLS });
    }
    let region = Region::new(instance);
    let mut best = Best::new(instance, bound::chessboard(instance, &region), budget);
    ilp::improve(&region, &mut best);
    if !best.is_proved() {
        // The program's first snake is nearly its last, so an early stop leaves it with little.
        best.offer(solve_for(instance, Goal::default(), budget).into_witness());
    }
    Ok(best.into_outcome())
}

#[cfg(test)]
mod tests;
