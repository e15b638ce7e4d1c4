//! Rows that are each one item, such as a card, gathered into cases.
//!
//! A `case` column parts them. Any other column must be unable to group, count or order the rows.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::value::Column;
use crate::{Entry, Kind, Names, Reader, Record, Result, Role, Scanner, Value};

/// A case may be as short as an item, so this many rows must be items before all are taken to be.
const DECIDING_ROWS: usize = 100;
const MOST_COLUMNS: usize = 1000;

/// Rows of entries.
pub(crate) type Table<'a> = Vec<Vec<Entry<'a>>>;

/// Whether a row is one item, and not a whole case.
pub(crate) fn is_item(row: &[Entry], names: &Names) -> bool {
    // `1,200` and `7,0` may be one number each.
    let is_one = |(_, last): (&str, &str)| last == "0" || last.len() == 3 && !last.contains(',');
    let is_list = |value: Value| {
        let numbers = value.items().take(2).filter(|item| item.is_number()).count();
        value.is_list() || numbers > 1 && !value.split_once(',').is_some_and(is_one)
    };
    let has = |kind| row.iter().any(|it| it.role.field().is_some_and(|field| field.kind == kind));
    let has_parts = names.is_whole(|field| {
        let is_part = |it: &Entry| field.kind == Kind::Part || !is_list(it.value);
        row.iter().any(|it| it.role == Role::Field(field) && is_part(it))
    });
    !names.schema.nouns.is_empty() && !has(Kind::Items) && (has_parts || has(Kind::Item))
}

fn is_part(role: Role) -> bool {
    role.field().is_some_and(|field| field.is_part() || field.kind == Kind::Item)
}

/// The rows of one case.
struct Group<'a> {
    name: Option<Value<'a>>,
    /// Each column with its entry in the first row.
    columns: Vec<(Entry<'a>, Column)>,
}

/// The rows of a table or a list. Either each is an item, or each is a case.
#[derive(Default)]
pub(crate) struct Rows<'a> {
    /// What its cases inherit.
    pub(crate) outer: Record<'a>,
    has_case: bool,
    undecided: Table<'a>,
    groups: Vec<Group<'a>>,
    by_name: FxHashMap<String, usize>,
    /// The group of the latest row. A row with no name for its case belongs there too.
    current: usize,
}

impl<'a> Rows<'a> {
    pub(crate) fn under(outer: &Record<'a>) -> Self {
        Self { outer: outer.clone(), ..Self::default() }
    }

    /// Whether it has no item.
    pub(crate) fn is_empty(&self) -> bool {
        self.groups.is_empty() && self.undecided.is_empty()
    }

    /// Takes a row of a table or a mapping of a list, which starts at `at`.
    pub(crate) fn take(&mut self, at: Value, row: &[Entry<'a>], reader: &mut Reader) -> Result<()> {
        if !self.groups.is_empty() {
            return self.push(row);
        }
        let is_case = reader.names.names_a_case(row);
        if self.has_case || !is_item(row, reader.names) && (is_case || self.is_empty()) {
            self.has_case |= is_case;
            let mut cases_above = self.undecided.drain(..);
            cases_above.try_for_each(|row| {
                reader.mapping(row.first().map_or(at, |it| it.value), &row, &self.outer)
            })?;
            return reader.mapping(at, row, &self.outer);
        }
        self.undecided.push(row.to_vec());
        if self.undecided.len() == DECIDING_ROWS { self.decide() } else { Ok(()) }
    }

    /// Takes a table's row the quick way, if it is plainly one more item of the only case.
    #[inline]
    pub(crate) fn extend(&mut self, cells: &[Value]) -> bool {
        let [Group { columns, .. }] = &mut self.groups[..] else { return false };
        let is_plain = cells.len() == columns.len() && cells[0].starts_with(char::is_numeric);
        let pairs = columns.iter_mut().zip(cells).filter(|_| is_plain);
        pairs.for_each(|((_, column), cell)| column.push(cell));
        is_plain
    }

    fn decide(&mut self) -> Result<()> {
        std::mem::take(&mut self.undecided).iter().try_for_each(|row| self.push(row))
    }

    fn push(&mut self, row: &[Entry<'a>]) -> Result<()> {
        let mut names = row.iter().filter(|it| it.role == Role::Case && !it.value.is_null());
        let name = names.next().map(|first| first.value);
        if let Some(name) = name {
            let whole_name = names.fold(name.to_string(), |all, it| all + "\n" + &it.value);
            self.current = *self.by_name.entry(whole_name).or_insert(self.groups.len());
        }
        if self.current == self.groups.len() {
            self.groups.push(Group { name, columns: Vec::new() });
        }
        let columns = &mut self.groups[self.current].columns;

        let rows = columns.iter().find(|it| is_part(it.0.role)).map_or(0, |it| it.1.count());
        for entry in row {
            let is_free = |it: &(Entry, Column)| *it.0.key == *entry.key && it.1.count() <= rows;
            let place = columns.iter().position(is_free).unwrap_or(columns.len());
            if place == MOST_COLUMNS {
                return Err(entry.key.fault(format!("the limit is {MOST_COLUMNS} columns")));
            } else if place == columns.len() {
                columns.push((*entry, Column::default()));
            }
            columns[place].1.push(&entry.value);
        }
        match columns.iter().find(|it| it.1.count() != rows + 1 && is_part(it.0.role)) {
            Some((lost, _)) => Err(lost.key.fault("not every row has this key")),
            None => Ok(()),
        }
    }

    /// Passes on a case for each group.
    pub(crate) fn finish(mut self, reader: &mut Reader) -> Result<()> {
        self.decide()?;
        if let (Some((answer, _)), 2..) = (self.outer.answer, self.groups.len()) {
            return Err(answer.fault("this is one answer for several cases"));
        }
        self.groups.iter().try_for_each(|group| group.emit(reader, &self.outer))
    }
}

impl Group<'_> {
    fn emit(&self, reader: &mut Reader, outer: &Record) -> Result<()> {
        let schema = reader.names.schema;
        let mut record = Record { name: self.name, ..Record::at(self.columns[0].0.value) };
        for (Entry { key, role, .. }, column) in &self.columns {
            let cells = column.value();
            let mut given = cells.items().filter(|cell| !cell.is_null());
            match *role {
                Role::Field(field) if field.kind == Kind::Item => {
                    record.put(schema.field_of(Kind::Items).expect("items have a field"), cells)?;
                }
                Role::Field(field) if is_part(*role) => record.put(field, cells)?,
                Role::Field(field) if is_constant(cells) => {
                    given.take(1).try_for_each(|value| record.put(field, value))?;
                }
                Role::Answer(trust) => given.try_for_each(|it| record.expect(it, trust))?,
                _ => check_column(Entry { key: *key, role: *role, value: cells }, reader)?,
            }
        }
        reader.emit(record, outer)
    }
}

fn is_constant(cells: Value) -> bool {
    let mut given = cells.items().filter(|cell| !cell.is_null());
    given.next().is_none_or(|first| given.all(|cell| *cell == *first))
}

/// Refuses a column that is no field, if it could group, count or order its rows.
pub(crate) fn check_column(column: Entry, reader: &mut Reader) -> Result<()> {
    let Entry { key, role, value: cells } = column;
    let has_digit = |cell: Value| cell.bytes().any(|byte| byte.is_ascii_digit());
    let is_distinct = || {
        let mut seen = FxHashSet::default();
        cells.items().all(|cell| !cell.is_null() && seen.insert(cell.text()))
    };
    let is_counter = matches!(role, Role::Index | Role::Name) && has_digit(cells);
    let last = cells.items().last().expect("there is a row");
    let is_sum = Scanner::new(last).eat("total sum average mean") || is_counter && !has_digit(last);
    if is_sum && !matches!(role, Role::Case | Role::Ignored | Role::Note) {
        return Err(last.fault("this looks like a total; take it out of the table"));
    }
    let is_harmless = match role {
        Role::Note | Role::Case | Role::Result | Role::Ignored => true,
        _ if is_counter => {
            let rises = cells.items().map(Value::ordinal).is_sorted_by(|a, b| a < b);
            cells.items().all(has_digit)
                && (rises || !reader.names.schema.is_ordered && is_distinct())
        }
        Role::Index | Role::Name | Role::Remark => is_constant(cells) || is_distinct(),
        _ => !has_digit(cells) && (is_constant(cells) || is_distinct()),
    };
    if !is_harmless {
        reader.refuse_name(key);
    }
    Ok(())
}
