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
    let (mut up, mut down) = (cards.fronts().to_vec(), cards.backs().to_vec());
    let mut flipped = vec![false; up.len()];
    for &card in flips {
        if std::mem::replace(flipped.get_mut(card).ok_or(Violation::NoSuchCard(card))?, true) {
            return Err(Violation::FlippedTwice(card));
        }
        std::mem::swap(&mut up[card], &mut down[card]);
    }
    up.sort_unstable();
    down.sort_unstable();
    Ok(down.into_iter().find(|number| up.binary_search(number).is_err()).unwrap_or(0))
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
