//! Flips the cards and looks.

use std::fmt;

use crate::Cards;

/// Why a list of cards cannot be flipped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Violation {
    /// There is no card with this index.
    NoSuchCard(usize),
    /// This card is listed twice.
    FlippedTwice(usize),
}

/// The smallest good number once `flips` are turned over, or 0. It need not be the best.
///
/// It takes O(n log n) time.
pub fn check(cards: &Cards, flips: &[usize]) -> Result<u32, Violation> {
    let mut flipped = vec![false; cards.fronts().len()];
    for &card in flips {
        if std::mem::replace(flipped.get_mut(card).ok_or(Violation::NoSuchCard(card))?, true) {
            return Err(Violation::FlippedTwice(card));
        }
    }
    let smallest_good_up_to = |limit: u32| {
        let (mut up, mut down) = (Vec::new(), Vec::new());
        for ((&front, &back), &is_flipped) in cards.fronts().iter().zip(cards.backs()).zip(&flipped)
        {
            let (shown, hidden) = if is_flipped { (back, front) } else { (front, back) };
            if shown <= limit {
                up.push(shown);
            }
            if hidden <= limit {
                down.push(hidden);
            }
        }
        up.sort_unstable();
        down.sort_unstable();
        down.into_iter().find(|number| up.binary_search(number).is_err())
    };
    // The answer is usually small, and then only the small numbers need sorting.
    Ok([1 << 12, 1 << 20, u32::MAX].into_iter().find_map(smallest_good_up_to).unwrap_or(0))
}

impl fmt::Display for Violation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NoSuchCard(card) => write!(f, "there is no card {card}; cards count from 0"),
            Self::FlippedTwice(card) => write!(f, "card {card} is flipped twice"),
        }
    }
}

impl std::error::Error for Violation {}
