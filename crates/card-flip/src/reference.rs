//! Brute force, to test the solver against.

use crate::Cards;

/// The answer found by trying every way to flip the cards. Meant for 20 cards or so.
///
/// # Panics
///
/// If there are 64 cards or more.
pub fn smallest_good(cards: &Cards) -> u32 {
    let (sides, count) = ([cards.fronts(), cards.backs()], cards.fronts().len());
    assert!(count < 64, "too many cards for brute force");
    let good_after = |flips: u64| {
        let up = |card: usize| sides[(flips >> card & 1) as usize][card];
        let down = |card: usize| sides[(!flips >> card & 1) as usize][card];
        (0..count).map(down).filter(|&number| (0..count).all(|card| up(card) != number)).min()
    };
    (0..1 << count).filter_map(good_after).min().unwrap_or(0)
}
