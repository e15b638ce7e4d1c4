//! Choose a pair for each axis, so that no colour lies on an axis more than twice.
//!
//! That is all there is to decide: [`puzzle_core::stack`] then finds which way round each pair goes.

mod search;

use std::collections::HashMap;
use std::fmt;
use std::ops::ControlFlow::{Break, Continue};

use puzzle_core::stack::swaps;

use crate::instance::AXES;
use crate::{Budget, Colour, Count, CountError, Cubes, InstantInsanity, Outcome};
use search::{Cube, Search};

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
fn numbered(cubes: &Cubes) -> (Vec<Cube>, usize) {
    let mut numbers: HashMap<&Colour, u32> = HashMap::new();
    let mut number = |colour| {
        let next = numbers.len() as u32;
        *numbers.entry(colour).or_insert(next)
    };
    let cubes = cubes
        .pairs()
        .iter()
        .map(|cube| cube.each_ref().map(|pair| pair.each_ref().map(&mut number)));
    (cubes.collect(), numbers.len())
}

/// The pair that each cube has on one axis.
fn on_axis(cubes: &[Cube], ways: &[usize], axis: usize) -> Vec<[u32; 2]> {
    cubes.iter().zip(ways).map(|(cube, &way)| cube[AXES[way][axis]]).collect()
}

/// Whether the cubes can be stacked, and how. The time is exponential at worst.
pub fn solve(given: &Cubes, budget: &Budget) -> Outcome<InstantInsanity> {
    let (cubes, colours) = numbered(given);
    let mut search = Search::new(&cubes, colours);
    let outcome = match search.first(u64::MAX, budget) {
        Some(Some(ways)) => {
            let swapped = [0, 1].map(|axis| swaps(&on_axis(&cubes, &ways, axis), colours));
            let face = |cube: usize, side: usize| {
                let end = usize::from(swapped[side % 2][cube]) ^ (side / 2);
                given.pairs()[cube][AXES[ways[cube]][side % 2]][end].clone()
            };
            let stack = (0..cubes.len()).map(|cube| [0, 1, 2, 3].map(|side| face(cube, side)));
            Outcome::optimal(true, stack.collect(), Reason::Stacked)
        }
        Some(None) => Outcome::optimal(false, Vec::new(), Reason::Exhausted),
        None => Outcome::bounded(false, Vec::new(), true),
    };
    outcome.with_nodes(search.nodes)
}

/// Counts the solutions. `raw` counts every orientation of every cube, in the given order.
/// `distinct` merges the stack's 8 symmetries: four turns, with or without every cube upside down.
///
/// It visits each choice of pairs that works, so its time grows with the count.
pub fn count(cubes: &Cubes, budget: &Budget) -> Result<Count, CountError> {
    let (cubes, colours) = numbered(cubes);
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
    let count = raw.map(|raw| Count::new(raw / 8, raw)).ok_or(CountError::Overflow)?;
    if stopped.is_break() { Err(CountError::Stopped(count)) } else { Ok(count) }
}

/// How many paths and cycles the pairs form.
fn pieces(pairs: &[[u32; 2]], colours: usize) -> u32 {
    // For a colour at an end of a path, the colour at its other end.
    let mut far_end: Vec<u32> = (0..colours as u32).collect();
    let mut pieces = 0;
    for &[a, b] in pairs {
        let (far_a, far_b) = (far_end[a as usize], far_end[b as usize]);
        if far_a != b || a == b {
            pieces = pieces + u32::from(far_a == a) + u32::from(far_b == b && a != b)
                - u32::from(a != b);
            (far_end[far_a as usize], far_end[far_b as usize]) = (far_b, far_a);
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

/// The same, giving up if deciding some cube takes more than about `most_nodes`.
pub(crate) fn obstacle_within(
    cubes: &Cubes,
    most_nodes: u64,
    budget: &Budget,
) -> Option<Vec<usize>> {
    let (cubes, colours) = numbered(cubes);
    let stacks = |kept: &[usize], nodes: u64| {
        let subset: Vec<Cube> = kept.iter().map(|&cube| cubes[cube]).collect();
        Search::new(&subset, colours).first(nodes, budget).map(|ways| ways.is_some())
    };
    let mut kept: Vec<usize> = (0..cubes.len()).collect();
    stacks(&kept, u64::MAX).filter(|&stacks| !stacks)?;
    // Obstacles are often tiny, so first drop whole stretches wherever that is quickly seen to work.
    let mut stretch = kept.len() / 2;
    while stretch > 8 {
        for start in (0..kept.len()).step_by(stretch).rev() {
            let without = [&kept[..start], &kept[kept.len().min(start + stretch)..]].concat();
            if !budget.is_spent() && stacks(&without, 20) == Some(false) {
                kept = without;
            }
        }
        stretch /= 2;
    }
    // A cube that is hard to decide waits, as dropping others first often makes it easy.
    let (mut undecided, mut nodes) = (kept.clone(), 100);
    while !undecided.is_empty() {
        undecided.retain(|&cube| {
            let without: Vec<usize> = kept.iter().copied().filter(|&other| other != cube).collect();
            let verdict = if budget.is_spent() { None } else { stacks(&without, nodes) };
            if verdict == Some(false) {
                kept = without;
            }
            verdict.is_none()
        });
        if (nodes >= most_nodes || budget.is_spent()) && !undecided.is_empty() {
            return None;
        }
        nodes = nodes.saturating_mul(4);
    }
    Some(kept)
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
