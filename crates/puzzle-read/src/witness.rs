//! Witnesses: as they are written out for people, under the key `witness`, as a table, or as the
//! text itself without its title.

use puzzle_core::prose::{counted, joined};

use crate::grid::{DELIMITERS, Grid};
use crate::names::normal;
use crate::value::Column;
use crate::{
    Fault, Format, Instance, Names, Notation, Result, Role, Scanner, Source, Value, document,
    is_explanation, markup,
};

const KEY: &str = "witness";

/// What `read` makes of one witness for each of `instances`, legal or not.
pub fn witnesses<N: Notation, T>(
    source: &Source,
    instances: &[&Instance<N>],
    read: impl Fn(&Instance<N>, Value) -> Result<T>,
) -> Result<Vec<T>> {
    let (sections, format) = (sections(source.value()), source.format());
    let is_written_out = is_explanation(sections[0], N::HEADLINE)
        || sections.len() == instances.len() && N::is_written_out(instances[0], sections[0]);
    let read_all = |found: Vec<Value>| {
        if found.len() != instances.len() {
            let found = format!("found {} for {}", found.len(), counted(instances.len(), "case"));
            return Err(Fault::new(0, format!("expected a witness for each case, but {found}")));
        }
        let one = |(&it, given)| {
            if is_written_out { read(it, given) } else { in_rows::<N, T>(it, given, &read) }
        };
        instances.iter().zip(found).map(one).collect()
    };
    let result = if is_written_out {
        read_all(sections)
    } else if matches!(format, Format::Table | Format::Text) {
        let plain = markup::plain(source.value().text());
        read_all(in_text::<N>(Value::new(&plain, source.value().at()), instances.len() > 1))
    } else {
        let parsed = document::parse(source.value(), format)?;
        let (wholes, mut found) = (parsed.value().values(), Vec::new());
        wholes.clone().for_each(|value| under_key(value, &mut found));
        let found = if found.is_empty() { wholes.collect() } else { found };
        read_all(found).map_err(|fault| parsed.placed(fault))
    };
    result.map_err(|fault| source.blame_stray_byte(fault))
}

/// The text under each heading like `Case 1 of 2`, or else all of it.
fn sections(text: Value) -> Vec<Value> {
    let is_heading = |it: &Value| it.starts_with("Case ") && it.split(' ').nth(2) == Some("of");
    let headings: Vec<Value> = text.lines().filter(is_heading).collect();
    let ends = headings.iter().skip(1).map(|next| next.at()).chain([text.end()]);
    let section = |(heading, end): (&Value, usize)| text.range(heading.end(), end);
    if headings.is_empty() { vec![text] } else { headings.iter().zip(ends).map(section).collect() }
}

/// Each value under the key, at any depth.
fn under_key<'a>(value: Value<'a>, found: &mut Vec<Value<'a>>) {
    let (mut items, is_mapping) = (value.items(), value.is_mapping());
    while let Some(item) = items.next().filter(|_| is_mapping || value.starts_with('[')) {
        if is_mapping && item.is(KEY) && item.is_string() {
            found.extend(items.next());
        } else if item.has_keys() {
            under_key(item, found);
        }
    }
}

/// The list after each `witness:`, or else the text, or each of its paragraphs, less its title.
fn in_text<'a, N: Notation>(text: Value<'a>, blank_lines_separate: bool) -> Vec<Value<'a>> {
    let after_key = |line: Value| {
        let mut rest =
            Scanner::new(text.range(line.at() + line.find(KEY)? + KEY.len(), text.end()));
        let line = rest.skip("\"'").eat(": =").then(|| rest.blank().peek_line())?;
        let list = line.is_list().then(|| rest.group().ok()).flatten();
        list.filter(|list| list.items().any(Value::is_list)).or(Some(line))
    };
    let found: Vec<Value> = text.lines().filter_map(after_key).collect();
    if !found.is_empty() {
        return found;
    }
    let lines: Vec<Value> = if blank_lines_separate { text.lines().collect() } else { vec![text] };
    let paragraph = |lines: &[Value<'a>]| Some(text.between(*lines.first()?, *lines.last()?));
    lines.split(|line| line.trim().is_empty()).filter_map(paragraph).map(untitled::<N>).collect()
}

/// A witness without the label before it, or the lines above it that have more words than values. The
/// last of those lines stays, since it may be a table's header.
fn untitled<N: Notation>(text: Value) -> Value {
    let (mut scanner, mut title) = (Scanner::new(text), None);
    while !scanner.rest().is_empty() {
        let start = scanner;
        let has_sign = |it: &Scanner| it.taken().trim_end().ends_with([':', '=']);
        let label =
            |it: &mut Scanner| (!it.spaces().label()?.is("Unnamed") && has_sign(it)).then_some(());
        if scanner.attempt(label).is_some() {
            title = None;
            continue;
        }
        let line = scanner.line();
        let count = |is: fn(&Value) -> bool| line.values().take(100).filter(is).count();
        let words = count(|it| !it.is_list() && it.contains(char::is_alphabetic));
        if count(|it| it.is_list() || it.is_number()) > words || N::is_witness_row(line) {
            return title.unwrap_or(start).rest();
        }
        title = if words > 0 { Some(start) } else { title };
    }
    text
}

/// Reads one witness. If it is a table, only the witness's own columns are taken.
pub(crate) fn in_rows<N: Notation, T>(
    instance: &Instance<N>,
    given: Value,
    read: impl Fn(&Instance<N>, Value) -> Result<T>,
) -> Result<T> {
    let (string, header) = (given.string(), Scanner::new(given).peek_line());
    let has_names =
        !header.is_list() && header.contains(char::is_alphabetic) || given.starts_with([',', ';']);
    if given.is_string() || !has_names && !given.has_keys() {
        return read(instance, Value::new(&string, given.at()).trim());
    }
    let (names, columns) = (Names::new(N::SCHEMA, &[])?, N::witness_columns(instance));
    let mut picker = Picker { columns, names, rows: Column::default() };
    let is_table = if has_names { picker.table(given)? } else { picker.records(given)? };
    if is_table {
        return read(instance, picker.rows.value());
    }
    let is_title = !N::is_witness_row(header) && !header.starts_with(char::is_numeric);
    let body = given.text().trim().split_once('\n').filter(|_| is_title);
    read(instance, body.map_or(given, |(_, body)| given.slice(body.trim())))
}

/// Takes a witness's own columns out of a table.
struct Picker {
    columns: Vec<String>,
    names: Names,
    rows: Column,
}

impl Picker {
    /// Which columns of a header make up a row: those of the witness, or all but an index.
    fn wanted(&self, header: &[Value]) -> Option<Vec<usize>> {
        let place = |column: &String| header.iter().position(|name| normal(name) == *column);
        let by_name: Option<Vec<usize>> = self.columns.iter().map(place).collect();
        let is_axis = |name: Value| name.is("row") && header.iter().any(|it| it.is("col column"));
        let is_index = |it: Value| matches!(self.names.role(&it), Role::Index | Role::Name);
        let is_data = |&it: &usize| is_axis(header[it]) || !is_index(header[it]);
        let others: Vec<usize> = (0..header.len()).filter(is_data).collect();
        let is_fit =
            others.len() < header.len() && [self.columns.len().max(1), 1].contains(&others.len());
        by_name.filter(|found| !found.is_empty()).or(is_fit.then_some(others))
    }

    /// Adds a row: its one cell, or else a list of its cells.
    fn push(&mut self, cells: &[Value], wanted: &[usize]) {
        let quoted = |&it: &usize| serde_json::Value::from(cells[it].string()).to_string();
        let list = format!("[{}]", joined(wanted.iter().map(quoted), ","));
        let list = Value::new(&list, cells[0].at());
        self.rows.push(if let [only] = wanted { &cells[*only] } else { &list });
    }

    /// Takes a list of mappings, or pandas' mapping of columns.
    fn records(&mut self, given: Value) -> Result<bool> {
        let rows = if given.is_mapping() {
            crate::walk::transposed(&self.names.entries(given)?)?
        } else {
            given.items().map(|record| self.names.entries(record)).collect::<Result<_>>()?
        };
        for row in rows {
            let (header, cells): (Vec<_>, Vec<_>) = row.iter().map(|it| (it.key, it.value)).unzip();
            let all = (row.len() == self.columns.len().max(1)).then(|| (0..row.len()).collect());
            let wanted = self.wanted(&header).or(all).ok_or_else(|| given.expected("a witness"))?;
            self.push(&cells, &wanted);
        }
        Ok(true)
    }

    /// Takes the rows under a header, if that names the witness's columns or an index.
    fn table(&mut self, given: Value) -> Result<bool> {
        let header = given.text().lines().next().unwrap_or_default();
        let delimiter = DELIMITERS.into_iter().find(|it| header.as_bytes().contains(it));
        let mut grid = Grid::new(Scanner::new(given), delimiter.unwrap_or(b','));
        grid.next(&[])?;
        // A printed table leaves its index without a name.
        let (width, is_printed) = (grid.cells.len(), delimiter == Some(b' '));
        let only = (header.starts_with("  ") && width == 1).then(|| vec![0]);
        let Some(wanted) = self.wanted(&grid.cells).or(only) else { return Ok(false) };
        while let Some(line) = grid.next(&[])? {
            let cells = &grid.cells[usize::from(is_printed && grid.cells.len() == width + 1)..];
            if wanted.iter().any(|&column| column >= cells.len()) {
                return Err(line.peek_line().expected("a cell for each column"));
            }
            self.push(cells, &wanted);
        }
        Ok(true)
    }
}
