//! `puzzle import`.

use std::path::Path;

use puzzle_core::fixture::Fixture;
use puzzle_core::tools::Tools;
use puzzle_read::Case;
use serde_json::value::{RawValue, to_raw_value};

use crate::console::{announce, json_line};
use crate::{Console, Error, Source, Status, read};

pub(crate) fn run<P: Tools>(files: &[Source], console: &mut dyn Console) -> Result<Status, Error> {
    let all: Vec<_> =
        files.iter().map(|file| read::cases::<P>(file, console)).collect::<Result<_, _>>()?;
    let mut status = Status::Done;
    for (file, cases) in files.iter().zip(all) {
        let stem = Path::new(file.name()).file_stem().unwrap_or_default().to_string_lossy();
        let stem = stem.trim_matches(['<', '>']);
        let printed = read::each_case(cases, console, |mut case, position, console| {
            let is_paired = file.answers.is_some();
            if case.name.is_some()
                && !is_paired
                && let Some(line) = fixture_line_at(file, case.at)
            {
                json_line(&line, console.out())?;
            } else {
                case.name.get_or_insert_with(|| match is_paired && position.count == 1 {
                    true => stem.to_owned(),
                    false => format!("{stem}-{}", position.index + 1),
                });
                print(file, case, console)?;
            }
            Ok(Status::Done)
        });
        status = status.and(printed?);
    }
    Ok(status)
}

/// A case that is a fixture line already keeps its own spelling.
fn fixture_line_at(file: &Source, at: usize) -> Option<Fixture<'_>> {
    let rest = file.text().get(at..)?;
    let mut values = serde_json::Deserializer::from_str(rest).into_iter();
    values.next()?.ok().filter(|_| !rest[..values.byte_offset()].contains(['\n', '\r']))
}

/// Prints a case with every check that it has.
fn print<P: Tools>(file: &Source, case: Case<P>, console: &mut dyn Console) -> Result<(), Error> {
    let input = match (case.instance, case.refused_input) {
        (Ok(reading), _) => to_raw_value(&announce(reading, console))?,
        (Err(_), Some(json)) => RawValue::from_string(json.replace(['\n', '\r'], " "))?,
        (Err(fault), None) => return Err(file.error(fault)),
    };
    let checks = case.checks.map_err(|fault| file.error(fault))?;
    let answer = case.answer.as_ref().map(to_raw_value).transpose()?;
    let witness = checks.witness.as_ref().map(to_raw_value).transpose()?;
    let mut line = Fixture::new(case.name.unwrap_or_default(), &input);
    (line.answer, line.witness, line.note) = (answer.as_deref(), witness.as_deref(), case.note);
    (line.distinct, line.raw) = (checks.distinct, checks.raw);
    (line.reject, line.refuse) = (checks.reject, checks.refuse);
    Ok(json_line(&line, console.out())?)
}
