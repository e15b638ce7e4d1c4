//! Random cubes, in families that are hard in different ways.

use puzzle_core::Rng;

use crate::instance::orientations;

pub(crate) const FAMILIES: &[&str] =
    &["balanced", "uniform", "planted", "damaged", "spare5", "spare10", "spare20", "spare25"];

/// `n` cubes with colours up to `n`.
///
/// - `balanced`: every colour exactly four times, shuffled.
/// - `uniform`: every face drawn on its own.
/// - `planted`: each side a permutation, then each cube turned. The height is `n`.
/// - `damaged`: planted, with the faces of the last 3% of the cubes (at least 2) shuffled.
/// - `spareP`: planted, cut P% short by cubes that cannot be placed.
pub(crate) fn family(name: &str, n: usize, rng: &mut Rng) -> Vec<[u32; 4]> {
    let mut rings = planted(n, rng);
    let mut shuffle_from = |cube: usize| rng.shuffle(rings[cube..].as_flattened_mut());
    match (name, name.strip_prefix("spare").and_then(|percent| percent.parse::<usize>().ok())) {
        ("balanced", _) => shuffle_from(0),
        ("damaged", _) => shuffle_from(n.saturating_sub((3 * n / 100).max(2))),
        ("uniform", _) => rings.as_flattened_mut().fill_with(|| rng.within(1..=n) as u32),
        (_, Some(percent)) => {
            let kept = n * (100 - percent) / 100;
            let mut seen = vec![0; n + 1];
            rings[..kept].as_flattened().iter().for_each(|&colour| seen[colour as usize] += 1);
            let commonest = (1..=n).max_by_key(|&colour| seen[colour]).unwrap_or(1);
            rings[kept..].fill([commonest as u32; 4]);
        }
        _ => {}
    }
    rings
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
    let name = ["planted", "balanced", "planted", "damaged", "uniform", "planted", "planted"];
    let mut rings = family(name[index % 7], n, rng);
    match index % 7 {
        5 => rings[n - 1][rng.below(4)] = rng.within(1..=n) as u32,
        6 if rng.coin() => rings[1] = [rings[0][rng.below(4)]; 4],
        _ => {}
    }
    rings
}
