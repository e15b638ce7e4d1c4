//! One CDCL search, for whether one prefix of the cubes stands.
//!
//! It starts from saved phases that are nearly a solution, and repairs them. So it differs from a
//! general solver in two ways.
//!
//! - It decides only variables that have been in a conflict, or are in a constraint that the phases
//!   break. Cubes that stand already cost nothing.
//! - It backtracks one level where a backjump would be long (chronological backtracking, after Nadel
//!   and Ryvchin), and restarts only if asked to. Turning every cube of a stack gives another stack, so
//!   after a restart a troubled part would clash with a repaired part as often as it would fit.

use super::analysis::Analysis;
use super::clauses::Clauses;
use super::formula::{Formula, Rivals};
use super::literal::{Literal, Truth};
use super::trail::{Reason, Trail};
use crate::solver::best::Best;
use crate::solver::colours::Colours;
use crate::solver::tuning::*;

/// The work of a step, which is about one visit to memory.
const STEP_WORK: u64 = 3;
const PHASES_IN_A_STEP: u64 = 32;

pub(in crate::solver) struct Probe {
    formula: Formula,
    trail: Trail,
    clauses: Clauses,
    analysis: Analysis,
    /// The literals of the latest conflict, all false.
    conflict: Vec<Literal>,
    /// The most variables, from the first on, whose constraints have all held at once.
    repaired: usize,
    /// The mean length of the latest clauses.
    length: f64,
    conflicts: u64,
    /// The phases to go back to at each restart, if it restarts.
    first_phases: Option<Vec<bool>>,
    steps: u64,
}

struct Conflict;

/// What becomes of the learnt clauses, for a proof.
pub(in crate::solver) enum Event<'a> {
    Learnt(&'a [Literal]),
    Forgotten(&'a [Literal]),
}

impl Probe {
    /// The stack of `start` is repaired from the first cube that it leaves out.
    pub(in crate::solver) fn new(colours: &Colours, start: &Best, height: usize) -> Self {
        let formula = Formula::new(colours, height, start.height);
        let mut phases = vec![false; formula.variables()];
        // Of cubes that are tied, the lowest decides, as it is the likeliest to stand already.
        for (turn, &is_turned) in formula.turns.iter().zip(&start.turned).rev() {
            phases[turn.variable()] = is_turned == turn.is_turned();
        }
        Self {
            trail: Trail::new(phases),
            clauses: Clauses::new(formula.variables()),
            analysis: Analysis::new(formula.variables()),
            conflict: Vec::new(),
            repaired: 0,
            length: 0.0,
            conflicts: 0,
            first_phases: None,
            steps: 0,
            formula,
        }
    }

    /// Has it restart, each time from the stack that it began with. Drifting on from its latest phases, it would
    /// take over half as long again on knotted cubes.
    pub(in crate::solver) fn with_restarts(self) -> Self {
        Self { first_phases: Some(self.trail.phases.clone()), ..self }
    }

    /// Takes over the clauses of a probe of fewer cubes. What holds for those holds for more.
    pub(super) fn inherit(&mut self, lower: &Self, best: &mut Best) {
        let turn_of = |cube: Literal| self.formula.turns[cube.variable()] ^ !cube.is_turned();
        let own = Vec::from_iter(lower.formula.cubes_of_variables().into_iter().map(turn_of));
        let renamed = |it: Literal| own[it.variable()] ^ !it.is_turned();

        best.work += lower.clauses.literals.len() as u64;
        if self.clauses.inherit(&lower.clauses, renamed) {
            best.refute(self.height());
        }
    }

    pub(in crate::solver) fn formula(&self) -> &Formula {
        &self.formula
    }

    pub(super) fn height(&self) -> usize {
        self.formula.turns.len()
    }

    /// About how many cubes it has repaired.
    pub(super) fn repaired(&self) -> usize {
        (self.repaired as u64 * self.height() as u64 / self.formula.variables() as u64) as usize
    }

    /// Where cubes are local, clauses stay well below the root of their number.
    pub(super) fn has_long_clauses(&self) -> bool {
        self.length > ((self.height() as f64).sqrt() / 2.0).min(ALWAYS_LONG)
    }

    /// Searches for about `allowance`, and tells `best` if that decides its height.
    pub(in crate::solver) fn search(
        &mut self,
        colours: &Colours,
        best: &mut Best,
        allowance: u64,
        mut tell: impl FnMut(Event),
    ) {
        self.steps = 0;
        while self.steps * STEP_WORK <= allowance {
            if let Err(Conflict) = self.propagate() {
                best.nodes += 1;
                self.steps +=
                    2 * self.analysis.analyse(&self.conflict, &mut self.trail, &mut self.clauses);
                tell(Event::Learnt(&self.analysis.clause));
                // If one cube cannot lie one way, then by turning every cube it cannot lie the other.
                if self.analysis.clause.len() == 1 {
                    best.refute(self.height());
                    break;
                }
                self.learn(|clause| tell(Event::Forgotten(clause)));
                if let Some(phases) = &self.first_phases
                    && is_time_to_restart(self.conflicts)
                {
                    self.trail.restart(phases);
                    self.steps += phases.len() as u64 / PHASES_IN_A_STEP;
                }
            } else if let Some(variable) = self.most_active().or_else(|| self.first_crowded()) {
                self.trail.decide(variable);
            } else {
                let mut turned = best.turned.clone();
                for (is_turned, turn) in turned.iter_mut().zip(&self.formula.turns) {
                    *is_turned = self.trail.phases[turn.variable()] == turn.is_turned();
                }
                best.offer(colours, &turned);
                assert!(best.height >= self.height(), "the repaired phases do not stand");
                break;
            }
        }
        best.work += self.steps * STEP_WORK;
    }

    /// Unit propagation, over the colours and the learnt clauses.
    fn propagate(&mut self) -> Result<(), Conflict> {
        while let Some(literal) = self.trail.next_to_propagate() {
            let all_rivals = self.formula.rivals(literal.variable());
            self.steps += 1 + all_rivals.len() as u64 / 4;
            for rivals in all_rivals {
                let rivals = rivals.map(|rival| rival ^ literal.is_turned());
                if let Err(crowd) = propagate_colour(&mut self.trail, literal, rivals) {
                    crowd[..].clone_into(&mut self.conflict);
                    return Err(Conflict);
                }
            }
            if let Err(clause) = self.clauses.propagate(!literal, &mut self.trail, &mut self.steps)
            {
                self.clauses.literals(clause).clone_into(&mut self.conflict);
                return Err(Conflict);
            }
        }
        Ok(())
    }

    /// Adds the learnt clause, and backtracks to a level at which it is unit.
    fn learn(&mut self, on_forgetting: impl FnMut(&[Literal])) {
        let Self { trail, clauses, analysis, length, conflicts, steps, .. } = self;
        let clause = &analysis.clause;
        *conflicts += 1;
        *length += (clause.len() as f64 - *length) / (*conflicts).min(LATEST_CLAUSES) as f64;
        let second = clause[1];
        let levels = clause.chunk_by(|&a, &b| trail.level_of(a) == trail.level_of(b)).count();
        let is_far = trail.level() - trail.level_of(second) > LONGEST_JUMP;
        trail.backtrack(if is_far { trail.level() - 1 } else { trail.level_of(second) });
        trail.assign(clause[0], Reason::Clause(clauses.learn(clause.iter().copied(), levels)));
        if clause.len() <= LONGEST_MIRRORED {
            clauses.learn(clause.iter().map(|&literal| !literal), levels);
        }
        clauses.reduce(trail, steps, on_forgetting);
    }

    fn most_active(&mut self) -> Option<usize> {
        loop {
            let variable = self.trail.activity.pop()?;
            self.steps += 2;
            if self.trail.truths.is_unassigned(variable) {
                return Some(variable);
            }
        }
    }

    /// An unassigned variable of the first constraint that the phases break.
    fn first_crowded(&mut self) -> Option<usize> {
        let Trail { suspects, phases, truths, .. } = &mut self.trail;
        loop {
            let variable = suspects.first()?;
            self.repaired = self.repaired.max(variable);
            self.steps += 1;
            for &rivals in self.formula.rivals(variable) {
                let joined = rivals.into_iter().filter(|rival| {
                    phases.get(rival.variable()) == Some(&(rival.is_turned() ^ phases[variable]))
                });
                if joined.clone().count() >= 2 {
                    let crowd = joined.map(Literal::variable).chain([variable]);
                    let open = crowd.filter(|&variable| truths.is_unassigned(variable)).min();
                    return Some(open.expect("assigned cubes crowd no colour"));
                }
            }
            suspects.remove(variable);
        }
    }
}

/// Restarts come after 1, 1, 2, 1, 1, 2, 4, … units of conflicts (Luby, Sinclair and Zuckerman).
fn is_time_to_restart(mut conflicts: u64) -> bool {
    // A block of `k · 2^(k-1)` units is two of the next smaller, and then one run with no restart.
    for block in (1..32).rev().map(|k: u64| CONFLICTS_IN_A_RESTART * (k << (k - 1))) {
        if conflicts >= 2 * block {
            return conflicts == 2 * block;
        }
        conflicts %= block;
    }
    conflicts == 0
}

/// Once a rival has joined a face on its axis, the others must keep off it. Fails with a false clause.
#[inline(always)]
fn propagate_colour(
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
            Truth::Unassigned => trail.assign(!other, Reason::Colour([!literal, !joined])),
            Truth::True => return Err([!literal, !joined, !other]),
        }
    }
    Ok(())
}
