//! Known solutions, each with the verdict that it must get under the default settings.
#![cfg(unix)]

mod common;

use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;

use common::{PUZZLE, assert_snapshots, puzzle_in};
use serde_json::{Value, json};

/// `tests/solutions/all.rs`, built once. It is Rust so that the tests need nothing else.
static SOLUTIONS: LazyLock<PathBuf> = LazyLock::new(|| {
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/solutions/all.rs");
    let [building, built] = [format!("solution-{}", std::process::id()), "solution".to_owned()]
        .map(|name| Path::new(env!("CARGO_TARGET_TMPDIR")).join(name));
    let rustc = std::env::var_os("RUSTC").unwrap_or("rustc".into());
    assert!(
        Command::new(rustc)
            .args(["--edition=2024", "-O", "-o"])
            .arg(&building)
            .arg(source)
            .status()
            .unwrap()
            .success()
    );
    std::fs::rename(building, &built).unwrap();
    built
});

fn judge(puzzle: &str, flags: &[&str], command: &[&str]) -> Value {
    let ran = puzzle_in(
        Path::new("."),
        &[&["judge", puzzle, "--format", "json"], flags, &["--"], command].concat(),
    );
    let report: Value = serde_json::from_str(&ran.stdout).expect(&ran.stderr);
    assert_eq!(ran.code, i32::from(report["verdict"] != "AC"));
    report
}

#[test]
fn known_solutions_get_their_verdicts() {
    // The last number is how many cards or cubes the shrunk case may have.
    let known = [
        ("card-flip", "right", "AC", 0),
        ("card-flip", "fronts-only", "WA", 1),
        ("card-flip", "backs-only", "WA", 1),
        ("card-flip", "forgets-later-doubles", "WA", 2),
        ("card-flip", "skips-the-first", "WA", 1),
        ("card-flip", "skips-the-last", "WA", 1),
        ("card-flip", "2000-is-none", "WA", 2),
        ("card-flip", "none-is-2001", "WA", 1),
        ("card-flip", "table-too-small", "RE", 1),
        ("card-flip", "fails-at-full-size", "RE", 1000),
        ("cube-stack", "right", "AC", 0),
        ("cube-stack", "greedy", "WA", 4),
        ("cube-stack", "never-flips", "WA", 4),
        ("cube-stack", "three-turns", "WA", 6),
        ("cube-stack", "only-counts", "WA", 4),
        ("cube-stack", "stops-at-7", "WA", 8),
    ];
    for (puzzle, name, verdict, most) in known {
        let flags: &[&str] = if most == 1000 { &["--shrink-limit", "0.2"] } else { &[] };
        let report = judge(puzzle, flags, &[SOLUTIONS.to_str().unwrap(), puzzle, name]);
        assert_eq!(report["verdict"], verdict, "{name}: {report}");
        let items =
            report["input"].get("fronts").or(report["input"].get("c1")).and_then(Value::as_array);
        assert!(items.map_or(0, Vec::len) <= most, "{name}: {report}");
    }
}

#[test]
fn our_own_solvers_pass_in_every_form() {
    for (puzzle, format, input_format) in [
        ("snake", "cells", "contest"),
        ("snake", "moves", "json"),
        ("snake-cube", "answer", "contest"),
        ("instant-insanity", "answer", "contest"),
    ] {
        let flags = ["--cases", "30", "--input-format", input_format, "--time-limit", "60"];
        assert_eq!(
            judge(puzzle, &flags, &[PUZZLE, "solve", puzzle, "--format", format])["verdict"],
            "AC"
        );
    }
}

#[test]
fn unruly_programs_cannot_hang_the_judge() {
    for (puzzle, script, verdict) in [
        ("card-flip", "sleep 60", "TLE"),
        ("card-flip", "exec <&- >&- 2>&-; sleep 60", "TLE"),
        ("card-flip", "yes >&2", "TLE"),
        ("card-flip", "yes", "OLE"),
        ("card-flip", "kill -9 $$", "RE"),
        ("card-flip", "true", "WA"),
        ("card-flip", "echo 2 2", "WA"),
        ("card-flip", "sleep 60 & echo 2", "WA"),
        ("snake", "echo 0 0 0", "WA"),
        ("snake", "printf '\\0\\377'", "WA"),
    ] {
        let limit = if verdict == "TLE" { "0.3" } else { "30" };
        assert_eq!(
            judge(puzzle, &["--time-limit", limit], &["sh", "-c", script])["verdict"],
            verdict,
            "{script}"
        );
    }
}

#[test]
fn the_report_is_the_same_on_any_thread_count() {
    let command = [SOLUTIONS.to_str().unwrap(), "cube-stack", "three-turns"];
    let [one, eight] =
        ["1", "8"].map(|threads| judge("cube-stack", &["--threads", threads], &command));
    assert_eq!(one, eight);
    assert_eq!(one["minimal"], json!(true));
}

#[test]
fn report_and_saved_case() {
    let folder = tempfile::tempdir().unwrap();
    std::os::unix::fs::symlink(&*SOLUTIONS, folder.path().join("mine")).unwrap();
    let commands = "
        shrunk-and-saved: judge card-flip --save found.jsonl -- ./mine card-flip forgets-later-doubles
        shrunk-as-json: judge card-flip --save found.jsonl --format json -- ./mine card-flip 2000-is-none
        saved-cases-verify: verify card-flip found.jsonl
        missing-program: judge card-flip -- ./missing";
    assert_snapshots("judge", folder.path(), commands);
}

#[test]
fn a_file_is_judged_by_its_method() {
    let folder = tempfile::tempdir().unwrap();
    let wrong = "impl Solution {
        fn flipgame(fronts: Vec<i32>, backs: Vec<i32>) -> i32 {
            println!(\"{} cards\", fronts.len());
            let stuck: HashSet<_> = fronts.iter().zip(&backs).filter(|(a, b)| a == b).map(|it| it.0).collect();
            *fronts.iter().chain(&backs).filter(|&it| !stuck.contains(it) && *it <= 1000).min().unwrap_or(&0)
        }
    }";
    std::fs::write(folder.path().join("my cards.rs"), wrong).unwrap();
    let commands = "
        wrong-on-a-given-case: judge card-flip 'my cards.rs' --case '[7,1001] [7,1002]'
        right-on-a-given-case: judge card-flip 'my cards.rs' --case '[1] [2]'
        unknown-language: judge card-flip mine.rb
        silent-command: judge card-flip -- true";
    assert_snapshots("judge-file", folder.path(), commands);
}

#[test]
fn numbers_are_lowered_by_bisection() {
    let folder = tempfile::tempdir().unwrap();
    let runs = folder.path().join("runs");
    let command = [
        "sh",
        "-c",
        r#"echo >> "$0"; exec "$1" card-flip up-to-1000"#,
        runs.to_str().unwrap(),
        SOLUTIONS.to_str().unwrap(),
    ];
    let report = judge("card-flip", &["--threads", "1", "--shrink-limit", "600"], &command);
    assert_eq!((&report["expected"], &report["minimal"]), (&json!(1001), &json!(true)));
    assert!(std::fs::read(runs).unwrap().len() < 500);
}
