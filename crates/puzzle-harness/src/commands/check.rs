//! `puzzle check`.

use crate::format::Format;
use crate::present::Present;
use puzzle_core::Outcome;
use serde::Serialize;

use crate::commands::console::{Position, announce, note_unreached};
use crate::commands::read::{check_witnesses, instances, only_instance};
use crate::commands::stream::Stream;
use crate::commands::submission::{answer, claimed};
use crate::steps;
use crate::task::Check;
use crate::{Console, Error, Source, Status};

#[derive(Serialize)]
#[serde(untagged)]
enum Line<Answer> {
    Legal { valid: bool, answer: Answer, best: Answer, optimal: bool, bound: Answer },
    Illegal { valid: bool, error: String },
}

/// `open` gives the witnesses, and is called once the cases are known to be readable.
pub(crate) fn run<P: Present>(
    task: &Check,
    open: impl FnOnce() -> Result<Stream, Error>,
    console: &mut dyn Console,
) -> Result<Status, Error> {
    if let Some(expected) = &task.expected {
        return check_submission::<P>(task, open, expected, console);
    }
    let (instances, names) = instances::<P>(&task.input, console)?;
    let verdicts = check_witnesses::<P>(open()?, &instances.iter().collect::<Vec<_>>())?;
    let (mut status, count) = (Status::Done, instances.len());
    for (index, ((instance, name), verdict)) in
        instances.iter().zip(names).zip(verdicts).enumerate()
    {
        if console.is_cancelled() {
            return Ok(status.and(note_unreached(index, count, console)));
        }
        let line = match announce(verdict, console) {
            Ok(claim) => Line::legal(claim.answer, &solve::<P>(instance, claim.witness, console)?)?,
            Err(violation) => Line::Illegal { valid: false, error: violation.to_string() },
        };
        status = status.and(line.print(task.format, &Position { index, count, name }, console)?);
    }
    Ok(status)
}

/// Says which rule the only witness breaks.
pub(super) fn not_valid(
    error: String,
    format: Format,
    console: &mut dyn Console,
) -> Result<Status, Error> {
    Line::<bool>::Illegal { valid: false, error }.print(format, &Position::ONLY, console)
}

/// Judges what a program has printed, where anything unreadable is the program's fault.
fn check_submission<P: Present>(
    task: &Check,
    open: impl FnOnce() -> Result<Stream, Error>,
    expected: &Source,
    console: &mut dyn Console,
) -> Result<Status, Error> {
    let instance = only_instance::<P>(&task.input, console)?;
    let mut claim = claimed::<P>(&instance, open()?);
    let witness = claim.as_mut().ok().and_then(|claim| claim.value.witness.take());
    let outcome = solve::<P>(&instance, witness, console)?;
    if let Ok(stated) = answer::<P>(expected.text().trim())
        && (P::is_better(outcome.answer(), stated) || P::is_better(stated, outcome.bound()))
    {
        console.note(&format!("{} expects {stated}, which is not the answer", expected.name()));
    }
    let line = match claim.map(|claim| announce(claim, console).answer) {
        Ok(answer) if P::EXTRAS.paths.is_some() || answer == outcome.answer() => {
            Line::legal(answer, &outcome)?
        }
        Ok(answer) => Line::Illegal {
            valid: false,
            error: format!("it answers {answer}, but the answer is {}", outcome.answer()),
        },
        Err(error) => Line::Illegal { valid: false, error },
    };
    line.print(task.format, &Position::ONLY, console)
}

fn solve<P: Present>(
    instance: &P::Instance,
    witness: Option<P::Witness>,
    console: &mut dyn Console,
) -> Result<Outcome<P>, Error> {
    let outcome = steps::solve_from::<P>(instance, witness, &console.begin(None));
    console.end();
    outcome
}

impl<Answer: Copy + PartialEq + std::fmt::Display + Serialize> Line<Answer> {
    fn legal<P: Present<Answer = Answer>>(
        answer: Answer,
        outcome: &Outcome<P>,
    ) -> Result<Self, Error> {
        outcome.admits(answer).map_err(Error::Internal)?;
        let (found, bound) = (outcome.answer(), outcome.bound());
        let best = if P::is_better(found, answer) { found } else { answer };
        Ok(Self::Legal { valid: true, answer, best, optimal: answer == bound, bound })
    }

    fn print(
        &self,
        format: Format,
        position: &Position,
        console: &mut dyn Console,
    ) -> Result<Status, Error> {
        let (status, text) = self.verdict();
        match (format, self) {
            (Format::Json, _) => position.write_json(self, console.out())?,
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
