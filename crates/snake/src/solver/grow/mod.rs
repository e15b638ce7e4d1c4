//! A good snake in any region, quickly and without proof.
//!
//! Grow the head into the free cell with fewest ways on. When it is stuck, *backbite*: join the head
//! to a cell of the body, and cut the body just after that cell, which gives a new head.
//!
//! ```text
//! tail ─ a ─ b ─ … ─ head    becomes    tail ─ a ─ head ─ … ─ b
//! ```
//!
//! The head wanders in this way until it finds the cells that were left out. In a small region that
//! usually meets the counting bound, which is then the proof. In a large one the head walls itself
//! in, and on a flat board no bite leaves a turn. So afterwards [`detour`]s fill what is still free.

mod detour;

use puzzle_core::Rng;

use super::Best;
use super::region::Region;

const FREE: u32 = u32::MAX;
/// Work for a region of any size, and for each of its cells. A unit is about a nanosecond.
const BASE_WORK: usize = 400_000_000;
const WORK_PER_CELL: usize = 200;
const WORK_PER_MOVE: usize = 100;
const WORK_PER_VISIT: usize = 50;
const ATTEMPTS: usize = 5;
/// On a flat board of more cells than this, growing seldom does better than nineteen in twenty of them.
const MOST_CELLS_TO_FILL: usize = 2000;
/// With three or more sides, the exact search is quicker than growing on this many cells.
const FEW_CELLS: usize = 200;

pub(super) fn improve(region: &Region, best: &mut Best) {
    let (cells, is_nearly_full) = (region.cells().len(), 20 * best.len() > 19 * best.bound);
    let is_futile = match region.instance.is_flat() {
        true => is_nearly_full && cells > MOST_CELLS_TO_FILL,
        false => is_nearly_full || cells <= FEW_CELLS && !best.budget.is_spent(),
    };
    if best.is_proved() || best.bound < best.wanted || is_futile {
        return;
    }
    let Some(part) = region.usable_parts().max_by_key(Vec::len) else { return };
    // Small regions have few snakes to try, and the exact methods settle them at once.
    let allowance = part.len().saturating_pow(3).saturating_mul(200).min(BASE_WORK)
        + WORK_PER_CELL * part.len();
    // A start can be walled in, and a finish out of reach. So a poor snake earns another attempt
    // from elsewhere, and the last attempt makes straight for the finish.
    for attempt in 0..ATTEMPTS {
        let is_last = attempt + 1 == ATTEMPTS;
        if attempt == 0 || is_last || !best.budget.is_spent() {
            let (first, wandering) = (
                part[attempt * part.len() / ATTEMPTS],
                if is_last { 0 } else { allowance / 4 * 3 },
            );
            let mut path =
                Grower::new(region, first, attempt as u64, wandering).run(allowance, best);
            if path.len() < best.bound {
                path = detour::lengthen(region, path, allowance / WORK_PER_VISIT, best.budget);
            }
            best.offer(region.snake(path));
        }
        if 2 * best.len() >= best.bound || best.len() > 0 && best.budget.is_spent() {
            return;
        }
    }
}

struct Grower<'a> {
    region: &'a Region<'a>,
    rng: Rng,
    path: Vec<u32>,
    /// Each cell's place in the path.
    place: Vec<u32>,
    /// The second fixed end, which is kept off the path until the finish.
    goal: Option<u32>,
    /// Greater for cells farther from where the path must finish. Those are best filled first.
    remoteness: Vec<u32>,
    /// After this much work, a head that must reach a finish makes for it.
    wandering: usize,
    work: usize,
}

impl<'a> Grower<'a> {
    fn new(region: &'a Region<'a>, first: u32, seed: u64, wandering: usize) -> Self {
        let [start, end] = region.ends;
        let (tail, goal) = (start.or(end).unwrap_or(first), start.and(end));
        let mut remoteness = region.table(0);
        let from_finish = region.flood(goal.unwrap_or(tail), &mut region.table(false));
        (0..).zip(from_finish).for_each(|(rank, cell)| remoteness[cell as usize] = rank);
        let mut grower = Self {
            region,
            rng: Rng::new(seed),
            path: Vec::new(),
            place: region.table(FREE),
            goal,
            remoteness,
            wandering,
            work: 0,
        };
        grower.push(tail);
        grower
    }

    /// The longest answer seen within the allowance.
    fn run(mut self, allowance: usize, best: &Best) -> Vec<u32> {
        let mut longest = Vec::new();
        for moves in 1_u64.. {
            self.wander();
            let must_stop = self.work > allowance || moves % 4096 == 0 && best.budget.is_spent();
            // Copying every gain would be quadratic, so wait until the growing stops.
            let is_gain = |&(_, len): &(usize, usize)| {
                len > longest.len() && (must_stop || self.has_finish() || self.way_on().is_none())
            };
            if let Some((first, len)) = self.finished().filter(is_gain) {
                longest = self.path[first..].iter().copied().chain(self.goal).collect();
                self.work += len;
            }
            if must_stop || longest.len() >= best.bound {
                break;
            }
        }
        longest
    }

    fn has_finish(&self) -> bool {
        self.goal.is_some() || self.region.instance.is_closed()
    }

    fn hurries(&self) -> bool {
        self.has_finish() && self.work > self.wandering
    }

    fn push(&mut self, cell: u32) {
        self.place[cell as usize] = self.path.len() as u32;
        self.path.push(cell);
    }

    fn is_free(&self, cell: u32) -> bool {
        self.place[cell as usize] == FREE && Some(cell) != self.goal
    }

    /// The axis of the step out of the cell at `place`.
    fn axis_after(&self, place: usize) -> Option<usize> {
        self.region.axis(*self.path.get(place)?, *self.path.get(place.checked_add(1)?)?)
    }

    /// The axes on which the head may leave, each with the cell there.
    fn turns(&self) -> impl Iterator<Item = (usize, u32)> {
        let last = self.path.len() - 1;
        let came_by = self.axis_after(last.wrapping_sub(1));
        let exits = self.region.exits(self.path[last]).map(|(way, cell)| (way / 2, cell));
        exits.filter(move |&(axis, _)| Some(axis) != came_by)
    }

    /// The axes on which the head may turn into the body, each with the place there.
    fn touches(&self) -> impl Iterator<Item = (usize, usize)> {
        let places = self.turns().map(|(axis, cell)| (axis, self.place[cell as usize] as usize));
        places.filter(|&(_, place)| place < self.path.len())
    }

    fn way_on(&self) -> Option<u32> {
        let onward = |axis: usize, cell: u32| {
            self.region
                .exits(cell)
                .filter(|&(way, next)| way / 2 != axis && self.is_free(next))
                .count()
        };
        let free = self.turns().filter(|&(_, cell)| self.is_free(cell));
        // A dead end comes last, though it has fewest ways on.
        let rank = |&(axis, cell): &(usize, u32)| match self.hurries() {
            true => (0, self.remoteness[cell as usize]),
            false => (onward(axis, cell).wrapping_sub(1), !self.remoteness[cell as usize]),
        };
        free.min_by_key(rank).map(|(_, cell)| cell)
    }

    /// The first place and the length of the longest legal answer that the head completes.
    fn finished(&self) -> Option<(usize, usize)> {
        let len = self.path.len();
        if let Some(goal) = self.goal {
            return self.turns().any(|(_, cell)| cell == goal).then_some((0, len + 1));
        }
        if !self.region.instance.is_closed() {
            return Some((0, len));
        }
        let closing = self.touches().filter(|&(axis, place)| self.axis_after(place) != Some(axis));
        closing.map(|(_, place)| (place, len - place)).max_by_key(|it| it.1)
    }

    fn wander(&mut self) {
        self.work += WORK_PER_MOVE;
        if let Some(cell) = self.way_on() {
            return self.push(cell);
        }
        let len = self.path.len();
        let can_bite =
            |&(axis, place): &(usize, usize)| self.axis_after(place.wrapping_sub(1)) != Some(axis);
        let bites: Vec<(usize, usize)> = self.touches().filter(can_bite).collect();
        let bite = if self.hurries() && self.rng.coin() {
            bites.iter().min_by_key(|&&(_, place)| self.remoteness[self.path[place + 1] as usize])
        } else {
            bites.get(self.rng.below(bites.len()))
        };
        // Rare retreats get it out of corners. Changing ends costs the whole length, so is as rare.
        match bite {
            _ if self.region.ends == [None; 2] && self.rng.below(len) < 8 => self.reverse_from(0),
            Some(&(_, place)) if self.rng.below(64) > 0 => self.reverse_from(place + 1),
            _ => self.retreat(),
        }
    }

    fn reverse_from(&mut self, first: usize) {
        self.path[first..].reverse();
        (first..self.path.len())
            .for_each(|place| self.place[self.path[place] as usize] = place as u32);
        self.work += 2 * (self.path.len() - first);
    }

    /// Gives up a few cells, and sets off another way.
    fn retreat(&mut self) {
        // Each doubling of the distance is a quarter as likely.
        let back = self.rng.within(1..=2) << (self.rng.next_u64().trailing_zeros() / 2).min(20);
        for cell in self.path.drain(self.path.len().saturating_sub(back).max(1)..) {
            self.place[cell as usize] = FREE;
        }
        let free: Vec<u32> =
            self.turns().map(|(_, cell)| cell).filter(|&cell| self.is_free(cell)).collect();
        if let Some(&cell) = free.get(self.rng.below(free.len())) {
            self.push(cell);
        }
    }
}
