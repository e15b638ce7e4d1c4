//! Bytes to text, for fixture sets and every other input.

use std::borrow::Cow;
use std::fmt;
use std::io::{self, Read};

use encoding_rs::UTF_8;

/// What stands in the text for a byte that is not UTF-8.
pub const STRAY_BYTE: char = char::REPLACEMENT_CHARACTER;
/// The complaint about a stray byte where it matters.
pub const NOT_UTF_8: &str = "this has a byte that is not UTF-8; save the file as UTF-8";

const MAX_BYTES: usize = 500_000_000;
/// Enough of the start to refuse most binary files without reading them all.
const HEAD_BYTES: u64 = 4096;

/// Why some bytes are no text.
#[derive(Debug)]
pub enum Error {
    /// They could not be read.
    Io(io::Error),
    /// They have a zero byte, as a program, a picture or a workbook does.
    Binary,
    /// There are over 500 MB of them.
    TooLarge,
}

/// Reads UTF-8, or UTF-16 after a byte order mark. Any other byte becomes [`STRAY_BYTE`].
pub fn text(mut input: impl Read) -> Result<String, Error> {
    let mut bytes = Vec::new();
    input.by_ref().take(HEAD_BYTES).read_to_end(&mut bytes).map_err(Error::Io)?;
    decode(&bytes)?;
    input.take(MAX_BYTES as u64).read_to_end(&mut bytes).map_err(Error::Io)?;
    if bytes.len() > MAX_BYTES {
        return Err(Error::TooLarge);
    }
    // Plain UTF-8 comes back as it is, and a large file is not worth copying.
    match decode(&bytes)? {
        Cow::Borrowed(text) if text.len() == bytes.len() => {
            Ok(String::from_utf8(bytes).expect("it has just been decoded"))
        }
        text => Ok(text.into_owned()),
    }
}

fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, Error> {
    let (text, ..) = UTF_8.decode(bytes);
    if text.contains('\0') { Err(Error::Binary) } else { Ok(text) }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Io(error) => error.fmt(f),
            Self::Binary => f.write_str(
                "this is not a text file in UTF-8; save it as UTF-8, or from a spreadsheet as CSV",
            ),
            Self::TooLarge => write!(f, "too large: the limit is {} MB", MAX_BYTES / 1_000_000),
        }
    }
}

impl std::error::Error for Error {}
