//! A short snake or loop to start from, by breadth-first search over a cell and the axis of the step there.
//!
//! On a flat board the first step fixes the axis on which each cell is reached, so the search finds a snake
//! if there is one. With more sides it may miss one, since it keeps a single way to each state.

use super::Region;

const NO_PARENT: u32 = u32::MAX;

struct Visit {
    cell: u32,
    parent: u32,
    axis: u8,
    depth: u32,
}

/// A snake from one fixed end to the other, or else a loop or a single cell at `first`, unless an end is fixed.
pub(super) fn thread(region: &Region, first: u32, first_axis: usize) -> Option<Vec<u32>> {
    let [start, end] = region.ends;
    let from = start.or(end).unwrap_or(first);
    let is_closed = region.instance.is_closed();
    let Some(goal) = start.and(end).or(is_closed.then_some(from)) else { return Some(vec![from]) };

    let mut visits = vec![Visit { cell: from, parent: NO_PARENT, axis: 0, depth: 0 }];
    // For each cell, a bit for each axis on which it has been reached, and the depth of the first time.
    let (mut axes, mut depths) = (region.table(0_u32), region.table(u32::MAX));
    depths[from as usize] = 0;
    for index in 0.. {
        let &Visit { cell, axis: came_by, depth, .. } = visits.get(index)?;
        for (way, next) in region.exits(cell) {
            let axis = way / 2;
            let may_leave =
                if index == 0 { axis == first_axis } else { axis != usize::from(came_by) };
            if !may_leave {
                continue;
            }
            let back =
                || std::iter::successors(Some(&visits[index]), |it| visits.get(it.parent as usize));
            if next == goal && !(is_closed && axis == first_axis) {
                let rest = back().map(|visit| visit.cell);
                return Some((!is_closed).then_some(goal).into_iter().chain(rest).collect());
            }
            let mut recent = back().take_while(|visit| visit.depth >= depths[next as usize]);
            if axes[next as usize] >> axis & 1 == 0 && recent.all(|visit| visit.cell != next) {
                axes[next as usize] |= 1 << axis;
                depths[next as usize] = depths[next as usize].min(depth + 1);
                visits.push(Visit {
                    cell: next,
                    parent: index as u32,
                    axis: axis as u8,
                    depth: depth + 1,
                });
            }
        }
    }
    unreachable!("the visits run out")
}
