//! The steps of the commands, for a caller that knows its puzzle and wants values in place of text.

use puzzle_core::fixture::Tally;
use puzzle_core::tools::{Advice, Effort, Reading, Tools};
use puzzle_core::{Budget, Outcome};
pub use puzzle_read::Case;

use crate::commands::{count, verify};
use crate::{Console, Error, Source, Status, read, solving};

/// Every case of a source.
pub fn cases<P: Tools>(source: &Source) -> Result<Vec<Case<P>>, Error> {
    read::all(source)
}

/// The instance of a case of `source`, or why it was refused.
pub fn reading<P: Tools>(source: &Source, case: Case<P>) -> Result<Reading<P::Instance>, Error> {
    case.instance.map_err(|fault| source.error(fault))
}

/// The best answer within the budget, with a witness that the checker has passed.
pub fn solve<P: Tools>(instance: &P::Instance, budget: &Budget) -> Result<Outcome<P>, Error> {
    solving::solved(instance, budget)
}

/// What `solve` tells a person after the answer.
pub fn advise<P: Tools>(
    reading: &Reading<P::Instance>,
    outcome: &Outcome<P>,
    budget: &Budget,
) -> Option<Advice> {
    solving::advice(reading, outcome, Some(Effort::Thorough), budget)
}

/// Runs the checks of a case, which is on this line of `source`, as `verify` does.
pub fn verify<P: Tools>(
    source: &Source,
    line: usize,
    case: Case<P>,
    budget: &Budget,
) -> Result<Tally, Error> {
    Ok(verify::set_on_lines(source, vec![case], |_| line)?.verify(budget))
}

/// Writes what `count` prints.
pub fn count<P: Tools>(input: &Source, console: &mut dyn Console) -> Result<Status, Error> {
    count::run::<P>(input, "text", console)
}
