//! The list of puzzles, and everything that can be done to any of them.
//!
//! Each command is written once, for any puzzle. Nothing here but [`PUZZLES`] names one.
//!
//! This crate serves the `puzzle` program. Programs of your own are better served by a puzzle's crate.

mod commands;
mod compat;
mod console;
mod error;
mod files;
mod judge;
mod limited;
mod puzzles;
mod read;
mod solving;
mod source;
mod submission;
pub mod task;
mod write;

pub use commands::verify::Tally;
pub use compat::{Generate, Judge, Request};
pub use console::{Console, Status};
pub use error::{Error, near_miss};
pub use files::write_whole;
pub use puzzles::{Entry, PUZZLES};
pub use source::{INPUT_FORMATS, Source};
