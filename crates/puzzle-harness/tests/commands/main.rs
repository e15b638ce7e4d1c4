//! The commands, run in memory.

mod advice;
mod common;
mod properties;
mod released;
mod requests;
mod verify;
