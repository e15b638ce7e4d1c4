//! The proof for a flat board with both sides even, which follows [`Reason::Bands`](crate::Reason::Bands).
//!
//! A cell is *lost* if it is unused or an end. The variable `yA_I` says that band `I` of those that run
//! along axis `A` has two lost cells.

use std::io;

use puzzle_core::proof::{Id, Lines, Sum, terms, within};

use crate::model::{Model, Names};
use crate::{Budget, Instance};

/// Ends with a contradiction.
pub(super) fn write(
    instance: &Instance,
    model: &Model,
    proof: &mut Lines,
    budget: &Budget,
) -> io::Result<()> {
    let [first, second] = instance.long_axes()[..] else { unreachable!("the board is flat") };
    let rows = Bands { instance, model, along: second, across: first };
    let columns = Bands { along: first, across: second, ..rows };
    let loses_few = rows.write(proof, budget)?;
    let columns_lose_few = columns.write(proof, budget)?;
    // Where a band and a strip both lose few, no step leaves their block, which so has two lost cells.
    for (band, &loses_few) in loses_few.iter().enumerate() {
        within(budget)?;
        for strip in 0..columns_lose_few.len() {
            let mut sum = Sum::default();
            for cell in [2 * strip, 2 * strip + 1].map(|column| rows.cell(2 * band, column)) {
                sum.add(1, model.cells[cell].leaves_block.expect("the model has blocks"));
            }
            sum.round(2, 1);
            sum.add(1, loses_few);
            let step = proof.add(sum)?;
            proof.add(format_args!(
                "rup 1 {} 1 {} >= 1",
                rows.loses_two(band),
                columns.loses_two(strip)
            ))?;
            proof.text(format_args!("del id {step} ;"))?;
        }
        proof.add(format_args!("rup 1 {} >= 1", rows.loses_two(band)))?;
    }
    proof.contradiction()
}

/// The board as pairs of lines that run along one axis.
#[derive(Clone, Copy)]
struct Bands<'a> {
    instance: &'a Instance,
    model: &'a Model,
    along: usize,
    across: usize,
}

impl Bands<'_> {
    fn cell(&self, line: usize, at: usize) -> usize {
        let mut cell = vec![0; self.instance.sides().len()];
        [cell[self.across], cell[self.along]] = [line, at];
        self.instance.grid().number(&cell)
    }

    fn loses_two(&self, band: usize) -> String {
        format!("y{}_{band}", self.along)
    }

    /// Shows that a band with a step between two of its blocks loses two cells, and that not all bands
    /// can. For each band it gives the constraint that it loses at most one otherwise.
    fn write(&self, proof: &mut Lines, budget: &Budget) -> io::Result<Vec<Id>> {
        let (names, sides) = (Names(self.instance.grid()), self.instance.sides());
        let (mut all_losses, mut loses_few) = (Sum::default(), Vec::new());
        all_losses.add(1, self.model.longer);
        all_losses.add(1, self.model.two_ends.expect("it is no loop")[1]);
        for band in 0..sides[self.across] / 2 {
            within(budget)?;
            let (lines, loses_two) = ([2 * band, 2 * band + 1], self.loses_two(band));
            let cells =
                || (0..sides[self.along]).flat_map(|at| lines.map(|line| self.cell(line, at)));
            let lost =
                terms(1, cells().flat_map(|it| [format!("~{}", names.used(it)), names.end(it)]));
            let kept =
                terms(1, cells().flat_map(|it| [names.used(it), format!("~{}", names.end(it))]));
            let most = 4 * sides[self.along] - 1;
            all_losses.add(
                1,
                proof.add(format_args!("red {lost} 2 ~{loses_two} >= 2 : {loses_two} -> 0"))?,
            );
            let otherwise = proof
                .add(format_args!("red {kept} {most} {loses_two} >= {most} : {loses_two} -> 1"))?;
            for line in lines {
                for at in (1..sides[self.along] - 1).step_by(2) {
                    let count = proof.add(self.count_around(line, at, otherwise))?;
                    let step = names.step(self.cell(line, at), self.cell(line, at + 1), self.along);
                    proof.add(format_args!("rup 1 ~{step} 1 {loses_two} >= 1"))?;
                    proof.text(format_args!("del id {count} ;"))?;
                }
            }
            loses_few.push(otherwise);
        }
        proof.add(all_losses)?;
        Ok(loses_few)
    }

    /// If the step after `at` is taken, each side of it has an odd number of cells left for steps along
    /// the line. Those pair every other cell with one of the rest, so one on each side goes without.
    fn count_around(&self, line: usize, at: usize, loses_few: Id) -> Sum {
        let mut sum = Sum::default();
        sum.add(1, loses_few);
        for place in 0..self.instance.sides()[self.along] {
            let cell = self.cell(line, place);
            let of_cell = &self.model.cells[cell];
            let turn = |axis: usize| of_cell.turns[axis].expect("both sides are long");
            if place.is_multiple_of(2) == (place <= at) {
                sum.add(1, of_cell.at_least);
                sum.add(1, turn(self.across));
            } else {
                sum.add(1, turn(self.along));
                sum.add(1, format_args!("~{}", Names(self.instance.grid()).used(cell)));
            }
        }
        sum
    }
}
