//! The list of puzzles, and everything that can be done to any of them.
//!
//! Each command is written once, for any puzzle. Nothing here but [`PUZZLES`] names one.
//!
//! This crate serves the `puzzle` program and `cargo xtask`. Programs of your own should use the
//! puzzle crates or the command line, which stay compatible from release to release.

mod commands;
mod console;
mod error;
mod files;
mod judge;
mod puzzles;
mod read;
mod request;
mod solving;
mod source;
mod write;

pub use commands::verify::Tally;
pub use console::{Console, Status};
pub use error::{Error, near_miss};
pub use files::write_whole;
pub use puzzles::{Entry, PUZZLES};
pub use request::{Generate, Judge, Request};
pub use source::{INPUT_FORMATS, Source};
