//! Conflict analysis: from a clause that is false, to a clause worth learning.
//!
//! Suppose that deciding `a` forced `b`, and that `b` and an earlier `x` forced both `c` and `d`, which
//! cannot hold together. Resolving the conflict `¬c ∨ ¬d` with the reasons for `c` and `d` gives
//! `¬b ∨ ¬x`. Only `b` is left of the last level, so it is the first unique implication point, and that
//! clause is learnt. Then it is minimised: a literal that the others imply is left out.

use std::cmp::Reverse;

use super::clauses::Clauses;
use super::literal::Literal;
use super::trail::{Reason, Trail};
use crate::solver::tuning::*;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Mark {
    None,
    /// It is in the clause, or follows from literals that are.
    Implied,
    NotImplied,
}

pub(super) struct Analysis {
    /// All false. The first is the only one of the last level, and the levels fall from there.
    pub(super) clause: Vec<Literal>,
    /// For each variable.
    marks: Vec<Mark>,
    marked: Vec<usize>,
    /// For each level, whether the clause has a literal of it.
    has_level: Vec<bool>,
}

impl Analysis {
    pub(super) fn new(variables: usize) -> Self {
        let (marks, has_level) = (vec![Mark::None; variables], vec![false; variables + 1]);
        Self { clause: Vec::new(), marks, marked: Vec::new(), has_level }
    }

    /// Learns from the false literals of `conflict`. Returns how many variables it looked at.
    pub(super) fn analyse(
        &mut self,
        conflict: &[Literal],
        trail: &mut Trail,
        clauses: &mut Clauses,
    ) -> u64 {
        self.clause.clear();
        let (mut pending, mut earlier) =
            (self.resolve(conflict, trail), trail.literals.iter().rev());
        let implication_point = loop {
            let marked = earlier.find(|literal| self.marks[literal.variable()] == Mark::Implied);
            let literal = *marked.expect("a conflict has a literal of the last level");
            pending -= 1;
            if pending == 0 {
                break literal;
            }
            let reason = &trail.assignments[literal.variable()].reason;
            if let Reason::Clause(clause) = *reason {
                clauses.note_use(clause);
            }
            pending += self.resolve(antecedents(reason, clauses), trail);
        };
        trail.activity.bump(self.marked.iter().copied());

        let mut clause = std::mem::take(&mut self.clause);
        clause.iter().for_each(|&literal| self.has_level[trail.level_of(literal) as usize] = true);
        clause.retain(|literal| !self.is_redundant(literal.variable(), 0, trail, clauses));
        clause.push(!implication_point);
        clause.sort_by_key(|&literal| Reverse(trail.level_of(literal)));
        self.clause = clause;

        let looked_at = self.marked.len() as u64;
        for variable in self.marked.drain(..) {
            self.marks[variable] = Mark::None;
            self.has_level[trail.assignments[variable].level as usize] = false;
        }
        looked_at
    }

    /// Adds the new literals of earlier levels to the clause, and counts those of the last level.
    fn resolve(&mut self, literals: &[Literal], trail: &Trail) -> usize {
        let mut of_last_level = 0;
        for &literal in literals {
            if self.marks[literal.variable()] == Mark::None {
                self.mark(literal.variable(), Mark::Implied);
                if trail.level_of(literal) == trail.level() {
                    of_last_level += 1
                } else {
                    self.clause.push(literal)
                }
            }
        }
        of_last_level
    }

    /// Whether the value of `variable` was forced by literals of the clause alone.
    fn is_redundant(
        &mut self,
        variable: usize,
        depth: u32,
        trail: &Trail,
        clauses: &Clauses,
    ) -> bool {
        let assignment = &trail.assignments[variable];
        if assignment.reason == Reason::Decision
            || depth > DEEPEST_TRACE
            || !self.has_level[assignment.level as usize]
        {
            return false;
        }
        antecedents(&assignment.reason, clauses).iter().all(|&antecedent| {
            let variable = antecedent.variable();
            if self.marks[variable] == Mark::None {
                let is_redundant = self.is_redundant(variable, depth + 1, trail, clauses);
                self.mark(variable, if is_redundant { Mark::Implied } else { Mark::NotImplied });
            }
            self.marks[variable] == Mark::Implied
        })
    }

    fn mark(&mut self, variable: usize, mark: Mark) {
        self.marks[variable] = mark;
        self.marked.push(variable);
    }
}

/// The false literals that forced an assignment.
fn antecedents<'a>(reason: &'a Reason, clauses: &'a Clauses) -> &'a [Literal] {
    match reason {
        Reason::Decision => unreachable!("nothing forces a decision"),
        Reason::Colour(literals) => literals,
        Reason::Clause(clause) => &clauses.literals(*clause)[1..],
    }
}
