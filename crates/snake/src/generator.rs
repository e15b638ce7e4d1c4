//! Random boxes and regions.

use puzzle_core::Rng;

use crate::{Error, Instance};

puzzle_core::families! {
    /// Three sides from 2 to the size, and a loop half of the time.
    Box = "box",
    /// The cube whose side is the size.
    Cube = "cube",
    /// Like `Box`, with two sides.
    Flat = "flat",
    /// The cube, with fewer cells blocked than it has along a side.
    Blocked = "blocked",
    /// The cube, with both ends fixed.
    Ends = "ends",
}

/// An instance with sides up to `size`, as `puzzle generate` makes it, in O(size log size).
pub fn generate(family: Family, size: usize, seed: u64) -> Result<Instance, Error> {
    generate_from(family, size, &mut Rng::for_case(seed, 0))
}

/// As [`generate`], but draws from `rng`, so that one seed can give many instances.
pub fn generate_from(family: Family, size: usize, rng: &mut Rng) -> Result<Instance, Error> {
    let cube = Instance::new(&[size; 3]);
    let mut cell = || (0..3).map(|_| rng.below(size)).collect::<Vec<_>>();
    match family {
        Family::Cube => cube,
        Family::Blocked => cube?.with_blocked(&(1..size).map(|_| cell()).collect::<Vec<_>>()),
        Family::Ends => cube?.with_start(&cell())?.with_end(&cell()),
        Family::Box | Family::Flat => {
            let sides = [(); 3].map(|()| rng.within(size.min(2)..=size));
            let open = Instance::new(&sides[usize::from(family == Family::Flat)..])?;
            if rng.coin() { open.closed() } else { Ok(open) }
        }
    }
}
