//! Proofs that the next cube cannot be added, for VeriPB.
//!
//! A solve keeps no record of its search. So the two complete methods race on the last height alone,
//! and the winner runs again and writes down its steps: [`learning`] its clauses, or [`tree`] its leaves.

mod equations;
mod learning;
mod ties;
mod tree;

use std::io::{self, Write};

use puzzle_core::proof::{Proof, Sum, within};

use super::best::Best;
use super::colours::Colours;
use super::{Kind, Reason, turns_of};
use crate::{Budget, CubeStack, Cubes, Outcome, model};

/// The work of each method's turn in the race.
const LAP: u64 = 50_000;

/// Writes the model that a taller stack exists, and a proof that it has no solution.
///
/// `outcome` must be that of [`solve`](crate::solve) for these cubes. The time is a few times that of
/// the solve, and the proof grows with it. If the budget runs out, the error's kind is
/// [`TimedOut`](io::ErrorKind::TimedOut), and what was written is incomplete.
///
/// ```
/// use cube_stack::{Budget, Cubes, Proof};
/// let cubes = Cubes::new(vec![[1, 1, 2, 2], [1, 2, 1, 2]])?;
/// let outcome = cube_stack::solve(&cubes, &Budget::unlimited());
/// let (mut opb, mut pbp) = (Vec::new(), Vec::new());
/// let proof = cube_stack::prove(&cubes, &outcome, &mut opb, &mut pbp, &Budget::unlimited())?;
/// assert_eq!(proof, Proof::Written);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Panics
///
/// It may, if `outcome` belongs to other cubes.
pub fn prove(
    cubes: &Cubes,
    outcome: &Outcome<CubeStack>,
    mut model_out: impl Write,
    mut proof_out: impl Write,
    budget: &Budget,
) -> io::Result<Proof> {
    let reason = match outcome.reason() {
        None => return Ok(Proof::Unavailable),
        Some(Reason::AllStacked) => return Ok(Proof::NotNeeded),
        Some(reason) => reason,
    };
    let rings = &cubes.rings()[..=outcome.answer()];
    let (model, limits) = model::write(rings, &mut model_out)?;
    if let Reason::FifthSighting { colour, .. } = reason {
        let mut proof = model.then_proof(&mut proof_out, "a colour that is seen five times")?;
        let mut both_axes = Sum::default();
        limits[colour].iter().for_each(|limit| both_axes.add(1, limit));
        proof.add(both_axes)?;
        return proof.conclude();
    }

    let colours = Colours::new(rings);
    let mut turned = turns_of(outcome.witness(), rings);
    turned.push(false);
    let known = || {
        let mut best = Best::new(rings.len());
        best.offer(&colours, &turned);
        best
    };
    if quicker_to_refute(&colours, known, budget)? == Kind::NextCube {
        let mut proof = model.then_proof(&mut proof_out, "clause learning")?;
        learning::write(&colours, known(), &mut proof, budget)?;
        return proof.conclude();
    }
    let mut proof = model.then_proof(&mut proof_out, "the algebraic search")?;
    let limits_of = |face: u32| limits[&rings.as_flattened()[face as usize]];
    tree::write(&colours, limits_of, &mut proof, budget)?;
    proof.conclude()
}

fn quicker_to_refute(
    colours: &Colours,
    known: impl Fn() -> Best,
    budget: &Budget,
) -> io::Result<Kind> {
    let mut racers =
        [Kind::NextCube, Kind::Floor].map(|kind| (kind, kind.begin(colours, &known()), known()));
    loop {
        for (kind, account, best) in &mut racers {
            within(budget)?;
            account.spend(LAP, colours, best, budget);
            if !best.is_open() {
                assert!(
                    best.is_refuted,
                    "the cubes stand, though the outcome says that they cannot"
                );
                return Ok(*kind);
            }
        }
    }
}
