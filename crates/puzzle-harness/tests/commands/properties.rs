//! Seeded properties: what one command writes, another reads back.

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{Config, RngSeed};
use puzzle_harness::task::{Generate, Task};
use puzzle_harness::{Entry, PUZZLES, Source, Status};

use crate::common::{check, done, solve};

fn arguments(family: &str, size: usize, seed: u64) -> Generate {
    let (family, size) = (Some(family.to_owned()), Some(size));
    Generate { family, size, seed, cases: 2, unique: false, out: None, force: false }
}

/// The input of each case that `text` holds.
fn read(puzzle: &str, text: &str) -> Vec<String> {
    let lines = done(puzzle, Task::Import(vec![Source::new("text", text)]));
    let input = |line| serde_json::from_str::<puzzle_core::fixture::Fixture>(line).unwrap().input;
    lines.lines().map(|line| input(line).get().to_owned()).collect()
}

fn families() -> impl Strategy<Value = (&'static str, &'static str)> {
    select(
        PUZZLES
            .iter()
            .flat_map(|entry| entry.families.iter().map(|&family| (entry.name, family)))
            .collect::<Vec<_>>(),
    )
}

proptest! {
    #![proptest_config(Config { cases: 150, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn cases_read_back_from_json_fixture_lines_and_contest_files((puzzle, family) in families(), size in 2..4_usize, seed: u64) {
        let json = done(puzzle, Task::Generate(arguments(family, size, seed)));
        let cases: Vec<&str> = json.lines().collect();
        prop_assert_eq!(read(puzzle, &json), &cases[..]);
        let lines = done(puzzle, Task::Import(vec![Source::new("json", &json)]));
        prop_assert_eq!(read(puzzle, &lines), &cases[..]);

        let (folder, mut task) = (tempfile::tempdir().unwrap(), arguments(family, size, seed));
        task.out = Some(folder.path().into());
        done(puzzle, Task::Generate(task));
        let contest = std::fs::read_to_string(folder.path().join(format!("{puzzle}-001.in"))).unwrap();
        prop_assert_eq!(read(puzzle, &contest), &cases[..1]);
    }

    #[test]
    fn check_reads_back_what_solve_writes((puzzle, family) in families(), size in 1..4_usize, seed: u64) {
        let input = done(puzzle, Task::Generate(arguments(family, size, seed)));
        let formats = Entry::find(puzzle).unwrap().formats.iter().map(|it| it.name());
        let formats = formats.filter(|name| !["answer", "table"].contains(name));
        for witness in formats.map(|format| solve(puzzle, &input, format)) {
            let checked = check(puzzle, &input, &witness);
            prop_assert_eq!(checked, Ok((Status::Done, solve(puzzle, &input, "answer"))), "{}", witness);
        }
    }
}
