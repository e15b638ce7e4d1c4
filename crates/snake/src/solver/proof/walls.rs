//! Walls: the cells that a snake cannot pass through, since they cannot turn or are its fixed ends.
//!
//! Prices cannot see that a snake is in one piece. So where walls or blocked cells cut the box into
//! parts, the proof assumes in turn that each part is visited, and then that none is.

use std::io;

use puzzle_core::Budget;
use puzzle_core::proof::{Id, Lines, Sum, within};

use super::prices::{Argument, Place};
use super::sums;
use crate::model::{self, Model, Names};
use crate::solver::region::Region;
use crate::solver::room;

pub(super) struct Walls<'a> {
    region: &'a Region<'a>,
    /// Each after those that stop it from turning.
    in_order: Vec<u32>,
    pub(super) sorted: Vec<usize>,
    /// Those that can be ends.
    ends: Vec<u32>,
}

impl<'a> Walls<'a> {
    pub(super) fn of(region: &'a Region<'a>) -> Self {
        let fixed = Vec::from_iter(region.ends.into_iter().flatten());
        let in_order = [fixed.clone(), room::stuck_cells(region)].concat();
        let mut sorted = Vec::from_iter(in_order.iter().map(|&cell| cell as usize));
        sorted.sort_unstable();
        let ends = if region.has_free_end() { in_order.clone() } else { fixed };
        Self { region, in_order, sorted, ends }
    }

    /// All parts at once.
    pub(super) fn everywhere(&self) -> Place<'a> {
        let inner =
            self.region.cells().filter(|&it| self.sorted.binary_search(&(it as usize)).is_err());
        Place::new(self.region, inner.collect(), &self.ends, true)
    }

    /// The last is for a snake that visits no part.
    pub(super) fn argument_for_each_part(
        &self,
        length: usize,
        budget: &Budget,
    ) -> io::Result<Option<Vec<Argument<'a>>>> {
        let place_of = |part: Vec<usize>| {
            let inner = part.into_iter().map(|cell| cell as u32).collect();
            Place::new(self.region, inner, &self.ends, false)
        };
        let parts = model::parts(self.region.instance, &self.sorted).into_iter().map(place_of);
        let places = parts.chain([Place::new(self.region, Vec::new(), &self.ends, true)]);
        places.map(|place| Argument::find(place, length, budget)).collect()
    }

    /// Shows for each wall that it is unused, or an end.
    pub(super) fn write_only_ends(&self, proof: &mut Lines) -> io::Result<Vec<Id>> {
        let (instance, mut lines) = (self.region.instance, Vec::new());
        let names = Names(instance.grid());
        for cell in self.in_order.iter().map(|&cell| cell as usize) {
            let or_an_end = if instance.is_closed() {
                String::new()
            } else {
                format!(" 1 {}", names.end(cell))
            };
            lines.push(proof.add(format_args!("rup 1 ~{}{or_an_end} >= 1", names.used(cell)))?);
        }
        Ok(lines)
    }

    /// Ends with a contradiction.
    pub(super) fn write_each_part(
        &self,
        arguments: &[Argument],
        model: &Model,
        proof: &mut Lines,
        budget: &Budget,
    ) -> io::Result<()> {
        let (one_side, weight_of_a_wall) = model.one_side.expect("the model has walls");
        let mut at_most_one_part = Sum::default();
        at_most_one_part.add(1, one_side);
        for only_an_end in self.write_only_ends(proof)? {
            at_most_one_part.add(weight_of_a_wall, only_an_end);
        }
        proof.add(at_most_one_part)?;
        let (in_no_part, in_each_part) = arguments.split_last().expect("there is one for no part");
        for (part, argument) in in_each_part.iter().enumerate() {
            within(budget)?;
            let is_not_visited = format!("1 ~p{part} >= 1");
            proof
                .by_contradiction(is_not_visited, |proof, _| sums::write(argument, model, proof))?;
        }
        sums::write(in_no_part, model, proof)
    }
}
