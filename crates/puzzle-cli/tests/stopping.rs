//! Signals and limits. Each test waits for an end that would otherwise never come, and times nothing.
#![cfg(unix)]

mod common;

use std::io::{BufRead, BufReader, Read};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use common::{PUZZLE, puzzle_in};

fn start(program: &str, arguments: &[&str]) -> Child {
    Command::new(program)
        .args(arguments)
        .stdin(Stdio::null())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap()
}

fn signal(name: &str, process: &str) -> bool {
    let script = format!("kill -{name} {process} 2>/dev/null");
    Command::new("sh").args(["-c", &script]).status().unwrap().success()
}

/// Waits for the first line of output, sends the signals, and gives the exit code and both outputs.
fn interrupted(mut child: Child, signals: &[&str]) -> (Option<i32>, String, String) {
    let (mut out, mut text) = (BufReader::new(child.stdout.take().unwrap()), String::new());
    out.read_line(&mut text).unwrap();
    signals.iter().for_each(|name| assert!(signal(name, &child.id().to_string())));
    out.read_to_string(&mut text).unwrap();
    let ended = child.wait_with_output().unwrap();
    (ended.status.code(), text, String::from_utf8(ended.stderr).unwrap())
}

/// Counting the second box takes hours, and the rest are never reached.
const ENDLESS: [&str; 5] = ["count", "snake", "2\n5\n3\n3", "--format", "answer"];

#[test]
fn ctrl_c_keeps_the_results_and_counts_the_rest() {
    for arguments in
        [&ENDLESS[..], &["generate", "cube-stack", "--size", "999", "--cases", "1000000"]]
    {
        let (code, results, notes) = interrupted(start(PUZZLE, arguments), &["INT"]);
        let cases = if arguments == ENDLESS { 4 } else { 1_000_000 };
        let unreached = format!("{} of {cases} cases not reached", cases - results.lines().count());
        // On a busy machine the command may be ended before it has wound up.
        assert!(code == Some(3) && notes.contains(&unreached) || code == Some(130), "{notes}");
    }
}

#[test]
fn a_hangup_under_nohup_changes_nothing() {
    let arguments = [&[PUZZLE], &ENDLESS[..], &["--time-limit", "1"]].concat();
    let (code, results, _) = interrupted(start("nohup", &arguments), &["HUP"]);
    assert_eq!((code, results.lines().count()), (Some(3), 4));
}

#[test]
fn a_time_limit_cuts_an_endless_witness_short() {
    let mut command = Command::new(PUZZLE);
    command.args(["solve", "snake", "100000", "--format", "moves", "--time-limit", "0.1"]);
    let ended = command.stdout(Stdio::null()).output().unwrap();
    assert_eq!(ended.status.code(), Some(3));
    assert!(String::from_utf8_lossy(&ended.stderr).contains("cut short by the time limit"));
}

#[test]
fn no_solution_outlives_the_judge() {
    for name in ["QUIT", "HUP", "KILL"] {
        let folder = tempfile::tempdir().unwrap();
        let (alive, pipe) = (folder.path().join("pipe"), "exec sleep 600 > \"$0\"");
        assert!(Command::new("mkfifo").arg(&alive).status().unwrap().success());
        let script = format!(
            "ulimit -c 0; exec \"$0\" judge card-flip --threads 1 --time-limit 600 -- sh -c '{pipe}' \"$1\""
        );
        let mut judge = start("sh", &["-c", &script, PUZZLE, alive.to_str().unwrap()]);
        // The pipe opens when the solution starts, and ends when it dies.
        let mut alive = std::fs::File::open(alive).unwrap();
        std::thread::sleep(Duration::from_millis(200));
        assert!(signal(name, &judge.id().to_string()));
        // A test runner may have left that signal ignored.
        std::thread::sleep(Duration::from_millis(50));
        _ = judge.kill();
        assert_eq!(alive.read(&mut [0]).unwrap(), 0);
        judge.wait().unwrap();
    }
}

#[test]
fn a_case_is_never_saved_into_a_pipe() {
    let ran =
        puzzle_in(Path::new("."), &["judge", "card-flip", "--save", "/dev/stdout", "--", "true"]);
    assert!(ran.code == 2 && ran.stderr.contains("needs a regular file"), "{}", ran.stderr);
}
