//! Edges with at most two at a cell and one on each of its axes, as a flow.
//!
//! ```text
//! source ─2─▶ black cell ─1─▶ its axis ─1─▶ that axis of a white neighbour ─1─▶ white cell ─2─▶ sink
//! ```
//!
//! An end has 1 in place of 2. The network is never stored. A cell that lacks an edge takes one to a
//! neighbour, which gives up one of its own, and so another cell lacks one:
//!
//! ```text
//! root   ○ ─ ●   ○ ─ ●   goal      becomes      root ─ ○   ● ─ ○   ● ─ goal
//! ```

use std::collections::VecDeque;

use puzzle_core::Rng;

use crate::Budget;
use crate::solver::cover::Cover;
use crate::solver::region::{Region, set_bits};

/// How many edges a search for one cell may give up, in each pass of the filling. Near searches come
/// first, so that a far one does not take what a near one needs.
const NEAR_REACHES: [usize; 2] = [8, 64];
/// The limit of the search in a shake, which should stay near its piece.
const SHAKE_REACH: usize = 200;
/// Marks a goal that some root has reached. The lower bits are for axes.
const CLAIMED: u32 = 1 << 31;

pub(super) struct Network<'a> {
    region: &'a Region<'a>,
    pub(super) cover: Cover<'a>,
    /// The edges that each cell may have: 2 in the room, 1 at an end, and otherwise 0.
    capacity: Vec<u8>,
    rng: Rng,
    /// The current search, breadth first.
    visits: Vec<Visit>,
    /// For each cell, a bit for each axis on which the search has taken its edge away.
    seen: Vec<u32>,
}

/// A cell that lacks an edge, if the changes up to it are made.
#[derive(Clone, Copy)]
struct Visit {
    cell: u32,
    /// The first visit on the way to this one.
    root: u32,
    /// The edge that it gave up.
    lost: Option<u8>,
    /// The visit before it, and the way of the edge that the cell of that visit took.
    parent: u32,
    taken: u8,
}

impl<'a> Network<'a> {
    pub(super) fn new(region: &'a Region<'a>, room: &[u32], ends: &[u32], rng: Rng) -> Self {
        let mut capacity = region.table(0);
        room.iter().for_each(|&cell| capacity[cell as usize] = 2);
        ends.iter().for_each(|&end| capacity[end as usize] = 1);
        let cover = Cover::new(region, []);
        Self { region, cover, capacity, rng, visits: Vec::new(), seen: region.table(0) }
    }

    /// The network that a snake or a loop fills.
    pub(super) fn around(region: &'a Region<'a>, path: &[u32], rng: Rng) -> Self {
        let ends = [path[0], path[path.len() - 1]];
        let is_closed = region.instance.is_closed();
        let edges = path.array_windows().copied().chain(is_closed.then_some(ends));
        let empty = Self::new(region, path, if is_closed { &[] } else { &ends }, rng);
        Self { cover: Cover::new(region, edges), ..empty }
    }

    /// The edges that a cell could still take.
    pub(super) fn lack(&self, cell: u32) -> usize {
        usize::from(self.capacity[cell as usize]) - self.cover.degree(cell)
    }

    pub(super) fn may_use(&self, cell: u32) -> bool {
        self.capacity[cell as usize] > 0
    }

    fn is_end(&self, cell: u32) -> bool {
        self.capacity[cell as usize] == 1
    }

    /// Lays as many edges as fit, and says how many. `None` if the budget runs out.
    pub(super) fn fill(&mut self, budget: &Budget) -> Option<usize> {
        let has_room = |network: &Self, cell| network.lack(cell) > 0;
        // No later search leaves a cell with fewer edges, so the ends keep theirs.
        for end in self.region.cells() {
            if self.is_end(end) && self.lack(end) > 0 {
                self.augment(&[end], None, usize::MAX, has_room);
            }
        }
        self.region.cells().for_each(|cell| self.lay_square(cell));
        // From the scarcer colour nearly every search succeeds, and so ends early.
        let (black, white): (Vec<u32>, Vec<u32>) = (self.region.cells())
            .filter(|&cell| self.lack(cell) > 0)
            .partition(|&cell| self.region.is_black(cell));
        let lack_of = |cells: &[u32]| cells.iter().map(|&cell| self.lack(cell)).sum::<usize>();
        let mut lacking = if lack_of(&black) <= lack_of(&white) { black } else { white };
        for reach in NEAR_REACHES {
            for &cell in lacking.iter().take_while(|_| !budget.is_spent()) {
                while self.lack(cell) > 0 && self.augment(&[cell], None, reach, has_room) {}
            }
        }
        // Each far search would cross the whole room, so they all go together.
        loop {
            lacking.retain(|&cell| self.lack(cell) > 0);
            if budget.is_spent() {
                return None;
            } else if !self.augment(&lacking, None, usize::MAX, has_room) {
                break;
            }
        }
        Some(self.region.cells().map(|cell| self.cover.degree(cell)).sum::<usize>() / 2)
    }

    /// Lays a cycle of four unused cells, if one has its corner here.
    fn lay_square(&mut self, corner: u32) {
        let (ways, first) = (self.region.ways(), self.rng.below(self.region.ways()));
        let unused =
            |cell: u32, way| self.region.next(cell, way).filter(|&next| self.lack(next) == 2);
        let mut pairs =
            (0..ways * ways).map(|pair| [pair / ways, pair].map(|way| (way + first) % ways));
        let fits = |&[along, across]: &[usize; 2]| {
            along / 2 != across / 2
                && unused(corner, across).is_some()
                && unused(corner, along).is_some_and(|next| unused(next, across).is_some())
        };
        if self.lack(corner) == 2
            && let Some([along, across]) = pairs.find(fits)
        {
            let mut cell = corner;
            for way in [along, across, along ^ 1, across ^ 1] {
                self.cover.join(cell, way);
                cell = self.region.beyond(cell, way);
            }
        }
    }

    /// Leaves every cell but the ends with two edges or none. False if an end loses its edge for good,
    /// or the budget runs out.
    pub(super) fn pair_up(&mut self, budget: &Budget) -> bool {
        let lacks_one = |network: &Self, cell| network.lack(cell) == 1;
        // A loose cell in a pocket can be reached only once its own piece is cut back out of there. So
        // they take turns, or a search from the other end would fail along the whole of that piece.
        let mut loose: VecDeque<u32> =
            self.region.cells().filter(|&cell| lacks_one(self, cell)).collect();
        while let Some(cell) = loose.pop_front() {
            if budget.is_spent() {
                return false;
            }
            let Some(way) = self.cover.ways(cell).next().filter(|_| lacks_one(self, cell)) else {
                continue;
            };
            self.cover.cut(cell, way);
            let next = self.region.beyond(cell, way);
            if lacks_one(self, next) && !self.augment(&[next], None, usize::MAX, lacks_one) {
                loose.push_back(next);
            }
        }
        !self.region.cells().any(|cell| lacks_one(self, cell))
    }

    /// Reroutes a random edge, up to `distance` steps away from one of `cells`.
    pub(super) fn shake_near(&mut self, cells: &[u32], distance: usize) {
        let mut cell = cells[self.rng.below(cells.len())];
        for _ in 0..distance {
            cell = self.region.next(cell, self.rng.below(self.region.ways())).unwrap_or(cell);
        }
        let Some(way) = self.cover.ways(cell).nth(self.rng.below(2)) else { return };
        let partner = self.region.beyond(cell, way);
        self.cover.cut(cell, way);
        if !self.augment(&[cell], Some(way), SHAKE_REACH, |_, goal| goal == partner) {
            self.cover.join(cell, way);
        }
    }

    /// Gives one more edge to some of the `roots`, though not by the `banned` way, and as many to goals,
    /// which must have room. Every other cell keeps as many as it had. False if no goal is in `reach`.
    fn augment(
        &mut self,
        roots: &[u32],
        banned: Option<usize>,
        reach: usize,
        is_goal: impl Fn(&Self, u32) -> bool,
    ) -> bool {
        let at_root =
            |(root, &cell): (u32, &u32)| Visit { cell, root, lost: None, parent: 0, taken: 0 };
        self.visits.extend((0..).zip(roots).map(at_root));
        let first_way = self.rng.below(self.region.ways());
        // For each root, the visit from which it reached a goal, and by which way.
        let mut arrivals: Vec<Option<(usize, usize)>> = vec![None; roots.len()];
        let (mut index, mut under_way) = (0, roots.len());
        while under_way > 0 && index < self.visits.len().min(reach) {
            let Visit { cell, root, lost, .. } = self.visits[index];
            let mut open =
                if arrivals[root as usize].is_none() { self.open_ways(cell, lost) } else { 0 };
            if let Some(way) = banned.filter(|_| cell == roots[root as usize]) {
                open &= !(1 << way);
            }
            // Rotated, so that each search favours another direction.
            for bit in set_bits(open.rotate_right(first_way as u32)) {
                let way = (bit + first_way) % u64::BITS as usize;
                let next = self.region.beyond(cell, way);
                let in_line = self.cover.way_on(next, way / 2);
                if is_goal(self, next) && in_line.is_none() && self.seen[next as usize] != CLAIMED {
                    self.seen[next as usize] = CLAIMED;
                    arrivals[root as usize] = Some((index, way));
                    under_way -= 1;
                    break;
                }
                self.take_edge_from(next, in_line, index, way);
            }
            index += 1;
        }
        for &(last, way) in arrivals.iter().flatten() {
            self.seen[self.region.beyond(self.visits[last].cell, way) as usize] = 0;
            self.apply(last, way);
        }
        self.visits.drain(..).for_each(|visit| self.seen[visit.cell as usize] = 0);
        under_way < roots.len()
    }

    /// A bit for each way by which `cell` could take a new edge, once it has given up the one `lost`.
    #[inline]
    fn open_ways(&self, cell: u32, lost: Option<u8>) -> u64 {
        let closed_by =
            |held: usize| if lost == Some(held as u8) { 1 << held } else { 0b11 << (held & !1) };
        self.cover
            .ways(cell)
            .fold(self.region.exit_bits(cell), |open, held| open & !closed_by(held))
    }

    /// Visits the cells that could lose their edge to `next`, once the visit `parent` takes the way to
    /// it. An edge `in_line` with the new one must go. Otherwise either may.
    #[inline]
    fn take_edge_from(&mut self, next: u32, in_line: Option<usize>, parent: usize, taken: usize) {
        for dropped in self.cover.ways(next).filter(|&own| in_line.is_none_or(|line| line == own)) {
            let (cell, axis_bit) = (self.region.beyond(next, dropped), 1 << (dropped / 2));
            if self.seen[cell as usize] & axis_bit == 0 {
                self.seen[cell as usize] |= axis_bit;
                let (root, lost) = (self.visits[parent].root, Some(dropped as u8 ^ 1));
                self.visits.push(Visit {
                    cell,
                    root,
                    lost,
                    parent: parent as u32,
                    taken: taken as u8,
                });
            }
        }
    }

    /// Makes the changes that lead to the visit `last`, whose cell then takes an edge by `way`. If those
    /// made for another root are in the way, it changes nothing.
    fn apply(&mut self, last: usize, way: usize) {
        let mut visit = self.visits[last];
        let (mut old_edges, mut new_edges) = (Vec::new(), vec![(visit.cell, way)]);
        while let Some(lost) = visit.lost {
            let parent = self.visits[visit.parent as usize];
            old_edges.push((visit.cell, lost.into()));
            new_edges.push((parent.cell, visit.taken.into()));
            visit = parent;
        }
        // No two roots take away the same edge, so these are all still there.
        old_edges.iter().for_each(|&(cell, way)| self.cover.cut(cell, way));
        for (done, &(cell, way)) in new_edges.iter().enumerate() {
            let is_free = |cell| self.lack(cell) > 0 && self.cover.way_on(cell, way / 2).is_none();
            if !is_free(cell) || !is_free(self.region.beyond(cell, way)) {
                new_edges[..done].iter().for_each(|&(cell, way)| self.cover.cut(cell, way));
                return old_edges.iter().for_each(|&(cell, way)| self.cover.join(cell, way));
            }
            self.cover.join(cell, way);
        }
    }
}
