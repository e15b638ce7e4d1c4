//! Backtracking over the six ways to give a cube's pairs to the two axes, pruned by counting.
//!
//! Three *ledgers* count each colour: on one axis, on the other, and on both. A colour may not pass
//! its cap in any. And the faces must go somewhere, so the colours together must still be able to
//! take them all. What they could take beyond that is the *slack*, and a way that wastes more than
//! the slack is ruled out. With as many colours as cubes there is none to begin with.

use std::ops::ControlFlow::{self, Break, Continue};

use crate::Budget;
use crate::instance::AXES;

pub(super) type Cube = [[u32; 2]; 3];

/// The ways still open to a cube, one bit for each of [`AXES`].
type Ways = u8;
const ALL_WAYS: Ways = 0b111_111;
/// One of each two ways that differ only by swapping the axes.
const UP_TO_SWAP: Ways = 0b000_111;

/// A number for each ledger. The fourth lane is spare, and lets the four share an instruction.
type Ledgers = [i32; 4];
/// The most of one colour, which is also the number of faces that each cube puts in the ledger.
const CAPS: Ledgers = [2, 2, 4, 0];

fn lanes(lane: impl Fn(usize) -> i32) -> Ledgers {
    std::array::from_fn(lane)
}

fn members(ways: Ways) -> impl Iterator<Item = usize> {
    (0..6).filter(move |way| ways >> way & 1 == 1)
}

/// A way, and the one that hides the same pair.
fn with_swapped(way: usize) -> Ways {
    0b001_001 << (way % 3)
}

struct Decision {
    /// The length of the trail before it.
    trail: usize,
    cube: usize,
    untried: Ways,
    /// Whether it chooses only the hidden pair, and not yet the axes.
    hides_a_pair: bool,
    /// Until some cube's axes are chosen the two are alike, so that choice need go one way only.
    leaves_axes_alike: bool,
}

/// What a cube can do with one of its colours.
struct Share {
    colour: usize,
    /// What each way puts in the ledgers.
    gives: [Ledgers; 6],
    /// The least and the most that the open ways give.
    least: Ledgers,
    most: Ledgers,
}

pub(super) struct Search {
    shares: Vec<Vec<Share>>,
    ways: Vec<Ways>,
    /// For each colour, the sums of its shares' `least` and `most`.
    least: Vec<Ledgers>,
    most: Vec<Ledgers>,
    slack: Ledgers,
    /// Each narrowing, with the ways that it replaced.
    trail: Vec<(usize, Ways)>,
    /// How often each cube has been left with no way. The troublesome are decided first.
    failures: Vec<u64>,
    pub(super) nodes: u64,
}

impl Search {
    pub(super) fn new(cubes: &[Cube], colours: usize) -> Self {
        let shares = |cube: &Cube| {
            let mut own = cube.as_flattened().to_vec();
            own.sort_unstable();
            own.dedup();
            let share = |colour: u32| {
                let faces =
                    |pair: usize| cube[pair].iter().filter(|&&it| it == colour).count() as i32;
                let gives = AXES.map(|[a, b]| [faces(a), faces(b), faces(a) + faces(b), 0]);
                Share { colour: colour as usize, gives, least: [0; 4], most: [0; 4] }
            };
            own.into_iter().map(share).collect()
        };
        let mut search = Self {
            shares: cubes.iter().map(shares).collect(),
            ways: vec![0; cubes.len()],
            least: vec![[0; 4]; colours],
            most: vec![[0; 4]; colours],
            slack: CAPS.map(|cap| -cap * cubes.len() as i32),
            trail: Vec::new(),
            failures: vec![1; cubes.len()],
            nodes: 0,
        };
        (0..cubes.len()).for_each(|cube| search.set(cube, ALL_WAYS));
        search
    }

    /// Calls `found` with each solution, but with only one of two that differ by swapping the axes.
    /// Breaks if `found` does, or if the nodes or the budget run out.
    pub(super) fn each(
        &mut self,
        most_nodes: u64,
        budget: &Budget,
        mut found: impl FnMut(&[usize]) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        self.undo_to(0);
        let mut decisions: Vec<Decision> = Vec::new();
        loop {
            self.nodes += 1;
            if self.nodes > most_nodes || self.nodes.is_multiple_of(16) && budget.is_spent() {
                return Break(());
            }
            if self.propagate() {
                match self.most_urgent() {
                    Some(cube) => decisions.push(self.decision(cube, decisions.last())),
                    None => found(&self.chosen_ways())?,
                }
            }
            while decisions.pop_if(|decision| decision.untried == 0).is_some() {}
            let Some(decision) = decisions.last_mut() else { return Continue(()) };
            self.undo_to(decision.trail);
            let waste = |&way: &usize| self.waste(decision.cube, way).iter().sum::<i32>();
            let way = members(decision.untried).min_by_key(waste).expect("a way is untried");
            let tried =
                decision.untried & if decision.hides_a_pair { with_swapped(way) } else { 1 << way };
            decision.untried ^= tried;
            self.narrow(decision.cube, tried);
        }
    }

    fn chosen_ways(&self) -> Vec<usize> {
        self.ways.iter().map(|ways| ways.trailing_zeros() as usize).collect()
    }

    /// Which pair a cube hides is decided first. That alone settles the ledger of both axes.
    fn decision(&self, cube: usize, last: Option<&Decision>) -> Decision {
        let (ways, hides_a_pair) = (self.ways[cube], self.has_pair_to_hide(cube));
        let were_alike = last.is_none_or(|last| last.leaves_axes_alike);
        let untried = if were_alike && !hides_a_pair { ways & UP_TO_SWAP } else { ways };
        Decision {
            trail: self.trail.len(),
            cube,
            untried,
            hides_a_pair,
            leaves_axes_alike: were_alike && hides_a_pair,
        }
    }

    fn has_pair_to_hide(&self, cube: usize) -> bool {
        self.ways[cube] & !with_swapped(self.ways[cube].trailing_zeros() as usize) != 0
    }

    /// Every hidden pair comes before any axis. Then the cube with most failures for each way.
    fn most_urgent(&self) -> Option<usize> {
        /// Every number of ways divides it.
        const WHOLE: u64 = 60;
        let open = (0..self.ways.len()).filter(|&cube| self.ways[cube].count_ones() > 1);
        let urgency =
            |cube: usize| WHOLE * self.failures[cube] / u64::from(self.ways[cube].count_ones());
        open.max_by_key(|&cube| (self.has_pair_to_hide(cube), urgency(cube)))
    }

    /// Removes ways until none can be ruled out, and says whether every cube has one left.
    fn propagate(&mut self) -> bool {
        let (cubes, mut quiet) = (self.ways.len(), 0);
        for cube in (0..cubes).cycle() {
            if quiet == cubes {
                break;
            }
            quiet += 1;
            if self.ways[cube].is_power_of_two() {
                continue;
            }
            let fitting = members(self.ways[cube]).filter(|&way| self.fits(cube, way));
            let ways = fitting.fold(0, |ways, way| ways | 1 << way);
            if ways == 0 {
                self.failures[cube] += 1;
                return false;
            }
            if ways != self.ways[cube] {
                self.narrow(cube, ways);
                quiet = 1;
            }
        }
        true
    }

    #[inline]
    fn fits(&self, cube: usize, way: usize) -> bool {
        let is_within =
            |a: Ledgers, b: Ledgers| (0..4).fold(true, |all, lane| all & (a[lane] <= b[lane]));
        let total = |it: &Share| {
            lanes(|lane| self.least[it.colour][lane] - it.least[lane] + it.gives[way][lane])
        };
        self.shares[cube].iter().all(|share| is_within(total(share), CAPS))
            && is_within(self.waste(cube, way), self.slack)
    }

    /// How much slack it would cost to choose `way`.
    #[inline]
    fn waste(&self, cube: usize, way: usize) -> Ledgers {
        self.shares[cube].iter().fold([0; 4], |waste, share| {
            let before = self.most[share.colour];
            let after = lanes(|lane| before[lane] - share.most[lane] + share.gives[way][lane]);
            lanes(|lane| waste[lane] + before[lane].min(CAPS[lane]) - after[lane].min(CAPS[lane]))
        })
    }

    fn narrow(&mut self, cube: usize, ways: Ways) {
        self.trail.push((cube, self.ways[cube]));
        self.set(cube, ways);
    }

    fn undo_to(&mut self, mark: usize) {
        while self.trail.len() > mark
            && let Some((cube, ways)) = self.trail.pop()
        {
            self.set(cube, ways);
        }
    }

    fn set(&mut self, cube: usize, ways: Ways) {
        self.ways[cube] = ways;
        for share in &mut self.shares[cube] {
            let (mut least, mut most) = (CAPS, [0; 4]);
            for gives in members(ways).map(|way| share.gives[way]) {
                least = lanes(|lane| least[lane].min(gives[lane]));
                most = lanes(|lane| most[lane].max(gives[lane]));
            }
            let (all_least, before) = (self.least[share.colour], self.most[share.colour]);
            let after = lanes(|lane| before[lane] - share.most[lane] + most[lane]);
            self.least[share.colour] =
                lanes(|lane| all_least[lane] - share.least[lane] + least[lane]);
            self.slack = lanes(|lane| {
                self.slack[lane] + after[lane].min(CAPS[lane]) - before[lane].min(CAPS[lane])
            });
            self.most[share.colour] = after;
            share.least = least;
            share.most = most;
        }
    }
}
