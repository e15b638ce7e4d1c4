//! An outcome in words, with steps to follow by hand.

use puzzle_core::prose::listed;

use crate::{CardFlip, Cards, Outcome};

/// What `puzzle solve` prints: the answer, why, and the cards to flip.
///
/// # Panics
///
/// It may, if `outcome` belongs to another instance.
pub fn explain(cards: &Cards, outcome: &Outcome<CardFlip>) -> String {
    let (good, flips) = (outcome.answer(), outcome.witness());
    let proof = match outcome.reason() {
        Some(reason) => format!("Optimal: {reason}"),
        None => format!("Not proved best: the bound is {}", outcome.bound()),
    };
    if good == 0 {
        return format!("Smallest good number: 0, as there is none\n{proof}.\n");
    }
    let action = match flips.len() {
        0 => "Flip no card.".to_owned(),
        1 => format!("Flip card {}, counting from 0.", flips[0]),
        _ => format!("Flip cards {}, counting from 0.", listed(flips)),
    };
    let mut is_flipped = vec![false; cards.fronts().len()];
    flips.iter().for_each(|&card| is_flipped[card] = true);
    let after = |stays: &[u32], comes: &[u32]| {
        let side = |card: usize| if is_flipped[card] { comes } else { stays };
        listed((0..stays.len()).map(|card| side(card)[card]))
    };
    let (up, down) = (after(cards.fronts(), cards.backs()), after(cards.backs(), cards.fronts()));
    format!(
        "Smallest good number: {good}\n{proof}.\n\n\
             {action} Then {good} lies face down, and no card shows it.\n\
             face up:   {up}\nface down: {down}\n"
    )
}
