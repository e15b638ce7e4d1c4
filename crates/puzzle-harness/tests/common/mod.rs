//! Runs commands in memory.

use puzzle_harness::{Entry, Error, Request, Source, Status};

pub(crate) fn run(puzzle: &str, request: Request) -> Result<(Status, String), Error> {
    let mut out = Vec::new();
    let status = (Entry::find(puzzle)?.run)(request, &mut out)?;
    Ok((status, String::from_utf8(out).unwrap()))
}

pub(crate) fn solve(puzzle: &str, input: Source, format: &str) -> Result<String, Error> {
    run(puzzle, Request::Solve { input, format: format.to_owned(), method: None })
        .map(|(_, out)| out)
}

/// Each case that `text` holds as `input=answer`, or the error.
pub(crate) fn read(puzzle: &str, text: &str) -> Result<Vec<String>, Error> {
    let (_, lines) = run(puzzle, Request::Import { files: vec![Source::new("text", text)] })?;
    let case = |line: &str| {
        line.split_once(r#""input":"#)
            .unwrap()
            .1
            .strip_suffix('}')
            .unwrap()
            .replace(r#","answer":"#, "=")
    };
    Ok(lines.lines().map(case).collect())
}
