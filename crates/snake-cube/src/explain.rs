//! An outcome in words, with steps to follow by hand.

use std::fmt::Write;

use puzzle_core::grid::{Step, cell_text};
use puzzle_core::prose::joined;

use crate::{Chain, Outcome, Report, SnakeCube};

/// What `puzzle solve` prints: the answer, why, and each straight run to lay.
///
/// # Panics
///
/// It may, if `outcome` belongs to another instance.
pub fn explain(chain: &Chain, outcome: &Outcome<SnakeCube>) -> String {
    report(chain, outcome).to_string()
}

/// The parts of what [`explain`] gives.
///
/// # Panics
///
/// It may, if `outcome` belongs to another instance.
pub fn report(chain: &Chain, outcome: &Outcome<SnakeCube>) -> Report {
    let (grid, cells) = (chain.grid(), outcome.witness());
    let (verdict, reason) = match outcome.reason() {
        None => ("unknown", Some("Not proved: the search stopped early.".to_owned())),
        Some(reason) if cells.is_empty() => ("no", Some(format!("Proved: {reason}."))),
        Some(_) => ("yes", None),
    };
    let steps = reason.is_none().then(|| steps(chain, cells));
    Report {
        headline: format!("Folds into {grid}: {verdict}"),
        reason,
        steps,
        how_to_get_all: None,
    }
}

fn steps(chain: &Chain, cells: &[[usize; 3]]) -> String {
    let grid = chain.grid();
    let mut text = format!(
        "{}\nLayer 0 is at the bottom, and a layer's first row at the back, so forward is towards you.\n\
             Put cube 1 at {}: layer, row, column. Then lay each straight run:\n",
        starting_end(chain),
        cell_text(&cells[0])
    );
    for (number, Move { direction, steps, last_cube }) in (1..).zip(moves(cells)) {
        _ = writeln!(text, "{number:>3}. {direction:<7} {steps}  to number {last_cube}");
    }
    let mut labels = vec![String::new(); grid.cells()];
    (1_usize..).zip(cells).for_each(|(place, cell)| labels[grid.number(cell)] = place.to_string());
    text + "\n" + grid.layers(&labels).trim_end()
}

/// A straight run of a folding, as a person lays it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Move {
    /// `up` or `down`, `forward` or `back`, `right` or `left`, as the first, second or third coordinate
    /// rises or falls.
    pub direction: &'static str,
    /// How many cubes it adds.
    pub steps: usize,
    /// The cube that it ends with, counted from 1.
    pub last_cube: usize,
}

/// The straight runs of a folding, up to its first step that is to no neighbour.
pub fn moves(folding: &[[usize; 3]]) -> Vec<Move> {
    let steps: Vec<Step> =
        folding.windows(2).map_while(|pair| Step::between(&pair[0], &pair[1])).collect();
    let mut last_cube = 1;
    let of_run = |run: &[Step]| {
        last_cube += run.len();
        Move { direction: direction(run[0]), steps: run.len(), last_cube }
    };
    steps.chunk_by(|a, b| a == b).map(of_run).collect()
}

/// The word for a step of a folding, as in [`Move::direction`].
pub fn direction(step: Step) -> &'static str {
    [["down", "up"], ["back", "forward"], ["left", "right"]][step.axis()]
        [usize::from(step.is_forward())]
}

/// A sentence that says which end of the toy is cube 1. It counts the cubes of a run, with both corners.
pub fn starting_end(chain: &Chain) -> String {
    let lengths = Vec::from_iter(chain.runs().iter().map(|steps| steps + 1));
    let Some(differs) = lengths.iter().zip(lengths.iter().rev()).position(|(a, b)| a != b) else {
        return "Start at either end of the chain.".to_owned();
    };
    let (own, other) =
        (joined(&lengths[..=differs], ", "), joined(lengths.iter().rev().take(differs + 1), ", "));
    format!(
        "Start at the end where the straight runs have {own} cubes, with their corners. At the other \
         end they have {other}."
    )
}
