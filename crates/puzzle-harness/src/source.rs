//! A text with its name.

use std::io::Read;
use std::ops::Deref;

use puzzle_read::{Fault, Format, Meaning, Pointer};

use crate::Result;
use crate::error::{Error, one_of};

/// What `--from` takes.
pub const INPUT_FORMATS: [&str; 7] = ["json", "jsonl", "yaml", "toml", "csv", "tsv", "text"];

/// A text, and what to call it in messages.
#[derive(Debug)]
pub struct Source {
    text: puzzle_read::Source,
    /// For a `NAME.in`, that name with its subfolders, and the file that has the answers.
    pub partner: Option<Box<(String, Self)>>,
}

impl Deref for Source {
    type Target = puzzle_read::Source;

    fn deref(&self) -> &Self::Target {
        &self.text
    }
}

impl Source {
    /// Text that is already at hand.
    pub fn new(name: &str, text: impl Into<String>) -> Self {
        Self { text: puzzle_read::Source::new(name, text), partner: None }
    }

    /// A file's bytes.
    pub fn decode(name: &str, bytes: impl Read) -> Result<Self> {
        let text = puzzle_core::decode::text(bytes);
        Ok(Self::new(name, text.map_err(|error| Error::Usage(format!("{name}: {error}")))?))
    }

    /// Has it read as one of [`INPUT_FORMATS`] if one is named, and with these meanings for its names.
    pub fn read_as(mut self, format: Option<&str>, meanings: &[Meaning]) -> Result<Self> {
        use Format::{Json, Table, Text, Toml, Yaml};
        let index = format.map(|name| one_of("input format", name, &INPUT_FORMATS)).transpose()?;
        self.text.forced = index.map(|index| [Json, Json, Yaml, Toml, Table, Table, Text][index]);
        self.text.meanings = meanings.to_vec();
        Ok(self)
    }

    /// The error for a fault in this text.
    pub(crate) fn error(&self, Fault { at, message, remedy }: Fault) -> Error {
        let Pointer { place, snippet } = self.point_at(at);
        Error::Input { place, message, snippet, remedy }
    }
}
