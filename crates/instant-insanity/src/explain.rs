//! An outcome in words, with steps to follow by hand.

use puzzle_core::prose::{counted, joined};
use puzzle_core::stack;

use crate::{Cubes, InstantInsanity, Outcome};

/// What `puzzle solve` prints: the answer, why, and how to hold the first 40 cubes, counted from 1.
///
/// # Panics
///
/// It may, if `outcome` belongs to another instance.
pub fn explain(cubes: &Cubes, outcome: &Outcome<InstantInsanity>) -> String {
    let (title, stack) =
        (format!("Stacks {}", counted(cubes.pairs().len(), "cube")), outcome.witness());
    let how = |cube: usize| {
        let hidden = cubes.top_and_bottom(cube, &stack[cube]).map(|pair| joined(pair, " and "));
        format!("top and bottom: {}", hidden.expect("the stack is of these cubes"))
    };
    match outcome.reason() {
        None => format!("{title}: unknown\nNot proved: the search stopped early.\n"),
        Some(reason) if stack.is_empty() => format!("{title}: no\nProved: {reason}.\n"),
        Some(_) => {
            format!("{title}: yes\n\nHold each cube so:\n{}", stack::table_from(1, stack, how))
        }
    }
}
