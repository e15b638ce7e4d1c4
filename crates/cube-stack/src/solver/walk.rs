//! Repair by random turns: take a colour that lies three times on one axis, and turn one of its
//! cubes, the more likely the fewer colours that would crowd. This is Balint and Schöning's probSAT.
//!
//! A walk *climbs* a cube at a time, which always gives a good stack to fall back on. Where stacks
//! are plenty it is quicker to *leap*: to add all the cubes, and repair them together.

use puzzle_core::Rng;

use super::best::Best;
use super::colours::{Colours, Face, axis_of, cube_of};
use super::method::{Method, Outlook, Pace, WORK_BETWEEN_CHECKS};
use super::tuning::*;
use crate::Budget;

/// The weight of a turn that would crowd 0 to 4 colours. With less aversion the walk wanders, and with
/// more it gets stuck.
const WEIGHTS: [u32; 5] = [AVERSION.pow(4), AVERSION.pow(3), AVERSION.pow(2), AVERSION, 1];
/// The work of one repair, and of putting one cube in play.
const REPAIR_WORK: u64 = 8;
const CUBE_WORK: u64 = 2;

/// Raises the best stack a cube at a time.
#[derive(Default)]
pub(super) struct Climb {
    walk: Walk,
    cubes_added: usize,
    /// The work on the present cube.
    stuck_for: u64,
    pace: Pace,
}

impl Method for Climb {
    fn advance(&mut self, colours: &Colours, best: &mut Best, credit: u64, _: &Budget) {
        let (walk, until) = (&mut self.walk, best.work + credit.min(WORK_BETWEEN_CHECKS));
        if walk.height != best.height + 1 {
            if best.pay(CUBE_WORK * (best.height as u64 + 1), credit) {
                walk.restart(colours, best, best.height + 1);
            }
            return;
        }
        let mut cube_began = best.work;
        while best.is_open() && best.work < until && walk.mend(colours, best, until, REPAIR_WORK) {
            while walk.changed.len > 0 {
                let cube = walk.changed.remove_at(0);
                best.turned[cube] = walk.turned[cube];
            }
            best.height = walk.height;
            best.work += CUBE_WORK;
            self.cubes_added += 1;
            if best.is_open() {
                walk.add_cube(colours);
            }
            self.stuck_for = 0;
            cube_began = best.work;
        }
        self.stuck_for += best.work - cube_began;
        if self.stuck_for > STUCK_WORK + best.height as u64 {
            best.sticking_point = Some(best.height);
        }
    }

    fn outlook(&mut self, best: &Best, work: u64) -> Outlook {
        let pace = self.pace.lately(work, self.cubes_added as f64, LUCKY_CUBES);
        match pace {
            _ if work <= EASY_CUBE_WORK * self.cubes_added as u64 => {
                Outlook::Needs((EASY_CUBE_WORK * best.gap() as u64) as f64)
            }
            Some(_) => Outlook::Possible,
            None => Outlook::Stalled,
        }
    }
}

/// Tries for the bound at once.
#[derive(Default)]
pub(super) struct Leap {
    walk: Walk,
    /// The most and the fewest crowded colours that it has had.
    most: usize,
    fewest: Option<usize>,
}

impl Method for Leap {
    fn advance(&mut self, colours: &Colours, best: &mut Best, credit: u64, _: &Budget) {
        let (walk, until) = (&mut self.walk, best.work + credit.min(WORK_BETWEEN_CHECKS));
        if walk.height != best.bound {
            if best.pay(CUBE_WORK * best.bound as u64, credit) {
                let start = if walk.height == 0 { &Best::new(colours.cubes()) } else { &*best };
                walk.restart(colours, start, best.bound);
            }
        } else if walk.mend(colours, best, until, REPAIR_WORK * colours.far_visit()) {
            best.offer(colours, &walk.turned);
        }
        if walk.height == best.bound {
            self.most = self.most.max(walk.crowded.len);
            self.fewest = Some(self.fewest.unwrap_or(self.most).min(walk.crowded.len));
        }
    }

    fn outlook(&mut self, best: &Best, work: u64) -> Outlook {
        let (most, fewest) = (self.most as u64, self.fewest.unwrap_or_default() as u64);
        if best.is_refuted {
            // Just below a refuted height stacks are rare, and it is the falling bound that gains.
            Outlook::Stalled
        } else if fewest * (work / best.bound as u64) <= LEAP_GRACE * most {
            Outlook::Needs((work + LEAP_WORK * best.bound as u64) as f64)
        } else {
            Outlook::Possible
        }
    }
}

struct Walk {
    rng: Rng,
    /// The cubes in play.
    height: usize,
    turned: Vec<bool>,
    on_axis: Vec<[u8; 2]>,
    /// Every colour that lies three times on one axis, and some that since stopped.
    crowded: Set,
    /// Which of those is next. Taking them in rotation is quicker than at random.
    cursor: usize,
    /// The cubes that may differ from the best stack.
    changed: Set,
}

/// A list without repeats, with room for every member and one more.
#[derive(Default)]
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

impl Default for Walk {
    fn default() -> Self {
        let (turned, on_axis, crowded, changed) = Default::default();
        Self { rng: Rng::new(0), height: 0, turned, on_axis, crowded, cursor: 0, changed }
    }
}

impl Walk {
    /// Puts the first `height` cubes in play, turned as in `start`.
    fn restart(&mut self, colours: &Colours, start: &Best, height: usize) {
        (self.height, self.turned) = (0, start.turned.clone());
        self.on_axis = vec![[0; 2]; colours.count()];
        self.crowded = Set::new(colours.count());
        self.changed = Set::new(colours.cubes());
        (0..height).for_each(|_| self.add_cube(colours));
    }

    /// Repairs until the work of `best` is `until`, and says whether the cubes in play now stand.
    fn mend(&mut self, colours: &Colours, best: &mut Best, until: u64, repair_work: u64) -> bool {
        while best.work < until {
            let Some(colour) = self.next_crowded() else { return true };
            self.repair(colours, colour);
            best.work += repair_work;
        }
        false
    }

    fn add_cube(&mut self, colours: &Colours) {
        let cube = self.height;
        self.height += 1;
        for (face, &colour) in (4 * cube as Face..).zip(colours.ring(cube)) {
            let on_axis = &mut self.on_axis[colour as usize];
            on_axis[axis_of(face, &self.turned)] += 1;
            self.crowded.insert_if(is_crowded(*on_axis), colour as usize);
        }
    }

    #[inline]
    fn next_crowded(&mut self) -> Option<usize> {
        while self.crowded.len > 0 {
            self.cursor = if self.cursor + 1 < self.crowded.len { self.cursor + 1 } else { 0 };
            let colour = self.crowded.members[self.cursor] as usize;
            if is_crowded(self.on_axis[colour]) {
                return Some(colour);
            }
            self.crowded.remove_at(self.cursor);
        }
        None
    }

    /// Has no branch on the faces, since which is chosen is as good as random.
    #[inline]
    fn repair(&mut self, colours: &Colours, colour: usize) {
        let (axis, faces) = (usize::from(self.on_axis[colour][1] > 2), colours.all_faces(colour));
        let (mut total, mut running_totals) = (0, [0; 4]);
        for (&face, running_total) in faces.iter().zip(&mut running_totals) {
            let cube = cube_of(face).min(self.height - 1);
            let is_on_axis = (face as usize & 1) ^ usize::from(self.turned[cube]) == axis;
            let can_help = is_on_axis & (cube == cube_of(face));
            total += WEIGHTS[self.crowding(colours, cube)] * u32::from(can_help);
            *running_total = total;
        }
        let drawn = self.rng.below(total as usize) as u32;
        let slot = running_totals.iter().filter(|&&total| total <= drawn).count();
        self.turn(colours, cube_of(faces[slot]));
    }

    /// How many colours a quarter turn would crowd. It only estimates for a cube with a colour twice.
    #[inline(always)]
    fn crowding(&self, colours: &Colours, cube: usize) -> usize {
        let axis = usize::from(self.turned[cube]);
        let [a, b, c, d] = *colours.ring(cube);
        let is_full =
            |colour: u32, axis: usize| usize::from(self.on_axis[colour as usize][axis] >= 2);
        is_full(a, axis ^ 1) + is_full(b, axis) + is_full(c, axis ^ 1) + is_full(d, axis)
    }

    #[inline]
    fn turn(&mut self, colours: &Colours, cube: usize) {
        self.turned[cube] ^= true;
        for (face, &colour) in (4 * cube as Face..).zip(colours.ring(cube)) {
            let (axis, on_axis) = (axis_of(face, &self.turned), &mut self.on_axis[colour as usize]);
            on_axis[axis] += 1;
            on_axis[axis ^ 1] -= 1;
            self.crowded.insert_if(is_crowded(*on_axis), colour as usize);
        }
        self.changed.insert_if(true, cube);
    }
}
