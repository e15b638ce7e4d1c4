//! `puzzle count`.

use super::read::each_instance;
use super::write::json_line;
use crate::{Console, Error, Format, Present, Result, Source, Status, steps};

pub(crate) fn run<P: Present>(
    input: &Source,
    format: Format,
    console: &mut dyn Console,
) -> Result<Status> {
    P::COUNTING.ok_or_else(|| Error::lacks::<P>(steps::NO_COUNT))?;
    each_instance::<P>(input, console, |reading, position, console| {
        let counted = console.work(|budget| steps::count::<P>(&reading.value, budget))?;
        let out = console.out();
        let columns = [("distinct", &counted.distinct as _), ("raw", &counted.raw as _)];
        match format {
            Format::Json => json_line(&position.numbered(&counted), out)?,
            Format::Answer => writeln!(out, "{}", counted.distinct)?,
            Format::Table => writeln!(out, "{}", position.row(&columns, counted.complete))?,
            _ => {
                position.write_heading(out)?;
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
