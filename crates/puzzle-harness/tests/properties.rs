//! Seeded properties: what is written reads back, and mangled text never panics.

mod common;

use common::{read, run, solve};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{Config, RngSeed};
use puzzle_harness::{Entry, Generate, PUZZLES, Request, Source, Status};

fn config(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

fn arguments(family: &str, size: usize, seed: u64) -> Generate {
    Generate {
        family: Some(family.to_owned()),
        size: Some(size),
        seed,
        cases: 2,
        out: None,
        force: false,
    }
}

fn families() -> impl Strategy<Value = (&'static str, &'static str)> {
    select(
        PUZZLES
            .iter()
            .flat_map(|entry| entry.families.iter().map(|&family| (entry.name, family)))
            .collect::<Vec<_>>(),
    )
}

fn check(
    puzzle: &str,
    input: &str,
    witness: &str,
) -> Result<(Status, String), puzzle_harness::Error> {
    run(
        puzzle,
        Request::Check {
            input: Source::new("input", input),
            witness: witness.into(),
            format: "answer".to_owned(),
        },
    )
}

const PIECES: &[&str] = &[
    "[",
    "]",
    "{",
    "}",
    "(",
    ")",
    ",",
    ";",
    ":",
    "=",
    "==",
    "\"",
    "'",
    "\n",
    "\r",
    "\t",
    " ",
    "-",
    "- ",
    "#",
    "//",
    "/*",
    "<",
    ">",
    "<td>",
    "</td>",
    "<tr>",
    "&",
    "&#",
    "\\",
    "\\n",
    "\\u",
    "|",
    "/",
    "^",
    "x",
    ".",
    "0",
    "1",
    "7",
    "é",
    "，",
    "³",
    "\u{feff}",
    "\u{1b}",
    "99999999999999999999",
    "fronts",
    "back",
    "n",
    "c1",
    "box",
    "loop",
    "start",
    "chain",
    "steps",
    "cubes",
    "order",
    "up",
    "Input",
    "Output",
    "assert",
    "witness",
    "null",
];

const SAMPLES: &[&str] = &[
    "Example 1:\nInput: fronts = [3,5,8], backs = [3,6,5]\nOutput: 5\n",
    "id;front;back\n1;3;\"3\"\n2;5;6\n",
    "2\n1 1\n2 1\n1 2\n2 2\n",
    "- input:\n    fronts:\n      - 9\n    backs: [7]\n  expected: 7\n",
    "assert f([1],[2]) == 1\n",
    r#"{"name":"a","input":{"box":[3,3],"blocked":[[1,1]],"start":[0,0]},"answer":3,"witness":[[0,0]]}"#,
    "3^3 loop\n",
    "{0, 0, 0}, {0, 0, 1}, {0, 1, 1}",
    "start 0 0 0\nXYZ\n",
    "STTTTTTS 2x2x2\nsteps 1,1,1\n",
    "up,down,front,back,left,right\nR,G,B,W,R,G\n\nCube 1: GW B-R (R,R) / RG BB WG\n",
];

fn mangled() -> impl Strategy<Value = String> {
    (select(SAMPLES), prop::collection::vec((0..120_usize, 0..6_usize, select(PIECES)), 0..6))
        .prop_map(|(sample, edits)| {
            let mut letters: Vec<char> = sample.chars().collect();
            for (at, cut, piece) in edits {
                let at = at % (letters.len() + 1);
                letters.splice(at..letters.len().min(at + cut * cut / 4), piece.chars());
            }
            letters.into_iter().collect()
        })
}

proptest! {
    #![proptest_config(config(150))]

    #[test]
    fn cases_read_back_from_json_fixture_lines_and_contest_files((puzzle, family) in families(), size in 2..4_usize, seed: u64) {
        let (_, json) = run(puzzle, Request::Generate(arguments(family, size, seed))).unwrap();
        let cases: Vec<&str> = json.lines().collect();
        prop_assert_eq!(read(puzzle, &json).unwrap(), &cases[..]);
        let (_, lines) = run(puzzle, Request::Import { files: vec![Source::new("json", &json)] }).unwrap();
        prop_assert_eq!(read(puzzle, &lines).unwrap(), &cases[..]);

        let folder = tempfile::tempdir().unwrap();
        run(puzzle, Request::Generate(Generate { out: Some(folder.path().into()), ..arguments(family, size, seed) })).unwrap();
        let contest = std::fs::read_to_string(folder.path().join(format!("{puzzle}-001.in"))).unwrap();
        prop_assert_eq!(read(puzzle, &contest).unwrap(), &cases[..1]);
    }

    #[test]
    fn check_reads_back_what_solve_writes((puzzle, family) in families(), size in 1..4_usize, seed: u64) {
        let (_, input) = run(puzzle, Request::Generate(arguments(family, size, seed))).unwrap();
        let written = |format: &str| solve(puzzle, Source::new("input", &input), format);
        let formats = ["json"].iter().chain(Entry::find(puzzle).unwrap().formats);
        for witness in formats.map(|format| written(format).unwrap()) {
            let checked = check(puzzle, &input, &witness).map_err(|error| error.to_string());
            prop_assert_eq!(checked, Ok((Status::Done, written("answer").unwrap())), "{}", witness);
        }
    }
}

proptest! {
    #![proptest_config(config(4000))]

    #[test]
    fn mangled_text_gives_cases_or_a_printable_error(text in mangled()) {
        for entry in PUZZLES {
            let (_, instance) = run(entry.name, Request::Generate(Generate { cases: 1, ..arguments(entry.families[0], 2, 1) })).unwrap();
            for error in [read(entry.name, &text).err(), check(entry.name, &instance, &text).err()].into_iter().flatten() {
                prop_assert!(!error.to_string().contains(|it: char| it.is_control() && it != '\n'), "{:?}", error);
            }
        }
    }
}
