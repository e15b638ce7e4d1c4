//! Test files as contest tools keep them: `NAME.in` and `NAME.out`.

use std::collections::{BTreeSet, HashSet};
use std::ffi::OsStr;
use std::fs;
use std::path::{MAIN_SEPARATOR, Path, PathBuf};

use crate::practice::Practice;
use puzzle_core::digest;
use puzzle_core::fixture::{Set, sets_under};
use puzzle_core::prose::{counted, joined};

use super::files::{refuse_to_replace, write_whole};
use crate::commands::console::note_unreached;
use crate::commands::generate::{family, instance};
use crate::commands::write::input_text;
use crate::error::shown;
use crate::source::Partner;
use crate::steps;
use crate::task::Generate;
use crate::{Console, Error, Source, Status};

/// After this many repeats in a row, a kind of case is taken to have no more.
const MOST_REPEATS: usize = 1000;

/// The endings of a file of answers.
const ANSWER_ENDINGS: [&str; 2] = ["out", "ans"];

impl Source {
    /// As [`Self::open`], but a folder gives each `NAME.in` in it or in its subfolders, with the
    /// answers in `NAME.out` or `NAME.ans`. Half a pair is an error.
    pub fn open_each(argument: &OsStr, console: &mut dyn Console) -> Result<Vec<Self>, Error> {
        let folder = Path::new(argument);
        if argument == "-" || !folder.is_dir() {
            return Ok(vec![Self::open(argument)?]);
        }
        let files = sets_under(folder).map_err(|error| Error::file(folder, error))?;
        let inner_name = |path: &Path| shown(path.strip_prefix(folder).unwrap_or(path));
        let mut left: BTreeSet<&PathBuf> = files.iter().collect();
        let mut inputs: Vec<&PathBuf> = files.iter().filter(|it| ends_in(it, &["in"])).collect();
        // So that 2 comes before 10.
        inputs.sort_by_cached_key(|path| {
            let stem = shown(&path.with_extension(""));
            (stem.trim_end_matches(|it: char| it.is_ascii_digit()).to_owned(), stem.len())
        });
        let mut sources = Vec::new();
        for input in inputs {
            left.remove(input);
            let answers = ANSWER_ENDINGS.iter().find_map(|it| left.take(&input.with_extension(it)));
            let answers = answers.ok_or_else(|| half_a_pair(input))?;
            let name = inner_name(&input.with_extension("")).replace(MAIN_SEPARATOR, "/");
            let partner = Partner { name, answers: Self::file(answers)? };
            sources.push(Self { partner: Some(Box::new(partner)), ..Self::file(input)? });
        }
        if let Some(answers) = left.iter().find(|it| ends_in(it, &ANSWER_ENDINGS)) {
            return Err(half_a_pair(answers));
        }
        if sources.is_empty() {
            return Err(Error::file(folder, "this folder has no pair of NAME.in and NAME.out"));
        }
        if !left.is_empty() {
            let names = joined(left.iter().map(|path| inner_name(path)), ", ");
            console.note(&format!("{}: not named NAME.in or NAME.out: {names}", shown(folder)));
        }
        Ok(sources)
    }
}

fn ends_in(path: &Path, endings: &[&str]) -> bool {
    endings.iter().any(|&ending| path.extension() == Some(OsStr::new(ending)))
}

fn half_a_pair(path: &Path) -> Error {
    Error::file(
        path,
        "each NAME.in needs one NAME.out or NAME.ans; add its partner, or move it away",
    )
}

/// Writes `NAME.in` and `NAME.out` for each case. If these are the judge's own cases, its hard ones are
/// written too. No input comes twice, and nothing is written unless every answer is proved.
pub(super) fn write<P: Practice>(
    task: &Generate,
    folder: &Path,
    console: &mut dyn Console,
) -> Result<Status, Error> {
    family::<P>(task)?;
    let width = task.cases.to_string().len().max(3);
    let path =
        |number: usize, ending: &str| folder.join(format!("{}-{number:0width$}.{ending}", P::NAME));
    let hard = P::hard().filter(|_| task.size.is_none() && task.family.is_none() && !task.unique);
    let mut hard_files = Vec::new();
    for case in hard.iter().flat_map(Set::cases) {
        let input = input_text::<P>(case.instance.as_ref().expect("no built-in case is refused"));
        let answer = case.answer.expect("a built-in case has its answer");
        for (ending, text) in [("in", input), ("out", format!("{answer}\n"))] {
            let path = folder.join(format!("{}-{}.{ending}", P::NAME, case.name));
            refuse_to_replace(&path, task.force)?;
            hard_files.push((path, text));
        }
    }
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
        let outcome = steps::solve::<P>(&instance, &console.begin(None));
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
    hard_files
        .iter()
        .try_for_each(|(path, text)| write_whole(path, text.as_bytes(), task.force))?;
    let and_hard =
        hard.map_or(String::new(), |hard| format!(" and {} hard ones", hard.cases().len()));
    let shortfall = match chosen.len() < task.cases {
        true => format!(", not {}: no other input of this kind turned up", task.cases),
        false => String::new(),
    };
    console.note(&format!(
        "wrote {}{and_hard} to {}{shortfall}",
        counted(chosen.len(), "case"),
        shown(folder)
    ));
    Ok(Status::Done)
}
