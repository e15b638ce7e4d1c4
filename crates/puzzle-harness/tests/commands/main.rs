//! The commands, run in memory.

mod advice;
mod common;
mod hints;
mod properties;
mod released;
mod verify;
