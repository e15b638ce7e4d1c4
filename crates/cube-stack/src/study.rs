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

/// Every colour four times within about a hundred cubes, which are then shuffled. Up to 5% of the faces get
/// colours of their own.
pub fn knotted(rng: &mut Rng) -> Cubes {
    let (n, reach) = (rng.within(400..=1000), rng.within(80..=120));
    cubes(generator::loosened(generator::window(reach, n, rng), rng.below(6), rng))
}

/// A variable of a formula, and whether it is negated.
type Term = (usize, bool);

/// A random formula of not-all-equal constraints on three variables, about as many as can be met.
pub fn tied(variables: usize, rng: &mut Rng) -> Cubes {
    let count = variables * rng.within(21..=24) / 10;
    let mut constraint = || {
        let order = rng.permutation(variables);
        [0, 1, 2].map(|place| (order[place] as usize - 1, false))
    };
    let mut rings = not_all_equal(&Vec::from_iter((0..count).map(|_| constraint())), variables);
    if rng.coin() {
        rng.shuffle(&mut rings);
    }
    cubes(rings)
}

/// Two chains of XORs that add up the same bits in different orders, and must differ.
pub fn xor_chains(xors: usize, rng: &mut Rng) -> Cubes {
    // Variable 0 stands for false, and the bits come next.
    let (mut constraints, mut variables) = (Vec::new(), xors + 2);
    let mut fresh = || {
        variables += 1;
        variables - 1
    };
    let sums = [(); 2].map(|()| {
        let bits = rng.permutation(xors + 1).into_iter().map(|bit| bit as usize);
        let add = |a: usize, b: usize| {
            let sum = fresh();
            // Each clause of three terms is split in two by a variable of its own.
            for [not_a, not_b] in [[false, false], [false, true], [true, false], [true, true]] {
                let split = fresh();
                constraints.push([(a, not_a), (b, not_b), (split, false)]);
                constraints.push([(split, true), (sum, not_a == not_b), (0, false)]);
            }
            sum
        };
        bits.reduce(add).expect("there is a bit")
    });
    constraints.push([(sums[0], false), (sums[0], false), (sums[1], false)]);
    cubes(not_all_equal(&constraints, variables))
}

/// A variable is a chain of cubes that can only turn together, with a face for each constraint on it.
fn not_all_equal(constraints: &[[Term; 3]], variables: usize) -> Vec<[u32; 4]> {
    let mut uses = vec![Vec::new(); variables];
    for (colour, terms) in (1..).zip(constraints) {
        terms.iter().for_each(|&(variable, is_negated)| uses[variable].push((colour, is_negated)));
    }
    let mut colours = constraints.len() as u32 + 1..;
    let mut fresh = || colours.next().expect("colours are plenty");
    let mut rings = Vec::new();
    for uses in uses {
        // A colour that is twice on one axis of a cube must be on the other axis of any other.
        let mut link = fresh();
        for (colour, is_negated) in uses {
            let next = fresh();
            if is_negated {
                rings.extend([[next, link, next, fresh()], [colour, next, fresh(), fresh()]]);
            } else {
                rings.push([next, link, next, colour]);
            }
            link = next;
        }
    }
    rings
}

fn cubes(rings: Vec<[u32; 4]>) -> Cubes {
    Cubes::new(rings).expect("the colours are positive")
}
