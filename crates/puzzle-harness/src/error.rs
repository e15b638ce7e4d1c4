//! Why a command could not be carried out.

use std::io;
#[cfg(feature = "commands")]
use std::path::Path;

use puzzle_core::Puzzle;
use puzzle_core::prose::{excerpt, joined};

/// Why a command could not be carried out. None of the user's control characters are in it.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// Something is wrong at one place in an input.
    #[error("{place}: {message}{snippet}")]
    Input {
        /// `file:line:column`.
        place: String,
        /// What is wrong.
        message: String,
        /// A piece of the line, with a mark under the place.
        snippet: String,
    },
    /// The command makes no sense as given.
    #[error("{0}")]
    Usage(String),
    /// The results could not be written.
    #[error("cannot write the output: {0}")]
    Output(#[from] io::Error),
    /// A fault in this program.
    #[error("internal error, please report it: {0}")]
    Internal(String),
}

impl Error {
    /// The complaint that a puzzle cannot do what was asked.
    pub(crate) fn lacks<P: Puzzle>(what: &str) -> Self {
        Self::Usage(format!("{} {what}", P::NAME))
    }

    #[cfg(feature = "commands")]
    pub(crate) fn file(path: &Path, problem: impl std::fmt::Display) -> Self {
        Self::Usage(format!("{}: {problem}", shown(path)))
    }
}

impl From<serde_json::Error> for Error {
    fn from(error: serde_json::Error) -> Self {
        Self::Output(error.into())
    }
}

/// A path that is safe to print.
#[cfg(feature = "commands")]
pub(crate) fn shown(path: &Path) -> String {
    excerpt(&path.to_string_lossy(), 300)
}

/// The one of `known` that `word` is most likely a slip for.
pub fn near_miss<'a>(word: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let word: String = word.chars().take(300).flat_map(char::to_lowercase).collect();
    let distances =
        known.into_iter().map(|it| (strsim::osa_distance(&word, &it.to_lowercase()), it));
    let near = distances.filter(|&(distance, it)| distance <= (it.len() + 1) / 3 && distance <= 3);
    near.min().map(|(_, it)| it)
}

/// The index of `word` among the `known` names for a `what`.
pub(crate) fn one_of(what: &str, word: &str, known: &[&str]) -> Result<usize, Error> {
    known.iter().position(|&it| it == word).ok_or_else(|| {
        let hint =
            near_miss(word, known.iter().copied()).map(|it| format!("; did you mean `{it}`?"));
        let (word, hint, known) =
            (excerpt(word, 40), hint.unwrap_or_default(), joined(known, ", "));
        Error::Usage(format!("unknown {what} `{word}`{hint} (choose from {known})"))
    })
}
