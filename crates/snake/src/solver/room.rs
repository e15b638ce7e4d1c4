//! Where a snake can go, given that it turns at every cell but its two ends.
//!
//! A cell whose free neighbours all lie on one axis cannot turn. Without such cells and the fixed
//! ends, the region falls into *rooms*. All of a snake but its ends lies in one room, and each end is
//! in that room or at one of its *doors*, the cells beside it that cannot turn.
//!
//! Where no end is free, a cell that cannot turn is as good as blocked, which may stop more cells
//! from turning. Otherwise it may not be: a snake can end along the whole of a zigzag corridor.

use super::Reason;
use super::bound::{Bound, Colours, at_most};
use super::region::Region;
use crate::Instance;

pub(super) struct Room {
    pub(super) cells: Vec<u32>,
    pub(super) doors: Vec<u32>,
    /// Whether the start and the end are black, in a snake as long as the colours allow.
    pub(super) black_ends: [bool; 2],
    pub(super) bound: Bound,
}

/// The rooms beside all the fixed ends, the most promising first.
pub(super) fn rooms(region: &Region) -> Vec<Room> {
    let (stuck, mut cannot_turn) = (stuck_cells(region), region.table(false));
    stuck.iter().for_each(|&cell| cannot_turn[cell as usize] = true);
    let mut seen = cannot_turn.clone();
    region.ends.iter().flatten().for_each(|&end| seen[end as usize] = true);
    let mut rooms = Vec::new();
    for first in region.cells() {
        let cells = region.flood(first, &mut seen);
        let beside = cells.iter().flat_map(|&cell| region.exits(cell)).map(|(_, next)| next);
        let (ends, mut doors): (Vec<u32>, Vec<u32>) = beside
            .filter(|&next| cannot_turn[next as usize] || region.is_fixed_end(next))
            .partition(|&next| region.is_fixed_end(next));
        if !cells.is_empty() && region.ends.iter().flatten().all(|end| ends.contains(end)) {
            doors.sort_unstable();
            doors.dedup();
            rooms.push(Room::new(region, cells, doors, stuck.len()));
        }
    }
    rooms.sort_by_key(|room| std::cmp::Reverse(room.bound.0));
    rooms
}

/// The longest snake that stays out of the best `passed` rooms.
pub(super) fn bound(region: &Region, rooms: &[Room], passed: usize) -> Bound {
    let without_a_turn = match region.ends {
        _ if region.instance.is_closed() => 0,
        [Some(start), Some(end)] if start == end => return (1, Reason::Ends),
        [Some(start), Some(end)] if region.way(start, end).is_none() => 0,
        _ => 2,
    };
    let in_a_room = rooms.get(passed).map(|room| room.bound);
    in_a_room.filter(|bound| bound.0 > without_a_turn).unwrap_or((without_a_turn, Reason::NoTurn))
}

/// The cells that [`Reason::Turning`] leaves out.
pub(crate) fn cells_that_cannot_turn(instance: &Instance) -> Vec<Vec<usize>> {
    let region = Region::new(instance);
    let mut stuck = stuck_cells(&region);
    stuck.sort_unstable();
    stuck.into_iter().map(|cell| region.coordinates(cell)).collect()
}

/// The cells that cannot turn, each after those that stop it. A fixed end need not turn, and is left out.
pub(super) fn stuck_cells(region: &Region) -> Vec<u32> {
    let is_stuck = |cell: u32, gone: &[bool]| {
        let exits = region.exits(cell).filter(|&(_, next)| !gone[next as usize]);
        let mut axes = exits.map(|(way, _)| way / 2);
        !region.is_fixed_end(cell) && axes.next().is_none_or(|first| axes.all(|axis| axis == first))
    };
    let mut marks = region.table(false);
    let mut pending: Vec<u32> = region.cells().filter(|&cell| is_stuck(cell, &marks)).collect();
    let mut stuck = Vec::new();
    while let Some(cell) = pending.pop() {
        if std::mem::replace(&mut marks[cell as usize], true) {
            continue;
        }
        stuck.push(cell);
        if !region.has_free_end() {
            let beside = region.exits(cell).map(|(_, next)| next);
            pending.extend(beside.filter(|&next| is_stuck(next, &marks)));
        }
    }
    stuck
}

impl Room {
    fn new(region: &Region, cells: Vec<u32>, doors: Vec<u32>, stuck: usize) -> Self {
        let is_black = |&cell: &u32| region.is_black(cell);
        let inside = Colours::of(cells.iter().chain(region.ends.iter().flatten()).map(is_black));
        let at_doors = Colours::of(doors.iter().map(is_black));
        // A free end adds a cell to those inside, if there is a door of its colour.
        let in_reach = |black_ends: [bool; 2]| {
            let free = region.ends.iter().zip(black_ends).filter(|(end, _)| end.is_none());
            let wanted = Colours::of(free.map(|(_, is_black)| is_black));
            Colours {
                black: inside.black + wanted.black.min(at_doors.black),
                white: inside.white + wanted.white.min(at_doors.white),
            }
        };
        let fits = |black_ends: &[bool; 2]| {
            let mut ends = region.ends.iter().zip(black_ends);
            ends.all(|(end, &black)| end.is_none_or(|end| is_black(&end) == black))
        };
        let black_ends = [[true, true], [false, false], [true, false], [false, true]]
            .into_iter()
            .filter(fits)
            .max_by_key(|&ends| in_reach(ends).longest_snake(ends))
            .expect("each end has a colour");
        let longest = if region.instance.is_closed() {
            inside.longest_loop()
        } else {
            in_reach(black_ends).longest_snake(black_ends)
        };
        let rounded = at_most(region.instance, longest);
        let doors_for_ends =
            if region.has_free_end() { [at_doors.black, at_doors.white] } else { [0, 0] };
        let Colours { black, white } = inside;
        let reason = Reason::Turning {
            stuck,
            black,
            white,
            doors: doors_for_ends,
            is_rounded: rounded < longest,
        };
        Self { cells, doors, black_ends, bound: (rounded, reason) }
    }
}
