//! Random sets of cubes.

use puzzle_core::Rng;

/// `n` cubes with colours up to `n`.
///
/// - `planted`: a solution with random tops and bottoms, then each cube turned.
/// - `uniform`: every face drawn on its own.
pub(crate) const FAMILIES: &[&str] = &["planted", "uniform"];

pub(crate) fn family(name: &str, n: usize, rng: &mut Rng) -> Vec<[[u32; 2]; 3]> {
    let faces = [0, 1, 2, 3, 4, 5].map(|face| match name == "planted" && face < 4 {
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
