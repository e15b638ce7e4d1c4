//! Adds a failing case to a fixture file.

use std::path::Path;

use puzzle_core::Budget;
use puzzle_core::decode::{NOT_UTF_8, STRAY_BYTE};
use puzzle_core::fixture::{self, Fixture};
use puzzle_core::prose::excerpt;
use puzzle_judge::Failure;
use puzzle_read::{Fault, Value};
use serde_json::value::to_raw_value;

use crate::error::shown;
use crate::practice::Practice;
use crate::{Console, Error, Result, Source, steps, write_whole};

/// Adds the case, after those that it takes to make it fail.
pub(super) fn add<P: Practice>(
    path: &Path,
    failure: &Failure<P>,
    console: &mut dyn Console,
) -> Result<()> {
    let mut cases = failure.before.iter().chain([&failure.instance]);
    cases.try_for_each(|case| add_one::<P>(path, case, console))
}

fn add_one<P: Practice>(
    path: &Path,
    instance: &P::Instance,
    console: &mut dyn Console,
) -> Result<()> {
    let answer = steps::solve::<P>(instance, &Budget::unlimited())?.answer();
    let (mut text, known) = saved_text::<P>(path)?;
    if known.contains(instance) {
        console.note(&format!("{} has this case already", shown(path)));
        return Ok(());
    }
    if !text.is_empty() && !text.ends_with('\n') {
        text.push('\n');
    }
    let (input, answer) = (to_raw_value(instance)?, to_raw_value(&answer)?);
    let mut fixture = Fixture::new(format!("judge-{}", known.len() + 1), &input);
    fixture.answer = Some(&answer);
    text += &serde_json::to_string(&fixture)?;
    write_whole(path, (text + "\n").as_bytes(), true)?;
    console.note(&format!("added the case to {}", shown(path)));
    Ok(())
}

/// The text of the fixture file that is to be added to, and its cases. It may not exist yet.
pub(super) fn saved_text<P: Practice>(path: &Path) -> Result<(String, Vec<P::Instance>)> {
    if !path.exists() {
        return Ok(Default::default());
    }
    // Reading a pipe or a terminal would wait for ever.
    if !path.is_file() {
        let problem = "--save needs a regular file; --format json prints the case";
        return Err(Error::file(path, problem));
    }
    let source = Source::file(path)?;
    // Writing the text back would lose such a byte.
    if let Some(at) = source.text().find(STRAY_BYTE) {
        return Err(source.error(Fault::new(at, NOT_UTF_8)));
    }
    let (text, mut known) = (Value::new(source.text(), 0), Vec::new());
    for (_, line) in fixture::lines(source.text()) {
        serde_json::from_str::<Fixture>(line).map_err(|error| {
            let at = text.slice(line).at() + error.column().saturating_sub(1);
            let message = error.to_string();
            let message = excerpt(message.split(" at line ").next().unwrap_or_default(), 200);
            source.error(Fault::new(at, format!("expected a fixture line: {message}")))
        })?;
    }
    if fixture::lines(source.text()).next().is_some() {
        let cases = steps::all_cases::<P>(&source)?.into_iter();
        known.extend(cases.flat_map(|case| case.instance).map(|reading| reading.value));
    }
    Ok((text.to_string(), known))
}
