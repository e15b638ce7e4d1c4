//! Where text comes from: a file, standard input, or an argument.

use std::ffi::OsStr;
use std::fs::{self, File};
use std::io;
use std::path::Path;

use super::files::folder_of;
use crate::Result;
use crate::commands::stream::Stream;
use crate::error::{Error, near_miss, shown};
use crate::source::Source;

impl Source {
    /// Reads a file.
    pub fn file(path: &Path) -> Result<Self> {
        file(path)?.into_source()
    }

    /// Reads `-` as standard input, a path as a file, and anything else as the text itself.
    pub fn open(argument: &OsStr) -> Result<Self> {
        stream(argument)?.into_source()
    }
}

/// Opens `-` as standard input, a path as a file, and anything else as the text itself.
pub(super) fn stream(argument: &OsStr) -> Result<Stream> {
    let path = Path::new(argument);
    if argument == "-" {
        Stream::new("<stdin>".to_owned(), Box::new(io::stdin()))
    } else if path.is_file() || looks_like_path(&argument.to_string_lossy()) {
        file(path)
    } else {
        Ok(Stream::of_bytes("<argument>", argument.as_encoded_bytes().to_vec()))
    }
}

fn file(path: &Path) -> Result<Stream> {
    let file = File::open(path).map_err(|error| Error::file(path, missing(path, &error)))?;
    Stream::new(shown(path), Box::new(file))
}

/// Whether an argument that names no file was meant to: `cases.txt` or `data/cases`, not `5x5`.
fn looks_like_path(argument: &str) -> bool {
    let ending = argument.rsplit_once('.').map(|(_, ending)| ending);
    let ending = ending.filter(|ending| ending.chars().all(char::is_alphanumeric));
    let has_ending = ending.is_some_and(|ending| ending.starts_with(char::is_alphabetic));
    let has_folder =
        (argument.contains(['/', '\\']) || argument.ends_with('.')) && !argument.contains(' ');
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
    let meant = near_miss(&wanted, siblings.iter().map(String::as_str));
    let hint = meant.map(|it| format!("; did you mean `{}`?", shown(&path.with_file_name(it))));
    format!("no such file{}", hint.unwrap_or_default())
}
