//! Test files as contest tools keep them: `NAME.in` and `NAME.out`.

use std::collections::{BTreeSet, HashSet};
use std::ffi::OsStr;
use std::fs;
use std::path::{MAIN_SEPARATOR, Path, PathBuf};

use puzzle_core::digest;
use puzzle_core::fixture::{Set, sets_under};
use puzzle_core::prose::{counted, joined};

use super::files::{refuse_to_replace, write_whole};
use crate::commands::console::note_unreached;
use crate::commands::generate::{family, instance};
use crate::commands::write::input_text;
use crate::error::shown;
use crate::practice::Practice;
use crate::task::Generate;
use crate::{Console, Error, Result, Source, Status, steps};

/// After this many repeats in a row, a kind of case is taken to have no more.
const MOST_REPEATS: usize = 1000;

/// The endings of a file of answers.
const ANSWER_ENDINGS: [&str; 2] = ["out", "ans"];
const HALF_A_PAIR: &str =
    "each NAME.in needs one NAME.out or NAME.ans; add its partner, or move it away";

impl Source {
    /// As [`Self::open`], but a folder gives each `NAME.in` in it or in its subfolders, with the
    /// answers in `NAME.out` or `NAME.ans`. Half a pair is an error.
    pub fn open_each(argument: &OsStr, console: &mut dyn Console) -> Result<Vec<Self>> {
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
            let answers = answers.ok_or_else(|| Error::file(input, HALF_A_PAIR))?;
            let name = inner_name(&input.with_extension("")).replace(MAIN_SEPARATOR, "/");
            let mut source = Self::file(input)?;
            source.partner = Some(Box::new((name, Self::file(answers)?)));
            sources.push(source);
        }
        if let Some(answers) = left.iter().find(|it| ends_in(it, &ANSWER_ENDINGS)) {
            return Err(Error::file(answers, HALF_A_PAIR));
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

/// Writes `NAME.in` and `NAME.out` for each case. If these are the judge's own cases, its hard ones are
/// written too. No input comes twice, and nothing is written unless every answer is proved.
pub(super) fn write<P: Practice>(
    task: &Generate,
    folder: &Path,
    console: &mut dyn Console,
) -> Result<Status> {
    family::<P>(task)?;
    let pair = |name: &str| ["in", "out"].map(|it| folder.join(format!("{}-{name}.{it}", P::NAME)));
    let reserve =
        |name: &str| pair(name).iter().try_for_each(|it| refuse_to_replace(it, task.force));
    let write = |name: &str, instance: &P::Instance, answer: P::Answer| {
        let [input, output] = pair(name);
        write_whole(&input, input_text::<P>(instance).as_bytes(), task.force)?;
        write_whole(&output, format!("{answer}\n").as_bytes(), task.force)
    };
    let hard = P::HARD.filter(|_| task.size.is_none() && task.family.is_none() && !task.unique);
    let hard = hard.map(|set| set());
    let hard = hard.as_ref().map_or(&[][..], Set::cases);
    hard.iter().try_for_each(|case| reserve(&case.name))?;

    // Inputs can be large, so each is made again when it is written.
    let (mut chosen, mut seen, mut repeats) = (Vec::new(), HashSet::new(), 0);
    let width = task.cases.to_string().len().max(3);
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
        let name = format!("{number:0width$}");
        reserve(&name)?;
        match console.work(|budget| steps::solve::<P>(&instance, budget))? {
            outcome if outcome.is_optimal() => chosen.push((index, name, outcome.answer())),
            _ => return unproved(console),
        }
    }
    fs::create_dir_all(folder).map_err(|error| Error::file(folder, error))?;
    for (done, (index, name, answer)) in chosen.iter().enumerate() {
        let Some(instance) = instance::<P>(task, *index, console)? else {
            return Ok(note_unreached(done, chosen.len(), console));
        };
        write(name, &instance, *answer)?;
    }
    for case in hard {
        let instance = case.instance.as_ref().expect("no built-in case is refused");
        write(&case.name, instance, case.answer.expect("a built-in case has its answer"))?;
    }
    let and_hard = if hard.is_empty() { "" } else { &format!(" and {} hard ones", hard.len()) };
    let mut note =
        format!("wrote {}{and_hard} to {}", counted(chosen.len(), "case"), shown(folder));
    if chosen.len() < task.cases {
        note += &format!(", not {}: no other input of this kind turned up", task.cases);
    }
    console.note(&note);
    Ok(Status::Done)
}
