//! A stack as `puzzle solve` prints it for people.

use puzzle_core::stack::SIDES;

use crate::text::{Fault, SHORTENED, Value};

/// The colours in each row of the table in a text. There are none if it begins with a "no".
pub fn read_table(text: Value<'_>) -> Result<Vec<[Value<'_>; 4]>, Fault> {
    let is_header = |line: &str| line.split_whitespace().skip(1).eq(SIDES);
    let verdict = text.text().trim_start().lines().next().unwrap_or_default().trim_end();
    if !text.text().lines().any(is_header)
        && !verdict.ends_with(": no")
        && !verdict.ends_with(": unknown")
    {
        return Err(text.fault("the table's header, `cube front right back left`, is missing"));
    }
    let rows = text.text().lines().skip_while(|line| !is_header(line)).skip(1);
    let row = |line: &str| {
        // A colour's name may have a space in it, but not the two that part the columns.
        let cells = line.split("  ").map(str::trim).filter(|cell| !cell.is_empty());
        let colours = cells.skip(1).take(4).map(|cell| text.slice(cell)).collect::<Vec<_>>();
        colours.try_into().map_err(|_| match line.starts_with('…') {
            true => text.slice(line).fault(SHORTENED),
            false => text.slice(line).expected("a cube's number and four colours"),
        })
    };
    rows.take_while(|line| !line.trim().is_empty()).map(row).collect()
}
