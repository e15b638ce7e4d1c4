//! A valid row of cards.

use std::fmt;

use puzzle_core::prose::counted;

/// One or more cards, each with a positive number on both sides.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(try_from = "Unchecked"))]
pub struct Cards {
    fronts: Vec<u32>,
    backs: Vec<u32>,
}

/// Why some numbers are no row of cards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Error {
    /// There are no cards.
    Empty,
    /// The lists differ in length.
    Uneven {
        /// How many fronts there are.
        fronts: usize,
        /// How many backs there are.
        backs: usize,
    },
    /// A card shows 0, which is kept for the answer "none".
    Zero {
        /// The card, counted from 0.
        card: usize,
        /// Whether the 0 is on its back.
        on_back: bool,
    },
}

impl Cards {
    /// Card `i` has `fronts[i]` face up and `backs[i]` face down.
    pub fn new(fronts: Vec<u32>, backs: Vec<u32>) -> Result<Self, Error> {
        check_lengths(&fronts, &backs)?;
        if fronts.contains(&0) || backs.contains(&0) {
            return Err(zero_in(&fronts, &backs));
        }
        Ok(Self { fronts, backs })
    }

    /// Cards given as their front and their back.
    pub fn from_pairs(cards: &[[u32; 2]]) -> Result<Self, Error> {
        let [fronts, backs] = [0, 1].map(|side| cards.iter().map(|card| card[side]).collect());
        Self::new(fronts, backs)
    }

    /// The numbers that start face up.
    pub fn fronts(&self) -> &[u32] {
        &self.fronts
    }

    /// The numbers that start face down.
    pub fn backs(&self) -> &[u32] {
        &self.backs
    }
}

pub(crate) fn check_lengths(fronts: &[u32], backs: &[u32]) -> Result<(), Error> {
    match (fronts.len(), backs.len()) {
        (0, 0) => Err(Error::Empty),
        (fronts, backs) if fronts != backs => Err(Error::Uneven { fronts, backs }),
        _ => Ok(()),
    }
}

/// The error for lists that are known to hold a 0.
pub(crate) fn zero_in(fronts: &[u32], backs: &[u32]) -> Error {
    let at = fronts.iter().chain(backs).take_while(|&&number| number != 0).count();
    Error::Zero { card: at % fronts.len(), on_back: at >= fronts.len() }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Empty => f.write_str("there must be at least one card"),
            Self::Uneven { fronts, backs } => {
                write!(f, "{} but {}", counted(fronts, "front"), counted(backs, "back"))
            }
            Self::Zero { card, on_back } => {
                let side = if on_back { "back" } else { "front" };
                write!(f, "card {card} has 0 on its {side}; card numbers are positive")
            }
        }
    }
}

impl std::error::Error for Error {}

#[cfg(feature = "serde")]
#[derive(serde::Deserialize)]
#[serde(deny_unknown_fields)]
struct Unchecked {
    fronts: Vec<u32>,
    backs: Vec<u32>,
}

#[cfg(feature = "serde")]
impl TryFrom<Unchecked> for Cards {
    type Error = Error;

    fn try_from(cards: Unchecked) -> Result<Self, Error> {
        Self::new(cards.fronts, cards.backs)
    }
}
