//! `puzzle verify`.

use puzzle_core::fixture::Set;

use super::console::note_unreached;
use crate::{Console, Present, Result, Source, Status, steps};

pub(crate) fn run<P: Present>(files: &[Source], console: &mut dyn Console) -> Result<Status> {
    let set = |file| steps::set::<P>(file, steps::all_cases(file)?, file.line_counter());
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
