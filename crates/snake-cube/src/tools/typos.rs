//! The single changes that make a chain fold, in each way that its text can be read.

use std::fmt::Write;

use puzzle_core::prose::counted;
use puzzle_core::tools::{Advice, Effort, Reading};
use serde_json::json;

use super::NODES_FOR_A_READING;
use crate::solver::folds_within;
use crate::solver::repair::repairs_within;
use crate::{Budget, Chain, Repair};

pub(super) fn advice(reading: &Reading<Chain>, effort: Effort, budget: &Budget) -> Advice {
    // A hundred million nodes take about a second.
    let nodes_in_a_round = match effort {
        _ if budget.has_deadline() => u64::MAX,
        Effort::Quick => 20_000_000,
        Effort::Thorough => 200_000_000,
    };
    // A reading that folds needs no change, and then the others are hardly meant.
    let folds = |(_, chain): &(String, Chain)| folds_within(chain, NODES_FOR_A_READING, budget);
    let others = if reading.others.iter().any(folds) { &[] } else { &reading.others[..] };
    let others = others.iter().map(|(text, chain)| (text.split(' ').next(), chain));

    let (mut text, mut suggestions, mut undecided) = (String::new(), Vec::new(), 0);
    for (keyword, chain) in [(None, &reading.value)].into_iter().chain(others) {
        let repairs = repairs_within(chain, nodes_in_a_round, budget);
        undecided += repairs.undecided;
        if !repairs.found.is_empty() {
            let meant = keyword.map(|it| format!("meant as `{it}`, which gives {chain}, and "));
            let meant = meant.unwrap_or_default();
            _ = writeln!(
                text,
                "If it was {meant}mistyped, each of these single changes makes it solvable:"
            );
        }
        for Repair { change, chain } in repairs.found {
            _ = writeln!(text, "  {chain}  {change}");
            let mut suggestion = json!({"change": change.to_string(), "chain": chain.to_string()});
            keyword.into_iter().for_each(|keyword| suggestion["reading"] = keyword.into());
            suggestions.push(suggestion);
        }
    }
    text += match (suggestions.len(), undecided) {
        (0, 0) => "No single change makes it solvable.\n",
        (0, _) => "No single change was found that makes it solvable.\n",
        _ => "",
    };
    if undecided > 0 {
        let left = counted(undecided, "change");
        _ = writeln!(text, "{left} left undecided; a longer --time-limit tries more.");
    }
    Advice::new(text, json!({"suggestions": suggestions, "undecided": undecided}))
}
