//! Small regions exactly, by clause learning, which does no arithmetic but counting.
//!
//! The [`Model`] asks for pieces that turn at every cell, with so many cells of each chessboard colour
//! in all. If there are none, the bound drops. Otherwise the pieces are merged where they can be, and
//! each that is left gets a clause: a longer snake that touches it must also leave it.

mod formula;
mod model;

use super::cover::Cover;
use super::region::Region;
use super::{Best, Reason};
use formula::Verdict;
use model::Model;

/// In a larger region, the search seldom decides what the flow has left open.
const MAX_CELLS: usize = 1000;
/// The search gives up after this many conflicts, which take about a minute.
pub(super) const MOST_CONFLICTS: i64 = 1_000_000;
const MOST_DIVIDED: i64 = 16;

/// Each step down of the bound is harder than the last, so a wide gap is not worth the whole search.
pub(super) fn conflicts_for(best: &Best) -> i64 {
    MOST_CONFLICTS / ((best.bound - best.len()) as i64 - 1).clamp(1, MOST_DIVIDED)
}

pub(super) fn improve(region: &Region, conflicts: i64, best: &mut Best) {
    if best.is_done() || region.cells().len() > MAX_CELLS {
        return;
    }
    let mut model = Model::new(region, best.len(), conflicts, best.budget);
    while !best.is_done() {
        match model.solve(best.bound) {
            Verdict::Stopped => break,
            Verdict::Impossible => best.lower_bound(best.bound - 1, Reason::Search),
            Verdict::Possible => {
                let mut cover = model.cover();
                rule_out(&cover, region, &mut model, best);
                cover.merge(&cover.pieces());
                rule_out(&cover, region, &mut model, best);
            }
        }
    }
    best.nodes += model.conflicts();
}

/// Offers each piece that is of the kind wanted, and has the model look beyond every piece.
fn rule_out(cover: &Cover, region: &Region, model: &mut Model, best: &mut Best) {
    for piece in cover.pieces() {
        // The model of a loop has only cycles. For a snake, a cycle can be cut open if no end is fixed.
        if piece.is_cycle == region.instance.is_closed() || region.ends == [None; 2] {
            best.offer(region.snake(piece.cells.clone()));
        }
        model.demand_exit(&piece.cells);
    }
}
