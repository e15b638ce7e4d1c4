//! Builds our program, sets up the peers, and runs both.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, bail, ensure};
use serde::Deserialize;
use serde_json::Value;

use super::timed;

const PEERS: &str = "xtask/bench/peers";

pub(super) struct Programs {
    puzzle: PathBuf,
    python: Option<PathBuf>,
    pub(super) timeout: f64,
    scratch: tempfile::TempDir,
}

/// What a solver found, and in how many seconds.
#[derive(Clone, Deserialize)]
pub(super) struct Timing {
    pub(super) answer: Value,
    #[serde(alias = "proved")]
    pub(super) optimal: bool,
    #[serde(default)]
    pub(super) seconds: f64,
    #[serde(default)]
    pub(super) nodes: u64,
}

fn output(command: &mut Command) -> Result<String> {
    let output = command
        .stdin(Stdio::null())
        .output()
        .with_context(|| format!("cannot start {command:?}"))?;
    // Exit code 3 is an answer without a proof.
    if !matches!(output.status.code(), Some(0 | 3)) {
        bail!(
            "{command:?} failed: {}",
            String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).trim()
        );
    }
    Ok(String::from_utf8(output.stdout)?)
}

impl Programs {
    pub(super) fn prepare(with_peers: bool, timeout: f64) -> Result<Self> {
        eprintln!("building puzzle");
        output(Command::new(std::env::var_os("CARGO").unwrap_or("cargo".into())).args([
            "build",
            "--release",
            "-p",
            "puzzle-cli",
        ]))?;
        let puzzle = std::env::current_exe()?
            .with_file_name(format!("puzzle{}", std::env::consts::EXE_SUFFIX));
        let python =
            with_peers.then(|| set_up_peers(&puzzle.with_file_name("peers"))).and_then(|python| {
                python
                    .inspect_err(|error| {
                        println!(
                            "No Python with the peers in it, so our side runs alone: {error:#}"
                        )
                    })
                    .ok()
            });
        Ok(Self { puzzle, python, timeout, scratch: tempfile::tempdir()? })
    }

    pub(super) fn has_peers(&self) -> bool {
        self.python.is_some()
    }

    pub(super) fn puzzle(&self, arguments: &[&str]) -> Command {
        let mut command = Command::new(&self.puzzle);
        command.args(arguments);
        command
    }

    pub(super) fn text(&self, arguments: &[&str]) -> Result<String> {
        output(&mut self.puzzle(arguments))
    }

    /// Writes a scratch file, and returns its path.
    pub(super) fn save(&self, name: &str, text: &str) -> Result<String> {
        let path = self.scratch.path().join(name);
        std::fs::write(&path, text)?;
        Ok(path.to_string_lossy().into_owned())
    }

    pub(super) fn generate(
        &self,
        puzzle: &str,
        family: &str,
        size: usize,
        seed: u64,
    ) -> Result<String> {
        let (size, seed) = (size.to_string(), seed.to_string());
        self.save(
            "input.json",
            &self.text(&[
                "generate", puzzle, "--family", family, "--size", &size, "--seed", &seed,
            ])?,
        )
    }

    /// Times the whole process, which passes its own witness through the checker. It prints only the
    /// answer, and so makes no search for advice.
    pub(super) fn ours(&self, puzzle: &str, input: &str, threads: usize) -> Result<Timing> {
        let (threads, limit) = (threads.to_string(), self.timeout.to_string());
        let solve = |format| {
            self.text(&[
                "solve",
                puzzle,
                input,
                "--format",
                format,
                "--threads",
                &threads,
                "--time-limit",
                &limit,
            ])
        };
        let (answer, seconds) = timed(|| solve("answer"));
        answer?;
        Ok(Timing { seconds, ..serde_json::from_str(&solve("json")?)? })
    }

    /// What a peer's script prints, or `None` without Python.
    pub(super) fn script(&self, name: &str, arguments: &[&str]) -> Result<Option<String>> {
        let script = Path::new(PEERS).join(name);
        self.self_capped_script("capped.py", &[&[&*script.to_string_lossy()], arguments].concat())
    }

    /// Runs a script that limits its own memory and time.
    pub(super) fn self_capped_script(
        &self,
        name: &str,
        arguments: &[&str],
    ) -> Result<Option<String>> {
        let script = Path::new(PEERS).join(name);
        let run = |python| output(Command::new(python).arg("-B").arg(script).args(arguments));
        self.python.as_ref().map(run).transpose()
    }

    /// Times a peer, and checks its answer against ours.
    pub(super) fn peer(
        &self,
        script: &str,
        arguments: &[&str],
        timeout: f64,
        ours: &Timing,
    ) -> Result<Option<Timing>> {
        let line =
            self.script(script, &[arguments, &["--timeout", &timeout.to_string()]].concat())?;
        let Some(peer) = line.map(|line| serde_json::from_str::<Timing>(&line)).transpose()? else {
            return Ok(None);
        };
        let agrees = if peer.optimal {
            peer.answer == ours.answer
        } else {
            peer.answer.as_u64() <= ours.answer.as_u64()
        };
        ensure!(
            agrees || !ours.optimal,
            "{arguments:?} answers {}, but we answer {}",
            peer.answer,
            ours.answer
        );
        Ok(Some(peer))
    }
}

/// Makes a virtual environment with the peers in it, unless it is there.
fn set_up_peers(folder: &Path) -> Result<PathBuf> {
    let python = folder.join(if cfg!(windows) { "Scripts/python.exe" } else { "bin/python" });
    let (wanted, installed) =
        (Path::new(PEERS).join("requirements.txt"), folder.join("requirements.txt"));
    if std::fs::read(&installed).ok() != Some(std::fs::read(&wanted)?) {
        eprintln!("installing the peers in {}", folder.display());
        let create = |system: &str| output(Command::new(system).args(["-m", "venv"]).arg(folder));
        create("python3").or_else(|_| create("python"))?;
        output(Command::new(&python).args(["-m", "pip", "install", "--quiet", "-r"]).arg(&wanted))?;
        std::fs::copy(wanted, installed)?;
    }
    Ok(python)
}
