//! An outcome in words, with steps to follow by hand.

use puzzle_core::prose::{joined, listed};

use crate::{CardFlip, Cards, Outcome};

/// What `puzzle solve` prints: the answer, why, and the cards to flip.
///
/// # Panics
///
/// It may, if `outcome` belongs to another instance.
pub fn explain(cards: &Cards, outcome: &Outcome<CardFlip>) -> String {
    let (good, flips) = (outcome.answer(), outcome.witness());
    let reason = joined(outcome.reason(), "");
    if good == 0 {
        return format!("Smallest good number: 0, as there is none\nOptimal: {reason}.\n");
    }
    let action = match flips.len() {
        0 => "Flip no card.".to_owned(),
        1 => format!("Flip card {}, counting from 0.", flips[0]),
        _ => format!("Flip cards {}, counting from 0.", listed(flips)),
    };
    let after = |stays: &[u32], comes: &[u32]| {
        let side = |card| if flips.binary_search(&card).is_ok() { comes } else { stays };
        listed((0..stays.len()).map(|card| side(card)[card]))
    };
    let (up, down) = (after(cards.fronts(), cards.backs()), after(cards.backs(), cards.fronts()));
    format!(
        "Smallest good number: {good}\nOptimal: {reason}.\n\n\
             {action} Then {good} lies face down, and no card shows it.\n\
             face up:   {up}\nface down: {down}\n"
    )
}
