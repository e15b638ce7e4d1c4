//! An outcome in words, with steps to follow by hand.

use puzzle_core::prose::listed;

use crate::{CardFlip, Cards, Outcome, Report};

/// What `puzzle solve` prints: the answer, why, and the cards to flip.
///
/// # Panics
///
/// It may, if `outcome` belongs to another instance.
pub fn explain(cards: &Cards, outcome: &Outcome<CardFlip>) -> String {
    report(cards, outcome).to_string()
}

/// The parts of what [`explain`] gives.
///
/// # Panics
///
/// It may, if `outcome` belongs to another instance.
pub fn report(cards: &Cards, outcome: &Outcome<CardFlip>) -> Report {
    let (good, flips) = (outcome.answer(), outcome.witness());
    let proof = match outcome.reason() {
        Some(reason) => format!("Optimal: {reason}"),
        None => format!("Not proved best: the bound is {}", outcome.bound()),
    };
    let reason = Some(format!("{proof}."));
    if good == 0 {
        let headline = "Smallest good number: 0, as there is none".to_owned();
        return Report { headline, reason, ..Report::default() };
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
    let steps = format!(
        "{action} Then {good} lies face down, and no card shows it.\nface up:   {up}\nface down: {down}"
    );
    let headline = format!("Smallest good number: {good}");
    Report { headline, reason, steps: Some(steps), how_to_get_all: None }
}
