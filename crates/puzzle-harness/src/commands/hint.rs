//! `puzzle hint`.

use crate::format::Format;
use crate::present::Present;
use crate::steps;

use super::check::not_valid;
use crate::commands::console::{announce, json_line};
use crate::commands::read::only_instance;
use crate::task::Hint;
use crate::{Console, Error, Status};

pub(crate) fn run<P: Present>(task: &Hint, console: &mut dyn Console) -> Result<Status, Error> {
    if P::EXTRAS.hint.is_none() {
        return Err(steps::no_hints::<P>());
    }
    let instance = only_instance::<P>(&task.input, console)?;
    let budget = console.begin(None).with_progress(|_| {});
    let hinted = steps::hint::<P>(&instance, &task.attempt, &budget);
    console.end();
    let hint = match announce(hinted?, console) {
        Ok(hint) => hint,
        Err(violation) => return not_valid(violation.to_string(), task.format, console),
    };
    match task.format {
        Format::Json => json_line(&hint.json(), console.out())?,
        _ => write!(console.out(), "{hint}")?,
    }
    Ok(Status::proved_if(hint.figures.optimal))
}
