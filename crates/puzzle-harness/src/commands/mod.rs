//! The commands, each written once for any puzzle. They take text and give text; their limits and
//! their clock come from the [`Console`](crate::Console).

pub(crate) mod check;
pub(crate) mod count;
pub(crate) mod draw;
pub(crate) mod export;
pub(crate) mod generate;
pub(crate) mod hint;
pub(crate) mod import;
pub(crate) mod solve;
pub(crate) mod verify;
