//! `puzzle hint`.

use puzzle_core::tools::Tools;

use super::check::not_valid;
use crate::console::{announce, json_line};
use crate::error::one_of;
use crate::read::only_instance;
use crate::task::Hint;
use crate::{Console, Error, Status};

pub(crate) fn run<P: Tools>(task: &Hint, console: &mut dyn Console) -> Result<Status, Error> {
    one_of("format", &task.format, &["text", "json"])?;
    if !P::GIVES_HINTS {
        return Err(Error::Usage(format!("{} has no hints, as its answer is no path", P::NAME)));
    }
    let instance = only_instance::<P>(&task.input, console)?;
    let budget = console.begin(None).with_progress(|_| {});
    let hinted =
        puzzle_read::attempt::<P, _>(&task.attempt.text, &instance, &|instance, attempt| {
            P::hint(instance, attempt, &budget)
        });
    console.end();
    let hint = match announce(hinted.map_err(|fault| task.attempt.error(fault))?, console) {
        Ok(hint) => hint,
        Err(violation) => return not_valid(violation.to_string(), &task.format, console),
    };
    match task.format.as_str() {
        "json" => json_line(&hint.fields, console.out())?,
        _ => write!(console.out(), "{}", hint.text)?,
    }
    Ok(Status::proved_if(hint.fields["optimal"] == true))
}
