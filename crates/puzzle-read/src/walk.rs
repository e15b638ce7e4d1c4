//! From a tree to records.
//!
//! - A mapping with a whole case's fields is a case. It inherits the fields of the mappings around it.
//! - A mapping with only some fields, such as `options`, lends them to the mapping that holds it.
//! - A list or a mapping of items is one case: see [`crate::rows`].
//! - A string is read only under `input`, or as the value of a field.

use std::collections::BTreeMap;

use puzzle_core::prose::joined;

use crate::rows::{Rows, Table, is_item};
use crate::value::{Column, Items, TOO_DEEP};
use crate::{Entry, Field, Kind, Reader, Record, Result, Role, Value};

/// The entries of one mapping, sorted by what they do.
#[derive(Default)]
struct Sorted<'a> {
    record: Record<'a>,
    /// Those that hold cases, or the case's input.
    inner: Vec<Entry<'a>>,
    /// Those such as `cube1`.
    items: Vec<Entry<'a>>,
    unknown: Vec<Value<'a>>,
    /// Whether it has an `input`. Its remarks are then no part of the question.
    has_input: bool,
    /// Whether it has that or a field. If not, any key may be the name of a case.
    is_case: bool,
    /// Whether it has no field and needs none, so that each mapping in it is a case.
    lists_cases: bool,
}

/// Whether the value under a key is the case of the mapping that has the key.
fn is_own(entry: &Entry) -> bool {
    matches!(entry.role, Role::Input | Role::Field(Field { kind: Kind::Items, .. }))
}

impl Reader<'_> {
    /// Reads the values of a document.
    pub(crate) fn document(&mut self, json: Value) -> Result<()> {
        if !json.contains('{') {
            return self.input(json.trim(), &Record::default());
        }
        self.list(json.values(), &Record::default())?;
        if self.count == 0 {
            self.refuse_keys(json);
        }
        Ok(())
    }

    fn refuse_keys(&mut self, value: Value) {
        let names = self.names;
        let is_unknown = |it: &Value| !it.is_number() && names.role(&it.string()) == Role::Unknown;
        value.keys().filter(is_unknown).for_each(|key| self.refuse_name(key));
    }

    /// Whether a value has a key that names a field or an input, at any depth.
    pub(crate) fn holds_fields(&self, value: Value) -> bool {
        let names = self.names;
        value.keys().any(|key| match names.role(&key.string()) {
            // One letter, such as the `R` of a legend, is not enough.
            Role::Field(_) => key.len() > 1 || names.schema.is_strict || names.said(&key).is_some(),
            role => matches!(role, Role::Input | Role::Item | Role::Cases),
        })
    }

    /// Reads something that is meant as a case or several, with or without names.
    fn input(&mut self, value: Value, outer: &Record) -> Result<()> {
        let is_list = value.is_list() && !value.is_string() && value.values().nth(1).is_none();
        if is_list && value.has_keys() {
            self.list(value.values(), outer)
        } else if is_list && value.items().all(Value::is_string) {
            let lines = joined(value.items().map(Value::string), "\n");
            self.text(Value::new(&lines, value.items().next().unwrap_or(value).at()), outer)
        } else {
            self.text(value, outer)
        }
    }

    /// Reads values side by side. If some are cases, the others may have only remarks.
    pub(crate) fn list(&mut self, values: Items, outer: &Record) -> Result<()> {
        let (mut rows, mut stray, before) = (Rows::under(outer), None, self.count);
        for value in values.filter(|value| !value.is_null()) {
            let count = self.count;
            if value.is_mapping() {
                let entries = self.names.entries(value)?;
                rows.take(value, &entries, self)?;
                let remarks = [Role::Note, Role::Remark, Role::Ignored];
                if !rows.is_empty() || entries.iter().all(|it| remarks.contains(&it.role)) {
                    continue;
                }
            } else if matches!(value.text(), "[" | "{") {
                return Err(value.fault(TOO_DEEP));
            } else if self.holds_fields(value) {
                self.list(value.items(), outer)?;
            }
            stray = stray.or((self.count == count).then_some(value));
        }
        rows.finish(self)?;
        stray.filter(|_| self.count > before).map_or(Ok(()), |stray| {
            self.refuse_keys(stray);
            Err(stray.fault("this is among cases, but is none"))
        })
    }

    pub(crate) fn mapping(&mut self, at: Value, entries: &[Entry], outer: &Record) -> Result<()> {
        if let Some(numbered) = self.numbered_rows(entries)? {
            let mut rows = Rows::under(outer);
            numbered.iter().try_for_each(|row| rows.take(row[0].value, row, self))?;
            return rows.finish(self);
        }
        let (names, has_input) = (self.names, entries.iter().any(|it| it.role == Role::Input));
        let is_case = has_input || entries.iter().any(|it| it.role.field().is_some());
        let is_whole = |record: &Record| names.is_whole(|field| record.has(field.name));
        let (record, lists_cases) = (Record::at(at), !is_case && is_whole(outer));
        let mut sorted = Sorted { record, has_input, is_case, lists_cases, ..Sorted::default() };
        entries.iter().try_for_each(|&entry| self.sort(entry, &mut sorted))?;
        let Sorted { mut record, inner, mut items, unknown, .. } = sorted;
        items.sort_by_key(|item| item.key.ordinal());
        let items = Column::from_iter(items.iter().map(|item| item.value));
        if let (Some(field), 1..) = (self.names.schema.field_of(Kind::Items), items.count()) {
            record.put(field, items.value())?;
        }

        let (has_fields, is_whole_alone) = (!record.values.is_empty(), is_whole(&record));
        let record = record.inherit(outer);
        let is_whole = is_whole(&record);
        let is_strict = self.names.schema.is_strict || has_fields && inner.is_empty() && !is_whole;
        let unknown = unknown.into_iter().filter(|key| is_strict || names.slip(key).is_some());
        // Beside a case, more fields could be a part of it, or another case.
        let has_own = inner.iter().any(is_own);
        let extra = inner.iter().filter(|it| is_whole_alone || has_own && !is_own(it));
        let extra = extra.filter(|it| it.role != Role::Cases).map(|it| it.key);
        unknown.chain(extra).for_each(|key| self.refuse_name(key));

        let before = self.count;
        for entry in &inner {
            let is_alone = inner.len() == 1 && entry.role != Role::Cases;
            let is_named = !is_own(entry) && entry.value.is_mapping();
            let name = record.name.filter(|_| is_own(entry) || is_alone && is_named);
            let name = name.or(is_named.then_some(entry.key));
            let input = (entry.role == Role::Input).then_some(entry.value);
            self.inner(entry, &Record { name, input, ..record.clone() })?;
        }
        match record.answer {
            Some((answer, _)) if self.count > before + 1 => {
                Err(answer.fault("this is one answer for several cases"))
            }
            // Under a mapping that has the fields, an answer alone is a case too.
            _ if self.count == before && (has_fields || is_whole && record.answer.is_some()) => {
                self.emit(record, &Record::default())
            }
            _ => Ok(()),
        }
    }

    /// Files an entry under what it does.
    fn sort<'a>(&self, entry: Entry<'a>, sorted: &mut Sorted<'a>) -> Result<()> {
        let (Entry { key, role, value }, record) = (entry, &mut sorted.record);
        let may_lend = value.is_mapping() && (role == Role::Defaults || !sorted.lists_cases);
        let has_fields = || role == Role::Defaults && may_lend || self.holds_fields(value);
        match role {
            Role::Ignored => {}
            Role::Result if sorted.is_case => {}
            Role::Check if sorted.is_case && !value.is_null() => record.checks.push((key, value)),
            Role::Input => sorted.inner.push(entry),
            Role::Item if !value.is_null() => sorted.items.push(entry),
            _ if !may_lend && has_fields() => sorted.inner.push(entry),
            _ if has_fields() => match self.lent(entry)? {
                Some(_) if self.templates.contains(&value.at()) => {}
                Some(lent) => lent.into_iter().try_for_each(|it| self.sort(it, sorted))?,
                None => sorted.inner.push(entry),
            },
            Role::Cases if value.is_list() => sorted.inner.push(entry),
            Role::Unknown => sorted.unknown.push(key),
            _ if value.is_null() => {}
            Role::Check | Role::Field(Field { kind: Kind::Item, .. }) => sorted.unknown.push(key),
            Role::Case | Role::Name | Role::Index if value.has_keys() => sorted.unknown.push(key),
            // As in `"cubes": 4`.
            Role::Field(Field { kind: Kind::Items, .. }) if value.number::<u8>().is_ok() => {
                record.values.extend(self.names.schema.field_of(Kind::Length).zip(Some(value)));
            }
            Role::Field(field) => record.put(field, value)?,
            Role::Answer(trust) if !value.is_mapping() => record.expect(value, trust)?,
            Role::Case | Role::Name if key.is("name") => record.name = Some(value),
            Role::Case | Role::Name => record.name = record.name.or(Some(value)),
            Role::Note | Role::Remark => {
                record.note = record.note.or((role == Role::Note).then_some(value));
                record.mentions.extend(self.mentions(value).iter().filter(|_| !sorted.has_input));
            }
            _ => {}
        }
        Ok(())
    }

    /// The entries of a mapping that has some fields, but no case.
    fn lent<'a>(&self, Entry { role, value, .. }: Entry<'a>) -> Result<Option<Vec<Entry<'a>>>> {
        let entries = self.names.entries(value)?;
        let has_case = |it: &Entry| it.role == Role::Item || self.holds_fields(it.value);
        let is_case = role != Role::Defaults && self.names.names_a_case(&entries);
        Ok((!is_case && !entries.iter().any(has_case)).then_some(entries))
    }

    /// Reads the cases under one key. A fixture may expect its input to be refused.
    fn inner(&mut self, entry: &Entry, outer: &Record) -> Result<()> {
        if entry.role != Role::Input && entry.value.has_keys() {
            self.list(entry.value.values(), outer)
        } else if entry.role != Role::Input {
            entry.value.items().try_for_each(|case| self.needed_input(case, outer))
        } else if outer.check("refuse").is_none() {
            self.needed_input(entry.value, outer)
        } else {
            let unknown = std::mem::take(&mut self.unknown);
            let result = self.needed_input(entry.value, outer);
            let refused = Record { refusal: self.verdict(result).err(), ..outer.clone() };
            self.unknown = unknown;
            if refused.refusal.is_some() { self.pass_on(&refused) } else { Ok(()) }
        }
    }

    fn needed_input(&mut self, value: Value, outer: &Record) -> Result<()> {
        let before = self.count;
        self.input(value, outer)?;
        if self.count == before {
            self.refuse_keys(value);
            return Err(value.expected(&format!("a case like `{}`", self.names.schema.example)));
        }
        Ok(())
    }

    /// The rows of a mapping that is a table in one of three ways: pandas' columns, which are mappings
    /// from a row's number; keys such as `input1` and `output1`; or a mapping of items.
    fn numbered_rows<'a>(&self, entries: &[Entry<'a>]) -> Result<Option<Table<'a>>> {
        let is_column =
            |it: &Entry| it.value.is_mapping() && it.value.items().take(1).all(Value::is_number);
        let is_field = |it: &Entry| it.role.field().is_some() && !self.holds_fields(it.value);
        let as_item = |it: &Entry<'a>| {
            let row = it.value.is_mapping().then(|| self.names.entries(it.value).ok())??;
            is_item(&row, self.names).then_some((it.key.ordinal(), row))
        };
        let mut inputs = entries.iter().filter(|it| it.role == Role::Input);
        let mut rows: BTreeMap<u64, Vec<Entry>> = BTreeMap::new();
        if entries.iter().all(is_column) && entries.iter().any(is_field) {
            return transposed(entries).map(Some);
        } else if let (Some(first), Some(second)) = (inputs.next(), inputs.next()) {
            entries.iter().for_each(|it| rows.entry(it.key.ordinal()).or_default().push(*it));
            if rows.len() == 1 || !first.key.ends_with(char::is_numeric) {
                return Err(second.key.fault("this case has its input twice"));
            }
        } else if let Some(mut items) = entries.iter().map(as_item).collect::<Option<Vec<_>>>() {
            items.sort_by_key(|item| item.0);
            rows.extend((0..).zip(items.into_iter().map(|item| item.1)));
        }
        Ok((!rows.is_empty()).then(|| rows.into_values().collect()))
    }
}

/// Rows from columns, which are lists, or mappings from a row's number.
pub(crate) fn transposed<'a>(columns: &[Entry<'a>]) -> Result<Table<'a>> {
    let mut rows: BTreeMap<u64, Vec<Entry>> = BTreeMap::new();
    for &column in columns {
        let cells: Vec<(u64, Value)> = if column.value.is_mapping() {
            column.value.entries()?.into_iter().map(|(row, cell)| (row.ordinal(), cell)).collect()
        } else {
            (0..).zip(column.value.items()).collect()
        };
        for (row, value) in cells {
            rows.entry(row).or_default().push(Entry { value, ..column });
        }
    }
    Ok(rows.into_values().collect())
}
