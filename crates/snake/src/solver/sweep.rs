//! Flat boards exactly: a sweep that keeps one row of connections as its state.
//!
//! Cells are decided in reading order. All that matters about the decided ones is which edges cross
//! into the rest, and how those are joined up behind: in nested pairs, or to an end of the snake.
//!
//! ```text
//!    ┌─┐ ╶─┐
//!  ┌─┘ └─┐ │
//!  (  .  )  E     one plug for each column, and one for the edge into the next cell
//! ```
//!
//! For each such state keep the fewest cells left out, and drop states that cannot beat the best
//! snake known. When too many remain, keep the most promising: that still finds good snakes, but
//! proves nothing. So the sweep runs with ever more room, until a run drops nothing.

use std::collections::hash_map::Entry;

use rustc_hash::FxHashMap;

use super::region::Region;
use super::{Best, Reason};
use crate::Instance;

/// A state has two bits for each plug.
const MAX_WIDTH: usize = 31;
/// Larger boards would leave too little room for each cell's states.
const MAX_CELLS: usize = 100_000;
/// The most states in one run, which take four bytes each.
const MAX_STATES: usize = 60_000_000;
/// Wider boards always have too many states, so they get only a tenth of the room.
const MAX_WIDTH_TO_PROVE: usize = 17;
const FIRST_ROOM: usize = 500;

const OPEN: u64 = 1;
const CLOSE: u64 = 2;
const END: u64 = 3;

/// The edges by which a cell leads on.
const DOWN: u32 = 1;
const RIGHT: u32 = 2;

pub(super) fn improve(instance: &Instance, best: &mut Best) {
    let sides = instance.long_sides();
    let width = if let [a, b] = sides[..] { a.min(b) } else { 1 };
    // Where the sweep can prove nothing, it does not beat the loops that are built for whole boards.
    let max_width = if instance.is_whole() { MAX_WIDTH_TO_PROVE } else { MAX_WIDTH };
    if best.is_done() || width > max_width {
        return;
    }
    let Some(part) = part_within_reach(instance, width) else { return };
    let cells = part.grid().cells();
    let is_all = cells == instance.grid().cells();
    let most_room = MAX_STATES / cells / if width > MAX_WIDTH_TO_PROVE { 10 } else { 1 };
    let region = Region::new(&part);
    let board = Board::new(&region, width, sides.first() == Some(&width));
    let mut room = FIRST_ROOM.min(most_room);
    loop {
        let is_exact = board.sweep(room, best);
        if is_exact && is_all {
            best.lower_bound(best.len(), Reason::Sweep);
        }
        if is_exact || best.is_done() || room == most_room {
            return;
        }
        room = most_room.min(20 * room);
    }
}

/// The board, or as much as can be swept of a whole one, so that a longer board never does worse.
fn part_within_reach(instance: &Instance, width: usize) -> Option<Instance> {
    if instance.grid().cells() <= MAX_CELLS {
        return Some(instance.clone());
    }
    let sides = Vec::from_iter(instance.sides().iter().map(|&side| side.min(MAX_CELLS / width)));
    let part = || Instance::new(&sides).and_then(Instance::closed).expect("a part of a box is one");
    (instance.is_whole() && instance.is_closed()).then(part)
}

struct Board<'a> {
    region: &'a Region<'a>,
    width: usize,
    /// The region's cell at each place in reading order, unless it is blocked.
    cells: Vec<Option<u32>>,
}

/// What a cell's edges lead to.
enum Next {
    State { plugs: u64, edges: u32 },
    Finished,
}

/// One way to have decided the cells so far.
#[derive(Clone, Copy, Default)]
struct State {
    plugs: u64,
    /// The cells in the snake.
    used: usize,
    /// The index of the state before it, above two bits for the last cell's [`DOWN`] and [`RIGHT`].
    origin: u32,
}

impl<'a> Board<'a> {
    fn new(region: &'a Region<'a>, width: usize, is_transposed: bool) -> Self {
        let mut cells = vec![None; region.instance.grid().cells()];
        let length = cells.len() / width;
        for cell in region.cells() {
            let number = cell as usize;
            cells[if is_transposed { number % length * width + number / length } else { number }] =
                Some(cell);
        }
        Self { region, width, cells }
    }

    /// Offers the longest snake found with `room` for states, and says whether that is exact.
    fn sweep(&self, room: usize, best: &mut Best) -> bool {
        let last_fixed =
            self.cells.iter().rposition(|cell| cell.is_some() && self.region.ends.contains(cell));
        let (mut ahead, mut to_beat) = (self.region.cells().len(), best.len());
        let mut states = vec![State::default()];
        let mut history: Vec<Box<[u32]>> = Vec::new();
        let mut index: FxHashMap<u64, usize> = FxHashMap::default();
        let (mut is_exact, mut finish) = (true, None);
        for place in 0..self.cells.len() {
            ahead -= usize::from(self.cells[place].is_some());
            let mut next: Vec<State> = Vec::with_capacity(states.len());
            index.clear();
            for (parent, state) in (0..).zip(&states) {
                self.continuations(place, state.plugs, |result, is_used| {
                    let used = state.used + usize::from(is_used);
                    match result {
                        Next::Finished if used > to_beat && last_fixed <= Some(place) => {
                            to_beat = used;
                            finish = Some((place, parent));
                        }
                        Next::State { plugs, edges } if used + ahead > to_beat => {
                            // A new row starts with no edge from the left.
                            let plugs =
                                if (place + 1) % self.width == 0 { plugs << 2 } else { plugs };
                            let new = State { plugs, used, origin: parent << 2 | edges };
                            match index.entry(plugs) {
                                Entry::Occupied(old) if next[*old.get()].used < used => {
                                    next[*old.get()] = new
                                }
                                Entry::Occupied(_) => {}
                                Entry::Vacant(slot) => {
                                    slot.insert(next.len());
                                    next.push(new);
                                }
                            }
                        }
                        _ => {}
                    }
                });
            }
            if next.len() > room {
                // Fewer plugs are easier to join up in the end.
                next.sort_by_key(|state| (!state.used, state.plugs.count_ones()));
                next.truncate(room);
                is_exact = false;
            }
            best.nodes += next.len() as u64;
            history.push(next.iter().map(|state| state.origin).collect());
            states = next;
            if best.budget.is_spent() {
                is_exact = false;
                break;
            }
        }
        if let Some((place, parent)) = finish {
            best.offer(self.region.snake(self.trace(&history[..place], parent)));
        }
        is_exact
    }

    /// Calls `emit` with each way to decide the cell at `place`, and whether that uses the cell.
    ///
    /// Each diagram shows the plugs from the left and from above, the cell, and the plugs that leave.
    #[inline]
    fn continuations(&self, place: usize, state: u64, mut emit: impl FnMut(Next, bool)) {
        let column = place % self.width;
        let (left, up) = (plug(state, column), plug(state, column + 1));
        let rest = state & !(0b1111 << (2 * column));
        let is_free = |place: usize| self.cells.get(place).is_some_and(Option::is_some);
        let (can_down, can_right) =
            (is_free(place + self.width), column + 1 < self.width && is_free(place + 1));
        let must_end = is_free(place) && self.region.ends.contains(&self.cells[place]);
        let closed = self.region.instance.is_closed();
        let may_end = must_end || self.region.has_free_end();
        let has_spare_end = (state & state >> 1 & 0x5555_5555_5555_5555).count_ones() < 2;
        let lead = |down: u64, right: u64| {
            let edges = if down > 0 { DOWN } else { 0 } | if right > 0 { RIGHT } else { 0 };
            Next::State { plugs: rest | (down | right << 2) << (2 * column), edges }
        };
        // The state in which the far end of the strand at `at` has become `new`.
        let relabel = |at: usize, new: u64| {
            let far = 2 * partner(state, at);
            Next::State { plugs: rest & !(0b11 << far) | new << far, edges: 0 }
        };
        if left == 0 && up == 0 && !must_end {
            emit(lead(0, 0), false);
        }
        let mut add = |allowed: bool, next: &dyn Fn() -> Next| {
            if allowed && is_free(place) {
                emit(next(), true);
            }
        };
        match (left, up) {
            //  ┌─ )       ╷       ╶─ E     A new strand starts, or the snake does.
            //  (          E
            (0, 0) => {
                add(can_down && can_right && !must_end, &|| lead(OPEN, CLOSE));
                add(can_down && may_end && has_spare_end, &|| lead(END, 0));
                add(can_right && may_end && has_spare_end, &|| lead(0, END));
            }
            (strand, 0) | (0, strand) => {
                //  x ─┐       x          The strand turns, and keeps its plug.
                //     x       └─ x
                add(!must_end && if up == 0 { can_down } else { can_right }, &|| lead(left, up));
                //  E ─╴                  The snake has both its ends.
                add(may_end && strand == END && rest == 0, &|| Next::Finished);
                //  ( ─╴  …  )  →  E      The strand's other plug now leads to an end.
                add(may_end && strand != END && has_spare_end, &|| {
                    relabel(column + usize::from(up > 0), END)
                });
            }
            _ if must_end => {}
            //     )
            //  ( ─┘                      A strand meets itself, and is the loop.
            (OPEN, CLOSE) => add(closed && rest == 0, &|| Next::Finished),
            //     E
            //  E ─┘                      The two halves of the snake meet.
            (END, END) => add(rest == 0, &|| Next::Finished),
            //           (
            //  (  …  ) ─┘  …  )          Two strands become one, whose plugs match already.
            (CLOSE, OPEN) => add(true, &|| lead(0, 0)),
            //     (
            //  x ─┘  …  )  →  x          The far plug of the upper strand takes over from the left one.
            (END, _) | (OPEN, OPEN) => add(true, &|| relabel(column + 1, left)),
            //                 x
            //  x  ←  (  …  ) ─┘          The far plug of the left strand takes over from the upper one.
            _ => add(true, &|| relabel(column, up)),
        }
    }

    /// The path that the decisions behind state `parent` spell out.
    fn trace(&self, history: &[Box<[u32]>], mut parent: u32) -> Vec<u32> {
        let mut edges = Vec::new();
        for (place, states) in history.iter().enumerate().rev() {
            let decision = states[parent as usize];
            for (edge, next) in [(DOWN, place + self.width), (RIGHT, place + 1)] {
                if decision & edge != 0 {
                    edges.extend(self.cells[place].zip(self.cells[next]).map(<[u32; 2]>::from));
                }
            }
            parent = decision >> 2;
        }
        let cover = super::cover::Cover::new(self.region, edges);
        cover.pieces().into_iter().flat_map(|piece| piece.cells).collect()
    }
}

fn plug(state: u64, at: usize) -> u64 {
    state >> (2 * at) & 0b11
}

/// The plug that pairs with the one at `at`.
fn partner(state: u64, mut at: usize) -> usize {
    let (own, mut depth) = (plug(state, at), 1);
    while depth > 0 {
        at = if own == OPEN { at + 1 } else { at - 1 };
        depth +=
            i32::from(plug(state, at) == own) - i32::from(plug(state, at) == OPEN + CLOSE - own);
    }
    at
}
