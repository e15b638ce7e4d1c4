//! Cases to practise on.

use puzzle_core::Rng;
use puzzle_core::fixture::Set;
use puzzle_core::prose::joined;
use puzzle_judge::Cases;
use snake::{CubicSnake, Family, Instance};

use crate::practice::Practice;

impl Practice for CubicSnake {
    const FAMILIES: &'static [&'static str] = Family::NAMES;
    const DEFAULT_SIZE: usize = 5;

    fn published() -> Set<Self> {
        snake::published()
    }

    fn generate(family: usize, size: usize, rng: &mut Rng) -> Result<Instance, String> {
        snake::generate_from(Family::ALL[family], size, rng).map_err(|error| error.to_string())
    }

    /// The original problem is about cubes, so these are all the small ones.
    fn trial(index: usize, _: &mut Rng) -> Instance {
        let (side, dimensions) = match index % 10 {
            8 => (2, 4),
            9 => (3, 4),
            smaller => (2 + smaller, 3),
        };
        Instance::new(&vec![side; dimensions]).expect("trials are valid")
    }

    /// The cube, and then boxes with sides from half the size up.
    fn trial_of_size(index: usize, size: usize, rng: &mut Rng) -> Result<Instance, String> {
        let sides =
            [(); 3].map(|()| if index == 0 { size } else { rng.within(size.div_ceil(2)..=size) });
        Instance::new(&sides).map_err(|error| error.to_string())
    }

    fn shrink(instance: &Instance) -> Cases<'_, Self> {
        let (side, dimensions) = (instance.sides()[0], instance.sides().len());
        let cubes =
            (3..=dimensions).flat_map(move |count| (2..=side).map(move |side| vec![side; count]));
        Box::new(
            cubes.filter(|sides| sides != instance.sides()).flat_map(|sides| Instance::new(&sides)),
        )
    }

    fn contest_form(instance: &Instance) -> Option<String> {
        // A lone side would be read as a cube.
        let is_plain = instance.is_whole() && !instance.is_closed() && instance.sides().len() > 1;
        is_plain.then(|| joined(instance.sides(), " ") + "\n")
    }
}
