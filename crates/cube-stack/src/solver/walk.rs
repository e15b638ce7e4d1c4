//! Add a cube, then repair: turn a cube of a crowded colour, even when that is a little worse.
//!
//! Where few colours are seen four times, solutions are plenty and repairs stay local, so this
//! stacks a million cubes in seconds. It is also the good stack to fall back on when time runs out.

use puzzle_core::Rng;

use super::Best;
use super::colours::{Colours, axis_of, cube_of};
use crate::Budget;

/// The chance of a turn that crowds 0 to 4 more colours than it frees: 1 in 11 for each, in 2³²nds.
const CHANCES: [u64; 5] =
    [1 << 32, (1 << 32) / 11, (1 << 32) / 121, (1 << 32) / 1331, (1 << 32) / 14641];

pub(super) struct Walk<'a> {
    colours: &'a Colours,
    rng: Rng,
    /// The cubes in play: one more than the best stack, while that one is being repaired.
    height: usize,
    turned: Vec<bool>,
    on_axis: Vec<[u8; 2]>,
    /// Every colour that lies three times on one axis, and some that since stopped.
    crowded: Set,
    /// The cubes that may differ from the best stack.
    changed: Set,
}

/// A list without repeats, with room for every member and one more.
struct Set {
    members: Vec<u32>,
    len: usize,
    has: Vec<bool>,
}

impl Set {
    fn new(limit: usize) -> Self {
        Self { members: vec![0; limit + 1], len: 0, has: vec![false; limit] }
    }

    /// Has no branch, since whether a colour is crowded is as good as random.
    fn insert_if(&mut self, wanted: bool, member: usize) {
        self.members[self.len] = member as u32;
        self.len += usize::from(wanted & !self.has[member]);
        self.has[member] |= wanted;
    }

    fn remove_at(&mut self, index: usize) -> usize {
        self.len -= 1;
        let member = self.members[index] as usize;
        self.members[index] = self.members[self.len];
        self.has[member] = false;
        member
    }
}

fn is_crowded(on_axis: [u8; 2]) -> bool {
    on_axis[0].max(on_axis[1]) > 2
}

impl<'a> Walk<'a> {
    pub(super) fn new(colours: &'a Colours) -> Self {
        Self {
            colours,
            rng: Rng::new(0),
            height: 0,
            turned: vec![false; colours.cubes()],
            on_axis: vec![[0; 2]; colours.count()],
            crowded: Set::new(colours.count()),
            changed: Set::new(colours.cubes()),
        }
    }

    /// Raises `best` towards `bound`, until one cube has taken `patience` units of work.
    pub(super) fn climb(&mut self, best: &mut Best, bound: usize, patience: u64, budget: &Budget) {
        if best.height >= self.height {
            *self = Self { turned: best.turned.clone(), ..Self::new(self.colours) };
            (0..best.height).for_each(|_| self.add_cube());
        }
        let mut work = 0;
        for step in 1_u64.. {
            if self.crowded.len > 0 {
                self.repair();
                work += 2;
            } else {
                self.save(best);
                if self.height == bound {
                    return;
                }
                self.add_cube();
                work = 0;
            }
            if step % (1 << 16) == 0 {
                budget.report(best.height, bound);
                work = if budget.is_spent() { u64::MAX } else { work };
            }
            if work > patience {
                return;
            }
        }
    }

    fn save(&mut self, best: &mut Best) {
        while self.changed.len > 0 {
            let cube = self.changed.remove_at(0);
            best.turned[cube] = self.turned[cube];
        }
        best.height = self.height;
    }

    fn add_cube(&mut self) {
        let cube = self.height;
        self.height += 1;
        for (face, &colour) in (0..).zip(self.colours.ring(cube)) {
            self.on_axis[colour as usize][axis_of(4 * cube as u32 + face, &self.turned)] += 1;
        }
        self.note_crowding(cube);
    }

    fn note_crowding(&mut self, cube: usize) {
        for &colour in self.colours.ring(cube) {
            self.crowded.insert_if(is_crowded(self.on_axis[colour as usize]), colour as usize);
        }
    }

    fn repair(&mut self) {
        let index = self.rng.below(self.crowded.len);
        let colour = self.crowded.members[index] as usize;
        if !is_crowded(self.on_axis[colour]) {
            self.crowded.remove_at(index);
            return;
        }
        // One of the first three faces on the crowded axis: at most one before them is not on it.
        let (axis, faces) =
            (usize::from(self.on_axis[colour][1] > 2), self.colours.all_faces(colour));
        let dice = self.rng.next_u64();
        let mut slot = (dice as u16 as usize * 3) >> 16;
        slot += usize::from((0..3).fold(false, |skips, at| {
            skips | (at <= slot) & (axis_of(faces[at], &self.turned) != axis)
        }));
        let cube = cube_of(faces[slot]);
        if (dice >> 32) < CHANCES[self.worsening(cube).max(0) as usize] {
            self.turn(cube);
        }
    }

    /// How much worse a quarter turn would be. It only estimates for a cube with a colour twice.
    fn worsening(&self, cube: usize) -> i32 {
        let mut axis = usize::from(self.turned[cube]);
        self.colours.ring(cube).iter().fold(0, |worse, &colour| {
            let on_axis = self.on_axis[colour as usize];
            axis ^= 1;
            worse + i32::from(on_axis[axis] >= 2) - i32::from(on_axis[axis ^ 1] > 2)
        })
    }

    fn turn(&mut self, cube: usize) {
        self.turned[cube] ^= true;
        for (face, &colour) in (0..).zip(self.colours.ring(cube)) {
            let (axis, on_axis) =
                (axis_of(4 * cube as u32 + face, &self.turned), &mut self.on_axis[colour as usize]);
            on_axis[axis] += 1;
            on_axis[axis ^ 1] -= 1;
        }
        self.changed.insert_if(true, cube);
        self.note_crowding(cube);
    }
}
