//! Runs the built program.
#![allow(dead_code, reason = "each test file uses only some of it")]

use std::ffi::OsStr;
use std::path::Path;
use std::process::Command;

pub(crate) const PUZZLE: &str = env!("CARGO_BIN_EXE_puzzle");

pub(crate) struct Ran {
    pub(crate) code: i32,
    pub(crate) stdout: String,
    pub(crate) stderr: String,
}

pub(crate) fn puzzle_in(folder: &Path, arguments: &[&str]) -> Ran {
    let output = command_in(folder, arguments).output().unwrap();
    let [stdout, stderr] =
        [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    Ran { code: output.status.code().unwrap(), stdout, stderr }
}

fn command_in(folder: &Path, arguments: &[impl AsRef<OsStr>]) -> Command {
    let mut command = Command::new(PUZZLE);
    command.args(arguments).current_dir(folder).env("NO_COLOR", "1");
    command
}

/// Runs the commands in order, each with a snapshot in `snapshots/GROUP`. Each is a line with its
/// name and its arguments, which are quoted as for a shell and may have `\n` in them.
pub(crate) fn assert_snapshots(group: &str, folder: &Path, commands: &str) {
    let mut settings = insta::Settings::clone_current();
    settings.set_snapshot_path(Path::new("../snapshots").join(group));
    settings.set_prepend_module_to_snapshot(false);
    settings.add_filter(r"([.\w])\\(\w+\.\w|mine|missing)", "$1/$2");
    // Node counts change with every tuning.
    settings.add_filter(r#""nodes":\d+"#, r#""nodes":[n]"#);
    settings.add_filter(r"with [\d.]+ s of", "with [t] s of");
    settings.add_filter(r"; the peak was [\d.]+ MB of \d+ MB", "");
    // So that adding a puzzle changes no snapshot.
    let names = Vec::from_iter(puzzle_harness::PUZZLES.iter().map(|entry| entry.name));
    settings.add_filter(&names.join(", "), "[puzzles]");
    settings.add_filter(
        &format!(r"(?m)(^  ({}) +\S.*\n)+", names.join("|")),
        "  [a line for each puzzle]\n",
    );
    for line in commands.trim().lines() {
        let (name, command) = line.trim().split_once(": ").unwrap();
        let arguments = shlex::split(&command.replace(r"\n", "\n")).unwrap();
        settings.bind(|| insta_cmd::assert_cmd_snapshot!(name, command_in(folder, &arguments)));
    }
}
