//! Cases to practise on.

use std::collections::HashMap;

use instant_insanity::{Colour, Cubes, Family, InstantInsanity};
use puzzle_core::Rng;
use puzzle_core::fixture::Set;
use puzzle_core::prose::joined;
use puzzle_judge::{Cases, lowerings, removals};

use crate::practice::{GenerateUnique, Practice, readable};
use crate::present::Made;

impl Practice for InstantInsanity {
    const FAMILIES: &'static [&'static str] = Family::NAMES;
    const DEFAULT_SIZE: usize = 4;
    const GENERATE_UNIQUE: Option<GenerateUnique<Cubes>> =
        Some(|size, rng, budget| Ok(instant_insanity::generate_unique_from(size, rng, budget)?));
    const PUBLISHED: fn() -> Set<Self> = instant_insanity::published;
    const HARD: Option<fn() -> Set<Self>> = Some(instant_insanity::hard);

    fn generate(family: usize, size: usize, rng: &mut Rng) -> Made<Cubes> {
        Ok(instant_insanity::generate_from(Family::ALL[family], readable::<Self>(size)?, rng)?)
    }

    fn trial(index: usize, rng: &mut Rng) -> Cubes {
        let (family, size) = ((index % 3).min(1), [4, 2, 3, 4, 5][index % 5]);
        Self::generate(family, size, rng).expect("trials are valid")
    }

    fn shrink(cubes: &Cubes) -> Cases<'_, Self> {
        let rows = numbered(cubes);
        let paired = |rows: Vec<[u32; 6]>| {
            rows.into_iter().map(|[a, b, c, d, e, f]| [[a, b], [c, d], [e, f]]).collect()
        };
        let faces = rows.as_flattened().iter().map(|&colour| i64::from(colour)).collect();
        let in_rows = |faces: Vec<i64>| {
            faces.as_chunks().0.iter().map(|row: &[i64; 6]| row.map(|it| it as u32)).collect()
        };
        let lower = lowerings(faces).filter(|faces| !faces.contains(&0)).map(in_rows);
        let simpler = removals(rows, 1).chain(lower);
        Box::new(simpler.map(paired).flat_map(Cubes::new::<u32>))
    }

    fn contest_form(cubes: &Cubes) -> Option<String> {
        let line = |[a, b, c, d, e, f]: [u32; 6]| format!("{a}-{b} {c}-{d} {e}-{f}");
        let lines = joined(numbered(cubes).into_iter().map(line), "\n");
        Some(format!("{}\n{lines}\n", cubes.pairs().len()))
    }
}

/// Each cube's faces as small numbers. Any other colours are numbered from 1 as they appear.
fn numbered(cubes: &Cubes) -> Vec<[u32; 6]> {
    let faces = cubes.pairs().as_flattened().as_flattened();
    let as_given = |colour: &Colour| match *colour {
        Colour::Number(number) => u32::try_from(number).ok(),
        _ => None,
    };
    let numbers = faces.iter().map(as_given).collect::<Option<Vec<_>>>().unwrap_or_else(|| {
        let mut known = HashMap::new();
        let number = |colour| {
            let next = known.len() as u32 + 1;
            *known.entry(colour).or_insert(next)
        };
        faces.iter().map(number).collect()
    });
    numbers.as_chunks().0.to_vec()
}
