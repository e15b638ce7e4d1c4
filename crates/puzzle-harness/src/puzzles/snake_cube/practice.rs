//! Cases to practise on.

use puzzle_core::Rng;
use puzzle_core::fixture::Set;
use puzzle_core::prose::joined;
use puzzle_judge::Cases;
use snake_cube::{Chain, Family, SnakeCube, generate_from};

use crate::practice::{GenerateUnique, Practice};
use crate::present::Made;

/// The boxes of the judge's cases, the smallest first.
const TRIAL_BOXES: [[usize; 3]; 6] =
    [[2, 2, 2], [2, 2, 3], [2, 3, 3], [4, 2, 3], [3, 3, 3], [3, 3, 3]];

impl Practice for SnakeCube {
    const FAMILIES: &'static [&'static str] = Family::NAMES;
    const DEFAULT_SIZE: usize = 3;
    const GENERATE_UNIQUE: Option<GenerateUnique<Chain>> =
        Some(|size, rng, budget| Ok(snake_cube::generate_unique_from([size; 3], rng, budget)?));
    const PUBLISHED: fn() -> Set<Self> = snake_cube::published;

    fn generate(family: usize, size: usize, rng: &mut Rng) -> Made<Chain> {
        Ok(generate_from(Family::ALL[family], [size; 3], rng)?)
    }

    fn trial(index: usize, rng: &mut Rng) -> Chain {
        generate_from(Family::ALL[index / 6 % 2], TRIAL_BOXES[index % 6], rng)
            .expect("trials are valid")
    }

    /// A chain cannot lose a cube and still fill its box, so these are chains for smaller boxes.
    fn shrink(chain: &Chain) -> Cases<'_, Self> {
        let is_smaller = |&[x, y, z]: &[usize; 3]| x * y * z < chain.grid().cells();
        let chains = |sides| {
            let family = |seed| Family::ALL[seed as usize % 2];
            (0..16).flat_map(move |seed| generate_from(family(seed), sides, &mut Rng::new(seed)))
        };
        Box::new(TRIAL_BOXES.into_iter().filter(is_smaller).flat_map(chains))
    }

    fn contest_form(chain: &Chain) -> Option<String> {
        Some(format!("{chain} {}\n", joined(chain.sides(), " ")))
    }
}
