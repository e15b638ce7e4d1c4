//! `puzzle draw`.

use puzzle_draw::{Ending, Picture, Pictures, Subject};

use super::console::{announce, note_if_unproved};
use super::read::only_instance;
use crate::error::one_of;
use crate::{Console, Error, Present, Result, Source, Status, steps, task};

fn pictures<P: Present>() -> Result<Pictures<P>> {
    P::PICTURES.ok_or_else(|| Error::lacks::<P>("has no picture"))
}

/// The ending of the output's name, which says what kind of picture is wanted.
pub(crate) fn ending<P: Present>(task: &task::Draw) -> Result<Ending> {
    let pictures = pictures::<P>()?;
    let given = task.output.extension().unwrap_or_default().to_string_lossy().to_lowercase();
    let (subject, offered) = match task {
        task::Draw { unsolved: true, .. } => ("--unsolved", &[Ending::Svg][..]),
        task::Draw { bare: true, .. } => ("--bare", &[Ending::Svg][..]),
        _ => (P::NAME, pictures.endings),
    };
    let names: Vec<&str> = offered.iter().map(|ending| ending.name()).collect();
    one_of(&format!("file ending for {subject}"), &given, &names).map(|index| offered[index])
}

/// The picture of `witness`, or else of the best answer.
pub(crate) fn picture<P: Present>(
    task: &task::Draw,
    witness: Option<&Source>,
    console: &mut dyn Console,
) -> Result<(Picture, Status)> {
    let (ending, pictures) = (ending::<P>(task)?, pictures::<P>()?);
    let instance = &only_instance::<P>(&task.input, console)?;
    (pictures.check_size)(instance, ending).map_err(Error::Usage)?;
    let draw =
        |subject: &Subject<P>| (pictures.draw)(subject, ending, task.size).map_err(Error::Usage);
    if task.unsolved {
        return Ok(((pictures.draw_unsolved)(instance).map_err(Error::Usage)?, Status::Done));
    }
    if let Some(source) = witness {
        let witness = announce(steps::read_witnesses::<P>(source, &[instance])?.remove(0), console);
        let subject = Subject::new(instance, &witness, None);
        if let Some(violation) = subject.violation() {
            console.note(&format!("the witness is not valid: {violation}"));
        }
        return Ok((draw(&subject)?, Status::Done));
    }
    let budget = console.begin(None);
    let outcome = steps::solve_with_seed::<P>(instance, task.seed, &budget);
    console.end();
    let outcome = outcome?;
    note_if_unproved(&outcome, console);
    let subject = Subject::new(instance, outcome.witness(), Some(&outcome)).within(budget);
    Ok((draw(&subject)?, Status::proved_if(outcome.is_optimal())))
}
