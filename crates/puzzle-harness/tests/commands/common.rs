//! Runs a task, and keeps what it prints.

use puzzle_harness::task::{Check, Solve, Task};
use puzzle_harness::{Entry, Source, Status};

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

pub(crate) fn solve(puzzle: &str, input: &str, format: &str) -> String {
    let mut task = Solve::new(Source::new("input", input));
    task.format = format.to_owned();
    done(puzzle, Task::Solve(task))
}

/// The answers that `witness`, a text or a path, reaches.
pub(crate) fn check(puzzle: &str, input: &str, witness: &str) -> Result<(Status, String), String> {
    let mut task = Check::new(Source::new("input", input), witness.into());
    task.format = "answer".to_owned();
    run(puzzle, Task::Check(task))
}
