//! What a request gives back.

use std::fmt::Display;

use puzzle_harness::Error;
use serde::Serialize;

/// The reply, or a message for the user.
pub(crate) type Reply = Result<Vec<u8>, Refusal>;

/// Why a request was not carried out, in words for the user.
#[derive(Debug)]
pub(crate) struct Refusal(pub(crate) String);

impl<Cause: Display> From<Cause> for Refusal {
    fn from(cause: Cause) -> Self {
        Self(cause.to_string())
    }
}

/// A fault in a text, with its place as a player would say it, and with no word of the program's flags.
pub(crate) fn placed(error: Error, names_file: bool) -> String {
    let Error::Input { place, message, snippet, .. } = error else { return error.to_string() };
    let mut parts = place.rsplitn(3, ':').skip(1);
    let (line, file) =
        parts.next().zip(parts.next()).expect("a place is a file, a line and a column");
    let of_file = if names_file { &format!(" of {file}") } else { "" };
    format!("Line {line}{of_file}: {message}{snippet}")
}

pub(crate) fn in_text(error: Error) -> Refusal {
    Refusal(placed(error, false))
}

pub(crate) fn json(reply: &impl Serialize) -> Reply {
    Ok(serde_json::to_vec(reply)?)
}
