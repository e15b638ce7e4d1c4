//! The files under `inputs/`, as people have saved them, against `inputs/expected.json`.
//!
//! A row gives the `answers` that `solve` prints and those `stated` in the file, or says that the
//! file must be refused (`refuse`), may be (`or_refuse`), or must not pass `verify` (`verify_fails`).
//! A note that names `or_note` does as well as the right result. Every message is in the snapshot.

use std::fs::{self, File};

use puzzle_read::Source;
use serde_json::Value;

use crate::common::reader;

fn texts(list: &Value) -> Option<Vec<String>> {
    Some(list.as_array()?.iter().map(Value::to_string).collect())
}

#[test]
fn saved_files_give_their_expected_results() {
    let rows: Vec<Value> = serde_json::from_str(include_str!("../inputs/expected.json")).unwrap();
    let mut messages = String::new();
    for row in rows {
        let file = row["file"].as_str().unwrap();
        let (reader, path) =
            (reader(file.split('/').next().unwrap()), format!("tests/inputs/{file}"));
        let source = Source::decode(&path, File::open(&path).unwrap()).unwrap();
        if row["verify_fails"] == true {
            assert_ne!(reader.passes(&source), Ok(true), "{file}");
            continue;
        }
        let (result, note) = (reader.answers(&source), reader.note(&source).ok().flatten());
        messages.extend(note.iter().map(|note| format!("{note}\n\n")));
        if row["or_note"].as_str().zip(note).is_some_and(|(word, note)| note.contains(word)) {
            continue;
        }
        match (&result, texts(&row["answers"])) {
            (Ok(got), Some(answers)) => assert_eq!(*got, answers, "{file}"),
            (Err(error), answers) if answers.is_none() || row["or_refuse"] == true => {
                messages += &format!("{error}\n\n")
            }
            _ => panic!("{file}: {result:?}"),
        }
        if let Some(stated) = texts(&row["stated"]).filter(|_| result.is_ok()) {
            let cases = reader.cases(&source).unwrap();
            let got = cases.iter().map(|case| case.split_once("}=").map_or("null", |it| it.1));
            assert_eq!(got.collect::<Vec<_>>(), stated, "{file}");
        }
        // With no ending to go by, as on standard input, the result is the same.
        if let Ok(text) = fs::read_to_string(&path) {
            assert_eq!(reader.answers(&Source::new("<stdin>", text)).ok(), result.ok(), "{file}");
        }
    }
    insta::assert_snapshot!(messages);
}
