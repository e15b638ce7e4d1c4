//! Why a command could not be carried out.

use std::io;

use puzzle_core::Puzzle;
use puzzle_core::prose::{excerpt, joined};
use puzzle_read::{Remedy, Unknown};

/// A value, or why a command could not be carried out.
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// Why a command could not be carried out. None of the user's control characters are in it.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// Something is wrong at one place in an input.
    #[error("{place}: {message}{snippet}{}", remedy.as_deref().map(flags).unwrap_or_default())]
    Input {
        /// `file:line:column`.
        place: String,
        /// What is wrong.
        message: String,
        /// A piece of the line, with a mark under the place.
        snippet: String,
        /// A way on that needs no edit to the input.
        remedy: Option<Box<Remedy>>,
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
    #[cfg(feature = "commands")]
    pub(crate) fn file(path: &std::path::Path, problem: impl std::fmt::Display) -> Self {
        Self::Usage(format!("{}: {problem}", shown(path)))
    }

    pub(crate) fn usage(problem: impl ToString) -> Self {
        Self::Usage(problem.to_string())
    }

    /// The complaint that a puzzle cannot do what was asked.
    pub(crate) fn lacks<P: Puzzle>(what: &str) -> Self {
        Self::Usage(format!("{} {what}", P::NAME))
    }
}

/// A remedy as the flags to add, on lines of their own.
fn flags(remedy: &Remedy) -> String {
    let Remedy::Names { unknown, choices } = remedy else {
        return "\nIf it is only text, add: --from text".to_owned();
    };
    // Within single quotes a shell changes nothing.
    let quoted = |word: String| {
        let is_plain = word.chars().all(|it| it.is_alphanumeric() || "=_".contains(it));
        if is_plain { word } else { format!("'{}'", word.replace('\'', r"'\''")) }
    };
    let line = |Unknown { name, guess }: &Unknown| {
        let name = excerpt(name, 200);
        let rename = quoted(format!("{name}={}", guess.unwrap_or("FIELD")));
        format!("\n  --rename {rename}  or  --ignore {}", quoted(name))
    };
    let (lines, choices) = (joined(unknown.iter().map(line), ""), joined(choices, ", "));
    format!("\nSay what each name means, or leave it out:{lines}\nFIELD is one of {choices}.")
}

impl From<serde_json::Error> for Error {
    fn from(error: serde_json::Error) -> Self {
        Self::Output(error.into())
    }
}

/// A path that is safe to print.
#[cfg(feature = "commands")]
pub(crate) fn shown(path: &std::path::Path) -> String {
    excerpt(&path.to_string_lossy(), 300)
}

/// The one of `known` that `word` is most likely a slip for.
pub fn near_miss<'a>(word: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let word: String = word.chars().take(300).flat_map(char::to_lowercase).collect();
    let all = known.into_iter().map(|it| (strsim::osa_distance(&word, &it.to_lowercase()), it));
    all.filter(|&(distance, it)| distance <= 3.min((it.len() + 1) / 3)).min().map(|(_, it)| it)
}

/// The index of `word` among the `known` names for a `what`.
pub(crate) fn one_of(what: &str, word: &str, known: &[&str]) -> Result<usize> {
    known.iter().position(|&it| it == word).ok_or_else(|| {
        let meant = near_miss(word, known.iter().copied());
        let hint = meant.map_or(String::new(), |it| format!("; did you mean `{it}`?"));
        let (word, known) = (excerpt(word, 40), joined(known, ", "));
        Error::Usage(format!("unknown {what} `{word}`{hint} (choose from {known})"))
    })
}
