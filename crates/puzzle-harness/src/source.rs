//! Where text comes from: a file, standard input, or an argument.

use std::ffi::OsStr;
use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, Read};
use std::path::Path;

use puzzle_core::text::Fault;
use puzzle_read::{Format, Pointer};

use crate::error::{Error, near_miss, one_of, shown};
use crate::files::folder_of;

/// Enough of the start to tell a stream of moves.
const HEAD_BYTES: u64 = 64;

/// What `--from` takes.
pub const INPUT_FORMATS: [&str; 6] = ["json", "jsonl", "yaml", "csv", "tsv", "text"];

/// A text, and what to call it in messages.
#[derive(Debug)]
pub struct Source(pub(crate) puzzle_read::Source);

/// An input that has been opened, and its first bytes read.
pub(crate) struct Stream {
    pub(crate) name: String,
    head: Vec<u8>,
    rest: Box<dyn Read>,
}

impl Stream {
    /// Opens `-` as standard input, a path as a file, and anything else as the text itself.
    pub(crate) fn open(argument: &OsStr) -> Result<Self, Error> {
        let path = Path::new(argument);
        if argument == "-" {
            Self::new("<stdin>".to_owned(), Box::new(io::stdin()))
        } else if path.is_file() || looks_like_path(&argument.to_string_lossy()) {
            Self::file(path)
        } else {
            Self::new(
                "<argument>".to_owned(),
                Box::new(io::Cursor::new(argument.as_encoded_bytes().to_vec())),
            )
        }
    }

    fn file(path: &Path) -> Result<Self, Error> {
        let file = File::open(path).map_err(|error| Error::file(path, missing(path, &error)))?;
        Self::new(shown(path), Box::new(file))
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
        decoded.map(Source).map_err(|error| Error::Usage(format!("{name}: {error}")))
    }
}

/// Whether an argument that names no file was meant to: `cases.txt` or `data/cases`, not `5x5`.
fn looks_like_path(argument: &str) -> bool {
    let ending = argument.rsplit_once('.').map(|(_, ending)| ending);
    let has_ending = ending.is_some_and(|it| {
        it.starts_with(char::is_alphabetic) && it.chars().all(char::is_alphanumeric)
    });
    let has_folder =
        argument.contains(['/', '\\']) && !argument.contains(' ') || argument.ends_with('.');
    (has_ending || has_folder) && !argument.contains(['[', '{', '\n', '='])
}

fn missing(path: &Path, error: &io::Error) -> String {
    if error.kind() != io::ErrorKind::NotFound {
        return error.to_string();
    }
    let siblings = fs::read_dir(folder_of(path)).into_iter().flatten().flatten().take(10_000);
    let siblings: Vec<String> =
        siblings.map(|entry| entry.file_name().to_string_lossy().into_owned()).collect();
    let wanted = path.file_name().unwrap_or_default().to_string_lossy();
    match near_miss(&wanted, siblings.iter().map(String::as_str)) {
        Some(sibling) => {
            format!("no such file; did you mean `{}`?", shown(&path.with_file_name(sibling)))
        }
        None => "no such file".to_owned(),
    }
}

impl Source {
    /// Text that is already at hand.
    pub fn new(name: &str, text: impl Into<String>) -> Self {
        Self(puzzle_read::Source::new(name, text))
    }

    /// Reads a file.
    pub fn file(path: &Path) -> Result<Self, Error> {
        Stream::file(path)?.into_source()
    }

    /// Reads `-` as standard input, a path as a file, and anything else as the text itself.
    pub fn open(argument: &OsStr) -> Result<Self, Error> {
        Stream::open(argument)?.into_source()
    }

    /// Has it read as one of [`INPUT_FORMATS`], whatever its name and its contents suggest.
    pub fn with_format(self, format: &str) -> Result<Self, Error> {
        use Format::{Json, Table, Text, Yaml};
        let format =
            [Json, Json, Yaml, Table, Table, Text][one_of("input format", format, &INPUT_FORMATS)?];
        Ok(Self(self.0.with_format(format)))
    }

    pub(crate) fn name(&self) -> &str {
        self.0.name()
    }

    pub(crate) fn text(&self) -> &str {
        self.0.text()
    }

    /// The error for a fault in this text.
    pub(crate) fn error(&self, fault: Fault) -> Error {
        let Pointer { place, snippet, .. } = self.0.point_at(fault.at);
        Error::Input { place, message: fault.message, snippet }
    }
}
