//! Disjoint pieces, each a path or a cycle that turns at every cell, and how to join them.
//!
//! Two pieces that run along opposite sides of a unit square can swap those sides for the other two:
//!
//! ```text
//! a ─ b          a   b
//!        becomes │   │    if all four cells still turn.
//! c ─ d          c   d
//! ```

use super::region::Region;

const NO_WAY: u8 = u8::MAX;
const NO_PIECE: u32 = u32::MAX;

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
        let mut cover = Self { region, ways: vec![[NO_WAY; 2]; region.cells().len()] };
        for [from, to] in edges {
            cover.join(from, region.way(from, to).expect("an edge joins neighbours"));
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

    /// The paths, and then the cycles.
    pub(super) fn pieces(&self) -> Vec<Piece> {
        let mut seen = vec![false; self.ways.len()];
        let with_degree =
            |degree| self.region.cells().filter(move |&cell| self.degree(cell) == degree);
        let mut pieces = Vec::new();
        for start in with_degree(1).chain(with_degree(2)) {
            let mut cells = Vec::new();
            let mut ahead = Some(start).filter(|&cell| !seen[cell as usize]);
            while let Some(cell) = ahead {
                seen[cell as usize] = true;
                cells.push(cell);
                let mut linked = self.ways(cell).map(|way| self.region.beyond(cell, way));
                ahead = linked.find(|&next| !seen[next as usize]);
            }
            if !cells.is_empty() {
                pieces.push(Piece { cells, is_cycle: self.degree(start) == 2 });
            }
        }
        pieces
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
        let mut joined_to: Vec<u32> = (0..pieces.len() as u32).collect();
        let smaller = || (0..).zip(pieces).filter(|&(index, _)| index != largest);
        for &a in smaller().flat_map(|(_, piece)| &piece.cells) {
            for (across, c) in self.region.exits(a) {
                let [own, other] = [a, c].map(|cell| piece_of[cell as usize]);
                if other == NO_PIECE {
                    continue;
                }
                let [own, other] = [own, other].map(|piece| leader(&mut joined_to, piece));
                if own != other && self.swap_sides(a, across) {
                    // The largest stays the leader of its group.
                    let [leader, led] = if own == largest { [own, other] } else { [other, own] };
                    joined_to[led as usize] = leader;
                }
            }
        }
        smaller()
            .filter(|&(index, _)| joined_to[index as usize] == index)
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

/// The piece that stands for all those joined to `piece`.
fn leader(joined_to: &mut [u32], mut piece: u32) -> u32 {
    while joined_to[piece as usize] != piece {
        joined_to[piece as usize] = joined_to[joined_to[piece as usize] as usize];
        piece = joined_to[piece as usize];
    }
    piece
}
