//! The trail: the assigned literals in order, each with its level and its reason.

use super::activity::Activity;
use super::literal::{Literal, Truths};

/// Why a variable has its value.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Reason {
    Decision,
    /// Two other faces of a colour lie on one axis. These are their negations, so both are false.
    Colour([Literal; 2]),
    /// All but the first literal of this learnt clause are false.
    Clause(u32),
}

#[derive(Clone, Copy)]
pub(super) struct Assignment {
    /// How many decisions had been made.
    pub(super) level: u32,
    pub(super) reason: Reason,
}

pub(super) struct Trail {
    pub(super) truths: Truths,
    pub(super) literals: Vec<Literal>,
    /// For each variable that is assigned.
    pub(super) assignments: Vec<Assignment>,
    /// Each variable's saved phase: its value, or the one that it had last.
    pub(super) phases: Vec<bool>,
    pub(super) suspects: Suspects,
    pub(super) activity: Activity,
    /// Where each decision stands among the literals.
    decisions: Vec<u32>,
    /// How many of the literals have been propagated.
    propagated: usize,
}

impl Trail {
    pub(super) fn new(phases: Vec<bool>) -> Self {
        let variables = phases.len();
        Self {
            truths: Truths::new(variables),
            literals: Vec::new(),
            assignments: vec![Assignment { level: 0, reason: Reason::Decision }; variables],
            phases,
            suspects: Suspects::all(variables),
            activity: Activity::new(variables),
            decisions: Vec::new(),
            propagated: 0,
        }
    }

    pub(super) fn level(&self) -> u32 {
        self.decisions.len() as u32
    }

    pub(super) fn level_of(&self, literal: Literal) -> u32 {
        self.assignments[literal.variable()].level
    }

    /// Opens a new level, and gives a variable its saved phase.
    pub(super) fn decide(&mut self, variable: usize) {
        self.decisions.push(self.literals.len() as u32);
        self.assign(Literal::new(variable, self.phases[variable]), Reason::Decision);
    }

    #[inline]
    pub(super) fn assign(&mut self, literal: Literal, reason: Reason) {
        let variable = literal.variable();
        self.truths.set(literal);
        self.assignments[variable] = Assignment { level: self.level(), reason };
        self.literals.push(literal);
        self.save_phase(variable, literal.is_turned());
    }

    #[inline]
    fn save_phase(&mut self, variable: usize, is_turned: bool) {
        if std::mem::replace(&mut self.phases[variable], is_turned) != is_turned {
            self.suspects.insert(variable);
        }
    }

    /// Takes back every decision, and goes on from these phases.
    pub(super) fn restart(&mut self, phases: &[bool]) {
        self.backtrack(0);
        phases.iter().enumerate().for_each(|(variable, &phase)| self.save_phase(variable, phase));
    }

    pub(super) fn next_to_propagate(&mut self) -> Option<Literal> {
        self.literals.get(self.propagated).copied().inspect(|_| self.propagated += 1)
    }

    /// Takes back all but the first `level` decisions, and what they forced.
    pub(super) fn backtrack(&mut self, level: u32) {
        self.propagated = self.decisions[level as usize] as usize;
        self.decisions.truncate(level as usize);
        for literal in self.literals.drain(self.propagated..) {
            self.truths.unassign(literal.variable());
            self.activity.offer(literal.variable());
        }
    }
}

/// The variables that remain to be checked. Every constraint that the phases break has one here.
pub(super) struct Suspects {
    words: Vec<u64>,
    /// All words before this one are 0.
    first_word: usize,
}

impl Suspects {
    fn all(variables: usize) -> Self {
        let word = |first: usize| u64::MAX >> (64 - (variables - first).min(64));
        Self { words: (0..variables).step_by(64).map(word).collect(), first_word: 0 }
    }

    fn insert(&mut self, variable: usize) {
        self.words[variable / 64] |= 1 << (variable % 64);
        self.first_word = self.first_word.min(variable / 64);
    }

    pub(super) fn remove(&mut self, variable: usize) {
        self.words[variable / 64] &= !(1 << (variable % 64));
    }

    pub(super) fn first(&mut self) -> Option<usize> {
        while *self.words.get(self.first_word)? == 0 {
            self.first_word += 1;
        }
        Some(64 * self.first_word + self.words[self.first_word].trailing_zeros() as usize)
    }
}
