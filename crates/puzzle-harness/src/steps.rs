//! What can be done with any puzzle, as values. The commands print these, and the page shows them.

use std::time::Duration;

use puzzle_core::fixture::{self, Set};
use puzzle_core::{Budget, CountError, Outcome};
pub use puzzle_read::Case;
use puzzle_read::text::Fault;
use puzzle_read::{Cases, Reading};
use serde::Serialize;

use crate::error::Error;
use crate::present::{Hinted, Present};
use crate::source::Source;

/// Any case of this many numbers is solved at once.
const FEW_NUMBERS: usize = 400;

/// Whether two readings are proved to have one answer. Large ones get no search, and so no clock.
fn agree<P: Present>(readings: [&P::Instance; 2], numbers: usize) -> bool {
    let budget = match numbers {
        ..=FEW_NUMBERS => Budget::unlimited(),
        _ => Budget::unlimited().with_time_limit_on(|| Duration::ZERO, Duration::ZERO),
    };
    let [first, second] = readings.map(|instance| P::solve(instance, &budget));
    first.is_optimal() && second.is_optimal() && first.answer() == second.answer()
}

/// The cases of a source, all of which are known to be readable.
pub fn cases<P: Present>(source: &Source) -> Result<Cases<'_, P::Notation>, Error> {
    Cases::read(&source.text, agree::<P>).map_err(|fault| source.error(fault))
}

/// Every case of a source, held at once.
pub fn all_cases<P: Present>(source: &Source) -> Result<Vec<Case<P>>, Error> {
    let mut all = Vec::new();
    cases::<P>(source)?.try_for_each(|case| {
        all.push(case);
        Ok::<_, Error>(())
    })?;
    Ok(all)
}

/// The instance of a case of `source`, or why it was refused.
pub fn reading<P: Present>(source: &Source, case: Case<P>) -> Result<Reading<P::Instance>, Error> {
    case.instance.map_err(|fault| source.error(fault))
}

/// The best answer within the budget, with a witness that the checker has passed.
pub fn solve<P: Present>(instance: &P::Instance, budget: &Budget) -> Result<Outcome<P>, Error> {
    confirmed(instance, P::solve(instance, budget))
}

/// As [`solve`], with no search for what a legal witness shows.
pub fn solve_from<P: Present>(
    instance: &P::Instance,
    witness: Option<P::Witness>,
    budget: &Budget,
) -> Result<Outcome<P>, Error> {
    let Some(witness) = witness else { return solve(instance, budget) };
    let outcome = P::solve_from(instance, witness, budget).expect("the checker has passed it");
    confirmed(instance, outcome)
}

/// Passes an outcome's witness through the checker.
pub fn confirmed<P: Present>(
    instance: &P::Instance,
    outcome: Outcome<P>,
) -> Result<Outcome<P>, Error> {
    outcome.confirm(instance).map(|()| outcome).map_err(Error::Internal)
}

/// As [`solve`], with a witness that is chosen by `seed` if there is one.
pub fn solve_with_seed<P: Present>(
    instance: &P::Instance,
    seed: Option<u64>,
    budget: &Budget,
) -> Result<Outcome<P>, Error> {
    let Some(seed) = seed else { return solve(instance, budget) };
    let solve_seeded = P::EXTRAS.solve_seeded.ok_or_else(|| Error::lacks::<P>("takes no seed"))?;
    confirmed(instance, solve_seeded(instance, seed, budget).map_err(Error::Usage)?)
}

/// What can still be made of the first cells of a path, which are written in `attempt`.
pub fn hint<P: Present>(
    instance: &P::Instance,
    attempt: &Source,
    budget: &Budget,
) -> Result<Reading<Hinted<P>>, Error> {
    let hint = P::EXTRAS.hint.ok_or_else(no_hints::<P>)?;
    let read =
        |instance: &P::Instance, cells: puzzle_read::text::Value| hint(instance, cells, budget);
    puzzle_read::attempt::<P::Notation, _>(&attempt.text, instance, &read)
        .map_err(|fault| attempt.error(fault))
}

pub(crate) fn no_hints<P: Present>() -> Error {
    Error::lacks::<P>("has no hints, as its answer is no path")
}

/// How many solutions a case has.
#[derive(Serialize)]
pub struct Counted {
    /// Up to symmetry.
    pub distinct: u128,
    /// In all.
    pub raw: u128,
    /// If not, there may be more.
    pub complete: bool,
    /// What was counted.
    pub rule: &'static str,
}

impl Counted {
    /// Both figures, a line each.
    pub fn figures(&self) -> String {
        let so_far = if self.complete { "" } else { "at least " };
        format!("distinct: {so_far}{}\nraw: {so_far}{}", self.distinct, self.raw)
    }
}

/// Counts the solutions, or as many as the budget allows.
pub fn count<P: Present>(instance: &P::Instance, budget: &Budget) -> Result<Counted, Error> {
    let counting = P::EXTRAS.count.ok_or_else(no_count::<P>)?;
    let (count, complete) = match (counting.count)(instance, budget) {
        Ok(count) => (count, true),
        Err(CountError::Stopped(seen)) => (seen, false),
        Err(error) => return Err(Error::Usage(error.to_string())),
    };
    Ok(Counted { distinct: count.distinct, raw: count.raw, complete, rule: counting.rule })
}

pub(crate) fn no_count<P: Present>() -> Error {
    Error::lacks::<P>("asks for a best answer, and has no count")
}

/// Some cases of `source` as a set to verify. `lines` gives the line of a byte.
pub fn set<P: Present>(
    source: &Source,
    cases: Vec<Case<P>>,
    mut lines: impl FnMut(usize) -> usize,
) -> Result<Set<P>, Error> {
    let typed = |case: Case<P>| {
        let instance = case.instance.map(|reading| reading.value).map_err(|fault| fault.message);
        let mut typed = fixture::Case::<P>::new(lines(case.at), instance);
        typed.name = case.name.unwrap_or_default();
        typed.answer = case.answer;
        typed.checks = case.checks?;
        typed.flaw().map_or(Ok(()), |flaw| Err(Fault::new(case.at, flaw))).map(|()| typed)
    };
    let cases = cases.into_iter().map(typed).collect::<Result<_, Fault>>();
    Set::new(source.name(), cases.map_err(|fault| source.error(fault))?)
        .map_err(|error| Error::Usage(error.to_string()))
}
