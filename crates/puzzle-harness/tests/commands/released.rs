//! Files that a release wrote must open, whole, for ever. Never rewrite those under `released/`.
//!
//! Each folder there is a format version, or a later release that wrote it, with a folder for each puzzle. `cases.json` came from
//! `generate` or by hand, `fixtures.jsonl` from `import`, and `solved.FORMAT` from `solve`.

use std::fs;
use std::path::{Path, PathBuf};

use puzzle_core::fixture::children;
use puzzle_harness::task::Task;
use puzzle_harness::{Entry, Source, Status};

use crate::common::{check, done};

fn folders() -> impl Iterator<Item = (&'static Entry, PathBuf)> {
    let versions = children(Path::new("tests/released")).unwrap();
    let folders = versions.into_iter().flat_map(|version| children(&version).unwrap());
    folders
        .map(|folder| (Entry::find(folder.file_name().unwrap().to_str().unwrap()).unwrap(), folder))
}

#[test]
fn fixture_lines_pass_and_import_unchanged() {
    for (entry, folder) in folders() {
        let path = folder.join("fixtures.jsonl");
        let (text, files) =
            (fs::read_to_string(&path).unwrap(), || vec![Source::file(&path).unwrap()]);
        let all_passed = format!("{} passed, 0 failed\n", text.lines().count());
        assert_eq!(done(entry.name, Task::Verify(files())), all_passed);
        assert_eq!(done(entry.name, Task::Import(files())), text);
    }
}

#[test]
fn witnesses_reach_the_answers_that_were_printed() {
    let mut checked = 0;
    for (entry, folder) in folders() {
        let answers = fs::read_to_string(folder.join("answers.txt")).unwrap();
        for path in children(&folder)
            .unwrap()
            .into_iter()
            .filter(|path| path.file_stem().unwrap() == "solved")
        {
            let input = fs::read_to_string(folder.join("cases.json")).unwrap();
            let reached = check(entry.name, &input, path.to_str().unwrap());
            assert_eq!(reached, Ok((Status::Done, answers.clone())));
            checked += 1;
        }
    }
    assert_eq!(checked, 46);
}
