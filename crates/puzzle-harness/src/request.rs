//! What can be asked of a puzzle.

use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

use puzzle_draw::PrintSize;

use crate::source::Source;

/// A command and its arguments, as the `puzzle` program documents them.
#[expect(missing_docs)]
pub enum Request {
    Solve { input: Source, format: String, method: Option<String> },
    Check { input: Source, witness: OsString, format: String },
    Generate(Generate),
    Verify { files: Vec<Source> },
    Import { files: Vec<Source> },
    Judge(Judge),
    Draw { input: Source, witness: Option<OsString>, output: PathBuf, size: PrintSize, force: bool },
    Count { input: Source, format: String },
    Export { input: Source, height: usize },
}

/// The arguments of `puzzle generate`.
#[expect(missing_docs)]
pub struct Generate {
    pub family: Option<String>,
    pub size: Option<usize>,
    pub seed: u64,
    pub cases: usize,
    pub out: Option<PathBuf>,
    pub force: bool,
}

/// The arguments of `puzzle judge`.
#[expect(missing_docs)]
pub struct Judge {
    pub command: Vec<OsString>,
    pub cases: usize,
    pub seed: u64,
    pub time_limit: Duration,
    pub shrink_limit: Duration,
    pub format: String,
    pub json_input: bool,
    pub save: Option<PathBuf>,
}
