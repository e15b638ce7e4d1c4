//! The one list of puzzles, and a file or a folder for each: its notation, its practice, and how it is presented.

mod card_flip;
mod cube_stack;
mod instant_insanity;
mod layers;
mod sides;
mod snake;
mod snake_cube;
mod stack_table;

/// An array with what a generic function gives for each puzzle. `cargo xtask new` adds to it.
#[cfg(feature = "commands")]
macro_rules! each_puzzle {
    ($function:ident) => {
        [
            $function::<::cube_stack::CubeStack>(),
            $function::<::card_flip::CardFlip>(),
            $function::<::snake::CubicSnake>(),
            $function::<::snake_cube::SnakeCube>(),
            $function::<::instant_insanity::InstantInsanity>(),
        ]
    };
}
#[cfg(feature = "commands")]
pub(crate) use each_puzzle;
