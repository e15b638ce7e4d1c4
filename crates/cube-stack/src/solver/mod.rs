//! One bit a cube, independent parts, and methods that take turns.
//!
//! A cube is two pairs of opposite faces, and one bit says which pair lies front to back. Cubes can
//! be stacked exactly when no colour lies more than twice on either axis ([`colours`]);
//! [`puzzle_core::stack`] has the proof.
//!
//! ```text
//! cubes ─ count ─▶ a bound ─ peel ─▶ the core ─ split ─▶ parts ─ turns ─▶ the least of their heights
//! ```
//!
//! A [`part`] need only be stacked as far as the lowest failure in any. So the parts take turns, the
//! lowest first, and an easy failure spares the others their hard work. Work is counted, never timed,
//! so the outcome is always the same.

mod belief;
mod best;
mod colours;
mod dense;
mod forms;
mod learn;
mod method;
mod part;
mod peel;
mod proof;
mod prover;
mod ranking;
mod schedule;
mod search;
mod space;
mod tuning;
mod walk;

use std::fmt;

use puzzle_core::map_all;

use crate::{Budget, CubeStack, Cubes, Outcome};
use colours::Colours;
use part::Part;
use peel::Core;
pub use proof::prove;
pub use schedule::Kind;
use tuning::*;

/// Why the next cube cannot be added.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Reason {
    /// There is no next cube.
    AllStacked,
    /// The next cube shows a colour for the fifth time, and there are only four sides.
    FifthSighting {
        /// The cube, counted from 0.
        cube: usize,
        /// The colour.
        colour: u32,
    },
    /// A complete search found no way to stand the cubes up to this one.
    Exhausted {
        /// The cube, counted from 0.
        cube: usize,
    },
}

/// The work of counting, peeling and splitting, for each cube. A unit is about ten nanoseconds.
const SET_UP_WORK: u64 = 30;

/// What the solver has found out.
pub(crate) struct Found {
    pub(crate) height: usize,
    pub(crate) bound: usize,
    /// For each cube, whether faces 2 and 4 lie front to back. Any value from `height` on.
    turned: Vec<bool>,
    /// The cubes of the part that a search has refuted at `bound`, in rising order.
    pub(crate) refuted: Option<Vec<usize>>,
    nodes: u64,
    pub(crate) work: u64,
}

/// The tallest stack, or the tallest found within `budget`.
///
/// Most inputs take time near to linear, but the hardest take exponential time from about 300 cubes
/// that all hang together.
pub fn solve(cubes: &Cubes, budget: &Budget) -> Outcome<CubeStack> {
    solve_from(cubes, &[], budget)
}

/// Solves, given a legal `stack` of the first cubes.
pub(crate) fn solve_from(cubes: &Cubes, stack: &[[u32; 4]], budget: &Budget) -> Outcome<CubeStack> {
    let colours = Colours::new(cubes.rings());
    let known = turns_of(stack, cubes.rings());
    let Found { height, bound, turned, refuted, nodes, .. } =
        search(&colours, &known, &Kind::ALL, u64::MAX, budget);
    debug_assert!(
        refuted.is_none_or(|refuted| crate::reference::confirms_failure(cubes, &refuted))
    );

    let stack = colours.stand(cubes.rings(), &turned[..height]);
    let reason = match colours.fifth_sighting() {
        _ if height < bound => return Outcome::bounded(height, stack, bound).with_nodes(nodes),
        _ if height < colours.cubes() => Reason::Exhausted { cube: height },
        Some(colour) => Reason::FifthSighting { cube: height, colour },
        None => Reason::AllStacked,
    };
    Outcome::optimal(height, stack, reason).with_nodes(nodes)
}

/// For each cube of a legal stack, whether faces 2 and 4 lie front to back.
fn turns_of(stack: &[[u32; 4]], rings: &[[u32; 4]]) -> Vec<bool> {
    let is_turned = |(&[front, _, back, _], &[first, _, third, _]): (&[u32; 4], &[u32; 4])| {
        [front, back] != [first, third] && [front, back] != [third, first]
    };
    stack.iter().zip(rings).map(is_turned).collect()
}

/// Stacks cubes that show no colour five times with these methods, and stops after about `most_work`.
pub(crate) fn search_with(
    rings: &[[u32; 4]],
    kinds: &[Kind],
    most_work: u64,
    budget: &Budget,
) -> Found {
    search(&Colours::new(rings), &[], kinds, most_work, budget)
}

/// `known` says how the first cubes are turned in some stack.
fn search(
    colours: &Colours,
    known: &[bool],
    kinds: &[Kind],
    most_work: u64,
    budget: &Budget,
) -> Found {
    let counted = colours.cubes();
    let core = Core::new(colours, counted, 0);
    let mut parts = Part::split(&core.demands, counted);
    parts.iter_mut().for_each(|part| part.start_from(known));
    let height_of =
        |parts: &[Part]| parts.iter().filter_map(Part::first_unstacked).min().unwrap_or(counted);
    let work_of =
        |parts: &[Part]| SET_UP_WORK * counted as u64 + parts.iter().map(Part::work).sum::<u64>();

    let mut bound = counted;
    while height_of(&parts) < bound {
        bound = take_turns(&mut parts, kinds, bound, budget);
        budget.report(height_of(&parts).min(bound), bound);
        if budget.is_spent() || work_of(&parts) > most_work {
            break;
        }
    }

    let (height, mut turned) = (height_of(&parts).min(bound), vec![false; counted]);
    parts.iter().for_each(|part| part.copy_stack(&mut turned));
    core.unpeel(height, &mut turned);
    let refuted =
        parts.iter().find_map(|part| part.refuted().filter(|cubes| cubes.last() == Some(&bound)));
    let (refuted, nodes) = (refuted.map(<[usize]>::to_vec), parts.iter().map(Part::nodes).sum());
    Found { height, bound, turned, refuted, nodes, work: work_of(&parts) }
}

/// Gives a turn to each part that is not stacked up to `bound`, and returns the new bound.
fn take_turns(parts: &mut [Part], kinds: &[Kind], mut bound: usize, budget: &Budget) -> usize {
    let is_open = |part: &Part, bound| part.first_unstacked().is_some_and(|cube| cube < bound);
    let mut open: Vec<&mut Part> = parts.iter_mut().filter(|part| is_open(part, bound)).collect();
    open.sort_by_key(|part| part.first_unstacked());
    let (mut waiting, mut batch_size) = (open.into_iter(), 1);
    loop {
        let batch: Vec<_> =
            waiting.by_ref().filter(|part| is_open(part, bound)).take(batch_size).collect();
        if batch.is_empty() {
            return bound;
        }
        bound = map_all(batch, |part| part.take_turn(kinds, bound, budget))
            .into_iter()
            .fold(bound, usize::min);
        batch_size = MOST_IN_A_BATCH.min(2 * batch_size);
    }
}

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::AllStacked => f.write_str("every cube is on the stack"),
            Self::FifthSighting { cube, colour } => write!(
                f,
                "with cube {cube}, colour {colour} would show five times on only four sides"
            ),
            Self::Exhausted { cube } => write!(
                f,
                "a complete search shows that cubes 0 to {cube} repeat a colour however they stand"
            ),
        }
    }
}

#[cfg(test)]
mod tests;
