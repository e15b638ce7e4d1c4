//! An outcome in words, with steps to follow by hand.

use puzzle_core::prose::counted;
use puzzle_core::stack;

use crate::instance::orientations;
use crate::{CubeStack, Cubes, Outcome, Report};

/// What `puzzle solve` prints: the answer, why, and how the first 40 cubes stand.
///
/// # Panics
///
/// It may, if `outcome` belongs to another instance.
pub fn explain(cubes: &Cubes, outcome: &Outcome<CubeStack>) -> String {
    report(cubes, outcome).to_string()
}

/// The parts of what [`explain`] gives.
///
/// # Panics
///
/// It may, if `outcome` belongs to another instance.
pub fn report(cubes: &Cubes, outcome: &Outcome<CubeStack>) -> Report {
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
    let mut report = Report {
        headline: format!("Tallest stack: {} of {}", stack.len(), counted(rings.len(), "cube")),
        reason: Some(format!("{proof}.")),
        ..Report::default()
    };
    stack::add_table(&mut report, "From the bottom up:", 0, stack, how);
    report
}
