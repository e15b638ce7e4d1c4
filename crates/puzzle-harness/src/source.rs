//! A text with its name, and bytes that may become one.

use std::io::{self, BufRead, BufReader, Read};

use puzzle_core::text::Fault;
use puzzle_read::{Format, Pointer};

use crate::error::{Error, one_of};

/// Enough of the start to tell a stream of moves.
const HEAD_BYTES: u64 = 64;

/// What `--from` takes.
pub const INPUT_FORMATS: [&str; 6] = ["json", "jsonl", "yaml", "csv", "tsv", "text"];

/// A text, and what to call it in messages.
#[derive(Debug)]
pub struct Source {
    pub(crate) text: puzzle_read::Source,
    /// The `.out` file that has the answers to its cases.
    pub(crate) partner: Option<Box<Partner>>,
}

/// The `NAME.out` file of a `NAME.in`.
#[derive(Debug)]
pub(crate) struct Partner {
    /// `NAME`, with the subfolders that the pair lies in.
    pub(crate) name: String,
    pub(crate) answers: Source,
}

/// An input that has been opened, and its first bytes read.
pub(crate) struct Stream {
    pub(crate) name: String,
    head: Vec<u8>,
    rest: Box<dyn Read>,
}

impl Stream {
    pub(crate) fn of_bytes(name: &str, bytes: Vec<u8>) -> Self {
        Self { name: name.to_owned(), head: bytes, rest: Box::new(io::empty()) }
    }

    pub(crate) fn new(name: String, mut rest: Box<dyn Read>) -> Result<Self, Error> {
        let mut head = Vec::new();
        match rest.by_ref().take(HEAD_BYTES).read_to_end(&mut head) {
            Ok(_) => Ok(Self { name, head, rest }),
            Err(error) => Err(Error::Usage(format!("{name}: {error}"))),
        }
    }

    pub(crate) fn starts_with(&self, prefix: &str) -> bool {
        self.head.starts_with(prefix.as_bytes())
    }

    pub(crate) fn into_reader(self) -> impl BufRead {
        BufReader::with_capacity(1 << 16, io::Cursor::new(self.head).chain(self.rest))
    }

    /// Reads all of it as text.
    pub(crate) fn into_source(self) -> Result<Source, Error> {
        let name = self.name.clone();
        let decoded =
            puzzle_read::Source::decode(&name, io::Cursor::new(self.head).chain(self.rest));
        decoded
            .map(|text| Source { text, partner: None })
            .map_err(|error| Error::Usage(format!("{name}: {error}")))
    }
}

impl Source {
    /// Text that is already at hand.
    pub fn new(name: &str, text: impl Into<String>) -> Self {
        Self { text: puzzle_read::Source::new(name, text), partner: None }
    }

    /// A file's bytes.
    pub fn decode(name: &str, bytes: Vec<u8>) -> Result<Self, Error> {
        Stream::of_bytes(name, bytes).into_source()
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

    pub(crate) fn name(&self) -> &str {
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
        let Pointer { place, snippet, .. } = self.text.point_at(fault.at);
        Error::Input { place, message: fault.message, snippet }
    }
}
