//! cube-stack against the SAT and CP solvers.

use std::path::Path;

use anyhow::{Result, ensure};

use super::plot::{self, Panel};
use super::programs::{Programs, Timing};
use super::{figure, geometric_mean, ratio, row, table};

pub(super) const CADICAL: Peer = ("CaDiCaL", "cadical-reduced");
const CRYPTOMINISAT: Peer = ("CryptoMiniSat", "cryptominisat-reduced");
const CP_SAT: Peer = ("CP-SAT", "cpsat-reduced");

/// A solver's name, and its name with the one-bit model in the script.
type Peer = (&'static str, &'static str);

/// A family, a size, and the peer that does best there with its best probe order.
const ROWS: [(&str, usize, Peer, &str); 15] = [
    ("planted", 10_000, CRYPTOMINISAT, "descend"),
    ("spare25", 2_000, CADICAL, "descend"),
    ("damaged", 400, CRYPTOMINISAT, "descend"),
    ("balanced", 250, CADICAL, "ascend"),
    ("spare10", 300, CADICAL, "descend"),
    ("banded50", 5_000, CADICAL, "descend"),
    ("window60", 5_000, CADICAL, "bisect"),
    ("islands100", 3_000, CADICAL, "bisect"),
    ("grid5", 10_000, CADICAL, "descend"),
    ("grid10", 20_000, CADICAL, "descend"),
    ("tree25", 8_000, CADICAL, "descend"),
    ("tree50", 8_000, CADICAL, "descend"),
    ("series200", 220_000, CADICAL, "descend"),
    ("planted", 100_000, CRYPTOMINISAT, "descend"),
    ("spare25", 100_000, CADICAL, "descend"),
];

/// No peer finishes on this many cubes.
const BEYOND_THE_PEERS: usize = 100_000;

/// The fastest of all peers and probe orders, beginning with the likeliest. Each gets only as long as
/// the fastest so far took, so the slow ones cost little.
pub(super) fn best_peer(
    programs: &Programs,
    input: &str,
    likeliest: (Peer, &str),
    ours: &Timing,
) -> Result<Option<(Peer, Timing)>> {
    let orders = |peer: Peer| ["descend", "bisect", "ascend"].map(|order| (peer, order));
    let others = [CADICAL, CRYPTOMINISAT, CP_SAT].into_iter().flat_map(orders);
    let mut best: Option<(Peer, Timing)> = None;
    for (peer, order) in [likeliest]
        .into_iter()
        .chain(others.filter(|&it| it != likeliest && it != (CP_SAT, "ascend")))
    {
        let timeout = best.as_ref().map_or(programs.timeout, |(_, best)| best.seconds.max(0.001));
        let Some(timing) =
            programs.peer("cube_stack.py", &[peer.1, input, "--search", order], timeout, ours)?
        else {
            break;
        };
        if best.as_ref().is_none_or(|(_, best)| timing.optimal && timing.seconds < best.seconds) {
            best = Some((peer, timing));
        }
        // Where the likeliest runs out of time, trying eight more would only make the run slow.
        if best.as_ref().is_some_and(|(_, best)| !best.optimal) {
            break;
        }
    }
    Ok(best)
}

/// Has CaDiCaL decide the exported formulas for `height` and the next. False if it ran out of time.
fn is_confirmed(programs: &Programs, input: &str, height: usize, cubes: usize) -> Result<bool> {
    for probe in height..=cubes.min(height + 1) {
        let formula =
            programs.text(&["export", "cube-stack", input, "--height", &probe.to_string()])?;
        let arguments =
            [&programs.save("formula.cnf", &formula)?, "--timeout", &programs.timeout.to_string()];
        let verdict = programs.script("dimacs.py", &arguments)?.unwrap_or_default();
        if !verdict.contains("SATISFIABLE") {
            return Ok(false);
        }
        ensure!(
            (verdict.trim() == "SATISFIABLE") == (probe == height),
            "height {probe} is {verdict}, but we answer {height}"
        );
    }
    Ok(true)
}

/// Measures the given families, or all if there are none.
pub(super) fn families(programs: &Programs, seeds: &[u64], families: &[String]) -> Result<()> {
    let columns = [
        "Family",
        "n",
        "Ours, s",
        "Nodes",
        "On 2 threads",
        "Best peer",
        "Peer, s",
        "Ratio",
        "Lowest",
    ];
    table("cube-stack", &columns);
    let is_wanted =
        |family: &str| families.is_empty() || families.iter().any(|wanted| wanted == family);
    for (family, n, peer, order) in ROWS.into_iter().filter(|row| is_wanted(row.0)) {
        let [mut ours, mut nodes, mut speedups, mut theirs, mut ratios]: [Vec<f64>; 5] =
            Default::default();
        let (mut winners, mut over) = (Vec::new(), "");
        for &seed in seeds {
            let input = programs.generate("cube-stack", family, n, seed)?;
            let (one, two) =
                (programs.ours("cube-stack", &input, 1)?, programs.ours("cube-stack", &input, 2)?);
            ensure!(one.optimal, "{family} {n}, seed {seed}: not proved in {} s", programs.timeout);
            ours.push(one.seconds);
            nodes.push(one.nodes.max(1) as f64);
            speedups.push(one.seconds / two.seconds);
            // One run is enough to see that a peer does not finish.
            let is_hopeless = n >= BEYOND_THE_PEERS && !over.is_empty();
            if !is_hopeless
                && let Some((winner, timing)) = best_peer(programs, &input, (peer, order), &one)?
            {
                over = if timing.optimal { over } else { "over " };
                theirs.push(timing.seconds);
                ratios.push(timing.seconds / one.seconds);
                winners.extend((!winners.contains(&winner.0)).then_some(winner.0));
            }
        }
        let or_blank =
            |text: String| if theirs.is_empty() { String::new() } else { format!("{over}{text}") };
        row(&[
            &family,
            &n,
            &figure(geometric_mean(&ours)),
            &geometric_mean(&nodes).round(),
            &ratio(geometric_mean(&speedups)),
            &winners.join(", "),
            &or_blank(figure(geometric_mean(&theirs))),
            &or_blank(ratio(geometric_mean(&ratios))),
            &or_blank(ratio(ratios.iter().copied().fold(f64::MAX, f64::min))),
        ]);
    }

    if !programs.has_peers() || !families.is_empty() {
        return Ok(());
    }
    table("Heights confirmed by CaDiCaL from `puzzle export`", &["Family", "n", "Confirmed"]);
    for (family, n) in
        [("planted", 200), ("spare25", 2000), ("damaged", 200), ("balanced", 250), ("spare10", 300)]
    {
        let mut confirmed = 0;
        for &seed in seeds {
            let input = programs.generate("cube-stack", family, n, seed)?;
            let height = programs
                .text(&["solve", "cube-stack", &input, "--format", "answer"])?
                .trim()
                .parse()?;
            confirmed += usize::from(is_confirmed(programs, &input, height, n)?);
        }
        row(&[&family, &n, &format!("{confirmed} of {}", seeds.len())]);
    }
    Ok(())
}

pub(super) fn scaling(programs: &Programs, seeds: &[u64], plot: &Path) -> Result<()> {
    let sizes: [&[usize]; 5] = [
        &[10, 100, 1000, 10_000, 30_000, 100_000],
        &[10, 100, 1000, 3000, 10_000, 100_000],
        &[10, 50, 100, 200, 400, 600],
        &[10, 50, 100, 150, 200, 250, 300],
        &[10, 50, 100, 200, 300, 400],
    ];
    table("cube-stack against n", &["Family", "n", "Ours, s", "Peer, s"]);
    let mut panels = Vec::new();
    for ((family, _, peer, order), sizes) in ROWS.into_iter().zip(sizes) {
        let mut panel = Panel { title: family, peer: peer.0, ours: Vec::new(), theirs: Vec::new() };
        for (index, &n) in sizes.iter().enumerate() {
            let (mut ours, mut theirs) = (Vec::new(), Vec::new());
            // A line ends at the first size where a seed runs out of time.
            for (done, &seed) in seeds.iter().enumerate() {
                let input = programs.generate("cube-stack", family, n, seed)?;
                let timing = programs.ours("cube-stack", &input, 1)?;
                ours.extend(timing.optimal.then_some(timing.seconds));
                if panel.theirs.len() == index && theirs.len() == done {
                    let peer = programs.peer(
                        "cube_stack.py",
                        &[peer.1, &input, "--search", order],
                        programs.timeout,
                        &timing,
                    )?;
                    theirs.extend(peer.filter(|it| it.optimal).map(|it| it.seconds));
                }
            }
            let [ours, theirs] =
                [ours, theirs].map(|it| (it.len() == seeds.len()).then(|| geometric_mean(&it)));
            panel.ours.extend(ours.map(|seconds| (n as f64, seconds)));
            panel.theirs.extend(theirs.map(|seconds| (n as f64, seconds)));
            row(&[
                &family,
                &n,
                &ours.map(figure).unwrap_or_default(),
                &theirs.map(figure).unwrap_or_default(),
            ]);
        }
        panels.push(panel);
    }
    Ok(puzzle_harness::write_whole(plot, plot::svg(&panels).as_bytes(), true)?)
}
