//! `puzzle verify`, and the sets of `cargo xtask verify`.

use puzzle_core::Budget;
use puzzle_core::fixture::Fixture;
use puzzle_core::prose::excerpt;
use puzzle_core::text::Fault;
use puzzle_core::tools::Tools;
use rayon::prelude::*;

use super::solve::solved;
use crate::read::{self, Case, range_of, witness};
use crate::{Console, Error, Source, Status};

/// How a set of cases fared.
#[derive(Debug, Default)]
#[non_exhaustive]
pub struct Tally {
    /// The cases that did as expected.
    pub passed: usize,
    /// For each that did not: its file and line, what was expected, and what came.
    pub failures: Vec<String>,
    /// The cases that were stopped before they passed or failed.
    pub unproved: usize,
}

enum Finding {
    Passed,
    Failed(String),
    Unproved,
}

pub(super) fn run<P: Tools>(files: &[Source], console: &mut dyn Console) -> Result<Status, Error> {
    let all: Vec<_> = files.iter().map(read::cases::<P>).collect::<Result<_, _>>()?;
    let budget = console.begin(None).with_progress(|_| {});
    let tallies: Result<Vec<Tally>, Error> =
        files.iter().zip(all).map(|(file, cases)| tally(file, &cases, &budget)).collect();
    console.end();
    let tallies = tallies?;

    tallies
        .iter()
        .flat_map(|tally| &tally.failures)
        .try_for_each(|it| writeln!(console.out(), "FAILED {it}"))?;
    let total = |count: fn(&Tally) -> usize| tallies.iter().map(count).sum::<usize>();
    let (passed, failed, unproved) =
        (total(|it| it.passed), total(|it| it.failures.len()), total(|it| it.unproved));
    let skipped = if unproved > 0 { format!(", {unproved} not proved") } else { String::new() };
    writeln!(console.out(), "{passed} passed, {failed} failed{skipped}")?;
    Ok(match (failed, unproved) {
        (0, 0) => Status::Done,
        (0, _) => Status::Unproved,
        _ => Status::Wrong,
    })
}

pub(crate) fn set<P: Tools>(source: &Source) -> Result<Tally, Error> {
    match &read::fixtures::<P>(source)?[..] {
        [] => Err(Error::Usage(format!("{}: the set is empty", source.name()))),
        cases => tally(source, cases, &Budget::unlimited()),
    }
}

fn tally<P: Tools>(source: &Source, cases: &[Case<P>], budget: &Budget) -> Result<Tally, Error> {
    let expects = |it: &Fixture| {
        it.witness.is_some() || it.refuse.is_some() || it.distinct.or(it.raw).is_some()
    };
    if let Some(case) = cases
        .iter()
        .find(|case| case.answer.is_none() && !case.fixture.as_ref().is_some_and(expects))
    {
        return Err(source.error(Fault::new(
            case.at,
            "this case has no expected answer; add one, such as `Output: 2`",
        )));
    }
    let findings: Vec<_> =
        cases.par_iter().with_max_len(1).map(|case| examine(source, case, budget)).collect();
    let mut tally = Tally::default();
    let mut lines = source.line_counter();
    for (case, finding) in cases.iter().zip(findings) {
        match finding? {
            Finding::Passed => tally.passed += 1,
            Finding::Unproved => tally.unproved += 1,
            Finding::Failed(why) => {
                let name = case
                    .fixture
                    .as_ref()
                    .map(|it| format!(" {}:", excerpt(&it.name, 60)))
                    .unwrap_or_default();
                tally.failures.push(format!("{}:{}:{name} {why}", source.name(), lines(case.at)));
            }
        }
    }
    Ok(tally)
}

fn examine<P: Tools>(source: &Source, case: &Case<P>, budget: &Budget) -> Result<Finding, Error> {
    let fixture = case.fixture.as_ref();
    let refusal = case.instance.as_ref().err().map(|fault| fault.message.clone());
    if let Some(why) = unexpected("the input", fixture.and_then(|it| it.refuse.as_deref()), refusal)
    {
        return Ok(Finding::Failed(why));
    }
    let Ok(instance) = case.instance.as_ref().map(|reading| &reading.value) else {
        return Ok(Finding::Passed);
    };

    if let Some((fixture, raw)) = fixture.and_then(|it| Some((it, it.witness?))) {
        let given = witness::read::<P>(source, range_of(source, raw.get()), &[instance]);
        let checked = P::check(instance, &given.map_err(|fault| source.error(fault))?[0].value);
        if let Some(why) = unexpected(
            "the witness",
            fixture.reject.as_deref(),
            checked.as_ref().err().map(ToString::to_string),
        ) {
            return Ok(Finding::Failed(why));
        }
        if let Some((reached, best)) =
            checked.ok().zip(case.answer).filter(|&(reached, best)| P::is_better(reached, best))
        {
            return Ok(Finding::Failed(format!(
                "expected {best}, but the witness reaches {reached}"
            )));
        }
    }

    if let Some(expected) = case.answer {
        let outcome = match solved::<P>(instance, budget) {
            Ok(outcome) => outcome,
            Err(error) => return Ok(Finding::Failed(error.to_string())),
        };
        if P::is_better(outcome.answer(), expected) || P::is_better(expected, outcome.bound()) {
            return Ok(Finding::Failed(format!("expected {expected}, got {}", outcome.answer())));
        }
        if !outcome.is_optimal() {
            return Ok(Finding::Unproved);
        }
    }

    let Some(fixture) = fixture.filter(|it| it.distinct.or(it.raw).is_some()) else {
        return Ok(Finding::Passed);
    };
    let count = match P::count(instance, budget) {
        Some(Ok(count)) => count,
        Some(Err(_)) => return Ok(Finding::Unproved),
        None => return Ok(Finding::Failed(format!("expected a count, but {} has none", P::NAME))),
    };
    let counts = [("distinct", fixture.distinct, count.distinct), ("raw", fixture.raw, count.raw)];
    let wrong = counts.into_iter().find_map(|(kind, expected, got)| {
        expected
            .filter(|&expected| expected != got)
            .map(|expected| format!("expected {expected} {kind}, got {got}"))
    });
    Ok(wrong.map_or(Finding::Passed, Finding::Failed))
}

/// What is amiss, if `complaint` is not the one `expected`, or is there when none was.
fn unexpected(what: &str, expected: Option<&str>, complaint: Option<String>) -> Option<String> {
    match (expected.map(|it| (it, excerpt(it, 100))), complaint) {
        (None, None) => None,
        (Some((expected, _)), Some(complaint)) if complaint.contains(expected) => None,
        (None, Some(complaint)) => {
            Some(format!("expected {what} to be accepted, got \"{complaint}\""))
        }
        (Some((_, shown)), Some(complaint)) => {
            Some(format!("expected {what} to fail with \"{shown}\", got \"{complaint}\""))
        }
        (Some((_, shown)), None) => {
            Some(format!("expected {what} to fail with \"{shown}\", but it was accepted"))
        }
    }
}
