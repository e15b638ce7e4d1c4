//! The rules of a snake as clauses, all but that it is in one piece.

use batsat::Lit;
use rustc_hash::{FxHashMap, FxHashSet};

use super::formula::{Formula, Tally, Verdict};
use crate::Budget;
use crate::solver::cover::Cover;
use crate::solver::quota::Quota;
use crate::solver::region::{Edge, Region};

pub(super) struct Model<'a> {
    region: &'a Region<'a>,
    formula: Formula,
    is_unused: FxHashMap<u32, Lit>,
    /// Each cell's edges.
    edges: Vec<Vec<Edge<Lit>>>,
    /// For white and for black cells, how many are left out and how many are free ends.
    unused: [Tally; 2],
    free_ends: [Tally; 2],
}

impl<'a> Model<'a> {
    /// A model for snakes of more than `known` cells.
    pub(super) fn new(region: &'a Region, known: usize, conflicts: i64, budget: &Budget) -> Self {
        let mut formula = Formula::new(conflicts, budget);
        let edges = region.edges(|| formula.variable());
        let (mut is_unused, mut unused, mut free_ends) =
            (FxHashMap::default(), [Vec::new(), Vec::new()], [Vec::new(), Vec::new()]);
        for cell in region.cells() {
            let (is_out, is_end) = (formula.variable(), formula.variable());
            add_cell(&mut formula, &edges[cell as usize], is_out, is_end);
            let colour = usize::from(region.is_black(cell));
            if region.is_fixed_end(cell) {
                formula.any([is_end]);
            } else {
                free_ends[colour].push(is_end);
            }
            unused[colour].push(is_out);
            is_unused.insert(cell, is_out);
        }
        let unused =
            unused.map(|cells| formula.tally(&cells, cells.len().saturating_sub(known / 2)));
        let free_ends = free_ends.map(|cells| formula.tally(&cells, 2));
        Self { region, formula, is_unused, edges, unused, free_ends }
    }

    /// Looks for pieces that have the cells and the ends of a snake of `len` cells, or more cells.
    pub(super) fn solve(&mut self, len: usize) -> Verdict {
        let verdict_on = |quota: Quota| {
            let tallies = self.unused.iter().chain(&self.free_ends);
            let limits = tallies.zip(quota.unused.into_iter().chain(quota.free_ends));
            let limits: Vec<Lit> =
                limits.filter_map(|(tally, most)| tally.at_most(most.into())).collect();
            self.formula.solve(&limits)
        };
        let mut verdicts = Quota::all(self.region, len).into_iter().map(verdict_on);
        verdicts.find(|verdict| *verdict != Verdict::Impossible).unwrap_or(Verdict::Impossible)
    }

    /// The pieces that were found last.
    pub(super) fn cover(&self) -> Cover<'a> {
        let taken = self.region.cells().flat_map(|cell| {
            let is_taken =
                move |edge: &&Edge<Lit>| cell < edge.to && self.formula.holds(edge.is_taken);
            self.edges[cell as usize].iter().filter(is_taken).map(move |edge| [cell, edge.to])
        });
        Cover::new(self.region, taken)
    }

    /// Demands that a snake which uses one of `cells` also takes an edge out of them.
    pub(super) fn demand_exit(&mut self, cells: &[u32]) {
        let inside: FxHashSet<u32> = cells.iter().copied().collect();
        let edges = cells.iter().flat_map(|&cell| &self.edges[cell as usize]);
        let exits = edges.filter(|edge| !inside.contains(&edge.to)).map(|edge| edge.is_taken);
        let is_touched = self.formula.variable();
        self.formula.any(exits.chain([!is_touched]));
        for &cell in cells {
            self.formula.any([self.is_unused[&cell], is_touched]);
        }
    }

    pub(super) fn conflicts(&self) -> u64 {
        self.formula.conflicts()
    }
}

/// A cell is unused, or has two of these: an edge on each axis, and being an end.
fn add_cell(formula: &mut Formula, edges: &[Edge<Lit>], is_unused: Lit, is_end: Lit) {
    let mut links = vec![is_end];
    let mut by_axis = edges.to_vec();
    by_axis.sort_by_key(|edge| edge.axis);
    for on_axis in by_axis.chunk_by(|one, other| one.axis == other.axis) {
        let [one, other] = [0, on_axis.len() - 1].map(|index| on_axis[index].is_taken);
        if one == other {
            links.push(one);
            continue;
        }
        let either = formula.variable();
        formula.any([!one, !other]);
        formula.any([!either, one, other]);
        formula.any([!one, either]);
        formula.any([!other, either]);
        links.push(either);
    }
    for (index, &link) in links.iter().enumerate() {
        formula.any([!link, !is_unused]);
        formula.any(links.iter().copied().filter(|&other| other != link).chain([is_unused]));
        for (later, &second) in links.iter().enumerate().skip(index + 1) {
            links[later + 1..].iter().for_each(|&third| formula.any([!link, !second, !third]));
        }
    }
}
