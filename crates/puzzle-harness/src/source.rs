//! A text with its name.

use std::io::Read;

use puzzle_read::text::Fault;
use puzzle_read::{Format, Pointer};

use crate::error::{Error, one_of};

/// What `--from` takes.
pub const INPUT_FORMATS: [&str; 6] = ["json", "jsonl", "yaml", "csv", "tsv", "text"];

/// A text, and what to call it in messages.
#[derive(Debug)]
pub struct Source {
    pub(crate) text: puzzle_read::Source,
    /// The `.out` file that has the answers to its cases.
    #[cfg_attr(
        not(feature = "commands"),
        expect(dead_code, reason = "only commands open folders")
    )]
    pub(crate) partner: Option<Box<Partner>>,
}

/// The `NAME.out` file of a `NAME.in`.
#[derive(Debug)]
#[cfg_attr(not(feature = "commands"), expect(dead_code, reason = "only commands open folders"))]
pub(crate) struct Partner {
    /// `NAME`, with the subfolders that the pair lies in.
    pub(crate) name: String,
    pub(crate) answers: Source,
}

impl Source {
    /// Text that is already at hand.
    pub fn new(name: &str, text: impl Into<String>) -> Self {
        Self { text: puzzle_read::Source::new(name, text), partner: None }
    }

    /// A file's bytes.
    pub fn decode(name: &str, bytes: impl Read) -> Result<Self, Error> {
        match puzzle_read::Source::decode(name, bytes) {
            Ok(text) => Ok(Self { text, partner: None }),
            Err(error) => Err(Error::Usage(format!("{name}: {error}"))),
        }
    }

    /// Has it read as one of [`INPUT_FORMATS`], whatever its name and its contents suggest.
    pub fn with_format(self, format: &str) -> Result<Self, Error> {
        use Format::{Json, Table, Text, Yaml};
        let format =
            [Json, Json, Yaml, Table, Table, Text][one_of("input format", format, &INPUT_FORMATS)?];
        Ok(Self { text: self.text.with_format(format), ..self })
    }

    /// Has the keys and columns with these names left out.
    pub fn ignoring(self, names: &[String]) -> Self {
        Self { text: self.text.ignoring(names), ..self }
    }

    /// What messages call it.
    pub fn name(&self) -> &str {
        self.text.name()
    }

    /// The text.
    pub fn text(&self) -> &str {
        self.text.text()
    }

    /// Gives the line of each byte asked for, in time linear in the distance from the last.
    pub fn line_counter(&self) -> impl FnMut(usize) -> usize {
        self.text.line_counter()
    }

    /// The error for a fault in this text.
    pub(crate) fn error(&self, fault: Fault) -> Error {
        let Pointer { place, snippet } = self.text.point_at(fault.at);
        Error::Input { place, message: fault.message, snippet }
    }
}
