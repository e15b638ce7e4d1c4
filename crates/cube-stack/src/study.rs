//! What the benchmark and the tests use to set the schedule beside each of its methods alone.

use puzzle_core::Rng;

pub use crate::solver::Kind;
use crate::{Budget, Cubes, generator, solver};

/// The height, if these methods prove it within `budget` and about `most_work`, and the work done.
pub fn solve_with(
    cubes: &Cubes,
    kinds: &[Kind],
    most_work: u64,
    budget: &Budget,
) -> (Option<usize>, u64) {
    let found = solver::search_with(cubes.rings(), kinds, most_work, budget);
    ((found.height == found.bound).then_some(found.height), found.work)
}

/// A full stack whose colours have wandered along a random graph, and which is then spoilt here and
/// there. The graph is a lattice of any dimension, a tree or a mixture, with any number of shortcuts.
pub fn on_a_random_graph(n: usize, rng: &mut Rng) -> Cubes {
    let strides: Vec<usize> =
        (0..rng.within(1..=4)).map(|_| 1 + (rng.below(n / 8) >> rng.below(8))).collect();
    let (branches, forks_in_100, shortcuts_in_1000) =
        (rng.within(2..=5), rng.below(2) * rng.below(101), rng.below(2) * rng.below(20));
    let mut rings: Vec<[u32; 4]> = (1..=n as u32).map(|colour| [colour; 4]).collect();
    for _ in 0..rng.within(3..=10) * n {
        let (cube, side) = (rng.below(n), rng.below(4));
        let neighbour = if rng.below(1000) < shortcuts_in_1000 {
            rng.below(n)
        } else if rng.below(100) < forks_in_100 {
            cube / branches
        } else {
            (cube + strides[rng.below(strides.len())]) % n
        };
        rings.as_flattened_mut().swap(4 * cube + side, 4 * neighbour + side);
    }
    for _ in 0..rng.below(2) * rng.below(5) {
        rings[rng.below(n)].swap(0, 1);
    }
    rings.iter_mut().for_each(|ring| ring.rotate_left(rng.below(4)));
    let mut rings = generator::loosened(rings, rng.below(20), rng);
    if rng.coin() {
        rng.shuffle(&mut rings);
    }
    cubes(rings)
}

/// A full stack laid out as a solid with this side, its colours swapped between neighbours, and 2% of
/// its faces in colours of their own.
pub fn solid(side: usize, rng: &mut Rng) -> Cubes {
    let n = side.pow(3);
    let mut rings: Vec<[u32; 4]> = (1..=n as u32).map(|colour| [colour; 4]).collect();
    for _ in 0..8 * n {
        let (cube, face) = (rng.below(n), rng.below(4));
        let near = [side * side, side, 1].into_iter().try_fold(0, |near, stride| {
            let at = (cube / stride % side + rng.below(3)).checked_sub(1)?;
            (at < side).then_some(near + at * stride)
        });
        rings.as_flattened_mut().swap(4 * cube + face, 4 * near.unwrap_or(cube) + face);
    }
    rings.iter_mut().for_each(|ring| ring.rotate_left(rng.below(4)));
    cubes(generator::loosened(rings, 2, rng))
}

/// A random formula of not-all-equal constraints on three variables, about as many as can be met.
///
/// A variable is a chain of cubes that can only turn together, with a face for each constraint on it.
pub fn tied(variables: usize, rng: &mut Rng) -> Cubes {
    let constraints = variables * rng.within(21..=24) / 10;
    let mut uses = vec![Vec::new(); variables];
    for constraint in 1..=constraints as u32 {
        for &variable in &rng.permutation(variables)[..3] {
            uses[variable as usize - 1].push(constraint);
        }
    }
    let mut colours = constraints as u32 + 1..;
    let mut fresh = || colours.next().expect("colours are plenty");
    let mut rings = Vec::new();
    for constraints in uses {
        // A colour that is twice on one axis of a cube must be on the other axis of the next.
        let mut link = fresh();
        for constraint in constraints {
            let next = fresh();
            rings.push([next, link, next, constraint]);
            link = next;
        }
    }
    if rng.coin() {
        rng.shuffle(&mut rings);
    }
    cubes(rings)
}

fn cubes(rings: Vec<[u32; 4]>) -> Cubes {
    Cubes::new(rings).expect("the colours are positive")
}
