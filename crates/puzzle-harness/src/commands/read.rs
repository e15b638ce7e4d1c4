//! Cases and witnesses for the commands, with faults turned into errors that point.

use std::io::BufRead;

use puzzle_core::Puzzle;
use puzzle_read::{Case, Cases, Fault, Reading};

use super::console::{announce, note_unreached};
use super::stream::Stream;
use super::write::Position;
use crate::present::{Checked, Claim, Paths, Present};
use crate::{Console, Error, Result, Source, Status, steps};

/// What the checker says of each witness.
type Verdicts<P> = Result<Vec<Reading<Checked<P>>>>;

/// Checks the witnesses in `stream`, which is not held if it need not be.
pub(crate) fn check_all<P: Present>(stream: Stream, instances: &[&P::Instance]) -> Verdicts<P> {
    let name = stream.name.clone();
    if let Some(paths) = P::EXTRAS.paths.filter(|it| stream.starts_with(it.stream_prefix)) {
        return check_streams(&paths, &name, &mut stream.into_reader(), instances);
    }
    check_text::<P>(&stream.into_source()?, instances)
}

pub(crate) fn check_text<P: Present>(source: &Source, instances: &[&P::Instance]) -> Verdicts<P> {
    // A stream that was saved with a byte order mark, or in UTF-16.
    if let Some(paths) = P::EXTRAS.paths.filter(|it| source.text().starts_with(it.stream_prefix)) {
        return check_streams(&paths, &source.name, &mut source.text().as_bytes(), instances);
    }
    let check = |instance: &P::Instance, witness: P::Witness| {
        P::check(instance, &witness).map(|answer| Claim { answer, witness: Some(witness) })
    };
    let witnesses = steps::read_witnesses::<P>(source, instances)?.into_iter().zip(instances);
    Ok(witnesses.map(|(witness, instance)| witness.map(|it| check(instance, it))).collect())
}

fn check_streams<P: Present>(
    paths: &Paths<P>,
    name: &str,
    input: &mut dyn BufRead,
    instances: &[&P::Instance],
) -> Verdicts<P> {
    let mut verdicts = Vec::new();
    for (number, instance) in (1..).zip(instances) {
        let place = |it: Fault| format!("{name}: byte {} of witness {number}: {it}", it.at + 1);
        let checked = (paths.check_stream)(instance, input).map_err(place);
        verdicts.push(Reading::plain(checked.map_err(Error::Usage)?));
        while matches!(input.fill_buf(), Ok([next, ..]) if next.is_ascii_whitespace()) {
            input.consume(1);
        }
    }
    let problem = format!("{name}: more follows the last witness; its steps belong on one line");
    if matches!(input.fill_buf(), Ok([])) { Ok(verdicts) } else { Err(Error::Usage(problem)) }
}

/// Calls `take` with each instance, once all are known to be readable, until Ctrl-C.
pub(crate) fn each_instance<P: Present>(
    source: &Source,
    console: &mut dyn Console,
    mut take: impl FnMut(&Reading<P::Instance>, &Position<P>, &mut dyn Console) -> Result<Status>,
) -> Result<Status> {
    let cases = steps::cases::<P>(source)?;
    let count = cases.count;
    each_case::<P>(source, cases, console, |case, index, console| {
        let reading = case.instance.map_err(|fault| source.error(fault))?;
        reading.note.iter().for_each(|note| console.note(note));
        let (instance, name) = (&reading.value, case.name.as_deref());
        take(&reading, &Position { instance, index, count, name }, console)
    })
}

/// Calls `take` with each case and its index, until Ctrl-C.
pub(crate) fn each_case<P: Present>(
    source: &Source,
    cases: Cases<P::Notation>,
    console: &mut dyn Console,
    mut take: impl FnMut(Case<P>, usize, &mut dyn Console) -> Result<Status>,
) -> Result<Status> {
    let (mut index, count, mut status) = (0, cases.count, Status::Done);
    // No error stands for Ctrl-C.
    let result = steps::each_case::<P, Option<Error>>(source, cases, |case| {
        (!console.is_cancelled()).then_some(()).ok_or(None)?;
        status = status.and(take(case, index, console)?);
        index += 1;
        Ok(())
    });
    match result {
        Ok(()) => Ok(status),
        Err(None) => Ok(status.and(note_unreached(index, count, console))),
        Err(Some(error)) => Err(error),
    }
}

/// Every instance, and the name of each.
type Named<P> = Result<(Vec<<P as Puzzle>::Instance>, Vec<Option<String>>)>;

pub(crate) fn instances<P: Present>(source: &Source, console: &mut dyn Console) -> Named<P> {
    let all = steps::all_cases::<P>(source)?;
    let named = |case: Case<P>| Ok((announce(case.instance?, console), case.name));
    all.into_iter().map(named).collect::<Result<_, _>>().map_err(|fault| source.error(fault))
}

pub(crate) fn only_instance<P: Present>(
    input: &Source,
    console: &mut dyn Console,
) -> Result<P::Instance> {
    let [instance] = instances::<P>(input, console)?.0.try_into().map_err(|all: Vec<_>| {
        let (name, count) = (&input.name, all.len());
        Error::Usage(format!("{name}: this command takes one case, but there are {count}"))
    })?;
    Ok(instance)
}
