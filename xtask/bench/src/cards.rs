//! card-flip against the usual solution, and reading at two sizes.

use std::collections::HashSet;
use std::hint::black_box;

use anyhow::{Result, anyhow, ensure};
use card_flip::{CardFlip, Cards};
use puzzle_core::Rng;
use puzzle_core::tools::Tools;

use super::programs::Programs;
use super::{figure, geometric_mean, ratio, row, table, timed};

fn with_a_hash_set(fronts: &[u32], backs: &[u32]) -> u32 {
    let stuck: HashSet<u32> =
        fronts.iter().zip(backs).filter(|(front, back)| front == back).map(|it| *it.0).collect();
    fronts.iter().chain(backs).copied().filter(|number| !stuck.contains(number)).min().unwrap_or(0)
}

fn cards(family: &str, count: usize, seed: u64) -> Result<Cards> {
    CardFlip::generate(family, count, &mut Rng::new(seed)).map_err(|problem| anyhow!(problem))
}

pub(super) fn solving(seeds: &[u64]) -> Result<()> {
    table("card-flip", &["Family", "Cards", "Ours, ms", "Hash set, ms", "Ratio"]);
    for (family, count) in
        [("tenth", 1000), ("tenth", 10_000_000), ("half", 1000), ("half", 10_000_000)]
    {
        let (mut ours, mut theirs) = (Vec::new(), Vec::new());
        for &seed in seeds {
            let cards = cards(family, count, seed)?;
            let (answer, seconds) =
                timed(|| card_flip::flipgame(black_box(cards.fronts()), cards.backs()));
            let (expected, peer_seconds) =
                timed(|| with_a_hash_set(black_box(cards.fronts()), cards.backs()));
            ensure!(
                answer == Ok(expected),
                "{family} {count}, seed {seed}: {answer:?}, not {expected}"
            );
            ours.push(1e3 * seconds);
            theirs.push(1e3 * peer_seconds);
        }
        let (ours, theirs) = (geometric_mean(&ours), geometric_mean(&theirs));
        row(&[&family, &count, &figure(ours), &figure(theirs), &ratio(theirs / ours)]);
    }
    Ok(())
}

pub(super) fn reading(programs: &Programs) -> Result<()> {
    table(
        "Reading, solving and checking cards",
        &["Form", "1 million, s", "10 million, s", "Ratio"],
    );
    let as_csv = |cards: &Cards| {
        let rows = cards
            .fronts()
            .iter()
            .zip(cards.backs())
            .map(|(front, back)| format!("{front},{back}\n"));
        Some("front,back\n".to_owned() + &rows.collect::<String>())
    };
    let writers: [fn(&Cards) -> Option<String>; 3] =
        [|it| serde_json::to_string(it).ok(), CardFlip::contest_form, as_csv];
    for (form, write) in ["JSON", "contest", "CSV"].into_iter().zip(writers) {
        let [small, large] = [1_000_000, 10_000_000].map(|count| -> Result<f64> {
            let input = programs
                .save("cards.txt", &write(&cards("tenth", count, 1)?).unwrap_or_default())?;
            Ok(programs.ours("card-flip", &input, 1)?.seconds)
        });
        let (small, large) = (small?, large?);
        row(&[&form, &figure(small), &figure(large), &ratio(large / small)]);
    }

    table("Ten million cards as JSON", &["Ours, s", "serde_json alone, s", "Ratio"]);
    let input =
        programs.save("cards.json", &serde_json::to_string(&cards("tenth", 10_000_000, 1)?)?)?;
    let (answer, bare) = timed(|| -> Result<u32> {
        let cards: Cards = serde_json::from_slice(&std::fs::read(&input)?)?;
        Ok(card_flip::flipgame(cards.fronts(), cards.backs())?)
    });
    let ours = programs.ours("card-flip", &input, 1)?;
    ensure!(ours.answer == answer?, "the answers differ");
    row(&[&figure(ours.seconds), &figure(bare), &ratio(ours.seconds / bare)]);

    Ok(())
}
