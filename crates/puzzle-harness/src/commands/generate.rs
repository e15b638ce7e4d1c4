//! `puzzle generate`.

use std::fs;
use std::path::Path;

use puzzle_core::Rng;
use puzzle_core::prose::counted;
use puzzle_core::tools::Tools;

use crate::console::json_line;
use crate::error::{one_of, shown};
use crate::files::{refuse_to_replace, write_whole};
use crate::solving::solved;
use crate::write::input_text;
use crate::{Console, Error, Generate, Status};

pub(super) fn run<P: Tools>(
    arguments: &Generate,
    console: &mut dyn Console,
) -> Result<Status, Error> {
    let Generate { family, size, seed, cases, out, force } = arguments;
    let named =
        family.as_deref().map(|family| one_of("family", family, P::FAMILIES)).transpose()?;
    // Test files are for someone's solution, so unless told otherwise they are the judge's cases.
    let is_trial = out.is_some() && family.is_none() && size.is_none();
    let instance = |index: usize| match is_trial {
        true => Ok(P::trial(index, &mut Rng::for_case(*seed, index))),
        false => P::generate(
            P::FAMILIES[named.unwrap_or(0)],
            size.unwrap_or(P::DEFAULT_SIZE),
            &mut Rng::for_case(*seed, index),
        )
        .map_err(Error::Usage),
    };
    match out {
        Some(folder) => write_pairs::<P>(folder, *cases, instance, *force, console),
        None => (0..*cases)
            .try_for_each(|index| json_line(&instance(index)?, console))
            .map(|()| Status::Done),
    }
}

/// Writes `NAME.in` and `NAME.out` for each case. Nothing is written unless every answer is proved.
fn write_pairs<P: Tools>(
    folder: &Path,
    cases: usize,
    instance: impl Fn(usize) -> Result<P::Instance, Error>,
    force: bool,
    console: &mut dyn Console,
) -> Result<Status, Error> {
    let width = cases.to_string().len().max(3);
    let path = |index: usize, ending: &str| {
        folder.join(format!("{}-{:0width$}.{ending}", P::NAME, index + 1))
    };
    let mut answers = Vec::new();
    for index in 0..cases {
        ["in", "out"]
            .iter()
            .try_for_each(|ending| refuse_to_replace(&path(index, ending), force))?;
        let outcome = solved::<P>(&instance(index)?, &console.begin(None));
        console.end();
        match outcome? {
            outcome if outcome.is_optimal() => answers.push(outcome.answer()),
            _ => {
                console.note(&format!(
                    "case {} has no proved answer, so nothing was written",
                    index + 1
                ));
                return Ok(Status::Unproved);
            }
        }
    }
    fs::create_dir_all(folder).map_err(|error| Error::file(folder, error))?;
    for (index, answer) in answers.into_iter().enumerate() {
        write_whole(
            &path(index, "in"),
            input_text::<P>(&instance(index)?, false)?.as_bytes(),
            force,
        )?;
        write_whole(&path(index, "out"), format!("{answer}\n").as_bytes(), force)?;
    }
    console.note(&format!("wrote {} to {}", counted(cases, "case"), shown(folder)));
    Ok(Status::Done)
}
