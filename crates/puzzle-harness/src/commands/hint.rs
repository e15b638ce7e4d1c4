//! `puzzle hint`.

use super::check::Line;
use super::console::announce;
use super::read::only_instance;
use super::write::{Position, json_line};
use crate::task::Hint;
use crate::{Console, Error, Format, Present, Result, Status, steps};

pub(crate) fn run<P: Present>(task: &Hint, console: &mut dyn Console) -> Result<Status> {
    P::EXTRAS.hint.ok_or_else(|| Error::lacks::<P>(steps::NO_HINTS))?;
    let instance = only_instance::<P>(&task.input, console)?;
    let budget = console.begin(None).with_progress(|_| {});
    let hinted = steps::hint::<P>(&instance, &task.attempt, &budget);
    console.end();
    let only = Position::only(&instance);
    let hint = match announce(hinted?, console) {
        Ok(hint) => hint,
        Err(rule) => return Line::<P>::illegal(rule).print(task.format, &only, console),
    };
    match task.format {
        Format::Json => json_line(&hint.json(), console.out())?,
        _ => write!(console.out(), "{hint}")?,
    }
    Ok(Status::proved_if(hint.figures.optimal))
}
