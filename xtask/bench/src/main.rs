//! Our solvers beside general ones, on the same inputs in one run.
//!
//! Our time is the wall time of the whole `puzzle` process, reading and checking included. A peer's
//! is the CPU time of modelling and solving alone, with the model and probe order that suit it best.
//! Every answer is compared and every witness checked. The output is Markdown.

mod cards;
mod counting;
mod cubes;
mod hints;
mod page;
mod plot;
mod programs;
mod proofs;
mod reading;
mod regions;
mod schedule;
mod snakes;
mod toys;

use std::path::PathBuf;
use std::time::Instant;

use anyhow::Result;
use clap::{Parser, ValueEnum};

use programs::Programs;

/// Time our solvers beside general ones, on the same inputs
#[derive(Parser)]
#[command(bin_name = "cargo xtask bench")]
struct Arguments {
    /// What to measure [default: all but web, scaling and proofs]
    suites: Vec<Suite>,
    /// How many random inputs of each kind
    #[arg(long, default_value_t = 5, value_parser = clap::value_parser!(u64).range(1..))]
    seeds: u64,
    /// The first seed
    #[arg(long, default_value_t = 1)]
    first_seed: u64,
    /// Seconds after which a solver is stopped
    #[arg(long, default_value_t = 20.0)]
    timeout: f64,
    /// Only this family of cube-stack, or rows of the schedule with this word; it may be given again
    #[arg(long, value_name = "F")]
    family: Vec<String>,
    /// Run our side alone
    #[arg(long)]
    no_peers: bool,
    /// Where the scaling suite writes its plot
    #[arg(long, default_value = "target/scaling.svg")]
    plot: PathBuf,
    /// Another build of `puzzle`, to time on the regions
    #[arg(long, value_name = "PROGRAM")]
    earlier: Option<PathBuf>,
    /// A fixture file of Instant Insanity sets, in place of generated ones
    #[arg(long, value_name = "FILE")]
    insanity_sets: Option<PathBuf>,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Suite {
    CubeStack,
    /// cube-stack against each of its methods alone
    Schedule,
    /// Writing proofs, and checking them with the `veripb` on the path
    Proofs,
    Snake,
    /// The snake around blocked cells
    Regions,
    /// Counting snakes
    Counting,
    /// Hints for the snake
    Hints,
    CardFlip,
    SnakeCube,
    InstantInsanity,
    /// Reading large inputs, at two sizes
    Reading,
    /// The web page, in the `chromium` on the path
    Web,
    /// cube-stack's time against n, as a plot
    Scaling,
}

fn main() -> Result<()> {
    let arguments = Arguments::parse();
    let all = Suite::value_variants()
        .iter()
        .copied()
        .filter(|it| ![Suite::Web, Suite::Scaling, Suite::Proofs].contains(it));
    let suites: Vec<Suite> =
        if arguments.suites.is_empty() { all.collect() } else { arguments.suites.clone() };
    let needs_peers = suites.iter().any(|it| {
        ![
            Suite::CardFlip,
            Suite::SnakeCube,
            Suite::Reading,
            Suite::Counting,
            Suite::Hints,
            Suite::Proofs,
        ]
        .contains(it)
    });
    let programs = Programs::prepare(needs_peers && !arguments.no_peers, arguments.timeout)?;
    let seeds: Vec<u64> = (arguments.first_seed..).take(arguments.seeds as usize).collect();
    for suite in suites {
        match suite {
            Suite::CubeStack => cubes::families(&programs, &seeds, &arguments.family),
            Suite::Schedule => schedule::run(&programs, &seeds, &arguments.family),
            Suite::Proofs => proofs::run(&programs, &seeds),
            Suite::Snake => snakes::run(&programs),
            Suite::Regions => regions::run(&programs, &seeds, arguments.earlier.as_deref()),
            Suite::Counting => counting::run(arguments.timeout),
            Suite::Hints => hints::run(arguments.timeout),
            Suite::CardFlip => cards::solving(&seeds),
            Suite::SnakeCube => toys::snake_cube(),
            Suite::InstantInsanity => {
                toys::instant_insanity(&programs, &seeds, arguments.insanity_sets.as_deref())
            }
            Suite::Reading => reading::run(&programs),
            Suite::Web => page::run(&programs, &seeds),
            Suite::Scaling => cubes::scaling(&programs, &seeds, &arguments.plot),
        }?;
    }
    Ok(())
}

fn table(title: &str, columns: &[&str]) {
    println!("\n### {title}\n\n| {} |\n|{}", columns.join(" | "), "---|".repeat(columns.len()));
}

fn row(cells: &[&dyn std::fmt::Display]) {
    println!("| {} |", puzzle_core::prose::joined(cells, " | "));
}

/// Three significant digits.
fn figure(value: f64) -> String {
    format!("{value:.*}", (2.0 - value.max(1e-12).log10().floor()).max(0.0) as usize)
}

fn ratio(value: f64) -> String {
    figure(value) + "×"
}

fn geometric_mean(values: &[f64]) -> f64 {
    (values.iter().map(|value| value.ln()).sum::<f64>() / values.len() as f64).exp()
}

/// The result of `work`, and its median time over a few runs. Slow work runs only once.
fn timed<T>(mut work: impl FnMut() -> T) -> (T, f64) {
    let mut times = Vec::new();
    loop {
        let start = Instant::now();
        let result = std::hint::black_box(work());
        times.push(start.elapsed().as_secs_f64());
        if times.iter().sum::<f64>() > 1.0 || times.len() >= 5 && times.iter().sum::<f64>() > 0.02 {
            times.sort_by(f64::total_cmp);
            return (result, times[times.len() / 2]);
        }
    }
}
