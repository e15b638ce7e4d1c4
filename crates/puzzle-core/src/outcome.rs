//! What solvers return.

use std::fmt;

use crate::{Budget, Puzzle};

/// Longer witnesses go unconfirmed, since checking would take longer than making them.
const MOST_CONFIRMED: usize = 10_000_000;

/// An answer, a witness that reaches it, and what is proved about doing better.
///
/// It prints as the answer and what is proved. With the `serde` feature it is written with the
/// fields of `puzzle solve --format json`.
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

    /// Fails if an answer that a legal witness has `reached` beats the bound, which is then wrong.
    pub fn admits(&self, reached: P::Answer) -> Result<(), String> {
        if P::is_better(reached, self.bound) {
            Err(format!("a witness reaches {reached}, but the bound is {}", self.bound))
        } else {
            Ok(())
        }
    }

    /// Holds the answer to the bound, and passes the witness through the checker unless it has over
    /// ten million items. An error describes a fault in the solver.
    pub fn confirm(&self, instance: &P::Instance) -> Result<(), String> {
        self.admits(self.answer)?;
        if P::witness_size(&self.witness) > MOST_CONFIRMED {
            return Ok(());
        }
        match P::check(instance, &self.witness) {
            Ok(reached) if reached == self.answer => Ok(()),
            Ok(reached) => {
                Err(format!("the answer is {}, but its witness reaches {reached}", self.answer))
            }
            Err(violation) => Err(format!("the solver's witness is not legal: {violation}")),
        }
    }
}

impl<P: Puzzle<Witness: PartialEq, Reason: PartialEq>> PartialEq for Outcome<P> {
    fn eq(&self, other: &Self) -> bool {
        self.answer == other.answer
            && self.bound == other.bound
            && self.reason == other.reason
            && self.nodes == other.nodes
            && self.witness == other.witness
    }
}

impl<P: Puzzle<Answer: Eq, Witness: Eq, Reason: Eq>> Eq for Outcome<P> {}

impl<P: Puzzle> fmt::Display for Outcome<P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.reason {
            Some(reason) => write!(f, "{}, proved: {reason}", self.answer),
            None => write!(f, "{}, not proved: the bound is {}", self.answer, self.bound),
        }
    }
}

#[cfg(feature = "serde")]
impl<P: Puzzle<Answer: serde::Serialize, Witness: serde::Serialize>> serde::Serialize
    for Outcome<P>
{
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(serde::Serialize)]
        struct Outcome<Answer, Witness> {
            puzzle: &'static str,
            answer: Answer,
            optimal: bool,
            bound: Answer,
            #[serde(skip_serializing_if = "Option::is_none")]
            reason: Option<String>,
            nodes: u64,
            witness: Witness,
        }
        let written = Outcome {
            puzzle: P::NAME,
            answer: self.answer,
            optimal: self.is_optimal(),
            bound: self.bound,
            reason: self.reason.as_ref().map(ToString::to_string),
            nodes: self.nodes,
            witness: &self.witness,
        };
        written.serialize(serializer)
    }
}

/// How a puzzle's solutions are counted.
pub struct Counting<P: Puzzle> {
    /// What is counted, in words.
    pub rule: &'static str,
    /// Counts them.
    pub count: fn(&P::Instance, &Budget) -> Result<Count, CountError>,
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
    /// The instance is not within this limit.
    TooLarge(&'static str),
}

impl fmt::Display for CountError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Stopped(seen) => write!(f, "stopped after {} solutions", seen.raw),
            Self::Overflow => f.write_str("there are 2^128 solutions or more, too many to count"),
            Self::TooLarge(limit) => write!(f, "counting and listing take {limit}"),
        }
    }
}

impl std::error::Error for CountError {}
