//! Why there is no verdict.

use std::io;
use std::path::Path;

use puzzle_core::prose::excerpt;

/// Why there is no verdict. It is never the solution's fault.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// The request makes no sense, or this machine lacks something.
    #[error("{0}")]
    Usage(String),
    /// A fault in our solver or checker.
    #[error("{0}")]
    Internal(String),
}

impl Error {
    pub(crate) fn no_scratch(error: io::Error) -> Self {
        Self::Usage(format!("cannot write in the temporary folder: {error}"))
    }
}

/// A path that is safe to print.
pub(crate) fn shown(path: &Path) -> String {
    excerpt(&path.to_string_lossy(), 300)
}
