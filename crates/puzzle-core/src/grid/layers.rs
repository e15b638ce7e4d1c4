//! A box as text: one small table for each layer.

use std::fmt::Write;

use super::Grid;
use crate::prose::joined;

const PAGE_WIDTH: usize = 96;

impl Grid {
    /// The layers of the box side by side, with `labels[number]` in each cell.
    ///
    /// The last coordinate runs across a layer, the one before it down, and the rest name the layer.
    ///
    /// # Panics
    ///
    /// It may, if there is not one label for each cell.
    pub fn layers(&self, labels: &[String]) -> String {
        let named_by = self.sides.len().saturating_sub(2);
        let across = self.sides[self.sides.len() - 1];
        let per_layer: usize = self.sides[named_by..].iter().product();
        let width = labels.iter().map(|label| label.chars().count()).max().unwrap_or(0);

        let table = |(layer, labels): (usize, &[String])| -> Vec<String> {
            let name = joined(&self.cell(layer * per_layer)[..named_by], ",");
            let row = |row: &[String]| joined(row.iter().map(|it| format!("{it:>width$}")), " ");
            let title = (named_by > 0).then(|| format!("layer {name}"));
            title.into_iter().chain(labels.chunks(across).map(row)).collect()
        };
        let tables: Vec<Vec<String>> = labels.chunks(per_layer).enumerate().map(table).collect();
        let widest = tables.iter().flatten().map(|line| line.chars().count()).max();
        let column = widest.unwrap_or(0) + 4;

        let band = |tables: &[Vec<String>]| {
            let mut text = String::new();
            for line in 0..tables[0].len() {
                let row = joined(tables.iter().map(|table| format!("{:column$}", table[line])), "");
                _ = writeln!(text, "{}", row.trim_end());
            }
            text
        };
        joined(tables.chunks((PAGE_WIDTH / column).max(1)).map(band), "\n")
    }
}
