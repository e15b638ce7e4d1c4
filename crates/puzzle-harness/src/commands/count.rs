//! `puzzle count`.

use puzzle_core::CountError;
use puzzle_core::tools::Tools;
use serde::Serialize;

use crate::error::one_of;
use crate::read::each_instance;
use crate::{Console, Error, Source, Status};

#[derive(Serialize)]
struct Line {
    distinct: u128,
    raw: u128,
    complete: bool,
    rule: &'static str,
}

pub(crate) fn run<P: Tools>(
    input: &Source,
    format: &str,
    console: &mut dyn Console,
) -> Result<Status, Error> {
    one_of("format", format, &["text", "answer", "json", "table"])?;
    let no_count = || Error::Usage(format!("{} asks for a best answer, and has no count", P::NAME));
    let rule = P::COUNT_RULE.ok_or_else(no_count)?;
    each_instance::<P>(input, console, |reading, position, console| {
        let counted = P::count(&reading.value, &console.begin(None));
        console.end();
        let (count, complete) = match counted.ok_or_else(no_count)? {
            Ok(count) => (count, true),
            Err(CountError::Stopped(seen)) => (seen, false),
            Err(error) => return Err(Error::Usage(error.to_string())),
        };
        let (distinct, raw) = (count.distinct, count.raw);
        match format {
            "json" => {
                position.write_json(&Line { distinct, raw, complete, rule }, console.out())?
            }
            "answer" => writeln!(console.out(), "{distinct}")?,
            "table" => {
                let columns = [("distinct", &distinct as _), ("raw", &raw as _)];
                position.write_row::<P>(&reading.value, &columns, complete, console.out())?
            }
            _ => {
                position.write_heading::<P>(&reading.value, console.out())?;
                let so_far = if complete { "" } else { "at least " };
                writeln!(console.out(), "distinct: {so_far}{distinct}\nraw: {so_far}{raw}")?;
                if position.index + 1 == position.count {
                    let gap = if position.count > 1 { "\n" } else { "" };
                    writeln!(console.out(), "{gap}Rule: {rule}.")?;
                }
            }
        }
        if !complete {
            console.note("the count is incomplete: it stopped early, so there may be more");
        }
        Ok(Status::proved_if(complete))
    })
}
