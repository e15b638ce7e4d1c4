//! An outcome in words, with steps to follow by hand.

use puzzle_core::prose::{counted, joined};
use puzzle_core::stack;

use crate::{Cubes, InstantInsanity, Outcome, Report};

/// Pairs of faces do not tell a cube from its mirror image, so these words must suit both.
const HOW: &str = "Each cube must show these four colours. Start with its front and back, and spin it for the others.\n\
    If your cube is the mirror image of the one given, its top and bottom then change places.";

/// What `puzzle solve` prints: the answer, why, and how to hold the first 40 cubes, counted from 1.
///
/// # Panics
///
/// It may, if `outcome` belongs to another instance.
pub fn explain(cubes: &Cubes, outcome: &Outcome<InstantInsanity>) -> String {
    report(cubes, outcome).to_string()
}

/// The parts of what [`explain`] gives.
///
/// # Panics
///
/// It may, if `outcome` belongs to another instance.
pub fn report(cubes: &Cubes, outcome: &Outcome<InstantInsanity>) -> Report {
    let (title, stack) =
        (format!("Stacks {}", counted(cubes.pairs().len(), "cube")), outcome.witness());
    let how = |cube: usize| {
        let hidden = cubes.top_and_bottom(cube, &stack[cube]).map(|pair| joined(pair, " and "));
        format!("top and bottom: {}", hidden.expect("the stack is of these cubes"))
    };
    let (verdict, reason) = match outcome.reason() {
        None => ("unknown", Some("Not proved: the search stopped early.".to_owned())),
        Some(reason) if stack.is_empty() => ("no", Some(format!("Proved: {reason}."))),
        Some(_) => ("yes", None),
    };
    let mut report =
        Report { headline: format!("{title}: {verdict}"), reason, ..Report::default() };
    if report.reason.is_none() {
        stack::add_table(&mut report, HOW, 1, stack, how);
    }
    report
}
