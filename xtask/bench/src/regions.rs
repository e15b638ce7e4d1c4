//! The snake in boxes with cells blocked at random.

use std::path::Path;
use std::process::Command;

use anyhow::Result;
use puzzle_core::Rng;
use puzzle_core::grid::Grid;
use puzzle_core::prose::joined;
use snake::{Budget, Instance};

use super::programs::Programs;
use super::{figure, geometric_mean, ratio, row, table, timed};

/// How many regions of each kind give a rate.
const REGIONS_FOR_A_RATE: u64 = 20;

#[derive(Clone, Copy)]
enum Kind {
    Snake,
    Loop,
    FixedEnds,
}

const KINDS: [Kind; 3] = [Kind::Snake, Kind::Loop, Kind::FixedEnds];

fn region(side: usize, percent: usize, kind: Kind, seed: u64) -> Result<Instance> {
    let grid = Grid::new(&[side; 3])?;
    let order = Rng::new(seed).permutation(grid.cells());
    let mut cells = order.into_iter().map(|number| grid.cell(number as usize - 1));
    let blocked: Vec<Vec<usize>> = cells.by_ref().take(grid.cells() * percent / 100).collect();
    let ends: Vec<Vec<usize>> = cells.take(2).collect();
    let open = Instance::new(grid.sides())?.with_blocked(&blocked)?;
    Ok(match kind {
        Kind::Snake => open,
        Kind::Loop => open.closed()?,
        Kind::FixedEnds => open.with_start(&ends[0])?.with_end(&ends[1])?,
    })
}

pub(super) fn run(programs: &Programs, seeds: &[u64], earlier: Option<&Path>) -> Result<()> {
    windows()?;
    rates(seeds[0])?;
    times(programs, seeds, earlier)?;
    against_cadical(programs, seeds)
}

/// Regions in which the bound is out of reach.
fn windows() -> Result<()> {
    table("crowded regions", &["Box", "Blocked", "Ours", "Bound", "Time, s"]);
    for line in include_str!("../inputs/crowded-regions.jsonl").lines() {
        let input: Instance = serde_json::from_str(line)?;
        let (outcome, seconds) = timed(|| snake::solve(&input, &Budget::unlimited()));
        let (sides, blocked) = (joined(input.sides(), "×"), input.blocked().len());
        row(&[&sides, &blocked, &outcome.answer(), &outcome.bound(), &figure(seconds)]);
    }
    Ok(())
}

fn rates(first_seed: u64) -> Result<()> {
    let title = format!("regions proved, of {REGIONS_FOR_A_RATE}");
    table(&title, &["Side", "Blocked", "Snakes", "Loops", "Fixed ends", "Widest gap"]);
    for (side, percent) in [(21, 2), (21, 5), (21, 10), (50, 1), (50, 2), (50, 5), (50, 10)] {
        let (mut proved, mut widest) = ([0; 3], 0);
        for (kind, proved) in KINDS.into_iter().zip(&mut proved) {
            for seed in first_seed..first_seed + REGIONS_FOR_A_RATE {
                let outcome =
                    snake::solve(&region(side, percent, kind, seed)?, &Budget::unlimited());
                *proved += usize::from(outcome.is_optimal());
                widest = widest.max(outcome.bound() - outcome.answer());
            }
        }
        row(&[&side, &format!("{percent}%"), &proved[0], &proved[1], &proved[2], &widest]);
    }
    Ok(())
}

fn times(programs: &Programs, seeds: &[u64], earlier: Option<&Path>) -> Result<()> {
    table(
        "regions with 1% blocked",
        &["Side", "Proved", "Ours, s", "µs a cell", "Earlier build, s"],
    );
    for side in [50, 70, 100] {
        let (mut proved, mut ours, mut theirs) = (0, Vec::new(), Vec::new());
        for (&seed, kind) in seeds.iter().zip(KINDS.into_iter().cycle()) {
            let json = serde_json::to_string(&region(side, 1, kind, seed)?)?;
            let input = programs.save("region.json", &json)?;
            let timing = programs.ours("snake", &input, 1)?;
            proved += usize::from(timing.optimal);
            ours.push(timing.seconds);
            if let Some(earlier) = earlier {
                let arguments = ["solve", "snake", &input, "--format", "answer"];
                let (output, seconds) = timed(|| Command::new(earlier).args(arguments).output());
                theirs.push(output.map(|_| seconds)?);
            }
        }
        let (ours, proved) = (geometric_mean(&ours), format!("{proved} of {}", seeds.len()));
        let theirs = earlier.map(|_| figure(geometric_mean(&theirs))).unwrap_or_default();
        row(&[&side, &proved, &figure(ours), &figure(ours * 1e6 / side.pow(3) as f64), &theirs]);
    }
    Ok(())
}

fn against_cadical(programs: &Programs, seeds: &[u64]) -> Result<()> {
    table("snakes with 2% blocked", &["Side", "CaDiCaL proves", "Ratio on those"]);
    for side in [6, 10, 14, 18, 22] {
        let mut ratios = Vec::new();
        for &seed in seeds {
            let instance = region(side, 2, Kind::Snake, seed)?;
            let input = programs.save("region.json", &serde_json::to_string(&instance)?)?;
            let ours = programs.ours("snake", &input, 1)?;
            let blocked = serde_json::to_string(&instance.blocked().collect::<Vec<_>>())?;
            let arguments = ["sat", &format!("{side}x{side}x{side}"), "--blocked", &blocked];
            let peer = programs.peer("snake.py", &arguments, programs.timeout, &ours)?;
            ratios.extend(peer.filter(|peer| peer.optimal).map(|peer| peer.seconds / ours.seconds));
        }
        let mean = if ratios.is_empty() { String::new() } else { ratio(geometric_mean(&ratios)) };
        row(&[&side, &format!("{} of {}", ratios.len(), seeds.len()), &mean]);
    }
    Ok(())
}
