//! cube-stack's schedule beside the best of its own methods alone, in the library and on one thread.

use std::time::Duration;

use anyhow::{Result, ensure};
use cube_stack::study::{self, Kind};
use cube_stack::{Budget, Cubes, Family, Rng};

use super::cubes::{CADICAL, best_peer};
use super::programs::Programs;
use super::{figure, geometric_mean, ratio, row, table, timed};

const FAMILIES: [(Family, usize); 12] = [
    (Family::Planted, 10_000),
    (Family::Spare25, 2_000),
    (Family::Spare10, 300),
    (Family::Damaged, 400),
    (Family::Balanced, 230),
    (Family::Banded50, 5_000),
    (Family::Window60, 5_000),
    (Family::Window60, 50_000),
    (Family::Islands100, 3_000),
    (Family::Grid5, 10_000),
    (Family::Grid10, 20_000),
    (Family::Tree50, 8_000),
];

type Structure = (&'static str, fn(&mut Rng) -> Cubes);

/// Inputs of no family. These are also given to the peers.
const STRUCTURES: [Structure; 5] = [
    ("A solid of 1,728 cubes", |rng| study::solid(12, rng)),
    ("Tied cubes", |rng| study::tied(rng.within(70..=140), rng)),
    ("Knotted cubes", study::knotted),
    ("Two chains of 20 XORs", |rng| study::xor_chains(20, rng)),
    ("A random graph", |rng| study::on_a_random_graph(rng.within(100..=2000), rng)),
];

pub(super) fn run(programs: &Programs, seeds: &[u64], only: &[String]) -> Result<()> {
    let is_wanted =
        |name: &str| only.is_empty() || only.iter().any(|it| name.to_lowercase().contains(it));
    let columns = [
        "Input",
        "Proved",
        "Scheduled, s",
        "Against the best alone",
        "Worst",
        "Lead over the peers",
        "Lowest",
    ];
    table("cube-stack against its own methods", &columns);
    for (family, n) in FAMILIES.into_iter().filter(|it| is_wanted(&it.0.to_string())) {
        let inputs = seeds.iter().map(|&seed| cube_stack::generate(family, n, seed));
        measure(
            programs,
            &format!("{family} {n}"),
            &inputs.collect::<Result<Vec<_>, _>>()?,
            false,
        )?;
    }
    for (name, make) in STRUCTURES.into_iter().filter(|it| is_wanted(it.0)) {
        let inputs = Vec::from_iter(seeds.iter().map(|&seed| make(&mut Rng::new(seed))));
        measure(programs, name, &inputs, true)?;
    }
    Ok(())
}

fn measure(programs: &Programs, name: &str, inputs: &[Cubes], with_peers: bool) -> Result<()> {
    let one_thread = rayon::ThreadPoolBuilder::new().num_threads(1).build()?;
    let [mut times, mut ratios, mut leads]: [Vec<f64>; 3] = Default::default();
    for cubes in inputs {
        let solve = |kinds: &[Kind], seconds: f64| {
            let budget = || Budget::unlimited().with_time_limit(Duration::from_secs_f64(seconds));
            one_thread.install(|| timed(|| study::solve_with(cubes, kinds, u64::MAX, &budget()).0))
        };
        let (Some(height), seconds) = solve(&Kind::ALL, programs.timeout) else { continue };
        // A method that takes over twice as long as the schedule counts as taking twice as long.
        let mut least = 2.0 * seconds;
        for kind in Kind::ALL {
            if let (Some(found), alone) = solve(&[kind], least) {
                ensure!(found == height, "{name}: {kind:?} finds {found}, not {height}");
                least = least.min(alone);
            }
        }
        times.push(seconds);
        ratios.push(seconds / least);
        if with_peers {
            let input = programs.save("input.json", &serde_json::to_string(cubes)?)?;
            let ours = programs.ours("cube-stack", &input, 1)?;
            let peer = best_peer(programs, &input, (CADICAL, "bisect"), &ours)?;
            leads.extend(peer.map(|(_, timing)| timing.seconds / seconds));
        }
    }
    let of = |values: &[f64], summary: fn(&[f64]) -> f64| match values {
        [] => String::new(),
        _ => ratio(summary(values)),
    };
    row(&[
        &name,
        &format!("{} of {}", times.len(), inputs.len()),
        &figure(geometric_mean(&times)),
        &of(&ratios, geometric_mean),
        &of(&ratios, |ratios| ratios.iter().copied().fold(0.0, f64::max)),
        &of(&leads, geometric_mean),
        &of(&leads, |leads| leads.iter().copied().fold(f64::MAX, f64::min)),
    ]);
    Ok(())
}
