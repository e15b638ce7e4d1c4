//! The two toys.

use std::path::Path;

use anyhow::{Context, Result, anyhow, ensure};
use instant_insanity::Cubes;
use puzzle_core::fixture::Fixture;
use puzzle_core::{Budget, Rng};
use snake_cube::Chain;

use super::programs::{Programs, Timing};
use super::{figure, ratio, row, table, timed};

pub(super) fn snake_cube() -> Result<()> {
    table(
        "snake-cube: counting, on one thread",
        &["Chain", "Placements", "Ours, s", "Plain backtracking, s", "Ratio"],
    );
    let one_thread = rayon::ThreadPoolBuilder::new().num_threads(1).build()?;
    for line in include_str!("../../../fixtures/snake-cube/published.jsonl").lines() {
        let fixture: Fixture = serde_json::from_str(line)?;
        let chain: Chain = serde_json::from_str(fixture.input.get())?;
        let (count, ours) =
            one_thread.install(|| timed(|| snake_cube::count(&chain, &Budget::unlimited())));
        let (expected, theirs) = timed(|| snake_cube::reference::placements(&chain));
        ensure!(count?.raw == expected.into(), "{}: the counts differ", fixture.name);
        row(&[&fixture.name, &expected, &figure(ours), &figure(theirs), &ratio(theirs / ours)]);
    }
    Ok(())
}

pub(super) fn instant_insanity(
    programs: &Programs,
    seeds: &[u64],
    file: Option<&Path>,
) -> Result<()> {
    let mut groups: Vec<(String, Vec<Cubes>)> = Vec::new();
    if let Some(file) = file {
        let text = std::fs::read_to_string(file).with_context(|| file.display().to_string())?;
        let set =
            |line| Ok(serde_json::from_str(serde_json::from_str::<Fixture>(line)?.input.get())?);
        groups.push(("from the file".to_owned(), text.lines().map(set).collect::<Result<_>>()?));
    }
    for (family, n) in
        [("uniform", 30), ("planted", 30), ("planted", 60)].into_iter().filter(|_| file.is_none())
    {
        let set = |&seed: &u64| {
            let family = instant_insanity::Family::named(family)
                .ok_or_else(|| anyhow!("no family {family}"))?;
            anyhow::Ok(instant_insanity::generate_from(family, n, &mut Rng::new(seed))?)
        };
        groups
            .push((format!("{family}, {n} cubes"), seeds.iter().map(set).collect::<Result<_>>()?));
    }

    table("instant-insanity: total time", &["Sets", "Ours, s", "As JSON, s", "CP-SAT, s", "Ratio"]);
    for (name, sets) in groups {
        let (mut deciding, mut explaining, mut theirs) = (0.0, 0.0, 0.0);
        for cubes in sets {
            let input = programs.save("cubes.json", &serde_json::to_string(&cubes)?)?;
            let ours: Timing = programs.ours("instant-insanity", &input, 1)?;
            deciding += ours.seconds;
            explaining +=
                timed(|| programs.text(&["solve", "instant-insanity", &input, "--format", "json"]))
                    .1;
            theirs += programs
                .peer("instant_insanity.py", &[&input], programs.timeout, &ours)?
                .map_or(0.0, |it| it.seconds);
        }
        let or_blank = |text: String| if theirs > 0.0 { text } else { String::new() };
        row(&[
            &name,
            &figure(deciding),
            &figure(explaining),
            &or_blank(figure(theirs)),
            &or_blank(ratio(theirs / deciding)),
        ]);
    }
    Ok(())
}
