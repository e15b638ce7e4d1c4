//! A hint on the first cells of a path.

use std::fmt;

use puzzle_core::prose::counted;
use puzzle_core::{Portable, Puzzle};
use serde_json::{Value, json};

/// No move adds more cells than this.
pub(crate) const MOST_CELLS_AHEAD: usize = 128;

/// A solver's hint, with the puzzle's own words for it. It prints as `puzzle hint` does.
pub struct Hint<P: Puzzle> {
    /// What the solver found.
    pub figures: puzzle_core::Hint<P>,
    /// How many cells the attempt has.
    pub tried: usize,
    /// The next cells of a best answer, after those to keep.
    pub ahead: Vec<Vec<usize>>,
    /// The step to the first of them, if there is one.
    pub(crate) next_step: Option<String>,
    /// What a best answer is called.
    pub goal: String,
    /// What the whole attempt can reach.
    pub so_far: String,
}

impl<P: Portable> Hint<P> {
    /// What `--format json` prints.
    pub fn json(&self) -> Value {
        let puzzle_core::Hint { best, reach, keep, witness, optimal, .. } = &self.figures;
        let next = self.ahead.first();
        json!({"best": best, "reach": reach, "keep": keep, "witness": witness, "next": next, "optimal": optimal})
    }
}

impl<P: Puzzle> fmt::Display for Hint<P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { figures, tried, next_step, goal, so_far, .. } = self;
        if figures.keep == 0 && next_step.is_none() {
            writeln!(f, "{so_far}.")?;
        } else if figures.keep == *tried && next_step.is_none() {
            writeln!(f, "Done: this is {goal}.")?;
        } else if figures.keep == *tried {
            writeln!(f, "Yes: you can still reach {goal}.")?;
        } else {
            let verdict = if figures.optimal { "No: you cannot" } else { "No way was found to" };
            writeln!(f, "{verdict} reach {goal} from here. {so_far}.")?;
            match figures.keep {
                0 => writeln!(f, "Start again.")?,
                keep => writeln!(f, "Take back {}.", counted(tried - keep, "step"))?,
            }
        }
        if let Some(step) = next_step {
            writeln!(f, "Next: {step}.")?;
        }
        if !figures.optimal {
            writeln!(f, "Not proved: the search stopped early, and more may be possible.")?;
        }
        Ok(())
    }
}
