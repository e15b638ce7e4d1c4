//! The demands at one node of the search, as pairs of forms.
//!
//! Take three faces of a colour, with axes `a`, `b` and `c`, and let `u = a ^ b` and `v = a ^ c`.
//! Given the XOR equations, every demand says just this: `u` and `v` are not both 0. If `u`, `v` or
//! `u ^ v` is the constant 0, then `u | v` must be 1: one more equation, which removes one parameter
//! from every form. That elimination is the solver's inner loop, and runs on eight pairs at a time.
//!
//! Word 0 of a form is its *sketch*: the constant, and 31 random sums of the parameters. It is
//! linear in the form, so eliminating on sketches alone almost always does what the whole forms
//! would, at a fraction of the cost. That is good enough for looking ahead.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, u32x8};

const LANES: usize = 8;
/// The words in the longest form.
const MAX_WORDS: usize = 1 + super::space::MAX_DIMENSION.div_ceil(32);

/// One word of the forms `u` and `v` of eight pairs.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
struct Block([[u32; LANES]; 2]);

/// A value for form `u` (0), `v` (1) or `u ^ v` (2) of a pair.
#[derive(Clone, Copy)]
pub(super) struct Choice {
    pub(super) pair: usize,
    pub(super) form: usize,
    pub(super) value: bool,
}

impl std::ops::Not for Choice {
    type Output = Self;

    fn not(self) -> Self {
        Self { value: !self.value, ..self }
    }
}

/// A list of pairs. Unused lanes hold a pair that is already met.
#[derive(Clone, Default)]
pub(super) struct Forms {
    words: usize,
    len: usize,
    /// Word `w` of pairs `8 * i..` is block `i * words + w`.
    blocks: Vec<Block>,
    /// The pairs that forced something in the latest propagation.
    forcing: Vec<usize>,
}

impl Forms {
    pub(super) fn new(words: usize) -> Self {
        Self { words, ..Self::default() }
    }

    pub(super) fn len(&self) -> usize {
        self.len
    }

    /// The work in one elimination.
    pub(super) fn cost(&self) -> u64 {
        1 + self.blocks.len() as u64 / 4
    }

    pub(super) fn copy_from(&mut self, other: &Self) {
        (self.words, self.len) = (other.words, other.len);
        self.blocks.clone_from(&other.blocks);
    }

    pub(super) fn sketch_from(&mut self, other: &Self) {
        (self.words, self.len) = (1, other.len);
        self.blocks.clear();
        self.blocks.extend(other.blocks.iter().step_by(other.words));
    }

    /// Becomes `pair` of `other`, then those of its pairs that forced something in `sketch`.
    pub(super) fn excerpt_from(&mut self, other: &Self, pair: usize, sketch: &Self) {
        (self.words, self.len) = (other.words, 0);
        self.blocks.clear();
        for &pair in [pair].iter().chain(&sketch.forcing) {
            self.push(|word| other.get(pair, word));
        }
    }

    /// Adds the pair whose words `pair` gives.
    pub(super) fn push(&mut self, pair: impl Fn(usize) -> [u32; 2]) {
        if self.len.is_multiple_of(LANES) {
            self.blocks
                .extend((0..self.words).map(|word| Block([[u32::from(word == 0); LANES]; 2])));
        }
        (0..self.words).for_each(|word| self.set(self.len, word, pair(word)));
        self.len += 1;
    }

    #[inline(always)]
    pub(super) fn get(&self, pair: usize, word: usize) -> [u32; 2] {
        let Block([u, v]) = &self.blocks[pair / LANES * self.words + word];
        [u[pair % LANES], v[pair % LANES]]
    }

    #[inline(always)]
    fn set(&mut self, pair: usize, word: usize, forms: [u32; 2]) {
        let Block([u, v]) = &mut self.blocks[pair / LANES * self.words + word];
        [u[pair % LANES], v[pair % LANES]] = forms;
    }

    /// Whether `u`, `v` or `u ^ v` is the constant 1.
    #[inline(always)]
    fn is_met(&self, pair: usize) -> bool {
        let [u, v] = self.get(pair, 0);
        let mut beyond_one = [u ^ 1, v ^ 1, u ^ v ^ 1];
        for [u, v] in (1..self.words).map(|word| self.get(pair, word)) {
            beyond_one = [beyond_one[0] | u, beyond_one[1] | v, beyond_one[2] | u ^ v];
        }
        beyond_one.into_iter().fold(false, |met, rest| met | (rest == 0))
    }

    /// Drops the pairs that are met, and their `labels` with them.
    pub(super) fn drop_met(&mut self, labels: &mut Vec<u32>) {
        let mut kept = 0;
        for pair in 0..self.len {
            let is_met = self.is_met(pair);
            (0..self.words).for_each(|word| self.set(kept, word, self.get(pair, word)));
            labels[kept] = labels[pair];
            kept += usize::from(!is_met);
        }
        for unused in kept..kept.next_multiple_of(LANES) {
            (0..self.words).for_each(|word| self.set(unused, word, [u32::from(word == 0); 2]));
        }
        self.len = kept;
        self.blocks.truncate(kept.div_ceil(LANES) * self.words);
        labels.truncate(kept);
    }

    /// Follows all that the pairs force. Returns how many parameters went, or `None` on a conflict.
    pub(super) fn propagate(&mut self) -> Option<u32> {
        self.impose(|_, _| 0)
    }

    /// The same, after making a choice.
    pub(super) fn assume(&mut self, Choice { pair, form, value }: Choice) -> Option<u32> {
        self.impose(|forms, word| {
            let [u, v] = forms.get(pair, word);
            [u, v, u ^ v][form] ^ u32::from(word == 0 && value)
        })
    }

    /// Makes the form whose words `zero` gives equal to 0, and propagates.
    #[inline(always)]
    fn impose(&mut self, zero: impl Fn(&Self, usize) -> u32) -> Option<u32> {
        // The usual lengths each get a copy of the loop in which the length is known.
        match self.words {
            1 => self.impose_up_to::<1>(zero, |_| 1),
            2 => self.impose_up_to::<2>(zero, |_| 2),
            3 => self.impose_up_to::<3>(zero, |_| 3),
            4 => self.impose_up_to::<4>(zero, |_| 4),
            _ => self.impose_up_to::<MAX_WORDS>(zero, |forms| forms.words),
        }
    }

    #[inline(always)]
    fn impose_up_to<const W: usize>(
        &mut self,
        zero: impl Fn(&Self, usize) -> u32,
        words: impl Fn(&Self) -> usize,
    ) -> Option<u32> {
        let mut form = [0; W];
        (0..words(self)).for_each(|word| form[word] = zero(self, word));
        dispatch!(Level::new(), simd => cascade(simd, &mut form[..words(self)], self))
    }
}

#[inline(always)]
fn cascade<S: Simd>(simd: S, zero: &mut [u32], forms: &mut Forms) -> Option<u32> {
    let Forms { blocks, forcing, .. } = forms;
    forcing.clear();
    let mut eliminated = 0;
    loop {
        let top = zero.iter().rposition(|&word| word != 0).unwrap_or(0);
        if (top, zero[0]) == (0, 1) {
            return None;
        }
        eliminated += u32::from(zero[top] != 0);
        let Some(pair) = eliminate(simd, blocks, zero, top) else { return Some(eliminated) };
        forcing.push(pair);
        let first_block = pair / LANES * zero.len();
        for (word, Block([u, v])) in zero.iter_mut().zip(&blocks[first_block..]) {
            *word = u[pair % LANES] | v[pair % LANES];
        }
        zero[0] ^= 1;
    }
}

/// Adds `zero` to every form that has its highest parameter, which is in word `top`. Returns a pair
/// that now forces something.
#[inline(always)]
fn eliminate<S: Simd>(simd: S, blocks: &mut [Block], zero: &[u32], top: usize) -> Option<usize> {
    let splat = |word: u32| u32x8::splat(simd, word);
    let (none, pivot) = (splat(0), splat(1 << (zero[top] | 1).ilog2()));
    let mut numbers = u32x8::from_slice(simd, &[1, 2, 3, 4, 5, 6, 7, 8]);
    let (mut forcing, mut conflict) = (none, none);
    for blocks in blocks.chunks_exact_mut(zero.len()) {
        let lacks_u = (u32x8::from_slice(simd, &blocks[top].0[0]) & pivot).simd_eq(none);
        let lacks_v = (u32x8::from_slice(simd, &blocks[top].0[1]) & pivot).simd_eq(none);
        let (mut any_u, mut any_v, mut any_sum, mut not_one) = (none, none, none, none);
        for (word, Block([old_u, old_v])) in blocks.iter_mut().enumerate() {
            let u = u32x8::from_slice(simd, old_u) ^ lacks_u.select(none, splat(zero[word]));
            let v = u32x8::from_slice(simd, old_v) ^ lacks_v.select(none, splat(zero[word]));
            u.store_slice(old_u);
            v.store_slice(old_v);
            (any_u, any_v, any_sum) = (any_u | u, any_v | v, any_sum | (u ^ v));
            not_one |= (u | v) ^ splat(u32::from(word == 0));
        }
        let has_zero = any_u.simd_eq(none) | any_v.simd_eq(none) | any_sum.simd_eq(none);
        forcing = (has_zero & !not_one.simd_eq(none)).select(numbers, forcing);
        conflict = (any_u | any_v).simd_eq(none).select(numbers, conflict);
        numbers += splat(LANES as u32);
    }
    // A conflict comes first, or the cascade would run on long after it.
    let found = conflict.simd_eq(none).select(forcing, conflict | splat(1 << 31));
    ((found.reduce_max() & !(1 << 31)) as usize).checked_sub(1)
}
