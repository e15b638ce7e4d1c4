//! card-flip against the usual solution, and reading at two sizes.

use std::collections::HashSet;
use std::hint::black_box;

use anyhow::{Result, anyhow, ensure};
use card_flip::Cards;
use puzzle_core::Rng;

use super::{figure, geometric_mean, ratio, row, table, timed};

fn with_a_hash_set(fronts: &[u32], backs: &[u32]) -> u32 {
    let stuck: HashSet<u32> =
        fronts.iter().zip(backs).filter(|(front, back)| front == back).map(|it| *it.0).collect();
    fronts.iter().chain(backs).copied().filter(|number| !stuck.contains(number)).min().unwrap_or(0)
}

pub(super) fn cards(family: &str, count: usize, seed: u64) -> Result<Cards> {
    let family = card_flip::Family::named(family).ok_or_else(|| anyhow!("no family {family}"))?;
    Ok(card_flip::generate_from(family, count, &mut Rng::new(seed))?)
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
