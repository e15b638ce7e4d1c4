//! Clause learning, by batsat, on a window that slides through the cubes.
//!
//! A *probe* asks whether one prefix stands. It lines the cubes up by their distance from the first
//! that the best stack leaves out, so that cubes with a demand in common lie near each other. Then it
//! mends the best stack from left to right:
//!
//! ```text
//!        kept as they are        window          not looked at yet
//!     ━━━━━━━━━━━━━━━━━━━━┫────────╳──────────┣┄┄┄┄┄┄┄┄┄┄┄┄┄┄┄┄┄┄┄┄
//!                            behind   ahead       ╳ the first unmet demand
//! ```
//!
//! If the window cannot be mended beside the cubes that are kept, it is tried on its own. Failing
//! there refutes the prefix; otherwise the window doubles, backwards. A small solver for each
//! window keeps the time linear where one for all would redo its whole trail after each conflict.

use std::ops::Range;

use batsat::{Callbacks, ClauseKind, Lit, Solver, SolverInterface, SolverOpts, Var, lbool};

use super::best::Best;
use super::colours::{Colours, Face, axis_of, cube_of};
use crate::Budget;

/// How far a window first reaches from the unmet demand. Nearer ahead, its choices are too blind.
const AHEAD: usize = 400;
const BEHIND: usize = 80;
/// A part is local if no demand spans more than this many places, nor more than `LOCAL_SHARE` of it.
const LOCAL_SPAN: usize = 600;
const LOCAL_SHARE: usize = 3;
/// Quicker than the usual 0.95, since a window's trouble lies in a few places, one after another.
const ACTIVITY_DECAY: f64 = 0.85;
/// The work of one conflict, of putting one cube in a window, and of putting one in line.
const CONFLICT_WORK: u64 = 500;
const LOAD_WORK: u64 = 50;
const LINE_WORK: u64 = 6;

#[derive(Default)]
pub(super) struct Learner {
    /// The work it may still do.
    credit: i64,
    is_local: Option<bool>,
    /// How far above the best stack the next probe goes, at most.
    stride: usize,
    probe: Option<Probe>,
}

struct Probe {
    height: usize,
    /// The height of the best stack when it began.
    base: usize,
    line: Line,
    turned: Vec<bool>,
    /// The cubes before this place in the line meet all the demands among them.
    mended: usize,
    window: Option<Window>,
}

/// Cubes in the order of a breadth-first search.
struct Line {
    cubes: Vec<usize>,
    place_of: Vec<usize>,
}

struct Window {
    places: Range<usize>,
    /// A variable for each place says whether its cube changes, so the search starts from the stack.
    solver: Solver<Limit>,
    changes: Vec<Var>,
    /// Assumed while the cubes before the window are kept.
    is_joined: Option<Lit>,
    /// Whether it is being tried on its own.
    is_alone: bool,
}

/// Stops the solver after so many conflicts.
struct Limit {
    conflicts_left: i64,
    budget: Budget,
}

impl Callbacks for Limit {
    fn on_new_clause(&mut self, _: &[Lit], kind: ClauseKind) {
        const CONFLICTS_BETWEEN_CHECKS: i64 = 256;
        self.conflicts_left -= i64::from(matches!(kind, ClauseKind::Learnt));
        if self.conflicts_left % CONFLICTS_BETWEEN_CHECKS == 0 && self.budget.is_spent() {
            self.conflicts_left = 0;
        }
    }

    fn stop(&self) -> bool {
        self.conflicts_left <= 0
    }
}

impl Learner {
    /// Whether each demand's cubes lie near each other in line.
    pub(super) fn is_local(&mut self, colours: &Colours) -> bool {
        *self.is_local.get_or_insert_with(|| {
            let (cubes, mut widest) = (colours.cubes(), 0);
            let most = LOCAL_SPAN.min(cubes / LOCAL_SHARE);
            // The search's queue is as long as the demands are wide.
            Line::new(colours, cubes, 0, |waiting| {
                widest = widest.max(waiting);
                widest <= most
            });
            widest <= most
        })
    }

    /// Decides heights between the best stack and the bound, until its allowance is gone.
    pub(super) fn probe(
        &mut self,
        colours: &Colours,
        best: &mut Best,
        allowance: u64,
        budget: &Budget,
    ) {
        self.credit += allowance as i64;
        while self.credit > 0 && best.is_open() && !budget.is_spent() {
            let is_current = |probe: &Probe| (best.height + 1..=best.bound).contains(&probe.height);
            let is_local = self.is_local == Some(true);
            // Without locality a probe is likely to succeed only near where the walk is stuck.
            let Some(mut probe) = self
                .probe
                .take()
                .filter(|probe| is_current(probe) && (is_local || probe.base == best.height))
            else {
                let work = LINE_WORK * best.bound as u64;
                if self.credit < work as i64 {
                    return;
                }
                self.probe = Some(Probe::new(colours, best, self.next_height(best)));
                self.spend(work, best);
                continue;
            };
            let (verdict, work) = probe.advance(colours, self.credit, &mut best.nodes, budget);
            self.spend(work, best);
            match verdict {
                Some(true) => best.offer(colours, &probe.turned),
                Some(false) => best.refute(probe.height),
                None => self.probe = Some(probe),
            }
            if let Some(stands) = verdict {
                self.stride = if stands { 2 * self.stride } else { 0 };
            }
        }
    }

    /// A local part is probed at its bound, and then by halves. Any other is climbed in growing steps.
    fn next_height(&mut self, best: &Best) -> usize {
        let half_way = (best.bound - best.height).div_ceil(2);
        self.stride = self.stride.clamp(1, half_way);
        best.height
            + match self.is_local {
                Some(true) if best.is_refuted => half_way,
                Some(true) => best.bound - best.height,
                _ => self.stride,
            }
    }

    fn spend(&mut self, work: u64, best: &mut Best) {
        self.credit -= work as i64;
        best.work += work;
    }
}

impl Line {
    /// The first `height` cubes, from `start`. `goes_on` hears how many are waiting, and may end it.
    fn new(
        colours: &Colours,
        height: usize,
        start: usize,
        mut goes_on: impl FnMut(usize) -> bool,
    ) -> Self {
        const UNSEEN: usize = usize::MAX;
        let mut line = Self { cubes: Vec::with_capacity(height), place_of: vec![UNSEEN; height] };
        let mut roots = (start..height).chain(0..start);
        for next in 0..height {
            if next == line.cubes.len() {
                line.add(
                    roots.find(|&cube| line.place_of[cube] == UNSEEN).expect("a cube is left"),
                );
            }
            for &colour in colours.ring(line.cubes[next]) {
                for cube in colours.demand(colour as usize, height).iter().copied().map(cube_of) {
                    if line.place_of[cube] == UNSEEN {
                        line.add(cube);
                    }
                }
            }
            if !goes_on(line.cubes.len() - next) {
                break;
            }
        }
        line
    }

    fn add(&mut self, cube: usize) {
        self.place_of[cube] = self.cubes.len();
        self.cubes.push(cube);
    }
}

impl Probe {
    fn new(colours: &Colours, best: &Best, height: usize) -> Self {
        let line = Line::new(colours, height, best.height, |_| true);
        Self {
            height,
            base: best.height,
            line,
            turned: best.turned.clone(),
            mended: 0,
            window: None,
        }
    }

    /// Each three faces of one colour of which the cube at `place` has the last in line.
    fn triples(&self, colours: &Colours, place: usize, mut take: impl FnMut([Face; 3])) {
        let cube = self.line.cubes[place];
        for (last, &colour) in (4 * cube as Face..).zip(colours.ring(cube)) {
            let (mut earlier, mut count) = ([0; 4], 0);
            for &face in colours.demand(colour as usize, self.height) {
                earlier[count] = face;
                count += usize::from((self.line.place_of[cube_of(face)], face) < (place, last));
            }
            for second in 1..count {
                (0..second).for_each(|first| take([earlier[first], earlier[second], last]));
            }
        }
    }

    fn is_met(&self, colours: &Colours, place: usize) -> bool {
        let mut is_met = true;
        self.triples(colours, place, |faces| {
            let [a, b, c] = faces.map(|face| axis_of(face, &self.turned));
            is_met &= a != b || a != c;
        });
        is_met
    }

    /// Takes one step. Returns whether the prefix stands, if that is now known, and the work done.
    fn advance(
        &mut self,
        colours: &Colours,
        credit: i64,
        nodes: &mut u64,
        budget: &Budget,
    ) -> (Option<bool>, u64) {
        let Some(mut window) = self.window.take() else {
            let Some(unmet) =
                (self.mended..self.height).find(|&place| !self.is_met(colours, place))
            else {
                return (Some(true), 0);
            };
            let places = unmet.saturating_sub(BEHIND)..self.height.min(unmet + AHEAD);
            return (None, self.open(colours, places, budget));
        };
        window.solver.cb_mut().conflicts_left = 1 + credit / CONFLICT_WORK as i64;
        let before = window.solver.num_conflicts();
        let assumed = window.is_joined.map(|joined| joined ^ window.is_alone);
        let result = window.solver.solve_limited(assumed.as_slice());
        let conflicts = window.solver.num_conflicts() - before;
        *nodes += conflicts;
        let work = CONFLICT_WORK * conflicts + LINE_WORK * window.places.len() as u64;

        if result == lbool::TRUE {
            for (place, &change) in window.places.clone().zip(&window.changes) {
                self.turned[self.line.cubes[place]] ^=
                    window.solver.value_var(change) == lbool::TRUE;
            }
            if window.is_alone {
                // Its new turns are a good start for a window that takes in what they clash with.
                let wider =
                    window.places.start.saturating_sub(window.places.len())..window.places.end;
                return (None, work + self.open(colours, wider, budget));
            }
            self.mended = window.places.end;
        } else if result == lbool::FALSE && (window.is_alone || window.is_joined.is_none()) {
            return (Some(false), work);
        } else {
            window.is_alone |= result == lbool::FALSE;
            self.window = Some(window);
        }
        (None, work)
    }

    /// Sets up the window on these places, and returns the work done.
    fn open(&mut self, colours: &Colours, places: Range<usize>, budget: &Budget) -> u64 {
        let options = SolverOpts { var_decay: ACTIVITY_DECAY, ..SolverOpts::default() };
        let mut solver = Solver::new(options, Limit { conflicts_left: 1, budget: budget.clone() });
        let changes: Vec<Var> = places.clone().map(|_| solver.new_var_default()).collect();
        let (mut is_joined, mut clause) = (None, Vec::new());
        for place in places.clone() {
            self.triples(colours, place, |faces| {
                for axis in 0..2 {
                    // Some face leaves this axis: by changing if it is on it, or else by staying.
                    let is_on_axis = |face: Face| axis_of(face, &self.turned) == axis;
                    let change = |face: Face| {
                        changes.get(self.line.place_of[cube_of(face)].wrapping_sub(places.start))
                    };
                    if faces.iter().any(|&face| change(face).is_none() && !is_on_axis(face)) {
                        continue;
                    }
                    clause.clear();
                    clause.extend(
                        faces
                            .iter()
                            .filter_map(|&face| Some(Lit::new(*change(face)?, is_on_axis(face)))),
                    );
                    if clause.len() < faces.len() {
                        clause.push(
                            !*is_joined
                                .get_or_insert_with(|| Lit::new(solver.new_var_default(), true)),
                        );
                    }
                    solver.add_clause_reuse(&mut clause);
                }
            });
        }
        let work = LOAD_WORK * places.len() as u64;
        self.window = Some(Window { places, solver, changes, is_joined, is_alone: false });
        work
    }
}
