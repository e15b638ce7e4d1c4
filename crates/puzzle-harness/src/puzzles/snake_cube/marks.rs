//! Chains with a symbol for each cube or move, in the ways that look alike and so must be stated.

use std::collections::BTreeSet;

/// Each way's keyword, and what it means.
pub(super) const MARKINGS: [(&str, &str); 3] = [
    ("corners", "a symbol for each cube, with the ends written as turns"),
    ("moves", "a symbol for whether each move turns"),
    ("directions", "a symbol for where each move goes"),
];

/// For each cube, whether the chain turns there. `None` if the symbols are not of this `way`.
pub(super) fn read(way: &str, symbols: &[&str], sides: Option<[usize; 3]>) -> Option<Vec<bool>> {
    let is_binary = symbols.iter().collect::<BTreeSet<_>>().len() <= 2;
    let (symbols, cubes) = if way == "corners" {
        (symbols, (symbols.first() == symbols.last()).then_some(symbols.len())?)
    } else {
        // With as many moves as cubes, the first only puts the first cube down.
        let moves = symbols.get(usize::from(fills(sides, symbols.len()))..)?;
        (moves, moves.len() + 1)
    };
    let first = *symbols.first().filter(|_| is_binary || way == "directions")?;
    let turns_at = |cube: usize| match way {
        "corners" => symbols[cube] == first,
        "moves" => symbols[cube] != first,
        _ => symbols[cube] != symbols[cube - 1],
    };
    Some((0..cubes).map(|cube| (1..cubes - 1).contains(&cube) && turns_at(cube)).collect())
}

/// Whether this many cubes fill the box, or some cube if none is given.
pub(super) fn fills(sides: Option<[usize; 3]>, cubes: usize) -> bool {
    match sides {
        Some(sides) => sides.into_iter().try_fold(1, usize::checked_mul) == Some(cubes),
        None => (2..=6_usize).any(|side| side.pow(3) == cubes),
    }
}
