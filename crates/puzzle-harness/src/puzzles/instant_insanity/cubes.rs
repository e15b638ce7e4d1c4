//! The faces of each cube: from opposite pairs, named faces, or six faces in a stated order.

use puzzle_read::{Field, Names, Part, Record, Result, Value};

use super::MAX_CUBES;

pub(super) const PRESET_NAMES: &str = "1967 classic standard";
const PRESET: &str = "GW BR RR / RG BB WG / WR WB GR / BR GW BW";
/// No cube has this many words, so no more of a line is looked at.
pub(super) const MOST_WORDS: usize = 20;

/// The front, back, right, left, up and down faces.
pub(super) type Faces<'a> = [Value<'a>; 6];
/// For each place in a row, the face that it gives.
pub(super) type Order = [usize; 6];
const PAIRS: Order = [0, 1, 2, 3, 4, 5];

pub(super) fn faces<'a>(record: &Record<'a>, names: &Names) -> Result<Vec<Faces<'a>>> {
    let columns: Vec<_> = record.values().filter(|(field, _)| field.is_part()).collect();
    let Some(mut all) = record.get("cubes") else { return of_columns(&columns, names) };
    if let Some((_, column)) = columns.first() {
        return Err(column.fault("this face is beside the cubes, and not in one"));
    }
    if all.trim().is(PRESET_NAMES) {
        all = Value::new(PRESET, all.at());
    }
    let unknown = |value: Value| value.expected("the six faces, or `pairs`");
    let order =
        record.get("order").map(|it| order(it, names).ok_or_else(|| unknown(it))).transpose()?;
    let is_spelt = |it: Value| !it.is_list() && !it.is_several() && it.chars().count() == 6;
    let rows: Vec<Value> = if !all.is_list() {
        all.lines().flat_map(on_line).take(MAX_CUBES + 1).collect()
    } else if all.items().all(is_spelt) {
        all.items().take(MAX_CUBES + 1).collect()
    } else {
        all.rows().take(MAX_CUBES + 1).collect()
    };
    if let Some(row) = rows.get(MAX_CUBES) {
        return Err(row.fault(format!("the limit is {MAX_CUBES} cubes")));
    }
    rows.into_iter().map(|row| cube(row, order, names)).collect()
}

/// The cubes of a line, which have ` / ` between them.
pub(super) fn on_line(line: Value<'_>) -> impl Iterator<Item = Value<'_>> {
    line.parted(" / ").filter(|part| !part.is_empty())
}

/// The cubes of a table, from its columns.
fn of_columns<'a>(columns: &[Part<'a>], names: &Names) -> Result<Vec<Faces<'a>>> {
    let cells = |column: Value<'a>| -> Vec<Value> {
        if column.is_list() { column.items().take(MAX_CUBES + 1).collect() } else { vec![column] }
    };
    let cells: Vec<Vec<Value>> = columns.iter().map(|(_, column)| cells(*column)).collect();
    let is_odd = |column: &Vec<Value>| column.len() != cells[0].len() || column.len() > MAX_CUBES;
    if let Some(odd) = cells.iter().position(is_odd) {
        let problem = format!("each face needs one colour for each cube, of at most {MAX_CUBES}");
        return Err(columns[odd].1.fault(problem));
    }
    let parts = |row: usize| columns.iter().zip(&cells).map(|(it, all)| (it.0, all[row])).collect();
    (0..cells[0].len()).map(|row| of_parts(cells[0][row], parts(row), names)).collect()
}

fn place(field: &Field, names: &Names) -> usize {
    names.schema.fields.iter().position(|it| it == field).expect("it is the puzzle's")
}

/// The order that some names of faces state, if they are each face once, or else the word `pairs`.
pub(super) fn order(value: Value, names: &Names) -> Option<Order> {
    let words: Vec<Value> = value.words().filter(|it| !it.is("and")).take(MOST_WORDS).collect();
    let words = match words[..] {
        [word] if word.is("pairs") => return Some(PAIRS),
        [word] => letters(word),
        _ => words,
    };
    let faces = words.iter().map(|word| names.field(word).map(|face| place(face, names)));
    let order: Order = faces.collect::<Option<Vec<_>>>()?.try_into().ok()?;
    PAIRS.iter().all(|face| order.contains(face)).then_some(order)
}

pub(super) fn cube<'a>(row: Value<'a>, order: Option<Order>, names: &Names) -> Result<Faces<'a>> {
    let mut items: Vec<Value> = row.items().take(MOST_WORDS).collect();
    // `R B L D U F` could be three named faces, but is six colours.
    let may_be_named = items.len() != 6 || items.iter().step_by(2).all(|name| name.len() > 1);
    if let Some(parts) = names.parts(row).filter(|_| may_be_named || row.is_mapping()) {
        return of_parts(row, parts, names);
    }
    if let [word] = items[..] {
        items =
            if word.is_list() { word.items().take(MOST_WORDS).collect() } else { letters(word) };
    }
    match (&items[..], order) {
        (&[a, b, c], _) => {
            let ([front, back], [right, left], [up, down]) = (pair(a)?, pair(b)?, pair(c)?);
            Ok([front, back, right, left, up, down])
        }
        (&[_, _, _, _, _, _], Some(order)) => {
            Ok(PAIRS.map(|face| items[order.iter().position(|&it| it == face).expect("it has each")]))
        }
        (&[_, _, _, _, _, _], None) => Err(row.fault(
            "six faces in a row can be in many orders; write three opposite pairs like `R-G B-W R-R`, \
             or state the order with a line like `order: up front right back left down` or `order: pairs`",
        )),
        _ => Err(row.expected("a cube: three opposite pairs, or six faces")),
    }
}

fn of_parts<'a>(row: Value, parts: Vec<Part<'a>>, names: &Names) -> Result<Faces<'a>> {
    let mut faces = [None; 6];
    for (field, value) in parts {
        let place = place(field, names);
        let given = match place.checked_sub(PAIRS.len()) {
            Some(pair_number) => (2 * pair_number..).zip(pair(value)?).collect(),
            None => vec![(place, value)],
        };
        if given.into_iter().any(|(face, colour)| faces[face].replace(colour).is_some()) {
            return Err(value.fault(format!("this cube has its {} face twice", field.name)));
        }
    }
    if let Some(face) = faces.iter().position(Option::is_none) {
        return Err(row.fault(format!("this cube has no {} face", names.schema.fields[face].name)));
    }
    Ok(faces.map(|face| face.expect("none is missing")))
}

fn letters(word: Value<'_>) -> Vec<Value<'_>> {
    word.letters().take(MOST_WORDS).collect()
}

/// `[R, G]`, `red-green`, `R/G` or `RG`.
pub(super) fn pair(value: Value<'_>) -> Result<[Value<'_>; 2]> {
    let halves = if value.is_list() || value.contains(',') {
        value.items().take(3).collect()
    } else if value.contains(['-', '/']) {
        value.text().split(['-', '/']).take(3).map(|half| value.slice(half.trim())).collect()
    } else if value.contains(char::is_alphabetic) && value.contains(char::is_numeric) {
        // `p1` is more likely a column's name.
        Vec::new()
    } else {
        letters(value)
    };
    let wanted = "a pair of opposite faces, such as `RG` or `red-green`";
    halves.try_into().map_err(|_| value.expected(wanted))
}
