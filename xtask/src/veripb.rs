//! Runs the proof checker.

use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, ensure};

/// Gives it five minutes of CPU time and, where the system can limit it, 8 GB.
const CAPPED: &str = r#"ulimit -t 300; ulimit -v 8000000 2>/dev/null; exec veripb "$@""#;
const NOT_FOUND: i32 = 127;

/// Whether VeriPB accepts a proof that a model has no solution, or else what it says.
pub fn check(model: &Path, proof: &Path) -> Result<Result<(), String>> {
    let mut command = Command::new(if cfg!(unix) { "sh" } else { "veripb" });
    if cfg!(unix) {
        command.args(["-c", CAPPED, "sh"]);
    }
    let output = command.args([model, proof]).output().context("cannot start veripb")?;
    ensure!(
        output.status.code() != Some(NOT_FOUND),
        "veripb is not on the path; `cargo install --locked veripb` installs it"
    );
    let said = String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into_owned();
    let is_accepted = output.status.success() && said.contains("s VERIFIED UNSATISFIABLE");
    Ok(if is_accepted { Ok(()) } else { Err(said) })
}
