//! Cases to practise on.

use cube_stack::{CubeStack, Cubes, Family};
use puzzle_core::Rng;
use puzzle_core::fixture::Set;
use puzzle_judge::Method;

use super::notation::{FIELDS, MOST_ON_THE_SITE};
use crate::practice::{Practice, readable};
use crate::present::Made;

/// With more random cubes that all hang together, the right answer would take long to find.
const MOST_ENTANGLED: usize = 150;

impl Practice for CubeStack {
    const FAMILIES: &'static [&'static str] = Family::NAMES;
    const DEFAULT_SIZE: usize = 8;
    const MEMORY_LIMIT: u32 = 256;
    const METHOD: Option<Method> =
        Some(Method::on_topcoder("CubeStackingGame", "MaximumValue", FIELDS));
    const PUBLISHED: fn() -> Set<Self> = cube_stack::published;
    const HARD: Option<fn() -> Set<Self>> = Some(cube_stack::hard);

    fn generate(family: usize, size: usize, rng: &mut Rng) -> Made<Cubes> {
        Ok(cube_stack::generate_from(Family::ALL[family], readable::<Self>(size)?, rng)?)
    }

    fn trial(index: usize, rng: &mut Rng) -> Cubes {
        // The site allows 2 to 8 cubes.
        Self::trial_of_size(index, [2, 3, 4, 5, 6, 7, 8, 8, 4][index % 9], rng)
            .expect("trials are valid")
    }

    /// Colours go up to the number of cubes. Full stacks need flips, particular turns and backtracking.
    /// Balanced ones pass the count of colours and still fail. The rest fail at one spoilt cube.
    fn trial_of_size(index: usize, n: usize, rng: &mut Rng) -> Made<Cubes> {
        use Family::{Balanced, Damaged, Islands100, Planted, Uniform, Window60};
        let [balanced, damaged] =
            if n <= MOST_ENTANGLED { [Balanced, Damaged] } else { [Islands100, Window60] };
        let family = [Planted, balanced, Planted, damaged, Uniform, Planted, Planted][index % 7];
        let family = Family::ALL.iter().position(|&it| it == family).expect("all are listed");
        let mut rings = Self::generate(family, n, rng)?.rings().to_vec();
        match index % 7 {
            2 if n > MOST_ON_THE_SITE => {
                // Higher up, the cubes below it could be too hard to stack.
                let cube = rng.within(n / 3..=2 * n / 3);
                rings[cube] = [rings[rng.below(cube)][0]; 4];
            }
            5 => rings[n - 1][rng.below(4)] = rng.within(1..=n) as u32,
            6 if n > 1 && rng.coin() => rings[1] = [rings[0][rng.below(4)]; 4],
            _ => {}
        }
        Ok(Cubes::new(rings)?)
    }
}
