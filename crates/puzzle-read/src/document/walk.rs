//! From a document's values to cases.
//!
//! - A mapping with a field or an `input` is a case. All its keys belong to it, in any order:
//!   see [`super::mapping`].
//! - Any other mapping or list is searched. What it does say, such as `closed`, holds for the cases
//!   inside it.
//! - A list of mappings may be the rows of one case instead: see [`super::items`].
//! - A string is data only as a field or an input.

use bumpalo::Bump;
use puzzle_core::text::{Fault, Value};
use puzzle_core::tools::Shape;

use super::frame;
use super::items::{Entry, Items};
use super::json::{self, Node, Opened};
use crate::draft::{Draft, MAX_DEPTH, Sink, counted, too_deep};
use crate::labels::{Role, Schema, is_scalar};

/// Reads an input that is text, or numbers without names.
pub(crate) type ReadLoose = fn(Value, Schema, Sink) -> Result<(), Fault>;

#[derive(Clone, Copy)]
pub(crate) struct Walk {
    pub(super) schema: Schema,
    read_loose: ReadLoose,
    depth: usize,
}

/// The next value of a list, or of JSON Lines.
type Next<'n, 'a> = &'n mut dyn FnMut() -> Result<Option<(Node<'a>, Opened<'a>)>, Fault>;

impl Walk {
    pub(crate) fn new(schema: Schema, read_loose: ReadLoose) -> Self {
        Self { schema, read_loose, depth: 0 }
    }

    /// Reads JSON or JSON Lines.
    pub(crate) fn json(self, text: Value, sink: Sink) -> Result<(), Fault> {
        let mut rest = text;
        self.sequence(text, &mut || json::next(&mut rest), sink)
    }

    fn deeper(self, at: Value) -> Result<Self, Fault> {
        if self.depth == MAX_DEPTH {
            Err(too_deep(at))
        } else {
            Ok(Self { depth: self.depth + 1, ..self })
        }
    }

    pub(super) fn entries<'a>(
        self,
        pairs: Vec<[Node<'a>; 2]>,
        arena: &'a Bump,
    ) -> Result<Vec<Entry<'a>>, Fault> {
        let entry = |[key, value]: [Node<'a>; 2]| {
            let key = key.value(arena)?;
            Ok(Entry { key, role: self.schema.role(key.text()), value })
        };
        pairs.into_iter().map(entry).collect()
    }

    /// Values side by side. If some are cases, none of the others may be nearly one.
    fn sequence<'a>(self, text: Value<'a>, next: Next<'_, 'a>, sink: Sink) -> Result<(), Fault> {
        let arena = Bump::new();
        let mut items = Items::new(text, self.schema, &arena);
        let (mut has_case, mut stray, mut is_first) = (false, None, true);
        while let Some((node, opened)) = next()? {
            let (found, is_case, is_suspect) = match opened {
                Opened::Mapping(pairs) => {
                    let entries = self.entries(pairs, &arena)?;
                    if items.is_item(&entries) {
                        items.push(node.raw(), &entries)?;
                        (has_case, is_first) = (true, false);
                        continue;
                    }
                    items.flush(sink)?;
                    let found = counted(sink, |sink| self.mapping(node.raw(), &entries, sink))?;
                    (found, found == 1, found == 0 && self.is_nearly_case(&entries, is_first))
                }
                _ if self.depth == 0
                    || node.may_hold_mapping()
                    || node.starts_with('"') && (self.schema.is_phrase)(node.value(&arena)?) =>
                {
                    let found = counted(sink, |sink| self.input(node, sink))?;
                    (found, false, !node.starts_with('"') && !node.raw().is_null())
                }
                _ => (0, false, !node.raw().is_null()),
            };
            has_case |= is_case;
            stray = stray.or((found == 0 && is_suspect).then_some(node));
            is_first = false;
        }
        match stray.filter(|_| has_case) {
            Some(node) => Err(node.raw().fault(format!(
                "this is among cases, but has no {}",
                self.schema.first_required()
            ))),
            None => items.flush(sink),
        }
    }

    /// Whether a mapping with no case in it has data. A heading may have a few numbers.
    fn is_nearly_case(self, entries: &[Entry], is_heading: bool) -> bool {
        let others = entries.iter().filter(|entry| !matches!(entry.role, Some(Role::Remark)));
        let numbers = others.clone().filter(|entry| is_scalar(entry.value.raw())).count();
        let is_data = |entry: &Entry| {
            let raw = entry.value.raw();
            let has_numbers =
                raw.text().contains('[') && raw.text().contains(|c: char| c.is_ascii_digit());
            matches!(entry.role, Some(Role::Answer(_) | Role::Field(_)))
                || has_numbers
                || (self.schema.is_nearly_phrase)(raw)
        };
        others.into_iter().any(is_data) || numbers > 1 && !is_heading
    }

    fn list<'a>(
        self,
        whole: Value<'a>,
        mut items: impl Iterator<Item = Node<'a>>,
        sink: Sink,
    ) -> Result<(), Fault> {
        let mut next = || items.next().map(|item| Ok((item, item.open()?))).transpose();
        self.deeper(whole)?.sequence(whole, &mut next, sink)
    }

    /// Looks for cases in a node that need not have any.
    pub(super) fn search(self, node: Node, sink: Sink) -> Result<(), Fault> {
        match if node.may_hold_mapping() { node.open()? } else { Opened::Leaf } {
            Opened::Mapping(pairs) => {
                let arena = Bump::new();
                self.deeper(node.raw())?.mapping(node.raw(), &self.entries(pairs, &arena)?, sink)
            }
            Opened::List(items) => {
                self.list(node.raw(), items.into_iter().map(|item| node.child(item)), sink)
            }
            Opened::Leaf => Ok(()),
        }
    }

    /// Reads a node that is a case's input, with or without names.
    pub(super) fn input(self, node: Node, sink: Sink) -> Result<(), Fault> {
        if counted(sink, |sink| self.search(node, sink))? > 0 || node.starts_with('{') {
            return Ok(());
        }
        let arena = Bump::new();
        let value = node.value(&arena)?;
        let Some(field) = self.schema.phrase() else {
            let has_keys = value.has_parts() && value.items().any(|item| item.entries().is_some());
            return if has_keys { Ok(()) } else { (self.read_loose)(value, self.schema, sink) };
        };
        if !value.has_parts() {
            return (self.read_loose)(value, self.schema, sink);
        }
        // A list is one phrase spelt out, or else it has a phrase in each item.
        let is_symbol = |item: Value| is_scalar(item) || item.text().chars().count() == 1;
        if field.shape == Shape::Paragraph || value.items().all(is_symbol) {
            return sink(Draft::of(field, value));
        }
        for item in value.items().filter(|item| item.entries().is_none()) {
            if counted(sink, |sink| (self.read_loose)(item, self.schema, sink))? == 0 {
                sink(Draft::of(field, item))?;
            }
        }
        Ok(())
    }

    fn mapping<'a>(self, whole: Value<'a>, entries: &[Entry<'a>], sink: Sink) -> Result<(), Fault> {
        let arena = Bump::new();
        if let Some(rows) = frame::rows(entries, self.schema, &arena)? {
            let mut items = Items::new(whole, self.schema, &arena);
            for row in rows {
                let first = row.first().map_or(whole, |entry| entry.value.raw());
                if items.is_item(&row) {
                    items.push(first, &row)
                } else {
                    self.case(first, &row, sink)
                }?;
            }
            return items.flush(sink);
        }
        // Cases under names of their own, which may be any words at all.
        let is_named_case = |entry: &Entry| {
            entry.value.starts_with('{')
                && !matches!(entry.role, Some(Role::Input | Role::Answer(_)))
                && !matches!(entry.role, Some(Role::Field(field)) if field.shape == Shape::Paragraph)
        };
        let named = entries.iter().filter(|entry| !matches!(entry.role, Some(Role::Remark)));
        if named.clone().count() > 1 && named.clone().all(is_named_case) {
            return self.list(whole, named.map(|entry| entry.value), sink);
        }
        self.case(whole, entries, sink)
    }
}
