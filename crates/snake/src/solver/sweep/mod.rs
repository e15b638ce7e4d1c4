//! The best course of a snake through some cells, by deciding them in order.
//!
//! All that matters about the decided cells is their [`Frontier`], so for each frontier only the cheapest
//! way there is kept. That is exact. Where the frontiers are too many, only the cheapest of them go on,
//! which still finds good courses but proves nothing.
//!
//! The cells may be a whole flat board, or a window outside which the snake is held fixed. Each stretch
//! out there is a strand that exists before any cell is decided.

mod board;
mod frontier;
mod layer;

pub(super) use board::{MOST_ROOM, improve, prove};
pub(super) use frontier::NO_AXIS;
use frontier::{END, Frontier, SLOTS, Slot, Steps};
use layer::Layer;

use crate::Budget;

/// How a cell goes on: a bit for its step along each axis, and this one if it is a free end.
pub(super) type Choice = u8;
pub(super) const ENDS_HERE: Choice = 1 << AXES;
pub(super) const AXES: usize = 3;
const CHOICE_BITS: u32 = AXES as u32 + 1;
const CELLS_BETWEEN_CHECKS: usize = 8;

#[derive(Default)]
pub(super) struct Cell {
    /// Its later neighbour on each axis, by its place in the order.
    pub(super) onward: [Option<usize>; AXES],
    pub(super) cost_if_unused: u32,
    pub(super) cost_if_used: u32,
    /// Its choice in a course that is known, which is kept however costly it looks on the way.
    pub(super) known: Choice,
}

/// A strand from a cell, which it meets along an axis, to another or else to an end of the snake.
#[derive(Clone, Copy)]
pub(super) struct Strand {
    pub(super) from: (usize, u8),
    pub(super) to: Option<(usize, u8)>,
}

#[derive(Default)]
pub(super) struct Problem {
    pub(super) cells: Vec<Cell>,
    pub(super) strands: Vec<Strand>,
    pub(super) free_ends: u8,
    pub(super) is_closed: bool,
    /// A costlier course is of no use.
    pub(super) most_cost: u32,
}

/// What to do with more frontiers than there is room for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Overflow {
    GiveUp,
    KeepCheapest,
}

#[derive(Default)]
pub(super) struct Swept {
    /// The cheapest course that was found, as each cell's choice.
    pub(super) choices: Option<Vec<Choice>>,
    /// Whether no frontier was dropped, so that no course is cheaper.
    pub(super) is_exact: bool,
}

/// The memory for sweeps, and the work that they have done.
#[derive(Default)]
pub(super) struct Sweeper {
    layers: [Layer; 2],
    /// For each cell and each state that went on from it: the state before, above the cell's choice.
    history: Vec<u32>,
    /// The states that have been followed.
    pub(super) work: u64,
}

/// A cell with the slots that it and its later neighbours have.
struct Turn<'a> {
    cell: &'a Cell,
    slot: Slot,
    onward: [Option<Neighbour>; AXES],
    /// A bit for each of those.
    exits: Choice,
}

#[derive(Clone, Copy)]
struct Neighbour {
    slot: Slot,
    /// A bit for each axis on which it has another undecided neighbour.
    open_axes: u8,
    cost_if_unused: u32,
    cost_if_used: u32,
}

impl Sweeper {
    pub(super) fn sweep(
        &mut self,
        problem: &Problem,
        room: usize,
        overflow: Overflow,
        budget: &Budget,
    ) -> Swept {
        let Some((first, turns)) = problem.plan() else { return Swept::default() };
        let [mut now, mut next] = self.layers.each_mut();
        now.begin(1);
        now.offer(&first, 0, 0);
        let (mut kept, mut starts, mut known) = (vec![0], Vec::new(), Some(0));
        let mut is_exact = true;
        self.history.clear();
        for turn in &turns {
            next.begin(kept.len());
            let known_before = known.take();
            for (parent, &index) in (0..).zip(&kept) {
                let (frontier, cost) = (&now.frontiers[index as usize], now.costs[index as usize]);
                turn.each_choice(frontier, problem.is_closed, |choice, frontier, more| {
                    if cost + more <= problem.most_cost {
                        let new = next.offer(
                            frontier,
                            cost + more,
                            parent << CHOICE_BITS | u32::from(choice),
                        );
                        if known_before == Some(index) && choice == turn.cell.known {
                            known = Some(new as u32);
                        }
                    }
                });
            }
            self.work += kept.len() as u64;
            is_exact &= next.len() <= room;
            let is_late = starts.len().is_multiple_of(CELLS_BETWEEN_CHECKS) && budget.is_spent();
            if is_late || !is_exact && overflow == Overflow::GiveUp {
                return Swept::default();
            }
            next.cheapest(room, &mut kept);
            kept.extend(known.filter(|known| kept.binary_search(known).is_err()));
            starts.push(self.history.len());
            self.history.extend(kept.iter().map(|&index| next.origins[index as usize]));
            (now, next) = (next, now);
        }
        let whole = kept.iter().position(|&index| now.frontiers[index as usize].is_whole());
        let Some(mut state) = whole else { return Swept { choices: None, is_exact } };
        let mut course = vec![0; turns.len()];
        for (choice, start) in course.iter_mut().zip(starts).rev() {
            let origin = self.history[start + state];
            *choice = (origin % (1 << CHOICE_BITS)) as Choice;
            state = (origin >> CHOICE_BITS) as usize;
        }
        Swept { choices: Some(course), is_exact }
    }
}

impl Problem {
    /// The first frontier, and each cell's turn. `None` if the slots are too few.
    fn plan(&self) -> Option<(Frontier, Vec<Turn<'_>>)> {
        let (mut slots, mut spare) = (vec![None; self.cells.len()], Vec::from_iter(SLOTS));
        let mut slot_of = |cell: usize, spare: &mut Vec<Slot>| {
            slots[cell] = slots[cell].or_else(|| spare.pop());
            slots[cell]
        };
        let mut first = Frontier::new(self.free_ends);
        for &Strand { from, to } in &self.strands {
            let from = (slot_of(from.0, &mut spare)?, from.1);
            let to = match to {
                Some((cell, axis)) => (slot_of(cell, &mut spare)?, axis),
                None => (END, NO_AXIS),
            };
            // Such a strand is the whole snake already.
            if from.0 == to.0 || !first.join([from, to], self.is_closed) || first.is_whole() {
                return None;
            }
        }
        // For each cell and axis, its last neighbour there: the one before it, until the one after is met.
        let mut last = vec![[0; AXES]; self.cells.len()];
        for (place, cell) in self.cells.iter().enumerate() {
            for (axis, next) in cell.onward.into_iter().enumerate() {
                next.into_iter()
                    .for_each(|next| (last[place][axis], last[next][axis]) = (next, place));
            }
        }
        let mut turns = Vec::with_capacity(self.cells.len());
        for (place, cell) in self.cells.iter().enumerate() {
            let mut turn =
                Turn { cell, slot: slot_of(place, &mut spare)?, onward: [None; AXES], exits: 0 };
            for axis in 0..AXES {
                let Some(next) = cell.onward[axis] else { continue };
                let open = (0..AXES).filter(|&axis| last[next][axis] > place);
                turn.exits |= 1 << axis;
                turn.onward[axis] = Some(Neighbour {
                    slot: slot_of(next, &mut spare)?,
                    open_axes: open.map(|axis| 1 << axis).sum(),
                    cost_if_unused: self.cells[next].cost_if_unused,
                    cost_if_used: self.cells[next].cost_if_used,
                });
            }
            spare.push(turn.slot);
            turns.push(turn);
        }
        Some((first, turns))
    }
}

impl Turn<'_> {
    /// Calls `emit` with each legal choice for the cell, the frontier after it, and what it costs.
    #[inline(always)]
    fn each_choice(
        &self,
        before: &Frontier,
        is_closed: bool,
        mut emit: impl FnMut(Choice, &Frontier, u32),
    ) {
        let options = self.exits | if before.has_free_end() { ENDS_HERE } else { 0 };
        let (choices, options): (&[Choice], Choice) = match before.steps_at(self.slot) {
            _ if before.is_whole() => (&[0], 0),
            Steps::None => (&[0, 0b0011, 0b0101, 0b0110, 0b1001, 0b1010, 0b1100], options),
            Steps::One(NO_AXIS) => (&[0b0001, 0b0010, 0b0100, ENDS_HERE], options),
            Steps::One(axis) => (&[0b0001, 0b0010, 0b0100, ENDS_HERE], options & !(1 << axis)),
            Steps::Two => (&[0], 0),
        };
        for &choice in choices.iter().filter(|&&choice| choice & !options == 0) {
            let mut after = *before;
            if let Some(cost) = self.take(choice, &mut after, is_closed) {
                emit(choice, &after, cost);
            }
        }
    }

    /// What a choice costs, unless it leads nowhere. A cell is paid for as soon as its fate is certain.
    #[inline(always)]
    fn take(&self, choice: Choice, frontier: &mut Frontier, is_closed: bool) -> Option<u32> {
        let mut cost = match frontier.steps_at(self.slot) {
            Steps::None if choice == 0 => self.cell.cost_if_unused,
            Steps::None => self.cell.cost_if_used,
            _ => 0,
        };
        if choice & ENDS_HERE != 0 && !frontier.end_at(self.slot) {
            return None;
        }
        for (axis, next) in (0..).zip(&self.onward) {
            let Some(next) = next else { continue };
            if choice >> axis & 1 == 1 {
                cost +=
                    if frontier.steps_at(next.slot) == Steps::None { next.cost_if_used } else { 0 };
                if frontier.is_whole()
                    || !frontier.join([(self.slot, axis), (next.slot, axis)], is_closed)
                {
                    return None;
                }
            }
            match frontier.steps_at(next.slot) {
                // Unless it can be an end, a loose end needs another axis to leave by, and a cell needs two.
                _ if frontier.has_free_end() => {}
                Steps::One(own) if next.open_axes & !(1 << own) == 0 => return None,
                Steps::None if next.open_axes.count_ones() < 2 => {
                    frontier.shut(next.slot);
                    cost += next.cost_if_unused;
                }
                _ => {}
            }
        }
        frontier.release(self.slot);
        Some(cost)
    }
}
