//! Adds a failing case to a fixture file.

use std::path::Path;

use crate::practice::Practice;
use puzzle_core::Budget;
use puzzle_core::decode::{NOT_UTF_8, STRAY_BYTE};
use puzzle_core::fixture::{self, Fixture};
use puzzle_core::prose::excerpt;
use puzzle_read::Case;
use puzzle_read::text::Fault;
use serde_json::value::to_raw_value;

use crate::commands::read;
use crate::error::shown;
use crate::steps;
use crate::{Console, Error, Source, write_whole};

pub(super) fn add<P: Practice>(
    path: &Path,
    instance: &P::Instance,
    console: &mut dyn Console,
) -> Result<(), Error> {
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
pub(super) fn saved_text<P: Practice>(path: &Path) -> Result<(String, Vec<P::Instance>), Error> {
    if !path.exists() {
        return Ok(Default::default());
    }
    // Reading a pipe or a terminal would wait for ever.
    if !path.is_file() {
        return Err(Error::file(
            path,
            "--save needs a regular file; --format json prints the case",
        ));
    }
    let source = Source::file(path)?;
    // Writing the text back would lose such a byte.
    if let Some(at) = source.text().find(STRAY_BYTE) {
        return Err(source.error(Fault::new(at, NOT_UTF_8)));
    }
    let known = fixtures::<P>(&source)?
        .into_iter()
        .flat_map(|case| case.instance)
        .map(|it| it.value)
        .collect();
    Ok((source.text().to_owned(), known))
}

/// The cases of a source that has a fixture on every line. It may have none.
fn fixtures<P: Practice>(source: &Source) -> Result<Vec<Case<P>>, Error> {
    for (_, line) in fixture::lines(source.text()) {
        serde_json::from_str::<Fixture>(line).map_err(|error| {
            let at = line.as_ptr().addr() - source.text().as_ptr().addr()
                + error.column().saturating_sub(1);
            let message = error.to_string();
            let message = excerpt(message.split(" at line ").next().unwrap_or_default(), 200);
            source.error(Fault::new(at, format!("expected a fixture line: {message}")))
        })?;
    }
    if fixture::lines(source.text()).next().is_none() { Ok(Vec::new()) } else { read::all(source) }
}
