//! Random cubes, in families that are hard in different ways.

use puzzle_core::Rng;

use crate::instance::{MAX_CUBES, orientations};
use crate::{Cubes, Error};

puzzle_core::families! {
    /// Every colour exactly four times, shuffled. The hardest.
    Balanced = "balanced",
    /// Every face drawn on its own.
    Uniform = "uniform",
    /// Each side a permutation, then each cube turned. Every cube can be stacked.
    Planted = "planted",
    /// Planted, with the faces of the last 3% of the cubes (at least 2) shuffled.
    Damaged = "damaged",
    /// Planted, cut 5% short by cubes that cannot be placed.
    Spare5 = "spare5",
    /// The same, 10% short.
    Spare10 = "spare10",
    /// The same, 20% short.
    Spare20 = "spare20",
    /// The same, 25% short.
    Spare25 = "spare25",
}

/// `n` cubes with colours up to `n`, as `puzzle generate` makes them, in O(n).
pub fn generate(family: Family, n: usize, seed: u64) -> Result<Cubes, Error> {
    if n > MAX_CUBES {
        return Err(Error::TooMany);
    }
    Cubes::new(rings(family, n, &mut Rng::for_case(seed, 0)))
}

pub(crate) fn rings(family: Family, n: usize, rng: &mut Rng) -> Vec<[u32; 4]> {
    let mut rings = planted(n, rng);
    let mut shuffle_from = |cube: usize| rng.shuffle(rings[cube..].as_flattened_mut());
    match family {
        Family::Balanced => shuffle_from(0),
        Family::Uniform => rings.as_flattened_mut().fill_with(|| rng.within(1..=n) as u32),
        Family::Planted => {}
        Family::Damaged => shuffle_from(n.saturating_sub((3 * n / 100).max(2))),
        Family::Spare5 => cut_short(&mut rings, 5),
        Family::Spare10 => cut_short(&mut rings, 10),
        Family::Spare20 => cut_short(&mut rings, 20),
        Family::Spare25 => cut_short(&mut rings, 25),
    }
    rings
}

/// Paints the last cubes all over in the commonest colour, so that none of them can be placed.
fn cut_short(rings: &mut [[u32; 4]], percent: u64) {
    let n = rings.len();
    let kept = (n as u64 * (100 - percent) / 100) as usize;
    let mut seen = vec![0; n + 1];
    for &colour in rings[..kept].as_flattened() {
        seen[colour as usize] += 1;
    }
    let commonest = (1..=n).max_by_key(|&colour| seen[colour]).unwrap_or(1);
    rings[kept..].fill([commonest as u32; 4]);
}

fn planted(n: usize, rng: &mut Rng) -> Vec<[u32; 4]> {
    let sides = [(); 4].map(|()| rng.permutation(n));
    (0..n).map(|cube| orientations(sides.each_ref().map(|side| side[cube]))[rng.below(8)]).collect()
}

/// A case for the judge: 2 to 8 cubes, with colours up to their number.
///
/// Full stacks need flips, particular turns and backtracking. Balanced ones pass the count of
/// colours and still fail. The rest fail at the second cube or only at the last.
#[cfg(feature = "tools")]
pub(crate) fn trial(index: usize, rng: &mut Rng) -> Vec<[u32; 4]> {
    let n = [2, 3, 4, 5, 6, 7, 8, 8, 4][index % 9];
    use Family::{Balanced, Damaged, Planted, Uniform};
    let families = [Planted, Balanced, Planted, Damaged, Uniform, Planted, Planted];
    let mut rings = rings(families[index % 7], n, rng);
    match index % 7 {
        5 => rings[n - 1][rng.below(4)] = rng.within(1..=n) as u32,
        6 if rng.coin() => rings[1] = [rings[0][rng.below(4)]; 4],
        _ => {}
    }
    rings
}
