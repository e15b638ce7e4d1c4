//! Cases to practise on.

use card_flip::{CardFlip, Cards, Family};
use puzzle_core::Rng;
use puzzle_core::fixture::Set;
use puzzle_judge::Method;

use super::notation::FIELDS;
use crate::practice::{Practice, readable};
use crate::present::Made;

impl Practice for CardFlip {
    const FAMILIES: &'static [&'static str] = Family::NAMES;
    const METHOD: Option<Method> = Some(Method::on_leetcode("flipgame", FIELDS));
    const PUBLISHED: fn() -> Set<Self> = card_flip::published;

    fn generate(family: usize, size: usize, rng: &mut Rng) -> Made<Cards> {
        Ok(card_flip::generate_from(Family::ALL[family], readable::<Self>(size)?, rng)?)
    }

    fn trial(index: usize, rng: &mut Rng) -> Cards {
        // The site allows 1,000 cards with numbers up to 2,000.
        let count = [1, 2, 3, rng.within(4..=9), rng.within(10..=60), 1000, 5][index % 7];
        let top = [4, 2000, 12, 2000, 300][index % 5];
        trial(index, count, top, None, rng)
    }

    fn trial_of_size(index: usize, size: usize, rng: &mut Rng) -> Made<Cards> {
        if readable::<Self>(size)? == 0 {
            return Ok(Cards::from_pairs(&[])?);
        }
        let top = [2 * size, 2 * size, size / 10 + 4, 2 * size, size + 1][index % 5];
        // Large cases are few, so their answers take the kinds in turn.
        Ok(trial(index, size, top, Some(index % 5), rng))
    }
}

/// A case for the judge, with numbers up to `top`. `kind` picks one of five kinds of answer, or chance does.
///
/// Stuck numbers, and free cards that repeat them, hide one deciding card.
fn trial(index: usize, count: usize, top: usize, kind: Option<usize>, rng: &mut Rng) -> Cards {
    let deck = |cards: Vec<_>| Cards::from_pairs(&cards).expect("trials are valid");
    if index % 11 == 10 {
        return deck((0..count).map(|_| [0; 2].map(|_| rng.within(1..=top) as u32)).collect());
    }
    let answers = [top, rng.within(1..=top), 1.max(top - 1), rng.within(1..=top), 1];
    let good = answers[kind.unwrap_or_else(|| rng.below(5))] as u32;
    let other = |rng: &mut Rng| (good + rng.within(1..=top - 1) as u32 - 1) % top as u32 + 1;
    let doubles = (count - 1).div_ceil([1, 2, 2][rng.below(3)]).max(1);
    let mut cards: Vec<[u32; 2]> = (0..doubles).map(|_| [other(rng); 2]).collect();
    while cards.len() < count {
        cards.push([0; 2].map(|_| cards[rng.below(doubles)][0]));
    }
    let partner = cards[0][0];
    let decider = match index % 4 {
        0 => [good, partner],
        1 => [partner, good],
        2 => [good, other(rng)],
        _ => [partner; 2],
    };
    cards.pop();
    rng.shuffle(&mut cards);
    cards.insert([0, cards.len(), rng.below(count)][index % 3], decider);
    deck(cards)
}
