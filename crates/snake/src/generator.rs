//! Random boxes and regions.

use puzzle_core::Rng;

use crate::{Error, Instance};

/// - `box`: three sides from 2 to `size`, and a loop half of the time.
/// - `cube`: the cube of side `size`.
/// - `flat`: like `box`, with two sides.
/// - `blocked`: that cube with up to `size - 1` cells blocked.
/// - `ends`: that cube with both ends fixed.
pub(crate) const FAMILIES: &[&str] = &["box", "cube", "flat", "blocked", "ends"];

pub(crate) fn family(name: &str, size: usize, rng: &mut Rng) -> Result<Instance, Error> {
    let cube = Instance::new(&[size; 3]);
    let mut cell = || (0..3).map(|_| rng.below(size)).collect::<Vec<_>>();
    match name {
        "cube" => cube,
        "blocked" => cube?.with_blocked(&(1..size).map(|_| cell()).collect::<Vec<_>>()),
        "ends" => cube?.with_start(&cell())?.with_end(&cell()),
        _ => {
            let sides = [(); 3].map(|()| rng.within(size.min(2)..=size));
            let open = Instance::new(&sides[usize::from(name == "flat")..])?;
            if rng.coin() { open.closed() } else { Ok(open) }
        }
    }
}
