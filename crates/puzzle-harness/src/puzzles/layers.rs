//! A path as numbered layers: what [`Grid::layers`] writes, or the same typed by hand.

use std::cmp::Ordering::{Equal, Greater, Less};
use std::collections::BTreeSet;

use puzzle_core::grid::{Grid, Step};
use puzzle_core::prose::counted;
use puzzle_read::{Fault, Result, Value};

/// What people put in a cell that has no number.
const BLANKS: [char; 9] = ['.', '#', '_', '-', '?', '*', '·', 'x', 'X'];

/// The layers of a box, as a form that a path may be written in.
#[derive(Clone, Copy)]
pub(super) struct Layers<'g>(pub(super) &'g Grid);

impl Layers<'_> {
    /// The cells in the order of their numbers, if the rows of `text` have the shape of this box.
    /// Lines with words are titles. Layers may lie side by side or under one another.
    pub(super) fn read_layers(&self, text: Value) -> Option<Result<Vec<Vec<usize>>>> {
        let labels = self.labels_in(text)?;
        Some(layers_are_in_order(text).and_then(|()| self.in_order(&labels)))
    }

    /// Whether a line of `text` names a layer, as in `layer 2`, or is a row with a `.` in it.
    pub(super) fn is_meant_as_layers(text: Value) -> bool {
        let dotted = text.text().lines().filter(|line| line.contains('.'));
        layer_titles(text).next().is_some()
            || dotted.filter_map(row).any(|labels| labels.len() > 1 && labels.contains(&"."))
    }

    /// Whether `text` has more steps to a neighbouring cell as layers than as the `list` of cells that it
    /// may also be. One wrong number, wherever it is, costs either reading no more than two steps.
    pub(super) fn goes_farther(&self, text: Value, list: &[impl AsRef<[usize]>]) -> bool {
        let Some(labels) = self.labels_in(text) else { return false };
        let numbers: Vec<Option<usize>> = labels.iter().map(|it| it.number().ok()).collect();
        let goes_on = |cell: usize| {
            let next = numbers[cell]?.checked_add(1);
            let mut neighbours = self.0.steps().filter_map(|step| self.0.neighbour(cell, step));
            next.filter(|_| neighbours.any(|neighbour| numbers[neighbour] == next))
        };
        let in_layers: BTreeSet<usize> = (0..self.0.cells()).filter_map(goes_on).collect();
        let step = |[from, to]: &[_; 2]| Step::between(AsRef::as_ref(from), AsRef::as_ref(to));
        in_layers.len() > list.array_windows().filter_map(step).count()
    }

    /// The label of each cell. A worksheet leaves out the sides of 1, and [`Grid::layers`] does not.
    /// The titles show which it is.
    fn labels_in<'a>(&self, text: Value<'a>) -> Option<Vec<Value<'a>>> {
        let long_sides: Vec<_> = self.0.sides().iter().copied().filter(|&side| side > 1).collect();
        let layers: usize = self.0.sides().iter().rev().skip(2).product();
        let mut layouts = [&long_sides[..], self.0.sides()];
        if layer_titles(text).count() == layers {
            layouts.reverse();
        }
        layouts.into_iter().find_map(|sides| self.labels_in_layers_of(sides, text))
    }

    fn labels_in_layers_of<'a>(&self, sides: &[usize], text: Value<'a>) -> Option<Vec<Value<'a>>> {
        let [across, down] = [0, 1].map(|back| sides.iter().nth_back(back).map_or(1, |&side| side));
        let rows: Vec<Vec<&str>> = text.text().lines().filter_map(row).collect();
        let mut labels = Vec::new();
        for band in rows.chunks(down) {
            let width = band[0].len();
            if band.len() < down || width % across != 0 || band.iter().any(|it| it.len() != width) {
                return None;
            }
            for first in (0..width).step_by(across) {
                let layer = band.iter().flat_map(|row| &row[first..][..across]);
                labels.extend(layer.map(|label| text.slice(label)));
            }
        }
        (labels.len() == self.0.cells()).then_some(labels)
    }

    fn in_order(&self, labels: &[Value]) -> Result<Vec<Vec<usize>>> {
        let numbered = labels.iter().zip(0..).filter(|(label, _)| !is_blank(label));
        let numbered = numbered.map(|(label, cell)| Ok((label.number()?, cell)));
        let mut numbered: Vec<(usize, usize)> = numbered.collect::<Result<_>>()?;
        numbered.sort_unstable();
        // One 0 starts the count. Several are cells that are left out.
        let zeros = numbered.partition_point(|&(number, _)| number == 0);
        let (first, skipped) = if zeros == 1 { (0, 0) } else { (1, zeros) };
        let cell = |(next, &(number, cell)): (usize, &(usize, usize))| match number.cmp(&next) {
            Equal => Ok(self.0.cell(cell)),
            Less => Err(labels[cell].fault(format!("{number} is in the layers twice"))),
            Greater => Err(labels[cell].fault(format!("the layers have {number}, but no {next}"))),
        };
        (first..).zip(&numbered[skipped..]).map(cell).collect()
    }

    /// The fault of a text that is meant as layers, but has not the shape of this box.
    pub(super) fn wrong_layers(&self, text: Value) -> Fault {
        let across = counted(self.0.sides()[self.0.sides().len() - 1], "cell");
        let rows = format!("{across} in a row and `.` where there is no number");
        text.fault(format!("expected every layer of the {} box, with {rows}", self.0))
    }
}

fn is_blank(label: &str) -> bool {
    label.chars().all(|letter| BLANKS.contains(&letter))
}

/// The labels on a line that has nothing else. A spreadsheet leaves a cell with no number empty.
fn row(line: &str) -> Option<Vec<&str>> {
    let labels: Vec<&str> = if line.contains([',', ';', '\t']) {
        line.split([',', ';', '\t']).map(str::trim).collect()
    } else {
        line.split([' ', '|']).filter(|label| !label.is_empty()).collect()
    };
    let is_label = |label: &&str| is_blank(label) || label.bytes().all(|it| it.is_ascii_digit());
    let is_rule = line.contains("---");
    (!labels.is_empty() && !is_rule && labels.iter().all(is_label)).then_some(labels)
}

/// The name in each title such as `layer 2` or `Layer 0,1:`. A line may have several.
fn layer_titles(text: Value<'_>) -> impl Iterator<Item = &str> {
    // A sentence may begin in the same way.
    text.text().lines().filter(|line| !line.contains(" is ")).flat_map(|line| {
        let mut words = line.split_whitespace();
        std::iter::from_fn(move || {
            words.next().filter(|word| word.eq_ignore_ascii_case("layer"))?;
            let name = words.next().filter(|name| name.starts_with(char::is_numeric))?;
            Some(name.trim_end_matches(':'))
        })
    })
}

fn layers_are_in_order(text: Value) -> Result<()> {
    let mut last = Vec::new();
    for name in layer_titles(text) {
        let place: Vec<usize> = name.split(',').flat_map(str::parse).collect();
        if place < last {
            return Err(text.slice(name).fault("the layers must come in rising order"));
        }
        last = place;
    }
    Ok(())
}
