//! The one list of puzzles.

use puzzle_core::tools::Tools;
use puzzle_draw::Draw;

use crate::commands::{self, verify::Tally};
use crate::console::{Console, Status};
use crate::error::{self, Error};
use crate::request::Request;
use crate::source::Source;

/// Every puzzle.
pub static PUZZLES: &[Entry] = &[
    Entry::of::<cube_stack::CubeStack>(),
    Entry::of::<card_flip::CardFlip>(),
    Entry::of::<snake::CubicSnake>(),
    Entry::of::<snake_cube::SnakeCube>(),
    Entry::of::<instant_insanity::InstantInsanity>(),
];

/// One puzzle, with its types put away.
#[non_exhaustive]
pub struct Entry {
    /// Its name.
    pub name: &'static str,
    /// One line about it.
    pub about: &'static str,
    /// What `generate` offers.
    pub families: &'static [&'static str],
    /// What `solve` can write its witness as, besides JSON.
    pub formats: &'static [&'static str],
    /// Its published cases, as fixture lines.
    pub published: &'static str,
    /// Carries out a request.
    pub run: fn(Request, &mut dyn Console) -> Result<Status, Error>,
    /// Runs a fixture set, in which every line must be a fixture.
    pub verify_set: fn(&Source) -> Result<Tally, Error>,
}

impl Entry {
    const fn of<P: Tools + Draw>() -> Self {
        Self {
            name: P::NAME,
            about: P::ABOUT,
            families: P::FAMILIES,
            formats: P::FORMATS,
            published: P::PUBLISHED,
            run: commands::run::<P>,
            verify_set: commands::verify::set::<P>,
        }
    }

    /// The puzzle with this name.
    pub fn find(name: &str) -> Result<&'static Self, Error> {
        let names: Vec<&str> = PUZZLES.iter().map(|entry| entry.name).collect();
        error::one_of("puzzle", name, &names).map(|index| &PUZZLES[index])
    }
}
