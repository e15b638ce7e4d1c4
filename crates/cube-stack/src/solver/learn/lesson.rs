//! The clause that a conflict teaches: cut at the first unique implication point, then rid of the
//! literals that the others imply.

use std::cmp::Reverse;

use super::clauses::Clauses;
use super::literal::Literal;
use super::trail::{Cause, Trail};

/// How many causes back a literal is traced, to see whether it can be left out.
const DEEPEST_TRACE: u32 = 30;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Mark {
    None,
    /// It is in the clause, or follows from literals that are.
    Implied,
    NotImplied,
}

pub(super) struct Lesson {
    /// All false. The first is the only one of the last level, and the levels fall from there.
    pub(super) clause: Vec<Literal>,
    /// For each place.
    marks: Vec<Mark>,
    marked: Vec<usize>,
    /// For each level, whether the clause has a literal of it.
    has_level: Vec<bool>,
}

impl Lesson {
    pub(super) fn new(places: usize) -> Self {
        let (marks, has_level) = (vec![Mark::None; places], vec![false; places + 1]);
        Self { clause: Vec::new(), marks, marked: Vec::new(), has_level }
    }

    /// Learns from the false literals of `conflict`. Returns how many cubes it looked at.
    pub(super) fn draw(
        &mut self,
        conflict: &[Literal],
        trail: &mut Trail,
        clauses: &mut Clauses,
    ) -> u64 {
        self.clause.clear();
        let (mut pending, mut earlier) =
            (self.take_in(conflict, trail), trail.literals.iter().rev());
        let implication_point = loop {
            let marked = earlier.find(|literal| self.marks[literal.place()] == Mark::Implied);
            let literal = *marked.expect("a conflict has a literal of the last level");
            pending -= 1;
            if pending == 0 {
                break literal;
            }
            let cause = &trail.steps[literal.place()].cause;
            if let Cause::Clause(clause) = *cause {
                clauses.note_use(clause);
            }
            pending += self.take_in(grounds(cause, clauses), trail);
        };
        trail.activity.note_conflict(self.marked.iter().copied());

        let mut clause = std::mem::take(&mut self.clause);
        clause.iter().for_each(|&literal| self.has_level[trail.level_of(literal) as usize] = true);
        clause.retain(|literal| !self.follows(literal.place(), 0, trail, clauses));
        clause.push(!implication_point);
        clause.sort_by_key(|&literal| Reverse(trail.level_of(literal)));
        self.clause = clause;

        let looked_at = self.marked.len() as u64;
        for place in self.marked.drain(..) {
            self.marks[place] = Mark::None;
            self.has_level[trail.steps[place].level as usize] = false;
        }
        looked_at
    }

    /// Adds the new literals of earlier levels to the clause, and counts those of the last level.
    fn take_in(&mut self, literals: &[Literal], trail: &Trail) -> usize {
        let mut of_last_level = 0;
        for &literal in literals {
            if self.marks[literal.place()] == Mark::None {
                self.mark(literal.place(), Mark::Implied);
                match trail.level_of(literal) == trail.level() {
                    true => of_last_level += 1,
                    false => self.clause.push(literal),
                }
            }
        }
        of_last_level
    }

    /// Whether the cube at `place` was forced by what the clause speaks of.
    fn follows(&mut self, place: usize, depth: u32, trail: &Trail, clauses: &Clauses) -> bool {
        let step = &trail.steps[place];
        if step.cause == Cause::Chosen
            || depth > DEEPEST_TRACE
            || !self.has_level[step.level as usize]
        {
            return false;
        }
        grounds(&step.cause, clauses).iter().all(|&ground| {
            let place = ground.place();
            if self.marks[place] == Mark::None {
                let follows = self.follows(place, depth + 1, trail, clauses);
                self.mark(place, if follows { Mark::Implied } else { Mark::NotImplied });
            }
            self.marks[place] == Mark::Implied
        })
    }

    fn mark(&mut self, place: usize, mark: Mark) {
        self.marks[place] = mark;
        self.marked.push(place);
    }
}

/// The false literals that forced a cube.
fn grounds<'a>(cause: &'a Cause, clauses: &'a Clauses) -> &'a [Literal] {
    match cause {
        Cause::Chosen => unreachable!("nothing forces a choice"),
        Cause::Colour(literals) => literals,
        Cause::Clause(clause) => &clauses.literals(*clause)[1..],
    }
}
