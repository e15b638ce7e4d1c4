//! Decides whether one prefix stands, a batch of branches at a time.
//!
//! The open branches are an ordered list. Each batch takes a fixed number from its end, whatever
//! the thread count, and the first success in that order wins. A branch refuted at one height stays
//! refuted at every greater one, so a climbing prover keeps its list and never starts again.

use puzzle_core::map_all;

use super::best::Best;
use super::colours::Colours;
use super::peel::Core;
use super::ranking::order_by_centrality;
use super::search::{Branch, explore};
use super::space::{NoSpace, Space};
use crate::Budget;

/// The most branches in a batch. Batches start small, since most searches end at once.
const BATCH: usize = 32;
/// The work on one branch before it is handed back in pieces grows by this much with each batch.
const SLICE_GROWTH: u64 = 10_000;
/// Longer slices would leave the threads with uneven work.
const LONGEST_SLICE: u64 = 400_000;
/// After this many cubes a prover starts afresh, to look only at what is linked to the newest.
const LONGEST_CLIMB: usize = 64;
/// The work of peeling a prefix and solving its equations, for each cube.
const MODEL_WORK: u64 = 50;
/// A search that has refuted one part in this many of its tree is taken to be on its way.
const VISIBLE_SHARE: u64 = 2048;

#[derive(Default)]
pub(super) struct Prover {
    /// The work it may still do. What one batch overspends is owed in later turns.
    credit: i64,
    model: Option<Model>,
    /// The branches not yet refuted, the next one last.
    open: Vec<Branch>,
    batches: usize,
}

struct Model {
    height: usize,
    /// How many cubes were known to stand.
    settled: usize,
    core: Core,
    space: Result<Space, NoSpace>,
}

impl Prover {
    /// Decides the heights that `target` picks, until its allowance is gone.
    pub(super) fn prove(
        &mut self,
        colours: &Colours,
        best: &mut Best,
        target: impl Fn(&Best) -> usize,
        allowance: u64,
        budget: &Budget,
    ) {
        self.credit += allowance as i64;
        while self.credit > 0 && best.is_open() && !budget.is_spent() {
            let (height, credit) = (target(best), self.credit);
            let model = self.model.as_ref().filter(|model| model.height == height);
            match model.map(|model| &model.space) {
                None if self.credit < (MODEL_WORK * height as u64) as i64 => return,
                None => self.aim(colours, height, best.height, budget),
                Some(Err(NoSpace::OutOfReach)) => return self.credit = 0,
                Some(Err(NoSpace::Contradiction)) => best.refute(height),
                Some(Ok(_)) => self.search_batch(colours, best),
            }
            best.work += (credit - self.credit) as u64;
        }
    }

    /// Turns to the first `height` cubes, of which `settled` are known to stand.
    fn aim(&mut self, colours: &Colours, height: usize, settled: usize, budget: &Budget) {
        let settled = match &self.model {
            // The open branches speak of the old core's cubes, which the new one must include.
            Some(model) if (model.height..model.settled + LONGEST_CLIMB).contains(&height) => {
                model.settled
            }
            _ => {
                (self.open, self.batches) = (vec![Branch::default()], 0);
                settled
            }
        };
        let mut core = Core::new(colours, height, settled);
        let space = Space::new(&core.demands, height, budget);
        order_by_centrality(&mut core.demands, height);
        self.credit -= (MODEL_WORK * height as u64) as i64;
        self.model = Some(Model { height, settled, core, space });
    }

    fn search_batch(&mut self, colours: &Colours, best: &mut Best) {
        let Some(Model { height, core, space: Ok(space), .. }) = &self.model else { return };
        self.batches += 1;
        let slice = (SLICE_GROWTH * self.batches as u64).min(LONGEST_SLICE);
        let batch = self.open.split_off(self.open.len().saturating_sub(self.batches.min(BATCH)));
        let mut solution = None;
        for report in map_all(batch, |branch| explore(branch, &core.demands, space, slice)) {
            self.credit -= report.work as i64;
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

    /// Whether a visible share of the tree is refuted, so that the rest is a matter of time.
    pub(super) fn is_promising(&self) -> bool {
        let open: u64 = self.open.iter().map(Branch::share).sum();
        let whole = Branch::default().share();
        self.batches > 0 && open < whole - whole / VISIBLE_SHARE
    }
}
