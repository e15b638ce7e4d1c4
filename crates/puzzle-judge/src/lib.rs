//! Someone's solution in, a verdict for each case out.
//!
//! A [`Contestant`] is a command, or a source file that is built in a temporary folder. Its cases
//! run in one process if the puzzle's site does so, and otherwise in parallel. The "first" failure is
//! by their order and never by the clock, so the same cases give the same verdict. This is no sandbox.
//! On Unix it raises the calling process's limit on the stack, for the programs to inherit. On
//! Linux it also makes that process adopt its orphaned descendants.
//!
//! This crate serves the `puzzle` program, which chooses the cases and words the reports.

mod build;
mod class;
mod contestant;
mod cuts;
mod definition;
mod drain;
mod error;
mod guard;
mod language;
pub mod lists;
mod message;
mod meter;
mod method;
mod program;
mod room;
mod shrink;
mod source;
mod suite;
mod tally;
mod toolchain;
mod verdict;

pub use build::Compiled;
pub use class::{Class, HandedIn};
pub use contestant::{Cases, Contestant, Rules};
pub use cuts::{lowerings, removals};
pub use error::Error;
pub use language::check_ending;
pub use meter::can_measure;
pub use method::Method;
pub use shrink::{shortest_history, smallest_failure};
pub use suite::{Judgement, judge};
pub use tally::{MOST_OVERRUNS, Tally, tally};
pub use verdict::{Failure, Usage, Verdict};
