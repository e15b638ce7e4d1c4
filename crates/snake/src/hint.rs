//! Hints: the longest snake that begins with an attempt.
//!
//! Block the attempt, and let the solver go on from its last cell, or for a loop back to its first.
//! That forgets only that the snake must turn where the two join, so it gives a bound. If the joined
//! snake is legal, it is the longest. If not, each step that does turn there is tried in the same way.

use std::collections::VecDeque;

use puzzle_core::grid::Step;

use crate::solver::{Effort, Goal, at_most, solve_for};
use crate::{Budget, CubicSnake, Hint, Instance, Snake, Violation, checker};

type Path = VecDeque<Vec<usize>>;

/// Whether the longest snake or loop can still begin with `attempt`, and how far back it could.
///
/// It takes a few solves with blocked cells. In a box too large for those, it is proved only while
/// the attempt follows the snake that [`solve`](crate::solve) gives.
///
/// ```
/// use snake::{Budget, Instance};
/// let hint = snake::hint(&Instance::new(&[3, 3, 3])?, [[1, 2, 0], [1, 2, 1]], &Budget::unlimited())?;
/// assert_eq!((hint.best, hint.reach, hint.keep), (25, 24, 1));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn hint(
    instance: &Instance,
    attempt: impl Into<Snake>,
    budget: &Budget,
) -> Result<Hint<CubicSnake>, Violation> {
    let attempt = attempt.into();
    checker::Checker::after(instance, &attempt)?;
    let attempt: Vec<Vec<usize>> = attempt.cells().collect();
    let shared = |snake: &Snake| snake.cells().zip(&attempt).take_while(|(a, b)| a == *b).count();

    // `None` where nothing as long as `least` was found, and whether the search was complete.
    let longest_from = |cells: usize, least: usize, bound: usize| {
        let mut search =
            Search { instance, budget, first: &attempt[0], least, found: None, is_proved: true };
        search.extend(&mut attempt[..cells].iter().cloned().collect(), bound);
        // A snake that meets the bound needs no other proof.
        (search.found, search.is_proved || search.least > bound)
    };

    // The whole box may take a long search, which the attempt can spare or shorten. So that comes between
    // the quick methods and the slow ones.
    let as_it_is =
        Some(Snake::from_iter(&attempt)).filter(|it| checker::check(instance, it).is_ok());
    let brief =
        Goal { known: as_it_is.unwrap_or_default(), effort: Effort::Brief, ..Goal::default() };
    let mut outcome = solve_for(instance, brief, budget);
    let needs_extending = shared(outcome.witness()) < attempt.len();
    let extended = needs_extending.then(|| longest_from(attempt.len(), 1, outcome.bound()));
    if !outcome.is_optimal() {
        let found = extended.as_ref().and_then(|(found, _)| found.clone());
        let known = found.filter(|it| it.len() >= outcome.answer());
        let known = known.unwrap_or_else(|| outcome.into_witness());
        outcome = solve_for(instance, Goal { known, ..Goal::default() }, budget);
    }
    let (bound, mut is_proved) = (outcome.bound(), outcome.is_optimal());
    let mut witness = outcome.into_witness();

    let mut reach = witness.len();
    if shared(&witness) < attempt.len() {
        let (found, is_complete) =
            extended.unwrap_or_else(|| longest_from(attempt.len(), 1, bound));
        let found = found.unwrap_or_default();
        is_proved &= is_complete || found.len() == bound;
        reach = found.len();
        if reach >= witness.len() {
            witness = found;
        }
    }
    // A best snake can begin with what the witness shares, and with fewer cells than `too_many`.
    let mut too_many = attempt.len();
    while shared(&witness) + 1 < too_many && !witness.is_empty() {
        let cells = (shared(&witness) + too_many).div_ceil(2);
        let (found, is_complete) = longest_from(cells, witness.len(), bound);
        is_proved &= is_complete;
        match found {
            Some(found) => witness = found,
            None => too_many = cells,
        }
    }
    Ok(Hint::new(witness.len(), reach, shared(&witness), witness, is_proved))
}

struct Search<'a> {
    instance: &'a Instance,
    budget: &'a Budget,
    /// The cell with which a loop is to be written.
    first: &'a [usize],
    /// A shorter snake is of no use.
    least: usize,
    found: Option<Snake>,
    is_proved: bool,
}

impl Search<'_> {
    /// Looks among the snakes that hold `path`, of which none is longer than `bound`.
    fn extend(&mut self, path: &mut Path, mut bound: usize) {
        self.offer(path.iter().cloned().collect());
        if bound < self.least || self.instance.end().is_some_and(|end| path.contains(&end)) {
            return;
        }
        let mut at_tail = false;
        // A loop through one cell has no two ends to join.
        if path.len() > 1 || !self.instance.is_closed() {
            let Some(rest) = self.rest_after(path).filter(|_| !self.budget.is_spent()) else {
                self.is_proved = false;
                return;
            };
            let is_closed = self.instance.is_closed();
            let inside = path.len() - 1 - usize::from(is_closed);
            let (least, enough) = (self.least.saturating_sub(inside), bound.saturating_sub(inside));
            let outcome = solve_for(
                &rest,
                Goal { least, enough: Some(enough), ..Goal::default() },
                self.budget,
            );
            bound = if outcome.bound() == 0 {
                0
            } else {
                bound.min(at_most(self.instance, inside + outcome.bound()))
            };
            let onward = outcome
                .witness()
                .cells()
                .take(outcome.answer().saturating_sub(usize::from(is_closed)));
            let joined: Path = path.iter().cloned().chain(onward.skip(1)).collect();
            at_tail = is_closed
                && joined.len() > path.len()
                && checker::Checker::after(
                    self.instance,
                    &joined.iter().take(path.len() + 1).collect(),
                )
                .is_ok();
            self.offer(joined);
            if bound >= self.least && inside + outcome.answer() < bound {
                self.is_proved = false;
                return;
            }
        }
        for cell in self.turns(path, at_tail) {
            if bound >= self.least {
                if at_tail {
                    path.push_front(cell)
                } else {
                    path.push_back(cell)
                }
                self.extend(path, bound);
                if at_tail {
                    path.pop_front()
                } else {
                    path.pop_back()
                };
            }
        }
    }

    /// The box for what follows `path`, unless it is too large to search.
    fn rest_after(&self, path: &Path) -> Option<Instance> {
        let is_closed = self.instance.is_closed();
        let inside = path.range(usize::from(is_closed)..path.len() - 1).cloned();
        let blocked: Vec<Vec<usize>> = self.instance.blocked().chain(inside).collect();
        let end = if is_closed { path.front().cloned() } else { self.instance.end() };
        let rest = Instance::new(self.instance.sides()).and_then(|it| it.with_blocked(&blocked));
        let rest = rest.and_then(|it| it.with_start(&path[path.len() - 1]));
        match rest.and_then(|it| end.iter().try_fold(it, |it, end| it.with_end(end))) {
            Ok(rest) => Some(rest),
            Err(crate::Error::RegionTooLarge { .. }) => None,
            Err(error) => unreachable!("a legal attempt leaves a valid box: {error}"),
        }
    }

    /// The free cells to which `path` can turn from its last cell, or from its first.
    fn turns(&self, path: &Path, at_tail: bool) -> Vec<Vec<usize>> {
        let (grid, mut inward) = (self.instance.grid(), Vec::from_iter(path));
        if !at_tail {
            inward.reverse();
        }
        let came_by =
            inward.get(1).and_then(|before| Step::between(before, inward[0])).map(Step::axis);
        let turning = grid.steps().filter(|step| Some(step.axis()) != came_by);
        let beside = turning.filter_map(|step| grid.neighbour(grid.number(inward[0]), step));
        let free =
            beside.filter(|cell| self.instance.blocked_numbers().binary_search(cell).is_err());
        free.map(|cell| grid.cell(cell)).filter(|cell| !path.contains(cell)).collect()
    }

    fn offer(&mut self, mut cells: Path) {
        let first = cells.iter().position(|cell| cell == self.first);
        cells.rotate_left(first.expect("every path holds the attempt"));
        let snake = Snake::from(cells);
        if snake.len() >= self.least && checker::check(self.instance, &snake).is_ok() {
            self.least = snake.len() + 1;
            self.found = Some(snake);
        }
    }
}
