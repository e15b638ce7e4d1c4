//! What the methods of one solve share.

use super::Reason;
use super::bound::at_most;
use crate::{Budget, CubicSnake, Instance, Outcome, Snake};

/// What a solve is for.
#[derive(Default)]
pub(crate) struct Goal {
    /// A legal snake, which is kept unless a longer one is found.
    pub(crate) known: Snake,
    /// A shorter snake is of no use.
    pub(crate) least: usize,
    /// A longer snake is of no more use.
    pub(crate) enough: Option<usize>,
    pub(crate) effort: Effort,
}

/// How long a gap to the bound is worked on.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum Effort {
    /// Only by the quick methods.
    Brief,
    /// Until each method has done its counted work.
    #[default]
    Counted,
    /// And then until the budget is spent.
    AllTheTime,
}

impl Effort {
    /// What a caller with this budget asks for.
    pub(crate) fn within(budget: &Budget) -> Self {
        if budget.has_deadline() { Self::AllTheTime } else { Self::Counted }
    }
}

/// The longest snake and the lowest bound so far.
pub(super) struct Best<'a> {
    instance: &'a Instance,
    pub(super) budget: &'a Budget,
    pub(super) snake: Snake,
    pub(super) bound: usize,
    /// Why nothing is longer than `bound`.
    reason: Reason,
    pub(super) goal: Goal,
    /// The work so far.
    pub(super) nodes: u64,
}

impl<'a> Best<'a> {
    pub(super) fn new(
        instance: &'a Instance,
        (bound, reason): (usize, Reason),
        budget: &'a Budget,
    ) -> Self {
        // The searches all take a step, so the snake of one cell is offered here.
        let [start, end] = instance.end_numbers();
        let first_free = || (0..).find(|cell| instance.blocked_numbers().get(*cell) != Some(cell));
        let cell = start.or(end).or_else(first_free).filter(|&cell| {
            !instance.is_closed()
                && cell < instance.grid().cells()
                && end.is_none_or(|end| end == cell)
        });
        let snake = cell.map(|cell| instance.grid().cell(cell)).into_iter().collect();
        let best = Self { instance, budget, snake, bound, reason, goal: Goal::default(), nodes: 0 };
        best.report();
        best
    }

    pub(super) fn aim_for(&mut self, mut goal: Goal) {
        self.offer(std::mem::take(&mut goal.known));
        self.goal = goal;
    }

    /// The length at which to stop looking.
    pub(super) fn target(&self) -> usize {
        self.goal.enough.map_or(self.bound, |enough| enough.min(self.bound))
    }

    pub(super) fn len(&self) -> usize {
        self.snake.len()
    }

    pub(super) fn is_proved(&self) -> bool {
        self.len() == self.bound
    }

    /// Whether more time would be of no use.
    pub(super) fn is_settled(&self) -> bool {
        self.len() >= self.target() || self.bound < self.goal.least
    }

    pub(super) fn is_done(&self) -> bool {
        self.is_settled() || self.budget.is_spent()
    }

    pub(super) fn offer(&mut self, snake: Snake) {
        if snake.len() > self.len() {
            self.snake = snake;
        }
        self.report();
    }

    pub(super) fn lower_bound(&mut self, bound: usize, reason: Reason) {
        let bound = at_most(self.instance, bound);
        if bound < self.bound {
            self.bound = bound;
            self.reason = reason;
        }
        self.report();
    }

    /// Follows every change, so that a wrong bound can never pass for a proof.
    fn report(&self) {
        let (len, bound) = (self.len(), self.bound);
        assert!(len <= bound, "a snake has {len} cells, but the bound is {bound}: {}", self.reason);
        self.budget.report(len, bound);
    }

    pub(super) fn into_outcome(self) -> Outcome<CubicSnake> {
        let outcome = if self.is_proved() {
            Outcome::optimal(self.bound, self.snake, self.reason)
        } else {
            Outcome::bounded(self.len(), self.snake, self.bound)
        };
        outcome.with_nodes(self.nodes)
    }
}
