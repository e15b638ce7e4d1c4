//! Files as people have saved them: those under `inputs/` against `inputs/expected.json`, and the
//! texts in `inputs/doubtful.jsonl` and `inputs/typed.jsonl`, whose intent is model-labelled.
//!
//! A row gives the `answers` that `solve` prints and those `stated` in the file, or says that the
//! file must be refused (`refuse`), may be (`or_refuse`), or must not pass `verify` (`verify_fails`).
//! Every message is in the snapshot.

use puzzle_read::Source;
use serde_json::Value;

use crate::common::{decoded, reader};

fn texts(list: &Value) -> Option<Vec<String>> {
    Some(list.as_array()?.iter().map(Value::to_string).collect())
}

/// Holds a source to its row, and gives the message if it is refused.
fn check(puzzle: &str, source: &Source, row: &Value) -> String {
    let (reader, file) = (reader(puzzle), &source.name);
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
        for (case, stated) in reader.cases(source).unwrap().iter().zip(stated) {
            let got = case.split_once("}=").map_or("null", |it| it.1);
            assert!(got == stated || got == "null" && row["or_refuse"] == true, "{file}: {got}");
        }
    }
    // The colours of Instant Insanity are given by their initials, in any order.
    if let Some(inputs) = row["inputs"].as_array().filter(|_| puzzle != "instant-insanity") {
        let input = |case: &String| serde_json::from_str(case.split('=').next().unwrap()).unwrap();
        let got: Vec<Value> = reader.cases(source).unwrap().iter().map(input).collect();
        assert_eq!(&got, inputs, "{file}");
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
        let source = decoded(&path, &std::fs::read(&path).unwrap());
        messages += &check(file.split('/').next().unwrap(), &source, &row);
    }
    insta::assert_snapshot!(messages);
}

fn check_rows(rows: &str) -> String {
    let message = |line| {
        let row: Value = serde_json::from_str(line).unwrap();
        let [puzzle, file] = ["puzzle", "file"].map(|key| row[key].as_str().unwrap());
        let bytes = row["text"].as_str().map(Vec::from).unwrap_or_else(|| {
            let hex = row["hex"].as_str().unwrap();
            (0..hex.len())
                .step_by(2)
                .map(|at| u8::from_str_radix(&hex[at..][..2], 16).unwrap())
                .collect()
        });
        check(puzzle, &decoded(file, &bytes), &row)
    };
    rows.lines().map(message).collect()
}

#[test]
fn doubtful_files_are_read_rightly_or_refused() {
    insta::assert_snapshot!(check_rows(include_str!("../inputs/doubtful.jsonl")));
}

#[test]
fn files_typed_with_no_sight_of_the_docs_are_read_rightly_or_refused() {
    insta::assert_snapshot!(check_rows(include_str!("../inputs/typed.jsonl")));
}
