//! Chains with a symbol for each cube or move, in the ways that look alike and so must be stated.

use std::collections::BTreeSet;

/// A way to mark the turns with symbols.
pub(super) struct Marking {
    pub(super) word: &'static str,
    pub(super) meaning: &'static str,
    /// Whether the symbols belong to the moves between the cubes.
    is_of_moves: bool,
    /// Whether there are just two symbols.
    is_binary: bool,
    /// Whether the chain turns at a cube, given the first symbol, the one before the cube's, and its own.
    turns: fn([&str; 3]) -> bool,
}

pub(super) const MARKINGS: [Marking; 3] = [
    Marking {
        word: "corners",
        meaning: "a symbol for each cube, with the ends written as turns",
        is_of_moves: false,
        is_binary: true,
        turns: |[first, _, own]| own == first,
    },
    Marking {
        word: "moves",
        meaning: "a symbol for whether each move turns",
        is_of_moves: true,
        is_binary: true,
        turns: |[first, _, own]| own != first,
    },
    Marking {
        word: "directions",
        meaning: "a symbol for where each move goes",
        is_of_moves: true,
        is_binary: false,
        turns: |[_, before, own]| own != before,
    },
];

impl Marking {
    /// For each cube, whether the chain turns there. `None` if the symbols are not of this kind.
    pub(super) fn read(&self, symbols: &[&str], sides: Option<[usize; 3]>) -> Option<Vec<bool>> {
        let kinds: BTreeSet<&&str> = symbols.iter().collect();
        let (symbols, cubes) = if self.is_of_moves {
            // With as many moves as cubes, the first only puts the first cube down.
            let moves = symbols.get(usize::from(fills(sides, symbols.len()))..)?;
            (moves, moves.len() + 1)
        } else {
            (symbols, (symbols.first() == symbols.last()).then_some(symbols.len())?)
        };
        let first = *symbols.first().filter(|_| !self.is_binary || kinds.len() <= 2)?;
        let turns_at = |cube: usize| (self.turns)([first, symbols[cube - 1], symbols[cube]]);
        Some((0..cubes).map(|cube| (1..cubes - 1).contains(&cube) && turns_at(cube)).collect())
    }
}

/// Whether this many cubes fill the box, or some cube if none is given.
pub(super) fn fills(sides: Option<[usize; 3]>, cubes: usize) -> bool {
    match sides {
        Some(sides) => sides.into_iter().try_fold(1, usize::checked_mul) == Some(cubes),
        None => (2..=6_usize).any(|side| side.pow(3) == cubes),
    }
}
