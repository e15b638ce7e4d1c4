//! Writes an [`Argument`] by prices, as one sum of the model's constraints for each colouring of the ends.
//!
//! The sums ignore cells and steps outside the place. Unit propagation shows that those are not used.

use std::io;

use puzzle_core::proof::{Id, Lines, Sum, terms};

use super::prices::{Argument, CELL, Place, Prices};
use crate::model::{Model, Names};

/// For black and for white, that at least and at most the assumed number of ends have that colour.
type EndCounts = [[Id; 2]; 2];

/// Ends with a contradiction.
pub(super) fn write(argument: &Argument, model: &Model, proof: &mut Lines) -> io::Result<()> {
    let Argument { place, prices } = argument;
    let Some([two_or_more, two_or_fewer]) = model.two_ends else {
        return refute(place, prices[0].as_ref(), None, model, proof);
    };
    let (region, grid) = (place.region, place.region.instance.grid());
    // Rounding to a parity works only on sums over the whole box.
    let cells: Vec<u32> = if prices.iter().flatten().any(|prices| prices.needs_parity) {
        (0..grid.cells() as u32).collect()
    } else {
        place.cells.iter().map(|&(cell, _)| cell).collect()
    };
    let ends_on = |black: bool| {
        let cells = cells.iter().filter(move |&&cell| region.is_black(cell) == black);
        cells.map(|&cell| Names(grid).end(cell as usize))
    };
    let refute_with = |black_ends: usize, [at_least, at_most]: [Id; 2], proof: &mut Lines| {
        let white = [
            proof.add(format_args!("pol {two_or_more} {at_most} +"))?,
            proof.add(format_args!("pol {two_or_fewer} {at_least} +"))?,
        ];
        refute(place, prices[black_ends].as_ref(), Some([[at_least, at_most], white]), model, proof)
    };

    let black_ends = terms(1, ends_on(true));
    let mut at_least = proof.add(format_args!("rup {black_ends} >= 0"))?;
    for count in 0..2 {
        let more = format!("{black_ends} >= {}", count + 1);
        at_least = proof.by_contradiction(more, |proof, at_most| {
            refute_with(count, [at_least, at_most], proof)
        })?;
    }
    let mut at_most_two = Sum::default();
    at_most_two.add(1, two_or_fewer);
    ends_on(false).for_each(|end| at_most_two.add(1, end));
    let at_most = proof.add(at_most_two)?;
    refute_with(2, [at_least, at_most], proof)
}

fn refute(
    place: &Place,
    prices: Option<&Prices>,
    end_counts: Option<EndCounts>,
    model: &Model,
    proof: &mut Lines,
) -> io::Result<()> {
    let Some(prices) = prices else { return proof.contradiction() };
    let mut sum = Sum::default();
    let longer = if prices.needs_parity {
        longer_by_two(place, end_counts, model, proof)?
    } else {
        model.longer
    };
    sum.add(CELL.unsigned_abs(), longer);
    for (limits, price) in end_counts.iter().flatten().zip(prices.for_ends) {
        sum.add(price.unsigned_abs(), limits[usize::from(price > 0)]);
    }
    let axes = place.region.instance.long_axes();
    for &(cell, ways) in &place.cells {
        let (of_cell, is_fixed) = (&model.cells[cell as usize], place.region.is_fixed_end(cell));
        // A used cell takes two of these, and a fixed end one. Each has a constraint that allows it once.
        let steps = place.gains(cell, ways, &prices.rule);
        let steps =
            steps.map(|(axis, gain)| (gain, of_cell.turns[axes[axis]].expect("it has a step")));
        let ending = of_cell.may_end.filter(|_| !is_fixed);
        let ending = ending.map(|once| (-prices.for_ends[place.colour(cell)], once));
        let mut options = Vec::from_iter(steps.chain(ending));
        options.sort_unstable_by(|a, b| b.cmp(a));
        // Charging for each link what the last one taken gains leaves only the best with a gain.
        let charge = match options[..] {
            [] => continue,
            [(gain, _), ..] if is_fixed => gain,
            [(only, _)] => -CELL - only.abs(),
            [_, (second, _), ..] => second,
        };
        sum.add(charge.unsigned_abs(), if charge > 0 { of_cell.at_most } else { of_cell.at_least });
        sum.add((options[0].0 - charge).unsigned_abs(), options[0].1);
    }
    proof.add(sum)?;
    proof.contradiction()
}

/// The demand for one more cell still. Each colour has half of the cells, give or take its ends, and
/// both halves round up.
fn longer_by_two(
    place: &Place,
    end_counts: Option<EndCounts>,
    model: &Model,
    proof: &mut Lines,
) -> io::Result<Id> {
    let mut halves = Sum::default();
    for colour in 0..2 {
        let mut half = Sum::default();
        half.add(2, model.longer);
        for (cell, of_cell) in (0..).zip(&model.cells) {
            half.add(
                1,
                if place.colour(cell) == colour { of_cell.at_most } else { of_cell.at_least },
            );
        }
        if let Some(counts) = end_counts {
            half.add(1, counts[colour][0]);
            half.add(1, counts[1 - colour][1]);
        }
        half.round(4, 1);
        halves.add(1, proof.add(half)?);
    }
    proof.add(halves)
}
