//! Random cards.

use puzzle_core::Rng;

use crate::{Cards, Error};

puzzle_core::families! {
    /// A tenth of the cards are the same on both sides.
    Tenth = "tenth",
    /// Every side is drawn on its own.
    Uniform = "uniform",
    /// Half are the same on both sides, and the rest nearly always repeat those numbers.
    Half = "half",
}

/// `count` cards with numbers up to twice that, as `puzzle generate` deals them, in O(count).
///
/// # Panics
///
/// If `count` is 2³¹ or more, where the numbers would not fit.
pub fn generate(family: Family, count: usize, seed: u64) -> Result<Cards, Error> {
    from_rng(family, count, &mut Rng::for_case(seed, 0))
}

pub(crate) fn from_rng(family: Family, count: usize, rng: &mut Rng) -> Result<Cards, Error> {
    assert!(i32::try_from(count).is_ok(), "too many cards to number");
    let doubles = match family {
        Family::Tenth => count / 10,
        Family::Uniform => 0,
        Family::Half => count / 2,
    };
    let mut cards: Vec<[u32; 2]> = Vec::with_capacity(count);
    for card in 0..count {
        let mut side = || match family == Family::Half
            && (1..=card).contains(&doubles)
            && rng.below(count) > 2
        {
            true => cards[rng.below(doubles)][0],
            false => rng.within(1..=2 * count) as u32,
        };
        cards.push(if card < doubles { [side(); 2] } else { [side(), side()] });
    }
    rng.shuffle(&mut cards);
    deal(&cards)
}

/// A case for the judge: at most 1,000 cards with numbers up to 2,000.
///
/// Stuck numbers, and free cards that repeat them, hide one deciding card.
#[cfg(feature = "tools")]
pub(crate) fn trial(index: usize, rng: &mut Rng) -> Vec<[u32; 2]> {
    let count = [1, 2, 3, rng.within(4..=9), rng.within(10..=60), 1000, 5][index % 7];
    let top = [4, 2000, 12, 2000, 300][index % 5];
    if index % 11 == 10 {
        return (0..count).map(|_| [0; 2].map(|_| rng.within(1..=top) as u32)).collect();
    }
    let good =
        [top, rng.within(1..=top), 1.max(top - 1), rng.within(1..=top), 1][rng.below(5)] as u32;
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
    cards
}

pub(crate) fn deal(cards: &[[u32; 2]]) -> Result<Cards, Error> {
    let [fronts, backs] = [0, 1].map(|side| cards.iter().map(|card| card[side]).collect());
    Cards::new(fronts, backs)
}
