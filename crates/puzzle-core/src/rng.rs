//! Seeded randomness, written out here so that a seed means the same on every platform and in
//! every release.

use std::ops::RangeInclusive;

/// The SplitMix64 generator of Steele, Lea and Flood.
#[derive(Clone, Debug)]
pub struct Rng(u64);

impl Rng {
    /// The stream for `seed`.
    pub fn new(seed: u64) -> Self {
        Self(seed)
    }

    /// The stream for case `index` of `seed`, which does not depend on the cases before it.
    pub fn for_case(seed: u64, index: usize) -> Self {
        Self::new(Self::new(seed).next_u64() ^ Self::new(!(index as u64)).next_u64())
    }

    /// The next 64 bits.
    #[inline]
    pub fn next_u64(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ self.0 >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        mixed ^ mixed >> 31
    }

    /// A number in `0..limit`, or 0 if that is empty.
    #[inline]
    pub fn below(&mut self, limit: usize) -> usize {
        ((u128::from(self.next_u64()) * limit as u128) >> 64) as usize
    }

    /// A number in `range`.
    ///
    /// # Panics
    ///
    /// In a debug build, if `range` is empty or is all of `usize`.
    pub fn within(&mut self, range: RangeInclusive<usize>) -> usize {
        range.start() + self.below(range.end() - range.start() + 1)
    }

    /// True half of the time.
    pub fn coin(&mut self) -> bool {
        self.next_u64() >> 63 == 1
    }

    /// The numbers 1 to `n` in a random order, in O(n). `n` must fit in 32 bits.
    pub fn permutation(&mut self, n: usize) -> Vec<u32> {
        let mut numbers: Vec<u32> = (1..=n as u32).collect();
        self.shuffle(&mut numbers);
        numbers
    }

    /// Puts `items` in a random order.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}

/// A fingerprint of `words` in their order, the same on every platform. It tells apart what differs
/// by chance, and is no defence against someone who looks for a collision.
pub fn digest(words: impl IntoIterator<Item: Into<u64>>) -> u64 {
    words.into_iter().fold(0, |digest, word| Rng::new(digest ^ word.into()).next_u64())
}

#[cfg(test)]
mod tests {
    #[test]
    fn matches_the_reference_stream() {
        let mut rng = super::Rng::new(0);
        assert_eq!([rng.next_u64(), rng.next_u64()], [0xe220a8397b1dcdaf, 0x6e789e6aa1b965f4]);
    }
}
