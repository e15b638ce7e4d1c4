//! Values in people's text, read where they lie.
//!
//! A [`Value`] is a stretch of the text. A list of numbers is left as it is until a puzzle asks for
//! it, so ten million cards cost no tree, and every [`Fault`] knows its place.

mod items;
mod lexer;
mod number;
mod sides;
mod value;

use std::fmt::Display;

pub use lexer::{Lexer, Token, TokenKind};
pub use number::narrow;
pub use value::{Anchor, Origin, Value};

/// The complaint about a text for people that does not hold its whole witness.
pub const SHORTENED: &str = "this text is shortened; give what `solve --format json` writes";

/// A stretch of the text, in bytes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Span {
    start: u32,
    end: u32,
}

impl Span {
    /// From `start` up to `end`. Readers refuse texts of 4 GiB, so both fit.
    pub fn new(start: usize, end: usize) -> Self {
        Self { start: start as u32, end: end as u32 }
    }

    /// The first byte.
    pub fn start(self) -> usize {
        self.start as usize
    }

    /// Just past the last byte.
    pub fn end(self) -> usize {
        self.end as usize
    }

    /// From the start of this span to the end of `last`.
    pub fn through(self, last: Self) -> Self {
        Self { end: last.end, ..self }
    }

    /// The text itself.
    pub fn of(self, source: &str) -> &str {
        &source[self.start()..self.end()]
    }
}

/// Something wrong at one place in the text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    /// The byte at which it starts.
    pub at: usize,
    /// What is wrong, and what was expected.
    pub message: String,
    /// Whether it shows what kind of text this is, so that no other way to read it is to be tried.
    pub(crate) is_final: bool,
}

impl Fault {
    /// A fault at byte `at`.
    pub fn new(at: usize, message: impl Display) -> Self {
        Self { at, message: message.to_string(), is_final: false }
    }

    pub(crate) fn into_final(self) -> Self {
        Self { is_final: true, ..self }
    }
}

/// The named values of one case.
#[derive(Clone, Debug)]
pub struct Record<'a> {
    at: usize,
    values: Vec<(&'static str, Value<'a>)>,
}

impl<'a> Record<'a> {
    /// The case that starts at byte `at`.
    pub fn new(at: usize, values: Vec<(&'static str, Value<'a>)>) -> Self {
        Self { at, values }
    }

    /// The value of an optional field, unless it is missing or null.
    pub fn get(&self, name: &str) -> Option<Value<'a>> {
        self.values
            .iter()
            .find(|(key, value)| *key == name && !value.is_null())
            .map(|&(_, value)| value)
    }

    /// The value of a required field.
    pub fn need(&self, name: &str) -> Result<Value<'a>, Fault> {
        self.get(name).ok_or_else(|| self.fault(format!("this case has no {name}")))
    }

    /// Checks the optional field `length` against the `len` items of `column`, each a `noun`.
    pub fn check_length(
        &self,
        length: &str,
        column: &str,
        len: usize,
        noun: &str,
    ) -> Result<(), Fault> {
        match self.get(length).map(Value::number::<usize>).transpose()? {
            Some(n) if n != len => {
                let found = puzzle_core::prose::counted(len, noun);
                Err(self.fault_in(
                    column,
                    None,
                    format!("{length} is {n} but {column} has {found}"),
                ))
            }
            _ => Ok(()),
        }
    }

    /// A fault in the case as a whole.
    pub fn fault(&self, message: impl Display) -> Fault {
        Fault::new(self.at, message)
    }

    /// A fault at a field, or at the item of it with this index.
    pub fn fault_in(&self, name: &str, item: Option<usize>, message: impl Display) -> Fault {
        let Some(value) = self.get(name) else { return self.fault(message) };
        item.and_then(|index| value.items().nth(index)).unwrap_or(value).fault(message)
    }
}
