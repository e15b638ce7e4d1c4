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
    generate_from(family, count, &mut Rng::for_case(seed, 0))
}

/// As [`generate`], but draws from `rng`, so that one seed can give many instances.
pub fn generate_from(family: Family, count: usize, rng: &mut Rng) -> Result<Cards, Error> {
    assert!(i32::try_from(count).is_ok(), "too many cards to number");
    let doubles = match family {
        Family::Tenth => count / 10,
        Family::Uniform => 0,
        Family::Half => count / 2,
    };
    let mut cards: Vec<[u32; 2]> = Vec::with_capacity(count);
    for card in 0..count {
        let mut side = || {
            if family == Family::Half && (1..=card).contains(&doubles) && rng.below(count) > 2 {
                cards[rng.below(doubles)][0]
            } else {
                rng.within(1..=2 * count) as u32
            }
        };
        cards.push(if card < doubles { [side(); 2] } else { [side(), side()] });
    }
    rng.shuffle(&mut cards);
    Cards::from_pairs(&cards)
}
