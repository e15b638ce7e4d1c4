//! Counts and lists the longest snakes.
//!
//! One [`search`] does both. It sweeps the box a cell at a time and remembers how many snakes complete
//! each [`frontier`], so the raw count never visits them all. By Burnside's lemma the distinct count
//! is the average number that a symmetry leaves unchanged. Those are few, and are visited one by one.
//! For a list, a snake stands for all its images if none of them comes before it in the search.

mod board;
mod frontier;
mod search;
mod symmetry;

use std::ops::ControlFlow;

use puzzle_core::{Count, CountError};

use super::Reason;
use super::region::Region;
use crate::{Budget, CubicSnake, Instance, Outcome};
use board::Board;
use search::{Goal, Search};
use symmetry::Symmetry;

/// The search recurses once for each cell.
const MAX_CELLS: usize = 2000;
const TOO_LARGE: CountError = CountError::TooLarge(
    "a box of at most 2000 cells, with at most 36 in a slice across its longest side",
);

/// How many longest snakes or loops there are.
///
/// `raw` counts a loop once, and a snake once from each end that may be its start. `distinct` merges
/// reversal and those symmetries of the box that keep the blocked cells and the fixed ends.
///
/// The time is exponential in the cells of a slice across the longest side, and the memory is up to
/// 800 MB. A box may have 2,000 cells, and 36 in a slice.
///
/// ```
/// let cube = snake::Instance::new(&[3, 3, 3])?;
/// let count = snake::count(&cube, &snake::Budget::unlimited())?;
/// assert_eq!((count.distinct, count.raw), (231, 22_176));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn count(instance: &Instance, budget: &Budget) -> Result<Count, CountError> {
    let (region, known) = prepare(instance, budget)?;
    let board = Board::new(&region);
    let (mut search, symmetries) = (Search::new(&board, budget), symmetry::all(&board));
    let counted = |len: usize| Some((len, search.run(len, &mut Goal::Count))).filter(|it| it.1 > 0);
    let Some((len, all)) = lengths(&known).find_map(counted) else {
        if search.is_stopped {
            let is_one_known = u128::from(known.is_optimal() && known.answer() > 0);
            return Err(CountError::Stopped(Count::new(is_one_known, is_one_known)));
        }
        assert!(known.answer() <= 1, "the count has missed the solver's snake");
        let distinct = lone_cells(&board, &known, &symmetries).count();
        let raw = lone_cells(&board, &known, &symmetries[..1]).count();
        return Ok(Count::new(distinct as u128, raw as u128));
    };
    let directions = if !instance.is_closed() && region.ends == [None; 2] { 2 } else { 1 };
    let raw =
        all.checked_mul(directions).filter(|&raw| raw < u128::MAX).ok_or(CountError::Overflow)?;
    let mut unchanged = all;
    for class in symmetry::classes(&symmetries) {
        if search.must_stop() {
            break;
        }
        if instance.is_closed() || symmetry::may_keep_snake(class.member, len) {
            let first = symmetry::first_of_cycles(&board, class.member);
            let count = search.run(len, &mut Goal::Alike(&first)).checked_mul(class.size);
            unchanged =
                count.and_then(|it| it.checked_add(unchanged)).ok_or(CountError::Overflow)?;
        }
    }
    let symmetries = symmetries.len() as u128;
    if search.is_stopped {
        return Err(CountError::Stopped(Count::new(unchanged.div_ceil(symmetries), raw)));
    }
    assert!(unchanged.is_multiple_of(symmetries), "Burnside's average is a whole number");
    Ok(Count::new(unchanged / symmetries, raw))
}

/// Hands `take` one of each distinct longest snake or loop as it is found, until `take` breaks.
///
/// The rule and the limits are those of [`count`], and the order is always the same. If the budget
/// runs out first, the error's `distinct` and `raw` are both the number handed over.
///
/// ```
/// use std::ops::ControlFlow;
///
/// let (cube, mut snakes) = (snake::Instance::new(&[2, 2, 2])?, Vec::new());
/// snake::each_longest(&cube, &snake::Budget::unlimited(), |outcome| {
///     snakes.push(outcome.into_witness());
///     ControlFlow::Continue(())
/// })?;
/// assert_eq!(snakes.len(), 3);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn each_longest(
    instance: &Instance,
    budget: &Budget,
    mut take: impl FnMut(Outcome<CubicSnake>) -> ControlFlow<()>,
) -> Result<(), CountError> {
    let (region, known) = prepare(instance, budget)?;
    let board = Board::new(&region);
    let (mut search, symmetries) = (Search::new(&board, budget), symmetry::all(&board));
    let reason = known.reason().copied().unwrap_or(Reason::Search);
    let (mut handed, mut flow) = (0, ControlFlow::Continue(()));
    let mut hand_over = |snake: crate::Snake| {
        handed += 1;
        flow = take(Outcome::optimal(snake.len(), snake, reason));
        flow
    };
    let mut if_first = |is_taken: &[bool]| {
        if symmetry::is_first_image(&board, &symmetries, is_taken) {
            hand_over(board.snake(is_taken))
        } else {
            ControlFlow::Continue(())
        }
    };
    let is_any = lengths(&known).any(|len| search.run(len, &mut Goal::Each(&mut if_first)) > 0);
    if !is_any && !search.is_stopped {
        assert!(known.answer() <= 1, "the list has missed the solver's snake");
        _ = lone_cells(&board, &known, &symmetries)
            .try_for_each(|cell| hand_over(region.snake(vec![cell])));
    }
    if search.is_stopped && flow.is_continue() {
        Err(CountError::Stopped(Count::new(handed, handed)))
    } else {
        Ok(())
    }
}

/// The region, and what a solve says of its longest snake.
fn prepare<'a>(
    instance: &'a Instance,
    budget: &Budget,
) -> Result<(Region<'a>, Outcome<CubicSnake>), CountError> {
    let (cells, longest_side) = (instance.grid().cells(), instance.sides().iter().max());
    if cells > MAX_CELLS || cells / longest_side.unwrap_or(&1) > frontier::MAX_SLICE {
        return Err(TOO_LARGE);
    }
    Ok((Region::new(instance), super::solve_for(instance, super::Goal::default(), budget)))
}

/// The lengths that the longest snake may have if it takes a step, the greatest first.
fn lengths(known: &Outcome<CubicSnake>) -> impl Iterator<Item = usize> {
    (known.answer().max(2)..=known.bound()).rev()
}

/// Where no snake takes a step, the cells that are one, but for those with an earlier image.
fn lone_cells(
    board: &Board,
    known: &Outcome<CubicSnake>,
    symmetries: &[Symmetry],
) -> impl Iterator<Item = u32> {
    let is_snake = |cell: &u32| {
        known.answer() == 1 && board.region.ends.iter().flatten().all(|end| end == cell)
    };
    let is_first =
        |&place: &usize| symmetries.iter().all(|image| usize::from(image[place]) >= place);
    (0..board.cells.len()).filter(is_first).filter_map(|place| board.cells[place]).filter(is_snake)
}
