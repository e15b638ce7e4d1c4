//! Lengthens a snake by holding it fixed outside a small box, the *window*, and [sweeping](super::sweep)
//! the inside for its best course there.
//!
//! A course that is only as long as the old one is taken too. So the unused cells drift, until enough of
//! them meet to be used. What windows cannot change is the snake's grain over the whole region, which
//! comes from where they start. So they start from several snakes.
//!
//! A unit of work takes about 40 ns.

mod course;
mod search;
mod window;

use puzzle_core::Rng;

use super::region::Region;
use super::{Best, grow};
use search::Search;

/// When the windows on one snake stop.
#[derive(Clone, Copy)]
struct Patience {
    without_gain: u64,
    in_all: u64,
}

/// A first try of a snake: the work without a gain for each cell of its gap to the bound, and in all.
const BRIEF_FOR_A_MISSING_CELL: u64 = 4_000;
const BRIEF_IN_ALL: u64 = 4_000_000;
/// The work without a gain, for each cell of the region, after which one snake is left, and all are.
const STALL_FOR_A_CELL: u64 = 3_000;
const GIVE_UP_FOR_A_CELL: u64 = 100_000;
/// The same in any region, and the most work in all.
const GIVE_UP: u64 = 50_000_000;
const MOST_WORK: u64 = 120_000_000;

/// What detours take.
const WORK_TO_GROW_A_CELL: u64 = 100;
/// The most work for clearing a draft of blocked cells, and more for each of its cells.
const WORK_TO_CLEAR: u64 = 1_000_000;
const WORK_TO_CLEAR_A_CELL: u64 = 50;

/// A few windows on `path`, which may pass through blocked cells.
pub(super) fn try_briefly(region: &Region, path: &[u32], best: &mut Best) {
    let missing = best.bound.saturating_sub(path.len()).max(1) as u64;
    let patience =
        Patience { without_gain: BRIEF_FOR_A_MISSING_CELL * missing, in_all: BRIEF_IN_ALL };
    lengthen(region, path, patience, best);
}

/// Works on the best snake and on new ones in turn, until that stops paying.
pub(super) fn improve(region: &Region, best: &mut Best) {
    let cells = region.cells().len() as u64;
    let give_up = GIVE_UP.min(GIVE_UP_FOR_A_CELL * cells);
    let (start, mut last_gain) = (best.nodes, best.nodes);
    for round in 0.. {
        let in_all = MOST_WORK.saturating_sub(best.nodes - start);
        if best.is_done() || in_all == 0 || best.nodes - last_gain > give_up {
            return;
        }
        let (len, mut rng) = (best.len(), Rng::new(best.nodes));
        let path = if round % 2 == 0 {
            Some(region.path(&best.snake)).filter(|path| path.len() > 1)
        } else {
            grow::thread_anywhere(region, &mut rng)
        };
        let path = path.map(|path| grow::lengthen(region, path, best.budget)).unwrap_or_default();
        best.nodes += WORK_TO_GROW_A_CELL * cells;
        let patience = Patience { without_gain: give_up.min(STALL_FOR_A_CELL * cells), in_all };
        lengthen(region, &path, patience, best);
        if best.len() > len {
            last_gain = best.nodes;
        }
    }
}

/// Offers `path`, once it is rerouted round any blocked cells and has had its windows.
fn lengthen(region: &Region, path: &[u32], patience: Patience, best: &mut Best) {
    if best.is_done() || path.len() < 2 {
        return;
    }
    let mut search = Search::new(region, path, Rng::new(best.nodes));
    if search
        .clear_blocked_cells(WORK_TO_CLEAR + WORK_TO_CLEAR_A_CELL * path.len() as u64, best.budget)
    {
        let (start, mut last_gain, mut len) = (search.work(), search.work(), search.course.len);
        while len < best.target()
            && search.work() - start < patience.in_all
            && search.work() - last_gain < patience.without_gain
            && !best.budget.is_spent()
        {
            search.step(best.budget);
            if search.course.len > len {
                (len, last_gain) = (search.course.len, search.work());
                best.budget.report(len.max(best.len()), best.bound);
            }
        }
        best.offer(region.snake(search.course.path()));
    }
    best.nodes += search.work();
}
