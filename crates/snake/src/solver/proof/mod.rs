//! Proofs that no snake is longer, for VeriPB.
//!
//! Most are by [`prices`], which put every counting argument in one form. Where [`walls`] cut
//! the box into parts, that is done for each part. An even board is proved by its [`bands`].

mod bands;
mod prices;
mod sums;
mod walls;

use std::io::{self, Write};

use puzzle_core::proof::Proof;

use super::Reason;
use super::region::Region;
use crate::{Budget, CubicSnake, Instance, Outcome, model};
use prices::Argument;
use walls::Walls;

/// The most cells in a box for which a proof is written.
pub const MOST_CELLS_TO_PROVE: usize = 20_000;

/// Writes the model that a longer snake or loop exists, and a proof that it has no solution.
///
/// `outcome` must be that of [`solve`](crate::solve) for this instance. Every answer that rests on
/// counting or on the flow has a proof, but for most flat loops with an even side, and those that miss
/// their rarest colour. Few that took a search have one.
///
/// The box may have [`MOST_CELLS_TO_PROVE`] cells, which take under a second. If the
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
    let region = Region::new(instance);
    let walls = Walls::of(&region);
    let method = if region.ends[0].is_some() && region.ends[0] == region.ends[1] {
        Method::Ends
    } else if matches!(outcome.reason(), Some(Reason::Bands { .. })) && !instance.is_closed() {
        Method::Bands
    } else if let Some(argument) = Argument::find(walls.everywhere(), length, budget)? {
        Method::Prices(argument)
    } else if let Some(arguments) = walls.argument_for_each_part(length, budget)? {
        Method::PricesInEachPart(arguments)
    } else {
        return Ok(Proof::Unavailable);
    };
    let (lines, model) = model::write(instance, length, &walls.sorted, &mut model_out)?;
    let mut proof = lines.then_proof(&mut proof_out, method.name())?;
    match method {
        Method::Ends => proof.contradiction()?,
        Method::Bands => bands::write(instance, &model, &mut proof, budget)?,
        Method::Prices(argument) => {
            walls.write_only_ends(&mut proof)?;
            sums::write(&argument, &model, &mut proof)?;
        }
        Method::PricesInEachPart(each) => {
            walls.write_each_part(&each, &model, &mut proof, budget)?
        }
    }
    proof.conclude()
}

enum Method<'a> {
    Ends,
    Bands,
    Prices(Argument<'a>),
    PricesInEachPart(Vec<Argument<'a>>),
}

impl Method<'_> {
    fn name(&self) -> &'static str {
        match self {
            Self::Ends => "counting the ends",
            Self::Bands => "bands",
            Self::Prices(_) => "prices",
            Self::PricesInEachPart(_) => "prices in each part",
        }
    }
}

/// Writes the model that [`prove`] refutes, in the OPB format. Its size is linear in the box.
///
/// It has a solution if some snake or loop has more than `length` cells, and at least two. But a solution need
/// not be a snake: it may be in several pieces. So only a solver's "unsatisfiable" says anything.
pub fn write_model(instance: &Instance, length: usize, mut out: impl Write) -> io::Result<()> {
    model::write(instance, length, &Walls::of(&Region::new(instance)).sorted, &mut out).map(drop)
}
