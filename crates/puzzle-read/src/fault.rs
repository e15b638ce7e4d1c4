//! Why a text was refused, and what the user can do about it.

use std::fmt::Display;

/// A value, or why the text was refused.
pub type Result<T, E = Fault> = std::result::Result<T, E>;

/// Something wrong at one place in a text.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct Fault {
    /// The byte at which it starts.
    pub at: usize,
    /// What is wrong, and what was expected.
    pub message: String,
    /// A way on that needs no edit to the text.
    pub remedy: Option<Box<Remedy>>,
}

/// A choice that the user can make, by a flag of the program or on the page.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Remedy {
    /// Say what each name means, or leave it out.
    Names {
        /// The names, in the order in which they were met.
        unknown: Vec<Unknown>,
        /// What a name can be said to mean.
        choices: Vec<&'static str>,
    },
    /// Have a text that its parser refuses read as plain text.
    ReadAsText,
}

/// A key, a column or a label that could matter, and that the reader cannot place.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Unknown {
    /// As it is written.
    pub name: String,
    /// The known name that it is a slip for.
    pub guess: Option<&'static str>,
}

impl Fault {
    /// A fault at byte `at`.
    pub fn new(at: usize, message: impl Display) -> Self {
        Self { at, message: message.to_string(), remedy: None }
    }

    pub(crate) fn with_remedy(self, remedy: Remedy) -> Self {
        Self { remedy: Some(Box::new(remedy)), ..self }
    }
}
