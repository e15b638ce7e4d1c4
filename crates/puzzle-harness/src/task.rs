//! What can be asked of a puzzle. Each field is the flag of that name in the `puzzle` program, and
//! starts at the flag's default.
#![expect(missing_docs, reason = "the program's help documents each field")]

use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

use puzzle_draw::PrintSize;

use crate::source::Source;

/// A command and its arguments.
#[non_exhaustive]
pub enum Task {
    Solve(Solve),
    Check(Check),
    Generate(Generate),
    Verify(Vec<Source>),
    Import(Vec<Source>),
    Judge(Judge),
    Draw(Draw),
    Count { input: Source, format: String },
    Export { input: Source, height: usize },
    Hint(Hint),
}

#[non_exhaustive]
pub struct Solve {
    pub input: Source,
    pub format: String,
    pub method: Option<String>,
    pub seed: Option<u64>,
    pub all: bool,
}

impl Solve {
    pub fn new(input: Source) -> Self {
        Self { input, format: "text".to_owned(), method: None, seed: None, all: false }
    }
}

#[non_exhaustive]
pub struct Check {
    pub input: Source,
    pub witness: OsString,
    /// With a file of expected output, `witness` is a submission to a judge.
    pub expected: Option<Source>,
    pub format: String,
}

impl Check {
    pub fn new(input: Source, witness: OsString) -> Self {
        Self { input, witness, expected: None, format: "text".to_owned() }
    }
}

#[non_exhaustive]
pub struct Hint {
    pub input: Source,
    pub attempt: Source,
    pub format: String,
}

impl Hint {
    pub fn new(input: Source, attempt: Source) -> Self {
        Self { input, attempt, format: "text".to_owned() }
    }
}

#[non_exhaustive]
pub struct Generate {
    pub family: Option<String>,
    pub size: Option<usize>,
    pub unique: bool,
    pub seed: u64,
    pub cases: usize,
    pub out: Option<PathBuf>,
    pub force: bool,
}

impl Default for Generate {
    fn default() -> Self {
        Self { family: None, size: None, unique: false, seed: 1, cases: 1, out: None, force: false }
    }
}

/// What is to be judged.
#[non_exhaustive]
pub enum Solution {
    /// A program and its arguments.
    Command(Vec<OsString>),
    /// Source code, in the language of its ending.
    File(PathBuf),
    /// Several such files, which get a line each and a final count.
    Files(Vec<PathBuf>),
}

#[non_exhaustive]
pub struct Judge {
    pub solution: Solution,
    /// Cases to run in place of the judge's own.
    pub case: Option<Source>,
    pub cases: usize,
    pub seed: u64,
    pub time_limit: Duration,
    pub shrink_limit: Duration,
    pub format: String,
    pub json_input: bool,
    pub save: Option<PathBuf>,
}

impl Judge {
    pub(crate) const USUAL_TIME_LIMIT: Duration = Duration::from_secs(2);

    pub fn new(solution: Solution) -> Self {
        Self {
            solution,
            case: None,
            cases: 200,
            seed: 1,
            time_limit: Self::USUAL_TIME_LIMIT,
            shrink_limit: Duration::from_secs(30),
            format: "text".to_owned(),
            json_input: false,
            save: None,
        }
    }
}

#[non_exhaustive]
pub struct Draw {
    pub input: Source,
    pub output: PathBuf,
    pub size: PrintSize,
    pub witness: Option<OsString>,
    pub seed: Option<u64>,
    pub unsolved: bool,
    pub force: bool,
}

impl Draw {
    pub fn new(input: Source, output: PathBuf, size: PrintSize) -> Self {
        Self { input, output, size, witness: None, seed: None, unsolved: false, force: false }
    }
}
