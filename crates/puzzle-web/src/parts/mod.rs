//! Each puzzle's part of the page, and the two kinds of board that they share.

mod card_flip;
mod cube_stack;
mod faces;
mod instant_insanity;
mod layers;
mod snake;
mod snake_cube;

use crate::play::Play;
use crate::{Command, Engine, Reply};

type Perform = fn(&mut Engine, Command, Option<&str>) -> Reply;

/// Each puzzle's name, and what carries out its requests.
pub(crate) const ALL: [(&str, Perform); 5] = [
    part::<::snake::CubicSnake>(),
    part::<::snake_cube::SnakeCube>(),
    part::<::instant_insanity::InstantInsanity>(),
    part::<::cube_stack::CubeStack>(),
    part::<::card_flip::CardFlip>(),
];

const fn part<P: Play>() -> (&'static str, Perform) {
    (P::NAME, Engine::perform::<P>)
}
