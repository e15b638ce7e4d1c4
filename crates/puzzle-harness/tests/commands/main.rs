//! The commands, run in memory.

mod common;
mod properties;
mod released;
mod requests;
mod verify;
