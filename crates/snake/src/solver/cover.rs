//! Disjoint pieces, each a path or a cycle, and how to join them.
//!
//! Two pieces that run along opposite sides of a unit square can swap those sides for the other two:
//!
//! ```text
//! a ─ b          a   b
//!        becomes │   │    if all four cells still turn.
//! c ─ d          c   d
//! ```

use super::region::Region;

pub(super) struct Cover {
    /// The cells that each cell is joined to.
    links: Vec<Vec<u32>>,
}

pub(super) struct Piece {
    /// In walking order.
    pub(super) cells: Vec<u32>,
    #[cfg_attr(not(feature = "ilp"), expect(dead_code))]
    pub(super) is_cycle: bool,
}

impl Cover {
    pub(super) fn new(region: &Region, edges: impl Iterator<Item = [u32; 2]>) -> Self {
        let mut links = vec![Vec::new(); region.cells().len()];
        for [a, b] in edges {
            links[a as usize].push(b);
            links[b as usize].push(a);
        }
        Self { links }
    }

    pub(super) fn pieces(&self) -> Vec<Piece> {
        let mut seen = vec![false; self.links.len()];
        let with_links =
            |count: usize| (0..).zip(&self.links).filter(move |it| it.1.len() == count);
        let mut pieces = Vec::new();
        // Ends first, so that a path is walked from one of them.
        for (start, links) in with_links(1).chain(with_links(2)) {
            let mut cells = Vec::new();
            let mut ahead = Some(start).filter(|&cell: &u32| !seen[cell as usize]);
            while let Some(cell) = ahead {
                seen[cell as usize] = true;
                cells.push(cell);
                ahead =
                    self.links[cell as usize].iter().copied().find(|&next| !seen[next as usize]);
            }
            if !cells.is_empty() {
                pieces.push(Piece { cells, is_cycle: links.len() == 2 });
            }
        }
        pieces
    }
}

#[cfg(feature = "ilp")]
impl Cover {
    /// Joins pieces while any two can be joined. At most one piece may be a path.
    pub(super) fn merge(&mut self, region: &Region) {
        while let Some([a, b, c, d]) = self.square_between_pieces(region) {
            for (cell, old, new) in [(a, b, c), (b, a, d), (c, d, a), (d, c, b)] {
                self.links[cell as usize]
                    .iter_mut()
                    .filter(|it| **it == old)
                    .for_each(|it| *it = new);
            }
        }
    }

    fn square_between_pieces(&self, region: &Region) -> Option<[u32; 4]> {
        let mut owner = vec![0; self.links.len()];
        for (index, piece) in self.pieces().iter().enumerate() {
            piece.cells.iter().for_each(|&cell| owner[cell as usize] = index);
        }
        let links = |cell: u32| self.links[cell as usize].iter().copied();
        let can_cross =
            |cell: u32, axis: usize| links(cell).all(|next| region.axis(cell, next) != Some(axis));
        let across =
            region.cells().flat_map(|a| region.exits(a).map(move |(way, c)| (a, c, way / 2)));
        across.filter(|&(a, c, _)| owner[a as usize] != owner[c as usize]).find_map(
            |(a, c, axis)| {
                let mut squares = links(a).flat_map(|b| links(c).map(move |d| [a, b, c, d]));
                squares.find(|square| {
                    region.axis(square[1], square[3]) == Some(axis)
                        && square.iter().all(|&it| can_cross(it, axis))
                })
            },
        )
    }
}
