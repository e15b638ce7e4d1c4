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
use crate::{Console, Error, Request, Status, judge};

pub(crate) fn run<P: Tools + Draw>(
    request: Request,
    console: &mut dyn Console,
) -> Result<Status, Error> {
    match request {
        Request::Solve { input, format, method } => {
            solve::run::<P>(&input, &format, method.as_deref(), console)
        }
        Request::Check { input, witness, format } => {
            check::run::<P>(&input, &witness, &format, console)
        }
        Request::Generate(arguments) => generate::run::<P>(&arguments, console),
        Request::Verify { files } => verify::run::<P>(&files, console),
        Request::Import { files } => import::run::<P>(&files, console),
        Request::Judge(arguments) => judge::run::<P>(&arguments, console),
        Request::Draw { input, witness, output, size, force } => {
            draw::run::<P>(&input, witness.as_deref(), &output, size, force, console)
        }
        Request::Count { input, format } => count::run::<P>(&input, &format, console),
        Request::Export { input, height } => {
            let model =
                P::export(&only_instance::<P>(&input, console)?, height).map_err(Error::Usage)?;
            console.out().write_all(model.as_bytes())?;
            Ok(Status::Done)
        }
    }
}
