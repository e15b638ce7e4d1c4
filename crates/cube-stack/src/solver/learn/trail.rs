//! The cubes that are fixed, in order and each with its cause, and a guess at all the others.

use super::activity::Activity;
use super::literal::{Literal, Truths};

/// Why a cube lies as it does.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Cause {
    Chosen,
    /// Two other faces of a colour lie on one axis. These literals, both false, deny that.
    Colour([Literal; 2]),
    /// All but the first literal of this learnt clause are false.
    Clause(u32),
}

#[derive(Clone, Copy)]
pub(super) struct Step {
    /// How many choices had been made.
    pub(super) level: u32,
    pub(super) cause: Cause,
}

pub(super) struct Trail {
    pub(super) truths: Truths,
    pub(super) literals: Vec<Literal>,
    /// For each place that is fixed.
    pub(super) steps: Vec<Step>,
    /// How each cube lies, or lay when it was last fixed.
    pub(super) guess: Vec<bool>,
    pub(super) doubts: Doubts,
    pub(super) activity: Activity,
    /// Where each choice stands among the literals.
    choices: Vec<u32>,
    /// How many of the literals have had their consequences drawn.
    followed: usize,
}

impl Trail {
    pub(super) fn new(guess: Vec<bool>) -> Self {
        let places = guess.len();
        Self {
            truths: Truths::new(places),
            literals: Vec::new(),
            steps: vec![Step { level: 0, cause: Cause::Chosen }; places],
            guess,
            doubts: Doubts::all(places),
            activity: Activity::new(places),
            choices: Vec::new(),
            followed: 0,
        }
    }

    pub(super) fn level(&self) -> u32 {
        self.choices.len() as u32
    }

    pub(super) fn level_of(&self, literal: Literal) -> u32 {
        self.steps[literal.place()].level
    }

    /// Fixes a cube as it is guessed.
    pub(super) fn choose(&mut self, place: usize) {
        self.choices.push(self.literals.len() as u32);
        self.fix(Literal::new(place, self.guess[place]), Cause::Chosen);
    }

    #[inline]
    pub(super) fn fix(&mut self, literal: Literal, cause: Cause) {
        let place = literal.place();
        self.truths.set(literal);
        self.steps[place] = Step { level: self.level(), cause };
        self.literals.push(literal);
        if std::mem::replace(&mut self.guess[place], literal.is_turned()) != literal.is_turned() {
            self.doubts.insert(place);
        }
    }

    pub(super) fn next_to_follow(&mut self) -> Option<Literal> {
        self.literals.get(self.followed).copied().inspect(|_| self.followed += 1)
    }

    /// Takes back all but the first `level` choices, and what followed from them.
    pub(super) fn back_to(&mut self, level: u32) {
        self.followed = self.choices[level as usize] as usize;
        self.choices.truncate(level as usize);
        for literal in self.literals.drain(self.followed..) {
            self.truths.reopen(literal.place());
            self.activity.offer(literal.place());
        }
    }
}

/// A set of places, with a cube of every colour that is crowded in the guess.
pub(super) struct Doubts {
    words: Vec<u64>,
    /// All words before this one are 0.
    first_word: usize,
}

impl Doubts {
    fn all(places: usize) -> Self {
        let word = |first: usize| u64::MAX >> (64 - (places - first).min(64));
        Self { words: (0..places).step_by(64).map(word).collect(), first_word: 0 }
    }

    fn insert(&mut self, place: usize) {
        self.words[place / 64] |= 1 << (place % 64);
        self.first_word = self.first_word.min(place / 64);
    }

    pub(super) fn remove(&mut self, place: usize) {
        self.words[place / 64] &= !(1 << (place % 64));
    }

    pub(super) fn first(&mut self) -> Option<usize> {
        while *self.words.get(self.first_word)? == 0 {
            self.first_word += 1;
        }
        Some(64 * self.first_word + self.words[self.first_word].trailing_zeros() as usize)
    }
}
