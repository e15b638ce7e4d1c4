//! `puzzle import`.

use std::path::Path;

use puzzle_core::fixture::{Fixture, Set};
use puzzle_read::Case;
use serde_json::value::{RawValue, to_raw_value};

use super::console::announce;
use super::read;
use super::write::json_line;
use crate::{Console, Present, Result, Source, Status, steps};

pub(crate) fn run<P: Present>(files: &[Source], console: &mut dyn Console) -> Result<Status> {
    let all: Vec<_> = files.iter().map(steps::cases::<P>).collect::<Result<_, _>>()?;
    let mut status = Status::Done;
    for (file, cases) in files.iter().zip(all) {
        let stem = Path::new(&file.name).file_stem().unwrap_or_default().to_string_lossy();
        let stem = file.partner.as_ref().map_or(stem.trim_matches(['<', '>']), |it| &it.0);
        let (is_paired, count) = (file.partner.is_some(), cases.count);
        let printed = read::each_case::<P>(file, cases, console, |mut case, index, console| {
            if !is_paired && let Some(line) = fixture_line_at::<P>(file, case.at) {
                json_line(&line, console.out())?;
                return Ok(Status::Done);
            }
            case.name.get_or_insert_with(|| match count {
                1 if is_paired => stem.to_owned(),
                _ => format!("{stem}-{}", index + 1),
            });
            print(file, case, console).map(|()| Status::Done)
        });
        status = status.and(printed?);
    }
    Ok(status)
}

/// A case that is a line of a fixture set already keeps its own spelling.
fn fixture_line_at<P: Present>(file: &Source, at: usize) -> Option<Fixture<'_>> {
    let rest = file.text().get(at..)?;
    let mut values = serde_json::Deserializer::from_str(rest).into_iter::<Fixture>();
    let fixture = values.next()?.ok()?;
    let line = &rest[..values.byte_offset()];
    let is_in_form = !line.contains(['\n', '\r']) && fixture.input.get().starts_with('{');
    (is_in_form && Set::<P>::parse("", line).is_ok()).then_some(fixture)
}

/// Prints a case with every check that it has.
fn print<P: Present>(file: &Source, case: Case<P>, console: &mut dyn Console) -> Result<()> {
    let input = match (case.instance, case.refused_input) {
        (Ok(reading), _) => to_raw_value(&announce(reading, console))?,
        // A fixture's input is a mapping. Text would be refused there for another reason.
        (Err(_), Some(json)) if json.starts_with('{') => {
            RawValue::from_string(json.replace(['\n', '\r'], " "))?
        }
        (Err(fault), _) => return Err(file.error(fault)),
    };
    let checks = case.checks.map_err(|fault| file.error(fault))?;
    let answer = case.answer.as_ref().map(to_raw_value).transpose()?;
    let witness = checks.witness.as_ref().map(to_raw_value).transpose()?;
    let mut line = Fixture::new(case.name.unwrap_or_default(), &input);
    line.answer = answer.as_deref();
    line.witness = witness.as_deref();
    line.note = case.note;
    line.distinct = checks.distinct;
    line.raw = checks.raw;
    line.reject = checks.reject;
    line.refuse = checks.refuse;
    Ok(json_line(&line, console.out())?)
}
