//! The edge of the harness: all that touches files and processes. It opens what a [`Task`] names,
//! and hands text to the [commands](crate::commands).

mod files;
#[cfg(feature = "judge")]
mod judge;
mod open;
mod pairs;

use puzzle_core::tools::Tools;
use puzzle_draw::Draw;

use crate::commands::{check, count, draw, export, generate, hint, import, solve, verify};
use crate::error::shown;
use crate::task::{self, Task};
use crate::{Console, Error, Source, Status};
pub use files::write_whole;

pub(crate) fn perform<P: Tools + Draw>(
    task: Task,
    console: &mut dyn Console,
) -> Result<Status, Error> {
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
        #[cfg(feature = "judge")]
        Task::Judge(task) => judge::run::<P>(&task, console),
        #[cfg(not(feature = "judge"))]
        Task::Judge(_) => Err(Error::Usage("this build lacks the feature `judge`".to_owned())),
        Task::Draw(task) => write_picture::<P>(&task, console),
        Task::Count { input, format } => count::run::<P>(&input, &format, console),
        Task::Export { input, height } => export::run::<P>(&input, height, console),
    }
}

fn write_picture<P: Tools + Draw>(
    task: &task::Draw,
    console: &mut dyn Console,
) -> Result<Status, Error> {
    draw::ending::<P>(task)?;
    files::refuse_to_replace(&task.output, task.force)?;
    let witness = task.witness.as_deref().map(Source::open).transpose()?;
    let (picture, status) = draw::picture::<P>(task, witness.as_ref(), console)?;
    write_whole(&task.output, &picture.bytes, task.force)?;
    writeln!(console.out(), "Wrote {}: {}.", shown(&task.output), picture.summary)?;
    Ok(status)
}
