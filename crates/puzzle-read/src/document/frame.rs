//! Mappings that are tables: as pandas writes them, or with numbered inputs and outputs.

use std::collections::BTreeMap;

use crate::text::{Fault, Value};
use rustc_hash::FxHashMap;

use super::header::column_role;
use super::items::Entry;
use super::json::{Node, Opened};
use crate::labels::{Role, normal};
use crate::schema::Schema;

/// A column's name, and a cell of it.
type Cell<'a> = (Value<'a>, Node<'a>);
type Table<'a> = Vec<Vec<Cell<'a>>>;

/// Takes a table's rows out of a mapping's entries, if it has one.
pub(super) fn take_rows<'a>(
    entries: &mut Vec<Entry<'a>>,
    schema: Schema,
) -> Result<Vec<Vec<Entry<'a>>>, Fault> {
    let names = || entries.iter().map(|entry| entry.key.text()).collect::<Vec<_>>();
    let has_data =
        || entries.iter().any(|it| it.is(Role::is_data)) || (schema.is_item_header)(&names());
    let whole = match entries.iter().all(|entry| entry.value.starts_with('{')) {
        true if has_data() => by_columns(entries)?,
        _ => side_by_side(entries)?,
    };
    let table = match whole {
        Some(table) => {
            entries.clear();
            table
        }
        None => split(entries)?.unwrap_or_else(|| numbered(entries)),
    };
    let entry =
        |(key, value): Cell<'a>| Entry { key, role: column_role(key.text(), schema), value };
    let is_wanted = |(key, _): &Cell| !schema.ignores(key.text());
    Ok(table
        .into_iter()
        .map(|row| row.into_iter().filter(is_wanted).map(entry).collect())
        .collect())
}

/// The digits that a key ends in.
pub(super) fn suffix(entry: &Entry) -> String {
    normal(entry.key.text()).trim_start_matches(char::is_alphabetic).to_owned()
}

/// `{"input1": …, "output1": …, "input2": …}`.
fn numbered<'a>(entries: &mut Vec<Entry<'a>>) -> Table<'a> {
    let is_input = |it: &Entry| matches!(it.role, Some(Role::Input)) && !suffix(it).is_empty();
    if entries.iter().filter(|it| is_input(it)).nth(1).is_none() {
        return Vec::new();
    }
    let inputs: Vec<Entry> = entries.extract_if(.., |it| is_input(it)).collect();
    let row_of: FxHashMap<String, usize> = inputs.iter().map(suffix).zip(0..).collect();
    let mut rows: Table = inputs.iter().map(|it| vec![(it.key, it.value)]).collect();
    for it in
        entries.extract_if(.., |it| it.is(Role::is_answer) && row_of.contains_key(&suffix(it)))
    {
        rows[row_of[&suffix(&it)]].push((it.key, it.value));
    }
    rows
}

/// `{"front": {"0": 3, "1": 5}, "back": {"0": 3, "1": 6}}`, in the order of the index.
fn by_columns<'a>(columns: &[Entry<'a>]) -> Result<Option<Table<'a>>, Fault> {
    let mut rows = BTreeMap::<u64, Vec<Cell>>::new();
    for column in columns {
        let Opened::Mapping(cells) = column.value.open()? else { return Ok(None) };
        for [index, cell] in cells {
            let Ok(index) = index.raw().text().trim_matches('"').parse() else { return Ok(None) };
            rows.entry(index).or_default().push((column.key, cell));
        }
    }
    Ok((!rows.is_empty()).then(|| rows.into_values().collect()))
}

/// `{"box": [3, 4], "answer": [25, 64]}`: lists of one length, of which one holds several answers or cases.
fn side_by_side<'a>(entries: &[Entry<'a>]) -> Result<Option<Table<'a>>, Fault> {
    let is_answers = |entry: &Entry| {
        let text = entry.value.raw().text();
        entry.is(|role| matches!(role, Role::Answer(_) | Role::Heading))
            && text.contains(',')
            && !text[1..].contains(['[', '{'])
    };
    if !entries.iter().all(|entry| entry.value.starts_with('['))
        || !entries.iter().any(is_answers)
        || !entries.iter().any(|it| it.is(Role::is_data))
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
fn split<'a>(entries: &mut Vec<Entry<'a>>) -> Result<Option<Table<'a>>, Fault> {
    let list = |name| entries.iter().find(|it| it.key.text() == name && it.value.starts_with('['));
    let [Some(names), Some(data)] = ["columns", "data"].map(|name| Some(list(name)?.value)) else {
        return Ok(None);
    };
    entries.retain(|entry| !["columns", "data"].contains(&entry.key.text()));
    let unquoted = |name: Node<'a>| name.raw().slice(name.raw().text().trim_matches('"'));
    let names: Vec<Value> = names.items()?.into_iter().map(unquoted).collect();
    let row = |row: Node<'a>| match row.items()? {
        cells if cells.len() == names.len() => Ok(names.iter().copied().zip(cells).collect()),
        _ => Err(row.raw().expected("a cell for each column")),
    };
    data.items()?.into_iter().map(row).collect::<Result<_, _>>().map(Some)
}
