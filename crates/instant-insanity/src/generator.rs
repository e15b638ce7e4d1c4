//! Random sets of cubes.

use puzzle_core::Rng;

use crate::{Cubes, Error};

puzzle_core::families! {
    /// A solution with random tops and bottoms, then each cube turned.
    Planted = "planted",
    /// Every face drawn on its own.
    Uniform = "uniform",
}

/// `n` cubes with colours up to `n`, as `puzzle generate` makes them, in O(n).
pub fn generate(family: Family, n: usize, seed: u64) -> Result<Cubes, Error> {
    Cubes::new(pairs(family, n, &mut Rng::for_case(seed, 0)))
}

pub(crate) fn pairs(family: Family, n: usize, rng: &mut Rng) -> Vec<[[u32; 2]; 3]> {
    let faces = [0, 1, 2, 3, 4, 5].map(|face| match family == Family::Planted && face < 4 {
        true => rng.permutation(n),
        false => (0..n).map(|_| rng.within(1..=n) as u32).collect(),
    });
    let cube = |cube: usize| {
        let mut pairs = [0, 2, 4].map(|face| [faces[face][cube], faces[face + 1][cube]]);
        rng.shuffle(&mut pairs);
        pairs.iter_mut().for_each(|pair| rng.shuffle(pair));
        pairs
    };
    (0..n).map(cube).collect()
}
