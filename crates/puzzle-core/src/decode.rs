//! Bytes to text, for fixture sets and every other input.

use std::fmt;
use std::io::{self, Read};

use encoding_rs::{UTF_16BE, UTF_16LE, WINDOWS_1252};

const MAX_BYTES: usize = 500_000_000;
/// Enough of the start to tell the encoding, and to refuse a binary file without reading it all.
const HEAD_BYTES: u64 = 4096;

/// Why some bytes are no text.
#[derive(Debug)]
pub enum Error {
    /// They could not be read.
    Io(io::Error),
    /// They are a program, a picture or a workbook.
    Binary,
    /// There are over 500 MB of them.
    TooLarge,
}

/// Reads UTF-8, UTF-16 or Windows-1252.
pub fn text(mut input: impl Read) -> Result<String, Error> {
    let mut bytes = Vec::new();
    input.by_ref().take(HEAD_BYTES).read_to_end(&mut bytes).map_err(Error::Io)?;
    // In UTF-16 without a mark, every other byte of plain text is 0.
    let zeros_from = |first| bytes.iter().skip(first).step_by(2).filter(|&&byte| byte == 0).count();
    let encoding = match (zeros_from(0), zeros_from(1)) {
        (0, odd) if 4 * odd > bytes.len() => UTF_16LE,
        (even, 0) if 4 * even > bytes.len() => UTF_16BE,
        _ => WINDOWS_1252,
    };
    let is_binary = |text: &str| text.contains('\0') || text.starts_with("PK\u{3}\u{4}");
    if is_binary(&encoding.decode(&bytes).0) {
        return Err(Error::Binary);
    }
    input.take(MAX_BYTES as u64).read_to_end(&mut bytes).map_err(Error::Io)?;
    if bytes.len() > MAX_BYTES {
        return Err(Error::TooLarge);
    }
    let text = match String::from_utf8(bytes) {
        Ok(text) if encoding == WINDOWS_1252 && !text.starts_with('\u{feff}') => text,
        // A byte order mark overrides the encoding.
        other => {
            encoding.decode(&other.map_or_else(|e| e.into_bytes(), String::into_bytes)).0.into()
        }
    };
    if is_binary(&text) { Err(Error::Binary) } else { Ok(text) }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Io(error) => error.fmt(f),
            Self::Binary => f.write_str("this is not a text file; from a spreadsheet, save as CSV"),
            Self::TooLarge => write!(f, "too large: the limit is {} MB", MAX_BYTES / 1_000_000),
        }
    }
}

impl std::error::Error for Error {}
