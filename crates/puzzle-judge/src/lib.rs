//! Someone's solution in, a verdict for each case out.
//!
//! A [`Contestant`] is a command, or a source file that is built in a temporary folder. Its cases
//! run in parallel, but the "first" failure is by their order and never by the clock, so the same
//! cases give the same verdict. This is no sandbox.
//!
//! This crate serves the `puzzle` program, which chooses the cases and words the reports.

mod build;
mod contestant;
mod definition;
mod error;
mod language;
mod program;
mod shrink;
mod verdict;

pub use build::Compiled;
pub use contestant::{Contestant, Rules};
pub use error::Error;
pub use language::check_ending;
pub use shrink::smallest_failure;
pub use verdict::{Failure, Verdict, first_failure};
