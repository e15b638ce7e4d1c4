//! Released types that cannot grow, each as a thin wrapper of its successor.

use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

use puzzle_core::Budget;
use puzzle_core::tools::Tools;
use puzzle_draw::PrintSize;

use crate::commands::verify::set_of;
use crate::task::{self, Solution, Task};
use crate::{Error, Source, read};

/// A command and its arguments, as the `puzzle` program documents them. [`Task`] has the newer ones too.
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

impl From<Request> for Task {
    fn from(request: Request) -> Self {
        match request {
            Request::Solve { input, format, method } => {
                Self::Solve(task::Solve { format, method, ..task::Solve::new(input) })
            }
            Request::Check { input, witness, format } => {
                Self::Check(task::Check { format, ..task::Check::new(input, witness) })
            }
            Request::Generate(Generate { family, size, seed, cases, out, force }) => {
                Self::Generate(task::Generate {
                    family,
                    size,
                    seed,
                    cases,
                    out,
                    force,
                    ..task::Generate::default()
                })
            }
            Request::Verify { files } => Self::Verify(files),
            Request::Import { files } => Self::Import(files),
            Request::Judge(judge) => Self::Judge(task::Judge {
                solution: Solution::Command(judge.command),
                case: None,
                cases: judge.cases,
                seed: judge.seed,
                time_limit: judge.time_limit,
                shrink_limit: judge.shrink_limit,
                format: judge.format,
                json_input: judge.json_input,
                save: judge.save,
            }),
            Request::Draw { input, witness, output, size, force } => {
                Self::Draw(task::Draw { witness, force, ..task::Draw::new(input, output, size) })
            }
            Request::Count { input, format } => Self::Count { input, format },
            Request::Export { input, height } => Self::Export { input, height },
        }
    }
}

/// How a set of cases fared. [`puzzle_core::fixture::Tally`] says more.
#[derive(Debug, Default)]
#[non_exhaustive]
pub struct Tally {
    /// The cases that did as expected.
    pub passed: usize,
    /// For each that did not: its file and line, what was expected, and what came.
    pub failures: Vec<String>,
    /// The cases that were stopped before they passed or failed.
    pub unproved: usize,
}

pub(crate) fn verify_set<P: Tools>(source: &Source) -> Result<Tally, Error> {
    let tally = set_of::<P>(source, read::fixtures(source)?)?.verify(&Budget::unlimited());
    Ok(Tally { passed: tally.passed, failures: tally.failures, unproved: tally.unproved })
}
