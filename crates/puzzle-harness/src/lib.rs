//! The list of puzzles, and everything that can be done to any of them.
//!
//! Each command is written once, for any puzzle. Nothing here but [`PUZZLES`] names one.
//!
//! This crate serves the `puzzle` program and `cargo xtask`. Programs of your own should use the
//! puzzle crates or the command line, which stay compatible from release to release.

mod commands;
mod error;
mod files;
mod judge;
mod read;
mod source;

use std::ffi::OsString;
use std::io::Write;
use std::path::PathBuf;
use std::time::Duration;

use puzzle_core::Budget;
use puzzle_core::tools::Tools;
use puzzle_draw::{Draw, PrintSize};

pub use commands::verify::Tally;
pub use error::{Error, near_miss};
pub use files::write_whole;
pub use source::Source;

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

/// A command and its arguments, as the `puzzle` program documents them.
#[expect(missing_docs)]
pub enum Request {
    Solve { input: Source, format: String, method: Option<String> },
    Check { input: Source, witness: OsString, format: String },
    Generate(Generate),
    Verify { files: Vec<Source> },
    Import { files: Vec<Source> },
    Judge(Judge),
    Draw { input: Source, witness: Option<OsString>, output: PathBuf, size: PrintSize, force: bool },
    Count { input: Source, format: String },
    Export { input: Source, height: usize },
}

/// The arguments of `puzzle generate`.
#[expect(missing_docs)]
pub struct Generate {
    pub family: Option<String>,
    pub size: Option<usize>,
    pub seed: u64,
    pub cases: usize,
    pub out: Option<PathBuf>,
    pub force: bool,
}

/// The arguments of `puzzle judge`.
#[expect(missing_docs)]
pub struct Judge {
    pub command: Vec<OsString>,
    pub cases: usize,
    pub seed: u64,
    pub time_limit: Duration,
    pub shrink_limit: Duration,
    pub format: String,
    pub json_input: bool,
    pub save: Option<PathBuf>,
}

/// How a command ended. The number is the program's exit code, and 2 is for an [`Error`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    /// Done.
    Done = 0,
    /// A witness, a case or a judged program is wrong.
    Wrong = 1,
    /// A limit or Ctrl-C came before the proof.
    Unproved = 3,
}

/// Where a command's results and remarks go, and where its limits come from.
pub trait Console {
    /// For results.
    fn out(&mut self) -> &mut dyn Write;

    /// For a remark that is no part of the result.
    fn note(&mut self, note: &str);

    /// Begins a piece of work that can be stopped, and shows its progress as `counting` units.
    fn begin(&mut self, _counting: Option<&'static str>) -> Budget {
        Budget::unlimited()
    }

    /// Ends that piece of work.
    fn end(&mut self) {}
}

/// Keeps the results in memory, and drops the remarks.
impl Console for Vec<u8> {
    fn out(&mut self) -> &mut dyn Write {
        self
    }

    fn note(&mut self, _: &str) {}
}
