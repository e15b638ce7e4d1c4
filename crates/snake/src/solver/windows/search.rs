//! Chooses where the next window goes, and how large it is.

use puzzle_core::Rng;

use super::course::Course;
use super::window::Window;
use crate::Budget;
use crate::solver::region::Region;
use crate::solver::room::stuck_cells;
use crate::solver::sweep::{AXES, Overflow, Sweeper};

/// A window's sides, the one along which it is swept first, and its room for frontiers.
#[derive(Clone, Copy)]
struct Size {
    shape: [usize; AXES],
    room: usize,
}

const fn size(shape: [usize; AXES], room: usize) -> Size {
    Size { shape, room }
}

/// Small windows gain most at first, and large ones later. Length pays better than room does.
const FLAT: [Size; 3] = [size([12, 6, 1], 50), size([26, 9, 1], 100), size([22, 11, 1], 400)];
const SOLID: [Size; 3] = [size([5, 3, 3], 50), size([6, 4, 4], 100), size([7, 5, 5], 300)];

/// How many windows of each size a blocked cell gets, before a draft that uses it is given up.
const TRIES_TO_CLEAR: usize = 10;
/// One window in so many goes round a free end, or fewer if there are so many unused cells for each.
const WINDOWS_FOR_AN_END: usize = 10;
const IDLE_CELLS_FOR_AN_END: usize = 100;

/// A unit of work is a state of a sweep, which takes about 40 ns. These are in proportion.
const WORK_FOR_A_WINDOW: u64 = 20;
const WORK_FOR_A_CELL: u64 = 4;
const LABELS_IN_A_UNIT: u64 = 8;

pub(super) struct Search<'a> {
    region: &'a Region<'a>,
    pub(super) course: Course<'a>,
    window: Window<'a>,
    sweeper: Sweeper,
    rng: Rng,
    /// Every unused cell that could turn, and some that have been used since.
    idle: Vec<u32>,
    may_be_listed: Vec<bool>,
    /// Each size, with the work that it has had.
    sizes: [(Size, u64); 3],
}

impl<'a> Search<'a> {
    /// `path` has at least two cells, and may pass through blocked ones.
    pub(super) fn new(region: &'a Region<'a>, path: &[u32], rng: Rng) -> Self {
        let mut may_be_listed = region.table(false);
        region.cells().for_each(|cell| may_be_listed[cell as usize] = true);
        stuck_cells(region).into_iter().for_each(|cell| may_be_listed[cell as usize] = false);
        let sizes = if region.instance.is_flat() { FLAT } else { SOLID };
        // A size waits for its first turn until the smaller ones have had as much work as it may take.
        let with_work = |it: Size| (it, (it.room * it.shape.iter().product::<usize>()) as u64);
        let mut search = Self {
            region,
            course: Course::new(region, path),
            window: Window::new(region),
            sweeper: Sweeper::default(),
            rng,
            idle: Vec::new(),
            may_be_listed,
            sizes: sizes.map(with_work),
        };
        region.cells().for_each(|cell| search.list_if_idle(cell));
        search
    }

    pub(super) fn work(&self) -> u64 {
        self.sweeper.work
    }

    /// Reroutes the course round the blocked cells on it. False if it fails at one, or at `most_work`.
    pub(super) fn clear_blocked_cells(&mut self, most_work: u64, budget: &Budget) -> bool {
        let blocked = self.region.instance.blocked_numbers().iter().map(|&cell| cell as u32);
        let sizes = self.sizes.map(|(size, _)| size);
        // One may be stuck until its neighbour has gone, so all get the smallest windows first.
        for (sizes, is_last) in [(&sizes[..1], false), (&sizes[..], true)] {
            for cell in blocked.clone() {
                for &size in sizes.iter().flat_map(|size| [size; TRIES_TO_CLEAR]) {
                    if self.course.uses(cell) {
                        self.try_window(cell, size, budget);
                    }
                }
                if is_last && self.course.uses(cell) || self.work() > most_work || budget.is_spent()
                {
                    return false;
                }
            }
        }
        true
    }

    /// Tries a window of the size that has had least work.
    pub(super) fn step(&mut self, budget: &Budget) {
        let turn = (0..self.sizes.len()).min_by_key(|&turn| self.sizes[turn].1);
        let (turn, before, focus) = (turn.expect("there are sizes"), self.work(), self.focus());
        self.try_window(focus, self.sizes[turn].0, budget);
        self.sizes[turn].1 += self.work() - before;
    }

    /// An unused cell, or now and then an end.
    fn focus(&mut self) -> u32 {
        let odds = WINDOWS_FOR_AN_END.max(self.idle.len() / IDLE_CELLS_FOR_AN_END);
        let is_for_an_end = self.region.has_free_end() && self.rng.below(odds) == 0;
        while !is_for_an_end && !self.idle.is_empty() {
            let at = self.rng.below(self.idle.len());
            if !self.course.uses(self.idle[at]) {
                return self.idle[at];
            }
            self.may_be_listed[self.idle.swap_remove(at) as usize] = true;
        }
        self.course.ends[self.rng.below(2)]
    }

    fn try_window(&mut self, focus: u32, size: Size, budget: &Budget) {
        self.window.place(focus, size.shape, &self.course, &mut self.rng);
        self.sweeper.work += WORK_FOR_A_WINDOW + WORK_FOR_A_CELL * self.window.cells.len() as u64;
        let Some(problem) = self.window.problem(&self.course, &mut self.rng) else { return };
        let swept = self.sweeper.sweep(&problem, size.room, Overflow::KeepCheapest, budget);
        if let Some(choices) = swept.choices
            && choices.iter().zip(&problem.cells).any(|(&choice, cell)| choice != cell.known)
        {
            let labels = self.window.reroute(&mut self.course, &problem, &choices);
            self.sweeper.work += labels as u64 / LABELS_IN_A_UNIT;
            for at in 0..self.window.cells.len() {
                self.list_if_idle(self.window.cells[at]);
            }
        }
    }

    fn list_if_idle(&mut self, cell: u32) {
        if !self.course.uses(cell) && std::mem::take(&mut self.may_be_listed[cell as usize]) {
            self.idle.push(cell);
        }
    }
}
