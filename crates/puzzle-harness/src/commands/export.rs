//! `puzzle export`.

use puzzle_core::tools::Tools;

use crate::read::only_instance;
use crate::{Console, Error, Source, Status};

pub(crate) fn run<P: Tools>(
    input: &Source,
    height: usize,
    console: &mut dyn Console,
) -> Result<Status, Error> {
    let model = P::export(&only_instance::<P>(input, console)?, height).map_err(Error::Usage)?;
    console.out().write_all(model.as_bytes())?;
    Ok(Status::Done)
}
