//! Flat boards of any size, from square waves two rows high.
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
//! then a spiral of right turns, and a loop is a comb.

use puzzle_core::grid::Step;

use crate::route::Route;
use crate::{Instance, Snake};

/// A direction of travel, and the direction to the right of it.
#[derive(Clone, Copy)]
struct Heading {
    ahead: Step,
    right: Step,
}

impl Heading {
    fn along(axis: usize, across: usize) -> Self {
        Self { ahead: Step::new(axis, true), right: Step::new(across, true) }
    }

    fn turned_right(self) -> Self {
        Self { ahead: self.right, right: self.ahead.reversed() }
    }

    /// Steps spelt `a`head, `b`ack, `r`ight and `l`eft.
    fn go(self, spelling: &str) -> Route {
        let step = |letter| match letter {
            'a' => self.ahead,
            'b' => self.ahead.reversed(),
            'r' => self.right,
            _ => self.right.reversed(),
        };
        Route::of(&spelling.chars().map(step).collect::<Vec<_>>())
    }

    /// Through some tiles, to the entry of the next.
    fn straight(self, tiles: usize) -> Route {
        self.go("rala").repeat(tiles)
    }

    /// Through some tiles and round a right turn in the next.
    fn then_right(self, tiles: usize) -> Route {
        Route::chain([self.straight(tiles), self.go("rar")])
    }
}

pub(super) fn build(instance: &Instance) -> Snake {
    let (sides, closed) = (instance.sides(), instance.is_closed());
    let mut start = vec![0; sides.len()];
    let mut axes = instance.long_axes();
    axes.sort_by_key(|&axis| sides[axis]);
    let route = match axes[..] {
        [short, long] if closed => {
            let combs = [[short, long], [long, short]].map(|[across, along]| {
                comb(Heading::along(along, across), sides[across] / 2, sides[along] / 2)
            });
            // A comb starts in its second tile, and ends in its first.
            if sides[short] >= 4 {
                start[if combs[1].len() > combs[0].len() { short } else { long }] = 2;
            }
            combs.into_iter().reduce(|a, b| if b.len() > a.len() { b } else { a })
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
    let back = Heading { ahead: there.ahead.reversed(), ..there };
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

/// A loop over an even number of the `rows` of tiles, without its closing step. Teeth two tiles
/// thick run along the rows, from a spine in the first column.
fn comb(east: Heading, rows: usize, columns: usize) -> Route {
    if rows < 2 || columns < 2 {
        return east.go("ral");
    }
    let south = east.turned_right();
    let (west, north) = (south.turned_right(), south.turned_right().turned_right());
    let tip = Route::chain([east.then_right(0), south.then_right(0)]);
    let teeth = if columns > 2 { rows / 2 } else { 1 };
    let reach = columns.saturating_sub(3);
    let gap =
        Route::chain([west.straight(reach), west.go("l"), south.go("l"), east.straight(reach)]);
    Route::chain([
        east.straight(columns - 2),
        Route::chain([tip.clone(), gap]).repeat(teeth - 1),
        tip,
        west.then_right(columns - 2),
        north.straight(2 * teeth - 2),
        north.go("ra"),
    ])
}
