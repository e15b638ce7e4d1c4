//! The commands, each written once for any puzzle. They print what the [steps](crate::steps)
//! return, and their limits come from the [`Console`](crate::Console).

pub(crate) mod check;
pub(crate) mod count;
pub(crate) mod draw;
pub(crate) mod export;
pub(crate) mod generate;
pub(crate) mod hint;
pub(crate) mod import;
pub(crate) mod solve;
pub(crate) mod verify;

pub(crate) mod console;
mod limited;
pub(crate) mod read;
pub(crate) mod stream;
pub(crate) mod submission;
pub mod task;
pub(crate) mod write;
