//! `puzzle import`.

use std::path::Path;

use puzzle_core::fixture::Fixture;
use puzzle_core::tools::Tools;
use serde_json::value::to_raw_value;

use super::{announce, json_line};
use crate::{Console, Error, Source, Status, read};

pub(super) fn run<P: Tools>(files: &[Source], console: &mut dyn Console) -> Result<Status, Error> {
    let all: Vec<_> = files.iter().map(read::cases::<P>).collect::<Result<_, _>>()?;
    for (file, cases) in files.iter().zip(all) {
        let stem = Path::new(file.name()).file_stem().unwrap_or_default().to_string_lossy();
        for (index, case) in cases.into_iter().enumerate() {
            if let Some(fixture) = &case.fixture {
                json_line(fixture, console)?;
                continue;
            }
            let instance = announce(case.instance.map_err(|fault| file.error(fault))?, console);
            let name = format!("{}-{}", stem.trim_matches(['<', '>']), index + 1);
            writeln!(console.out(), "{}", fixture_line::<P>(name, &instance, case.answer)?)?;
        }
    }
    Ok(Status::Done)
}

pub(crate) fn fixture_line<P: Tools>(
    name: String,
    instance: &P::Instance,
    answer: Option<P::Answer>,
) -> Result<String, Error> {
    let (input, answer) = (to_raw_value(instance)?, answer.as_ref().map(to_raw_value).transpose()?);
    let mut fixture = Fixture::new(name, &input);
    fixture.answer = answer.as_deref();
    Ok(serde_json::to_string(&fixture)?)
}
