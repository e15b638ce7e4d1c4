//! Propagation of ties by an elimination that remembers what it added.
//!
//! A demand has three ties, one for each two of its first three faces. A tie is 1 if they lie on different
//! axes, and no two ties of a demand are 0. Each is a sum of the parameters, held here as a matrix with a
//! column for each parameter. Asserting a tie changes the basis: it takes the place of one parameter.
//! So a tie whose value is known is the sum of just those asserted ties whose columns have its bit.

use crate::solver::peel::Demand;
use crate::solver::search::faces_of;
use crate::solver::space::Space;

/// Tie `form` of a demand.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Tie {
    pub(super) demand: usize,
    pub(super) form: usize,
}

/// A tie that is taken as given.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Assertion {
    pub(super) tie: Tie,
    pub(super) value: bool,
}

impl std::ops::Not for Assertion {
    type Output = Self;

    fn not(self) -> Self {
        Self { value: !self.value, ..self }
    }
}

/// What the values of the ties force next.
pub(super) enum Consequence {
    Nothing,
    /// The first is 0, so the second, which is still open, must be 1.
    Forces([Tie; 2]),
    /// Both are 0.
    Conflict([Tie; 2]),
}

#[derive(Clone)]
pub(super) struct Ties {
    /// The words for one form of every demand. A column has three times as many.
    words: usize,
    /// First those of the assertions, in their order, and then those of the free parameters.
    columns: Vec<u64>,
    /// The value of each tie while the free parameters are 0.
    values: Vec<u64>,
    pub(super) assertions: Vec<Assertion>,
}

impl Ties {
    pub(super) fn new(demands: &[Demand], space: &Space) -> Self {
        let words = demands.len().div_ceil(64);
        let columns = vec![0; 32 * (space.words() - 1) * 3 * words];
        // The bits past the last demand stand for ties that are 1.
        let mut ties = Self { words, columns, values: vec![!0; 3 * words], assertions: Vec::new() };
        for (demand, form) in (0..demands.len()).flat_map(|it| [(it, 0), (it, 1), (it, 2)]) {
            let ([a, b], (word, mask)) =
                (faces_of(&demands[demand], form), ties.place(Tie { demand, form }));
            let has = |bit: usize| {
                (space.axis(a, bit / 32) ^ space.axis(b, bit / 32)) >> (bit % 32) & 1 == 1
            };
            if !has(0) {
                ties.values[word] ^= mask;
            }
            for (parameter, column) in ties.columns.chunks_mut(3 * words).enumerate() {
                if has(32 + parameter) {
                    column[word] |= mask;
                }
            }
        }
        ties
    }

    fn place(&self, tie: Tie) -> (usize, u64) {
        (tie.form * self.words + tie.demand / 64, 1 << (tie.demand % 64))
    }

    /// The columns that have a tie's bit.
    fn columns_of(&self, tie: Tie) -> impl Iterator<Item = usize> {
        let (word, mask) = self.place(tie);
        let columns = self.columns.chunks(3 * self.words).enumerate();
        columns.filter(move |(_, column)| column[word] & mask != 0).map(|(index, _)| index)
    }

    /// A tie's value, if the assertions fix it.
    pub(super) fn value(&self, tie: Tie) -> Option<bool> {
        let (word, mask) = self.place(tie);
        let is_fixed = self.columns_of(tie).all(|column| column < self.assertions.len());
        is_fixed.then_some(self.values[word] & mask != 0)
    }

    /// The numbers of the assertions that add up to a tie whose value is known.
    pub(super) fn support(&self, tie: Tie) -> Vec<usize> {
        self.columns_of(tie).collect()
    }

    /// The tie must be open.
    pub(super) fn assert(&mut self, assertion: Assertion) {
        let (length, next) = (3 * self.words, self.assertions.len());
        let (word, mask) = self.place(assertion.tie);
        let pivot = self.columns_of(assertion.tie).find(|&column| column >= next);
        let pivot = pivot.expect("an open tie has a free parameter");
        (0..length).for_each(|at| self.columns.swap(next * length + at, pivot * length + at));
        let pivot = self.columns[next * length..][..length].to_vec();
        let add_pivot = |to: &mut [u64]| to.iter_mut().zip(&pivot).for_each(|(to, it)| *to ^= it);
        for (index, column) in self.columns.chunks_mut(length).enumerate() {
            if index != next && column[word] & mask != 0 {
                add_pivot(column);
            }
        }
        if (self.values[word] & mask != 0) != assertion.value {
            add_pivot(&mut self.values);
        }
        self.assertions.push(assertion);
    }

    pub(super) fn consequence(&self) -> Consequence {
        let mut open = vec![0; 3 * self.words];
        for column in self.columns.chunks(3 * self.words).skip(self.assertions.len()) {
            open.iter_mut().zip(column).for_each(|(open, bits)| *open |= bits);
        }
        let mut consequence = Consequence::Nothing;
        for (form, word) in (0..3).flat_map(|form| (0..self.words).map(move |word| (form, word))) {
            let forms = [form, (form + 1) % 3];
            let [own, other] = forms.map(|form| form * self.words + word);
            let zeros = |at: usize| !open[at] & !self.values[at];
            let pair = |bits: u64| {
                forms.map(|form| Tie { demand: 64 * word + bits.trailing_zeros() as usize, form })
            };
            if let both @ 1.. = zeros(own) & zeros(other) {
                return Consequence::Conflict(pair(both));
            }
            if let forcing @ 1.. = zeros(own) & open[other] {
                consequence = Consequence::Forces(pair(forcing));
            }
        }
        consequence
    }
}
