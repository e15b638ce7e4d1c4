//! The answer is the smallest number that is not *stuck* on both sides of one card.
//! `docs/card-flip.md` has the proof.
//!
//! That is usually the lowest number on a *free* card, one whose sides differ. If that is stuck,
//! a window of the numbers above it is tallied in a table that fits the cache. Only if the whole
//! window is stuck does it take a hash set.

use std::fmt;
use std::hash::{BuildHasher, RandomState};

use crate::{CardFlip, Cards, Outcome};

/// Why no smaller number is good.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Reason {
    /// Each smaller number is stuck, or on no card.
    SmallerAreStuck,
    /// Every number is stuck.
    AllAreStuck,
}

pub(crate) fn solve(cards: &Cards) -> Outcome<CardFlip> {
    let (fronts, backs) = (cards.fronts(), cards.backs());
    let answer = smallest_good(fronts, backs).expect("cards hold no 0");
    let flips = (0..fronts.len()).filter(|&card| fronts[card] == answer).collect();
    let reason = if answer == 0 { Reason::AllAreStuck } else { Reason::SmallerAreStuck };
    Outcome::optimal(answer, flips, reason)
}

/// The answer, or `None` if some card shows 0.
pub(crate) fn smallest_good(fronts: &[u32], backs: &[u32]) -> Option<u32> {
    let cards = || fronts.iter().copied().zip(backs.iter().copied());
    // No branch and no early exit, so that both passes run on vector instructions.
    let lower_if_free = |(front, back): (u32, u32)| {
        front.min(back) | u32::from((front == back) & (front != 0)).wrapping_neg()
    };
    let lowest = cards().map(lower_if_free).fold(u32::MAX, u32::min);
    let is_stuck = cards()
        .fold(0, |stuck, (front, back)| stuck | u32::from((front == lowest) & (back == lowest)));
    match lowest {
        0 => None,
        _ if is_stuck == 0 && lowest < u32::MAX => Some(lowest),
        _ => Some(in_window(fronts, backs, lowest).unwrap_or_else(|| anywhere(fronts, backs))),
    }
}

/// The answer, if it is `lowest` or not far above.
fn in_window(fronts: &[u32], backs: &[u32], lowest: u32) -> Option<u32> {
    const ON_A_FREE_CARD: usize = 0;
    const STUCK: usize = 1;
    let width = fronts.len().min(1 << 17);
    // Numbers outside the window all land in one spare slot at the end.
    let slot = |number: u32| (number.wrapping_sub(lowest) as usize).min(width);
    let mut seen = vec![[false; 2]; width + 1];
    for (&front, &back) in fronts.iter().zip(backs) {
        seen[slot(front)][if front == back { STUCK } else { ON_A_FREE_CARD }] = true;
        seen[slot(back)][ON_A_FREE_CARD] = true;
    }
    let offset = seen[..width].iter().position(|seen| seen[ON_A_FREE_CARD] && !seen[STUCK]);
    let highest = || fronts.iter().zip(backs).map(|(&front, &back)| front.max(back)).max();
    match offset {
        Some(offset) => Some(lowest + offset as u32),
        None => (slot(highest()?) < width).then_some(0),
    }
}

/// The answer, by an open-addressed set of the stuck numbers in which 0 marks an empty slot.
fn anywhere(fronts: &[u32], backs: &[u32]) -> u32 {
    let cards = || fronts.iter().copied().zip(backs.iter().copied());
    let slots = (3 * cards().filter(|(front, back)| front == back).count() + 2).next_power_of_two();
    // A fresh multiplier, so that no input collides every time. The answer does not depend on it.
    let multiplier = RandomState::new().hash_one(0) | 1;
    let find = |stuck: &[u32], number: u32| {
        let mixed = u64::from(number).wrapping_mul(multiplier);
        let mut slot = (mixed ^ mixed >> 32).wrapping_mul(multiplier) >> (64 - slots.ilog2());
        while stuck[slot as usize] != number && stuck[slot as usize] != 0 {
            slot = (slot + 1) & (slots as u64 - 1);
        }
        slot as usize
    };
    let mut stuck = vec![0; slots];
    for (number, _) in cards().filter(|(front, back)| front == back) {
        let slot = find(&stuck, number);
        stuck[slot] = number;
    }
    let mut best = None;
    for number in cards().filter(|(front, back)| front != back).flat_map(<[u32; 2]>::from) {
        if best.is_none_or(|best| number < best) && stuck[find(&stuck, number)] == 0 {
            best = Some(number);
        }
    }
    best.unwrap_or(0)
}

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::SmallerAreStuck => {
                "each smaller number is on both sides of one card, or on no card"
            }
            Self::AllAreStuck => "every number is on both sides of some card, so it always shows",
        })
    }
}
