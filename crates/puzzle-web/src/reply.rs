//! What a request gives back.

use std::fmt::Display;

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

/// A fault in a text, with its place as a player would say it.
pub(crate) fn in_text(error: puzzle_harness::Error) -> Refusal {
    let puzzle_harness::Error::Input { place, message, snippet, .. } = error else {
        return error.into();
    };
    let line = place.rsplit(':').nth(1).expect("a place ends in its line and its column");
    Refusal(format!("Line {line}: {message}{snippet}"))
}

pub(crate) fn json(reply: &impl Serialize) -> Reply {
    Ok(serde_json::to_vec(reply)?)
}
