//! Cases to practise on.

use puzzle_core::Rng;
use puzzle_core::fixture::Set;
use puzzle_core::prose::joined;
use puzzle_judge::Cases;
use snake::{CubicSnake, Family, Instance};

use crate::practice::Practice;
use crate::present::Made;

impl Practice for CubicSnake {
    const FAMILIES: &'static [&'static str] = Family::NAMES;
    const DEFAULT_SIZE: usize = 5;
    const PUBLISHED: fn() -> Set<Self> = snake::published;

    fn generate(family: usize, size: usize, rng: &mut Rng) -> Made<Instance> {
        Ok(snake::generate_from(Family::ALL[family], size, rng)?)
    }

    /// The original problem is about cubes, so these are 2³ to 9³, 2⁴ and 3⁴.
    fn trial(index: usize, _: &mut Rng) -> Instance {
        let place = index % 10;
        let sides = if place < 8 { vec![2 + place; 3] } else { vec![place - 6; 4] };
        Instance::new(&sides).expect("trials are valid")
    }

    /// The cube, and then boxes with sides from half the size up.
    fn trial_of_size(index: usize, size: usize, rng: &mut Rng) -> Made<Instance> {
        let sides =
            [(); 3].map(|()| if index == 0 { size } else { rng.within(size.div_ceil(2)..=size) });
        Ok(Instance::new(&sides)?)
    }

    fn shrink(instance: &Instance) -> Cases<'_, Self> {
        let (side, dimensions) = (instance.sides()[0], instance.sides().len());
        let cubes =
            (3..=dimensions).flat_map(move |count| (2..=side).map(move |side| vec![side; count]));
        Box::new(cubes.filter(|it| it != instance.sides()).flat_map(|it| Instance::new(&it)))
    }

    fn contest_form(instance: &Instance) -> Option<String> {
        // A lone side would be read as a cube.
        let is_plain = instance.is_whole() && !instance.is_closed() && instance.sides().len() > 1;
        is_plain.then(|| joined(instance.sides(), " ") + "\n")
    }
}
