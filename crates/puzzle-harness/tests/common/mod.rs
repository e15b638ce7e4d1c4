//! Runs commands in memory.

use std::io::Write;

use puzzle_harness::{Console, Entry, Error, Request, Source, Status};

#[derive(Default)]
struct Recorder(Vec<u8>);

impl Console for Recorder {
    fn out(&mut self) -> &mut dyn Write {
        &mut self.0
    }

    fn note(&mut self, _: &str) {}
}

pub(crate) fn run(puzzle: &str, request: Request) -> Result<(Status, String), Error> {
    let mut recorder = Recorder::default();
    let status = (Entry::find(puzzle)?.run)(request, &mut recorder)?;
    Ok((status, String::from_utf8(recorder.0).unwrap()))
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
