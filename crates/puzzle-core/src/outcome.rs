//! What solvers return.

use std::fmt;

use crate::Puzzle;

/// An answer, a witness that reaches it, and what is proved about doing better.
#[derive(Clone, Debug)]
pub struct Outcome<P: Puzzle> {
    answer: P::Answer,
    witness: P::Witness,
    bound: P::Answer,
    reason: Option<P::Reason>,
    nodes: u64,
}

impl<P: Puzzle> Outcome<P> {
    /// An answer that is proved best.
    pub fn optimal(answer: P::Answer, witness: P::Witness, reason: P::Reason) -> Self {
        Self { answer, witness, bound: answer, reason: Some(reason), nodes: 0 }
    }

    /// An answer that might be beaten, but by nothing better than `bound`.
    pub fn bounded(answer: P::Answer, witness: P::Witness, bound: P::Answer) -> Self {
        Self { answer, witness, bound, reason: None, nodes: 0 }
    }

    /// Records how many search nodes the solve took.
    pub fn with_nodes(self, nodes: u64) -> Self {
        Self { nodes, ..self }
    }

    /// The answer that the witness reaches.
    pub fn answer(&self) -> P::Answer {
        self.answer
    }

    /// The witness.
    pub fn witness(&self) -> &P::Witness {
        &self.witness
    }

    /// Gives up the rest of the outcome for its witness.
    pub fn into_witness(self) -> P::Witness {
        self.witness
    }

    /// Whether the answer is proved best.
    pub fn is_optimal(&self) -> bool {
        self.reason.is_some()
    }

    /// Why the answer is best, if that is proved.
    pub fn reason(&self) -> Option<&P::Reason> {
        self.reason.as_ref()
    }

    /// No answer is better than this. It equals the answer when that is optimal.
    pub fn bound(&self) -> P::Answer {
        self.bound
    }

    /// The search nodes visited: a measure of work that does not depend on the machine.
    pub fn nodes(&self) -> u64 {
        self.nodes
    }
}

/// How many solutions a puzzle has.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Count {
    /// Solutions that no symmetry of the puzzle turns into each other.
    pub distinct: u128,
    /// Every placement.
    pub raw: u128,
}

impl Count {
    /// Both counts.
    pub fn new(distinct: u128, raw: u128) -> Self {
        Self { distinct, raw }
    }
}

/// Why there is no count.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum CountError {
    /// The budget ran out, with this many solutions seen.
    Stopped(Count),
    /// The count needs more than 128 bits.
    Overflow,
}

impl fmt::Display for CountError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Stopped(seen) => write!(f, "stopped after {} placements", seen.raw),
            Self::Overflow => f.write_str("there are 2^128 placements or more, too many to count"),
        }
    }
}

impl std::error::Error for CountError {}
