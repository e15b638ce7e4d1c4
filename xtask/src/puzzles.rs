//! The puzzles whose fixture sets are run. `cargo xtask new` adds to the list.

use std::path::Path;

use puzzle_core::fixture::{Set, SetError, Tally};
use puzzle_core::{Budget, Portable};

/// The harness has such a list, but would double the time to build.
pub(crate) const PUZZLES: &[Entry] = &[
    Entry::of::<cube_stack::CubeStack>(),
    Entry::of::<card_flip::CardFlip>(),
    Entry::of::<snake::CubicSnake>(),
    Entry::of::<snake_cube::SnakeCube>(),
    Entry::of::<instant_insanity::InstantInsanity>(),
];

/// A puzzle's name, and how to run one of its sets.
pub(crate) struct Entry {
    pub(crate) name: &'static str,
    pub(crate) verify_set: fn(&Path) -> Result<Tally, SetError>,
}

impl Entry {
    pub(crate) const fn of<P: Portable>() -> Self {
        let verify_set = |file: &Path| Ok(Set::<P>::open(file)?.verify(&Budget::unlimited()));
        Self { name: P::NAME, verify_set }
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn every_puzzle_of_the_program_is_verified() {
        for entry in puzzle_harness::PUZZLES {
            assert!(super::PUZZLES.iter().any(|ours| ours.name == entry.name), "{}", entry.name);
        }
    }
}
