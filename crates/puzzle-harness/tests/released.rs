//! Files that a release wrote must open, whole, for ever. Never rewrite those under `released/`.
//!
//! Each folder there is a format version, with a folder for each puzzle. `cases.json` came from
//! `generate` or by hand, `fixtures.jsonl` from `import`, and `solved.FORMAT` from `solve`.

use std::fs;
use std::path::{Path, PathBuf};

use puzzle_core::fixture::children;
use puzzle_harness::{Entry, Request, Source, Status};

fn folders() -> impl Iterator<Item = (&'static Entry, PathBuf)> {
    let versions = children(Path::new("tests/released")).unwrap();
    let folders = versions.into_iter().flat_map(|version| children(&version).unwrap());
    folders
        .map(|folder| (Entry::find(folder.file_name().unwrap().to_str().unwrap()).unwrap(), folder))
}

fn done(entry: &Entry, request: Request) -> String {
    let mut out = Vec::new();
    let status = (entry.run)(request, &mut out).unwrap();
    let out = String::from_utf8(out).unwrap();
    assert_eq!(status, Status::Done, "{}: {out}", entry.name);
    out
}

#[test]
fn fixture_lines_pass_and_import_unchanged() {
    for (entry, folder) in folders() {
        let path = folder.join("fixtures.jsonl");
        let (text, files) =
            (fs::read_to_string(&path).unwrap(), || vec![Source::file(&path).unwrap()]);
        let all_passed = format!("{} passed, 0 failed\n", text.lines().count());
        assert_eq!(done(entry, Request::Verify { files: files() }), all_passed);
        assert_eq!((entry.verify_set)(&files()[0]).unwrap().passed, text.lines().count());
        assert_eq!(done(entry, Request::Import { files: files() }), text);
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
            let input = Source::file(&folder.join("cases.json")).unwrap();
            let request = Request::Check { input, witness: path.into(), format: "answer".into() };
            assert_eq!(done(entry, request), answers);
            checked += 1;
        }
    }
    assert_eq!(checked, 9);
}
