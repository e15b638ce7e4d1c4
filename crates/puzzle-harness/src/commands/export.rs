//! `puzzle export`.

use super::read::only_instance;
use crate::{Console, Error, Present, Result, Source, Status};

pub(crate) fn run<P: Present>(
    input: &Source,
    height: usize,
    console: &mut dyn Console,
) -> Result<Status> {
    let instance = only_instance::<P>(input, console)?;
    let export = P::EXTRAS.export.ok_or_else(|| Error::lacks::<P>("has no model to export"))?;
    let model = export(&instance, height).map_err(Error::Usage)?;
    console.out().write_all(model.as_bytes())?;
    Ok(Status::Done)
}
