//! Cubes that share no demand with the rest, and the strategies that take turns on them.
//!
//! ```text
//!     walk, leap, belief ──▶ best  floor ──▶         ◀── ceiling  bound
//!  height 0 ──────────────────┴──────┴───────────────────────┴──────┴────── n
//!           a stack is known  │       unknown: learning probes      │  none exists
//! ```
//!
//! The [`walk`](super::walk)s and [`belief`] find stacks but prove nothing. The floor and the ceiling
//! ([`prover`](super::prover)) and [`learn`](super::learn)ing are complete searches. Which will settle
//! a part is hard to foresee, so each gets a share of an allowance that grows every turn, and the
//! likely winner gets more.

use puzzle_core::stack::independent_parts;

use super::belief;
use super::best::Best;
use super::colours::{Colours, cube_of};
use super::learn::Learner;
use super::peel::Demand;
use super::prover::Prover;
use super::walk::Walk;
use crate::Budget;

/// The first turn's allowance, which is enough for most small parts.
const FIRST_ALLOWANCE: u64 = 500;
/// Each turn's allowance is more than the last by one part in this many. Slower growth wastes less on
/// the losers in the winner's last turn, but makes belief propagation start again more often.
const GROWTH: u64 = 2;
/// Work on a whole large part at once is allowed for each this many cubes.
const CUBES_FOR_AN_ALLOWANCE: usize = 1000;

/// With this few cubes more than equations, the ceiling takes no time at any size that it can reach.
const MOST_RIGID_FREEDOM: usize = 48;
/// Where stacks really are plenty, the leap has nearly always found one by this allowance.
const LEAP_IS_OVERDUE: u64 = 20_000;

/// How many allowances each strategy gets in a turn.
#[derive(Clone, Copy)]
struct Shares {
    walk: u64,
    leap: u64,
    learning: u64,
    ceiling: u64,
    belief: u64,
    floor: u64,
}

/// With nothing to go by. Belief propagation needs long runs to be of any use.
const UNSURE: Shares = Shares { walk: 1, leap: 0, learning: 2, ceiling: 10, belief: 40, floor: 8 };
/// Random cubes like these would have many stacks.
const PLENTIFUL: Shares =
    Shares { walk: 1, leap: 64, learning: 1, ceiling: 1, belief: 4, floor: 1 };
/// Stacks should be many, but they have not come quickly.
const ELUSIVE: Shares =
    Shares { walk: 96, leap: 16, learning: 1, ceiling: 1, belief: 40, floor: 4 };
/// The demands are local, so what a conflict teaches stays of use.
const LOCAL: Shares = Shares { walk: 1, leap: 0, learning: 128, ceiling: 1, belief: 1, floor: 1 };
/// The equations leave so little freedom at the bound that solving them may settle it at once.
const RIGID: Shares = Shares { walk: 8, leap: 0, learning: 1, ceiling: 120, belief: 4, floor: 2 };
/// The floor has refuted a visible share of its tree, so the rest is a matter of time.
const CLOSING: Shares = Shares { walk: 1, leap: 2, learning: 1, ceiling: 1, belief: 2, floor: 256 };

pub(super) struct Part {
    /// Its cubes among all, in rising order. Everything else counts within the part.
    cubes: Vec<usize>,
    colours: Colours,
    best: Best,
    /// Held only while the part is open, since there may be a great many.
    strategies: Option<Box<Strategies>>,
}

struct Strategies {
    allowance: u64,
    likely_height: usize,
    walk: Walk,
    leap: Walk,
    learner: Learner,
    ceiling: Prover,
    floor: Prover,
}

impl Part {
    /// The parts of the first `height` cubes. A face in no demand gets a colour of its own.
    pub(super) fn split(demands: &[Demand], height: usize) -> Vec<Self> {
        const IN_NO_DEMAND: u32 = u32::MAX;
        let mut demand_of = vec![[IN_NO_DEMAND; 4]; height];
        for (demand, faces) in (0..).zip(demands.iter().map(Demand::faces)) {
            faces.iter().for_each(|&face| demand_of.as_flattened_mut()[face as usize] = demand);
        }
        // Each demand is in one part, so this table serves them all.
        let mut colour_of = vec![0; demands.len()];
        let part = |cubes: Vec<usize>| {
            let mut colours = 0;
            let mut colour = |demand: u32| match colour_of.get_mut(demand as usize) {
                Some(&mut colour) if colour > 0 => colour,
                slot => {
                    colours += 1;
                    slot.into_iter().for_each(|slot| *slot = colours);
                    colours
                }
            };
            let rings: Vec<[u32; 4]> =
                cubes.iter().map(|&cube| demand_of[cube].map(&mut colour)).collect();
            Self {
                colours: Colours::new(&rings),
                best: Best::new(cubes.len()),
                cubes,
                strategies: None,
            }
        };
        let groups = demands.iter().map(|demand| demand.faces().iter().copied().map(cube_of));
        independent_parts(height, groups).into_iter().map(part).collect()
    }

    pub(super) fn first_unstacked(&self) -> Option<usize> {
        self.cubes.get(self.best.height).copied()
    }

    /// Its cubes up to the one that a search has shown cannot be added.
    pub(super) fn refuted(&self) -> Option<&[usize]> {
        self.best.is_refuted.then(|| &self.cubes[..=self.best.bound])
    }

    pub(super) fn nodes(&self) -> u64 {
        self.best.nodes
    }

    pub(super) fn work(&self) -> u64 {
        self.best.work
    }

    pub(super) fn copy_stack(&self, turned: &mut [bool]) {
        for (&cube, &is_turned) in self.cubes.iter().zip(&self.best.turned) {
            turned[cube] = is_turned;
        }
    }

    /// Works towards stacking its cubes below `bound`, and returns that or a lower bound.
    pub(super) fn take_turn(&mut self, bound: usize, budget: &Budget) -> usize {
        let Self { cubes, colours, best, strategies } = self;
        let wanted = cubes.partition_point(|&cube| cube < bound);
        if wanted < best.bound {
            (best.bound, best.is_refuted) = (wanted, false);
        }
        strategies
            .get_or_insert_with(|| Box::new(Strategies::new(colours)))
            .take_turn(colours, best, budget);
        if !best.is_open() {
            *strategies = None;
        }
        self.refuted().map_or(bound, |cubes| cubes[cubes.len() - 1])
    }
}

impl Strategies {
    fn new(colours: &Colours) -> Self {
        Self {
            allowance: FIRST_ALLOWANCE,
            likely_height: colours.likely_height(),
            walk: Walk::default(),
            leap: Walk::default(),
            learner: Learner::default(),
            ceiling: Prover::default(),
            floor: Prover::default(),
        }
    }

    fn shares(&mut self, colours: &Colours, best: &Best) -> Shares {
        // Just below a refuted height stacks are rare, whatever random cubes would have.
        let seems_plentiful = self.likely_height >= best.bound && !best.is_refuted;
        if self.learner.is_local(colours) {
            LOCAL
        } else if self.allowance == FIRST_ALLOWANCE
            && colours.freedom(best.bound) <= MOST_RIGID_FREEDOM
        {
            RIGID
        } else if seems_plentiful && self.allowance <= LEAP_IS_OVERDUE {
            PLENTIFUL
        } else if self.floor.is_promising() {
            CLOSING
        } else if seems_plentiful {
            ELUSIVE
        } else {
            UNSURE
        }
    }

    fn take_turn(&mut self, colours: &Colours, best: &mut Best, budget: &Budget) {
        let (shares, allowance, likely) =
            (self.shares(colours, best), self.allowance, self.likely_height);
        let for_whole = allowance * (1 + best.bound / CUBES_FOR_AN_ALLOWANCE) as u64;
        // Below the likely height stacks are too many to refute, and the walk finds them sooner.
        let above_best =
            |best: &Best| (best.height + 1).max(if likely <= best.bound { likely } else { 0 });

        self.ceiling.prove(colours, best, |best| best.bound, shares.ceiling * for_whole, budget);
        // The first climb is short, and leaves a fair stack even if time is already up.
        let is_first = allowance == FIRST_ALLOWANCE;
        let for_climb = if is_first { Budget::unlimited() } else { budget.clone() };
        self.walk.climb(colours, best, shares.walk * allowance, &for_climb);
        self.leap.leap(colours, best, shares.leap * for_whole, budget);
        self.learner.probe(colours, best, shares.learning * for_whole, budget);
        belief::guess(colours, best, shares.belief * allowance, budget);
        self.floor.prove(colours, best, above_best, shares.floor * allowance, budget);
        self.allowance += allowance / GROWTH;
    }
}
