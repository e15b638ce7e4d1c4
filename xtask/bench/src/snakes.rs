//! The snake: against the peers, and as a stream.

use std::io;
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};

use super::programs::Programs;
use super::{figure, ratio, row, table, timed};

pub(super) fn run(programs: &Programs) -> Result<()> {
    table("snake", &["Box", "Ours, s", "CaDiCaL, s", "HiGHS, s", "CP-SAT, s", "Ratio to the best"]);
    for sides in ["5x5x5", "7x7x7", "15x15x15"] {
        let ours = programs.ours("snake", sides, 1)?;
        let peers = ["sat", "ilp", "cpsat"]
            .map(|peer| programs.peer("snake.py", &[peer, sides], programs.timeout, &ours));
        let peers = peers.into_iter().collect::<Result<Vec<_>>>()?;
        let cell = |index: usize| match &peers[index] {
            Some(peer) if peer.optimal => figure(peer.seconds),
            Some(_) => format!("over {}", programs.timeout),
            None => String::new(),
        };
        let best = peers.iter().flatten().map(|peer| peer.seconds).min_by(f64::total_cmp);
        let best = best.map(|seconds| ratio(seconds / ours.seconds)).unwrap_or_default();
        row(&[&sides, &figure(ours.seconds), &cell(0), &cell(1), &cell(2), &best]);
    }

    table(
        "snake as a stream of moves",
        &["Side", "Writing, s", "ns a cell", "Against `head -c`", "Checking, ns a cell"],
    );
    for side in [101_u64, 301, 1001] {
        let (cells, side) = (side.pow(3), side.to_string());
        let solve = || programs.puzzle(&["solve", "snake", &side, "--format", "moves"]);
        let (bytes, writing) = timed(|| drain(&mut solve()));
        let bytes = bytes?;
        ensure!(bytes > cells, "side {side}: only {bytes} bytes");
        let (copied, copying) =
            timed(|| drain(Command::new("head").args(["-c", &bytes.to_string(), "/dev/zero"])));
        let (verdict, checking) = timed(|| -> Result<_> {
            let mut solver = solve().stdout(Stdio::piped()).spawn()?;
            let moves = solver.stdout.take().context("no pipe")?;
            let verdict = programs.puzzle(&["check", "snake", &side, "-"]).stdin(moves).output()?;
            solver.wait()?;
            Ok(verdict.status)
        });
        ensure!(verdict?.success(), "side {side}: the stream is not a longest snake");
        let per_cell = |seconds: f64| figure(seconds * 1e9 / cells as f64);
        let against = if copied.is_ok() { ratio(writing / copying) } else { String::new() };
        row(&[&side, &figure(writing), &per_cell(writing), &against, &per_cell(checking)]);
    }

    table("snake where it searches", &["Case", "Proved", "Slowest, s"]);
    let generated =
        |family: &str| programs.text(&["generate", "snake", "--family", family, "--cases", "100"]);
    let boards = |kind: &str| {
        (2..=12).flat_map(|a| (a..=32).map(move |b| format!("{a}x{b}{kind}\n"))).collect::<String>()
    };
    for (name, cases) in [
        ("5×5×5, up to 4 cells blocked", generated("blocked")?),
        ("5×5×5, both ends fixed", generated("ends")?),
        ("flat snakes up to 12×32", boards("")),
        ("flat loops up to 12×32", boards(" loop")),
    ] {
        let timings = cases
            .lines()
            .map(|case| programs.ours("snake", case, 1))
            .collect::<Result<Vec<_>>>()?;
        let proved =
            format!("{} of {}", timings.iter().filter(|it| it.optimal).count(), timings.len());
        row(&[&name, &proved, &figure(timings.iter().map(|it| it.seconds).fold(0.0, f64::max))]);
    }
    Ok(())
}

/// Runs a command into a pipe, and counts the bytes that come out.
fn drain(command: &mut Command) -> Result<u64> {
    let mut child = command.stdout(Stdio::piped()).spawn()?;
    let mut pipe = io::BufReader::with_capacity(1 << 16, child.stdout.take().context("no pipe")?);
    let bytes = io::copy(&mut pipe, &mut io::sink())?;
    ensure!(child.wait()?.success(), "{command:?} failed");
    Ok(bytes)
}
