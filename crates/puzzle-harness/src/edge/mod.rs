//! The edge of the harness: all that touches files and processes. It opens what a [`Task`] names,
//! and hands text to the [commands](crate::commands).

mod files;
mod judge;
mod open;
mod pairs;
mod prove;

pub use files::write_whole;

use puzzle_read::Notation;

use crate::commands::{check, count, draw, export, generate, hint, import, solve, verify};
use crate::error::{one_of, shown};
use crate::practice::Practice;
use crate::task::{self, Method, Task};
use crate::{Console, Format, Result, Source, Status};

/// Every puzzle.
pub static PUZZLES: &[Entry] = &crate::puzzles::each_puzzle!(entry);

/// One puzzle, with its types put away.
pub struct Entry {
    /// Its name.
    pub name: &'static str,
    /// One line about it.
    pub about: &'static str,
    /// What the puzzle is, and how to write a case.
    pub help: fn() -> String,
    /// What `generate` offers.
    pub families: &'static [&'static str],
    /// The formats that `solve` offers.
    pub formats: &'static [Format],
    /// The methods that `solve` offers.
    pub methods: &'static [Method],
    /// Carries out a task.
    pub perform: fn(Task, &mut dyn Console) -> Result<Status>,
}

const fn entry<P: Practice>() -> Entry {
    Entry {
        name: P::NAME,
        about: P::ABOUT,
        help: help::<P>,
        families: P::FAMILIES,
        formats: if P::EXTRAS.paths.is_some() { Format::WITH_PATHS } else { Format::OF_RESULTS },
        methods: if P::EXTRAS.solve_by_ilp.is_some() { Method::ALL } else { &[Method::Auto] },
        perform: perform::<P>,
    }
}

fn help<P: Practice>() -> String {
    let (name, about, example) = (P::NAME, P::ABOUT, P::Notation::SCHEMA.example);
    let judge = |it: puzzle_judge::Method| {
        format!("To test a solution that defines {}: puzzle judge {name} FILE\n", it.signature())
    };
    let plain = || {
        let judge = P::METHOD.map(judge).unwrap_or_default();
        format!("The answer is {about}.\n\n  puzzle solve {name} '{example}'\n\n{judge}")
    };
    P::HELP.map_or_else(plain, str::to_owned)
}

impl Entry {
    /// The puzzle with this name.
    pub fn find(name: &str) -> Result<&'static Self> {
        let names: Vec<&str> = PUZZLES.iter().map(|entry| entry.name).collect();
        one_of("puzzle", name, &names).map(|index| &PUZZLES[index])
    }
}

fn perform<P: Practice>(task: Task, console: &mut dyn Console) -> Result<Status> {
    match task {
        Task::Solve(task) => solve::run::<P>(&task, console),
        Task::Check(task) => check::run::<P>(&task, || open::stream(&task.witness), console),
        Task::Hint(task) => hint::run::<P>(&task, console),
        Task::Generate(task) => match &task.out {
            Some(folder) => pairs::write::<P>(&task, folder, console),
            None => generate::run::<P>(&task, console),
        },
        Task::Verify(files) => verify::run::<P>(&files, console),
        Task::Import(files) => import::run::<P>(&files, console),
        Task::Judge(task) => judge::run::<P>(&task, console),
        Task::Draw(task) => write_picture::<P>(&task, console),
        Task::Prove(task) => prove::run::<P>(&task, console),
        Task::Count { input, format } => count::run::<P>(&input, format, console),
        Task::Export { input, height } => export::run::<P>(&input, height, console),
    }
}

fn write_picture<P: Practice>(task: &task::Draw, console: &mut dyn Console) -> Result<Status> {
    draw::ending::<P>(task)?;
    files::refuse_to_replace(&task.output, task.force)?;
    let witness = task.witness.as_deref().map(Source::open).transpose()?;
    let (picture, status) = draw::picture::<P>(task, witness.as_ref(), console)?;
    let picture = if task.bare { picture.bare().expect("its ending is .svg") } else { picture };
    write_whole(&task.output, &picture.bytes, task.force)?;
    writeln!(console.out(), "Wrote {}: {}.", shown(&task.output), picture.summary)?;
    Ok(status)
}
