//! Loops on flat boards of any size, from square waves that run in lanes two cells wide.
//!
//! A lane fills every cell where it runs straight. At a corner, which is a 2×2 tile, it leaves out one
//! cell if it turns away from the side on which it entered, and three if it turns toward that side.
//! So a long loop is a closed lane that fills the board with few corners, most of the cheap kind.
//!
//! ```text
//!   teeth            notches          an arm
//!   ┌────────┐       ┌─────────┐      ┌────────┐     Every [`Layout`] is a rectangle, its *body*,
//!   │ ┌──────┘       │ ┌─┐ ┌─┐ │      │ ┌─┐    │     with some teeth and notches. An arm may leave
//!   │ └──────┐       │ │ │ │ │ │      │ │ └────┘     its top left corner and wind round it, which
//!   └────────┘       └─┘ └─┘ └─┘      │ └──────┐     adds four rows or columns with each bend.
//!                                     └────────┘
//! ```
//!
//! The cells of a layout are counted without building it, so a few are tried and the best is built.

use std::sync::Arc;

use super::heading::Heading;
use crate::route::Route;

/// A lane that goes out and comes back is this wide.
pub(super) const PAIR: usize = 4;

/// The longest loop that this module builds for a flat board with no side under [`PAIR`].
///
/// It comes as its first cell, and its steps without the closing one.
pub(super) fn longest(sides: &[usize], [a, b]: [usize; 2]) -> (Vec<usize>, Route) {
    let placed = [[b, a], [a, b]].into_iter().flat_map(|[down, along]| {
        Layout::candidates(sides[down], sides[along]).map(move |layout| (layout, down, along))
    });
    let (layout, down, along) =
        placed.max_by_key(|(layout, ..)| layout.cells()).expect("a rectangle fits");
    let mut start = vec![0; sides.len()];
    [start[down], start[along]] = layout.first_cell();
    (start, layout.route(Heading::along(along, down)))
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Side {
    Left,
    Right,
}

use Side::{Left, Right};

/// A straight part of a lane, and the corner at its end.
#[derive(Clone, Copy)]
struct Leg {
    /// From the corner before to its own. Corners that touch are 2 apart.
    length: usize,
    turn: Side,
}

fn leg(length: usize, turn: Side) -> Leg {
    Leg { length, turn }
}

impl Leg {
    /// The side on which a wave enters this leg's corner and leaves it. Each cell ahead swaps sides.
    fn side_after(self, side: Side) -> Side {
        if self.length.is_multiple_of(2) == (side == Left) { Left } else { Right }
    }
}

/// Some legs, several times over.
///
/// From one lap to the next each leg changes by a fixed even length, and a lap that repeats ends with
/// the heading and the side with which it began.
#[derive(Clone)]
struct Laps {
    count: usize,
    lap: Arc<dyn Fn(usize) -> Vec<Leg> + Send + Sync>,
}

impl Laps {
    fn new(count: usize, lap: impl Fn(usize) -> Vec<Leg> + Send + Sync + 'static) -> Self {
        Self { count, lap: Arc::new(lap) }
    }

    fn once(legs: Vec<Leg>) -> Self {
        Self::new(1, move |_| legs.clone())
    }

    /// Inward by `depth` and out again, `count` times.
    fn zigzags(count: usize, depth: usize) -> Self {
        Self::new(count, move |_| {
            vec![leg(2, Right), leg(depth, Left), leg(2, Left), leg(depth, Right)]
        })
    }

    /// The cells of a wave that enters on `side`, which becomes the side on which it leaves.
    fn cells(&self, side: &mut Side) -> usize {
        let Some(last) = self.count.checked_sub(1) else { return 0 };
        let entry = *side;
        let mut cells_of = |lap: usize| {
            *side = entry;
            let mut cells = 0;
            for leg in (self.lap)(lap) {
                *side = leg.side_after(*side);
                cells += 2 * (leg.length - 2) + if leg.turn == *side { 1 } else { 3 };
            }
            cells
        };
        // The laps form an arithmetic progression.
        self.count * (cells_of(0) + cells_of(last)) / 2
    }

    /// The step into each cell.
    fn route(self, wave: &mut Wave) -> Route {
        let entry = *wave;
        let cells = self.cells(&mut { entry.side });
        if self.count == 1 {
            return wave.follow((self.lap)(0));
        }
        Route::from_fn(self.count, cells, move |lap| { entry }.follow((self.lap)(lap)))
    }
}

/// Where a wave is about to enter a leg.
#[derive(Clone, Copy)]
struct Wave {
    heading: Heading,
    side: Side,
}

impl Wave {
    /// The step into each cell of `legs`.
    fn follow(&mut self, legs: Vec<Leg>) -> Route {
        let steps = legs.into_iter().flat_map(|leg| [self.heading.go("a"), self.through(leg)]);
        Route::chain(Vec::from_iter(steps))
    }

    /// The steps from the first cell of `leg` to its last.
    fn through(&mut self, leg: Leg) -> Route {
        // Steps are spelt for a wave that enters on the left.
        let seen_from = |side| if side == Left { self.heading } else { self.heading.mirrored() };
        let (straight, side) = (leg.length - 2, leg.side_after(self.side));
        let route = Route::chain([
            seen_from(self.side).straight(straight / 2),
            seen_from(self.side).go(if straight % 2 == 1 { "ra" } else { "" }),
            seen_from(side).go(if leg.turn == side { "" } else { "ra" }),
        ]);
        let heading = match leg.turn {
            Left => self.heading.turned_left(),
            Right => self.heading.turned_right(),
        };
        *self = Self { heading, side };
        route
    }
}

/// A closed lane that runs clockwise, and starts eastward along the top of its body.
#[derive(Clone, Copy)]
struct Layout {
    /// The body's rows.
    height: usize,
    /// The body's columns.
    width: usize,
    /// How many gaps are cut into the body from the east.
    teeth: usize,
    /// How many gaps are cut into the lowest tooth from the south.
    notches: usize,
    /// The straight parts of the arm, which lie west, south, east and north of the body in turn.
    arm: usize,
    /// The side on which the wave enters its first leg.
    side: Side,
}

impl Layout {
    /// The layouts that are worth trying. Each kind of part is absent, or fills nearly all that it can.
    fn candidates(rows: usize, columns: usize) -> impl Iterator<Item = Self> {
        // An arm leaves from a body at least six rows high.
        let longest_arm = match rows.checked_sub(PAIR + 2) {
            Some(spare_rows) => (2 * (spare_rows / PAIR) + 1).min(2 * (columns / PAIR - 1)),
            None => 0,
        };
        let mut layouts = Vec::new();
        for arm in (longest_arm.saturating_sub(2)..=longest_arm).chain([0]) {
            let (height, width) = (rows - PAIR * (arm / 2), columns - PAIR * arm.div_ceil(2));
            let most_teeth = if width >= PAIR + 2 { height / PAIR - 1 } else { 0 };
            for teeth in [most_teeth, 0] {
                let lowest_tooth = height - PAIR * teeth;
                let most_notches = if lowest_tooth >= PAIR + 2 { width / PAIR - 1 } else { 0 };
                for notches in [most_notches, 0] {
                    let layout = |side| Self { height, width, teeth, notches, arm, side };
                    layouts.extend([Right, Left].map(layout));
                }
            }
        }
        layouts.into_iter()
    }

    /// The row and the column at which the first leg begins.
    fn first_cell(self) -> [usize; 2] {
        let (arms_above, arms_beyond_the_first) = (self.arm / 4, self.arm.saturating_sub(1) / 4);
        [PAIR * arms_above + usize::from(self.side == Right), PAIR * arms_beyond_the_first + 2]
    }

    fn first_leg(self) -> Leg {
        leg(self.width - 2 + if self.arm > 0 { PAIR } else { 0 }, Right)
    }

    fn after_the_first_leg(self) -> Vec<Laps> {
        let Self { height, width, teeth, notches, arm, .. } = self;
        let lowest_tooth = height - PAIR * teeth;
        let mut laps = vec![
            Laps::zigzags(teeth, width - PAIR),
            Laps::once(vec![leg(lowest_tooth - 2, Right)]),
            Laps::zigzags(notches, lowest_tooth - PAIR),
            Laps::once(vec![leg(width - 2 - PAIR * notches, Right)]),
        ];
        let Some(tip) = arm.checked_sub(1) else {
            laps.push(Laps::once(vec![leg(height - 2, Right)]));
            return laps;
        };
        // How far a part of the arm runs beside what it winds round.
        let span = move |part: usize| [height, width + PAIR][part % 2] + PAIR * (part / 2);
        let outward = move |part: usize| leg(span(part) - 2, Left);
        let inward = move |part: usize| leg(span(part) + 2, Right);
        let rounds = tip / 4;
        let parts_of = |round: usize| 4 * round..4 * round + 4;
        laps.extend([
            Laps::once(vec![leg(height - PAIR, Left), leg(2, Left)]),
            Laps::new(rounds, move |round| parts_of(round).map(outward).collect()),
            Laps::once((4 * rounds..tip).map(outward).collect()),
            Laps::once([span(tip) - PAIR, 2, span(tip) - 2].map(|it| leg(it, Right)).into()),
            Laps::once((4 * rounds..tip).rev().map(inward).collect()),
            Laps::new(rounds, move |round| {
                parts_of(rounds - 1 - round).rev().map(inward).collect()
            }),
        ]);
        laps
    }

    fn cells(self) -> usize {
        let mut side = self.side;
        let all =
            [Laps::once(vec![self.first_leg()])].into_iter().chain(self.after_the_first_leg());
        all.map(|laps| laps.cells(&mut side)).sum()
    }

    fn route(self, east: Heading) -> Route {
        let mut wave = Wave { heading: east, side: self.side };
        let mut parts = vec![wave.through(self.first_leg())];
        parts.extend(self.after_the_first_leg().into_iter().map(|laps| laps.route(&mut wave)));
        Route::chain(parts)
    }
}
