//! `puzzle generate`.

use puzzle_core::Rng;
use puzzle_core::tools::Tools;

use crate::console::{json_line, note_unreached};
use crate::error::one_of;
use crate::task::Generate;
use crate::{Console, Error, Status};

pub(crate) fn run<P: Tools>(task: &Generate, console: &mut dyn Console) -> Result<Status, Error> {
    check_family::<P>(task)?;
    for index in 0..task.cases {
        match instance::<P>(task, index, console)? {
            Some(instance) => json_line(&instance, console.out())?,
            None => return Ok(note_unreached(index, task.cases, console)),
        }
    }
    Ok(Status::Done)
}

pub(crate) fn check_family<P: Tools>(task: &Generate) -> Result<(), Error> {
    task.family.iter().try_for_each(|family| one_of("family", family, P::FAMILIES).map(drop))
}

/// Case number `index`, unless a limit or Ctrl-C comes first.
pub(crate) fn instance<P: Tools>(
    task: &Generate,
    index: usize,
    console: &mut dyn Console,
) -> Result<Option<P::Instance>, Error> {
    let (size, rng) = (task.size.unwrap_or(P::DEFAULT_SIZE), &mut Rng::for_case(task.seed, index));
    if console.is_cancelled() {
        return Ok(None);
    }
    if task.unique {
        let found = P::generate_unique(size, rng, &console.begin(Some("tries")));
        console.end();
        return found.map_err(Error::Usage);
    }
    match (&task.out, &task.family, task.size) {
        // Test files are for someone's solution, so unless told otherwise they are the judge's cases.
        (Some(_), None, None) => Ok(Some(P::trial(index, rng))),
        (_, family, _) => P::generate(family.as_deref().unwrap_or(P::FAMILIES[0]), size, rng)
            .map(Some)
            .map_err(Error::Usage),
    }
}
