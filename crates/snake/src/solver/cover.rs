//! Disjoint pieces, each a path or a cycle that turns at every cell, and how to join them.
//!
//! Two pieces that run along opposite sides of a unit square can swap those sides for the other two:
//!
//! ```text
//! a ─ b          a   b
//!        becomes │   │    if all four cells still turn.
//! c ─ d          c   d
//! ```

use puzzle_core::UnionFind;

use super::region::Region;

const NO_WAY: u8 = u8::MAX;
const NO_PIECE: u32 = u32::MAX;
/// Nearly all the cycles that are hard to join have at most this many cells.
const SHORT_CYCLE: usize = 32;

pub(super) struct Cover<'a> {
    region: &'a Region<'a>,
    /// The ways by which each cell's two edges leave it.
    ways: Vec<[u8; 2]>,
}

pub(super) struct Piece {
    /// In walking order.
    pub(super) cells: Vec<u32>,
    pub(super) is_cycle: bool,
}

impl<'a> Cover<'a> {
    pub(super) fn new(region: &'a Region<'a>, edges: impl IntoIterator<Item = [u32; 2]>) -> Self {
        let mut cover = Self { region, ways: region.table([NO_WAY; 2]) };
        for [from, to] in edges {
            cover.join(from, region.way_between(from, to));
        }
        cover
    }

    /// The ways by which the cell's edges leave it.
    #[inline]
    pub(super) fn ways(&self, cell: u32) -> impl Iterator<Item = usize> + use<> {
        self.ways[cell as usize].into_iter().filter(|&way| way != NO_WAY).map(usize::from)
    }

    #[inline]
    pub(super) fn degree(&self, cell: u32) -> usize {
        self.ways(cell).count()
    }

    /// The cell's edge on an axis, if it has one.
    #[inline]
    pub(super) fn way_on(&self, cell: u32, axis: usize) -> Option<usize> {
        self.ways(cell).find(|way| way / 2 == axis)
    }

    /// Adds the edge that leaves `cell` by `way`. Both of its cells must have room for it.
    pub(super) fn join(&mut self, cell: u32, way: usize) {
        self.replace(cell, NO_WAY, way as u8);
        self.replace(self.region.beyond(cell, way), NO_WAY, way as u8 ^ 1);
    }

    /// Removes the edge that leaves `cell` by `way`.
    pub(super) fn cut(&mut self, cell: u32, way: usize) {
        self.replace(cell, way as u8, NO_WAY);
        self.replace(self.region.beyond(cell, way), way as u8 ^ 1, NO_WAY);
    }

    fn replace(&mut self, cell: u32, old: u8, new: u8) {
        let ways = &mut self.ways[cell as usize];
        debug_assert!(ways.contains(&old));
        ways[usize::from(ways[0] != old)] = new;
    }

    /// The cells from `start` on, to the end of its path or once round its cycle.
    pub(super) fn walk(&self, start: u32) -> impl Iterator<Item = u32> {
        self.walk_by(start, self.ways(start).next().unwrap_or(NO_WAY.into()))
    }

    /// The same, leaving `start` by this way.
    pub(super) fn walk_by(&self, start: u32, way: usize) -> impl Iterator<Item = u32> {
        let mut way_out = way as u8;
        std::iter::successors(Some(start), move |&cell| {
            let next = (way_out != NO_WAY).then(|| self.region.beyond(cell, way_out.into()))?;
            // The way back cancels one of the two, and leaves the other.
            let [one, other] = self.ways[next as usize];
            way_out = one ^ other ^ (way_out ^ 1);
            (next != start).then_some(next)
        })
    }

    /// The paths, and then the cycles.
    pub(super) fn pieces(&self) -> Vec<Piece> {
        let mut seen = vec![false; self.ways.len()];
        let mut pieces = Vec::new();
        for (degree, is_cycle) in [(1, false), (2, true)] {
            for start in self.region.cells() {
                if !seen[start as usize] && self.degree(start) == degree {
                    let cells: Vec<u32> = self.walk(start).collect();
                    cells.iter().for_each(|&cell| seen[cell as usize] = true);
                    pieces.push(Piece { cells, is_cycle });
                }
            }
        }
        pieces
    }

    /// Joins the piece through `cell` to others while it is a short cycle, with no need to label the
    /// rest. False if it stays one.
    pub(super) fn absorb(&mut self, cell: u32) -> bool {
        let region = self.region;
        loop {
            let own: Vec<u32> = self.walk(cell).take(SHORT_CYCLE + 1).collect();
            if own.len() > SHORT_CYCLE || own.iter().any(|&cell| self.degree(cell) < 2) {
                return true;
            }
            let mut joins_from = |a: u32| {
                region.exits(a).any(|(across, c)| !own.contains(&c) && self.swap_sides(a, across))
            };
            if !own.iter().any(|&a| joins_from(a)) {
                return false;
            }
        }
    }

    /// Joins these, its own pieces, in one look at each square beside any but the largest. It gives
    /// one piece for each group that is still apart from the largest. At most one may be a path.
    pub(super) fn merge<'p>(&mut self, pieces: &'p [Piece]) -> Vec<&'p Piece> {
        let Some((largest, _)) = (0..).zip(pieces).max_by_key(|(_, piece)| piece.cells.len())
        else {
            return Vec::new();
        };
        let mut piece_of = vec![NO_PIECE; self.ways.len()];
        for (index, piece) in (0..).zip(pieces) {
            piece.cells.iter().for_each(|&cell| piece_of[cell as usize] = index);
        }
        let mut groups = UnionFind::new(pieces.len());
        let smaller = || (0..).zip(pieces).filter(|&(index, _)| index != largest);
        for &a in smaller().flat_map(|(_, piece)| &piece.cells) {
            for (across, c) in self.region.exits(a) {
                let (own, other) = (piece_of[a as usize], piece_of[c as usize]);
                if other == NO_PIECE || other == own {
                    continue;
                }
                let (own, other) = (groups.root(own as usize), groups.root(other as usize));
                if own != other && self.swap_sides(a, across) {
                    // The largest stays the root of its group.
                    let [parent, child] =
                        if own == largest as usize { [own, other] } else { [other, own] };
                    groups.attach(child, parent, false);
                }
            }
        }
        smaller()
            .filter(|&(index, _)| groups.root(index as usize) == index as usize)
            .map(|(_, piece)| piece)
            .collect()
    }

    /// Makes the swap in the module's diagram, where `across` leads from `a` to `c`, if it is legal.
    fn swap_sides(&mut self, a: u32, across: usize) -> bool {
        let c = self.region.beyond(a, across);
        let can_swap = |&along: &usize| {
            let square =
                || [a, c].into_iter().flat_map(|cell| [cell, self.region.beyond(cell, along)]);
            self.ways(c).any(|way| way == along)
                && square().all(|cell| self.way_on(cell, across / 2).is_none())
        };
        let Some(along) = self.ways(a).find(can_swap) else { return false };
        self.cut(a, along);
        self.cut(c, along);
        self.join(a, across);
        self.join(self.region.beyond(a, along), across);
        true
    }
}
