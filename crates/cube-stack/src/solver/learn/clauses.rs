//! The learnt clauses, each watched at its first two literals.

use std::ops::Range;

use super::literal::{Literal, Truth};
use super::trail::{Reason, Trail};
use crate::solver::tuning::*;

const WATCHES_IN_A_CACHE_LINE: usize = 8;

struct Clause {
    span: Range<u32>,
    is_glue: bool,
    /// Whether it was learnt or took part in a conflict since the last round of forgetting.
    is_used: bool,
}

impl Clause {
    fn span(&self) -> Range<usize> {
        self.span.start as usize..self.span.end as usize
    }
}

#[derive(Clone, Copy)]
struct Watch {
    clause: u32,
    /// While this literal of the clause is true, the clause need not be looked at.
    blocker: Literal,
}

pub(super) struct Clauses {
    clauses: Vec<Clause>,
    pub(super) literals: Vec<Literal>,
    /// For each literal.
    watches: Vec<Vec<Watch>>,
    rounds: usize,
    reduce_at: usize,
}

impl Clauses {
    pub(super) fn new(variables: usize) -> Self {
        let (clauses, literals, watches) =
            (Vec::new(), Vec::new(), vec![Vec::new(); 2 * variables]);
        Self { clauses, literals, watches, rounds: 1, reduce_at: FIRST_GAP }
    }

    /// Adds a clause of two literals or more, which come from so many `levels`.
    pub(super) fn learn(&mut self, literals: impl Iterator<Item = Literal>, levels: usize) -> u32 {
        self.add(literals, levels <= MOST_LEVELS_OF_GLUE, true)
    }

    fn add(
        &mut self,
        literals: impl Iterator<Item = Literal>,
        is_glue: bool,
        is_used: bool,
    ) -> u32 {
        let (clause, start) = (self.clauses.len() as u32, self.literals.len());
        self.literals.extend(literals);
        let end = u32::try_from(self.literals.len()).expect("clauses are forgotten long before");
        self.clauses.push(Clause { span: start as u32..end, is_glue, is_used });
        let (first, second) = (self.literals[start], self.literals[start + 1]);
        self.watches[first.index()].push(Watch { clause, blocker: second });
        self.watches[second.index()].push(Watch { clause, blocker: first });
        clause
    }

    /// Takes in the clauses of `other`, with each literal renamed. Says whether one is left with one literal.
    pub(super) fn inherit(&mut self, other: &Self, renamed: impl Fn(Literal) -> Literal) -> bool {
        let mut literals = Vec::new();
        for clause in &other.clauses {
            literals.splice(.., other.literals[clause.span()].iter().map(|&it| renamed(it)));
            // Variables may have been merged.
            literals.sort_unstable_by_key(|literal| literal.index());
            literals.dedup();
            if literals.len() == 1 {
                return true;
            } else if literals.windows(2).all(|two| two[0] != !two[1]) {
                self.add(literals.iter().copied(), clause.is_glue, clause.is_used);
            }
        }
        (self.rounds, self.reduce_at) = (other.rounds, other.reduce_at);
        false
    }

    pub(super) fn literals(&self, clause: u32) -> &[Literal] {
        &self.literals[self.clauses[clause as usize].span()]
    }

    pub(super) fn note_use(&mut self, clause: u32) {
        self.clauses[clause as usize].is_used = true;
    }

    /// Assigns what the clauses force now that `falsified` is false. Fails with one that is all false.
    pub(super) fn propagate(
        &mut self,
        falsified: Literal,
        trail: &mut Trail,
        steps: &mut u64,
    ) -> Result<(), u32> {
        if self.watches[falsified.index()].is_empty() {
            return Ok(());
        }
        let (mut watches, mut result) =
            (std::mem::take(&mut self.watches[falsified.index()]), Ok(()));
        *steps += 1 + (watches.len() / WATCHES_IN_A_CACHE_LINE) as u64;
        watches.retain_mut(|watch| {
            if trail.truths[watch.blocker] == Truth::True || result.is_err() {
                return true;
            }
            *steps += 1;
            let literals = &mut self.literals[self.clauses[watch.clause as usize].span()];
            let other = literals[usize::from(literals[0] == falsified)];
            watch.blocker = other;
            if trail.truths[other] == Truth::True {
                return true;
            }
            literals[0] = other;
            literals[1] = falsified;
            let spare = (2..literals.len()).find(|&at| trail.truths[literals[at]] != Truth::False);
            match spare {
                Some(spare) => {
                    literals.swap(1, spare);
                    self.watches[literals[1].index()].push(*watch);
                }
                None if trail.truths[other] == Truth::False => result = Err(watch.clause),
                None => trail.assign(other, Reason::Clause(watch.clause)),
            }
            spare.is_none()
        });
        self.watches[falsified.index()] = watches;
        result
    }

    /// When it is time, forgets the clauses that are no glue, no reason on the trail, and unused.
    pub(super) fn reduce(
        &mut self,
        trail: &mut Trail,
        steps: &mut u64,
        mut on_forgetting: impl FnMut(&[Literal]),
    ) {
        if self.clauses.len() < self.reduce_at {
            return;
        }
        *steps += self.clauses.len() as u64;
        let (clauses, literals) =
            (std::mem::take(&mut self.clauses), std::mem::take(&mut self.literals));
        for watched in clauses.iter().flat_map(|clause| &literals[clause.span()][..2]) {
            self.watches[watched.index()].clear();
        }
        for (number, clause) in (0..).zip(clauses) {
            let literals = &literals[clause.span()];
            let reason = &mut trail.assignments[literals[0].variable()].reason;
            let is_reason =
                trail.truths[literals[0]] == Truth::True && *reason == Reason::Clause(number);
            if is_reason || clause.is_glue || clause.is_used {
                let number = self.add(literals.iter().copied(), clause.is_glue, false);
                if is_reason {
                    *reason = Reason::Clause(number);
                }
            } else {
                on_forgetting(literals);
            }
        }
        self.rounds += 1;
        // A round visits every clause, so it waits longer as more are kept.
        let kept = self.clauses.len();
        self.reduce_at = kept + kept / KEPT_FOR_A_NEW_ONE + FIRST_GAP * self.rounds.isqrt();
    }
}
