//! Test files as contest tools keep them: `NAME.in` and `NAME.out`.

use std::collections::HashSet;
use std::fs;
use std::path::Path;

use puzzle_core::digest;
use puzzle_core::prose::counted;
use puzzle_core::tools::Tools;

use super::files::{refuse_to_replace, write_whole};
use crate::commands::generate::{check_family, instance};
use crate::console::note_unreached;
use crate::error::shown;
use crate::solving::solved;
use crate::task::Generate;
use crate::write::input_text;
use crate::{Console, Error, Status};

/// After this many repeats in a row, a kind of case is taken to have no more.
const MOST_REPEATS: usize = 1000;

/// Writes `NAME.in` and `NAME.out` for each case. No input comes twice, and nothing is written unless
/// every answer is proved.
pub(super) fn write<P: Tools>(
    task: &Generate,
    folder: &Path,
    console: &mut dyn Console,
) -> Result<Status, Error> {
    check_family::<P>(task)?;
    let width = task.cases.to_string().len().max(3);
    let path =
        |number: usize, ending: &str| folder.join(format!("{}-{number:0width$}.{ending}", P::NAME));
    // Inputs can be large, so each is made again when it is written.
    let (mut chosen, mut seen, mut repeats) = (Vec::new(), HashSet::new(), 0);
    for index in 0.. {
        if chosen.len() == task.cases || repeats == MOST_REPEATS {
            break;
        }
        let number = chosen.len() + 1;
        let unproved = |console: &mut dyn Console| {
            console.note(&format!("case {number} has no proved answer, so nothing was written"));
            Ok(Status::Unproved)
        };
        let Some(instance) = instance::<P>(task, index, console)? else { return unproved(console) };
        if !seen.insert(digest(input_text::<P>(&instance).bytes())) {
            repeats += 1;
            continue;
        }
        repeats = 0;
        ["in", "out"]
            .iter()
            .try_for_each(|ending| refuse_to_replace(&path(number, ending), task.force))?;
        let outcome = solved::<P>(&instance, &console.begin(None));
        console.end();
        match outcome? {
            outcome if outcome.is_optimal() => chosen.push((index, outcome.answer())),
            _ => return unproved(console),
        }
    }
    fs::create_dir_all(folder).map_err(|error| Error::file(folder, error))?;
    for (done, &(index, answer)) in chosen.iter().enumerate() {
        let Some(instance) = instance::<P>(task, index, console)? else {
            return Ok(note_unreached(done, chosen.len(), console));
        };
        write_whole(&path(done + 1, "in"), input_text::<P>(&instance).as_bytes(), task.force)?;
        write_whole(&path(done + 1, "out"), format!("{answer}\n").as_bytes(), task.force)?;
    }
    let shortfall = match chosen.len() < task.cases {
        true => format!(", not {}: no other input of this kind turned up", task.cases),
        false => String::new(),
    };
    console.note(&format!(
        "wrote {} to {}{shortfall}",
        counted(chosen.len(), "case"),
        shown(folder)
    ));
    Ok(Status::Done)
}
