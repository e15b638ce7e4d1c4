//! A fair snake in any region, quickly and without proof: a short [`thread`], lengthened by [`detour`]s.
//!
//! A detour may be of any length, so these find the way through a maze, which no window does.

mod detour;
mod thread;

use puzzle_core::Rng;

use super::Best;
use super::region::Region;
use super::room::Room;
pub(super) use detour::lengthen;

/// A start can be walled in. So a snake with under half of the bound earns more attempts from elsewhere.
const MOST_ATTEMPTS: usize = 24;
/// Large regions get fewer, which have this many cells in all.
const CELLS_IN_ALL_ATTEMPTS: usize = 2_000_000;

pub(super) fn improve(region: &Region, rooms: &[Room], best: &mut Best) {
    // Where no cell can turn, there may still be a step.
    let with_a_step = || Vec::from_iter(region.cells().find(|&cell| region.exit_bits(cell) != 0));
    let cells = rooms.first().map_or_else(with_a_step, |room| room.cells.clone());
    let Some(affordable) = CELLS_IN_ALL_ATTEMPTS.checked_div(cells.len()) else { return };
    let axes = region.ways() / 2;
    let attempts = affordable.min(MOST_ATTEMPTS).max(axes);
    for attempt in 0..attempts {
        let (is_fair, is_late) = (2 * best.len() > best.bound, best.budget.is_spent());
        // Even with no time left, there should be a fair snake to show.
        let is_enough = match attempt {
            0 => is_fair && is_late,
            _ => is_fair || is_late && best.len() > 1,
        };
        if is_enough || best.is_settled() {
            return;
        }
        let first = cells[attempt * cells.len() / attempts];
        if let Some(thread) = thread::thread(region, first, attempt % axes) {
            best.offer(region.snake(lengthen(region, thread, best.budget)));
        }
    }
}

/// A thread from a random cell, which may be in any room.
pub(super) fn thread_anywhere(region: &Region, rng: &mut Rng) -> Option<Vec<u32>> {
    let first = region.cells().nth(rng.below(region.cells().len()))?;
    thread::thread(region, first, rng.below(region.ways() / 2))
}
