//! Gathers rows that are each one item of a case, such as a card, into cases.
//!
//! A column such as `case` says which rows belong together, in any order. Without one, all do.

use crate::notation::{Field, Shape};
use crate::text::{Fault, Span, Value};
use bumpalo::Bump;
use rustc_hash::FxHashMap;

use super::header::column_role;
use super::index::Index;
use super::json::Node;
use crate::draft::{Draft, Given, MAX_ROWS, Sink, too_many_rows};
use crate::labels::{Role, Trust, is_scalar};
use crate::schema::Schema;

/// A key of a mapping with its value, or a column's name with its cell.
#[derive(Clone, Copy)]
pub(super) struct Entry<'a> {
    pub(super) key: Value<'a>,
    pub(super) role: Option<Role>,
    pub(super) value: Node<'a>,
}

impl Entry<'_> {
    pub(super) fn is(&self, wanted: fn(Role) -> bool) -> bool {
        self.role.is_some_and(wanted)
    }

    pub(super) fn column(&self) -> Option<&'static Field> {
        match self.role {
            Some(Role::Field(field)) if field.shape == Shape::Column => Some(field),
            _ => None,
        }
    }
}

pub(super) struct Items<'a> {
    text: Value<'a>,
    schema: Schema<'a>,
    arena: &'a Bump,
    cases: Vec<Gathered<'a>>,
    by_label: FxHashMap<&'a str, usize>,
    current: usize,
    rows: usize,
}

#[derive(Default)]
struct Gathered<'a> {
    /// For a puzzle with columns, their cells.
    columns: Vec<(&'static Field, Vec<Span>)>,
    /// For a puzzle with a paragraph, its items.
    items: Vec<Value<'a>>,
    indexes: Vec<Index<'a>>,
    /// Its answer.
    draft: Draft<'a>,
}

impl<'a> Items<'a> {
    /// For rows that lie in the same text as `text`.
    pub(super) fn new(text: Value<'a>, schema: Schema<'a>, arena: &'a Bump) -> Self {
        Self {
            text,
            schema,
            arena,
            cases: Vec::new(),
            by_label: FxHashMap::default(),
            current: 0,
            rows: 0,
        }
    }

    pub(super) fn is_empty(&self) -> bool {
        self.cases.is_empty()
    }

    /// Whether a row is an item, and not a whole case.
    pub(super) fn is_item(&self, row: &[Entry]) -> bool {
        if self.schema.shaped(Shape::Paragraph).next().is_some() {
            return !row.iter().any(|entry| entry.value.starts_with('{'))
                && (self.schema.is_item_header)(
                    &row.iter().map(|entry| entry.key.text()).collect::<Vec<_>>(),
                );
        }
        let is_single = |entry: &Entry| match entry.value {
            Node::Cell(cell) => !cell.text().starts_with(['[', '{', '(']),
            Node::Json(json) => !json.text().contains(['[', '{', ' ', ',', '\\']),
        };
        let mut columns = row.iter().filter(|entry| entry.column().is_some()).peekable();
        columns.peek().is_some() && columns.all(is_single)
    }

    pub(super) fn push(&mut self, whole: Value<'a>, row: &[Entry<'a>]) -> Result<(), Fault> {
        self.rows += 1;
        if self.rows > MAX_ROWS {
            return Err(too_many_rows(whole));
        }
        let schema = self.schema;
        let is_label = |entry: &&Entry| match entry.role {
            None => matches!(column_role(entry.key.text(), schema), Some(Role::Heading)),
            role => matches!(role, Some(Role::Heading)),
        };
        let label = row.iter().find(is_label).filter(|it| !it.value.raw().is_null());
        if let Some(label) = label.map(|it| it.value.raw()) {
            let next = if self.by_label.is_empty() { 0 } else { self.cases.len() };
            self.current = *self.by_label.entry(label.text()).or_insert(next);
        }
        if self.current == self.cases.len() {
            let mut case = Gathered::default();
            case.draft.name = label.map(|it| it.value.value(self.arena)).transpose()?;
            self.cases.push(case);
        }
        if self.is_total(row) {
            self.cases[self.current].indexes[0].end();
            return Ok(());
        }
        for entry in row {
            let (key, cell) = (entry.key, entry.value.raw());
            match entry.role {
                Some(Role::Answer(trust)) => self.answer(entry.value.value(self.arena)?, trust)?,
                _ if is_label(&entry) || entry.column().is_some() => {}
                _ if (self.schema.is_item_part)(key.text()) => {}
                _ if Index::is_named(key.text()) => self.index(key).push(cell.text()),
                _ if cell.is_null() => {}
                _ => {
                    self.schema
                        .refuse_slip(key, |known| row.iter().all(|it| it.key.text() != known));
                    self.schema.pass_item_key(key);
                }
            }
        }
        let (case, arena) = (&mut self.cases[self.current], self.arena);
        if self.schema.phrase().is_some() {
            let entries =
                row.iter().map(|entry| Ok::<_, Fault>([entry.key, entry.value.value(arena)?]));
            let item = whole.with_entries(arena.alloc_slice_try_fill_iter(entries)?);
            case.items.push(item);
            return Ok(());
        }
        let cell = |entry: &Entry<'a>| Some((entry.column()?, entry.value));
        // A row may hold nothing but the answer.
        if row.iter().filter_map(cell).all(|(_, cell)| cell.raw().text().is_empty()) {
            return Ok(());
        }
        let count = |field: &Field| {
            row.iter().filter_map(cell).filter(|it| std::ptr::eq(it.0, field)).count()
        };
        if let Some(field) = self.schema.shaped(Shape::Column).find(|field| count(field) != 1) {
            return Err(whole.fault(format!("this row needs one value for {}", field.name())));
        }
        for (field, cell) in row.iter().filter_map(cell) {
            let cell = if let Node::Cell(cell) = cell { cell } else { cell.value(arena)? };
            // A cell with escapes has no span in the text, but neither is it a number.
            if !std::ptr::eq(cell.source(), self.text.source()) {
                return Err(cell.expected("a whole number"));
            }
            match case.columns.iter_mut().find(|(own, _)| std::ptr::eq(*own, field)) {
                Some((_, cells)) => cells.push(cell.span()),
                None => case.columns.push((field, vec![cell.span()])),
            }
        }
        Ok(())
    }

    fn index(&mut self, key: Value<'a>) -> &mut Index<'a> {
        let indexes = &mut self.cases[self.current].indexes;
        let at = indexes.iter().position(|index| index.key.text() == key.text());
        if at.is_none() {
            indexes.push(Index::new(key));
        }
        let last = indexes.len() - 1;
        &mut indexes[at.unwrap_or(last)]
    }

    /// Whether a row has a word in place of its index, and the sum of each column above it.
    fn is_total(&self, row: &[Entry]) -> bool {
        let case = &self.cases[self.current];
        let Some(index) = case.indexes.first().filter(|index| index.is_counting()) else {
            return false;
        };
        let is_word = |entry: &Entry| {
            entry.key.text() == index.key.text()
                && entry.value.raw().text().starts_with(char::is_alphabetic)
        };
        let is_summed = |(field, cells): &(&Field, Vec<Span>)| {
            let sum: u64 = cells
                .iter()
                .flat_map(|&it| self.text.part(it).number::<u32>())
                .map(u64::from)
                .sum();
            let cell = row.iter().find(|it| it.column().is_some_and(|it| std::ptr::eq(it, *field)));
            cell.is_some_and(|cell| cell.value.raw().number() == Ok(sum))
        };
        row.iter().any(is_word) && !case.columns.is_empty() && case.columns.iter().all(is_summed)
    }

    /// Adds a row with its cells in the order of the first row's, unless there is no room.
    pub(super) fn push_cells(&mut self, cells: &[Span], numbers: &[Span]) -> bool {
        let Gathered { columns, indexes, .. } = &mut self.cases[self.current];
        if self.rows == MAX_ROWS || columns.len() != cells.len() || indexes.len() != numbers.len() {
            return false;
        }
        self.rows += 1;
        columns.iter_mut().zip(cells).for_each(|((_, all), &cell)| all.push(cell));
        for (index, number) in indexes.iter_mut().zip(numbers) {
            index.push(number.of(self.text.source()));
        }
        true
    }

    /// Gives an answer to the case of the latest row.
    pub(super) fn answer(&mut self, answer: Value<'a>, trust: Trust) -> Result<(), Fault> {
        const CLASH: &str =
            "the rows are one case, with two answers; for a case a row, put its lists in brackets";
        match self.cases.get_mut(self.current).filter(|_| is_scalar(answer)) {
            Some(case) => return case.draft.expect(answer, trust, CLASH),
            None if answer.is_null() => {}
            None => return Err(answer.expected("an answer")),
        }
        Ok(())
    }

    /// Passes on the cases gathered so far.
    pub(super) fn flush(&mut self, sink: Sink) -> Result<(), Fault> {
        self.by_label.clear();
        self.current = 0;
        for Gathered { columns, items, indexes, mut draft } in self.cases.drain(..) {
            indexes.iter().for_each(|index| index.check(self.schema));
            for (field, cells) in columns {
                draft.give(field, Given::Cells(self.text, cells));
            }
            if let Some((field, first)) = self.schema.phrase().zip(items.first()) {
                draft.give(field, Given::Whole(first.with_items(&items)));
            }
            sink(draft)?;
        }
        Ok(())
    }
}
