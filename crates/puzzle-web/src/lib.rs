//! The engine of the web page: requests in JSON, and replies that are ready to show.
//!
//! The page's scripts know no rule. They hold a puzzle as two opaque values, its *input* and the
//! player's *position*, send those with each tap, and draw the *board* that comes back. So an engine can
//! be ended at any time, and a fresh one goes on from the same place.
//!
//! This crate serves the page alone. Only the page's links are a stable format.

mod answer;
#[cfg(target_arch = "wasm32")]
pub mod binding;
mod cases;
mod hint;
mod parts;
mod play;
mod report;

use std::any::Any;
use std::fmt::Display;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use play::Play;
pub use report::Report;

/// The reply, or a message for the user.
type Reply = Result<Vec<u8>, Refusal>;

/// Why a request was not carried out, in words for the user.
#[derive(Debug)]
struct Refusal(String);

impl<Cause: Display> From<Cause> for Refusal {
    fn from(cause: Cause) -> Self {
        Self(cause.to_string())
    }
}

#[derive(Deserialize)]
struct Request {
    puzzle: String,
    /// The instance, in any form that the program reads. Without it, the puzzle's first.
    input: Option<String>,
    command: Command,
}

#[derive(Deserialize)]
#[serde(tag = "type", rename_all = "camelCase", rename_all_fields = "camelCase")]
enum Command {
    Play { position: Option<Value>, action: Option<Value> },
    New { seed: u64 },
    Hint { position: Value },
    Solve { until: Option<usize> },
    Advise { until: Option<usize>, is_patient: bool },
    File { until: Option<usize>, kind: answer::FileKind },
    Count,
    Open { name: String, text: String, case: Option<usize> },
    Table { name: String, text: String, skipped: Vec<usize> },
}

/// Answers requests, one at a time.
pub struct Engine {
    report: Report,
    /// The latest solve, for the advice and the files that follow it.
    solved: Option<Box<dyn Any>>,
}

impl Engine {
    /// An engine that tells `report` how long work is going.
    pub fn new(report: Report) -> Self {
        Self { report, solved: None }
    }

    /// The reply, which is JSON unless a file was asked for, or else a message for the user.
    pub fn call(&mut self, request: &str) -> Result<Vec<u8>, String> {
        let request: Request = serde_json::from_str(request).map_err(|error| error.to_string())?;
        let (_, perform) = (parts::ALL.iter().find(|(name, _)| *name == request.puzzle))
            .ok_or("there is no such puzzle")?;
        perform(self, request).map_err(|Refusal(message)| message)
    }

    fn perform<P: Play>(&mut self, request: Request) -> Reply {
        let input = request.input.as_deref().unwrap_or(P::FIRST);
        match request.command {
            Command::Play { position, action } => play::play::<P>(input, position, action),
            Command::New { seed } => play::new::<P>(input, seed),
            Command::Hint { position } => hint::hint::<P>(input, position),
            Command::Solve { until } => self.solved::<P>(input, until)?.answer(),
            Command::Advise { until, is_patient } => {
                self.solved::<P>(input, until)?.advice(is_patient)
            }
            Command::File { until, kind } => self.solved::<P>(input, until)?.file(kind),
            Command::Count => answer::count::<P>(input),
            Command::Open { name, text, case } => cases::open::<P>(&name, text, case),
            Command::Table { name, text, skipped } => {
                cases::table::<P>(&name, text, &skipped, self.report)
            }
        }
    }

    fn solved<P: Play>(
        &mut self,
        input: &str,
        until: Option<usize>,
    ) -> Result<&answer::Solved<P>, Refusal> {
        let kept = self.solved.take().and_then(|any| any.downcast::<answer::Solved<P>>().ok());
        let solved = match kept.filter(|solved| solved.is_of(input, until)) {
            Some(solved) => solved,
            None => Box::new(answer::Solved::new(input, until, self.report)?),
        };
        Ok(self.solved.insert(solved).downcast_ref().expect("it has just been stored"))
    }
}

fn json(reply: &impl Serialize) -> Reply {
    Ok(serde_json::to_vec(reply)?)
}
