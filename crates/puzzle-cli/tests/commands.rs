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
fn counting_and_choosing() {
    assert_commands(
        "choosing",
        &[
            "count|snake|3",
            "count|snake|2..3|loop|--format|json",
            "count|snake|3|--time-limit|0",
            "count|snake|9",
            "solve|snake|2|--all",
            "solve|snake|2|2|3|loop|--all|--format|json",
            "solve|snake|1x5 loop|--all",
            "solve|card-flip|[1] [2]|--all",
            "solve|snake|2x3x3|--seed|4",
            "solve|snake|5x5|--seed|4",
            r#"solve|snake|[{"name":"small","input":{"box":[1,2]}},{"box":[1]}]|--format|json"#,
        ],
    );
}

#[test]
fn doubtful_toys() {
    assert_commands(
        "doubts",
        &[
            "solve|snake-cube|3,2,1,2,1,2,3,1,2,2,1,3,1,3",
            "solve|snake-cube|101010101111010111011011101|--format|json",
            "solve|snake-cube|SSSTSTSTSTTTTSTSTTTSTTSTTTS|--format|answer",
            "solve|snake-cube|TSTTTTTT",
            "solve|instant-insanity|green-white blue-red red-rde / red-green blue-blue white-green / white-red white-blue green-red / blue-red green-white blue-white|--format|answer",
            "solve|instant-insanity|GW BR RT / RG BB WG / WR WB GR / BR GW BW|--format|answer",
        ],
    );
}

#[test]
fn submissions() {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in [("2.out", "2\n"), ("4.out", "4\n"), ("empty.txt", "")] {
        std::fs::write(folder.path().join(name), text).unwrap();
    }
    assert_snapshots(
        "submissions",
        folder.path(),
        &[
            "check|snake|2 2|4\n0 0\n0 1\n1 1\n1 0\n|4.out",
            "check|snake|2 2|4 0 1 3 2|2.out",
            "check|snake|2 2|3\n0 0\n0 1\n1 1\n1 0\n|4.out",
            "check|snake|2 2|empty.txt|4.out",
            "check|snake|2 2|oops|4.out",
            "check|snake|2 2|3\n2\n0\n1",
            "check|card-flip|[1,2] [1,3]|2.out|2.out",
            "check|card-flip|[1,2] [1,3]|4.out|2.out",
            "generate|snake|--cases|50|--out|tests",
            "check|snake|2 2|4\nstart 0 0\nXYx|4.out",
            "check|snake|2 2|999\nstart 0 0\nXYx|4.out",
        ],
    );
}

#[test]
fn each_example_in_a_puzzles_help_works() {
    for entry in puzzle_harness::PUZZLES {
        let help = puzzle_in(Path::new("."), &["help", entry.name]).stdout;
        let examples: Vec<&str> =
            help.lines().filter_map(|line| line.strip_prefix("  puzzle ")).collect();
        assert!(!examples.is_empty(), "{}", entry.name);
        for example in examples {
            let words = shlex::split(example).unwrap();
            let ran =
                puzzle_in(Path::new("."), &words.iter().map(String::as_str).collect::<Vec<_>>());
            assert_eq!(ran.code, 0, "{example}: {}", ran.stderr);
        }
    }
}

#[test]
fn a_title_claims_only_what_is_known() {
    let folder = tempfile::tempdir().unwrap();
    let titles = [
        ("instant-insanity|1967|--witness|[]", "A set of 4 cubes"),
        ("instant-insanity|RR RR RR / RR RR RR", "No stack of 2 cubes"),
        ("instant-insanity|1967|--unsolved", "4 cubes to cut out"),
        ("snake-cube|usual|--witness|[]", "A chain of 27 cubes, for 3×3×3"),
        ("snake-cube|usual|--unsolved", "A chain of 27 cubes"),
        ("snake|3|--witness|[]", "The 3×3×3 box"),
        ("snake|3|--unsolved", "The 3×3×3 box"),
        ("snake|1x5 loop", "No loop in 1×5"),
        ("card-flip|[1,1] [2,1] |--witness|[0]", "These flips make no number good"),
        ("card-flip|[1] [2]|--unsolved", "1 card"),
        ("cube-stack|1 {1} {1} {1} {1}|--unsolved", "1 cube to cut out"),
    ];
    for (arguments, title) in titles {
        let command = format!("draw|{arguments}|--force|--output|a.svg");
        let ran = puzzle_in(folder.path(), &command.split('|').collect::<Vec<_>>());
        assert_eq!(ran.stdout, format!("Wrote a.svg: {title}.\n"), "{}", ran.stderr);
    }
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
            "count|card-flip|[1] [2]",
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
    for shell in ["bash", "elvish", "fish", "powershell", "zsh"] {
        assert!(
            puzzle_in(Path::new("."), &["completions", shell]).stdout.contains("instant-insanity"),
            "{shell}"
        );
    }
    let page = puzzle_in(Path::new("."), &["man"]).stdout;
    assert!(page.contains("shrink\\-limit") && !page.contains("(1)"));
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
