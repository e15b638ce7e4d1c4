//! What the program and the page know of a puzzle.

use std::io::{self, BufRead, Write};
use std::ops::ControlFlow;

use puzzle_core::proof::Proof;
use puzzle_core::prose::{excerpt, joined};
use puzzle_core::{Budget, CountError, Outcome, Portable, Puzzle, Report};
use puzzle_draw::Pictures;
use puzzle_read::{Fault, Kind, Notation, ReadAnswer, Reading, Value, WITNESS_LABEL};

use crate::advice::{Advice, Effort};
use crate::format::PathFormat;
use crate::hint::Hint;

/// No short form of an instance is longer than this.
pub(crate) const MOST_LETTERS: usize = 60;

/// A puzzle that can be read and explained. The defaults suit a case of lists and numbers.
pub trait Present: Portable<Answer: ReadAnswer> {
    /// How people write it.
    type Notation: Notation<Puzzle = Self>;

    /// One line for `--help`.
    const ABOUT: &'static str;
    /// A page for `puzzle help`, in place of that line and an example.
    const HELP: Option<&'static str> = None;
    /// Gives help that takes a search of its own, and so is no part of the outcome.
    const ADVISE: Advise<Self> = |_, _, _, _| Vec::new();
    /// What it can do besides.
    const EXTRAS: Extras<Self> = Extras::NONE;
    /// How it is drawn, if it is.
    const PICTURES: Option<Pictures<Self>> = None;
    /// Gives the answer, why, and steps to follow by hand.
    const REPORT: fn(&Self::Instance, &Outcome<Self>) -> Report =
        |_, outcome| plain_report(outcome);

    /// The instance on one line, to tell it from others: its first values, as in `[1,2] 3`.
    fn short_form(instance: &Self::Instance) -> String {
        let mut start = [b' '; 8 * MOST_LETTERS];
        // This fails once there is no more room, and so spares writing the rest.
        _ = serde_json::to_writer(&mut start[..], instance);
        let start = String::from_utf8_lossy(&start);
        let (mut parts, mut values) = (start.split('"').skip(1), Vec::new());
        while let Some((key, value)) = parts.next().zip(parts.next()) {
            let is_length = Self::Notation::SCHEMA.field(key).kind == Kind::Length;
            values.extend((!is_length).then(|| value.trim_matches([':', ',', '}', ' '])));
        }
        excerpt(&joined(values, " "), MOST_LETTERS)
    }
}

fn plain_report<P: Present>(outcome: &Outcome<P>) -> Report {
    let (answer, witness) =
        (outcome.answer().to_string(), serde_json::to_string(outcome.witness()));
    let witness = witness.expect("a witness can be written as JSON");
    let unproved = || format!("Not proved best: the bound is {}.", outcome.bound());
    Report {
        headline: format!("{}{answer}", P::Notation::HEADLINE),
        reason: Some(outcome.reason().map_or_else(unproved, |why| format!("Proved: {why}."))),
        steps: (witness != answer).then(|| format!("{WITNESS_LABEL}{witness}")),
        how_to_get_all: None,
    }
}

/// An answer that someone has given, with its witness once the checker has passed that.
pub struct Claim<P: Puzzle> {
    /// What is claimed, or reached.
    pub answer: P::Answer,
    /// A bare answer has none, and a streamed path is not held in a box that is too large to be searched.
    pub witness: Option<P::Witness>,
}

/// What the checker says of a witness.
pub(crate) type Checked<P> = Result<Claim<P>, <P as Puzzle>::Violation>;
/// A hint, or the rule that the attempt breaks.
pub type Hinted<P> = Result<Hint<P>, <P as Puzzle>::Violation>;
/// The same, for an attempt that has to be read first.
pub(crate) type HintReading<P> = Result<Reading<Hinted<P>>, Fault>;
/// What has been made, or why it cannot be.
pub(crate) type Made<T> = Result<T, Box<dyn std::error::Error>>;
pub(crate) type Advise<P> = fn(&Reading<Instance<P>>, &Outcome<P>, Effort, &Budget) -> Vec<Advice>;
type Instance<P> = <P as Puzzle>::Instance;
/// Writes the model and the proof, or says why a proved answer has none.
type Prove<P> = fn(
    &Instance<P>,
    &Outcome<P>,
    [&mut dyn Write; 2],
    &Budget,
) -> io::Result<Result<Proof, String>>;
type TakeOutcome<'a, P> = &'a mut dyn FnMut(Outcome<P>) -> ControlFlow<()>;

/// What only some puzzles can do. Being there is the capability, so no flag can disagree with it.
#[expect(clippy::type_complexity, reason = "each field is a plain function")]
pub struct Extras<P: Puzzle> {
    /// Reads the first cells of a witness, and says what can still be made of them.
    pub hint: Option<fn(&P::Instance, Value, &Budget) -> HintReading<P>>,
    /// Solves with an integer program alone.
    pub solve_by_ilp: Option<fn(&P::Instance, &Budget) -> Made<Outcome<P>>>,
    /// Solves for a best witness that is chosen by a seed.
    pub solve_seeded: Option<fn(&P::Instance, u64, &Budget) -> Made<Outcome<P>>>,
    /// Hands over one of each distinct best witness.
    pub each_best: Option<fn(&P::Instance, &Budget, TakeOutcome<P>) -> Result<(), CountError>>,
    /// Gives a model for an outside solver that is satisfiable exactly when a height can be reached.
    pub export: Option<fn(&P::Instance, usize) -> Result<String, String>>,
    /// Writes a model that says that something is better than an outcome, and a proof that it has no solution.
    pub prove: Option<Prove<P>>,
    /// Writes and checks witnesses that are paths of any length.
    pub paths: Option<Paths<P>>,
}

impl<P: Puzzle> Extras<P> {
    /// Nothing besides.
    pub const NONE: Self = Self {
        hint: None,
        solve_by_ilp: None,
        solve_seeded: None,
        each_best: None,
        export: None,
        prove: None,
        paths: None,
    };
}

/// Witnesses that can be too long to hold. A judged program prints one in place of its answer.
#[expect(clippy::type_complexity, reason = "each field is a plain function")]
pub struct Paths<P: Puzzle> {
    /// Writes one.
    pub write: fn(PathFormat, &P::Instance, &P::Witness, &mut dyn Write) -> io::Result<()>,
    /// How a witness for `check_stream` begins.
    pub stream_prefix: &'static str,
    /// Checks the next witness in a stream. A fault's place counts from its start.
    pub check_stream: fn(&P::Instance, &mut dyn BufRead) -> Result<Checked<P>, Fault>,
}
