//! Runs commands in memory.
#![allow(dead_code, reason = "each test file uses only some of it")]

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

/// Each text gives these cases, with any line ending.
pub(crate) fn all_read_as(puzzle: &str, expected: &[&str], texts: &[&str]) {
    let endings =
        texts.iter().flat_map(|text| ["\n", "\r\n", "\r"].map(|ending| text.replace('\n', ending)));
    let wrong: Vec<_> = endings
        .map(|text| (read(puzzle, &text).map_err(|error| error.to_string()), text))
        .filter(|(got, _)| !got.as_ref().is_ok_and(|got| got == expected))
        .map(|(got, text)| format!("{text:?} gave {got:?}"))
        .collect();
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

/// Each text is refused, with a message that has these words.
pub(crate) fn all_refused(puzzle: &str, texts_and_words: &[(&str, &str)]) {
    let wrong: Vec<String> = texts_and_words
        .iter()
        .map(|&(text, words)| (text, words, read(puzzle, text).map_err(|error| error.to_string())))
        .filter(|(_, words, got)| !got.as_ref().is_err_and(|error| error.contains(words)))
        .map(|(text, words, got)| format!("{text:?} should fail with {words:?}, but gave {got:?}"))
        .collect();
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}
