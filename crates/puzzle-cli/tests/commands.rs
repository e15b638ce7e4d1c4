//! Snapshots of each solver's output and of each command.

mod common;

use std::io::Read;
use std::path::Path;
use std::process::{Command, Stdio};

use common::{PUZZLE, assert_snapshots, puzzle_in};

fn assert_commands(group: &str, commands: &[&str]) {
    assert_snapshots(group, tempfile::tempdir().unwrap().path(), commands);
}

#[test]
fn cube_stack() {
    assert_commands(
        "cube-stack",
        &[
            "solve|cube-stack|4 {1,1,1,1} {2,2,2,4} {3,3,3,3} {4,4,4,2}",
            "solve|cube-stack|2 {1,1} {1,2} {1,2} {1,2}",
            "solve|cube-stack|2 {1,1} {2,1} {1,2} {2,2}",
            "solve|cube-stack|2 {1,1} {2,1} {1,2} {2,2}|--format|json",
            "check|cube-stack|2 {1,1} {2,2} {1,1} {2,2}|[[1,2,1,2]]",
            "check|cube-stack|2 {1,1} {2,2} {1,1} {2,2}|[[1,2,1,2],[1,2,1,2]]|--format|json",
            "export|cube-stack|2 {1,1} {2,1} {1,2} {2,2}|--height|2",
            "generate|cube-stack|--family|planted|--size|4|--cases|2",
        ],
    );
}

#[test]
fn card_flip() {
    assert_commands(
        "card-flip",
        &[
            "solve|card-flip|[1,2,4,4,7] [1,3,4,1,3]",
            "solve|card-flip|[1] [1] [5,3,7] [5,3,8]",
            "solve|card-flip|[1,2,4,4,7] [1,3,4,1,3]|--format|json",
            "check|card-flip|[1,2,4,4,7] [1,3,4,1,3]|[]|--format|json",
            "verify|card-flip|[1,2] [2,1] -> 1; [1] [1] -> 1",
            "import|card-flip|Input: fronts = [1], backs = [2] Output: 1",
        ],
    );
}

#[test]
fn snake() {
    assert_commands(
        "snake",
        &[
            "solve|snake|3",
            "solve|snake|3x5x5 loop",
            "solve|snake|3^4",
            "solve|snake|5x6",
            "solve|snake|6x6 loop",
            "solve|snake|1x5 loop",
            r#"solve|snake|{"box":[3,3,3],"blocked":[[1,1,1]],"start":[0,0,0]}"#,
            "solve|snake|101",
            "solve|snake|1000001|--format|answer",
            "solve|snake|100x100|--format|answer",
            "solve|snake|7|--method|ilp|--format|answer",
            "solve|snake|2|--format|json",
            "solve|snake|2|--format|moves",
            "solve|snake|2|--format|cells",
            "solve|snake|2|--format|braces",
            "solve|snake|2x2|--format|csv",
            "check|snake|3|14, 11, 10, 1, 4, 5, 2, 3, 12, 15, 6, 9, 18, 17, 8, 7, 16, 13, 22, 19, 20, 23, 24, 27, 26",
            "check|snake|2x2|{1,1}, {1,2}, {2,2}, {2,1}",
            "check|snake|3|[[2,2,2],[2,2,3]]",
            "check|snake|3|start 0 0 0\nXYY\n",
        ],
    );
}

#[test]
fn toys() {
    assert_commands(
        "toys",
        &[
            "solve|snake-cube|usual",
            "solve|snake-cube|SSTSTSTSTTTTSTSTTTSTTSTTSSS",
            "solve|snake-cube|STTTTTS|--format|json",
            "count|snake-cube|king",
            "solve|instant-insanity|1967",
            "solve|instant-insanity|RR RR RR / GW BW GG / RG RB BW",
            "count|instant-insanity|1967|--format|json",
        ],
    );
}

#[test]
fn usage() {
    assert_commands(
        "usage",
        &[
            "--help",
            "solve|--help",
            "solve|snkae|5",
            "solve|snake|5|--format|jsno",
            "solve|card-flip|[1] [2]|--method|ilp",
            "solve|snake|11|--method|ilp",
            "solve|snake|5|--time-limit=-1",
            "count|snake|3",
            "generate|card-flip|--cases|2|--out|.",
            "generate|card-flip|--cases|2|--out|.",
            "solve|card-flip|card-flip-001.ni",
            "draw|snake|3|--output|a.svg",
            "draw|snake|3|--output|a.svg",
            "draw|snake|5|--output|a.stl",
            "draw|snake|5|--output|b.stl|--diameter|20",
            "draw|snake|101|--output|b.svg",
            "draw|card-flip|[1] [2]|--output|b.html",
        ],
    );
}

#[test]
fn completions_and_man_page_know_the_commands() {
    for (arguments, expected) in
        [(&["completions", "bash"][..], "instant-insanity"), (&["man"], "shrink\\-limit")]
    {
        assert!(puzzle_in(Path::new("."), arguments).stdout.contains(expected));
    }
}

#[test]
fn any_thread_count_gives_the_same_bytes() {
    let folder = tempfile::tempdir().unwrap();
    let run = |arguments: &[&str]| puzzle_in(folder.path(), arguments).stdout;
    let families = [("balanced", "200"), ("planted", "15000"), ("damaged", "300")];
    let cubes = families
        .map(|(family, size)| run(&["generate", "cube-stack", "--family", family, "--size", size]));
    std::fs::write(folder.path().join("cubes.json"), cubes.concat()).unwrap();
    let inputs = [
        ("cube-stack", "cubes.json"),
        ("snake", "9x9x11 loop"),
        ("snake-cube", "SSTSTSTSTTTTSTSTTTSTTSTTSSS"),
    ];
    for (puzzle, input) in inputs {
        let [one, two, eight] = ["1", "2", "8"].map(|threads| {
            run(&["solve", puzzle, input, "--format", "json", "--threads", threads])
        });
        assert!(one.contains(r#""optimal":true"#) && one == two && one == eight, "{puzzle}");
    }
}

#[test]
fn a_time_limit_gives_a_legal_answer_and_exit_code_3() {
    let here = Path::new(".");
    let cubes = puzzle_in(here, &["generate", "cube-stack", "--size", "600"]).stdout;
    let solved = puzzle_in(
        here,
        &["solve", "cube-stack", &cubes, "--format", "json", "--time-limit", "0.05"],
    );
    let line: serde_json::Value = serde_json::from_str(&solved.stdout).unwrap();
    assert_eq!((solved.code, &line["optimal"]), (3, &false.into()));
    let checked = puzzle_in(
        here,
        &["check", "cube-stack", &cubes, &solved.stdout, "--format", "answer", "--time-limit", "0"],
    );
    assert_eq!(checked.stdout, format!("{}\n", line["answer"]));
}

#[test]
fn a_closed_pipe_ends_the_program_quietly() {
    for format in ["moves", "json", "csv"] {
        let mut command = Command::new(PUZZLE);
        command
            .args(["solve", "snake", "100001", "--format", format])
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        let mut child = command.spawn().unwrap();
        child.stdout.take().unwrap().read_exact(&mut [0; 100_000]).unwrap();
        let output = child.wait_with_output().unwrap();
        assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
    }
}
