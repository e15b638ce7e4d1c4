//! What can be asked of a puzzle. Each field is the flag of that name in the `puzzle` program.
#![expect(missing_docs, reason = "the program's help documents each field")]

use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

use puzzle_draw::PrintSize;

use crate::error::one_of;
use crate::source::Source;
use crate::{Format, Result};

/// A command and its arguments.
pub enum Task {
    Solve(Solve),
    Check(Check),
    Generate(Generate),
    Verify(Vec<Source>),
    Import(Vec<Source>),
    Judge(Judge),
    Draw(Draw),
    Count { input: Source, format: Format },
    Export { input: Source, height: usize },
    Hint(Hint),
    Prove(Prove),
}

pub struct Solve {
    pub input: Source,
    pub format: Format,
    pub method: Method,
    pub seed: Option<u64>,
    pub all: bool,
}

/// How to solve.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Method {
    Auto,
    /// With the integer program alone.
    Ilp,
}

impl Method {
    pub(crate) const ALL: &[Self] = &[Self::Auto, Self::Ilp];

    pub fn name(&self) -> &'static str {
        match self {
            Self::Auto => "auto",
            Self::Ilp => "ilp",
        }
    }

    /// The one of those `offered` that has this name.
    pub fn named(name: &str, offered: &[Self]) -> Result<Self> {
        let names: Vec<&str> = offered.iter().map(Self::name).collect();
        one_of("method", name, &names).map(|index| offered[index])
    }
}

pub struct Check {
    pub input: Source,
    pub witness: OsString,
    /// With a file of expected output, `witness` is a submission to a judge.
    pub expected: Option<Source>,
    pub format: Format,
}

pub struct Hint {
    pub input: Source,
    pub attempt: Source,
    pub format: Format,
}

pub struct Prove {
    pub input: Source,
    /// The two files' name, without their endings.
    pub output: PathBuf,
    pub force: bool,
}

pub struct Generate {
    pub family: Option<String>,
    pub size: Option<usize>,
    pub unique: bool,
    pub seed: u64,
    pub cases: usize,
    pub out: Option<PathBuf>,
    pub force: bool,
}

/// What is to be judged.
pub enum Solution {
    /// A program and its arguments.
    Command(Vec<OsString>),
    /// Source code, in the language of its ending.
    File(PathBuf),
    /// A folder, or several files and folders. Each file gets a line, and a count comes last.
    Class(Vec<PathBuf>),
}

pub struct Judge {
    pub solution: Solution,
    /// Cases to run in place of the judge's own.
    pub case: Option<Vec<Source>>,
    pub cases: usize,
    pub size: Option<usize>,
    pub seed: u64,
    pub time_limit: Duration,
    /// In megabytes, if it is not the puzzle's usual one.
    pub memory_limit: Option<u32>,
    pub shrink_limit: Duration,
    pub format: Format,
    pub json_input: bool,
    pub save: Option<PathBuf>,
    pub reports: Option<PathBuf>,
    pub force: bool,
}

impl Judge {
    pub(crate) const USUAL_TIME_LIMIT: Duration = Duration::from_secs(2);
}

pub struct Draw {
    pub input: Source,
    pub output: PathBuf,
    pub size: PrintSize,
    pub witness: Option<OsString>,
    pub seed: Option<u64>,
    pub unsolved: bool,
    pub bare: bool,
    pub force: bool,
}
