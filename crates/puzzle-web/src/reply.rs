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

pub(crate) fn json(reply: &impl Serialize) -> Reply {
    Ok(serde_json::to_vec(reply)?)
}
