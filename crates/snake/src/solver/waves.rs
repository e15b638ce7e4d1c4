//! Snakes on flat boards of any size, from square waves two rows high.
//!
//! ```text
//!  ╷ ┌─┐ ┌─┐ ┌─┐ ·      With an odd number of columns, a wave turns back under itself and
//!  └─┘ └─┘ └─┘ └─┐      leaves two cells out. So a snake goes back and forth.
//!  ╶─┐ ┌─┐ ┌─┐ ┌─┘
//!  · └─┘ └─┘ └─┘ ·
//! ```
//!
//! With both sides even, see the board as 2×2 tiles. A wave enters each tile on its left hand, and
//! can go straight on, turn right and leave one cell out, or turn left and leave three. A snake is
//! then a spiral of right turns, and [`lanes`] has the loops.

use puzzle_core::grid::Step;

use super::heading::Heading;
use super::lanes;
use crate::route::Route;
use crate::{Instance, Snake};

pub(super) fn build(instance: &Instance) -> Snake {
    let (sides, closed) = (instance.sides(), instance.is_closed());
    let mut start = vec![0; sides.len()];
    let mut axes = instance.long_axes();
    axes.sort_by_key(|&axis| sides[axis]);
    let route = match axes[..] {
        [short, long] if closed && sides[short] < lanes::PAIR => {
            Some(Heading::along(long, short).go("ral"))
        }
        [short, long] if closed => {
            let (first_cell, route) = lanes::longest(sides, [short, long]);
            start = first_cell;
            Some(route)
        }
        [short, long] if sides[short] % 2 == 0 && sides[long] % 2 == 0 => {
            Some(spiral(Heading::along(long, short), sides[short] / 2, sides[long] / 2))
        }
        [short, long] => {
            let [across, along] = if sides[long] % 2 == 1 { [short, long] } else { [long, short] };
            start[across] = 1;
            Some(back_and_forth(Heading::along(along, across), sides[across], sides[along]))
        }
        [axis] if !closed => Some(Route::of(&[Step::new(axis, true)])),
        _ => None,
    };
    route.map_or_else(Snake::default, |route| Snake::routed(&start, route))
}

/// From the second row of the first column, across an odd number of columns.
fn back_and_forth(there: Heading, rows: usize, columns: usize) -> Route {
    let back = there.reversed();
    // From a wave's upper row in the first column to its lower row in the last.
    let wave = |heading: Heading| {
        Route::chain([heading.go("aral").repeat(columns / 2 - 1), heading.go("ara")])
    };
    let and_down = |heading: Heading| Route::chain([wave(heading), heading.go("r")]);
    let turns = rows / 2 - 1;
    let last = if turns.is_multiple_of(2) { there } else { back };
    Route::chain([
        there.go("l"),
        Route::chain([and_down(there), and_down(back)]).repeat(turns / 2),
        and_down(there).repeat(turns % 2),
        wave(last),
        last.go(if rows % 2 == 1 { "rb" } else { "l" }),
    ])
}

/// Inwards over `rows` by `columns` tiles, where `rows` is no more than `columns`.
fn spiral(first: Heading, rows: usize, columns: usize) -> Route {
    let heading = move |leg: usize| (0..leg % 4).fold(first, |heading, _| heading.turned_right());
    // The tiles that a leg crosses before its last.
    let tiles = move |leg: usize| match leg % 2 {
        0 if leg == 0 => columns - 1,
        0 => columns - 1 - leg / 2,
        _ => rows - 2 - leg / 2,
    };
    let turns = 2 * rows - 2;
    let finish = Route::chain([heading(turns).straight(tiles(turns)), heading(turns).go("ral")]);
    let len = 4 * rows * columns - turns - 1 - finish.len();
    Route::chain([
        Route::from_fn(turns, len, move |leg| heading(leg).then_right(tiles(leg))),
        finish,
    ])
}
