//! `verify` and `import` keep every check of a case.

use puzzle_harness::task::Task;
use puzzle_harness::{Source, Status};

use crate::common::run;

#[test]
fn every_check_runs_beside_an_unknown_key() {
    for (puzzle, keys, status) in [
        (
            "card-flip",
            r#""input":{"fronts":[1],"backs":[2]},"answer":1,"witness":[0]"#,
            Status::Done,
        ),
        (
            "card-flip",
            r#""input":{"fronts":[1],"backs":[2]},"answer":1,"witness":[9]"#,
            Status::Wrong,
        ),
        (
            "card-flip",
            r#""input":{"fronts":[1],"backs":[2]},"witness":[0],"reject":"no card""#,
            Status::Wrong,
        ),
        ("card-flip", r#""input":{"fronts":[1],"backs":[2]},"refuse":"uneven""#, Status::Wrong),
        ("snake-cube", r#""input":"usual","answer":true,"raw":48"#, Status::Done),
        ("snake-cube", r#""input":"usual","answer":true,"distinct":2"#, Status::Wrong),
    ] {
        let line = format!(r#"{{"name":"a",{keys},"tags":["x"]}}"#);
        let (_, imported) = run(puzzle, Task::Import(vec![Source::new("line", &line)])).unwrap();
        for text in [format!("```\n{line}\n```"), line, imported] {
            assert_eq!(
                run(puzzle, Task::Verify(vec![Source::new("line", &text)])).unwrap().0,
                status,
                "{text}"
            );
        }
    }
}
