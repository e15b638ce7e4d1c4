//! One search, of whether one prefix stands.
//!
//! It mends a guess, and so differs from a general solver in three ways.
//!
//! - It chooses only cubes that have been in a conflict, or whose colour is crowded in the guess.
//!   So what stands already costs nothing.
//! - It lines the cubes up breadth first and mends along the line, which keeps the edge of what it
//!   has fixed short, whatever their shape.
//! - It never restarts, and goes back a single level in place of a long jump (after Nadel and
//!   Ryvchin). Turning every cube of a stack gives another, so a fresh start is as likely to turn
//!   the trouble against all that was mended as to fit it, and that undoes the mending.

use super::clauses::Clauses;
use super::lesson::Lesson;
use super::literal::{Literal, Truth};
use super::trail::{Cause, Trail};
use crate::solver::best::Best;
use crate::solver::colours::{Colours, Face, cube_of};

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

/// The other faces of a face's colour. Each literal puts one on the axis that the face has while
/// its own cube is not turned.
type Rivals = [Literal; 3];

pub(super) struct Probe {
    /// The cube at each place.
    line: Vec<usize>,
    rivals: Vec<[Rivals; 4]>,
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
        let (line, place_of) = breadth_first(colours, height, best.height);
        let mut rivals = vec![[[Literal::new(height, false); 3]; 4]; height];
        for faces in (0..colours.count()).map(|colour| colours.demand(colour, height)) {
            let place = |face: Face| place_of[cube_of(face)] as usize;
            for &face in faces {
                let others = faces.iter().filter(|&&other| other != face);
                for (rival, &other) in rivals[place(face)][face as usize % 4].iter_mut().zip(others)
                {
                    *rival = Literal::new(place(other), (face ^ other) % 2 == 1);
                }
            }
        }
        Self {
            rivals,
            trail: Trail::new(line.iter().map(|&cube| best.turned[cube]).collect()),
            clauses: Clauses::new(height),
            lesson: Lesson::new(height),
            conflict: Vec::new(),
            mended: 0,
            length: 0.0,
            conflicts: 0,
            steps: 0,
            line,
        }
    }

    pub(super) fn height(&self) -> usize {
        self.line.len()
    }

    pub(super) fn mended(&self) -> usize {
        self.mended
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
                self.line.iter().zip(&self.trail.guess).for_each(|(&cube, &it)| turned[cube] = it);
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
            self.steps += 2;
            for rivals in self.rivals[literal.place()] {
                self.follow_colour(literal, rivals.map(|rival| rival ^ literal.is_turned()))?;
            }
            if let Err(clause) = self.clauses.follow(!literal, &mut self.trail, &mut self.steps) {
                self.clauses.literals(clause).clone_into(&mut self.conflict);
                return Err(Conflict);
            }
        }
        Ok(())
    }

    /// Once a rival has joined a face on its axis, the others must keep off it.
    #[inline(always)]
    fn follow_colour(&mut self, literal: Literal, [a, b, c]: Rivals) -> Result<(), Conflict> {
        let (joined, others) = match [a, b, c].map(|rival| self.trail.truths[rival]) {
            [Truth::True, _, _] => (a, [b, c]),
            [_, Truth::True, _] => (b, [c, a]),
            [_, _, Truth::True] => (c, [a, b]),
            _ => return Ok(()),
        };
        for other in others {
            match self.trail.truths[other] {
                Truth::False => {}
                Truth::Open => self.trail.fix(!other, Cause::Colour([!literal, !joined])),
                Truth::True => {
                    [!literal, !joined, !other][..].clone_into(&mut self.conflict);
                    return Err(Conflict);
                }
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
            for rivals in self.rivals[place] {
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

/// The first `height` cubes in the order of their distance from `start`, and the place of each.
fn breadth_first(colours: &Colours, height: usize, start: usize) -> (Vec<usize>, Vec<u32>) {
    const UNSEEN: u32 = u32::MAX;
    let (mut line, mut place_of) = (Vec::with_capacity(height), vec![UNSEEN; height]);
    let mut reach = |cube: usize, line: &mut Vec<usize>| {
        if place_of[cube] == UNSEEN {
            place_of[cube] = line.len() as u32;
            line.push(cube);
        }
    };
    let mut next = 0;
    for root in (start..height).chain(0..start) {
        reach(root, &mut line);
        while let Some(&cube) = line.get(next) {
            next += 1;
            for &colour in colours.ring(cube) {
                let faces = colours.demand(colour as usize, height);
                faces.iter().for_each(|&face| reach(cube_of(face), &mut line));
            }
        }
    }
    (line, place_of)
}
