//! The command line and its help.

use std::collections::BTreeSet;
use std::convert::Infallible;
use std::ffi::{OsStr, OsString};
use std::path::PathBuf;
use std::time::Duration;

use clap::builder::{PossibleValue, TypedValueParser};
use clap::{Args, Parser, Subcommand, ValueEnum, value_parser};
use puzzle_core::prose::joined;
use puzzle_harness::task::Method;
use puzzle_harness::{Entry, Format, INPUT_FORMATS, Meaning, PUZZLES};

const EXAMPLES: &str = "\
Examples:
  puzzle solve snake 5x5x5
  puzzle solve card-flip 'fronts = [1,2,4,4,7], backs = [1,3,4,1,3]'
  puzzle judge cube-stack mine.py
  puzzle draw snake 5 --output snake.svg
  puzzle help snake-cube

Exit codes:
  0    done, even if the puzzle has no solution
  1    check, hint, verify or judge found something wrong
  2    bad usage or bad input
  3    not proved best, no proof to write, or stopped early
  130  interrupted";

/// Exact puzzle solvers: every answer with a witness, and a word on whether it is proved best
#[derive(Parser)]
#[command(name = "puzzle", bin_name = "puzzle", version, disable_help_subcommand = true)]
#[command(after_help = format!("Puzzles:\n{}\n\n{EXAMPLES}", puzzle_list(|it| it.about.to_owned())))]
pub(crate) struct Arguments {
    #[command(subcommand)]
    pub(crate) command: Command,
    /// How many threads to use; the results stay the same [default: one for each core]
    #[arg(long, global = true, value_name = "N", display_order = 99, value_parser = value_parser!(u16).range(1..=1024))]
    pub(crate) threads: Option<u16>,
    /// How to read the cases, whatever the ending
    #[arg(long, global = true, value_name = "F", display_order = 98, value_parser = INPUT_FORMATS)]
    pub(crate) from: Option<String>,
    /// A key or a column of the cases to leave out; may be repeated
    #[arg(long, global = true, value_name = "NAME", value_parser = leaving_out, display_order = 98)]
    pub(crate) ignore: Vec<Meaning>,
    /// What a key or a column of the cases stands for, as in Vorderseite=fronts; may be repeated
    #[arg(long, global = true, value_name = "NAME=FIELD", value_parser = renaming, display_order = 98)]
    pub(crate) rename: Vec<Meaning>,
}

fn leaving_out(name: &str) -> Result<Meaning, Infallible> {
    Ok(Meaning { name: name.to_owned(), means: None })
}

fn renaming(text: &str) -> Result<Meaning, &'static str> {
    let (name, field) = text.rsplit_once('=').ok_or("expected NAME=FIELD")?;
    Ok(Meaning { name: name.to_owned(), means: Some(field.to_owned()) })
}

#[derive(Args)]
pub(crate) struct Puzzle {
    /// The puzzle; `puzzle --help` lists them
    #[arg(id = "puzzle", value_name = "PUZZLE", hide_possible_values = true)]
    #[arg(value_parser = Offering::of(PUZZLES.iter().map(|entry| entry.name)))]
    pub(crate) name: String,
}

#[derive(Args)]
pub(crate) struct Limit {
    /// Stop each solve after this long with the best found, as Ctrl-C does
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    pub(crate) time_limit: Option<Duration>,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub(crate) enum InputFormat {
    Contest,
    Json,
}

#[derive(Subcommand)]
pub(crate) enum Command {
    #[command(flatten)]
    Action(Box<Action>),
    /// Print a completion script for a shell
    #[command(after_help = "Example:\n  source <(puzzle completions bash)")]
    Completions {
        /// The shell
        shell: clap_complete::Shell,
    },
    /// Print the man page
    #[command(after_help = "Example:\n  puzzle man | man -l -")]
    Man,
    /// Say what a puzzle is and how to write one, or how to use a command
    Help {
        /// A puzzle or a command
        #[arg(hide_possible_values = true, value_parser = Offering::of(PUZZLES.iter().map(|entry| entry.name)))]
        topic: Option<String>,
    },
}

#[derive(Subcommand)]
pub(crate) enum Action {
    /// Find the best answer, with a witness
    #[command(after_help = "Examples:
  puzzle solve snake 5x5x7 loop
  puzzle solve snake 2..10 --format answer
  puzzle solve snake 3 --all --format cells
  puzzle solve snake 1001 --format moves > steps.txt
  puzzle solve cube-stack cubes.json --time-limit 10 --format json
  puzzle solve snake-cube king
  puzzle solve instant-insanity 1967")]
    Solve {
        #[command(flatten)]
        puzzle: Puzzle,
        /// A file, - for standard input, or the text itself [default: -]
        #[arg(allow_negative_numbers = true)]
        input: Vec<OsString>,
        /// text, answer, json or table; for the snake also moves, cells, braces or csv
        #[arg(long, value_name = "F", default_value = "text", hide_possible_values = true)]
        #[arg(value_parser = Offering::of(Format::WITH_PATHS.iter().map(Format::name)))]
        format: String,
        /// auto, or for the snake ilp: the integer program alone [default: auto]
        #[arg(long, value_name = "M", hide_possible_values = true)]
        #[arg(value_parser = Offering::of(PUZZLES.iter().flat_map(|it| it.methods).map(Method::name)))]
        method: Option<String>,
        /// For the snake: another longest snake for each seed
        #[arg(long, value_name = "S", conflicts_with = "method")]
        seed: Option<u64>,
        /// For the snake: one of each distinct longest snake
        #[arg(long, conflicts_with_all = ["method", "seed"])]
        all: bool,
        #[command(flatten)]
        limit: Limit,
    },
    /// Say whether a witness is legal, and whether it is the best
    #[command(after_help = "Examples:
  puzzle check snake 2x2 '[[0,0],[0,1],[1,1],[1,0]]'
  puzzle solve snake 101 --format moves | puzzle check snake 101 -
  oj test --judge-command 'puzzle check snake'")]
    Check {
        #[command(flatten)]
        puzzle: Puzzle,
        /// A file, - for standard input, or the text itself
        input: OsString,
        /// Likewise: the witness alone, or what `solve` writes
        #[arg(allow_negative_numbers = true)]
        witness: OsString,
        /// A test's .out file. WITNESS is then a program's output, and is wrong if it cannot be read
        expected: Option<PathBuf>,
        /// text, answer or json
        #[arg(long, value_name = "F", default_value = "text", hide_possible_values = true)]
        #[arg(value_parser = Offering::of(Format::OF_CHECK.iter().map(Format::name)))]
        format: String,
        #[command(flatten)]
        limit: Limit,
    },
    /// Say whether the first cells of a path can still lead to the best, and give the next step
    #[command(after_help = "Examples:
  puzzle hint snake 3 '(2,0,0) (1,0,0) (1,0,1)'
  puzzle hint snake 4 worksheet.txt
  puzzle hint snake-cube usual 'right 2, forward 2, left 2'")]
    Hint {
        #[command(flatten)]
        puzzle: Puzzle,
        /// A file, - for standard input, or the text itself
        input: OsString,
        /// Likewise, in any form that `check` reads. It may be empty
        #[arg(default_value = "", hide_default_value = true)]
        attempt: OsString,
        /// text or json
        #[arg(long, value_name = "F", default_value = "text", hide_possible_values = true)]
        #[arg(value_parser = Offering::of(Format::TEXT_OR_JSON.iter().map(Format::name)))]
        format: String,
        #[command(flatten)]
        limit: Limit,
    },
    /// Make random cases, as JSON lines or as contest files
    #[command(after_help = format!("Families, the default first:\n{}

Examples:
  puzzle generate cube-stack --family planted --size 10000
  puzzle generate instant-insanity --unique
  puzzle generate card-flip --cases 50 --out test", puzzle_list(|it| joined(it.families, ", "))))]
    Generate {
        #[command(flatten)]
        puzzle: Puzzle,
        /// How many cubes or cards, or the side of the box
        #[arg(long, value_name = "N")]
        size: Option<usize>,
        /// The kind of case
        #[arg(long, value_name = "F", hide_possible_values = true)]
        #[arg(value_parser = Offering::of(PUZZLES.iter().flat_map(|it| it.families).copied()))]
        family: Option<String>,
        /// For a toy: only cases with exactly one solution
        #[arg(long, conflicts_with = "family")]
        unique: bool,
        /// The same seed gives the same cases
        #[arg(long, value_name = "S", default_value_t = 1)]
        seed: u64,
        /// How many cases
        #[arg(long, value_name = "N", default_value_t = 1, value_parser = value_parser!(u32).range(1..=1_000_000))]
        cases: u32,
        /// Write NAME.in and NAME.out pairs here; without --family, the judge's cases
        #[arg(long, value_name = "DIR")]
        out: Option<PathBuf>,
        /// Replace files that exist
        #[arg(long)]
        force: bool,
        #[command(flatten)]
        limit: Limit,
    },
    /// Solve cases that carry expected answers, and compare
    #[command(after_help = "Example:\n  puzzle verify cube-stack statement.txt more.jsonl")]
    Verify {
        #[command(flatten)]
        puzzle: Puzzle,
        /// Files, folders of NAME.in and NAME.out, - for standard input, or the text itself
        #[arg(required = true, value_name = "FILE")]
        files: Vec<OsString>,
        /// Stop after this long in all, and count the rest as not proved
        #[arg(long, value_name = "SECONDS", value_parser = seconds)]
        time_limit: Option<Duration>,
    },
    /// Print cases as fixture lines
    #[command(after_help = "Example:\n  puzzle import card-flip tests.yaml > mine.jsonl")]
    Import {
        #[command(flatten)]
        puzzle: Puzzle,
        /// Files, folders of NAME.in and NAME.out, - for standard input, or the text itself
        #[arg(required = true, value_name = "FILE")]
        files: Vec<OsString>,
    },
    /// Test your own solution, and shrink a case that it gets wrong
    #[command(
        after_help = "FILE defines the method that the puzzle's site asks for, or is a contest program. That gets one
case on standard input and prints the answer, or for the snake a path. So does COMMAND.
Both run with your rights: this is not a sandbox.

Examples:
  puzzle judge card-flip mine.py
  puzzle judge cube-stack CubeStackingGame.java --save found.jsonl
  puzzle judge card-flip class --size 100000 --format table
  puzzle judge snake -- ruby mine.rb"
    )]
    Judge {
        #[command(flatten)]
        puzzle: Puzzle,
        /// Source code in Python, C++, Java, Rust, JavaScript or Go; several, or a folder, get a line each
        #[arg(
            required_unless_present = "command",
            conflicts_with = "command",
            value_name = "FILE"
        )]
        files: Vec<PathBuf>,
        /// Run only these cases: a file, a folder of NAME.in and NAME.out, - for standard input, or the text itself
        #[arg(long, value_name = "INPUT", conflicts_with_all = ["cases", "size", "seed"])]
        case: Option<OsString>,
        /// How many cases to generate, after the published and the hard ones [default: 200, or 20 with --size]
        #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(..=100_000))]
        cases: Option<u32>,
        /// Generate them with this many cubes or cards, or this side of the box
        #[arg(long, value_name = "N")]
        size: Option<usize>,
        /// The same seed gives the same report
        #[arg(long, value_name = "S", default_value_t = 1)]
        seed: u64,
        /// Time for each case
        #[arg(long, value_name = "SECONDS", default_value = "2", value_parser = seconds)]
        time_limit: Duration,
        /// Memory in use, with the stack and any child processes [default: 256 for cube-stack, and otherwise 512]
        #[arg(long, value_name = "MB", value_parser = value_parser!(u32).range(16..=1 << 20))]
        memory_limit: Option<u32>,
        /// Time for shrinking a failing case
        #[arg(long, value_name = "SECONDS", default_value = "30", value_parser = seconds)]
        shrink_limit: Duration,
        /// text, json or table
        #[arg(long, value_name = "F", default_value = "text", hide_possible_values = true)]
        #[arg(value_parser = Offering::of(Format::OF_JUDGE.iter().map(Format::name)))]
        format: String,
        /// How a program gets each case
        #[arg(long, value_name = "F", default_value = "contest")]
        input_format: InputFormat,
        /// Add the failing case to this fixture file
        #[arg(long, value_name = "FILE")]
        save: Option<PathBuf>,
        /// Write each file's whole report in this folder
        #[arg(long, value_name = "FOLDER", conflicts_with = "command")]
        reports: Option<PathBuf>,
        /// Replace reports that exist
        #[arg(long, requires = "reports")]
        force: bool,
        /// In place of FILE: a program and its arguments, started without a shell
        #[arg(last = true)]
        command: Vec<OsString>,
    },
    /// Draw the answer as a picture, a page to explore, or a model to print
    #[command(after_help = "Examples:
  puzzle draw snake 5 --output snake.html
  puzzle draw snake '4x4x4 loop' --output loop.stl --pitch 15 --seed 7
  puzzle draw instant-insanity 1967 --unsolved --output nets.svg
  puzzle draw cube-stack cubes.json --witness mine.json --output stack.svg")]
    Draw {
        #[command(flatten)]
        puzzle: Puzzle,
        /// A file, - for standard input, or the text itself
        #[arg(required = true)]
        input: Vec<OsString>,
        /// Ends in .svg; for the snake and the Snake Cube also .html or .stl
        #[arg(long, short, value_name = "FILE")]
        output: PathBuf,
        /// Draw this witness, legal or not, in place of the solver's
        #[arg(long)]
        witness: Option<OsString>,
        /// For the snake: another longest snake for each seed
        #[arg(long, value_name = "S", conflicts_with = "witness")]
        seed: Option<u64>,
        /// Draw the puzzle alone, to hand out
        #[arg(long, conflicts_with_all = ["witness", "seed"])]
        unsolved: bool,
        /// For .svg: no title, caption or background
        #[arg(long)]
        bare: bool,
        /// For .stl: millimetres from one cell to the next [default: 20]
        #[arg(long, value_name = "MM")]
        pitch: Option<f64>,
        /// For .stl: the thickness of the tube in millimetres [default: 0.6 of the pitch]
        #[arg(long, value_name = "MM")]
        diameter: Option<f64>,
        /// Replace the file if it exists
        #[arg(long)]
        force: bool,
        #[command(flatten)]
        limit: Limit,
    },
    /// Count the longest snakes or a toy's solutions, with and without symmetries
    #[command(
        after_help = "Examples:\n  puzzle count snake 3x3x4\n  puzzle count snake-cube king\n  puzzle count instant-insanity 1967"
    )]
    Count {
        #[command(flatten)]
        puzzle: Puzzle,
        /// A file, - for standard input, or the text itself [default: -]
        input: Vec<OsString>,
        /// text, json, table, or answer for the distinct count alone
        #[arg(long, value_name = "F", default_value = "text", hide_possible_values = true)]
        #[arg(value_parser = Offering::of(Format::OF_RESULTS.iter().map(Format::name)))]
        format: String,
        #[command(flatten)]
        limit: Limit,
    },
    /// Write a proof that nothing is better, for the outside checker VeriPB
    #[command(
        after_help = "Example:\n  puzzle prove snake 3 --output claim\n  veripb claim.opb claim.pbp"
    )]
    Prove {
        #[command(flatten)]
        puzzle: Puzzle,
        /// A file, - for standard input, or the text itself
        #[arg(required = true)]
        input: Vec<OsString>,
        /// Writes the model to NAME.opb, and the proof to NAME.pbp
        #[arg(long, short, value_name = "NAME")]
        output: PathBuf,
        /// Replace the files if they exist
        #[arg(long)]
        force: bool,
        /// Give up after this long, and write nothing
        #[arg(long, value_name = "SECONDS", value_parser = seconds)]
        time_limit: Option<Duration>,
    },
    /// Write DIMACS CNF, so that any SAT solver can confirm a height
    #[command(
        after_help = "Example:\n  puzzle export cube-stack cubes.json --height 205 | cadical"
    )]
    Export {
        #[command(flatten)]
        puzzle: Puzzle,
        /// A file, - for standard input, or the text itself
        #[arg(required = true)]
        input: Vec<OsString>,
        /// The formula is satisfiable exactly when this many cubes can be stacked
        #[arg(long, value_name = "H")]
        height: usize,
    },
}

impl Action {
    /// The puzzle's name, and the time limit for solving.
    pub(crate) fn puzzle_and_limit(&self) -> (&str, Option<Duration>) {
        match self {
            Self::Solve { puzzle, limit, .. }
            | Self::Check { puzzle, limit, .. }
            | Self::Hint { puzzle, limit, .. }
            | Self::Generate { puzzle, limit, .. }
            | Self::Draw { puzzle, limit, .. }
            | Self::Count { puzzle, limit, .. } => (&puzzle.name, limit.time_limit),
            Self::Verify { puzzle, time_limit, .. } | Self::Prove { puzzle, time_limit, .. } => {
                (&puzzle.name, *time_limit)
            }
            Self::Import { puzzle, .. }
            | Self::Judge { puzzle, .. }
            | Self::Export { puzzle, .. } => (&puzzle.name, None),
        }
    }
}

fn puzzle_list(about: impl Fn(&Entry) -> String) -> String {
    joined(PUZZLES.iter().map(|entry| format!("  {:<16}  {}", entry.name, about(entry))), "\n")
}

/// Offers some words to completion. It takes any, since the harness knows which suit the puzzle.
#[derive(Clone)]
struct Offering(BTreeSet<&'static str>);

impl Offering {
    fn of(words: impl IntoIterator<Item = &'static str>) -> Self {
        Self(words.into_iter().collect())
    }
}

impl TypedValueParser for Offering {
    type Value = String;

    fn parse_ref(
        &self,
        _: &clap::Command,
        _: Option<&clap::Arg>,
        word: &OsStr,
    ) -> Result<String, clap::Error> {
        Ok(word.to_string_lossy().into_owned())
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(self.0.iter().copied().map(PossibleValue::new)))
    }
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    seconds.ok_or("expected a number of seconds, such as 10 or 0.5")
}
