//! `puzzle draw`.

use std::ffi::OsStr;
use std::path::Path;

use puzzle_core::tools::Tools;
use puzzle_draw::{Draw, PrintSize, Subject};

use crate::console::announce;
use crate::error::{one_of, shown};
use crate::files::{refuse_to_replace, write_whole};
use crate::read::{only_instance, witnesses};
use crate::solving::solved;
use crate::{Console, Error, Source, Status};

pub(super) fn run<P: Tools + Draw>(
    input: &Source,
    witness: Option<&OsStr>,
    output: &Path,
    size: PrintSize,
    force: bool,
    console: &mut dyn Console,
) -> Result<Status, Error> {
    let ending = output.extension().unwrap_or_default().to_string_lossy().to_lowercase();
    one_of(&format!("file ending for {}", P::NAME), &ending, P::ENDINGS)?;
    refuse_to_replace(output, force)?;
    let instance = only_instance::<P>(input, console)?;
    P::check_size(&instance, &ending).map_err(Error::Usage)?;

    let (given, found);
    let (witness, outcome) = match witness {
        Some(argument) => {
            given = announce(witnesses::<P>(argument, &[&instance])?.remove(0), console);
            (&given, None)
        }
        None => {
            let outcome = solved::<P>(&instance, &console.begin(None));
            console.end();
            found = outcome?;
            (found.witness(), Some(&found))
        }
    };
    let subject = Subject::<P>::new(&instance, witness, outcome);
    if let Some(violation) = subject.violation() {
        console.note(&format!("the witness is not valid: {violation}"));
    }
    let picture = P::draw(&subject, &ending, size).map_err(Error::Usage)?;
    write_whole(output, &picture.bytes, force)?;

    writeln!(console.out(), "Wrote {}: {}.", shown(output), picture.summary)?;
    Ok(if outcome.is_some_and(|it| !it.is_optimal()) { Status::Unproved } else { Status::Done })
}
