//! An input that may be too long to hold.

use std::io::{self, BufRead, BufReader, Read};

use crate::{Error, Result, Source};

/// Enough of the start to tell a stream of moves.
const HEAD_BYTES: u64 = 64;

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

    pub(crate) fn new(name: String, mut rest: Box<dyn Read>) -> Result<Self> {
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
    pub(crate) fn into_source(self) -> Result<Source> {
        Source::decode(&self.name, io::Cursor::new(self.head).chain(self.rest))
    }
}
