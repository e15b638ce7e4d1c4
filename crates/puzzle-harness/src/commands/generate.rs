//! `puzzle generate`.

use puzzle_core::Rng;

use super::console::note_unreached;
use super::write::json_line;
use crate::error::one_of;
use crate::practice::Practice;
use crate::task::Generate;
use crate::{Console, Error, Result, Status};

pub(crate) fn run<P: Practice>(task: &Generate, console: &mut dyn Console) -> Result<Status> {
    family::<P>(task)?;
    for index in 0..task.cases {
        match instance::<P>(task, index, console)? {
            Some(instance) => json_line(&instance, console.out())?,
            None => return Ok(note_unreached(index, task.cases, console)),
        }
    }
    Ok(Status::Done)
}

/// The index of the family that is asked for.
pub(crate) fn family<P: Practice>(task: &Generate) -> Result<usize> {
    task.family.as_ref().map_or(Ok(0), |family| one_of("family", family, P::FAMILIES))
}

/// Case number `index`, unless a limit or Ctrl-C comes first.
pub(crate) fn instance<P: Practice>(
    task: &Generate,
    index: usize,
    console: &mut dyn Console,
) -> Result<Option<P::Instance>> {
    let (size, rng) = (task.size.unwrap_or(P::DEFAULT_SIZE), &mut Rng::for_case(task.seed, index));
    if console.is_cancelled() {
        return Ok(None);
    }
    if task.unique {
        let generate = P::GENERATE_UNIQUE.ok_or_else(|| Error::lacks::<P>("has no --unique"))?;
        let found = generate(size, rng, &console.begin(Some("tries")));
        console.end();
        return found.map_err(Error::usage);
    }
    let instance = match (&task.out, &task.family, task.size) {
        // Test files are for someone's solution, so unless told otherwise they are the judge's cases.
        (Some(_), None, None) => Ok(P::trial(index, rng)),
        (Some(_), None, Some(size)) => P::trial_of_size(index, size, rng),
        _ => P::generate(family::<P>(task)?, size, rng),
    };
    instance.map(Some).map_err(Error::usage)
}
