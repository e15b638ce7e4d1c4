//! The one list of puzzles, and a folder for each: its `notation`, its `practice`, and how it is presented.

mod card_flip;
mod cube_stack;
mod instant_insanity;
mod layers;
mod sides;
mod snake;
mod snake_cube;
mod stack_table;

pub use ::card_flip::CardFlip;
pub use ::cube_stack::CubeStack;
pub use ::instant_insanity::InstantInsanity;
pub use ::snake::CubicSnake;
pub use ::snake_cube::SnakeCube;

/// An array with what a generic function gives for each puzzle.
#[macro_export]
macro_rules! each_puzzle {
    ($function:ident) => {
        [
            $function::<$crate::puzzles::CubeStack>(),
            $function::<$crate::puzzles::CardFlip>(),
            $function::<$crate::puzzles::CubicSnake>(),
            $function::<$crate::puzzles::SnakeCube>(),
            $function::<$crate::puzzles::InstantInsanity>(),
        ]
    };
}

/// No short form of an instance is longer than this.
const MOST_LETTERS: usize = 60;

/// The first numbers of each list, as in `[1,2] [3,4]`.
fn short_lists(lists: impl IntoIterator<Item: Iterator<Item = u32>>) -> String {
    use puzzle_core::prose::{excerpt, joined};
    let lists = lists.into_iter().map(|list| format!("[{}]", joined(list.take(MOST_LETTERS), ",")));
    excerpt(&joined(lists, " "), MOST_LETTERS)
}
