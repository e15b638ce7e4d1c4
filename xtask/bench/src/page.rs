//! The committed web page in Chromium, beside the program on one thread.

use anyhow::{Context, Result, ensure};
use serde::Deserialize;

use super::programs::Programs;
use super::{figure, geometric_mean, ratio, row, table, timed};

const PAGE: &str = "docs/puzzles.html";

struct Kind {
    puzzle: &'static str,
    /// The puzzle's name on the page.
    title: &'static str,
    family: &'static str,
    size: usize,
}

const KINDS: [Kind; 9] = [
    Kind { puzzle: "cube-stack", title: "Cube stack", family: "balanced", size: 250 },
    Kind { puzzle: "cube-stack", title: "Cube stack", family: "planted", size: 50_000 },
    Kind { puzzle: "cube-stack", title: "Cube stack", family: "planted", size: 100_000 },
    Kind { puzzle: "cube-stack", title: "Cube stack", family: "window60", size: 100_000 },
    Kind { puzzle: "cube-stack", title: "Cube stack", family: "window60", size: 1_000_000 },
    Kind { puzzle: "snake", title: "Snake", family: "blocked", size: 60 },
    Kind { puzzle: "snake-cube", title: "Snake Cube", family: "mistyped", size: 4 },
    Kind { puzzle: "instant-insanity", title: "Instant Insanity", family: "planted", size: 130 },
    Kind { puzzle: "card-flip", title: "Cards", family: "half", size: 2_000_000 },
];

#[derive(Deserialize)]
struct Visit {
    opening: f64,
    seconds: f64,
    headline: String,
}

pub(super) fn run(programs: &Programs, seeds: &[u64]) -> Result<()> {
    table("The page", &["Puzzle", "Input", "Program, s", "Page, s", "Ratio"]);
    let (mut openings, limit) = (Vec::new(), programs.timeout.to_string());
    for Kind { puzzle, title, family, size } in KINDS {
        let (mut natives, mut pages) = (Vec::new(), Vec::new());
        for &seed in seeds {
            let input = programs.generate(puzzle, family, size, seed)?;
            let solve = ["solve", puzzle, &input, "--threads", "1", "--time-limit"];
            let (answer, seconds) =
                timed(|| programs.text(&[&solve[..], &[&limit, "--format", "answer"]].concat()));
            let patience = (4.0 * programs.timeout).to_string();
            let visit =
                programs.self_capped_script("page.py", &[PAGE, title, &input, &patience])?;
            let visit: Visit = serde_json::from_str(&visit.context("the page needs Python")?)?;
            let answer = answer?.trim().replace("true", "yes").replace("false", "no");
            let says = visit.headline.split(": ").nth(1).and_then(|it| it.split([' ', ',']).next());
            ensure!(says == Some(&answer), "the page says `{}`, but we {answer}", visit.headline);
            openings.push(visit.opening);
            natives.push(seconds);
            pages.push(visit.seconds);
        }
        let [native, page] = [natives, pages].map(|times| geometric_mean(&times));
        let input = format!("{family} {size}");
        row(&[&puzzle, &input, &figure(native), &figure(page), &ratio(page / native)]);
    }
    let slowest = openings.iter().copied().fold(0.0, f64::max);
    let (mean, slowest) = (figure(geometric_mean(&openings)), figure(slowest));
    println!("\nA first tap is answered {mean} s after opening, and at worst {slowest} s.");
    Ok(())
}
