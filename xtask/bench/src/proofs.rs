//! The size of proofs, and the time to write them and to check them.

use anyhow::{Result, anyhow, ensure};

use super::programs::Programs;
use super::{figure, geometric_mean, row, table, timed};

const CUBES: [(&str, usize); 4] =
    [("balanced", 200), ("damaged", 400), ("window60", 50_000), ("islands100", 3_000)];
const SNAKES: [&str; 5] = ["3", "20x20", "100x100", "99x99", "3x3x1111"];

pub(super) fn run(programs: &Programs, seeds: &[u64]) -> Result<()> {
    table(
        "Proofs",
        &[
            "Input",
            "Solving, s",
            "With the proof, s",
            "Size, MB",
            "Largest, MB",
            "VeriPB, s",
            "Slowest, s",
        ],
    );
    for (family, n) in CUBES {
        let of_seed = |&seed: &u64| {
            measure(programs, "cube-stack", &programs.generate("cube-stack", family, n, seed)?)
        };
        print(&format!("{family} {n}"), &seeds.iter().map(of_seed).collect::<Result<Vec<_>>>()?);
    }
    for input in SNAKES {
        print(&format!("snake {input}"), &[measure(programs, "snake", input)?]);
    }
    Ok(())
}

struct Figures {
    solving: f64,
    proving: f64,
    megabytes: f64,
    checking: f64,
}

fn measure(programs: &Programs, puzzle: &str, input: &str) -> Result<Figures> {
    let solving = programs.ours(puzzle, input, 1)?.seconds;
    let name = programs.save("claim", "")?;
    let (said, proving) = timed(|| {
        programs.text(&["prove", puzzle, input, "--output", &name, "--force", "--threads", "1"])
    });
    ensure!(said?.contains("Wrote"), "{input} has no proof");
    let [model, proof] = ["opb", "pbp"].map(|ending| format!("{name}.{ending}"));
    let (verdict, checking) = timed(|| xtask::veripb::check(model.as_ref(), proof.as_ref()));
    verdict?.map_err(|said| anyhow!("VeriPB fails on {input}: {said}"))?;
    let bytes = std::fs::metadata(model)?.len() + std::fs::metadata(proof)?.len();
    Ok(Figures { solving, proving, megabytes: bytes as f64 / 1e6, checking })
}

fn print(name: &str, all: &[Figures]) {
    let mean =
        |of: fn(&Figures) -> f64| figure(geometric_mean(&Vec::from_iter(all.iter().map(of))));
    let most = |of: fn(&Figures) -> f64| figure(all.iter().map(of).fold(0.0, f64::max));
    row(&[
        &name,
        &mean(|it| it.solving),
        &mean(|it| it.proving),
        &mean(|it| it.megabytes),
        &most(|it| it.megabytes),
        &mean(|it| it.checking),
        &most(|it| it.checking),
    ]);
}
