//! Each puzzle's part of the page, and the two kinds of board that they share.

pub(crate) mod card_flip;
pub(crate) mod cube_stack;
pub(crate) mod faces;
mod holds;
pub(crate) mod instant_insanity;
pub(crate) mod layers;
mod repaints;
pub(crate) mod snake;
pub(crate) mod snake_cube;
