//! `puzzle count`.

use crate::format::Format;
use crate::present::Present;
use crate::steps;

use crate::commands::read::each_instance;
use crate::{Console, Error, Source, Status};

pub(crate) fn run<P: Present>(
    input: &Source,
    format: Format,
    console: &mut dyn Console,
) -> Result<Status, Error> {
    if P::EXTRAS.count.is_none() {
        return Err(steps::no_count::<P>());
    }
    each_instance::<P>(input, console, |reading, position, console| {
        let counted = steps::count::<P>(&reading.value, &console.begin(None));
        console.end();
        let (counted, out) = (counted?, console.out());
        match format {
            Format::Json => position.write_json(&counted, out)?,
            Format::Answer => writeln!(out, "{}", counted.distinct)?,
            Format::Table => {
                let columns = [("distinct", &counted.distinct as _), ("raw", &counted.raw as _)];
                position.write_row::<P>(&reading.value, &columns, counted.complete, out)?
            }
            _ => {
                position.write_heading::<P>(&reading.value, out)?;
                writeln!(out, "{}", counted.figures())?;
                if position.index + 1 == position.count {
                    let gap = if position.count > 1 { "\n" } else { "" };
                    writeln!(out, "{gap}Rule: {}.", counted.rule)?;
                }
            }
        }
        if !counted.complete {
            console.note("the count is incomplete: it stopped early, so there may be more");
        }
        Ok(Status::proved_if(counted.complete))
    })
}
