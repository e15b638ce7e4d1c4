//! Files as people have saved them: those under `inputs/` against `inputs/expected.json`, and the
//! texts in `inputs/doubtful.jsonl`.
//!
//! A row gives the `answers` that `solve` prints and those `stated` in the file, or says that the
//! file must be refused (`refuse`), may be (`or_refuse`), or must not pass `verify` (`verify_fails`).
//! Every message is in the snapshot.

use std::fs::File;

use puzzle_read::Source;
use serde_json::Value;

use crate::common::reader;

fn texts(list: &Value) -> Option<Vec<String>> {
    Some(list.as_array()?.iter().map(Value::to_string).collect())
}

/// Holds a source to its row, and gives the message if it is refused.
fn check(puzzle: &str, source: &Source, row: &Value) -> String {
    let (reader, file) = (reader(puzzle), source.name());
    if row["verify_fails"] == true {
        assert_ne!(reader.passes(source), Ok(true), "{file}");
        return String::new();
    }
    let result = reader.answers(source);
    // With no ending to go by, as on standard input, the result is the same.
    let unnamed = Source::new("<stdin>", source.text());
    assert_eq!(reader.answers(&unnamed).ok(), result.clone().ok(), "{file}");
    match (result, texts(&row["answers"])) {
        (Ok(got), Some(answers)) => assert_eq!(got, answers, "{file}"),
        (Err(error), answers) if answers.is_none() || row["or_refuse"] == true => {
            return format!("{error}\n\n");
        }
        (result, _) => panic!("{file}: {result:?}"),
    }
    if let Some(stated) = texts(&row["stated"]) {
        let cases = reader.cases(source).unwrap();
        let got = cases.iter().map(|case| case.split_once("}=").map_or("null", |it| it.1));
        assert_eq!(got.collect::<Vec<_>>(), stated, "{file}");
    }
    String::new()
}

#[test]
fn saved_files_give_their_expected_results() {
    let rows: Vec<Value> = serde_json::from_str(include_str!("../inputs/expected.json")).unwrap();
    let mut messages = String::new();
    for row in rows {
        let file = row["file"].as_str().unwrap();
        let path = format!("tests/inputs/{file}");
        let source = Source::decode(&path, File::open(&path).unwrap()).unwrap();
        messages += &check(file.split('/').next().unwrap(), &source, &row);
    }
    insta::assert_snapshot!(messages);
}

#[test]
fn doubtful_files_are_read_rightly_or_refused() {
    let mut messages = String::new();
    for line in include_str!("../inputs/doubtful.jsonl").lines() {
        let row: Value = serde_json::from_str(line).unwrap();
        let [puzzle, file, text] = ["puzzle", "file", "text"].map(|key| row[key].as_str().unwrap());
        messages += &check(puzzle, &Source::new(file, text), &row);
    }
    insta::assert_snapshot!(messages);
}
