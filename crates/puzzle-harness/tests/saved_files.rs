//! The files under `inputs/`, as people have saved them, against `inputs/expected.json`.
//!
//! A row gives the `answers` that `solve` prints and those `stated` in the file, or says that the
//! file must be refused (`refuse`), may be (`or_refuse`), or must not pass `verify` (`verify_fails`).

mod common;

use std::path::Path;

use common::{read, run, solve};
use puzzle_harness::{Request, Source, Status};
use serde_json::Value;

#[test]
fn saved_files_give_their_expected_results() {
    let rows: Vec<Value> = serde_json::from_str(include_str!("inputs/expected.json")).unwrap();
    let mut refusals = String::new();
    for row in rows {
        let file = row["file"].as_str().unwrap();
        let (puzzle, path) =
            (file.split('/').next().unwrap(), Path::new("tests/inputs").join(file));
        let source = || Source::file(&path).unwrap();
        if row["verify_fails"] == true {
            let verified = run(puzzle, Request::Verify { files: vec![source()] });
            assert!(!matches!(verified, Ok((Status::Done, _))), "{file}");
            continue;
        }
        let result = solve(puzzle, source(), "answer");
        match (&result, row["answers"].as_array()) {
            (Ok(got), Some(answers)) => assert_eq!(
                *got,
                answers.iter().map(|answer| format!("{answer}\n")).collect::<String>(),
                "{file}"
            ),
            (Err(error), answers) if answers.is_none() || row["or_refuse"] == true => {
                refusals += &format!("{error}\n\n")
            }
            _ => panic!("{file}: {result:?}"),
        }
        if let Some(stated) = row["stated"].as_array() {
            let (_, lines) = run(puzzle, Request::Import { files: vec![source()] }).unwrap();
            let got: Vec<Value> = lines
                .lines()
                .map(|line| serde_json::from_str::<Value>(line).unwrap()["answer"].take())
                .collect();
            assert_eq!(got, *stated, "{file}");
        }
        // With no ending to go by, as on standard input, the result is the same.
        if let Ok(text) = std::fs::read_to_string(&path) {
            assert_eq!(
                solve(puzzle, Source::new("<stdin>", &text), "answer").ok(),
                result.as_ref().ok().cloned(),
                "{file}"
            );
            assert_eq!(read(puzzle, &text).is_ok(), result.is_ok(), "{file}");
        }
    }
    insta::assert_snapshot!(refusals.replace('\\', "/"));
}
