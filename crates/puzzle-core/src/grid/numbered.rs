//! A path as numbered layers: what [`Grid::layers`] writes, or the same typed by hand.

use super::Grid;
use crate::prose::counted;
use crate::text::{Fault, Value};

/// What people put in a cell that has no number.
const BLANKS: [char; 9] = ['.', '#', '_', '-', '?', '*', '·', 'x', 'X'];

impl Grid {
    /// The cells in the order of their numbers, if the rows of `text` have the shape of this box.
    /// Lines with words are titles. Layers may lie side by side or under one another.
    pub fn read_layers(&self, text: Value) -> Option<Result<Vec<Vec<usize>>, Fault>> {
        let labels = self.labels_in(text)?;
        Some(layers_are_in_order(text).and_then(|()| self.in_order(&labels)))
    }

    /// The label of each cell.
    fn labels_in<'a>(&self, text: Value<'a>) -> Option<Vec<Value<'a>>> {
        let across = self.sides[self.sides.len() - 1];
        let down = self.sides.len().checked_sub(2).map_or(1, |axis| self.sides[axis]);
        let rows: Vec<Vec<&str>> = text.text().lines().filter_map(row).collect();
        let mut labels = Vec::new();
        for band in rows.chunks(down) {
            let width = band[0].len();
            if band.len() < down || width % across != 0 || band.iter().any(|row| row.len() != width)
            {
                return None;
            }
            for first in (0..width).step_by(across) {
                labels.extend(
                    band.iter().flat_map(|row| &row[first..][..across]).map(|it| text.slice(it)),
                );
            }
        }
        (labels.len() == self.cells()).then_some(labels)
    }

    fn in_order(&self, labels: &[Value]) -> Result<Vec<Vec<usize>>, Fault> {
        let numbered = labels.iter().enumerate().filter(|(_, it)| !is_blank(it.text()));
        let mut numbered = numbered
            .map(|(cell, label)| Ok((label.number::<usize>()?, cell)))
            .collect::<Result<Vec<_>, Fault>>()?;
        numbered.sort_unstable();
        // One 0 starts the count. Several are cells that are left out.
        let zeros = numbered.partition_point(|&(number, _)| number == 0);
        let (first, numbered) =
            if zeros == 1 { (0, &numbered[..]) } else { (1, &numbered[zeros..]) };
        let cell = |(wanted, &(number, cell)): (usize, &(usize, usize))| match number.cmp(&wanted) {
            std::cmp::Ordering::Equal => Ok(self.cell(cell)),
            std::cmp::Ordering::Less => {
                Err(labels[cell].fault(format!("{number} is in the layers twice")))
            }
            std::cmp::Ordering::Greater => {
                Err(labels[cell].fault(format!("the layers have {number}, but no {wanted}")))
            }
        };
        (first..).zip(numbered).map(cell).collect()
    }

    /// The fault of a text that is meant as layers, but has not the shape of this box.
    pub fn wrong_layers(&self, text: Value) -> Fault {
        let across = counted(self.sides[self.sides.len() - 1], "cell");
        text.fault(format!(
            "expected every layer of the {self} box, with {across} in a row and `.` where there is no number"
        ))
    }
}

fn is_blank(label: &str) -> bool {
    label.chars().all(|letter| BLANKS.contains(&letter))
}

/// The labels on a line that has nothing else. A spreadsheet leaves a cell with no number empty.
fn row(line: &str) -> Option<Vec<&str>> {
    let labels: Vec<&str> = match line.contains([',', ';', '\t']) {
        true => line.split([',', ';', '\t']).map(str::trim).collect(),
        false => line.split([' ', '|']).filter(|label| !label.is_empty()).collect(),
    };
    let is_label = |label: &&str| is_blank(label) || label.bytes().all(|it| it.is_ascii_digit());
    let is_rule = line.contains("---");
    (!labels.is_empty() && !is_rule && labels.iter().all(is_label)).then_some(labels)
}

fn layers_are_in_order(text: Value) -> Result<(), Fault> {
    let is_title = |line: &&str| {
        line.trim_start().to_lowercase().starts_with("layer") && !line.contains(" is ")
    };
    let names = text.text().lines().filter(is_title).flat_map(str::split_whitespace);
    let mut last = 0;
    for (name, number) in
        names.filter_map(|name| Some((name, name.trim_end_matches(':').parse().ok()?)))
    {
        if std::mem::replace::<usize>(&mut last, number) > number {
            return Err(text.slice(name).fault("the layers must come in rising order"));
        }
    }
    Ok(())
}
