//! A stack as a witness: a row of four colours for each cube.

use puzzle_core::stack::SIDES;
use puzzle_read::{Result, SHORTENED, Value, is_explanation};

/// The colours of each cube, from a list, or from the text of `puzzle solve` that begins with `headline`.
pub(super) fn read_stack<'a>(text: Value<'a>, headline: &str) -> Result<Vec<[Value<'a>; 4]>> {
    let four = |row: Value, colours: Vec<Value<'a>>| {
        let wrong = || row.expected("four colours: front, right, back, left");
        let fault = |_| if row.starts_with('…') { row.fault(SHORTENED) } else { wrong() };
        colours.try_into().map_err(fault)
    };
    if !is_explanation(text, headline) {
        return text.rows().map(|row| four(row, row.items().take(5).collect())).collect();
    }
    let mut rows = text.lines().skip_while(|line| !line.split_whitespace().skip(1).eq(SIDES));
    let verdict = text.trim().lines().next().unwrap_or(text);
    if rows.next().is_none() && !verdict.ends_with(": no") && !verdict.ends_with(": unknown") {
        return Err(text.fault("the table's header, `cube front right back left`, is missing"));
    }
    // A colour's name may have a space in it, but not the two that part the columns.
    let cells = |row: Value<'a>| row.text().split("  ").map(move |cell| row.slice(cell.trim()));
    let colours = |row| cells(row).filter(|cell| !cell.is_empty()).skip(1).take(4).collect();
    rows.take_while(|row| !row.is_empty()).map(|row| four(row, colours(row))).collect()
}
