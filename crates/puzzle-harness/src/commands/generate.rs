//! `puzzle generate`.

use crate::practice::Practice;
use puzzle_core::Rng;

use crate::commands::console::{json_line, note_unreached};
use crate::error::one_of;
use crate::task::Generate;
use crate::{Console, Error, Status};

pub(crate) fn run<P: Practice>(
    task: &Generate,
    console: &mut dyn Console,
) -> Result<Status, Error> {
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
pub(crate) fn family<P: Practice>(task: &Generate) -> Result<usize, Error> {
    task.family.as_ref().map_or(Ok(0), |family| one_of("family", family, P::FAMILIES))
}

/// Case number `index`, unless a limit or Ctrl-C comes first.
pub(crate) fn instance<P: Practice>(
    task: &Generate,
    index: usize,
    console: &mut dyn Console,
) -> Result<Option<P::Instance>, Error> {
    let (size, rng) = (task.size.unwrap_or(P::DEFAULT_SIZE), &mut Rng::for_case(task.seed, index));
    if console.is_cancelled() {
        return Ok(None);
    }
    if task.unique {
        let generate_unique =
            P::GENERATE_UNIQUE.ok_or_else(|| Error::lacks::<P>("has no --unique"))?;
        let found = generate_unique(size, rng, &console.begin(Some("tries")));
        console.end();
        return found.map_err(Error::Usage);
    }
    match (&task.out, &task.family, task.size) {
        // Test files are for someone's solution, so unless told otherwise they are the judge's cases.
        (Some(_), None, None) => Ok(Some(P::trial(index, rng))),
        (Some(_), None, Some(size)) => {
            P::trial_of_size(index, size, rng).map(Some).map_err(Error::Usage)
        }
        _ => P::generate(family::<P>(task)?, size, rng).map(Some).map_err(Error::Usage),
    }
}
