//! An outcome in words, with numbers to follow by hand.

use puzzle_core::grid::cell_text;
use puzzle_core::prose::{counted, joined};

use crate::solver::cells_that_cannot_turn;
use crate::{CubicSnake, Instance, Outcome, Reason, Report};

/// Larger boxes are not written out as layers.
const MOST_CELLS_SHOWN: usize = 1400;
/// A page of coordinates.
const MOST_CELLS_NAMED: usize = 300;

/// What `puzzle solve` prints: the answer, why, and the layers of a box of up to 1,400 cells.
///
/// # Panics
///
/// It may, if `outcome` belongs to another instance.
pub fn explain(instance: &Instance, outcome: &Outcome<CubicSnake>) -> String {
    report(instance, outcome).to_string()
}

/// The parts of what [`explain`] gives.
///
/// # Panics
///
/// It may, if `outcome` belongs to another instance.
pub fn report(instance: &Instance, outcome: &Outcome<CubicSnake>) -> Report {
    let (grid, snake) = (instance.grid(), outcome.witness());
    let kind = if instance.is_closed() { "loop" } else { "snake" };
    let cells = counted(
        instance.free_cells(),
        if instance.blocked().len() > 0 { "free cell" } else { "cell" },
    );
    let proof = match outcome.reason() {
        Some(reason) => format!("Optimal: {reason}"),
        None => format!("Not proved best: no {kind} is longer than {}", outcome.bound()),
    };
    let evidence = match outcome.reason() {
        Some(Reason::Turning { stuck: 1.., .. }) => {
            let cells = cells_that_cannot_turn(instance);
            let named =
                joined(cells.iter().take(MOST_CELLS_NAMED).map(|cell| cell_text(cell)), " ");
            let more = if cells.len() > MOST_CELLS_NAMED { " …" } else { "" };
            format!(" The cells that cannot turn: {named}{more}.")
        }
        _ => String::new(),
    };
    let mut how_to_get_all = None;
    let steps = if snake.is_empty() {
        format!("No {kind} {}.", if outcome.is_optimal() { "fits" } else { "was found" })
    } else if grid.cells() <= MOST_CELLS_SHOWN {
        let mut labels = vec![".".to_owned(); grid.cells()];
        instance.blocked_numbers().iter().for_each(|&number| labels[number] = "#".to_owned());
        (1_usize..)
            .zip(snake.cells())
            .for_each(|(place, cell)| labels[grid.number(&cell)] = place.to_string());
        format!("Follow the numbers:\n{}", grid.layers(&labels).trim_end())
    } else {
        let first = joined(snake.cells().take(6).map(|cell| cell_text(&cell)), " ");
        how_to_get_all = Some("\n--format moves, cells, braces, csv or json writes all of it.");
        format!("It starts {first} …")
    };
    Report {
        headline: format!("Longest {kind} in {grid}: {} of {cells}", snake.len()),
        reason: Some(format!("{proof}.{evidence}")),
        steps: Some(steps),
        how_to_get_all,
    }
}
