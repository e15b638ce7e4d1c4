//! Another snake of the same length: move its ends, shake its steps, and join the pieces again.

use puzzle_core::Rng;

use super::join_pieces;
use super::network::Network;
use crate::Budget;
use crate::solver::region::Region;

/// Pieces that stay apart cost only a gentler try, so there is little point in waiting for them.
const PATIENCE: usize = 15;
const MOST_TRIES: usize = 30;
const END_MOVES_IN_A_TRY: usize = 50;

/// A snake or loop with as many cells as `path`.
pub(in crate::solver) fn stir(
    region: &Region,
    mut path: Vec<u32>,
    rng: &mut Rng,
    budget: &Budget,
) -> Vec<u32> {
    // In a narrow box the pieces often cannot be joined. Then fewer steps are shaken at a time.
    let (mut shakes, mut shakes_owed) = (path.len(), 2 * path.len());
    for _ in 0..MOST_TRIES {
        if shakes_owed == 0 || budget.is_spent() {
            break;
        }
        for _ in (0..END_MOVES_IN_A_TRY).filter(|_| region.has_free_end()) {
            move_an_end(region, &mut path, rng);
        }
        let mut network = Network::around(region, &path, Rng::new(rng.next_u64()));
        for _ in (0..shakes).take_while(|shake| shake % 4096 > 0 || !budget.is_spent()) {
            network.shake_near(&path, 0);
        }
        let longest = join_pieces(region, &mut network, PATIENCE, budget);
        if longest.len() == path.len() {
            path = longest;
            shakes_owed = shakes_owed.saturating_sub(shakes);
        } else {
            shakes = shakes.div_ceil(4);
        }
    }
    path
}

/// Has a free end take a random step, if it can. Into the body, that cuts the step after the cell
/// that it meets. Into an unused cell, the other end must follow.
fn move_an_end(region: &Region, path: &mut Vec<u32>, rng: &mut Rng) {
    if rng.coin() {
        path.reverse();
    }
    let &[.., neck, head] = &path[..] else { return };
    let way = rng.below(region.ways());
    let may_go = !region.is_fixed_end(head) && region.axis(neck, head) != Some(way / 2);
    let Some(next) = region.next(head, way).filter(|_| may_go) else { return };
    match path.iter().position(|&cell| cell == next) {
        Some(met) if met == 0 || region.axis(path[met - 1], next) != Some(way / 2) => {
            path[met + 1..].reverse();
        }
        None if !region.is_fixed_end(path[0]) => {
            path.remove(0);
            path.push(next);
        }
        _ => {}
    }
}
