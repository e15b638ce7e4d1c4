//! The list of puzzles, and everything that can be done to any of them.
//!
//! There are two layers. [`steps`] returns values, for the program and the page. The commands only
//! print those, and come with the default feature `commands`. Without that and `parallel`, the crate
//! starts no process and no thread, and builds for a browser, where the feature `web` supplies the clock.
//!
//! All that is known of one puzzle lies under `puzzles/`.
//!
//! This crate serves the `puzzle` program. Programs of your own are better served by a puzzle's crate.

mod advice;
mod error;
mod format;
mod hint;
mod present;
mod puzzles;
mod source;
pub mod steps;
pub mod table;

#[cfg(feature = "commands")]
mod commands;
#[cfg(feature = "commands")]
mod edge;
#[cfg(feature = "commands")]
mod practice;

pub use advice::{Advice, Audience, Effort, Repair};
#[cfg(feature = "commands")]
pub use commands::{console::Console, console::Status, task};
#[cfg(feature = "commands")]
pub use edge::{Entry, PUZZLES, write_whole};
pub use error::{Error, Result, near_miss};
pub use format::{Format, PathFormat};
pub use hint::Hint;
pub use present::{Extras, Hinted, Paths, Present};
pub use puzzle_read::Meaning;
pub use source::{INPUT_FORMATS, Source};
