//! One window: its cells, the [`Problem`] that they pose, and the course that comes of it.

use puzzle_core::Rng;

use super::course::{Course, Crossing};
use crate::solver::region::Region;
use crate::solver::sweep::{AXES, Cell, Choice, ENDS_HERE, NO_AXIS, Problem, Strand};

const OUTSIDE: u32 = u32::MAX;

/// What a cell costs if it is left out, and up to so much more at random. That breaks ties, so that
/// unused cells drift until they meet. All the noise in a window is less than one cell.
const CELL: u32 = 1 << 14;
const NOISE: usize = 32;
/// What a blocked cell costs while a draft still uses it.
const TRESPASS: u32 = 100 * CELL;

pub(super) struct Window<'a> {
    region: &'a Region<'a>,
    /// The way in which the sweep goes along each of its axes, the slowest first.
    ways: Vec<usize>,
    /// In the order of the sweep.
    pub(super) cells: Vec<u32>,
    /// The place in that order of each cell of the box.
    places: Vec<u32>,
    crossings: Vec<Crossing>,
}

impl<'a> Window<'a> {
    pub(super) fn new(region: &'a Region<'a>) -> Self {
        let places = region.table(OUTSIDE);
        Self { region, ways: Vec::new(), cells: Vec::new(), places, crossings: Vec::new() }
    }

    /// Moves to a random box of this `shape` that holds `focus`. It is one cell thick on any further axis.
    pub(super) fn place(
        &mut self,
        focus: u32,
        shape: [usize; AXES],
        course: &Course,
        rng: &mut Rng,
    ) {
        let region = self.region;
        self.cells.drain(..).for_each(|cell| self.places[cell as usize] = OUTSIDE);
        self.ways = (0..region.ways() / 2).map(|axis| 2 * axis + rng.below(2)).collect();
        rng.shuffle(&mut self.ways);
        self.ways.truncate(AXES);
        self.cells.push(focus);
        for (&way, &len) in self.ways.iter().zip(&shape) {
            let [behind, ahead] = [way ^ 1, way].map(|way| region.cells_to_the_wall(focus, way));
            let len = len.min(behind + 1 + ahead);
            let back = rng.below(len).clamp((len - 1).saturating_sub(ahead), behind) as i32;
            let line =
                |&cell: &u32| (0..len as i32).map(move |at| region.moved(cell, way, at - back));
            self.cells = self.cells.iter().flat_map(line).collect();
        }
        self.cells.retain(|&cell| region.is_free(cell) || course.uses(cell));
        self.cells.iter().for_each(|&cell| self.places[cell as usize] = 0);
        // Nothing can change at a cell whose two steps both lead outside.
        let leads_out = |cell, way| self.places[region.beyond(cell, way) as usize] == OUTSIDE;
        let is_fixed =
            |&cell: &u32| course.steps.ways(cell).filter(|&way| leads_out(cell, way)).count() == 2;
        let (fixed, open): (Vec<u32>, Vec<u32>) = self.cells.iter().copied().partition(is_fixed);
        fixed.into_iter().for_each(|cell| self.places[cell as usize] = OUTSIDE);
        (0..).zip(&open).for_each(|(place, &cell)| self.places[cell as usize] = place);
        self.cells = open;
        self.crossings = course.crossings(&self.cells, |cell| self.holds(cell));
    }

    fn holds(&self, cell: u32) -> bool {
        self.places[cell as usize] != OUTSIDE
    }

    fn place_of(&self, cell: u32) -> usize {
        self.places[cell as usize] as usize
    }

    /// To find a course that is no worse. `None` if the snake does not come here.
    pub(super) fn problem(&self, course: &Course, rng: &mut Rng) -> Option<Problem> {
        let region = self.region;
        self.cells.iter().find(|&&cell| course.uses(cell))?;
        let is_closed = region.instance.is_closed();
        // The present course's cost is added to this, which leaves room for noise but not for another cell.
        let mut problem = Problem { is_closed, most_cost: CELL - 1, ..Problem::default() };
        for &cell in &self.cells {
            let mut swept = Cell::default();
            for (axis, &way) in self.ways.iter().enumerate() {
                let next =
                    (region.cells_to_the_wall(cell, way) > 0).then(|| region.beyond(cell, way));
                swept.onward[axis] =
                    next.filter(|&next| self.holds(next)).map(|next| self.place_of(next));
                let is_taken =
                    swept.onward[axis].is_some() && course.steps.ways(cell).any(|it| it == way);
                swept.known |= Choice::from(is_taken) << axis;
            }
            if region.is_free(cell) {
                swept.cost_if_unused = CELL + rng.below(NOISE) as u32;
                problem.most_cost += if course.uses(cell) { 0 } else { CELL };
            } else if self.crossings.iter().all(|it| it.inside != cell) {
                swept.cost_if_used = TRESPASS;
                problem.most_cost += TRESPASS;
            }
            problem.cells.push(swept);
        }
        self.add_strands(course, &mut problem);
        Some(problem)
    }

    /// Each stretch outside joins a way out to the next way in, or either of those to an end. No cell has two
    /// crossings, so in the order of the labels they lead in and out by turns.
    fn add_strands(&self, course: &Course, problem: &mut Problem) {
        let axis_of = |way: usize| self.ways.iter().position(|own| own / 2 == way / 2);
        let tip = |it: &Crossing| {
            (self.place_of(it.inside), axis_of(it.way).map_or(NO_AXIS, |axis| axis as u8))
        };
        let mut tips: Vec<(usize, u8)> = self.crossings.iter().map(tip).collect();
        if problem.is_closed {
            // The first leads out only if the labels begin and end inside.
            if !tips.is_empty() && !course.ends.iter().all(|&end| self.holds(end)) {
                tips.rotate_left(1);
            }
        } else {
            // The last end, and then the first.
            for end in course.ends.into_iter().rev() {
                if !self.holds(end) {
                    let from =
                        if end == course.ends[1] { tips.pop() } else { Some(tips.remove(0)) };
                    problem
                        .strands
                        .push(Strand { from: from.expect("a step leads to that end"), to: None });
                } else if self.region.is_fixed_end(end) {
                    problem.strands.push(Strand { from: (self.place_of(end), NO_AXIS), to: None });
                } else {
                    problem.free_ends += 1;
                    problem.cells[self.place_of(end)].known |= ENDS_HERE;
                }
            }
        }
        let stretches = tips.as_chunks().0.iter().map(|&[from, to]| Strand { from, to: Some(to) });
        problem.strands.extend(stretches);
    }

    /// Gives the course these `choices` in place of its own, and says how many cells took a new label.
    pub(super) fn reroute(
        &self,
        course: &mut Course,
        problem: &Problem,
        choices: &[Choice],
    ) -> usize {
        let used = |course: &Course| self.cells.iter().filter(|&&cell| course.uses(cell)).count();
        let steps =
            |choice: Choice| (0..).zip(&self.ways).filter(move |(axis, _)| choice >> axis & 1 == 1);
        course.len -= used(course);
        for (&cell, old) in self.cells.iter().zip(&problem.cells) {
            steps(old.known).for_each(|(_, &way)| course.steps.cut(cell, way));
        }
        for (&cell, &choice) in self.cells.iter().zip(choices) {
            steps(choice).for_each(|(_, &way)| course.steps.join(cell, way));
        }
        course.len += used(course);
        if !course.ends.iter().any(|&end| self.holds(end)) {
            return course
                .label_between(self.crossings[0], self.crossings[self.crossings.len() - 1]);
        }
        let degree = if problem.is_closed { 2 } else { 1 };
        let first = self.cells.iter().find(|&&cell| course.steps.degree(cell) == degree);
        course.label_from(*first.expect("the window still has an end, or a cell of the loop"))
    }
}
