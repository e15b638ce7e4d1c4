//! `puzzle check`.

use puzzle_core::Outcome;
use serde::Serialize;

use super::console::{announce, note_unreached};
use super::read::{check_all, instances, only_instance};
use super::stream::Stream;
use super::submission::{answer, claimed};
use super::write::{Position, json_line};
use crate::present::Claim;
use crate::steps::solve_from;
use crate::task::Check;
use crate::{Console, Error, Format, Present, Result, Source, Status};

/// What is said of a witness.
#[derive(Serialize)]
#[serde(untagged, bound = "")]
pub(super) enum Line<P: Present> {
    Legal { valid: bool, answer: P::Answer, best: P::Answer, optimal: bool, bound: P::Answer },
    Illegal { valid: bool, error: String },
}

/// `open` gives the witnesses, and is called once the cases are known to be readable.
pub(crate) fn run<P: Present>(
    task: &Check,
    open: impl FnOnce() -> Result<Stream>,
    console: &mut dyn Console,
) -> Result<Status> {
    if let Some(expected) = &task.expected {
        let instance = only_instance::<P>(&task.input, console)?;
        let line = Line::<P>::of_submission(&instance, open()?, expected, console)?;
        return line.print(task.format, &Position::only(&instance), console);
    }
    let (instances, names) = instances::<P>(&task.input, console)?;
    let verdicts = check_all::<P>(open()?, &instances.iter().collect::<Vec<_>>())?;
    let (mut status, count) = (Status::Done, instances.len());
    for (index, (instance, verdict)) in instances.iter().zip(verdicts).enumerate() {
        if console.is_cancelled() {
            return Ok(status.and(note_unreached(index, count, console)));
        }
        let line = match announce(verdict, console) {
            Ok(Claim { answer, witness }) => {
                Line::<P>::legal(answer, &console.work(|it| solve_from(instance, witness, it))?)?
            }
            Err(violation) => Line::illegal(violation),
        };
        let position = Position { instance, index, count, name: names[index].as_deref() };
        status = status.and(line.print(task.format, &position, console)?);
    }
    Ok(status)
}

impl<P: Present> Line<P> {
    /// Judges what a program has printed, where anything unreadable is the program's fault.
    fn of_submission(
        instance: &P::Instance,
        output: Stream,
        expected: &Source,
        console: &mut dyn Console,
    ) -> Result<Self> {
        let mut claim = claimed::<P>(instance, output);
        let witness = claim.as_mut().ok().and_then(|claim| claim.value.witness.take());
        let outcome = console.work(|budget| solve_from::<P>(instance, witness, budget))?;
        let best = outcome.answer();
        if let Ok(stated) = answer::<P>(expected.text().trim())
            && (P::is_better(best, stated) || P::is_better(stated, outcome.bound()))
        {
            console.note(&format!("{} expects {stated}, which is not the answer", &expected.name));
        }
        let has_witness = P::EXTRAS.paths.is_some();
        Ok(match claim.map(|claim| announce(claim, console).answer) {
            Ok(answer) if has_witness || answer == best => Self::legal(answer, &outcome)?,
            Ok(answer) => Self::illegal(format!("it answers {answer}, but the answer is {best}")),
            Err(error) => Self::illegal(error),
        })
    }

    fn legal(answer: P::Answer, outcome: &Outcome<P>) -> Result<Self> {
        outcome.admits(answer).map_err(Error::Internal)?;
        let (found, bound) = (outcome.answer(), outcome.bound());
        let best = if P::is_better(found, answer) { found } else { answer };
        Ok(Self::Legal { valid: true, answer, best, optimal: answer == bound, bound })
    }

    pub(super) fn illegal(error: impl ToString) -> Self {
        Self::Illegal { valid: false, error: error.to_string() }
    }

    pub(super) fn print(
        &self,
        format: Format,
        position: &Position<P>,
        console: &mut dyn Console,
    ) -> Result<Status> {
        let (status, text) = self.verdict();
        match (format, self) {
            (Format::Json, _) => json_line(&position.numbered(self), console.out())?,
            (Format::Answer, Self::Legal { answer, .. }) => writeln!(console.out(), "{answer}")?,
            _ => writeln!(console.out(), "{text}")?,
        }
        Ok(status)
    }

    fn verdict(&self) -> (Status, String) {
        let (answer, best, bound) = match self {
            Self::Illegal { error, .. } => return (Status::Wrong, format!("Not valid: {error}.")),
            Self::Legal { answer, best, bound, .. } => (answer, best, bound),
        };
        let (status, remark) = if answer == bound {
            (Status::Done, "which is optimal".to_owned())
        } else if answer == best {
            (Status::Unproved, format!("the best known, but not proved best: the bound is {bound}"))
        } else if best == bound {
            (Status::Wrong, format!("but the best is {best}"))
        } else {
            (Status::Wrong, format!("but {best} is possible"))
        };
        (status, format!("Valid: it reaches {answer}, {remark}."))
    }
}
