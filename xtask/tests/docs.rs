//! Keeps the README and the docs true: their pictures, their commands' output and their links.

use std::fs;
use std::path::{Path, PathBuf};

use puzzle_draw::PrintSize;
use puzzle_harness::task::{Draw, Method, Solve, Task};
use puzzle_harness::{Entry, Format, Source};

const PICTURES: [(&str, &str, &str); 6] = [
    ("snake-5", "snake", "5"),
    ("snake-3x3x3x3", "snake", "3^4"),
    ("cube-stack", "cube-stack", "{5,2,4,1,1} {5,3,1,2,5} {3,2,4,1,5} {3,4,1,1,3}"),
    ("card-flip", "card-flip", "[1,2,4,4,7] [1,3,4,1,3]"),
    ("snake-cube", "snake-cube", "usual"),
    ("instant-insanity", "instant-insanity", "1967"),
];

fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap()
}

fn run(puzzle: &str, task: Task) -> String {
    let mut out = Vec::new();
    (Entry::find(puzzle).unwrap().perform)(task, &mut out).unwrap();
    String::from_utf8(out).unwrap()
}

fn pages() -> Vec<(PathBuf, String)> {
    let docs = fs::read_dir(root().join("docs")).unwrap().map(|entry| entry.unwrap().path());
    let crates = fs::read_dir(root().join("crates")).unwrap();
    let pages = docs
        .chain(crates.map(|entry| entry.unwrap().path().join("README.md")))
        .chain([root().join("README.md")])
        .filter(|path| path.extension().is_some_and(|it| it == "md"));
    pages.map(|path| (path.clone(), fs::read_to_string(path).unwrap())).collect()
}

#[test]
fn pictures_are_current() {
    let scratch = tempfile::tempdir().unwrap();
    for (name, puzzle, input) in PICTURES {
        let stored = root().join(format!("docs/pictures/{name}.svg"));
        let output = if std::env::var_os("UPDATE_PICTURES").is_some() {
            stored.clone()
        } else {
            scratch.path().join("new.svg")
        };
        let (input, size) = (Source::new(name, input), PrintSize::new(None, None).unwrap());
        let mut task = Draw {
            input,
            output: output.clone(),
            size,
            witness: None,
            seed: None,
            unsolved: false,
            bare: false,
            force: false,
        };
        task.force = true;
        run(puzzle, Task::Draw(task));
        let is_current = fs::read(output).unwrap() == fs::read(stored).unwrap();
        assert!(is_current, "{name}.svg is stale: run UPDATE_PICTURES=1 cargo test -p xtask");
    }
}

#[test]
fn solve_examples_show_what_the_program_prints() {
    let mut examples = 0;
    for (path, text) in pages() {
        for example in text.split("$ puzzle solve ").skip(1) {
            let (command, rest) = example.split_once('\n').unwrap();
            let (puzzle, input) = command.split_once(' ').unwrap();
            let (input, format) = input.split_once(" --format ").unwrap_or((input, "text"));
            let input = Source::new("example", input.trim_matches('\''));
            let format = Format::named(format, Format::WITH_PATHS).unwrap();
            let task = Solve { input, format, method: Method::Auto, seed: None, all: false };
            let printed = run(puzzle, Task::Solve(task));
            assert!(
                rest.starts_with(&printed),
                "{}: `{command}` prints\n{printed}",
                path.display()
            );
            examples += 1;
        }
    }
    assert!(examples > 0);
}

#[test]
fn links_lead_somewhere() {
    for (path, text) in pages() {
        let targets = text.split("](").skip(1).chain(text.split("src=\"").skip(1));
        for target in targets
            .filter_map(|rest| rest.split([')', '#', '"']).next())
            .filter(|it| !it.contains("://"))
        {
            assert!(path.parent().unwrap().join(target).exists(), "{}: {target}", path.display());
        }
    }
}

/// The ratios in a text, such as the 3.2 of `3.2×` but not the sides of `5×5×5`.
fn ratios(text: &str) -> Vec<f64> {
    let words = text.split([' ', '|', '\n']).map(|word| word.trim_end_matches([',', '.']));
    words.filter_map(|word| word.strip_suffix('×')?.replace(',', "").parse().ok()).collect()
}

#[test]
fn the_readme_has_the_best_and_the_worst_ratio_of_the_benchmarks() {
    let [readme, page] =
        ["README.md", "docs/benchmarks.md"].map(|it| fs::read_to_string(root().join(it)).unwrap());
    let section = |from: &str, to: &str| page.split_once(from).unwrap().1.split_once(to).unwrap().0;
    // The ratios in the last two columns of each table there are those against a peer.
    let in_tables = |text: &str| {
        let rows = text.lines().filter(|line| line.starts_with('|'));
        Vec::from_iter(rows.flat_map(|row| row.rsplit('|').take(3).flat_map(ratios)))
    };
    for (puzzle, end) in
        [("cube-stack", "\n## "), ("snake", "`--format moves`"), ("card-flip", "\n## ")]
    {
        let measured = in_tables(section(&format!("\n## {puzzle}\n"), end));
        let extremes =
            [f64::max, f64::min].map(|pick| measured.iter().copied().reduce(pick).unwrap());
        let row = readme.lines().find(|line| line.starts_with(&format!("| {puzzle} |"))).unwrap();
        assert_eq!(ratios(row), extremes, "{row}");
    }
    let searched = in_tables(section("With 2% blocked", "\n### "));
    let (least, most) = (searched[0], searched[searched.len() - 1]);
    assert!(readme.contains(&format!("the lead is {least}× to {most}×")));
}
