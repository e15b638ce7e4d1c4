//! An outcome in words, with steps to follow by hand.

use std::fmt::Write;

use puzzle_core::grid::{Step, cell_text};

use crate::{Chain, Outcome, SnakeCube};

/// What `puzzle solve` prints: the answer, why, and each straight run to lay.
///
/// # Panics
///
/// It may, if `outcome` belongs to another instance.
pub fn explain(chain: &Chain, outcome: &Outcome<SnakeCube>) -> String {
    let (grid, cells) = (chain.grid(), outcome.witness());
    match outcome.reason() {
        None => {
            return format!("Folds into {grid}: unknown\nNot proved: the search stopped early.\n");
        }
        Some(reason) if cells.is_empty() => {
            return format!("Folds into {grid}: no\nProved: {reason}.\n");
        }
        Some(_) => {}
    }
    let mut text = format!(
        "Folds into {grid}: yes\n\nLayer 0 is at the bottom, and a layer's first row at the back.\n\
             Put the first cube at {}: layer, row, column. Then lay each straight run:\n",
        cell_text(&cells[0])
    );
    let steps: Vec<Step> =
        cells.windows(2).filter_map(|pair| Step::between(&pair[0], &pair[1])).collect();
    let mut laid = 1;
    for (index, run) in steps.chunk_by(|a, b| a == b).enumerate() {
        let way = [["down", "up"], ["back", "forward"], ["left", "right"]][run[0].axis()];
        laid += run.len();
        let way = way[usize::from(run[0].is_forward())];
        _ = writeln!(text, "{:>3}. {way:<7} {}  to number {laid}", index + 1, run.len());
    }
    let mut labels = vec![String::new(); grid.cells()];
    (1_usize..).zip(cells).for_each(|(place, cell)| labels[grid.number(cell)] = place.to_string());
    text + "\n" + &grid.layers(&labels)
}
