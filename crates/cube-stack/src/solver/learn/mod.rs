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

use super::best::Best;
use super::colours::Colours;
use super::method::{Method, Outlook, Pace, WORK_BETWEEN_CHECKS};
use crate::Budget;
use crate::solver::tuning::*;
pub(super) use literal::Literal;
pub(super) use probe::{Event, Probe};

/// The work of setting up a probe and taking its result, for each cube.
const PROBE_WORK: u64 = 12;

/// Probes the bound, and then the middle of what is unknown.
#[derive(Default)]
pub(super) struct Halving {
    probe: Option<Probe>,
    /// The variables that it has repaired in probes that are over. One that it decides counts in full.
    repaired_before: usize,
    has_long_clauses: bool,
    pace: Pace,
}

impl Method for Halving {
    fn advance(&mut self, colours: &Colours, best: &mut Best, credit: u64, _: &Budget) {
        if let Some(overtaken) = self.probe.take_if(|probe| !best.is_unknown(probe.height())) {
            self.repaired_before += overtaken.repaired();
        }
        let Some(probe) = &mut self.probe else {
            let height =
                if best.is_refuted { best.height + best.gap().div_ceil(2) } else { best.bound };
            if best.pay(set_up_work(colours, height), credit) {
                let is_first = self.repaired_before == 0;
                let start = if is_first { &Best::new(colours.cubes()) } else { &*best };
                self.probe = Some(Probe::new(colours, start, height));
            }
            return;
        };
        probe.search(colours, best, credit.min(WORK_BETWEEN_CHECKS), |_| {});
        self.has_long_clauses = probe.has_long_clauses();
        if let Some(decided) = self.probe.take_if(|probe| !best.is_unknown(probe.height())) {
            self.repaired_before += decided.height();
        }
    }

    fn outlook(&mut self, best: &Best, work: u64) -> Outlook {
        let (repaired, height) =
            self.probe.as_ref().map_or((0, best.bound), |probe| (probe.repaired(), probe.height()));
        let probes = 1 + if best.is_refuted { best.gap().ilog2() as usize } else { 0 };
        match self.pace.lately(work, (self.repaired_before + repaired) as f64, LUCKY_VARIABLES) {
            _ if self.has_long_clauses && best.is_refuted => Outlook::Stalled,
            _ if self.has_long_clauses => Outlook::Possible,
            _ if work < FIRST_LOOK * height as u64 => {
                Outlook::Needs((EASY_PROBE * height as u64) as f64)
            }
            Some(pace) => Outlook::Needs(pace * (probes * height - repaired) as f64),
            None => Outlook::Favourite,
        }
    }
}

/// Probes one cube more than the best stack, whoever found that. It restarts, and keeps its clauses.
#[derive(Default)]
pub(super) struct NextCube {
    probe: Option<Probe>,
}

impl Method for NextCube {
    fn advance(&mut self, colours: &Colours, best: &mut Best, credit: u64, _: &Budget) {
        let height = best.height + 1;
        if let Some(probe) = self.probe.as_mut().filter(|probe| probe.height() == height) {
            probe.search(colours, best, credit.min(WORK_BETWEEN_CHECKS), |_| {});
        } else if best.pay(set_up_work(colours, height), credit) {
            let mut probe = Probe::new(colours, best, height).with_restarts();
            self.probe.iter().for_each(|lower| probe.inherit(lower, best));
            self.probe = Some(probe);
        }
    }

    fn outlook(&mut self, best: &Best, work: u64) -> Outlook {
        let look = FIRST_LOOK * best.height as u64;
        if best.sticking_point == Some(best.height) && work < look {
            Outlook::Needs(look as f64)
        } else if self.probe.as_ref().is_some_and(Probe::has_long_clauses) {
            Outlook::Stalled
        } else {
            Outlook::Possible
        }
    }
}

fn set_up_work(colours: &Colours, height: usize) -> u64 {
    PROBE_WORK * height as u64 * colours.far_visit()
}
