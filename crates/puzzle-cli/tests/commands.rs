//! Snapshots of each solver's output and of each command.

mod common;

use std::io::Read;
use std::path::Path;
use std::process::{Command, Stdio};

use common::{PUZZLE, assert_snapshots, puzzle_in};

fn assert_commands(group: &str, commands: &str) {
    assert_snapshots(group, tempfile::tempdir().unwrap().path(), commands);
}

#[test]
fn cube_stack() {
    let commands = "
        all-stacked: solve cube-stack '4 {1,1,1,1} {2,2,2,4} {3,3,3,3} {4,4,4,2}'
        fifth-sighting: solve cube-stack '2 {1,1} {1,2} {1,2} {1,2}'
        obstacle: solve cube-stack '2 {1,1} {2,1} {1,2} {2,2}'
        obstacle-as-json: solve cube-stack '2 {1,1} {2,1} {1,2} {2,2}' --format json
        check-a-stack-that-is-not-best: check cube-stack '2 {1,1} {2,2} {1,1} {2,2}' '[[1,2,1,2]]'
        check-a-clash-as-json: check cube-stack '2 {1,1} {2,2} {1,1} {2,2}' '[[1,2,1,2],[1,2,1,2]]' --format json
        export-a-model: export cube-stack '2 {1,1} {2,1} {1,2} {2,2}' --height 2
        generate-planted: generate cube-stack --family planted --size 4 --cases 2";
    assert_commands("cube-stack", commands);
}

#[test]
fn card_flip() {
    let commands = "
        flips-and-reason: solve card-flip '[1,2,4,4,7] [1,3,4,1,3]'
        several-cases: solve card-flip '[1] [1] [5,3,7] [5,3,8]'
        flips-as-json: solve card-flip '[1,2,4,4,7] [1,3,4,1,3]' --format json
        check-no-flips-as-json: check card-flip '[1,2,4,4,7] [1,3,4,1,3]' '[]' --format json
        verify-names-a-failure: verify card-flip '[1,2] [2,1] -> 1; [1] [1] -> 1'
        import-a-statement: import card-flip 'Input: fronts = [1], backs = [2] Output: 1'";
    assert_commands("card-flip", commands);
}

#[test]
fn snake() {
    let commands = r#"
        layers-of-a-cube: solve snake 3
        loop-by-carters-bound: solve snake '3x5x5 loop'
        four-dimensions: solve snake '3^4'
        flat-by-four-colours: solve snake 5x6
        flat-loop-by-sweep: solve snake '8x8 loop'
        a-long-number-in-a-table: solve snake 1000000 --format table
        no-loop-fits: solve snake '1x5 loop'
        blocked-cell-and-fixed-start: solve snake '{"box":[3,3,3],"blocked":[[1,1,1]],"start":[0,0,0]}'
        large-box-is-shortened: solve snake 101
        huge-answer: solve snake 1000001 --format answer
        large-flat-answer: solve snake 100x100 --format answer
        integer-program: solve snake 7 --method ilp --format answer
        as-json: solve snake 2 --format json
        as-moves: solve snake 2 --format moves
        as-cells: solve snake 2 --format cells
        as-braces: solve snake 2 --format braces
        as-csv: solve snake 2x2 --format csv
        check-cell-numbers-from-1: check snake 3 '14, 11, 10, 1, 4, 5, 2, 3, 12, 15, 6, 9, 18, 17, 8, 7, 16, 13, 22, 19, 20, 23, 24, 27, 26'
        check-coordinates-from-1: check snake 2x2 '{1,1}, {1,2}, {2,2}, {2,1}'
        check-a-step-outside: check snake 3 '[[2,2,2],[2,2,3]]'
        check-a-step-straight-on: check snake 3 'start 0 0 0\nXYY\n'"#;
    assert_commands("snake", commands);
}

#[test]
fn counting_and_choosing() {
    let commands = r#"
        count-a-cube: count snake 3
        count-a-range-as-json: count snake 2..3 loop --format json
        count-stopped: count snake 3 --time-limit 0
        count-too-large: count snake 9
        list-all: solve snake 2 --all
        list-all-loops-as-json: solve snake 2 2 3 loop --all --format json
        nothing-to-list: solve snake '1x5 loop' --all
        cards-cannot-be-listed: solve card-flip '[1] [2]' --all
        seeded-snake: solve snake 2x3x3 --seed 4
        seed-needs-a-solid: solve snake 5x5 --seed 4
        named-cases-as-json: solve snake '[{"name":"small","input":{"box":[1,2]}},{"box":[1]}]' --format json"#;
    assert_commands("choosing", commands);
}

#[test]
fn doubtful_toys() {
    let commands = "
        runs-read-as-rows: solve snake-cube 3,2,1,2,1,2,3,1,2,2,1,3,1,3
        digits-read-as-corners: solve snake-cube 101010101111010111011011101 --format json
        letters-read-as-moves: solve snake-cube SSSTSTSTSTTTTSTSTTTSTTSTTTS --format answer
        end-cube-that-turns: solve snake-cube TSTTTTTT
        misspelt-colour: solve instant-insanity 'green-white blue-red red-rde / red-green blue-blue white-green / white-red white-blue green-red / blue-red green-white blue-white' --format answer
        lone-colour: solve instant-insanity 'GW BR RT / RG BB WG / WR WB GR / BR GW BW' --format answer";
    assert_commands("doubts", commands);
}

#[test]
fn submissions() {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in [("2.out", "2\n"), ("4.out", "4\n"), ("empty.txt", "")] {
        std::fs::write(folder.path().join(name), text).unwrap();
    }
    let commands = r"
        best-path: check snake '2 2' '4\n0 0\n0 1\n1 1\n1 0\n' 4.out
        expected-file-is-wrong: check snake '2 2' '4 0 1 3 2' 2.out
        stated-length-is-wrong: check snake '2 2' '3\n0 0\n0 1\n1 1\n1 0\n' 4.out
        empty-output: check snake '2 2' empty.txt 4.out
        unreadable-output: check snake '2 2' oops 4.out
        cell-numbers-with-no-expected-file: check snake '2 2' '3\n2\n0\n1'
        right-answer: check card-flip '[1,2] [1,3]' 2.out 2.out
        wrong-answer: check card-flip '[1,2] [1,3]' 4.out 2.out
        generate-test-files: generate snake --cases 50 --out tests
        moves-after-their-length: check snake '2 2' '4\nstart 0 0\nXYx' 4.out
        moves-after-a-wrong-length: check snake '2 2' '999\nstart 0 0\nXYx' 4.out";
    assert_snapshots("submissions", folder.path(), commands);
}

#[test]
fn folders_names_and_unknown_keys() {
    let folder = tempfile::tempdir().unwrap();
    let files = [
        ("tests/2.in", "2\n1\n4\n5\n1\n6\n6\n"),
        ("tests/2.ans", "Case #1: 4\r\nCase #2: 0\r\n"),
        ("tests/10.in", "1\n3\n4\n"),
        ("tests/10.out", "4\n"),
        ("tests/secret/2.in", "1\n3\n4\n"),
        ("tests/secret/2.ans", "3\n"),
        ("tests/problem.yaml", "name: Cards\n"),
        ("half/lone.in", "1\n3\n4\n"),
        ("named.csv", "id,box,expected\nsmall,2x2,5\n"),
        ("typed.jsonl", "{\"name\":\"a\",\"input\":\"3x3x3\",\"answer\":\"25\"}\n"),
        ("short/1.in", "[1] [2]\n[3] [4]\n"),
        ("short/1.out", "1\n"),
        ("boxes.csv", "box,walls\n4x4,\"[[1,1]]\"\n3x3,\n"),
    ];
    for (name, text) in files.map(|(name, text)| (folder.path().join(name), text)) {
        std::fs::create_dir_all(name.parent().unwrap()).unwrap();
        std::fs::write(name, text).unwrap();
    }
    let commands = "
        verify-a-folder: verify card-flip tests
        import-a-folder: import card-flip tests
        too-few-answers: verify card-flip short
        half-a-pair: verify card-flip half
        unknown-column: solve snake boxes.csv --format answer
        ignored-column: solve snake boxes.csv --format answer --ignore walls
        renamed-column: solve snake boxes.csv --format answer --rename walls=blocked
        renamed-to-no-field: solve snake boxes.csv --rename walls=bricks
        a-name-in-json: solve snake named.csv --format json
        a-name-in-a-failure: verify snake named.csv
        import-as-fixtures: import snake named.csv typed.jsonl
        a-folding-from-one: check snake-cube 'STTS 2x2' '(1,1,1) (1,2,1) (2,2,1) (2,1,1)'
        a-hint-from-one: hint snake-cube 'STTS 2x2' '(1,1,1) (1,2,1)'";
    assert_snapshots("reading", folder.path(), commands);
    for entry in puzzle_harness::PUZZLES {
        puzzle_in(folder.path(), &["generate", entry.name, "--cases", "5", "--out", entry.name]);
        let ran = puzzle_in(folder.path(), &["verify", entry.name, entry.name]);
        let hard = std::fs::read_to_string(format!("../../fixtures/{}/hard.jsonl", entry.name));
        let cases = 5 + hard.map_or(0, |hard| hard.lines().count());
        assert_eq!((ran.stdout, ran.stderr.as_str()), (format!("{cases} passed, 0 failed\n"), ""));
    }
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
fn hints_and_tables() {
    let commands = "
        snake-on-course: hint snake 3 '(2,0,0) (1,0,0) (1,0,1)'
        snake-astray: hint snake 3 '(1,2,0) (1,2,1)'
        snake-breaks-a-rule: hint snake 3 '(0,0,0) (0,0,1) (0,0,2)'
        no-loop-fits: hint snake '1x3 loop'
        toy-on-course: hint snake-cube usual 'right 2, forward 2'
        toy-astray: hint snake-cube usual '(1,1,2) left 2'
        toy-does-not-fold: hint snake-cube SSTTTTTS up
        counts-with-headings: count snake 2x3x2..3
        counts-as-a-table: count snake 2x3x2..3 --format table";
    assert_commands("hints", commands);
}

#[test]
fn toys() {
    let commands = "
        folding: solve snake-cube usual
        chain-repairs: solve snake-cube SSTSTSTSTTTTSTSTTTSTTSTTSSS
        chain-too-short-as-json: solve snake-cube STTTTTS --format json
        count-foldings: count snake-cube king
        insanity-stack: solve instant-insanity 1967
        insanity-obstacle: solve instant-insanity 'RR RR RR / GW BW GG / RG RB BW'
        count-stacks-as-json: count instant-insanity 1967 --format json";
    assert_commands("toys", commands);
}

#[test]
fn usage() {
    let commands = "
        help: --help
        help-for-solve: solve --help
        misspelt-puzzle: solve snkae 5
        misspelt-format: solve snake 5 --format jsno
        unknown-method: solve card-flip '[1] [2]' --method ilp
        too-large-for-the-method: solve snake 11 --method ilp
        negative-time-limit: solve snake 5 --time-limit=-1
        cards-have-no-count: count card-flip '[1] [2]'
        prove: prove snake 3 --output claim
        prove-replaces-nothing: prove snake 3 --output claim
        prove-leaves-no-other-case: prove snake 4 --output claim --force
        prove-too-large: prove snake 201x201 --output large
        prove-everything-used: prove snake 4 --output full
        prove-after-the-sweep: prove snake '8x8 loop' --output swept
        prove-out-of-time: prove snake 9x9 --output late --time-limit 0
        prove-no-such-proof: prove card-flip '[1] [2]' --output cards
        generate-files: generate card-flip --cases 2 --out .
        generate-replaces-nothing: generate card-flip --cases 2 --out .
        misspelt-file: solve card-flip card-flip-001.ni
        draw-a-file: draw snake 3 --output a.svg
        draw-replaces-nothing: draw snake 3 --output a.svg
        draw-a-model: draw snake 5 --output a.stl
        tube-too-thick: draw snake 5 --output b.stl --diameter 20
        too-large-to-draw: draw snake 101 --output b.svg
        unknown-picture-ending: draw card-flip '[1] [2]' --output b.html";
    assert_commands("usage", commands);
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
