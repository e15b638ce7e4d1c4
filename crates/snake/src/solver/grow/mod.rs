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
    let (Some(room), axes) = (rooms.first(), region.ways() / 2) else { return };
    let attempts = (CELLS_IN_ALL_ATTEMPTS / room.cells.len()).clamp(axes, MOST_ATTEMPTS.max(axes));
    for attempt in 0..attempts {
        // Even with no time left, there should be a snake to show.
        let is_enough =
            best.is_done() && best.len() > 1 || attempt > 0 && 2 * best.len() > best.bound;
        if is_enough || best.is_settled() {
            return;
        }
        let first = room.cells[attempt * room.cells.len() / attempts];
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
