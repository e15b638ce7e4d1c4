//! Solving, with the witness passed through the checker.

use puzzle_core::tools::{Advice, Effort, Reading, Tools};
use puzzle_core::{Budget, Outcome};

use crate::console::Console;
use crate::error::Error;

/// Passes an outcome's witness through the checker.
pub(crate) fn confirmed<P: Tools>(
    instance: &P::Instance,
    outcome: Outcome<P>,
) -> Result<Outcome<P>, Error> {
    outcome.confirm(instance).map(|()| outcome).map_err(Error::Internal)
}

pub(crate) fn solved<P: Tools>(
    instance: &P::Instance,
    budget: &Budget,
) -> Result<Outcome<P>, Error> {
    confirmed(instance, P::solve(instance, budget))
}

/// The same, with a witness that is chosen by `seed` if there is one.
pub(crate) fn solved_with_seed<P: Tools>(
    instance: &P::Instance,
    seed: Option<u64>,
    budget: &Budget,
) -> Result<Outcome<P>, Error> {
    match seed {
        Some(seed) => {
            confirmed(instance, P::solve_seeded(instance, seed, budget).map_err(Error::Usage)?)
        }
        None => solved(instance, budget),
    }
}

/// Any doubt about the reading, and then the advice that `effort` finds, if some is to be spent.
pub(crate) fn advice<P: Tools>(
    reading: &Reading<P::Instance>,
    outcome: &Outcome<P>,
    effort: Option<Effort>,
    budget: &Budget,
) -> Option<Advice> {
    let doubt = P::reconsider(&reading.others, outcome, budget);
    let advice = effort.and_then(|effort| P::advise_on_reading(reading, outcome, effort, budget));
    doubt.into_iter().chain(advice).reduce(Advice::and)
}

pub(crate) fn note_if_unproved<P: Tools>(outcome: &Outcome<P>, console: &mut dyn Console) {
    if !outcome.is_optimal() {
        let (answer, bound) = (outcome.answer(), outcome.bound());
        console.note(&format!("{answer} is not proved best; the bound is {bound}"));
    }
}
