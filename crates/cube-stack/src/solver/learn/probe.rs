//! One search, of whether one prefix stands.
//!
//! It mends a guess, and so differs from a general solver in two ways.
//!
//! - It chooses only cubes that have been in a conflict, or whose colour is crowded in the guess.
//!   So what stands already costs nothing.
//! - It never restarts, and goes back a single level in place of a long jump (after Nadel and
//!   Ryvchin). Turning every cube of a stack gives another, so a fresh start is as likely to turn
//!   the trouble against all that was mended as to fit it, and that undoes the mending.

use super::clauses::Clauses;
use super::lesson::Lesson;
use super::line::{Line, Rivals};
use super::literal::{Literal, Truth};
use super::trail::{Cause, Trail};
use crate::solver::best::Best;
use crate::solver::colours::Colours;

/// The most levels that one conflict takes back.
const LONGEST_JUMP: u32 = 5;
/// A clause this short is worth learning twice: as it is, and with every cube turned.
const LONGEST_MIRRORED: usize = 8;
/// The mean length is that of about this many clauses.
const LATEST_CLAUSES: u64 = 64;
/// A mean length above this is long, however many cubes there are.
const ALWAYS_LONG: f64 = 32.0;
/// The work of a step, which is about one visit to memory.
const STEP_WORK: u64 = 3;

pub(super) struct Probe {
    line: Line,
    trail: Trail,
    clauses: Clauses,
    lesson: Lesson,
    /// The literals of the latest conflict, all false.
    conflict: Vec<Literal>,
    /// The most places at the head of the line that have been beyond doubt.
    mended: usize,
    /// The mean length of the latest clauses.
    length: f64,
    conflicts: u64,
    steps: u64,
}

struct Conflict;

impl Probe {
    /// Starts from the best stack, and from the first cube that it leaves out.
    pub(super) fn new(colours: &Colours, best: &Best, height: usize) -> Self {
        let line = Line::new(colours, height, best.height);
        let mut guess = vec![false; line.places()];
        // Of cubes that are tied, the lowest decides, as it is the likeliest to stand already.
        for (turn, &is_turned) in line.turns.iter().zip(&best.turned).rev() {
            guess[turn.place()] = is_turned == turn.is_turned();
        }
        Self {
            trail: Trail::new(guess),
            clauses: Clauses::new(line.places()),
            lesson: Lesson::new(line.places()),
            conflict: Vec::new(),
            mended: 0,
            length: 0.0,
            conflicts: 0,
            steps: 0,
            line,
        }
    }

    pub(super) fn height(&self) -> usize {
        self.line.turns.len()
    }

    /// How many cubes its furthest point in the line stands for.
    pub(super) fn mended(&self) -> usize {
        (self.mended as u64 * self.height() as u64 / self.line.places() as u64) as usize
    }

    /// Where cubes are local, clauses stay well below the root of their number.
    pub(super) fn has_long_clauses(&self) -> bool {
        self.length > ((self.height() as f64).sqrt() / 2.0).min(ALWAYS_LONG)
    }

    /// Searches for about `allowance`, and tells `best` if that decides its height.
    pub(super) fn search(&mut self, colours: &Colours, best: &mut Best, allowance: u64) {
        self.steps = 0;
        while self.steps * STEP_WORK <= allowance {
            if let Err(Conflict) = self.follow() {
                best.nodes += 1;
                self.steps +=
                    2 * self.lesson.draw(&self.conflict, &mut self.trail, &mut self.clauses);
                // If one cube cannot lie one way, then by turning every cube it cannot lie the other.
                if self.lesson.clause.len() == 1 {
                    best.refute(self.height());
                    break;
                }
                self.learn();
            } else if let Some(place) = self.most_active().or_else(|| self.first_crowded()) {
                self.trail.choose(place);
            } else {
                let mut turned = best.turned.clone();
                for (is_turned, turn) in turned.iter_mut().zip(&self.line.turns) {
                    *is_turned = self.trail.guess[turn.place()] == turn.is_turned();
                }
                best.offer(colours, &turned);
                assert!(best.height >= self.height(), "the mended guess does not stand");
                break;
            }
        }
        best.work += self.steps * STEP_WORK;
    }

    /// Fixes all that the colours and the clauses force.
    fn follow(&mut self) -> Result<(), Conflict> {
        while let Some(literal) = self.trail.next_to_follow() {
            let all_rivals = self.line.rivals(literal.place());
            self.steps += 1 + all_rivals.len() as u64 / 4;
            for rivals in all_rivals {
                let rivals = rivals.map(|rival| rival ^ literal.is_turned());
                if let Err(crowd) = follow_colour(&mut self.trail, literal, rivals) {
                    crowd[..].clone_into(&mut self.conflict);
                    return Err(Conflict);
                }
            }
            if let Err(clause) = self.clauses.follow(!literal, &mut self.trail, &mut self.steps) {
                self.clauses.literals(clause).clone_into(&mut self.conflict);
                return Err(Conflict);
            }
        }
        Ok(())
    }

    /// Keeps the lesson's clause, and goes back to where it forces a cube.
    fn learn(&mut self) {
        let Self { trail, clauses, lesson, length, conflicts, steps, .. } = self;
        let clause = &lesson.clause;
        *conflicts += 1;
        *length += (clause.len() as f64 - *length) / (*conflicts).min(LATEST_CLAUSES) as f64;
        let second = clause[1];
        let levels = clause.chunk_by(|&a, &b| trail.level_of(a) == trail.level_of(b)).count();
        let is_far = trail.level() - trail.level_of(second) > LONGEST_JUMP;
        trail.back_to(if is_far { trail.level() - 1 } else { trail.level_of(second) });
        trail.fix(clause[0], Cause::Clause(clauses.learn(clause.iter().copied(), levels)));
        if clause.len() <= LONGEST_MIRRORED {
            clauses.learn(clause.iter().map(|&literal| !literal), levels);
        }
        clauses.forget(trail, steps);
    }

    fn most_active(&mut self) -> Option<usize> {
        loop {
            let place = self.trail.activity.pop()?;
            self.steps += 2;
            if self.trail.truths.is_open(place) {
                return Some(place);
            }
        }
    }

    /// A cube, not yet fixed, of the first colour in line that is crowded in the guess.
    fn first_crowded(&mut self) -> Option<usize> {
        let Trail { doubts, guess, truths, .. } = &mut self.trail;
        loop {
            let place = doubts.first()?;
            (self.mended, self.steps) = (self.mended.max(place), self.steps + 1);
            for &rivals in self.line.rivals(place) {
                let joined = rivals.into_iter().filter(|rival| {
                    guess.get(rival.place()) == Some(&(rival.is_turned() ^ guess[place]))
                });
                if joined.clone().count() >= 2 {
                    let crowd = joined.map(Literal::place).chain([place]);
                    let open = crowd.filter(|&place| truths.is_open(place)).min();
                    return Some(open.expect("fixed cubes crowd no colour"));
                }
            }
            doubts.remove(place);
        }
    }
}

/// Once a rival has joined a face on its axis, the others must keep off it. Fails with a false clause.
#[inline(always)]
fn follow_colour(
    trail: &mut Trail,
    literal: Literal,
    [a, b, c]: Rivals,
) -> Result<(), [Literal; 3]> {
    let (joined, others) = match [a, b, c].map(|rival| trail.truths[rival]) {
        [Truth::True, _, _] => (a, [b, c]),
        [_, Truth::True, _] => (b, [c, a]),
        [_, _, Truth::True] => (c, [a, b]),
        _ => return Ok(()),
    };
    for other in others {
        match trail.truths[other] {
            Truth::False => {}
            Truth::Open => trail.fix(!other, Cause::Colour([!literal, !joined])),
            Truth::True => return Err([!literal, !joined, !other]),
        }
    }
    Ok(())
}
