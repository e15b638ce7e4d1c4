//! A snake's empty box, as layers of squares to write numbers in.

use glam::dvec2;
use puzzle_core::grid::Grid;
use puzzle_core::prose::joined;
use snake::Instance;

use crate::Picture;
use crate::palette::{INK, MUTED, WHITE};
use crate::svg::{Svg, outline};

const CELL: f64 = 38.0;
/// Layers go on in another row past this many cells across.
const WIDEST: usize = 18;

pub(crate) fn draw(instance: &Instance, grid: &Grid) -> Picture {
    let mut sides = instance.sides().iter().rev().copied().filter(|&side| side > 1);
    let (columns, rows) = (sides.next().unwrap_or(1), sides.next().unwrap_or(1));
    let layer_axes: Vec<usize> = grid.steps().step_by(2).map(|step| step.axis()).collect();
    let layer_axes = &layer_axes[..layer_axes.len().saturating_sub(2)];
    let per_row = (WIDEST / (columns + 1)).max(1);
    let (mut svg, blocked): (Svg, Vec<Vec<usize>>) = (Svg::new(), instance.blocked().collect());
    for number in 0..grid.cells() {
        let (cell, layer, within) =
            (grid.cell(number), number / (rows * columns), number % (rows * columns));
        let origin = dvec2(
            (layer % per_row * (columns + 1)) as f64,
            (layer / per_row) as f64 * (rows as f64 + 1.2),
        );
        let centre = (origin + dvec2((within % columns) as f64, (within / columns) as f64)) * CELL;
        if within == 0 && !layer_axes.is_empty() {
            let name = format!("layer {}", joined(layer_axes.iter().map(|&axis| cell[axis]), ","));
            svg.remark(centre - dvec2(0.5, 0.8) * CELL, &name, 0.0, MUTED);
        }
        let fill = if blocked.binary_search(&cell).is_ok() { MUTED } else { WHITE };
        svg.square(centre, CELL, fill, &outline(INK, 1.0));
        let mut ends = [("start", instance.start()), ("end", instance.end())].into_iter();
        if let Some((name, _)) = ends.find(|(_, end)| end.as_ref() == Some(&cell)) {
            svg.label(centre, name, 12.0, CELL - 4.0, INK);
        }
    }
    let kind = if instance.is_closed() { "loop" } else { "path" };
    let task = format!(
        "Number the cells of the longest {kind} that turns at every cell. Each step crosses a face{}.{}",
        if layer_axes.is_empty() {
            ""
        } else {
            ", within a layer or to the same square in a neighbouring one"
        },
        if blocked.is_empty() { "" } else { " Dark cells are blocked." },
    );
    svg.finish(&format!("The {grid} box"), &task)
}
