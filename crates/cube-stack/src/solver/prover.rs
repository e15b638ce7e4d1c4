//! Decides whether one prefix stands, a batch of branches at a time.
//!
//! The open branches are an ordered list. Each batch takes a fixed number from its end, whatever
//! the thread count, and the first success in that order wins. A branch refuted at one height stays
//! refuted at every greater one, so a climbing prover keeps its list and never starts again.

use puzzle_core::map_all;

use super::best::Best;
use super::colours::Colours;
use super::method::{Method, Outlook, Pace};
use super::peel::Core;
use super::ranking::order_by_centrality;
use super::search::{Branch, explore};
use super::space::{NoSpace, Space};
use super::tuning::*;
use crate::Budget;

/// The work of peeling a prefix and solving its equations, for each cube.
const MODEL_WORK: u64 = 50;

pub(super) struct Prover {
    aim: Aim,
    model: Option<Model>,
    /// The branches not yet refuted, the next one last.
    open: Vec<Branch>,
    batches: usize,
    /// Whether the height at which it aims suits it.
    suits_algebra: bool,
    /// The shares of its earlier trees that it refuted.
    earlier: f64,
    pace: Pace,
}

enum Aim {
    /// The bound. `rigid` is the first bound, if the equations leave nearly no freedom there.
    Ceiling { rigid: Option<usize> },
    /// One cube more than the best stack, or the likely height if that is more. Below it, stacks
    /// are too many to refute, and the climb finds them sooner.
    Floor { likely: usize },
}

struct Model {
    height: usize,
    /// How many cubes were known to stand.
    settled: usize,
    core: Core,
    space: Result<Space, NoSpace>,
}

impl Method for Prover {
    fn advance(&mut self, colours: &Colours, best: &mut Best, credit: u64, budget: &Budget) {
        let height = self.target(best);
        match self.space_at(height) {
            Some(Ok(_)) => self.search_batch(colours, best, credit),
            Some(Err(NoSpace::OutOfReach)) => {}
            _ if credit < self.price(height) => {}
            _ => self.turn_to(colours, best, height, credit, budget),
        }
    }

    fn outlook(&mut self, best: &Best, work: u64) -> Outlook {
        let (height, refuted) = (self.target(best), self.share_refuted());
        let is_floor = matches!(self.aim, Aim::Floor { .. });
        let visible = if is_floor { VISIBLE_FROM_BELOW } else { VISIBLE_FROM_ABOVE };
        let pace = self.pace.lately(work, self.earlier + refuted, visible);
        match (&self.aim, self.space_at(height), pace) {
            (_, Some(Err(NoSpace::OutOfReach)), _) => Outlook::Stalled,
            (&Aim::Ceiling { rigid }, ..) if rigid == Some(height) && self.batches <= 1 => {
                Outlook::Needs((MODEL_WORK * height as u64).saturating_sub(TRIFLE) as f64)
            }
            // If the bound stands, the floor has every height still to climb.
            _ if is_floor && !best.is_refuted && best.gap() > SHORT_CLIMB => Outlook::Stalled,
            _ if self.suits_algebra && work < ALGEBRA_LOOK * height as u64 => Outlook::Hopeful,
            (.., None) => Outlook::Stalled,
            (Aim::Floor { .. }, _, Some(pace)) if self.suits_algebra => {
                let trees = 1 + best.gap() / LONGEST_CLIMB;
                Outlook::Needs(pace * (trees as f64 - refuted) / SHRINKAGE)
            }
            _ if is_floor || !best.is_refuted => Outlook::Possible,
            // It has a tree for each cube, and each is larger than the last.
            _ => Outlook::Hopeful,
        }
    }
}

impl Prover {
    /// Lowers the bound, a cube at a time.
    pub(super) fn ceiling(colours: &Colours, best: &Best) -> Self {
        let is_rigid = colours.freedom(best.bound) <= MOST_RIGID_FREEDOM;
        let rigid = is_rigid.then_some(best.bound);
        Self::new(Aim::Ceiling { rigid }, colours.suits_algebra(best.bound))
    }

    /// Raises the best stack until it cannot.
    pub(super) fn floor(colours: &Colours) -> Self {
        let likely = colours.likely_height();
        Self::new(Aim::Floor { likely }, colours.suits_algebra(likely))
    }

    fn new(aim: Aim, suits_algebra: bool) -> Self {
        let (open, pace) = (vec![Branch::default()], Pace::default());
        Self { aim, model: None, open, batches: 0, suits_algebra, earlier: 0.0, pace }
    }

    fn target(&self, best: &Best) -> usize {
        match self.aim {
            Aim::Ceiling { .. } => best.bound,
            Aim::Floor { likely } if best.is_unknown(likely) => likely,
            Aim::Floor { .. } => best.height + 1,
        }
    }

    fn space_at(&self, height: usize) -> Option<&Result<Space, NoSpace>> {
        self.model.as_ref().filter(|model| model.height == height).map(|model| &model.space)
    }

    /// The work of turning to a height, as far as it is known.
    fn price(&self, height: usize) -> u64 {
        let dense = match self.space_at(height) {
            Some(Err(NoSpace::Costs(work))) => *work,
            _ => 0,
        };
        MODEL_WORK * height as u64 + dense
    }

    fn share_refuted(&self) -> f64 {
        let (open, whole) =
            (self.open.iter().map(Branch::share).sum::<u64>(), Branch::default().share());
        (whole - open) as f64 / whole as f64
    }

    /// Peels the first `height` cubes and solves their equations, if `credit` covers that.
    fn turn_to(
        &mut self,
        colours: &Colours,
        best: &mut Best,
        height: usize,
        credit: u64,
        budget: &Budget,
    ) {
        let settled = match &self.model {
            // The open branches speak of the old core's cubes, which the new one must include.
            Some(model) if (model.height..model.settled + LONGEST_CLIMB).contains(&height) => {
                model.settled
            }
            _ => {
                self.earlier += self.share_refuted();
                self.open = vec![Branch::default()];
                self.batches = 0;
                best.height
            }
        };
        let mut core = Core::new(colours, height, settled);
        best.work += MODEL_WORK * height as u64;
        self.suits_algebra = colours.suits_algebra(height);
        // It is better to owe a little than to do all this again.
        let credit = credit.max(MODEL_WORK * height as u64);
        let space = Space::new(&core.demands, height, |work| best.pay(work, credit), budget);
        if let Err(NoSpace::Contradiction) = space {
            self.open.clear();
            best.refute(height);
        }
        order_by_centrality(&mut core.demands, height);
        self.model = Some(Model { height, settled, core, space });
    }

    fn search_batch(&mut self, colours: &Colours, best: &mut Best, credit: u64) {
        let Some(Model { height, core, space: Ok(space), .. }) = &self.model else { return };
        self.batches += 1;
        let slice = (SLICE_GROWTH * self.batches as u64).min(LONGEST_SLICE);
        // A small batch would leave threads idle, so a long search may owe a part of what it has done.
        let credit = credit.max(self.batches as u64 * OWED_FOR_A_BATCH);
        let branches = self.batches.min(BATCH).min(1 + (credit / slice) as usize);
        let batch = self.open.split_off(self.open.len().saturating_sub(branches));
        let mut solution = None;
        for report in map_all(batch, |branch| explore(branch, &core.demands, space, slice)) {
            best.work += report.work;
            best.nodes += report.nodes;
            if report.solved {
                solution = report.open.first().cloned();
            }
            self.open.extend(report.open.into_iter().rev());
        }
        match solution {
            Some(branch) => {
                let mut turned = best.turned.clone();
                branch.turn(&core.demands, space, &mut turned);
                core.unpeel(*height, &mut turned);
                best.offer(colours, &turned);
                assert!(best.height >= *height, "the search's solution does not stand");
            }
            None if self.open.is_empty() => best.refute(*height),
            None => {}
        }
    }
}
