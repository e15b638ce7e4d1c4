//! Conflict-driven clause learning, over all the cubes of a prefix.
//!
//! It wins wherever cubes share colours only with their neighbours, in a line, a plane, a tree or
//! anything else, since what a conflict teaches is then short and stays of use.

mod activity;
mod analysis;
mod clauses;
mod formula;
mod literal;
mod probe;
mod trail;

use super::best::{Best, Start};
use super::colours::Colours;
use super::method::{Method, Outlook, Pace, WORK_BETWEEN_CHECKS};
use crate::Budget;
pub(super) use literal::Literal;
pub(super) use probe::{Event, LONGEST_MIRRORED, Probe};

/// The work of setting up a probe and taking its result, for each cube.
const SET_UP_WORK: u64 = 12;
/// After this much work for each cube, it can be seen whether a probe is easy.
const FIRST_LOOK: u64 = 20;
/// The work of an easy probe, for each cube.
const EASY_PROBE: u64 = 40;
/// It may repair this many variables, or add this many cubes, by chance.
const LUCKY_VARIABLES: f64 = 64.0;
const LUCKY_CUBES: f64 = 4.0;

/// Which heights a learner probes.
#[derive(Clone, Copy)]
pub(super) enum Aim {
    /// The bound, and then the middle of what is unknown.
    Halving,
    /// One cube more than the best stack. This finds a small obstacle among many hard cubes.
    NextCube,
}

pub(super) struct Learner {
    aim: Aim,
    probe: Option<Probe>,
    /// The probes that it has decided.
    decided: usize,
    /// The variables that it has repaired in probes that are over. One that it decides counts in full.
    repaired_before: usize,
    has_long_clauses: bool,
    /// Whether the algebraic search is likely to do better at the height of the latest probe.
    suits_algebra: bool,
    pace: Pace,
}

impl Learner {
    pub(super) fn new(aim: Aim) -> Self {
        let pace = Pace::default();
        Self {
            aim,
            probe: None,
            decided: 0,
            repaired_before: 0,
            has_long_clauses: false,
            suits_algebra: false,
            pace,
        }
    }

    fn outlook_by_repairs(&mut self, best: &Best, work: u64) -> Outlook {
        let (repaired, height) =
            self.probe.as_ref().map_or((0, best.bound), |probe| (probe.repaired(), probe.height()));
        let probes = 1 + if best.is_refuted { best.gap().ilog2() as usize } else { 0 };
        match self.pace.lately(work, (self.repaired_before + repaired) as f64, LUCKY_VARIABLES) {
            _ if self.has_long_clauses && self.suits_algebra && best.is_refuted => Outlook::Stalled,
            _ if self.has_long_clauses => Outlook::Possible,
            _ if work < FIRST_LOOK * height as u64 => {
                Outlook::Needs((EASY_PROBE * height as u64) as f64)
            }
            Some(pace) => Outlook::Needs(pace * (probes * height - repaired) as f64),
            None => Outlook::Favourite,
        }
    }

    fn outlook_by_cubes(&mut self, best: &Best, work: u64) -> Outlook {
        let look = FIRST_LOOK * best.height as u64;
        match self.pace.lately(work, self.decided as f64, LUCKY_CUBES) {
            _ if best.sticking_point == Some(best.height) && work < look => {
                Outlook::Needs(look as f64)
            }
            Some(_) => Outlook::Hopeful,
            None if self.has_long_clauses => Outlook::Stalled,
            None => Outlook::Possible,
        }
    }
}

impl Method for Learner {
    fn advance(&mut self, colours: &Colours, best: &mut Best, credit: u64, _: &Budget) {
        if let Some(overtaken) = self.probe.take_if(|probe| !best.is_unknown(probe.height())) {
            self.repaired_before += overtaken.repaired();
        }
        let Some(probe) = &mut self.probe else {
            let height = match self.aim {
                Aim::Halving if best.is_refuted => best.height + best.gap().div_ceil(2),
                Aim::Halving => best.bound,
                Aim::NextCube => best.height + 1,
            };
            if best.pay(SET_UP_WORK * height as u64 * colours.far_visit(), credit) {
                self.suits_algebra = colours.suits_algebra(height);
                let start = match self.aim {
                    Aim::Halving if self.repaired_before == 0 => Start::AsGiven,
                    _ => Start::Best,
                };
                self.probe = Some(Probe::new(colours, best, start, height));
            }
            return;
        };
        probe.search(colours, best, credit.min(WORK_BETWEEN_CHECKS), |_| {});
        self.has_long_clauses = probe.has_long_clauses();
        if let Some(decided) = self.probe.take_if(|probe| !best.is_unknown(probe.height())) {
            self.repaired_before += decided.height();
            self.decided += 1;
        }
    }

    fn outlook(&mut self, best: &Best, work: u64) -> Outlook {
        match self.aim {
            Aim::Halving => self.outlook_by_repairs(best, work),
            Aim::NextCube => self.outlook_by_cubes(best, work),
        }
    }
}
