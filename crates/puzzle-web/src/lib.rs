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
mod count;
mod files;
mod hint;
mod input;
mod known;
mod part;
mod parts;
mod play;
mod refused;
mod reply;
mod report;
mod table;
#[cfg(test)]
mod types;

use std::any::Any;
use std::rc::Rc;

use serde::Deserialize;
use serde_json::Value;

use answer::{Solved, Until};
use files::Manner;
use input::Input;
use known::{AllKnown, Known};
use part::{Play, in_own_words};
use reply::{Refusal, Reply};
pub use report::Report;

#[derive(Deserialize)]
struct Request {
    puzzle: String,
    command: Command,
    #[serde(default)]
    known: AllKnown,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "camelCase", rename_all_fields = "camelCase")]
enum Command {
    Play {
        #[cfg_attr(test, ts(optional, type = "unknown"))]
        position: Option<Value>,
        #[cfg_attr(test, ts(optional, type = "unknown"))]
        action: Option<Value>,
    },
    New {
        #[cfg_attr(test, ts(type = "number"))]
        seed: u64,
    },
    Hint {
        #[cfg_attr(test, ts(type = "unknown"))]
        position: Value,
    },
    Solve {
        #[cfg_attr(test, ts(optional))]
        until: Option<Until>,
    },
    Advise {
        #[cfg_attr(test, ts(optional))]
        until: Option<Until>,
        is_patient: bool,
    },
    File {
        #[cfg_attr(test, ts(optional))]
        until: Option<Until>,
        kind: answer::FileKind,
    },
    Count,
    Open {
        manner: Manner,
        #[cfg_attr(test, ts(optional))]
        case: Option<usize>,
    },
    Table {
        manner: Manner,
        skipped: Vec<table::Skipped>,
    },
}

/// Answers requests, one at a time.
pub struct Engine {
    report: Report,
    /// The latest input and the latest solve, which the next request is likely to be about.
    input: Option<Rc<dyn Any>>,
    solved: Option<Rc<dyn Any>>,
}

impl Engine {
    /// An engine that tells `report` how long work is going.
    pub fn new(report: Report) -> Self {
        Self { report, input: None, solved: None }
    }

    /// The reply, which is JSON unless a file was asked for, or else a message for the user.
    ///
    /// `text` is what the request is about, in any form that the program reads, or else the puzzle's first
    /// instance. It comes apart from the JSON because it may be many megabytes.
    pub fn call(&mut self, request: &str, text: Option<&str>) -> Result<Vec<u8>, String> {
        let request: Request = serde_json::from_str(request).map_err(|error| error.to_string())?;
        let (_, perform) = PUZZLES
            .iter()
            .find(|(name, _)| *name == request.puzzle)
            .ok_or("there is no such puzzle")?;
        perform(self, request, text).map_err(|Refusal(message)| message)
    }

    fn perform<P: Play>(&mut self, request: Request, sent: Option<&str>) -> Reply {
        let Request { command, known: all_known, .. } = request;
        let known = |input: &Input<P>| Known::of(input.key(), &all_known);
        let Self { report, input: kept_input, solved: kept_solve } = self;
        let text = sent.unwrap_or(P::FIRST);
        let mut input =
            || reused(kept_input, |it: &Input<P>| it.text == text, || Input::read(text));
        let mut solved = |input: Rc<Input<P>>, until| {
            let solve = || Solved::new(input.clone(), until, known(&input), *report);
            reused(kept_solve, |it| it.is_of(&input, until), solve)
        };
        let reply = match command {
            Command::Play { position, action } => {
                play::play(&*input()?, sent.is_some(), position, action, &all_known)
            }
            Command::New { seed } => play::new(&*input()?, seed),
            Command::Hint { position } => hint::hint(&*input()?, position),
            Command::Solve { until } => solved(input()?, until)?.answer(),
            Command::Advise { until, is_patient } => solved(input()?, until)?.advice(is_patient),
            Command::File { until, kind } => solved(input()?, until)?.file(kind),
            Command::Count => {
                input().and_then(|input| count::count(&input, known(&input), *report))
            }
            Command::Open { manner, case } => {
                cases::open::<P>(&manner, text, case, |input| *kept_input = Some(Rc::new(input)))
            }
            Command::Table { manner, skipped } => {
                table::table::<P>(&manner, text, &skipped, &all_known, *report)
            }
        };
        reply.map_err(|Refusal(message)| Refusal(in_own_words::<P>(&message, "")))
    }
}

/// What is `kept`, if it is what is wanted. Otherwise a new one, which is kept in its place.
fn reused<T: 'static>(
    kept: &mut Option<Rc<dyn Any>>,
    is_wanted: impl FnOnce(&T) -> bool,
    make: impl FnOnce() -> Result<T, Refusal>,
) -> Result<Rc<T>, Refusal> {
    let wanted = kept.take().and_then(|any| any.downcast().ok()).filter(|it| is_wanted(it));
    let value = wanted.map_or_else(|| make().map(Rc::new), Ok)?;
    *kept = Some(value.clone());
    Ok(value)
}

type Perform = fn(&mut Engine, Request, Option<&str>) -> Reply;

/// Each puzzle's name, and what carries out its requests.
const PUZZLES: &[(&str, Perform)] = &[
    part::<cube_stack::CubeStack>(),
    part::<card_flip::CardFlip>(),
    part::<snake::CubicSnake>(),
    part::<snake_cube::SnakeCube>(),
    part::<instant_insanity::InstantInsanity>(),
];

const fn part<P: Play>() -> (&'static str, Perform) {
    (P::NAME, Engine::perform::<P>)
}
