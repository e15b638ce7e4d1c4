//! `puzzle verify`.

use puzzle_core::fixture::{self, Set};
use puzzle_core::text::Fault;
use puzzle_core::tools::Tools;
use puzzle_read::Case;

use crate::console::note_unreached;
use crate::{Console, Error, Source, Status, read};

pub(crate) fn run<P: Tools>(files: &[Source], console: &mut dyn Console) -> Result<Status, Error> {
    let set = |file| set_of::<P>(file, read::all(file)?);
    let sets: Vec<Set<P>> = files.iter().map(set).collect::<Result<_, _>>()?;
    let count = sets.iter().map(|set| set.cases().len()).sum();
    let budget = console.begin(Some("cases"));
    budget.report(0, count);
    let tally = Set::verify_all(&sets, &budget);
    console.end();
    writeln!(console.out(), "{tally}")?;
    if tally.unreached > 0 {
        note_unreached(count - tally.unreached, count, console);
    }
    Ok(match (tally.failures.len(), tally.unproved) {
        (0, 0) => Status::Done,
        (0, _) => Status::Unproved,
        _ => Status::Wrong,
    })
}

pub(crate) fn set_of<P: Tools>(source: &Source, cases: Vec<Case<P>>) -> Result<Set<P>, Error> {
    set_on_lines(source, cases, source.line_counter())
}

/// The same, where `lines` gives the line of a byte.
pub(crate) fn set_on_lines<P: Tools>(
    source: &Source,
    cases: Vec<Case<P>>,
    mut lines: impl FnMut(usize) -> usize,
) -> Result<Set<P>, Error> {
    let typed = |case: Case<P>| {
        let instance = case.instance.map(|reading| reading.value).map_err(|fault| fault.message);
        let mut typed = fixture::Case::<P>::new(lines(case.at), instance);
        (typed.name, typed.answer, typed.checks) =
            (case.name.unwrap_or_default(), case.answer, case.checks?);
        typed.flaw().map_or(Ok(()), |flaw| Err(Fault::new(case.at, flaw))).map(|()| typed)
    };
    let cases = cases.into_iter().map(typed).collect::<Result<_, Fault>>();
    Set::new(source.name(), cases.map_err(|fault| source.error(fault))?)
        .map_err(|error| Error::Usage(error.to_string()))
}
