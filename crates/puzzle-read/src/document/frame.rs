//! Tables that pandas has written as one JSON object.

use bumpalo::Bump;
use puzzle_core::text::{Fault, Value};
use rustc_hash::FxHashMap;

use super::header::column_role;
use super::items::Entry;
use super::json::{Node, Opened};
use crate::labels::{Role, Schema};

/// A column's name, and a cell of it.
type Cell<'a> = (Value<'a>, Node<'a>);

/// The rows of a mapping that is a table, as entries.
pub(super) fn rows<'a>(
    entries: &[Entry<'a>],
    schema: Schema,
    arena: &'a Bump,
) -> Result<Option<Vec<Vec<Entry<'a>>>>, Fault> {
    let names: Vec<&str> = entries
        .iter()
        .filter(|entry| entry.value.starts_with('{'))
        .map(|entry| entry.key.text())
        .collect();
    let has_data = entries.iter().any(|entry| entry.role.is_some_and(|role| role.is_data()))
        || (schema.is_item_header)(&names);
    let cells = || entries.iter().map(|entry| (entry.key, entry.value));
    let table = match split(cells(), arena)? {
        None if has_data && names.len() == entries.len() => by_columns(cells())?,
        None if has_data => side_by_side(entries)?,
        other => other,
    };
    let entry =
        |(key, value): Cell<'a>| Entry { key, role: column_role(key.text(), schema), value };
    Ok(table.map(|rows| rows.into_iter().map(|row| row.into_iter().map(entry).collect()).collect()))
}

/// `{"front": {"0": 3, "1": 5}, "back": {"0": 3, "1": 6}}`.
fn by_columns<'a>(
    columns: impl Iterator<Item = Cell<'a>>,
) -> Result<Option<Vec<Vec<Cell<'a>>>>, Fault> {
    let (mut rows, mut row_of) = (Vec::<Vec<Cell>>::new(), FxHashMap::default());
    for (name, column) in columns {
        let Opened::Mapping(cells) = column.open()? else { return Ok(None) };
        for [index, cell] in cells {
            let Ok(index) = index.raw().text().trim_matches('"').parse::<u64>() else {
                return Ok(None);
            };
            let row = *row_of.entry(index).or_insert(rows.len());
            rows.resize_with(rows.len().max(row + 1), Vec::new);
            rows[row].push((name, cell));
        }
    }
    Ok(Some(rows).filter(|rows| !rows.is_empty()))
}

/// `{"box": [3, 4], "answer": [25, 64]}`: lists of one length, of which one holds several answers.
fn side_by_side<'a>(entries: &[Entry<'a>]) -> Result<Option<Vec<Vec<Cell<'a>>>>, Fault> {
    let is_answers = |entry: &Entry| {
        let text = entry.value.raw().text();
        matches!(entry.role, Some(Role::Answer(_)))
            && text.contains(',')
            && !text[1..].contains(['[', '{'])
    };
    if !entries.iter().any(is_answers) || !entries.iter().all(|entry| entry.value.starts_with('['))
    {
        return Ok(None);
    }
    let columns: Vec<Vec<Node>> =
        entries.iter().map(|entry| entry.value.items()).collect::<Result<_, _>>()?;
    let row = |row: usize| {
        entries.iter().zip(&columns).map(|(entry, cells)| (entry.key, cells[row])).collect()
    };
    let is_even = columns.iter().all(|column| column.len() == columns[0].len());
    Ok(is_even.then(|| (0..columns[0].len()).map(row).collect()))
}

/// `{"columns": ["front", "back"], "data": [[3, 3], [5, 6]]}`.
fn split<'a>(
    entries: impl Iterator<Item = Cell<'a>> + Clone,
    arena: &'a Bump,
) -> Result<Option<Vec<Vec<Cell<'a>>>>, Fault> {
    let list = |name: &str| {
        entries.clone().find(|(key, value)| key.text() == name && value.starts_with('['))
    };
    let (Some((_, names)), Some((_, data))) = (list("columns"), list("data")) else {
        return Ok(None);
    };
    let names: Vec<Value> = names.value(arena)?.items().collect();
    let row = |row: Node<'a>| match row.items()? {
        cells if cells.len() == names.len() => Ok(names.iter().copied().zip(cells).collect()),
        _ => Err(row.raw().expected("a cell for each column")),
    };
    data.items()?.into_iter().map(row).collect::<Result<_, _>>().map(Some)
}
