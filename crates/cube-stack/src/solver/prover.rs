//! Decides whether one prefix stands, a batch of branches at a time.
//!
//! The open branches are an ordered list. Each batch takes a fixed number from its end, whatever
//! the thread count, and the first success in that order wins. A branch refuted at one height stays
//! refuted at every greater one, so a climbing prover keeps its list and never starts again.

use super::colours::Colours;
use super::peel::Core;
use super::ranking::order_by_centrality;
use super::search::{Branch, explore};
use super::space::{NoSpace, Space};
use crate::Budget;
use puzzle_core::map_all;

/// The most branches in a batch. Batches start small, since most searches end at once.
const BATCH: usize = 32;
/// The most work on one branch before it is handed back in pieces. Slices start small too.
const LONGEST_SLICE: u64 = 400_000;
/// When the whole core is out of reach, this many demands near the newest cube may still clash.
const NEIGHBOURHOOD: usize = 200;

/// After this many cubes a prover starts afresh, to look only at what is near the newest.
const LONGEST_CLIMB: usize = 64;

pub(super) enum Verdict {
    Stacks(Vec<bool>),
    Fails,
    Unfinished,
    OutOfReach,
}

#[derive(Default)]
pub(super) struct Prover {
    /// The work it may still do. What one batch overspends is owed in later rounds.
    pub(super) credit: i64,
    model: Option<Model>,
    /// The branches not yet refuted, the next one last.
    open: Vec<Branch>,
    batches: usize,
}

struct Model {
    height: usize,
    settled: usize,
    core: Core,
    /// Whether the core has all its demands, so that meeting them gives a stack.
    is_whole: bool,
    space: Result<Space, NoSpace>,
}

impl Prover {
    /// Turns to the first `height` cubes, of which `settled` are known to stand.
    pub(super) fn aim(
        &mut self,
        colours: &Colours,
        height: usize,
        settled: usize,
        budget: &Budget,
    ) {
        let settled = match &self.model {
            Some(model) if model.height == height => return,
            // The open branches speak of the old core's cubes, which the new one must include.
            Some(model)
                if model.is_whole
                    && (model.height..model.settled + LONGEST_CLIMB).contains(&height) =>
            {
                model.settled
            }
            _ => {
                (self.open, self.batches) = (vec![Branch::default()], 0);
                settled
            }
        };
        let mut core = Core::new(colours, height, settled);
        let mut space = Space::new(&core.demands, height, budget);
        let is_whole = !matches!(space, Err(NoSpace::OutOfReach));
        if !is_whole {
            core.demands.truncate(NEIGHBOURHOOD);
            space = Space::new(&core.demands, height, budget);
            self.open = vec![Branch::default()];
        }
        order_by_centrality(&mut core.demands, height);
        self.credit -= 50 * height as i64;
        self.model = Some(Model { height, settled, core, is_whole, space });
    }

    /// Searches one batch. `known` is a stack of the settled cubes.
    pub(super) fn advance(&mut self, known: &[bool], nodes: &mut u64) -> Verdict {
        let Some(model) = &mut self.model else { return Verdict::OutOfReach };
        let space = match &model.space {
            Ok(space) => space,
            Err(NoSpace::Contradiction) => return Verdict::Fails,
            Err(NoSpace::OutOfReach) => return Verdict::OutOfReach,
        };
        if self.credit <= 0 && space.words() > 2 {
            return Verdict::Unfinished;
        }
        let demands = &model.core.demands;
        self.batches += 1;
        let slice = (LONGEST_SLICE / 40 * self.batches as u64).min(LONGEST_SLICE);
        let batch = self.open.split_off(self.open.len().saturating_sub(self.batches.min(BATCH)));
        let mut solution = None;
        for report in map_all(batch, |branch| explore(branch, demands, space, slice)) {
            self.credit -= report.work as i64;
            *nodes += report.nodes;
            if report.solved {
                solution = report.open.first().cloned();
            }
            self.open.extend(report.open.into_iter().rev());
        }
        match solution {
            Some(branch) if model.is_whole => {
                let mut turned = known.to_vec();
                branch.turn(demands, space, &mut turned);
                model.core.unpeel(&mut turned);
                Verdict::Stacks(turned)
            }
            Some(_) => {
                model.space = Err(NoSpace::OutOfReach);
                Verdict::OutOfReach
            }
            None if self.open.is_empty() => Verdict::Fails,
            None => Verdict::Unfinished,
        }
    }

    /// Whether a visible share of the tree is refuted, so that the rest is a matter of time.
    pub(super) fn is_promising(&self) -> bool {
        let open: u64 = self.open.iter().map(Branch::share).sum();
        let whole = Branch::default().share();
        self.batches > 0 && open < whole - whole / 2048
    }
}
