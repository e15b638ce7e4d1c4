//! Gathers rows that are each one item of a case, such as a card, into cases.
//!
//! A column such as `case` says which rows belong together, in any order. Without one, all do.

use bumpalo::Bump;
use puzzle_core::text::{Fault, Span, Value};
use puzzle_core::tools::{Field, Shape};
use rustc_hash::FxHashMap;

use super::json::Node;
use crate::draft::{Draft, Given, MAX_ROWS, Sink, too_many_rows};
use crate::labels::{Role, Schema, Trust, is_scalar};

/// A key of a mapping with its value, or a column's name with its cell.
#[derive(Clone, Copy)]
pub(super) struct Entry<'a> {
    pub(super) key: Value<'a>,
    pub(super) role: Option<Role>,
    pub(super) value: Node<'a>,
}

impl Entry<'_> {
    pub(super) fn column(&self) -> Option<&'static Field> {
        match self.role {
            Some(Role::Field(field)) if field.shape == Shape::Column => Some(field),
            _ => None,
        }
    }
}

pub(super) struct Items<'a> {
    text: Value<'a>,
    schema: Schema,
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
    answer: Option<(Value<'a>, Trust)>,
}

impl<'a> Items<'a> {
    /// For rows that lie in the same text as `text`.
    pub(super) fn new(text: Value<'a>, schema: Schema, arena: &'a Bump) -> Self {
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
        let mut labels = row.iter().filter(|entry| matches!(entry.role, Some(Role::Heading)));
        if let Some(label) =
            labels.next().map(|entry| entry.value.raw()).filter(|label| !label.is_null())
        {
            let next = if self.by_label.is_empty() { 0 } else { self.cases.len() };
            self.current = *self.by_label.entry(label.text()).or_insert(next);
        }
        if self.current == self.cases.len() {
            self.cases.push(Gathered::default());
        }
        for entry in row {
            if let Some(Role::Answer(trust)) = entry.role {
                self.answer(entry.value.value(self.arena)?, trust)?;
            }
        }
        let (case, arena) = (&mut self.cases[self.current], self.arena);
        if self.schema.phrase().is_some() {
            let entries =
                row.iter().map(|entry| Ok::<_, Fault>([entry.key, entry.value.value(arena)?]));
            case.items.push(whole.with_entries(arena.alloc_slice_try_fill_iter(entries)?));
            return Ok(());
        }
        let cell = |entry: &Entry<'a>| Some((entry.column()?, entry.value));
        // A row may hold nothing but the answer.
        if row.iter().filter_map(cell).all(|(_, cell)| cell.raw().text().is_empty()) {
            return Ok(());
        }
        for field in self.schema.shaped(Shape::Column) {
            let mut cells =
                row.iter().filter_map(cell).filter(|(own, _)| own.name() == field.name());
            let (Some((_, cell)), None) = (cells.next(), cells.next()) else {
                return Err(whole.fault(format!("this row needs one value for {}", field.name())));
            };
            let cell = if let Node::Cell(cell) = cell { cell } else { cell.value(arena)? };
            // A cell with escapes has no span in the text, but neither is it a number.
            if !std::ptr::eq(cell.source(), self.text.source()) {
                return Err(cell.expected("a whole number"));
            }
            match case.columns.iter_mut().find(|(own, _)| own.name() == field.name()) {
                Some((_, cells)) => cells.push(cell.span()),
                None => case.columns.push((field, vec![cell.span()])),
            }
        }
        Ok(())
    }

    /// Gives an answer to the case of the latest row.
    pub(super) fn answer(&mut self, answer: Value<'a>, trust: Trust) -> Result<(), Fault> {
        let Some(case) = self.cases.get_mut(self.current).filter(|_| is_scalar(answer)) else {
            return Ok(());
        };
        match case.answer {
            Some((held, held_trust)) if held_trust == trust && held.text() != answer.text() => Err(answer.fault(
                "the rows are one case, with two answers; for a case a row, put its lists in brackets",
            )),
            Some((_, held_trust)) if held_trust >= trust => Ok(()),
            _ => {
                case.answer = Some((answer, trust));
                Ok(())
            }
        }
    }

    /// Passes on the cases gathered so far.
    pub(super) fn flush(&mut self, sink: Sink) -> Result<(), Fault> {
        self.by_label.clear();
        self.current = 0;
        for Gathered { columns, items, answer } in self.cases.drain(..) {
            let mut draft = Draft::default();
            for (field, cells) in columns {
                draft.give(field, Given::Cells(self.text, cells));
            }
            if let Some((field, first)) = self.schema.phrase().zip(items.first()) {
                draft = Draft::of(field, first.with_items(&items));
            }
            draft.answer = answer;
            sink(draft)?;
        }
        Ok(())
    }
}
