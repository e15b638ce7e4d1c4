//! Random sets of cubes.

use puzzle_core::Rng;

use crate::instance::UNIQUE_SIZES;
use crate::{Budget, Count, Cubes, Error, count};

const SIDES: usize = 4;
const TRIES_FOR_A_CUBE: usize = 100;

puzzle_core::families! {
    /// A solution with random tops and bottoms, then each cube turned.
    Planted = "planted",
    /// Every face drawn on its own.
    Uniform = "uniform",
}

/// `n` cubes with colours up to `n`, as `puzzle generate` makes them, in O(n).
pub fn generate(family: Family, n: usize, seed: u64) -> Result<Cubes, Error> {
    generate_from(family, n, &mut Rng::for_case(seed, 0))
}

/// As [`generate`], but draws from `rng`, so that one seed can give many instances.
pub fn generate_from(family: Family, n: usize, rng: &mut Rng) -> Result<Cubes, Error> {
    Cubes::new(pairs(family, n, rng))
}

/// `n` cubes with `n` colours and just one distinct solution, or `None` if the budget runs out.
///
/// It changes a planted set a face at a time, for as long as that adds no solutions. There may be 3
/// to 40 cubes, and the most take about a tenth of a second.
pub fn generate_unique(n: usize, seed: u64, budget: &Budget) -> Result<Option<Cubes>, Error> {
    generate_unique_from(n, &mut Rng::for_case(seed, 0), budget)
}

pub(crate) fn pairs(family: Family, n: usize, rng: &mut Rng) -> Vec<[[u32; 2]; 3]> {
    let faces = faces(family, n, rng);
    turned(unturned(&faces), rng)
}

/// As [`generate_unique`], but draws from `rng`.
pub fn generate_unique_from(
    n: usize,
    rng: &mut Rng,
    budget: &Budget,
) -> Result<Option<Cubes>, Error> {
    if !UNIQUE_SIZES.contains(&n) {
        return Err(Error::NoneUnique);
    }
    let (mut kept, mut fewest) = (faces(Family::Planted, n, rng), u128::MAX);
    for tries in 1.. {
        // The search can settle where no single change helps, so now and then it takes any.
        if tries % (TRIES_FOR_A_CUBE * n) == 0 {
            fewest = u128::MAX;
        }
        let (mut changed, face, cube) = (kept.clone(), rng.below(6), rng.below(n));
        if face < SIDES {
            changed[face].swap(cube, rng.below(n))
        } else {
            changed[face][cube] = rng.within(1..=n) as u32
        }
        match count(&Cubes::new(unturned(&changed))?, budget) {
            Ok(Count { distinct: 1, .. }) => {
                return Cubes::new(turned(unturned(&changed), rng)).map(Some);
            }
            _ if budget.is_spent() => break,
            Ok(Count { distinct, .. }) if distinct <= fewest => {
                kept = changed;
                fewest = distinct;
            }
            _ => {}
        }
        budget.report(tries, 0);
    }
    Ok(None)
}

/// The colour of every cube on each face. The faces that a stack shows come first.
fn faces(family: Family, n: usize, rng: &mut Rng) -> [Vec<u32>; 6] {
    [0, 1, 2, 3, 4, 5].map(|face| {
        if family == Family::Planted && face < SIDES {
            rng.permutation(n)
        } else {
            (0..n).map(|_| rng.within(1..=n) as u32).collect()
        }
    })
}

fn unturned(faces: &[Vec<u32>; 6]) -> Vec<[[u32; 2]; 3]> {
    let cube = |cube: usize| [0, 2, 4].map(|face| [faces[face][cube], faces[face + 1][cube]]);
    (0..faces[0].len()).map(cube).collect()
}

fn turned(mut cubes: Vec<[[u32; 2]; 3]>, rng: &mut Rng) -> Vec<[[u32; 2]; 3]> {
    for pairs in &mut cubes {
        rng.shuffle(pairs);
        pairs.iter_mut().for_each(|pair| rng.shuffle(pair));
    }
    cubes
}
