//! An outcome in words, with steps to follow by hand.

use puzzle_core::prose::counted;
use puzzle_core::stack;

use crate::instance::orientations;
use crate::{CubeStack, Cubes, Outcome};

/// What `puzzle solve` prints: the answer, why, and how the first 40 cubes stand.
///
/// # Panics
///
/// It may, if `outcome` belongs to another instance.
pub fn explain(cubes: &Cubes, outcome: &Outcome<CubeStack>) -> String {
    let (rings, stack) = (cubes.rings(), outcome.witness());
    let proof = match outcome.reason() {
        Some(reason) => format!("Optimal: {reason}"),
        None => format!("Not proved best: no stack is taller than {}", outcome.bound()),
    };
    let how = |cube: usize| {
        let way = orientations(rings[cube]).iter().position(|it| *it == stack[cube]);
        let way = way.expect("the stack is of these cubes");
        format!("{}face {} to the front", ["", "upside down, "][way / 4], way % 4 + 1)
    };
    format!(
        "Tallest stack: {} of {}\n{proof}.\n\nFrom the bottom up:\n{}",
        stack.len(),
        counted(rings.len(), "cube"),
        stack::table(stack, how)
    )
}
