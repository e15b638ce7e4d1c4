//! The list of puzzles, and everything that can be done to any of them.
//!
//! Each command is written once, for any puzzle. Nothing here but [`PUZZLES`] names one.
//!
//! The features `judge` and `parallel` are on by default. Without them it starts no process and no
//! thread, and builds for a browser, where the feature `web` supplies the clock.
//!
//! This crate serves the `puzzle` program. Programs of your own are better served by a puzzle's crate.

mod commands;
mod compat;
mod console;
mod edge;
mod error;
mod limited;
mod puzzles;
mod read;
mod solving;
mod source;
pub mod steps;
mod submission;
pub mod task;
mod write;

pub use compat::{Generate, Judge, Request, Tally};
pub use console::{Console, Status};
pub use edge::write_whole;
pub use error::{Error, near_miss};
pub use puzzles::{Entry, PUZZLES};
pub use source::{INPUT_FORMATS, Source};
