//! Each released [`Request`] still does its job.

use std::time::Duration;

use puzzle_draw::PrintSize;
use puzzle_harness::{Entry, Generate, Judge, Request, Source, Status};

fn run(puzzle: &str, request: Request) -> (Status, String) {
    let mut out = Vec::new();
    let status = (Entry::find(puzzle).unwrap().run)(request, &mut out).unwrap();
    (status, String::from_utf8(out).unwrap())
}

#[test]
fn requests_that_take_a_case() {
    let folder = tempfile::tempdir().unwrap();
    let (text, format) = (|text: &str| Source::new("text", text), || "answer".to_owned());
    let (output, size) = (folder.path().join("a.svg"), PrintSize::new(None, None).unwrap());
    let requests = [
        ("snake", Request::Solve { input: text("3"), format: format(), method: None }, "25\n"),
        (
            "snake",
            Request::Check {
                input: text("1x2"),
                witness: "[[0,0],[0,1]]".into(),
                format: format(),
            },
            "2\n",
        ),
        ("snake", Request::Verify { files: vec![text("3x3x3 -> 25")] }, "1 passed, 0 failed\n"),
        (
            "snake",
            Request::Import { files: vec![text("3")] },
            r#"{"name":"text-1","input":{"box":[3,3,3]}}"#,
        ),
        (
            "snake",
            Request::Draw { input: text("3"), witness: None, output, size, force: false },
            "Wrote ",
        ),
        ("snake-cube", Request::Count { input: text("usual"), format: format() }, "1\n"),
        ("cube-stack", Request::Export { input: text("1 {1} {1} {1} {1}"), height: 1 }, "c "),
    ];
    for (puzzle, request, start) in requests {
        let (status, out) = run(puzzle, request);
        assert!(status == Status::Done && out.starts_with(start), "{out}");
    }
}

#[test]
fn generate_takes_its_arguments() {
    let task = Generate { family: None, size: Some(3), seed: 1, cases: 2, out: None, force: false };
    let (_, out) = run("cube-stack", Request::Generate(task));
    assert_eq!(out.matches(r#"{"n":3,"#).count(), 2);
}

#[test]
#[cfg_attr(not(all(unix, feature = "judge")), ignore = "it needs the judge, and `false`")]
fn judge_takes_a_command() {
    let task = Judge {
        command: vec!["false".into()],
        cases: 1,
        seed: 1,
        time_limit: Duration::from_secs(60),
        shrink_limit: Duration::ZERO,
        format: "text".to_owned(),
        json_input: false,
        save: None,
    };
    let (status, out) = run("card-flip", Request::Judge(task));
    assert!(status == Status::Wrong && out.starts_with("RE: "), "{out}");
}
