//! A case from its values: the box or the map, and the settings.

use puzzle_read::{Record, Result, Scanner, Value};
use snake::{Error, Instance};

use crate::puzzles::sides::{Side, coordinates, named_sides, sides};

/// A cell, and where it is written.
type Cell<'a> = (Vec<usize>, Value<'a>);

/// What a case says of its cells.
struct Cells<'a> {
    blocked: Vec<Cell<'a>>,
    start: Option<Cell<'a>>,
    end: Option<Cell<'a>>,
}

/// Whether a line could be a row of a map: `.` is free, `#` or `X` blocked, `S` the start, `E` the end.
pub(super) fn is_map_row(line: &str) -> bool {
    !line.trim().is_empty() && line.chars().all(|mark| ".#XSE \t\r".contains(mark))
}

pub(super) fn instance(record: &Record) -> Result<Instance> {
    let given = |name| record.get(name).filter(|value| !value.is_null());
    let is_map = |value: &Value| value.items().next().is_some_and(|row| is_map_row(row.text()));
    let (phrase, says_loop) = record.get("box").filter(|it| !is_map(it)).map(without_loop).unzip();
    let mut sides = named_sides(record).and_then(|named| phrase.map_or(Ok(named), sides))?;
    let blocked = given("blocked").into_iter().flat_map(Value::rows);
    let mut cells = Cells {
        blocked: blocked.map(cell).collect::<Result<_>>()?,
        start: given("start").map(cell).transpose()?,
        end: given("end").map(cell).transpose()?,
    };
    if phrase.is_none() {
        refuse_unclear_axes(record, &sides, &cells)?;
    }
    if let Some(map) = given("map").or(record.get("box").filter(is_map)) {
        let drawn @ [rows, columns] = draw(map, &mut cells)?;
        let is_square = rows == columns && phrase.is_some_and(|it| it.number() == Ok(rows));
        if !sides.is_empty() && !sides.iter().map(|side| side.0).eq(drawn) && !is_square {
            let problem = format!("this map has {rows} rows of {columns}, unlike its box");
            return Err(map.fault(problem));
        }
        sides = drawn.map(|side| (side, map)).into();
    }
    let closed = given("closed").map(Value::flag).transpose()?;
    if says_loop == Some(true) && closed == Some(false) {
        return Err(record.fault_in("closed", "the box asks for a loop, but closed is false"));
    }

    let build = || {
        let lengths: Vec<usize> = sides.iter().map(|side| side.0).collect();
        let blocked: Vec<Vec<usize>> = cells.blocked.iter().map(|cell| cell.0.clone()).collect();
        let mut instance = Instance::new(&lengths)?.with_blocked(&blocked)?;
        if closed.or(says_loop) == Some(true) {
            instance = instance.closed()?;
        }
        instance = cells.start.iter().try_fold(instance, |it, cell| it.with_start(&cell.0))?;
        cells.end.iter().try_fold(instance, |it, cell| it.with_end(&cell.0))
    };
    build().map_err(|error| {
        let (field, place) = match &error {
            Error::Box(problem) => ("box", sides.get(problem.axis()).map(|side| side.1)),
            Error::Outside { field, cell } => {
                (*field, cells.blocked.iter().find(|it| it.0 == *cell).map(|it| it.1))
            }
            Error::BlockedEnd { field, .. } | Error::EndOnLoop { field } => (*field, None),
            _ => ("box", None),
        };
        place.map_or_else(|| record.fault_in(field, &error), |place| place.fault(&error))
    })
}

/// Takes the words that ask for a loop, if they come next.
pub(super) fn loop_words(scanner: &mut Scanner) -> bool {
    let is_closed = scanner.eat("closed");
    scanner.attempt(|it| it.spaces().eat("loop cycle").then_some(())).is_some() || is_closed
}

/// A box without the words after it that ask for a loop, and whether it has those.
fn without_loop(phrase: Value<'_>) -> (Value<'_>, bool) {
    let sides = phrase.text().trim_end_matches(|it: char| it.is_alphabetic() || " ,".contains(it));
    let mut rest = Scanner::new(phrase.slice(&phrase.text()[sides.len()..]));
    let is_loop = loop_words(rest.skip(",")) && rest.ends_line();
    (if is_loop { phrase.slice(sides) } else { phrase }, is_loop)
}

fn cell(value: Value<'_>) -> Result<Cell<'_>> {
    Ok((coordinates(value)?.into_iter().map(|(number, _)| number).collect(), value))
}

/// Sides by name do not say which coordinate of a cell is which. That matters unless they are equal, or
/// are rows and columns, or go as `x`, `y` and `z` do.
fn refuse_unclear_axes(record: &Record, sides: &[Side], cells: &Cells) -> Result<()> {
    let is_square = sides.iter().all(|side| side.0 == sides[0].0);
    let starts_with_width = record.get("width").map(Value::at) == sides.first().map(|it| it.1.at());
    let is_clear = |cell: &&Cell| {
        let has_x = cell.1.is_mapping() && cell.1.contains(['x', 'X']);
        let is_by_axis = has_x || sides.len() > 2;
        if record.has("rows") { !is_by_axis } else { starts_with_width && is_by_axis }
    };
    let mut all = cells.blocked.iter().chain(&cells.start).chain(&cells.end);
    let problem = "which side does this cell start with? Write the box as `3x4`";
    all.find(|cell| !is_square && !is_clear(cell)).map_or(Ok(()), |it| Err(it.1.fault(problem)))
}

/// Adds the cells that a map marks, and gives its numbers of rows and columns.
fn draw<'a>(map: Value<'a>, cells: &mut Cells<'a>) -> Result<[usize; 2]> {
    let rows: Vec<_> = if map.is_list() { map.items().collect() } else { map.lines().collect() };
    let mut width = None;
    for (row, line) in rows.iter().enumerate() {
        let marks = line.letters().filter(|mark| !mark.trim().is_empty());
        for (column, mark) in marks.clone().enumerate() {
            let cell = (vec![row, column], mark);
            let is_free = |end: &Option<Cell>| end.as_ref().is_none_or(|end| end.0 == cell.0);
            match mark.text() {
                "." => {}
                "#" | "X" => cells.blocked.push(cell),
                "S" if is_free(&cells.start) => cells.start = Some(cell),
                "E" if is_free(&cells.end) => cells.end = Some(cell),
                "S" | "E" => return Err(mark.fault("this case has that end twice")),
                _ => return Err(mark.expected("one of `.#SE`")),
            }
        }
        if width.replace(marks.count()).is_some_and(|above| Some(above) != width) {
            return Err(line.fault("the rows of this map differ in length"));
        }
    }
    Ok([rows.len(), width.unwrap_or(0)])
}
