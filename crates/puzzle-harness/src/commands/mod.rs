//! The commands, each written once for any puzzle.

mod check;
mod count;
mod draw;
mod generate;
mod import;
mod solve;
pub(crate) mod verify;

use puzzle_core::tools::Tools;
use puzzle_draw::Draw;

use crate::read::only_instance;
use crate::task::Task;
use crate::{Console, Error, Status, judge};

pub(crate) fn run<P: Tools + Draw>(task: Task, console: &mut dyn Console) -> Result<Status, Error> {
    match task {
        Task::Solve(solve) => solve::run::<P>(&solve, console),
        Task::Check(check) => check::run::<P>(&check, console),
        Task::Generate(generate) => generate::run::<P>(&generate, console),
        Task::Verify(files) => verify::run::<P>(&files, console),
        Task::Import(files) => import::run::<P>(&files, console),
        Task::Judge(judge) => judge::run::<P>(&judge, console),
        Task::Draw(draw) => draw::run::<P>(&draw, console),
        Task::Count { input, format } => count::run::<P>(&input, &format, console),
        Task::Export { input, height } => {
            let model =
                P::export(&only_instance::<P>(&input, console)?, height).map_err(Error::Usage)?;
            console.out().write_all(model.as_bytes())?;
            Ok(Status::Done)
        }
    }
}
