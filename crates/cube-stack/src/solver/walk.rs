//! Add a cube, then repair: turn a cube of a crowded colour, even when that is a little worse.
//!
//! Where few colours are seen four times, solutions are plenty and repairs stay local, so this
//! stacks a million cubes in seconds. It is also the good stack to fall back on when time runs out.

use puzzle_core::Rng;

use super::Best;
use super::colours::{Colours, axis_of, cube_of};
use crate::Budget;

/// A turn that is worse by `d` is taken with probability 2 to the power of `-3d`.
const RELUCTANCE: i32 = 3;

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

/// A list without repeats.
struct Set {
    members: Vec<u32>,
    has: Vec<bool>,
}

impl Set {
    fn new(limit: usize) -> Self {
        Self { members: Vec::new(), has: vec![false; limit] }
    }

    fn insert(&mut self, member: usize) {
        if !std::mem::replace(&mut self.has[member], true) {
            self.members.push(member as u32);
        }
    }

    fn remove_at(&mut self, index: usize) -> usize {
        let member = self.members.swap_remove(index) as usize;
        self.has[member] = false;
        member
    }
}

fn excess(on_axis: [u8; 2]) -> i32 {
    i32::from(on_axis[0].max(on_axis[1]).saturating_sub(2))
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
            if !self.crowded.members.is_empty() {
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
        while !self.changed.members.is_empty() {
            let cube = self.changed.remove_at(0);
            best.turned[cube] = self.turned[cube];
        }
        best.height = self.height;
    }

    fn add_cube(&mut self) {
        let cube = self.height;
        self.height += 1;
        for (face, colour) in (0..).zip(self.colours.ring(cube)) {
            self.on_axis[colour][axis_of(4 * cube as u32 + face, &self.turned)] += 1;
        }
        self.note_crowding(cube);
    }

    fn note_crowding(&mut self, cube: usize) {
        for colour in self.colours.ring(cube) {
            if excess(self.on_axis[colour]) > 0 {
                self.crowded.insert(colour);
            }
        }
    }

    fn repair(&mut self) {
        let index = self.rng.below(self.crowded.members.len());
        let colour = self.crowded.members[index] as usize;
        if excess(self.on_axis[colour]) == 0 {
            self.crowded.remove_at(index);
            return;
        }
        let faces = self.colours.faces(colour, self.height);
        let face = faces[self.rng.below(faces.len())];
        if self.on_axis[colour][axis_of(face, &self.turned)] < 3 {
            return;
        }
        let cube = cube_of(face);
        if RELUCTANCE * self.turn(cube) <= self.rng.next_u64().leading_zeros() as i32 {
            self.changed.insert(cube);
            self.note_crowding(cube);
        } else {
            self.turn(cube);
        }
    }

    /// Gives a cube a quarter turn, and returns how much worse that made things.
    #[inline]
    fn turn(&mut self, cube: usize) -> i32 {
        let mut worse = 0;
        for (face, colour) in (0..).zip(self.colours.ring(cube)) {
            let (axis, on_axis) =
                (axis_of(4 * cube as u32 + face, &self.turned), &mut self.on_axis[colour]);
            worse += i32::from(on_axis[axis ^ 1] >= 2) - i32::from(on_axis[axis] > 2);
            on_axis[axis] -= 1;
            on_axis[axis ^ 1] += 1;
        }
        self.turned[cube] ^= true;
        worse
    }
}
