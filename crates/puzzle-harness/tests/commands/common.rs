//! Runs a task, and keeps what it prints.

use puzzle_harness::task::{Check, Method, Solve, Task};
use puzzle_harness::{Entry, Format, Source, Status};

pub(crate) fn run(puzzle: &str, task: Task) -> Result<(Status, String), String> {
    let mut out = Vec::new();
    let status = (Entry::find(puzzle).unwrap().perform)(task, &mut out);
    Ok((status.map_err(|error| error.to_string())?, String::from_utf8(out).unwrap()))
}

/// What a task prints, which must succeed.
pub(crate) fn done(puzzle: &str, task: Task) -> String {
    let (status, out) = run(puzzle, task).unwrap();
    assert_eq!(status, Status::Done, "{puzzle}: {out}");
    out
}

pub(crate) fn solving(input: &str, format: Format) -> Task {
    let input = Source::new("input", input);
    Task::Solve(Solve { input, format, method: Method::Auto, seed: None, all: false })
}

pub(crate) fn solve(puzzle: &str, input: &str, format: &str) -> String {
    done(puzzle, solving(input, Format::named(format, Format::WITH_PATHS).unwrap()))
}

/// The answers that `witness`, a text or a path, reaches.
pub(crate) fn check(puzzle: &str, input: &str, witness: &str) -> Result<(Status, String), String> {
    let (input, witness) = (Source::new("input", input), witness.into());
    run(puzzle, Task::Check(Check { input, witness, expected: None, format: Format::Answer }))
}
