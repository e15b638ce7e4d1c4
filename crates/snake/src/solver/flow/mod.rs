//! Regions with three or more sides: fill a [`Room`] with pieces, and then join them into one.
//!
//! Forget that a snake is in one piece, and what is left is a maximum flow ([`network`]). A snake
//! comes from it in four steps.
//!
//! 1. *Fill* the room with as many edges as it holds. Unless an end was chosen freely, no snake has
//!    more edges, so this is a bound too.
//! 2. *Pair up* the cells that are left with one edge, so that each has two or none.
//! 3. *Merge* the pieces across unit squares ([`cover`](super::cover)).
//! 4. *Shake* the pieces that are left, by rerouting an edge in each, and merge again.

mod cut;
mod network;
mod stir;

use puzzle_core::Rng;

use super::region::Region;
use super::room::{self, Room};
use super::{Best, Reason};
use crate::Budget;
pub(super) use cut::minimum_cut;
use network::Network;
pub(super) use stir::stir;

/// A poor choice of ends can spoil an attempt, so there are at least two. More share this many cells.
const CELLS_IN_ALL_ATTEMPTS: usize = 500_000;
const MOST_ATTEMPTS: usize = 12;
/// Pieces that get no fewer in this many rounds are nearly always walled in.
pub(super) const PATIENCE: usize = 100;
/// A round shakes a piece up to this many times, since labelling the pieces costs far more. A piece
/// that stays apart is later shaken from farther away too.
const SHAKES_IN_A_ROUND: usize = 8;
const ROUNDS_FOR_A_STEP_AWAY: usize = 5;
const MOST_STEPS_AWAY: usize = 6;

pub(super) fn improve(region: &Region, rooms: &[Room], patience: usize, best: &mut Best) {
    let Some(room) = rooms.first() else { return };
    let attempts = (CELLS_IN_ALL_ATTEMPTS / room.cells.len()).clamp(2, MOST_ATTEMPTS);
    for attempt in 0..attempts {
        if best.is_done() {
            return;
        }
        let mut rng = Rng::new(attempt as u64);
        // A door lengthens the snake only if it can be reached, so every other attempt does without.
        let doors = if attempt % 2 == 0 { &room.doors[..] } else { &[] };
        let ends = choose_ends(region, room, doors, &mut rng);
        let mut network = Network::new(region, &room.cells, &ends, rng);
        let Some(edges) = network.fill(best.budget) else { return };
        if !region.has_free_end() {
            let in_this_room = (longest_with(edges, region, room), Reason::Flow { edges });
            let elsewhere = room::bound(region, rooms, 1);
            let (bound, reason) =
                if elsewhere.0 > in_this_room.0 { elsewhere } else { in_this_room };
            best.lower_bound(bound, reason);
        }
        if network.pair_up(best.budget) {
            best.offer(region.snake(join_pieces(region, &mut network, patience, best.budget)));
        }
    }
}

/// The fixed ends, and for each free one a door of the best colour or else a cell of the room.
fn choose_ends(region: &Region, room: &Room, doors: &[u32], rng: &mut Rng) -> Vec<u32> {
    let mut ends: Vec<u32> = region.ends.into_iter().flatten().collect();
    let free = region.ends.iter().zip(room.black_ends).filter(|(end, _)| end.is_none());
    for (_, black) in free.filter(|_| region.has_free_end()) {
        let fits = |cell: &u32| region.is_black(*cell) == black && !ends.contains(cell);
        let among = |cells: &[u32]| cells.iter().copied().filter(fits).collect::<Vec<u32>>();
        let choices = [doors, &room.cells].into_iter().map(among).find(|cells| !cells.is_empty());
        ends.extend(choices.map(|cells| cells[rng.below(cells.len())]));
    }
    ends
}

/// The most cells in a loop, or in a snake between the fixed ends, that has at most `edges` edges.
fn longest_with(edges: usize, region: &Region, room: &Room) -> usize {
    let is_closed = region.instance.is_closed();
    let most = edges + usize::from(!is_closed);
    let is_odd = !is_closed && room.black_ends[0] == room.black_ends[1];
    most.saturating_sub(usize::from((most % 2 == 1) != is_odd))
}

/// Merges and shakes until one piece is left, or `patience` rounds bring no gain. It gives the longest
/// piece that was a snake or a loop.
fn join_pieces(
    region: &Region,
    network: &mut Network,
    patience: usize,
    budget: &Budget,
) -> Vec<u32> {
    let (mut longest, mut fewest, mut last_gain) = (Vec::new(), usize::MAX, 0);
    for round in 0.. {
        let pieces = network.cover.pieces();
        for piece in pieces.iter().filter(|piece| piece.is_cycle == region.instance.is_closed()) {
            if piece.cells.len() > longest.len() {
                longest.clone_from(&piece.cells);
            }
        }
        if pieces.len() < fewest {
            fewest = pieces.len();
            last_gain = round;
        }
        if pieces.len() <= 1 || round - last_gain > patience || budget.is_spent() {
            break;
        }
        let farthest = round / ROUNDS_FOR_A_STEP_AWAY;
        for piece in network.cover.merge(&pieces) {
            for shake in 0..SHAKES_IN_A_ROUND {
                let distance = (shake + farthest) % (MOST_STEPS_AWAY + 1);
                network.shake_near(&piece.cells, distance.min(farthest));
                if network.cover.absorb(piece.cells[0]) {
                    break;
                }
            }
        }
    }
    longest
}
