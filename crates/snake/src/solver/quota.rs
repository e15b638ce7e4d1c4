//! What the chessboard leaves open for a snake of a given length.

use super::region::Region;

/// The cells to leave out and the free ends to place, each as `[white, black]`.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Quota {
    pub(super) unused: [u16; 2],
    pub(super) free_ends: [u16; 2],
}

impl Quota {
    /// Each snake or loop of `len` cells, which is at least 2, meets exactly one of these. The region
    /// must have under 65,536 cells.
    pub(super) fn all(region: &Region, len: usize) -> Vec<Self> {
        let ends: &[[usize; 2]] = match (region.instance.is_closed(), len % 2) {
            (true, 0) => &[[0, 0]],
            (true, _) => &[],
            (false, 0) => &[[1, 1]],
            (false, _) => &[[2, 0], [0, 2]],
        };
        let quota = |ends: &[usize; 2]| {
            let mut quota = Self { unused: [0; 2], free_ends: [0; 2] };
            for (colour, ends) in ends.iter().enumerate() {
                let cells =
                    || region.cells().filter(|&cell| usize::from(region.is_black(cell)) == colour);
                let fixed = cells().filter(|&cell| region.is_fixed_end(cell)).count();
                quota.unused[colour] = cells().count().checked_sub(len / 2 + ends / 2)? as u16;
                quota.free_ends[colour] = ends.checked_sub(fixed)? as u16;
            }
            Some(quota)
        };
        ends.iter().filter_map(quota).collect()
    }
}
