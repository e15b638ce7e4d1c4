//! `cargo xtask`: the tasks that need the checkout.

mod new;
mod proofs;
mod puzzles;
mod verify;

use std::ffi::OsString;
use std::io;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};

use anyhow::Result;
use clap::Parser;

/// Tasks for this workspace
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Run every fixture set under fixtures/
    Verify {
        /// Only the sets of this puzzle
        puzzle: Option<String>,
        /// Also have VeriPB, which must be on the path, check every proof that can be written
        #[arg(long)]
        proofs: bool,
    },
    /// Make a small working puzzle crate, with a fixture set and a snapshot
    New {
        /// Its name, such as tower-of-hanoi
        name: String,
    },
    /// Time our solvers beside general ones, on the same inputs
    #[command(disable_help_flag = true)]
    Bench {
        #[arg(trailing_var_arg = true, allow_hyphen_values = true)]
        arguments: Vec<OsString>,
    },
    /// Find the snake's stored blocks afresh, and write their table
    Tables,
    /// Find the judge's hard cases afresh, and write their fixture sets
    Hard,
    /// Build the web page; this needs Node.js, and the target wasm32-unknown-unknown
    Web {
        /// The file to write
        #[arg(long, default_value = "docs/puzzles.html")]
        output: OsString,
    },
}

/// The top of the checkout. Cargo says where that is at run time, so a moved checkout works too.
fn root() -> PathBuf {
    let package =
        std::env::var_os("CARGO_MANIFEST_DIR").unwrap_or(env!("CARGO_MANIFEST_DIR").into());
    let package = Path::new(&package);
    package.parent().unwrap_or(package).to_owned()
}

fn main() -> ExitCode {
    match run(Task::parse()) {
        Ok(passed) => ExitCode::from(u8::from(!passed)),
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::from(2)
        }
    }
}

fn run(task: Task) -> Result<bool> {
    std::env::set_current_dir(root())?;
    match task {
        Task::Verify { puzzle, proofs } => {
            let (fixtures, only, out) =
                (Path::new("fixtures"), puzzle.as_deref(), &mut io::stdout());
            let passed = verify::run(puzzles::PUZZLES, fixtures, only, out)?;
            Ok(passed && (!proofs || proofs::run(fixtures, only, out)?))
        }
        Task::New { name } => new::run(&name).map(|()| true),
        Task::Bench { arguments } => run_optimised("xtask-bench", &arguments),
        Task::Tables => run_optimised("tables", &[]),
        Task::Hard => run_optimised("hard", &[]),
        Task::Web { output } => {
            cargo_run(&["--package", "xtask-web", "--features", "bindgen"], &[output])
        }
    }
}

/// Runs a program of the package in `xtask/bench`, which must be optimised throughout and needs much
/// that `verify` does not.
fn run_optimised(program: &str, arguments: &[OsString]) -> Result<bool> {
    cargo_run(&["--release", "--package", "xtask-bench", "--bin", program], arguments)
}

fn cargo() -> Command {
    Command::new(std::env::var_os("CARGO").unwrap_or("cargo".into()))
}

fn cargo_run(options: &[&str], arguments: &[OsString]) -> Result<bool> {
    let mut cargo = cargo();
    cargo.args(["run", "--quiet"]).args(options).arg("--");
    Ok(cargo.args(arguments).status()?.success())
}
