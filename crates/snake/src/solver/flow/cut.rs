//! A minimum cut of the [network](super::network), which shows why no more edges fit.

use puzzle_core::Rng;

use super::network::Network;
use crate::Budget;
use crate::solver::region::Region;

/// For each black cell, a bit for each axis that is still in reach of the source once `room` and the fixed
/// ends are filled. `None` if the budget runs out.
pub(in crate::solver) fn minimum_cut(
    region: &Region,
    room: &[u32],
    budget: &Budget,
) -> Option<Vec<u32>> {
    let ends = Vec::from_iter(region.ends.into_iter().flatten());
    let mut network = Network::new(region, room, &ends, Rng::new(0));
    network.fill(budget)?;
    let (cover, mut reached) = (&network.cover, region.table(0_u32));
    let free_axes = |cell: u32| {
        let axes = (0..region.ways() / 2).filter(move |&axis| cover.way_on(cell, axis).is_none());
        axes.map(move |axis| (cell, axis))
    };
    let sources = region.cells().filter(|&cell| region.is_black(cell) && network.lack(cell) > 0);
    let mut pending = Vec::from_iter(sources.flat_map(free_axes));
    while let Some((black, axis)) = pending.pop() {
        if reached[black as usize] >> axis & 1 == 1 {
            continue;
        }
        reached[black as usize] |= 1 << axis;
        // A cell that gives up its edge on this axis may take one on another.
        if cover.way_on(black, axis).is_some() {
            pending.extend(free_axes(black));
        }
        let beside = [2 * axis, 2 * axis + 1].into_iter().filter_map(|way| region.next(black, way));
        for white in beside.filter(|&white| network.may_use(white)) {
            // To take this edge, the white cell gives up the one on the same axis, or else any.
            let same_axis = cover.way_on(white, axis);
            let given_up = cover.ways(white).filter(|&way| same_axis.is_none_or(|it| it == way));
            pending.extend(given_up.map(|way| (region.beyond(white, way), way / 2)));
        }
    }
    Some(reached)
}
