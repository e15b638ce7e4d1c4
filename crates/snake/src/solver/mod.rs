//! Chooses the methods, which each live in a module of their own.
//!
//! A solve starts from a snake and a [`bound`] that were worked out separately. Where they meet,
//! that is the proof. Where they do not, an exact search closes the gap if the size allows.
//!
//! Methods pass their results through [`Best`]. Three also build on another: [`stretch`] cuts its
//! snakes from a construction, [`flow`] fills a [`room`], and [`seeded`] reroutes a snake by the flow.

pub(crate) mod blocks;
mod bound;
mod clauses;
mod count;
mod cover;
mod flow;
mod grow;
#[cfg(feature = "ilp")]
mod ilp;
mod lanes;
mod mirror;
mod proof;
mod quota;
mod reason;
mod region;
mod room;
mod seeded;
mod stretch;
mod sweep;
mod waves;

pub use count::{count, each_longest};
pub use proof::{MOST_CELLS_TO_PROVE, prove};
pub use reason::Reason;
pub(crate) use room::cells_that_cannot_turn;
pub use seeded::solve_seeded;

use crate::{Budget, CubicSnake, Instance, Outcome, Snake};
use region::Region;

/// The flow and the exact search each settle at once some small regions on which the other is slow.
/// So both get a glance at such a region before either does its full work.
const MOST_CELLS_FOR_A_GLANCE: usize = 400;
const CELLS_FOR_A_ROUND_OF_A_GLANCE: usize = 30;
const CONFLICTS_IN_A_GLANCE: i64 = 4000;

/// The longest snake or loop, or the longest found within `budget`.
///
/// A whole box with three or more sides takes constant time. Anything else may take a search.
pub fn solve(instance: &Instance, budget: &Budget) -> Outcome<CubicSnake> {
    solve_from(instance, Snake::default(), budget)
}

/// Solves, given a legal snake. It is kept unless a longer one is found.
pub(crate) fn solve_from(
    instance: &Instance,
    known: Snake,
    budget: &Budget,
) -> Outcome<CubicSnake> {
    improve(instance, known, 0, budget)
}

/// Solves, but stops once it has shown that no snake has `wanted` cells.
pub(crate) fn solve_for(
    instance: &Instance,
    wanted: usize,
    budget: &Budget,
) -> Outcome<CubicSnake> {
    improve(instance, Snake::default(), wanted, budget)
}

/// What takes no search: the snake that is built if the box is whole, and a bound by counting.
pub(crate) fn at_a_glance(instance: &Instance) -> (Snake, usize) {
    let region = (!instance.is_whole()).then(|| Region::new(instance));
    let built = region.is_none().then(|| construction(instance).built_for(instance));
    (built.unwrap_or_default(), bound::counting(instance, region.as_ref()).0)
}

fn improve(
    instance: &Instance,
    known: Snake,
    wanted: usize,
    budget: &Budget,
) -> Outcome<CubicSnake> {
    let region = (!instance.is_whole()).then(|| Region::new(instance));
    let mut best = Best::new(instance, bound::counting(instance, region.as_ref()), budget);
    best.wanted = wanted;
    best.offer(known);
    match &region {
        None => best.offer(construction(instance).built_for(instance)),
        Some(region) => fill(region, &mut best),
    }
    if instance.is_flat() {
        sweep::improve(instance, &mut best);
    }
    if let Some(region) = &region {
        clauses::improve(region, clauses::MOST_CONFLICTS, &mut best);
    }
    best.into_outcome()
}

/// The snake or loop that is built for a whole box.
fn construction(instance: &Instance) -> Snake {
    if instance.is_flat() { waves::build(instance) } else { blocks::build(instance) }
}

/// The quick methods for blocked cells and fixed ends.
fn fill(region: &Region, best: &mut Best) {
    let rooms = room::rooms(region);
    let (bound, reason) = room::bound(region, &rooms, 0);
    best.lower_bound(bound, reason);
    if best.is_proved() || best.bound < best.wanted {
        return;
    }
    if region.instance.blocked_numbers().is_empty() {
        stretch::improve(region, best);
    }
    if !region.instance.is_flat() {
        let cells = region.cells().len();
        if cells <= MOST_CELLS_FOR_A_GLANCE {
            flow::improve(region, &rooms, cells / CELLS_FOR_A_ROUND_OF_A_GLANCE, best);
            clauses::improve(region, CONFLICTS_IN_A_GLANCE, best);
        }
        flow::improve(region, &rooms, flow::PATIENCE, best);
    }
    grow::improve(region, best);
}

/// Solves by the problem page's integer program alone, for at most 1,000 free cells.
///
/// The time is exponential at worst, and about half a second for 7×7×7. The program is solved in
/// floating point, so its proofs rest on tolerances. If the budget runs out, a thread may go on for a
/// while. The next call waits for it.
#[cfg(feature = "ilp")]
pub fn solve_by_ilp(
    instance: &Instance,
    budget: &Budget,
) -> Result<Outcome<CubicSnake>, crate::Error> {
    if instance.free_cells() > ilp::MAX_CELLS {
        return Err(crate::Error::TooLargeForMethod { limit: ilp::MAX_CELLS });
    }
    let region = Region::new(instance);
    let mut best = Best::new(instance, bound::chessboard(instance, &region), budget);
    ilp::improve(&region, &mut best);
    if !best.is_proved() {
        // The program's first snake is nearly its last, so an early stop leaves it with little.
        best.offer(solve(instance, budget).into_witness());
    }
    Ok(best.into_outcome())
}

/// The longest snake and the lowest bound so far.
struct Best<'a> {
    budget: &'a Budget,
    snake: Snake,
    bound: usize,
    /// Why nothing is longer than `bound`.
    reason: Reason,
    /// A shorter snake is of no use.
    wanted: usize,
    nodes: u64,
}

impl<'a> Best<'a> {
    fn new(instance: &Instance, (bound, reason): (usize, Reason), budget: &'a Budget) -> Self {
        // The searches all take a step, so the snake of one cell is offered here.
        let [start, end] = instance.end_numbers();
        let first_free = || (0..).find(|cell| instance.blocked_numbers().get(*cell) != Some(cell));
        let cell = start.or(end).or_else(first_free).filter(|&cell| {
            !instance.is_closed()
                && cell < instance.grid().cells()
                && end.is_none_or(|end| end == cell)
        });
        let snake = cell.map(|cell| instance.grid().cell(cell)).into_iter().collect();
        let best = Self { budget, snake, bound, reason, wanted: 0, nodes: 0 };
        best.report();
        best
    }

    fn len(&self) -> usize {
        self.snake.len()
    }

    fn is_proved(&self) -> bool {
        self.len() == self.bound
    }

    fn is_done(&self) -> bool {
        self.is_proved() || self.bound < self.wanted || self.budget.is_spent()
    }

    fn offer(&mut self, snake: Snake) {
        if snake.len() > self.len() {
            self.snake = snake;
        }
        self.report();
    }

    fn lower_bound(&mut self, bound: usize, reason: Reason) {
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

    fn into_outcome(self) -> Outcome<CubicSnake> {
        let outcome = match self.is_proved() {
            true => Outcome::optimal(self.bound, self.snake, self.reason),
            false => Outcome::bounded(self.len(), self.snake, self.bound),
        };
        outcome.with_nodes(self.nodes)
    }
}

#[cfg(test)]
mod tests;
