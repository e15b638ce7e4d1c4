//! Where text comes from, in any encoding, and how to point at a place in it.

use std::ffi::OsStr;
use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, Read};
use std::path::Path;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};
use puzzle_core::prose::excerpt;
use puzzle_core::text::Fault;

use crate::error::{Error, near_miss, shown};
use crate::files::folder_of;

const MAX_BYTES: usize = 500_000_000;
/// Enough of the start to tell the encoding, and to refuse a binary file without reading it all.
const HEAD_BYTES: u64 = 4096;

/// A text, and what to call it in messages.
#[derive(Debug)]
pub struct Source {
    name: String,
    text: String,
}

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
        let Self { name, head: mut bytes, rest } = self;
        let refuse = |problem: &dyn std::fmt::Display| Error::Usage(format!("{name}: {problem}"));
        let (encoding, mark) = encoding_of(&bytes);
        let is_binary = |text: &str| text.contains('\0') || text.starts_with("PK\u{3}\u{4}");
        let binary = "this is not a text file; from a spreadsheet, save as CSV";
        if is_binary(&encoding.decode_without_bom_handling(&bytes).0) {
            return Err(refuse(&binary));
        }
        rest.take(MAX_BYTES as u64).read_to_end(&mut bytes).map_err(|error| refuse(&error))?;
        if bytes.len() > MAX_BYTES {
            return Err(refuse(&format!("too large: the limit is {} MB", MAX_BYTES / 1_000_000)));
        }
        bytes.drain(..mark);
        let mut text = match encoding == UTF_8 {
            true => String::from_utf8(bytes)
                .unwrap_or_else(|not_utf8| decode(WINDOWS_1252, not_utf8.as_bytes())),
            false => decode(encoding, &bytes),
        };
        text.shrink_to_fit();
        if is_binary(&text) { Err(refuse(&binary)) } else { Ok(Source { name, text }) }
    }
}

/// Decodes in pieces, since the worst case for a whole large file would be reserved at once.
fn decode(encoding: &'static Encoding, bytes: &[u8]) -> String {
    let (mut decoder, mut text) = (encoding.new_decoder_without_bom_handling(), String::new());
    for piece in bytes.chunks(1 << 16) {
        text.reserve(4 * piece.len() + 16);
        _ = decoder.decode_to_string(piece, &mut text, false);
    }
    text
}

/// The encoding, and the length of its byte order mark.
fn encoding_of(head: &[u8]) -> (&'static Encoding, usize) {
    // In UTF-16 without a mark, every other byte of plain text is 0.
    let zeros_from =
        |first: usize| head.iter().skip(first).step_by(2).filter(|&&byte| byte == 0).count();
    Encoding::for_bom(head).unwrap_or(match (zeros_from(0), zeros_from(1)) {
        (0, odd) if 4 * odd > head.len() => (UTF_16LE, 0),
        (even, 0) if 4 * even > head.len() => (UTF_16BE, 0),
        _ => (UTF_8, 0),
    })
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
        Self { name: name.to_owned(), text: text.into() }
    }

    /// Reads a file.
    pub fn file(path: &Path) -> Result<Self, Error> {
        Stream::file(path)?.into_source()
    }

    /// Reads `-` as standard input, a path as a file, and anything else as the text itself.
    pub fn open(argument: &OsStr) -> Result<Self, Error> {
        Stream::open(argument)?.into_source()
    }

    pub(crate) fn name(&self) -> &str {
        &self.name
    }

    pub(crate) fn text(&self) -> &str {
        &self.text
    }

    /// Gives the line of each byte asked for, in rising order, reading the text only once.
    pub(crate) fn line_counter(&self) -> impl FnMut(usize) -> usize {
        let (bytes, mut counted, mut line) = (self.text.as_bytes(), 0, 1);
        move |at| {
            let ends_line = |&at: &usize| {
                bytes[at] == b'\n' || bytes[at] == b'\r' && bytes.get(at + 1) != Some(&b'\n')
            };
            line += (counted..at).filter(ends_line).count();
            counted = counted.max(at);
            line
        }
    }

    /// The error for a fault in this text.
    pub(crate) fn error(&self, fault: Fault) -> Error {
        let at = self.text.floor_char_boundary(fault.at);
        let (before, after) = self.text.split_at(at);
        let before = &before[before.rfind(['\n', '\r']).map_or(0, |newline| newline + 1)..];
        let place =
            format!("{}:{}:{}", self.name, self.line_counter()(at), before.chars().count() + 1);

        let shown_from = before.char_indices().nth_back(39).map_or(0, |(at, _)| at);
        let ellipsis = if shown_from > 0 { "…" } else { "" };
        let before = format!("{ellipsis}{}", excerpt(&before[shown_from..].replace('\t', " "), 40));
        let after: String =
            after.chars().take_while(|it| !matches!(it, '\n' | '\r')).take(31).collect();
        let (after, width) = (excerpt(&after.replace('\t', " "), 30), before.chars().count());
        let snippet = match before.is_empty() && after.is_empty() {
            true => String::new(),
            false => format!("\n  | {before}{after}\n  | {:width$}^", ""),
        };
        Error::Input { place, message: fault.message, snippet }
    }
}
