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
    /// As `Spare5`, but cut 10% short.
    Spare10 = "spare10",
    /// As `Spare5`, but cut 20% short.
    Spare20 = "spare20",
    /// As `Spare5`, but cut 25% short.
    Spare25 = "spare25",
    /// Planted, each side moving a colour by up to 50 places, with 12% of the cubes left out.
    Banded50 = "banded50",
    /// Every colour four times within about 60 cubes, and the cubes then shuffled.
    Window60 = "window60",
    /// Balanced sets of 100 cubes that share no colour, shuffled together.
    Islands100 = "islands100",
    /// Planted sets of 200 cubes that share no colour, one after another.
    Series200 = "series200",
    /// Planted in a square, with colours moved only between neighbours, and 5% of the faces in
    /// colours of their own.
    Grid5 = "grid5",
    /// As `Grid5`, but with 10%.
    Grid10 = "grid10",
    /// Planted sets of 25 cubes, each of which swaps a face with an earlier set, and 5% of the faces
    /// in colours of their own.
    Tree25 = "tree25",
    /// As `Tree25`, but in sets of 50.
    Tree50 = "tree50",
}

/// `n` cubes with colours up to `n`, as `puzzle generate` makes them, in O(n log n).
///
/// [`Family::Banded50`] has fewer cubes, but at least one. A grid's or a tree's faces in colours of
/// their own lie above `n`.
pub fn generate(family: Family, n: usize, seed: u64) -> Result<Cubes, Error> {
    generate_from(family, n, &mut Rng::for_case(seed, 0))
}

/// As [`generate`], but draws from `rng`, so that one seed can give many instances.
pub fn generate_from(family: Family, n: usize, rng: &mut Rng) -> Result<Cubes, Error> {
    if n > MAX_CUBES {
        return Err(Error::TooMany);
    }
    Cubes::new(rings(family, n, rng))
}

pub(crate) fn rings(family: Family, n: usize, rng: &mut Rng) -> Vec<[u32; 4]> {
    match family {
        Family::Balanced => shuffled_from(0, planted(n, rng), rng),
        Family::Uniform => {
            let mut rings = planted(n, rng);
            rings.as_flattened_mut().fill_with(|| rng.within(1..=n) as u32);
            rings
        }
        Family::Planted => planted(n, rng),
        Family::Damaged => {
            shuffled_from(n.saturating_sub((3 * n / 100).max(2)), planted(n, rng), rng)
        }
        Family::Spare5 => cut_short(planted(n, rng), 5),
        Family::Spare10 => cut_short(planted(n, rng), 10),
        Family::Spare20 => cut_short(planted(n, rng), 20),
        Family::Spare25 => cut_short(planted(n, rng), 25),
        Family::Banded50 => {
            let sides = [(); 4].map(|()| jostled(1..=n as u32, 50, rng));
            let all = turned(&sides, rng).into_iter().enumerate();
            all.filter(|&(cube, _)| cube == 0 || rng.below(100) < 88)
                .map(|(_, ring)| ring)
                .collect()
        }
        Family::Window60 => window(60, n, rng),
        Family::Islands100 => shuffled(apart(Family::Balanced, 100, n, rng), rng),
        Family::Series200 => apart(Family::Planted, 200, n, rng),
        Family::Grid5 => loosened(grid(n, rng), 5, rng),
        Family::Grid10 => loosened(grid(n, rng), 10, rng),
        Family::Tree25 => loosened(tree(25, n, rng), 5, rng),
        Family::Tree50 => loosened(tree(50, n, rng), 5, rng),
    }
}

/// Every colour four times within about `reach` cubes, which are then shuffled.
pub(crate) fn window(reach: usize, n: usize, rng: &mut Rng) -> Vec<[u32; 4]> {
    let faces = jostled((1..=n as u32).flat_map(|colour| [colour; 4]), reach, rng);
    shuffled(faces.as_chunks().0.to_vec(), rng)
}

fn shuffled(mut rings: Vec<[u32; 4]>, rng: &mut Rng) -> Vec<[u32; 4]> {
    rng.shuffle(&mut rings);
    rings
}

/// Shuffles the faces of the cubes from `first` on.
fn shuffled_from(first: usize, mut rings: Vec<[u32; 4]>, rng: &mut Rng) -> Vec<[u32; 4]> {
    rng.shuffle(rings[first..].as_flattened_mut());
    rings
}

/// The colours in order, after each has been raised by a random amount up to `reach`.
fn jostled(colours: impl Iterator<Item = u32>, reach: usize, rng: &mut Rng) -> Vec<u32> {
    const STEPS: usize = 1 << 16;
    let raised =
        |colour: u32| (u64::from(colour) * STEPS as u64 + rng.below(reach * STEPS) as u64, colour);
    let mut colours: Vec<(u64, u32)> = colours.map(raised).collect();
    colours.sort_unstable();
    colours.into_iter().map(|(_, colour)| colour).collect()
}

/// `n` cubes in sets of `size`, each with colours of its own.
fn apart(family: Family, size: usize, n: usize, rng: &mut Rng) -> Vec<[u32; 4]> {
    let set = |first: usize| {
        let own = rings(family, size.min(n - first), rng);
        own.into_iter().map(move |ring| ring.map(|colour| colour + first as u32))
    };
    (0..n).step_by(size).flat_map(set).collect()
}

/// A full stack laid out in rows as long as they are many, its colours swapped between neighbours.
fn grid(n: usize, rng: &mut Rng) -> Vec<[u32; 4]> {
    const SWAPS_FOR_A_CUBE: usize = 8;
    let (width, mut sides) = (n.isqrt(), [(); 4].map(|()| Vec::from_iter(1..=n as u32)));
    for _ in 0..SWAPS_FOR_A_CUBE * n {
        let (side, cube) = (rng.below(4), rng.below(n));
        let [row, column] =
            [cube / width, cube % width].map(|at| (at + rng.below(3)).checked_sub(1));
        if let (Some(row), Some(column)) = (row, column)
            && column < width
            && row * width + column < n
        {
            sides[side].swap(cube, row * width + column);
        }
    }
    turned(&sides, rng)
}

fn tree(size: usize, n: usize, rng: &mut Rng) -> Vec<[u32; 4]> {
    let mut rings = apart(Family::Planted, size, n, rng);
    for first in (size..n).step_by(size) {
        let own_face = 4 * first + rng.below(4 * size.min(n - first));
        rings.as_flattened_mut().swap(own_face, rng.below(4 * first));
    }
    rings
}

/// Gives about this many in a hundred faces a colour that no other has.
pub(crate) fn loosened(mut rings: Vec<[u32; 4]>, percent: usize, rng: &mut Rng) -> Vec<[u32; 4]> {
    let fresh = rings.len() as u32 + 1..;
    let faces = rings.as_flattened_mut().iter_mut().filter(|_| rng.below(100) < percent);
    faces.zip(fresh).for_each(|(face, colour)| *face = colour);
    rings
}

/// Paints the last cubes all over in the commonest colour, so that none of them can be placed.
fn cut_short(mut rings: Vec<[u32; 4]>, percent: u64) -> Vec<[u32; 4]> {
    let n = rings.len();
    let kept = (n as u64 * (100 - percent) / 100) as usize;
    let mut seen = vec![0; n + 1];
    for &colour in rings[..kept].as_flattened() {
        seen[colour as usize] += 1;
    }
    let commonest = (1..=n).max_by_key(|&colour| seen[colour]).unwrap_or(1);
    rings[kept..].fill([commonest as u32; 4]);
    rings
}

fn planted(n: usize, rng: &mut Rng) -> Vec<[u32; 4]> {
    turned(&[(); 4].map(|()| rng.permutation(n)), rng)
}

/// The cubes of the stack with these four sides, each turned at random.
fn turned(sides: &[Vec<u32>; 4], rng: &mut Rng) -> Vec<[u32; 4]> {
    let ring = |cube: usize| sides.each_ref().map(|side| side[cube]);
    (0..sides[0].len()).map(|cube| orientations(ring(cube))[rng.below(8)]).collect()
}
