//! Disjoint sets, in which each item is also the same as its root or the opposite.

/// Items `0..n` in sets that can be merged. Each operation takes O(log n) amortised time.
///
/// The caller chooses which root stays, so that results do not depend on the sizes of the sets.
/// Every method panics on an item that is not below `n`.
#[derive(Clone, Debug)]
pub struct UnionFind {
    /// Twice each item's parent, plus 1 if it is the opposite of that. A root is its own parent.
    links: Vec<u32>,
}

impl UnionFind {
    /// A set for each of `n` items.
    ///
    /// # Panics
    ///
    /// If `n` is 2³¹ or more.
    pub fn new(n: usize) -> Self {
        let n = i32::try_from(n).expect("too many items") as u32;
        Self { links: (0..n).map(|item| 2 * item).collect() }
    }

    /// The item that stands for the set of `item`.
    #[inline]
    pub fn root(&mut self, item: usize) -> usize {
        self.root_and_parity(item).0
    }

    /// The root of `item`, and whether the item is its opposite.
    #[inline]
    pub fn root_and_parity(&mut self, mut item: usize) -> (usize, bool) {
        let mut parity = 0;
        while self.links[item] as usize / 2 != item {
            // Linking to the grandparent halves the path.
            let link = self.links[item];
            let shortcut = self.links[link as usize / 2] ^ (link % 2);
            self.links[item] = shortcut;
            parity ^= shortcut % 2;
            item = shortcut as usize / 2;
        }
        (item, parity == 1)
    }

    /// Merges two sets, given by their different roots. `parent` stays a root.
    #[inline]
    pub fn attach(&mut self, child: usize, parent: usize, is_opposite: bool) {
        debug_assert!(child != parent && self.root(child) == child && self.root(parent) == parent);
        self.links[child] = 2 * parent as u32 + u32::from(is_opposite);
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn opposites_cancel_along_a_path() {
        let mut sets = super::UnionFind::new(6);
        for (child, is_opposite) in [(0, true), (1, true), (2, false), (3, true)] {
            sets.attach(child, child + 1, is_opposite);
        }
        let found = [0, 0, 1, 2, 4, 5].map(|item| sets.root_and_parity(item));
        assert_eq!(found, [(4, true), (4, true), (4, false), (4, true), (4, false), (5, false)]);
    }
}
