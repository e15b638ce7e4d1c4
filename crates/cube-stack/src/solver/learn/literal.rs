//! Literals, and the current assignment.

use std::ops::{BitXor, Index, Not};

/// Says that a variable's cube is turned, or that it is not.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::solver) struct Literal(u32);

impl Literal {
    pub(super) fn new(variable: usize, is_turned: bool) -> Self {
        Self(2 * variable as u32 + u32::from(is_turned))
    }

    pub(in crate::solver) fn variable(self) -> usize {
        self.index() / 2
    }

    pub(in crate::solver) fn is_turned(self) -> bool {
        self.0 % 2 == 1
    }

    /// Below twice the number of variables.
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
    Unassigned,
    True,
    False,
}

pub(super) struct Truths(Vec<Truth>);

impl Truths {
    /// All unassigned. The variable after the last stands for no cube, so it is false both ways.
    pub(super) fn new(variables: usize) -> Self {
        let mut truths = vec![Truth::Unassigned; 2 * variables];
        truths.extend([Truth::False; 2]);
        Self(truths)
    }

    pub(super) fn is_unassigned(&self, variable: usize) -> bool {
        self.0[2 * variable] == Truth::Unassigned
    }

    pub(super) fn set(&mut self, literal: Literal) {
        self.0[literal.index()] = Truth::True;
        self.0[(!literal).index()] = Truth::False;
    }

    pub(super) fn unassign(&mut self, variable: usize) {
        self.0[2 * variable..][..2].fill(Truth::Unassigned);
    }
}

impl Index<Literal> for Truths {
    type Output = Truth;

    fn index(&self, literal: Literal) -> &Truth {
        &self.0[literal.index()]
    }
}
