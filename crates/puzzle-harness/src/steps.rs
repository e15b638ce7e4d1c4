//! What can be done with any puzzle, as values. The commands print these, and the page shows them.

use puzzle_core::fixture::{self, Set};
use puzzle_core::prose::counted;
use puzzle_core::{Budget, CountError, Outcome};
pub use puzzle_read::Case;
use puzzle_read::{Cases, Fault, Notation, ReadAnswer, Reading, Value, witnesses};
use serde::Serialize;

use crate::Result;
use crate::error::Error;
use crate::present::{Hinted, Present};
use crate::source::Source;

pub(crate) const NO_HINTS: &str = "has no hints, as its answer is no path";
pub(crate) const NO_COUNT: &str = "asks for a best answer, and has no count";

/// The cases of a source, all of which are known to be readable.
pub fn cases<P: Present>(source: &Source) -> Result<Cases<'_, P::Notation>> {
    Cases::read(source).map_err(|fault| source.error(fault))
}

/// Every case of a source, held at once.
pub fn all_cases<P: Present>(source: &Source) -> Result<Vec<Case<P>>> {
    let mut all = Vec::new();
    each_case(source, cases::<P>(source)?, |case| {
        all.push(case);
        Ok::<_, Error>(())
    })?;
    Ok(all)
}

/// Hands over each case, with its answer from the source's partner file if it has one. A lone answer
/// there may have its witness under it.
pub(crate) fn each_case<P: Present, E: From<Error>>(
    source: &Source,
    cases: Cases<P::Notation>,
    mut take: impl FnMut(Case<P>) -> Result<(), E>,
) -> Result<(), E> {
    let Some((_, file)) = source.partner.as_deref() else { return cases.try_for_each(take) };
    // An answer may follow `Case #1:`.
    let (text, count) = (Value::new(file.text(), 0), cases.count);
    let lines = file.text().lines().map(|line| line.rsplit(':').next().unwrap_or(line));
    let words: Vec<_> = lines.flat_map(str::split_whitespace).map(|it| text.slice(it)).collect();
    let has_witness = words.len() > 1 && count == 1 && P::EXTRAS.paths.is_some();
    if words.len() != count && !has_witness {
        let problem = format!("expected {}, found {}", counted(count, "answer"), words.len());
        return Err(file.error(words.get(count).unwrap_or(&text).fault(problem)).into());
    }
    let mut answers = words.into_iter().map(P::Answer::read);
    cases.try_for_each(|mut case| {
        let paired = answers.next().expect("each case has one").map_err(|it| file.error(it))?;
        if let Some(own) = case.answer.replace(paired).filter(|&own| own != paired) {
            let clash = format!("this case expects {own}, but its partner file has {paired}");
            return Err(source.error(Fault::new(case.at, clash)).into());
        }
        if has_witness && let (Ok(reading), Ok(checks)) = (&case.instance, &mut case.checks) {
            checks.witness = Some(read_witnesses::<P>(file, &[&reading.value])?.remove(0).value);
        }
        take(case)
    })
}

/// One witness for each of `instances`.
pub(crate) fn read_witnesses<P: Present>(
    source: &Source,
    instances: &[&P::Instance],
) -> Result<Vec<Reading<P::Witness>>> {
    let read = witnesses::<P::Notation, _>(source, instances, P::Notation::read_witness);
    read.map_err(|fault| source.error(fault))
}

/// The instance of a case of `source`, or why it was refused.
pub fn reading<P: Present>(source: &Source, case: Case<P>) -> Result<Reading<P::Instance>> {
    case.instance.map_err(|fault| source.error(fault))
}

/// The best answer within the budget, with a witness that the checker has passed.
pub fn solve<P: Present>(instance: &P::Instance, budget: &Budget) -> Result<Outcome<P>> {
    confirmed(instance, P::solve(instance, budget))
}

/// As [`solve`], with no search for what a legal witness shows.
pub fn solve_from<P: Present>(
    instance: &P::Instance,
    witness: Option<P::Witness>,
    budget: &Budget,
) -> Result<Outcome<P>> {
    let Some(witness) = witness else { return solve(instance, budget) };
    let outcome = P::solve_from(instance, witness, budget).expect("the checker has passed it");
    confirmed(instance, outcome)
}

/// Passes an outcome's witness through the checker.
pub fn confirmed<P: Present>(instance: &P::Instance, outcome: Outcome<P>) -> Result<Outcome<P>> {
    outcome.confirm(instance).map(|()| outcome).map_err(Error::Internal)
}

/// As [`solve`], with a witness that is chosen by `seed` if there is one.
pub fn solve_with_seed<P: Present>(
    instance: &P::Instance,
    seed: Option<u64>,
    budget: &Budget,
) -> Result<Outcome<P>> {
    let Some(seed) = seed else { return solve(instance, budget) };
    let solve_seeded = P::EXTRAS.solve_seeded.ok_or_else(|| Error::lacks::<P>("takes no seed"))?;
    confirmed(instance, solve_seeded(instance, seed, budget).map_err(Error::usage)?)
}

/// What can still be made of the first cells of a path, which are written in `attempt`.
pub fn hint<P: Present>(
    instance: &P::Instance,
    attempt: &Source,
    budget: &Budget,
) -> Result<Reading<Hinted<P>>> {
    let hint = P::EXTRAS.hint.ok_or_else(|| Error::lacks::<P>(NO_HINTS))?;
    let read = |instance: &P::Instance, cells: Value| hint(instance, cells, budget);
    let hinted = if attempt.text().trim().is_empty() {
        read(instance, Value::new("", 0))
    } else {
        witnesses::<P::Notation, _>(attempt, &[instance], read).map(|mut all| all.remove(0))
    };
    hinted.map_err(|fault| attempt.error(fault))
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
pub fn count<P: Present>(instance: &P::Instance, budget: &Budget) -> Result<Counted> {
    let counting = P::COUNTING.ok_or_else(|| Error::lacks::<P>(NO_COUNT))?;
    let (count, complete) = match (counting.count)(instance, budget) {
        Ok(count) => (count, true),
        Err(CountError::Stopped(seen)) => (seen, false),
        Err(error) => return Err(Error::usage(error)),
    };
    Ok(Counted { distinct: count.distinct, raw: count.raw, complete, rule: counting.rule })
}

/// Some cases of `source` as a set to verify. `lines` gives the line of a byte.
pub fn set<P: Present>(
    source: &Source,
    cases: Vec<Case<P>>,
    mut lines: impl FnMut(usize) -> usize,
) -> Result<Set<P>> {
    let typed = |case: Case<P>| {
        let instance = case.instance.map(|reading| reading.value).map_err(|fault| fault.message);
        let mut typed = fixture::Case::<P>::new(lines(case.at), instance);
        typed.name = case.name.unwrap_or_default();
        typed.answer = case.answer;
        typed.checks = case.checks?;
        typed.flaw().map_or(Ok(()), |flaw| Err(Fault::new(case.at, flaw))).map(|()| typed)
    };
    let cases = cases.into_iter().map(typed).collect::<Result<_, Fault>>();
    Set::new(&source.name, cases.map_err(|fault| source.error(fault))?).map_err(Error::usage)
}
