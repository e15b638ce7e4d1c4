//! One bit a cube, and four strategies that take turns.
//!
//! A cube is two pairs of opposite faces, and one bit says which pair lies front to back. Cubes can
//! be stacked exactly when no colour lies more than twice on either axis ([`colours`]).
//!
//! ```text
//!            walk, belief ──▶ best  floor ──▶         ◀── ceiling  bound
//!  height 0 ───────────────────┴──────┴───────────────────────┴──────┴────── n
//!           a stack is known   │            unknown                  │  none exists
//! ```
//!
//! [`walk`] and [`belief`] find stacks but prove nothing. The floor and the ceiling are two complete
//! searches ([`prover`]): one climbs from the best stack, and one steps down from the bound. Which of
//! the four will settle an input is hard to foresee, so each gets an allowance of work, and the
//! allowance grows every round. Work is counted, never timed, so the outcome is always the same.

mod belief;
mod colours;
mod dense;
mod forms;
mod peel;
mod prover;
mod ranking;
mod search;
mod space;
mod walk;

use std::fmt;

use crate::{Budget, CubeStack, Cubes, Outcome};
use colours::Colours;
use prover::{Prover, Verdict};
use walk::Walk;

/// Why the next cube cannot be added.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Reason {
    /// There is no next cube.
    AllStacked,
    /// The next cube shows a colour for the fifth time, and there are only four sides.
    FifthSighting {
        /// The cube, counted from 0.
        cube: usize,
        /// The colour.
        colour: u32,
    },
    /// A complete search found no way to stand the cubes up to this one.
    Exhausted {
        /// The cube, counted from 0.
        cube: usize,
    },
}

/// The first round's allowance. A unit of work is about ten nanoseconds.
const FIRST_ALLOWANCE: u64 = 8_000;
/// How much more a strategy gets when it is the likely winner: the walk where solutions are plenty,
/// and the floor once it is clearly going to finish.
const FAVOUR: u64 = 32;

/// The tallest stack found so far.
struct Best {
    height: usize,
    /// For each cube, whether faces 2 and 4 lie front to back. Any value above `height`.
    turned: Vec<bool>,
}

struct Solver<'a> {
    colours: &'a Colours,
    budget: &'a Budget,
    best: Best,
    bound: usize,
    nodes: u64,
}

/// The tallest stack, or the tallest found within `budget`.
///
/// Most inputs take time near to linear, but the hardest take exponential time from about 300 cubes.
pub fn solve(cubes: &Cubes, budget: &Budget) -> Outcome<CubeStack> {
    let colours = Colours::new(cubes.rings());
    let counted = colours.cubes();
    let best = Best { height: 0, turned: vec![false; counted] };
    let mut solver = Solver { colours: &colours, budget, best, bound: counted, nodes: 0 };
    solver.run();

    let Solver { best: Best { height, turned }, bound, nodes, .. } = solver;
    let stack = colours.stand(cubes.rings(), &turned[..height]);
    let reason = match colours.fifth_sighting() {
        _ if height < bound => return Outcome::bounded(height, stack, bound).with_nodes(nodes),
        _ if height < counted => Reason::Exhausted { cube: height },
        Some(colour) => Reason::FifthSighting { cube: height, colour },
        None => Reason::AllStacked,
    };
    Outcome::optimal(height, stack, reason).with_nodes(nodes)
}

impl Solver<'_> {
    fn run(&mut self) {
        let mut walk = Walk::new(self.colours);
        let [mut floor, mut next, mut ceiling]: [Prover; 3] = Default::default();
        let likely = self.colours.likely_height();
        let mut allowance = FIRST_ALLOWANCE;

        loop {
            let for_walk = if likely >= self.bound { FAVOUR } else { 1 };
            walk.climb(&mut self.best, self.bound, for_walk * allowance, self.budget);
            self.prove(&mut ceiling, allowance, |solver| solver.bound);
            let (for_belief, for_floor) =
                if floor.is_promising() { (1, 2 * FAVOUR) } else { (6, 1) };
            if self.is_open() {
                belief::guess(
                    self.colours,
                    self.bound,
                    &mut self.best,
                    for_belief * allowance,
                    self.budget,
                );
            }
            let floor_height = |solver: &Self| {
                let guess = if likely <= solver.bound { likely } else { 0 };
                guess.max(solver.best.height + 1)
            };
            self.prove(&mut floor, for_floor * allowance, floor_height);
            // The floor skips ahead, so it can overlook a small obstacle at the very next cube.
            if floor_height(self) > self.best.height + 1 {
                self.prove(&mut next, allowance / 2, |solver| solver.best.height + 1);
            }
            if !self.is_open() {
                return;
            }
            allowance += allowance / 2;
        }
    }

    /// Whether there is something left to find out, and time to do it.
    fn is_open(&self) -> bool {
        self.budget.report(self.best.height, self.bound);
        self.best.height < self.bound && !self.budget.is_spent()
    }

    /// Lets `prover` decide the heights that `target` picks, until its allowance is gone.
    fn prove(&mut self, prover: &mut Prover, allowance: u64, target: impl Fn(&Self) -> usize) {
        prover.credit += allowance as i64;
        while prover.credit > 0 && self.is_open() {
            let height = target(self);
            prover.aim(self.colours, height, self.best.height, self.budget);
            match prover.advance(&self.best.turned, &mut self.nodes) {
                Verdict::Stacks(turned) => self.best.offer(self.colours, turned),
                Verdict::Fails => self.bound = height - 1,
                Verdict::Unfinished => {}
                Verdict::OutOfReach => return,
            }
        }
    }
}

impl Best {
    /// Keeps `turned` if more of it stands.
    fn offer(&mut self, colours: &Colours, turned: Vec<bool>) {
        let height = colours.standing(&turned);
        if height > self.height {
            *self = Self { height, turned };
        }
    }
}

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::AllStacked => f.write_str("every cube is on the stack"),
            Self::FifthSighting { cube, colour } => write!(
                f,
                "with cube {cube}, colour {colour} would show five times on only four sides"
            ),
            Self::Exhausted { cube } => write!(
                f,
                "a complete search shows that cubes 0 to {cube} repeat a colour however they stand"
            ),
        }
    }
}

#[cfg(test)]
mod tests;
