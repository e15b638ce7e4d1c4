//! Goes through the snakes of one length, depth first, and remembers what each [`Frontier`] led to.

use std::ops::ControlFlow;

use rustc_hash::FxHashMap;

use super::board::Board;
use super::frontier::{Frontier, Slot};
use crate::Budget;
use crate::solver::quota::Quota;
use crate::solver::region::set_bits;

/// The most frontiers remembered, which fill a table of about 500 MB. The search goes on without more.
const MOST_REMEMBERED: usize = 7_000_000;
/// Remembering a frontier costs more than a few steps, so it is done once in this many places.
const LANDMARK_SPACING: usize = 4;
const NODES_BETWEEN_CHECKS: u64 = 1 << 12;

/// What a search is for.
pub(super) enum Goal<'g> {
    /// The number of snakes. A frontier that comes again is not searched again.
    Count,
    /// The number of snakes that take each edge just if they take this other one, which is no later.
    Alike(&'g [usize]),
    /// Each snake, as whether it takes each edge. Those that take earlier edges come first.
    Each(&'g mut dyn FnMut(&[bool]) -> ControlFlow<()>),
}

pub(super) struct Search<'a> {
    board: &'a Board<'a>,
    budget: &'a Budget,
    /// For each place, every set of at most two axes on which it has an edge forwards.
    choices: Vec<Vec<u8>>,
    is_taken: Vec<bool>,
    /// How many snakes complete a frontier. Sums stop at the largest value.
    completions: FxHashMap<Frontier, u128>,
    nodes: u64,
    /// Whether the budget or the goal has ended the search, so that counts fall short.
    pub(super) is_stopped: bool,
}

impl<'a> Search<'a> {
    pub(super) fn new(board: &'a Board<'a>, budget: &'a Budget) -> Self {
        let choices_at = |place: usize| {
            let exists = |axis: &usize| board.ends_of(place * board.axes() + axis).is_some();
            let open: u8 = (0..board.axes()).filter(exists).map(|axis| 1 << axis).sum();
            let mut choices: Vec<u8> =
                (0..=open).filter(|axes| axes & !open == 0 && axes.count_ones() <= 2).collect();
            choices.sort_by_key(|axes| !axes.reverse_bits());
            choices
        };
        Self {
            board,
            budget,
            choices: (0..board.cells.len()).map(choices_at).collect(),
            is_taken: vec![false; board.edges().len()],
            completions: FxHashMap::default(),
            nodes: 0,
            is_stopped: false,
        }
    }

    /// How many snakes of `len` cells meet the goal, each counted once whichever way it runs.
    pub(super) fn run(&mut self, len: usize, goal: &mut Goal) -> u128 {
        let quotas = Quota::all(self.board.region, len).into_iter();
        quotas.fold(0, |sum, quota| sum.saturating_add(self.complete(Frontier::new(quota), goal)))
    }

    /// Stops the search if the budget is spent, and says whether it has stopped.
    pub(super) fn must_stop(&mut self) -> bool {
        self.is_stopped |= self.budget.is_spent();
        self.is_stopped
    }

    fn complete(&mut self, frontier: Frontier, goal: &mut Goal) -> u128 {
        let place = usize::from(frontier.place);
        self.nodes += 1;
        if self.is_stopped || self.nodes % NODES_BETWEEN_CHECKS == 1 && self.must_stop() {
            return 0;
        }
        if place == self.choices.len() {
            if let Goal::Each(take) = goal
                && frontier.is_finished
            {
                self.is_stopped = self.must_stop() || take(&self.is_taken).is_break();
            }
            return u128::from(frontier.is_finished);
        }
        let is_landmark = place.is_multiple_of(LANDMARK_SPACING);
        if is_landmark
            && let Some(&known) = self.completions.get(&frontier)
            && (known == 0 || matches!(goal, Goal::Count))
        {
            return known;
        }
        let mut count: u128 = 0;
        for choice in 0..self.choices[place].len() {
            let axes = self.choices[place][choice];
            if let Some(next) = self.decide(frontier, axes)
                && self.record(place, axes, goal)
            {
                count = count.saturating_add(self.complete(next, goal));
            }
        }
        let is_whole = !self.is_stopped && !matches!(goal, Goal::Alike(_));
        if is_landmark && is_whole && self.completions.len() < MOST_REMEMBERED {
            self.completions.insert(frontier, count);
        }
        count
    }

    /// The frontier after the current cell takes an edge forwards on each of `axes`, if it may.
    #[inline]
    fn decide(&self, mut frontier: Frontier, axes: u8) -> Option<Frontier> {
        let region = self.board.region;
        let Some(cell) = self.board.cells[usize::from(frontier.place)] else {
            return frontier.advance();
        };
        let held = match frontier.current() {
            Slot::Bare => 0,
            Slot::Strand { axis, .. } if axes >> axis & 1 == 1 => return None,
            Slot::Strand { .. } => 1,
            Slot::Full => 2,
        };
        let Quota { unused, free_ends } = &mut frontier.quota;
        let colour = usize::from(region.is_black(cell));
        match (held + axes.count_ones(), region.is_fixed_end(cell)) {
            (0, false) => unused[colour] = unused[colour].checked_sub(1)?,
            (1, false) => free_ends[colour] = free_ends[colour].checked_sub(1)?,
            (1, true) | (2, false) => {}
            _ => return None,
        }
        for axis in set_bits(axes.into()) {
            frontier =
                frontier.join(axis, self.board.strides[axis], region.instance.is_closed())?;
        }
        frontier.advance()
    }

    /// Notes the edges of a place, and says whether the goal allows them.
    fn record(&mut self, place: usize, axes: u8, goal: &Goal) -> bool {
        (0..self.board.axes()).all(|axis| {
            let edge = place * self.board.axes() + axis;
            self.is_taken[edge] = axes >> axis & 1 == 1;
            !matches!(goal, Goal::Alike(other) if self.is_taken[edge] != self.is_taken[other[edge]])
        })
    }
}
