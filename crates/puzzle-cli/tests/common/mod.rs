//! Runs the built program.

use std::path::Path;
use std::process::Command;

pub(crate) const PUZZLE: &str = env!("CARGO_BIN_EXE_puzzle");

pub(crate) struct Ran {
    pub(crate) code: i32,
    pub(crate) stdout: String,
    pub(crate) stderr: String,
}

pub(crate) fn puzzle_in(folder: &Path, arguments: &[&str]) -> Ran {
    let output = Command::new(PUZZLE)
        .args(arguments)
        .current_dir(folder)
        .env("NO_COLOR", "1")
        .output()
        .unwrap();
    let [stdout, stderr] =
        [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    Ran { code: output.status.code().unwrap(), stdout, stderr }
}

/// Each command with its output and exit code. A `|` separates arguments, so they can hold spaces.
pub(crate) fn transcript(folder: &Path, commands: &[&str]) -> String {
    let entry = |command: &&str| {
        let arguments: Vec<&str> = command.split('|').collect();
        let Ran { code, stdout, stderr } = puzzle_in(folder, &arguments);
        format!("$ puzzle {}\n{stderr}{stdout}[exit {code}]\n\n", arguments.join(" "))
    };
    commands.iter().map(entry).collect()
}
