//! Test files as contest tools keep them: `NAME.in` and `NAME.out`.

use std::collections::{BTreeSet, HashSet};
use std::ffi::OsStr;
use std::fs;
use std::path::{Path, PathBuf};

use puzzle_core::digest;
use puzzle_core::fixture::children;
use puzzle_core::prose::{counted, joined};
use puzzle_core::tools::Tools;

use super::files::{refuse_to_replace, write_whole};
use crate::commands::generate::{check_family, instance};
use crate::console::note_unreached;
use crate::error::shown;
use crate::solving::solved;
use crate::task::Generate;
use crate::write::input_text;
use crate::{Console, Error, Source, Status};

/// After this many repeats in a row, a kind of case is taken to have no more.
const MOST_REPEATS: usize = 1000;

impl Source {
    /// As [`Self::open`], but a folder gives each `NAME.in` in it, with the answers in `NAME.out` or
    /// `NAME.ans`. Whatever else it holds is named in a note.
    pub fn open_each(argument: &OsStr, console: &mut dyn Console) -> Result<Vec<Self>, Error> {
        let folder = Path::new(argument);
        if argument == "-" || !folder.is_dir() {
            return Ok(vec![Self::open(argument)?]);
        }
        let children = children(folder).map_err(|error| Error::file(folder, error))?;
        let mut left: BTreeSet<&PathBuf> = children.iter().collect();
        let mut inputs: Vec<&PathBuf> =
            children.iter().filter(|it| it.extension().is_some_and(|it| it == "in")).collect();
        // So that 2 comes before 10.
        inputs.sort_by_cached_key(|path| {
            let stem = path.file_stem().unwrap_or_default().to_string_lossy();
            (stem.trim_end_matches(|it: char| it.is_ascii_digit()).to_owned(), stem.len())
        });
        let mut sources = Vec::new();
        for input in inputs {
            let partner =
                ["out", "ans"].into_iter().find_map(|it| left.take(&input.with_extension(it)));
            if let Some(partner) = partner {
                left.remove(input);
                sources.push(Self {
                    answers: Some(Box::new(Self::file(partner)?)),
                    ..Self::file(input)?
                });
            }
        }
        if !left.is_empty() {
            let names = joined(
                left.iter().map(|path| shown(path.strip_prefix(folder).unwrap_or(path))),
                ", ",
            );
            console.note(&format!(
                "{}: not used, as no part of a pair NAME.in and NAME.out: {names}",
                shown(folder)
            ));
        }
        match sources.is_empty() {
            true => Err(Error::file(folder, "this folder has no pair of NAME.in and NAME.out")),
            false => Ok(sources),
        }
    }
}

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
