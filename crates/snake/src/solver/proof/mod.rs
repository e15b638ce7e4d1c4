//! Proofs that no snake is longer, for VeriPB.
//!
//! Most are by [`prices`], which put every counting argument in one form. Where [`walls`] cut
//! the box into parts, that is done for each part. An even board is proved by its [`bands`].

mod bands;
mod prices;
mod sums;
mod walls;

use std::io::{self, Write};

use puzzle_core::proof::{Lines, Proof};

use super::Reason;
use super::region::Region;
use crate::model::{self, OnePiece};
use crate::{Budget, CubicSnake, Instance, Outcome};
use prices::Argument;
use walls::Walls;

/// The most cells in a box for which a proof is written.
pub const MOST_CELLS_TO_PROVE: usize = 20_000;

/// Writes the model that a longer snake or loop exists, and a proof that it has no solution.
///
/// `outcome` must be that of [`solve`](crate::solve) for this instance. Every answer that rests on
/// counting or on the flow has a proof, but for the flat loops that miss their rarest colour. Few that took a
/// search have one. The box may have [`MOST_CELLS_TO_PROVE`] cells, which take under a second. If the
/// budget runs out, the error's kind is [`TimedOut`](io::ErrorKind::TimedOut), and what was written is
/// incomplete.
///
/// ```
/// use snake::{Budget, Instance, Proof};
/// let cube = Instance::new(&[3, 3, 3])?;
/// let outcome = snake::solve(&cube, &Budget::unlimited());
/// let (mut opb, mut pbp) = (Vec::new(), Vec::new());
/// let proof = snake::prove(&cube, &outcome, &mut opb, &mut pbp, &Budget::unlimited())?;
/// assert_eq!(proof, Proof::Written);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn prove(
    instance: &Instance,
    outcome: &Outcome<CubicSnake>,
    mut model_out: impl Write,
    mut proof_out: impl Write,
    budget: &Budget,
) -> io::Result<Proof> {
    let length = outcome.answer();
    if length == instance.free_cells() {
        return Ok(Proof::NotNeeded);
    }
    if !outcome.is_optimal() || instance.grid().cells() > MOST_CELLS_TO_PROVE {
        return Ok(Proof::Unavailable);
    }
    let mut lines = Lines::new(&mut model_out);
    let region = Region::new(instance);
    let walls = Walls::of(&region);
    if region.ends[0].is_some() && region.ends[0] == region.ends[1] {
        model::write(instance, length, OnePiece::Nothing, &mut lines)?;
        let mut proof = lines.then_proof(&mut proof_out, "counting the ends")?;
        proof.contradiction()?;
        proof.conclude()
    } else if matches!(outcome.reason(), Some(Reason::Bands { .. })) && !instance.is_closed() {
        let model = model::write(instance, length, OnePiece::Blocks, &mut lines)?;
        let mut proof = lines.then_proof(&mut proof_out, "bands")?;
        bands::write(instance, &model, &mut proof, budget)?;
        proof.conclude()
    } else if let Some(argument) = Argument::find(walls.everywhere(), length, budget)? {
        let model = model::write(instance, length, OnePiece::Nothing, &mut lines)?;
        let mut proof = lines.then_proof(&mut proof_out, "prices")?;
        walls.write_only_ends(&mut proof)?;
        sums::write(&argument, &model, &mut proof)?;
        proof.conclude()
    } else if let Some(arguments) = walls.argument_for_each_part(length, budget)? {
        let model = model::write(instance, length, OnePiece::Walls(&walls.sorted), &mut lines)?;
        let mut proof = lines.then_proof(&mut proof_out, "prices in each part")?;
        walls.write_each_part(&arguments, &model, &mut proof, budget)?;
        proof.conclude()
    } else {
        Ok(Proof::Unavailable)
    }
}
