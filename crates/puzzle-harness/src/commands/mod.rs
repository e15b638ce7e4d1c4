//! The commands, each written once for any puzzle.

mod check;
mod count;
mod draw;
pub(crate) mod generate;
pub(crate) mod import;
pub(crate) mod solve;
pub(crate) mod verify;

use puzzle_core::tools::{Reading, Tools};
use puzzle_draw::Draw;

use crate::{Console, Error, Request, Source, Status, judge, read};

pub(crate) fn run<P: Tools + Draw>(
    request: Request,
    console: &mut dyn Console,
) -> Result<Status, Error> {
    match request {
        Request::Solve { input, format, method } => {
            solve::run::<P>(input, &format, method.as_deref(), console)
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

/// Passes on how something was read.
fn announce<T>(reading: Reading<T>, console: &mut dyn Console) -> T {
    reading.note.iter().for_each(|note| console.note(note));
    reading.value
}

fn instances<P: Tools>(
    input: &Source,
    console: &mut dyn Console,
) -> Result<Vec<P::Instance>, Error> {
    Ok(read::instances::<P>(input)?.into_iter().map(|reading| announce(reading, console)).collect())
}

fn only_instance<P: Tools>(
    input: &Source,
    console: &mut dyn Console,
) -> Result<P::Instance, Error> {
    let [instance] = instances::<P>(input, console)?.try_into().map_err(|all: Vec<_>| {
        Error::Usage(format!(
            "{}: this command takes one case, but there are {}",
            input.name(),
            all.len()
        ))
    })?;
    Ok(instance)
}

/// Heads the text result of each case, when there are several.
fn heading(index: usize, cases: usize, console: &mut dyn Console) -> std::io::Result<()> {
    match cases {
        1 => Ok(()),
        _ => writeln!(
            console.out(),
            "{}Case {} of {cases}",
            if index > 0 { "\n" } else { "" },
            index + 1
        ),
    }
}

/// Writes one line of JSON.
pub(crate) fn json_line(
    value: &impl serde::Serialize,
    console: &mut dyn Console,
) -> Result<(), Error> {
    let mut out = std::io::BufWriter::with_capacity(1 << 16, console.out());
    serde_json::to_writer(&mut out, value)?;
    std::io::Write::write_all(&mut out, b"\n")?;
    out.into_inner().map_err(|error| error.into_error())?;
    Ok(())
}
