//! What a chain that does not fold may have been meant as: another reading, or one change away.

use puzzle_core::Budget;
use puzzle_read::Reading;
use snake_cube::{Chain, folds_within, repairs_within};

use crate::{Advice, Effort, Repair};

/// About half a second.
const NODES_FOR_A_READING: u64 = 50_000_000;

pub(super) fn advice(reading: &Reading<Chain>, effort: Effort, budget: &Budget) -> Vec<Advice> {
    let folds = |(_, chain): &&(String, Chain)| folds_within(chain, NODES_FOR_A_READING, budget);
    let folding: Vec<_> = reading.others.iter().filter(folds).map(|it| it.0.clone()).collect();
    // A reading that folds needs no change, and then the others are hardly meant.
    let others = if folding.is_empty() { &reading.others[..] } else { &[] };
    let mut advice = Vec::new();
    if !folding.is_empty() {
        advice.push(Advice::Readings(folding));
    }
    // A hundred million nodes take about a second.
    let nodes_in_a_round = match effort {
        Effort::Least => return advice,
        _ if budget.has_deadline() => u64::MAX,
        Effort::Quick => 20_000_000,
        Effort::Thorough => 200_000_000,
    };
    // Each other reading is written with its keyword first.
    let others = others.iter().map(|(text, chain)| (text.split(' ').next(), chain));
    let (mut found, mut undecided) = (Vec::new(), 0);
    for (keyword, chain) in [(None, &reading.value)].into_iter().chain(others) {
        let repairs = repairs_within(chain, nodes_in_a_round, budget);
        undecided += repairs.undecided;
        for repair in repairs.found {
            let reading = keyword.map(|keyword| (keyword.to_owned(), chain.to_string()));
            found.push(Repair { reading, change: repair.change, chain: repair.chain });
        }
    }
    advice.push(Advice::Repairs { found, undecided });
    advice
}
