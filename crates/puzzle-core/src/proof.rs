//! Writes a model in the OPB format, and a proof that it has no solution in version 3 of VeriPB's.

use std::fmt::{self, Display, Write as _};
use std::io::{self, BufWriter, Write};

use crate::Budget;

/// What came of asking for a proof that nothing is better.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Proof {
    /// The model and the proof are written.
    Written,
    /// The witness uses everything, and so is the whole proof. Nothing is written.
    NotNeeded,
    /// The answer is not proved, or its reason has no written form. Nothing is written.
    Unavailable,
}

/// Fails with [`io::ErrorKind::TimedOut`] if the budget is spent.
pub fn within(budget: &Budget) -> io::Result<()> {
    if budget.is_spent() { Err(io::ErrorKind::TimedOut.into()) } else { Ok(()) }
}

/// The number of a constraint. Those of the model count from 1, and the proof's follow.
pub type Id = u64;

/// A model or a proof that is being written.
pub struct Lines<'a> {
    out: BufWriter<&'a mut dyn Write>,
    last: Id,
}

impl<'a> Lines<'a> {
    /// Writes a model with so many variables. Its first line counts its constraints, so `write` runs twice.
    pub fn model<T>(
        out: &'a mut dyn Write,
        variables: usize,
        write: impl Fn(&mut Lines) -> io::Result<T>,
    ) -> io::Result<(Self, T)> {
        let mut nowhere = io::sink();
        let (mut counter, mut model) = (Lines::new(&mut nowhere), Self::new(out));
        write(&mut counter)?;
        model.text(format_args!("* #variable= {variables} #constraint= {}", counter.last))?;
        let written = write(&mut model)?;
        model.out.flush().map(|()| (model, written))
    }

    fn new(out: &'a mut dyn Write) -> Self {
        Self { out: BufWriter::new(out), last: 0 }
    }

    /// Ends a model, and begins its proof with a comment that names the `method`.
    pub fn then_proof(self, out: &'a mut dyn Write, method: &str) -> io::Result<Self> {
        let mut proof = Self { last: self.last, ..Self::new(out) };
        proof.text(format_args!("pseudo-Boolean proof version 3.0\n% By {method}."))?;
        Ok(proof)
    }

    /// Writes a line that makes no constraint.
    pub fn text(&mut self, text: impl Display) -> io::Result<()> {
        writeln!(self.out, "{text}")
    }

    /// Writes a constraint, or a rule that derives one.
    pub fn add(&mut self, rule: impl Display) -> io::Result<Id> {
        self.last += 1;
        writeln!(self.out, "{rule} ;").map(|()| self.last)
    }

    /// Derives `claim`. `refute` is given its negation, and must end with a contradiction.
    pub fn by_contradiction(
        &mut self,
        claim: impl Display,
        refute: impl FnOnce(&mut Self, Id) -> io::Result<()>,
    ) -> io::Result<Id> {
        self.text(format_args!("pbc {claim} : subproof"))?;
        self.last += 1;
        refute(self, self.last)?;
        self.add("qed : -1")
    }

    /// Derives a contradiction by unit propagation.
    pub fn contradiction(&mut self) -> io::Result<()> {
        self.add("rup >= 1").map(drop)
    }

    /// Ends a proof whose last line is a contradiction.
    pub fn conclude(mut self) -> io::Result<Proof> {
        self.text("output NONE;\nconclusion UNSAT : -1;\nend pseudo-Boolean proof;")?;
        self.out.flush().map(|()| Proof::Written)
    }
}

/// The left side of a constraint, in which every literal has one weight.
pub fn terms(weight: i64, literals: impl IntoIterator<Item: Display>) -> String {
    crate::prose::joined(literals.into_iter().map(|literal| format!("{weight} {literal}")), " ")
}

/// A `pol` rule: a sum of multiples of constraints. A literal stands for its being at least 0.
#[derive(Default)]
pub struct Sum(String);

impl Sum {
    /// Adds a multiple of a constraint.
    pub fn add(&mut self, times: u64, constraint: impl Display) {
        let plus = if self.0.is_empty() { "" } else { " +" };
        let written = match times {
            0 => Ok(()),
            1 => write!(self.0, " {constraint}{plus}"),
            _ => write!(self.0, " {constraint} {times} *{plus}"),
        };
        written.expect("a string takes any text");
    }

    /// Divides all so far, rounding up, and multiplies it again by `times`.
    pub fn round(&mut self, divisor: u64, times: u64) {
        self.0 += &format!(" {divisor} d {times} *");
    }
}

impl Display for Sum {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "pol{}", self.0)
    }
}
