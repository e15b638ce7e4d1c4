//! Chains as the lengths of their runs or rows.

use puzzle_core::prose::joined;
use puzzle_read::{Result, Value};
use snake_cube::MAX_CUBES;

use super::marks::fills;

/// A way to write the lengths of the runs.
pub(super) struct Convention {
    pub(super) word: &'static str,
    pub(super) meaning: &'static str,
    /// The steps in each run, given the lengths.
    steps: fn(&[usize]) -> Vec<usize>,
}

pub(super) const CONVENTIONS: [Convention; 4] = [
    Convention {
        word: "twice",
        meaning: "corners counted twice",
        steps: |lengths| lengths.iter().map(|length| length.saturating_sub(1)).collect(),
    },
    Convention { word: "steps", meaning: "steps between corners", steps: <[usize]>::to_vec },
    Convention {
        word: "once",
        meaning: "each cube counted once",
        // A corner goes with the run before it, unless that would leave the first run empty.
        steps: |lengths| {
            let short = if lengths[0] > 1 { 0 } else { lengths.len() - 1 };
            let steps = |run: usize| lengths[run].saturating_sub(usize::from(run == short));
            (0..lengths.len()).map(steps).collect()
        },
    },
    Convention { word: "rows", meaning: "rows laid side by side", steps: steps_of_rows },
];

/// Nothing in the total tells rows from runs that are counted once, so they must be stated.
const GUESSED: &[Convention] = CONVENTIONS.split_at(3).0;

/// A row of two or more cubes is a run, and one step leads from each row to the next.
fn steps_of_rows(rows: &[usize]) -> Vec<usize> {
    let (mut steps, mut across) = (Vec::new(), 0);
    for &row in rows {
        if row != 1 {
            steps.extend(Some(std::mem::take(&mut across)).filter(|&across| across > 0));
            steps.push(row.saturating_sub(1));
        }
        across += 1;
    }
    steps.extend(Some(across - 1).filter(|&across| across > 0));
    steps
}

/// Unless the convention is stated, it is the one whose total fills the box.
pub(super) fn read(
    phrase: Value,
    words: &[Value],
    stated: Option<&Convention>,
    sides: Option<[usize; 3]>,
) -> Result<(Vec<bool>, String)> {
    let numbers: Vec<Value> = match words {
        [] => return Err(phrase.expected("a chain")),
        // Runs are short, so people write them without spaces too.
        [only] if only.len() > 2 && only.starts_with(char::is_numeric) => {
            only.letters().filter(|letter| !letter.is("-")).take(MAX_CUBES).collect()
        }
        _ => words.to_vec(),
    };
    let lengths = numbers.iter().map(|number| number.number::<u8>().map(usize::from));
    let lengths: Vec<usize> = lengths.collect::<Result<_>>()?;
    let cubes = |convention: &Convention| 1 + (convention.steps)(&lengths).iter().sum::<usize>();
    let is_possible = |convention: &&Convention| !(convention.steps)(&lengths).contains(&0);
    let fills_the_box = |convention: &&Convention| fills(sides, cubes(convention));
    let fitting: Vec<&Convention> = match stated {
        Some(_) => stated.into_iter().filter(is_possible).collect(),
        None => GUESSED.iter().filter(is_possible).filter(fills_the_box).collect(),
    };
    let [convention] = fitting[..] else {
        let total =
            |it: &Convention| format!("`{}` ({}) gives {} cubes", it.word, it.meaning, cubes(it));
        let totals = joined(GUESSED.iter().filter(is_possible).map(total), ", ");
        if stated.is_some() || totals.is_empty() {
            return Err(phrase.fault("these lengths leave a run with no step in it"));
        }
        let problem = "the total of these run lengths does not show how they are counted";
        let advice = format!("check them, or put one of these words first: {totals}");
        return Err(phrase.fault(format!("{problem}; {advice}")));
    };
    let mut turns = vec![false];
    for steps in (convention.steps)(&lengths) {
        turns.extend((1..=steps).map(|step| step == steps));
    }
    turns.pop();
    turns.push(false);
    Ok((turns, format!("run lengths, {}", convention.meaning)))
}
