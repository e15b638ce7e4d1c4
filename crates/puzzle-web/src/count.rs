//! Counts the solutions, with something to show at any time.
//!
//! A count tells how far it has got only when it ends. So it runs in rounds, each with more time.

use std::time::Duration;

use puzzle_core::Budget;
use puzzle_harness::steps::{self, Counted};

use crate::input::Input;
use crate::known::{Count, Known};
use crate::part::Play;
use crate::reply::{Reply, json};
use crate::report::{Report, tell};

const FIRST_ROUND: Duration = Duration::from_millis(100);
/// All the rounds before the last take at most a third longer than the last does.
const GROWTH: u32 = 4;

/// Reports each count that betters what is `known`.
pub(crate) fn count<P: Play>(input: &Input<P>, mut known: Known, report: Report) -> Reply {
    let mut limit = FIRST_ROUND;
    loop {
        let budget = Budget::unlimited().with_time_limit(limit);
        let counted = steps::count::<P>(input.instance(), &budget)?;
        let before = known.count.as_ref().map_or(Ok(0), |count| count.distinct.parse())?;
        if counted.complete || counted.distinct > before {
            let words = in_words(&counted, P::copies(input.instance()));
            known.count = Some(Count { distinct: counted.distinct.to_string(), words });
        }
        tell(report, &known);
        if counted.complete {
            return json(&());
        }
        limit *= GROWTH;
    }
}

fn in_words(&Counted { distinct, raw, complete, .. }: &Counted, copies: &str) -> String {
    let (different, all) = (grouped(distinct), grouped(raw));
    match distinct {
        1 if !complete => "At least 1 solution. The count is not finished.".to_owned(),
        _ if !complete => {
            format!("At least {different} different solutions. The count is not finished.")
        }
        0 => "There is no solution.".to_owned(),
        1 => format!("There is just one solution. With its {copies} copies, there are {all}."),
        _ => format!(
            "There are {different} different solutions. With their {copies} copies, there are {all}."
        ),
    }
}

/// With a comma between thousands.
fn grouped(number: u128) -> String {
    match number {
        ..1000 => number.to_string(),
        _ => format!("{},{:03}", grouped(number / 1000), number % 1000),
    }
}
