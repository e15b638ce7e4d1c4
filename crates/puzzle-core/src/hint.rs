//! What can still be made of an attempt.

use crate::Puzzle;

/// How an attempt, which is the first cells of a path, stands beside the best answers.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Hint<P: Puzzle> {
    /// The puzzle's answer.
    pub best: P::Answer,
    /// The best answer that begins with the whole attempt. It is 0 or `false` if there is none.
    pub reach: P::Answer,
    /// The most cells of the attempt with which a best answer can begin.
    pub keep: usize,
    /// A best answer that begins with those cells. Its cell at index `keep` is the next step.
    pub witness: P::Witness,
    /// Whether all of this is proved. If not, each figure is the most that has been found.
    pub optimal: bool,
}

impl<P: Puzzle> Hint<P> {
    /// A hint with these fields.
    pub fn new(
        best: P::Answer,
        reach: P::Answer,
        keep: usize,
        witness: P::Witness,
        optimal: bool,
    ) -> Self {
        Self { best, reach, keep, witness, optimal }
    }
}
