//! Statements about single cubes, and which of them hold at present.

use std::ops::{BitXor, Index, Not};

/// Says that the cube at a place in the line is turned, or that it is not.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Literal(u32);

impl Literal {
    pub(super) fn new(place: usize, is_turned: bool) -> Self {
        Self(2 * place as u32 + u32::from(is_turned))
    }

    pub(super) fn place(self) -> usize {
        self.index() / 2
    }

    pub(super) fn is_turned(self) -> bool {
        self.0 % 2 == 1
    }

    /// Below twice the number of places.
    pub(super) fn index(self) -> usize {
        self.0 as usize
    }
}

impl BitXor<bool> for Literal {
    type Output = Self;

    fn bitxor(self, is_negated: bool) -> Self {
        Self(self.0 ^ u32::from(is_negated))
    }
}

impl Not for Literal {
    type Output = Self;

    fn not(self) -> Self {
        self ^ true
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Truth {
    Open,
    True,
    False,
}

pub(super) struct Truths(Vec<Truth>);

impl Truths {
    /// All open. The place after the last stands for no cube, so it is false both ways.
    pub(super) fn new(places: usize) -> Self {
        let mut truths = vec![Truth::Open; 2 * places];
        truths.extend([Truth::False; 2]);
        Self(truths)
    }

    pub(super) fn is_open(&self, place: usize) -> bool {
        self.0[2 * place] == Truth::Open
    }

    pub(super) fn set(&mut self, literal: Literal) {
        (self.0[literal.index()], self.0[(!literal).index()]) = (Truth::True, Truth::False);
    }

    pub(super) fn reopen(&mut self, place: usize) {
        self.0[2 * place..][..2].fill(Truth::Open);
    }
}

impl Index<Literal> for Truths {
    type Output = Truth;

    fn index(&self, literal: Literal) -> &Truth {
        &self.0[literal.index()]
    }
}
