//! The one list of puzzles.

use puzzle_core::tools::Tools;
use puzzle_draw::Draw;

use crate::compat::{self, Request, Tally};
use crate::console::{Console, Status};
use crate::edge::perform;
use crate::error::{self, Error};
use crate::source::Source;
use crate::task::Task;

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
    /// What `solve` offers besides its usual method.
    pub methods: &'static [&'static str],
    /// Its published cases, as fixture lines.
    pub published: &'static str,
    /// What the puzzle is, and how to write a case.
    pub help: &'static str,
    /// Carries out a task.
    pub perform: fn(Task, &mut dyn Console) -> Result<Status, Error>,
    /// The same for a request.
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
            methods: P::METHODS,
            published: P::PUBLISHED,
            help: P::HELP,
            perform: perform::<P>,
            run: |request, console| perform::<P>(request.into(), console),
            verify_set: compat::verify_set::<P>,
        }
    }

    /// The puzzle with this name.
    pub fn find(name: &str) -> Result<&'static Self, Error> {
        let names: Vec<&str> = PUZZLES.iter().map(|entry| entry.name).collect();
        error::one_of("puzzle", name, &names).map(|index| &PUZZLES[index])
    }
}
