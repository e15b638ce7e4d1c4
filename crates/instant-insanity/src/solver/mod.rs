//! Choose a pair for each axis, so that no colour lies on an axis more than twice.
//!
//! That is all there is to decide: [`puzzle_core::stack`] then finds which way round each pair goes.

mod parts;
mod search;
mod walk;

use std::collections::HashMap;
use std::fmt;
use std::hash::Hash;
use std::ops::ControlFlow::{Break, Continue};

use puzzle_core::stack::{Trial, shrink_obstacle, swaps};

use crate::instance::AXES;
use crate::{Budget, Count, CountError, Cubes, InstantInsanity, Outcome};
use search::{Cube, Search};
use walk::Walk;

/// The nodes of a part's first turn, beyond one for each cube. They double with each turn.
const FIRST_PATIENCE: u64 = 64;
/// The nodes for each try at dropping a cube from an obstacle, and their growth with each round. Many
/// cubes can be dropped, but each is hard to show, so one long try serves better than many short ones.
const OBSTACLE_PATIENCE: u64 = 256;
const OBSTACLE_GROWTH: u64 = 16;
/// This many repairs of the walk take about as long as a node of the search.
const REPAIRS_FOR_A_NODE: u64 = 32;

/// Why the answer is right.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Reason {
    /// The witness stacks every cube.
    Stacked,
    /// A complete search found no way.
    Exhausted,
}

/// The cubes with their colours numbered from 0, and how many colours there are.
fn numbered<'a, C: Eq + Hash + 'a>(
    cubes: impl Iterator<Item = &'a [[C; 2]; 3]>,
) -> (Vec<Cube>, usize) {
    let mut numbers: HashMap<&C, u32> = HashMap::new();
    let mut number = |colour| {
        let next = numbers.len() as u32;
        *numbers.entry(colour).or_insert(next)
    };
    let cubes = cubes.map(|cube| cube.each_ref().map(|pair| pair.each_ref().map(&mut number)));
    (cubes.collect(), numbers.len())
}

/// The pair that each cube has on one axis.
fn on_axis(cubes: &[Cube], ways: &[usize], axis: usize) -> Vec<[u32; 2]> {
    cubes.iter().zip(ways).map(|(cube, &way)| cube[AXES[way][axis]]).collect()
}

enum Verdict {
    /// A way for each cube.
    Stands(Vec<usize>),
    /// These cubes cannot stand together.
    Fails(Vec<usize>),
    Undecided,
}

/// Searches the parts by turns, so that a hard one cannot hide an easy failure in another. It stops
/// once a part has had about `most_nodes`. `nodes` is raised by all that it took.
fn decide(
    cubes: &[Cube],
    colours: usize,
    most_nodes: u64,
    nodes: &mut u64,
    budget: &Budget,
) -> Verdict {
    let (mut ways, parts) = parts::split(cubes, colours);
    let with_search = |part: Vec<usize>| {
        let (own, colours) = numbered(part.iter().map(|&cube| &cubes[cube]));
        (part, Search::new(&own, colours), Walk::new(&own, colours))
    };
    let mut open: Vec<(Vec<usize>, Search, Walk)> = parts.into_iter().map(with_search).collect();
    // Starting afresh each turn lets the failures seen so far choose the first cubes.
    let mut patience = FIRST_PATIENCE;
    while !open.is_empty() {
        for (part, mut search, mut walk) in std::mem::take(&mut open) {
            let (before, allowance) = (search.nodes, patience + part.len() as u64);
            let mut found = walk.mend(REPAIRS_FOR_A_NODE * allowance, budget);
            let is_exhausted = found.is_none()
                && search
                    .each(before + allowance, budget, |ways| {
                        found = Some(ways.to_vec());
                        Break(())
                    })
                    .is_continue();
            *nodes += search.nodes - before;
            match found {
                Some(found) => part.iter().zip(found).for_each(|(&cube, way)| ways[cube] = way),
                None if is_exhausted => return Verdict::Fails(part),
                None => open.push((part, search, walk)),
            }
        }
        patience *= 2;
        if !open.is_empty() && (patience > most_nodes || budget.is_spent()) {
            return Verdict::Undecided;
        }
    }
    Verdict::Stands(ways)
}

/// Whether the cubes can be stacked, and how. The time is exponential at worst.
pub fn solve(given: &Cubes, budget: &Budget) -> Outcome<InstantInsanity> {
    let ((cubes, colours), mut nodes) = (numbered(given.pairs().iter()), 0);
    let outcome = match decide(&cubes, colours, u64::MAX, &mut nodes, budget) {
        Verdict::Stands(ways) => {
            let swapped = [0, 1].map(|axis| swaps(&on_axis(&cubes, &ways, axis), colours));
            let face = |cube: usize, side: usize| {
                let end = usize::from(swapped[side % 2][cube]) ^ (side / 2);
                given.pairs()[cube][AXES[ways[cube]][side % 2]][end].clone()
            };
            let stack = (0..cubes.len()).map(|cube| [0, 1, 2, 3].map(|side| face(cube, side)));
            Outcome::optimal(true, stack.collect(), Reason::Stacked)
        }
        Verdict::Fails(_) => Outcome::optimal(false, Vec::new(), Reason::Exhausted),
        Verdict::Undecided => Outcome::bounded(false, Vec::new(), true),
    };
    outcome.with_nodes(nodes)
}

/// Counts the solutions. `raw` counts every orientation of every cube, in the given order.
/// `distinct` merges the stack's 8 symmetries: four turns, with or without every cube upside down.
///
/// It visits each choice of pairs that works, so its time grows with the count.
pub fn count(cubes: &Cubes, budget: &Budget) -> Result<Count, CountError> {
    let (cubes, colours) = numbered(cubes.pairs().iter());
    // The count takes all the parts together, and so could be slow to see that one of them fails.
    if let Verdict::Fails(_) = decide(&cubes, colours, u64::MAX, &mut 0, budget) {
        return Ok(Count::default());
    }
    let mut raw = Some(0_u128);
    let stopped = Search::new(&cubes, colours).each(u64::MAX, budget, |ways| {
        // Each path or cycle of pairs can run either way, and the two axes can change places.
        let free_bits = 1 + [0, 1]
            .map(|axis| pieces(&on_axis(&cubes, ways, axis), colours))
            .iter()
            .sum::<u32>();
        raw = raw.and_then(|raw| raw.checked_add(1_u128.checked_shl(free_bits)?));
        if raw.is_some() { Continue(()) } else { Break(()) }
    });
    let raw = raw.ok_or(CountError::Overflow)?;
    assert!(raw.is_multiple_of(8), "each solution has 8 images");
    let count = Count::new(raw / 8, raw);
    if stopped.is_break() { Err(CountError::Stopped(count)) } else { Ok(count) }
}

/// How many paths and cycles the pairs form.
fn pieces(pairs: &[[u32; 2]], colours: usize) -> u32 {
    // For a colour at an end of a path, the colour at its other end.
    let mut far_end: Vec<u32> = (0..colours as u32).collect();
    let mut pieces = 0;
    for &[a, b] in pairs {
        let (far_a, far_b) = (far_end[a as usize], far_end[b as usize]);
        let closes_a_path = a != b && far_a == b;
        if !closes_a_path {
            // A colour that is its own far end is new. Two new ones start a piece; two old ones join two.
            match (far_a == a, far_b == b) {
                (true, true) => pieces += 1,
                (false, false) => pieces -= 1,
                _ => {}
            }
            far_end[far_a as usize] = far_b;
            far_end[far_b as usize] = far_a;
        }
    }
    pieces
}

/// Some cubes, counted from 0, that cannot be stacked and from which none can be dropped. A smaller
/// such set may exist. `None` if all the cubes can be stacked, or the budget runs out.
///
/// It takes up to a solve for each cube.
pub fn obstacle(cubes: &Cubes, budget: &Budget) -> Option<Vec<usize>> {
    obstacle_within(cubes, u64::MAX, budget)
}

/// An [`obstacle`], unless finding one takes more than about `most_nodes`.
pub fn obstacle_within(cubes: &Cubes, most_nodes: u64, budget: &Budget) -> Option<Vec<usize>> {
    let (cubes, colours) = numbered(cubes.pairs().iter());
    let Verdict::Fails(failing) = decide(&cubes, colours, u64::MAX, &mut 0, budget) else {
        return None;
    };
    let mut nodes = 0;
    shrink_obstacle(failing, |kept, round| {
        let (subset, colours) = numbered(kept.iter().map(|&cube| &cubes[cube]));
        let patience = OBSTACLE_PATIENCE.saturating_mul(OBSTACLE_GROWTH.saturating_pow(round));
        let patience = patience.min(most_nodes - nodes);
        let trial = match decide(&subset, colours, patience, &mut nodes, budget) {
            Verdict::Stands(_) => Trial::Stands,
            Verdict::Fails(part) => Trial::Fails(part.into_iter().map(|cube| kept[cube]).collect()),
            Verdict::Undecided => Trial::Undecided,
        };
        (nodes <= most_nodes && !budget.is_spent()).then_some(trial)
    })
}

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Stacked => "every cube is on the stack",
            Self::Exhausted => "a complete search shows that some side always repeats a colour",
        })
    }
}

#[cfg(test)]
mod tests {
    use puzzle_core::Rng;

    use super::*;
    use crate::{Family, Puzzle, generator, reference};

    #[test]
    fn answers_counts_and_obstacles_agree_with_brute_force() {
        let (mut rng, budget) = (Rng::new(1), Budget::unlimited());
        let stacks = |cubes: &Cubes, kept: &[usize]| {
            reference::placements(
                &Cubes::new(kept.iter().map(|&it| cubes.pairs()[it].clone()).collect()).unwrap(),
            ) > 0
        };
        for round in 0..600 {
            let mut pairs =
                generator::pairs(Family::ALL[(round % 3).min(1)], 1 + round % 5, &mut rng);
            // Sometimes there are more colours than cubes.
            pairs.truncate(pairs.len().saturating_sub(round % 7 / 5).max(1));
            let cubes = Cubes::new(pairs).unwrap();
            let (raw, outcome) = (reference::placements(&cubes), solve(&cubes, &budget));
            assert_eq!(count(&cubes, &budget).unwrap().raw, raw.into(), "{cubes:?}");
            assert_eq!((outcome.answer(), outcome.is_optimal()), (raw > 0, true), "{cubes:?}");
            assert_eq!(InstantInsanity::check(&cubes, outcome.witness()), Ok(raw > 0), "{cubes:?}");

            let obstacle = obstacle(&cubes, &budget);
            assert_eq!(obstacle.is_some(), raw == 0);
            if let Some(kept) = obstacle {
                assert!(!stacks(&cubes, &kept));
                assert!(
                    (0..kept.len())
                        .all(|at| stacks(&cubes, &[&kept[..at], &kept[at + 1..]].concat()))
                );
            }
        }
    }
}
