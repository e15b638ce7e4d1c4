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
//!
//! ```text
//! a form      word 0                        word 1             word 2
//!             │ 31 random sums │ constant │  parameters 0–31  │ parameters 32–63 │ …
//!
//! the blocks  pairs 0–7                      pairs 8–15
//!             │ word 0 │ word 1 │ word 2 │   │ word 0 │ word 1 │ word 2 │ …
//!
//! a block     │ u of its 8 pairs │ v of its 8 pairs │        64 bytes: one line of the cache
//! ```

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, u32x8};

const LANES: usize = 8;
/// The words in the longest form.
const MAX_WORDS: usize = 1 + super::space::MAX_DIMENSION.div_ceil(32);

/// One word of the forms `u` and `v` of eight pairs.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
struct Block([[u32; LANES]; 2]);

impl Block {
    /// This word of pairs whose forms are the constant 1.
    fn all_met(word: usize) -> Self {
        Self([[u32::from(word == 0); LANES]; 2])
    }
}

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
        self.words = other.words;
        self.len = other.len;
        self.blocks.clone_from(&other.blocks);
    }

    pub(super) fn sketch_from(&mut self, other: &Self) {
        self.words = 1;
        self.len = other.len;
        self.blocks.clear();
        self.blocks.extend(other.blocks.iter().step_by(other.words));
    }

    /// Becomes `pair` of `other`, then those of its pairs that forced something in `sketch`.
    pub(super) fn excerpt_from(&mut self, other: &Self, pair: usize, sketch: &Self) {
        self.words = other.words;
        self.len = 0;
        self.blocks.clear();
        for &pair in [pair].iter().chain(&sketch.forcing) {
            self.push(|word| other.get(pair, word));
        }
    }

    /// Adds the pair whose words `pair` gives.
    pub(super) fn push(&mut self, pair: impl Fn(usize) -> [u32; 2]) {
        if self.len.is_multiple_of(LANES) {
            self.blocks.extend((0..self.words).map(Block::all_met));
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

    /// Becomes the pairs of `other` that are not yet met, less any last words that are all 0.
    /// `kept` gets their places in `other`.
    pub(super) fn unmet_from(&mut self, other: &Self, kept: &mut Vec<u32>) {
        kept.resize(other.blocks.len() / other.words * LANES + 1, 0);
        let (mut len, mut words) = (0, 1);
        for (first, blocks) in (0..).step_by(LANES).zip(other.blocks.chunks_exact(other.words)) {
            // A pair is met if `u`, `v` or `u ^ v` is the constant 1, so that nothing is left of it here.
            let mut beyond_one = [[0; LANES]; 3];
            for (word, Block([u, v])) in blocks.iter().enumerate() {
                let (one, mut any) = (u32::from(word == 0), 0);
                for lane in 0..LANES {
                    beyond_one[0][lane] |= u[lane] ^ one;
                    beyond_one[1][lane] |= v[lane] ^ one;
                    beyond_one[2][lane] |= u[lane] ^ v[lane] ^ one;
                    any |= u[lane] | v[lane];
                }
                words = words.max(usize::from(any != 0) * (word + 1));
            }
            let [u, v, sum] = beyond_one;
            for lane in 0..LANES {
                kept[len] = first + lane as u32;
                len += usize::from((u[lane] != 0) & (v[lane] != 0) & (sum[lane] != 0));
            }
        }
        kept.truncate(len);

        self.words = words;
        self.len = len;
        self.blocks.clear();
        for pairs in kept.chunks(LANES) {
            let first = self.blocks.len();
            self.blocks.resize(first + words, Block::default());
            let new = &mut self.blocks[first..];
            new[0] = Block::all_met(0);
            for (lane, &pair) in (0..LANES).zip(pairs) {
                let (from, from_lane) =
                    (pair as usize / LANES * other.words, pair as usize % LANES);
                for (Block(new), Block(old)) in
                    new.iter_mut().zip(&other.blocks[from..from + words])
                {
                    new[0][lane] = old[0][from_lane];
                    new[1][lane] = old[1][from_lane];
                }
            }
        }
    }

    /// The sketches of `u` and `v` for each pair, and for the unused lanes after them.
    pub(super) fn sketches(&self) -> impl Iterator<Item = &[[u32; LANES]; 2]> {
        self.blocks.iter().step_by(self.words).map(|Block(forms)| forms)
    }

    /// Follows all that the pairs force. Returns how many parameters went, or `None` on a conflict.
    pub(super) fn propagate(&mut self) -> Option<u32> {
        self.impose(|_, _| 0)
    }

    /// Makes a choice, and [propagates](Self::propagate) it.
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
            5 => self.impose_up_to::<5>(zero, |_| 5),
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
    // Pairs are numbered from 1 here, so that 0 can mean none.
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
            any_u |= u;
            any_v |= v;
            any_sum |= u ^ v;
            not_one |= (u | v) ^ splat(u32::from(word == 0));
        }
        let has_zero = any_u.simd_eq(none) | any_v.simd_eq(none) | any_sum.simd_eq(none);
        forcing = (has_zero & !not_one.simd_eq(none)).select(numbers, forcing);
        conflict = (any_u | any_v).simd_eq(none).select(numbers, conflict);
        numbers += splat(LANES as u32);
    }
    // A conflict comes first, or the cascade would run on long after it. So it is raised above any number.
    const CONFLICT_FLAG: u32 = 1 << 31;
    let found = conflict.simd_eq(none).select(forcing, conflict | splat(CONFLICT_FLAG));
    ((found.reduce_max() & !CONFLICT_FLAG) as usize).checked_sub(1)
}

#[cfg(test)]
mod tests {
    use puzzle_core::Rng;

    use super::*;

    const PARAMETERS: usize = 6;

    /// The values of the parameters that meet every pair, one bit each. They are spread over the words.
    fn solutions(forms: &Forms) -> Vec<u32> {
        let value = |pair: usize, side: usize, values: u32| {
            let has = |parameter: usize| {
                forms.words > 1 + parameter && forms.get(pair, 1 + parameter)[side] != 0
            };
            let terms =
                (0..PARAMETERS).filter(|&parameter| has(parameter) && values >> parameter & 1 == 1);
            (terms.count() as u32 ^ forms.get(pair, 0)[side]) & 1
        };
        let meets = |&values: &u32| {
            (0..forms.len()).all(|pair| value(pair, 0, values) | value(pair, 1, values) == 1)
        };
        (0..1 << PARAMETERS).filter(meets).collect()
    }

    fn random_forms(words: usize, rng: &mut Rng) -> Forms {
        let mut forms = Forms::new(words);
        for _ in 0..rng.within(1..=20) {
            let pair = [(); 2].map(|()| rng.below(1 << words) as u32);
            forms.push(|word| {
                pair.map(|form| if word == 0 { form } else { (form >> word & 1) << (5 * word) })
            });
        }
        forms
    }

    #[test]
    fn a_choice_keeps_every_solution_on_one_side_or_the_other() {
        let mut rng = Rng::new(1);
        for round in 0..3000 {
            let mut forms = random_forms(2 + round % PARAMETERS, &mut rng);
            let choice = Choice { pair: rng.below(forms.len()), form: rng.below(3), value: false };
            // A parameter that is gone is free in the forms, but had one value.
            let count = |forms: &Forms, gone: Option<u32>| {
                gone.map_or(0, |gone| solutions(forms).len() >> gone)
            };
            let expected = solutions(&forms).len();
            let split = [choice, !choice].map(|choice| {
                let mut side = forms.clone();
                let gone = side.assume(choice);
                count(&side, gone)
            });
            assert_eq!(split[0] + split[1], expected);
            let gone = forms.propagate();
            assert_eq!(count(&forms, gone), expected);
        }
    }

    #[test]
    fn only_pairs_that_are_met_are_dropped() {
        let (mut rng, mut unmet, mut kept) = (Rng::new(2), Forms::default(), Vec::new());
        for round in 0..1000 {
            let forms = random_forms(2 + round % PARAMETERS, &mut rng);
            unmet.unmet_from(&forms, &mut kept);
            let is_unmet = |&pair: &u32| {
                let [u, v] = forms.get(pair as usize, 0);
                ![u, v, u ^ v].contains(&1)
            };
            assert_eq!(kept, (0..forms.len() as u32).filter(is_unmet).collect::<Vec<_>>());
            assert_eq!(solutions(&unmet), solutions(&forms));
        }
    }
}
