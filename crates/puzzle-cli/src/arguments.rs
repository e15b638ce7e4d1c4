//! The command line and its help.

use std::ffi::{OsStr, OsString};
use std::io::{self, Write};
use std::path::PathBuf;
use std::time::Duration;

use clap::builder::{PossibleValue, TypedValueParser};
use clap::{Args, CommandFactory, Parser, Subcommand, ValueEnum, value_parser};
use puzzle_core::prose::joined;
use puzzle_harness::{INPUT_FORMATS, PUZZLES};

const EXAMPLES: &str = "\
Examples:
  puzzle solve snake 5x5x5
  puzzle solve card-flip 'fronts = [1,2,4,4,7], backs = [1,3,4,1,3]'
  puzzle judge cube-stack -- python3 mine.py
  puzzle draw snake 5 --output snake.svg

Exit codes:
  0  done, even if the puzzle has no solution
  1  check, verify or judge found something wrong
  2  bad usage or bad input
  3  the answer is legal but not proved best";

/// Exact puzzle solvers: every answer with a witness, and a word on whether it is proved best
#[derive(Parser)]
#[command(name = "puzzle", version, after_help = format!("Puzzles:\n{}\n\n{EXAMPLES}", puzzle_list(|it| it.about.to_owned())))]
pub(crate) struct Arguments {
    #[command(subcommand)]
    pub(crate) command: Command,
    /// How many threads to use; the results stay the same [default: one for each core]
    #[arg(long, global = true, value_name = "N", display_order = 99, value_parser = value_parser!(u16).range(1..=1024))]
    pub(crate) threads: Option<u16>,
    /// How to read the cases, whatever the ending
    #[arg(long, global = true, value_name = "F", display_order = 98, value_parser = INPUT_FORMATS)]
    pub(crate) from: Option<String>,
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
    /// Find the best answer, with a witness
    #[command(after_help = "Examples:
  puzzle solve snake '5x5x7 loop'
  puzzle solve snake 1001 --format moves > steps.txt
  puzzle solve cube-stack cubes.json --time-limit 10 --format json
  puzzle solve snake-cube king
  puzzle solve instant-insanity 1967")]
    Solve {
        #[arg(value_parser = PuzzleName, hide_possible_values = true, help = PUZZLE_HELP)]
        puzzle: String,
        /// A file, - for standard input, or the text itself [default: -]
        input: Option<OsString>,
        /// text, answer or json; for the snake also moves, cells, braces or csv
        #[arg(long, value_name = "F", default_value = "text")]
        format: String,
        /// auto, or for the snake ilp: the integer program alone [default: auto]
        #[arg(long, value_name = "M")]
        method: Option<String>,
        #[command(flatten)]
        limit: Limit,
    },
    /// Say whether a witness is legal, and whether it is the best
    #[command(after_help = "Examples:
  puzzle check snake 2x2 '[[0,0],[0,1],[1,1],[1,0]]'
  puzzle solve snake 101 --format moves | puzzle check snake 101 -")]
    Check {
        #[arg(value_parser = PuzzleName, hide_possible_values = true, help = PUZZLE_HELP)]
        puzzle: String,
        /// A file, - for standard input, or the text itself
        input: OsString,
        /// Likewise: the witness alone, or what `solve` writes for machines
        witness: OsString,
        /// text, answer or json
        #[arg(long, value_name = "F", default_value = "text")]
        format: String,
        #[command(flatten)]
        limit: Limit,
    },
    /// Make random cases, as JSON lines or as contest files
    #[command(after_help = format!("Families, the default first:\n{}

Examples:
  puzzle generate cube-stack --family planted --size 10000
  puzzle generate card-flip --cases 50 --out test", puzzle_list(|it| joined(it.families, ", "))))]
    Generate {
        #[arg(value_parser = PuzzleName, hide_possible_values = true, help = PUZZLE_HELP)]
        puzzle: String,
        /// How many cubes or cards, or the side of the box
        #[arg(long, value_name = "N")]
        size: Option<usize>,
        /// The kind of case
        #[arg(long, value_name = "F")]
        family: Option<String>,
        /// The same seed gives the same cases
        #[arg(long, value_name = "S", default_value_t = 1)]
        seed: u64,
        /// How many cases
        #[arg(long, value_name = "N", default_value_t = 1, value_parser = value_parser!(u32).range(1..=1_000_000))]
        cases: u32,
        /// Write NAME.in and NAME.out pairs here; without --size or --family, the judge's cases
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
        #[arg(value_parser = PuzzleName, hide_possible_values = true, help = PUZZLE_HELP)]
        puzzle: String,
        /// Files, - for standard input, or the text itself
        #[arg(required = true, value_name = "FILE")]
        files: Vec<OsString>,
        /// Stop after this long in all, and count the rest as not proved
        #[arg(long, value_name = "SECONDS", value_parser = seconds)]
        time_limit: Option<Duration>,
    },
    /// Print cases as fixture lines
    #[command(after_help = "Example:\n  puzzle import card-flip tests.yaml > mine.jsonl")]
    Import {
        #[arg(value_parser = PuzzleName, hide_possible_values = true, help = PUZZLE_HELP)]
        puzzle: String,
        /// Files, - for standard input, or the text itself
        #[arg(required = true, value_name = "FILE")]
        files: Vec<OsString>,
    },
    /// Test your own solution, and shrink a case that it gets wrong
    #[command(
        after_help = "The command gets one case on standard input and prints the answer, or for the snake a path.
It runs with your rights: this is not a sandbox.

Example:
  puzzle judge card-flip --save found.jsonl -- python3 mine.py"
    )]
    Judge {
        #[arg(value_parser = PuzzleName, hide_possible_values = true, help = PUZZLE_HELP)]
        puzzle: String,
        /// How many cases to generate, after the published ones
        #[arg(long, value_name = "N", default_value_t = 200, value_parser = value_parser!(u32).range(..=100_000))]
        cases: u32,
        /// The same seed gives the same report
        #[arg(long, value_name = "S", default_value_t = 1)]
        seed: u64,
        /// Wall time for each run
        #[arg(long, value_name = "SECONDS", default_value = "2", value_parser = seconds)]
        time_limit: Duration,
        /// Time for shrinking a failing case
        #[arg(long, value_name = "SECONDS", default_value = "30", value_parser = seconds)]
        shrink_limit: Duration,
        /// text or json
        #[arg(long, value_name = "F", default_value = "text")]
        format: String,
        /// How the command gets each case
        #[arg(long, value_name = "F", default_value = "contest")]
        input_format: InputFormat,
        /// Add the failing case to this fixture file
        #[arg(long, value_name = "FILE")]
        save: Option<PathBuf>,
        /// The program and its arguments, started without a shell
        #[arg(last = true, required = true)]
        command: Vec<OsString>,
    },
    /// Draw the answer as a picture, a page to explore, or a model to print
    #[command(after_help = "Examples:
  puzzle draw snake 5 --output snake.html
  puzzle draw snake '4x4x4 loop' --output loop.stl --pitch 15
  puzzle draw cube-stack cubes.json --witness mine.json --output stack.svg")]
    Draw {
        #[arg(value_parser = PuzzleName, hide_possible_values = true, help = PUZZLE_HELP)]
        puzzle: String,
        /// A file, - for standard input, or the text itself
        input: OsString,
        /// Ends in .svg; for the snake and the Snake Cube also .html or .stl
        #[arg(long, short, value_name = "FILE")]
        output: PathBuf,
        /// Draw this witness, legal or not, in place of the solver's
        #[arg(long)]
        witness: Option<OsString>,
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
    /// Count the solutions of a toy, with and without its symmetries
    #[command(
        after_help = "Examples:\n  puzzle count snake-cube king\n  puzzle count instant-insanity 1967"
    )]
    Count {
        #[arg(value_parser = PuzzleName, hide_possible_values = true, help = PUZZLE_HELP)]
        puzzle: String,
        /// A file, - for standard input, or the text itself [default: -]
        input: Option<OsString>,
        /// text, json, or answer for the distinct count alone
        #[arg(long, value_name = "F", default_value = "text")]
        format: String,
        #[command(flatten)]
        limit: Limit,
    },
    /// Write DIMACS CNF, so that any SAT solver can confirm a height
    #[command(
        after_help = "Example:\n  puzzle export cube-stack cubes.json --height 205 | cadical"
    )]
    Export {
        #[arg(value_parser = PuzzleName, hide_possible_values = true, help = PUZZLE_HELP)]
        puzzle: String,
        /// A file, - for standard input, or the text itself
        input: OsString,
        /// The formula is satisfiable exactly when this many cubes can be stacked
        #[arg(long, value_name = "H")]
        height: usize,
    },
    /// Print a completion script for a shell
    #[command(after_help = "Example:\n  source <(puzzle completions bash)")]
    Completions {
        /// The shell
        shell: clap_complete::Shell,
    },
    /// Print the man page
    #[command(after_help = "Example:\n  puzzle man | man -l -")]
    Man,
}

const PUZZLE_HELP: &str = "The puzzle; `puzzle --help` lists them";

fn puzzle_list(about: impl Fn(&puzzle_harness::Entry) -> String) -> String {
    joined(PUZZLES.iter().map(|entry| format!("  {:<18}{}", entry.name, about(entry))), "\n")
}

/// Takes any word, so that the harness can suggest a near miss, but offers the names to completion.
#[derive(Clone)]
struct PuzzleName;

impl TypedValueParser for PuzzleName {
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
        Some(Box::new(PUZZLES.iter().map(|entry| PossibleValue::new(entry.name))))
    }
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    seconds.ok_or("expected a number of seconds, such as 10 or 0.5")
}

/// One page with a section for each command.
pub(crate) fn man_page(out: &mut dyn Write) -> io::Result<()> {
    let mut program = Arguments::command().disable_help_subcommand(true);
    program.build();
    clap_mangen::Man::new(program.clone()).render(out)?;
    for command in program.get_subcommands() {
        let (page, mut text) = (clap_mangen::Man::new(command.clone()), Vec::new());
        page.render_synopsis_section(&mut text)?;
        page.render_options_section(&mut text)?;
        let text = String::from_utf8_lossy(&text).replace(".SH", ".SS");
        write!(out, ".SH \"PUZZLE {}\"\n{text}", command.get_name().to_uppercase())?;
    }
    Ok(())
}
