//! From a document's values to cases.
//!
//! - A mapping with a field or an `input` is a case: see [`super::mapping`].
//! - Any other mapping or list is searched, whatever its keys are called.
//! - A list of mappings may be the rows of one case instead: see [`super::items`].
//! - A string is data only as a field or an input.

use crate::notation::Shape;
use crate::text::{Fault, Value};
use bumpalo::Bump;
use puzzle_core::prose::joined;
use rustc_hash::FxHashSet;

use super::frame;
use super::items::{Entry, Items};
use super::json::{self, Node, Opened};
use crate::draft::{Draft, MAX_DEPTH, Sink, counted, too_deep};
use crate::labels::{describes, is_scalar};
use crate::rewrite::standing_for;
use crate::schema::Schema;

/// Reads an input that is text, or numbers without names.
pub(crate) type ReadLoose = fn(Value, Schema, Sink) -> Result<(), Fault>;

#[derive(Clone, Copy)]
pub(crate) struct Walk<'w> {
    pub(super) schema: Schema<'w>,
    pub(super) read_loose: ReadLoose,
    pub(super) depth: usize,
    /// Where the mappings start that hold only where YAML has merged them.
    pub(super) templates: Option<&'w FxHashSet<usize>>,
    /// Whether a mapping around has the fields that a case needs, so that settings alone make one.
    pub(super) has_fields: bool,
}

/// The next value of a list, or of JSON Lines.
type Next<'n, 'a> = &'n mut dyn FnMut() -> Result<Option<(Node<'a>, Opened<'a>)>, Fault>;

/// Mappings side by side. If some are cases, none of the others may be nearly one.
pub(super) struct Siblings<'a> {
    pub(super) items: Items<'a>,
    count: usize,
    has_case: bool,
    pub(super) stray: Option<Value<'a>>,
}

impl<'a> Siblings<'a> {
    pub(super) fn new(text: Value<'a>, schema: Schema<'a>, arena: &'a Bump) -> Self {
        Self { items: Items::new(text, schema, arena), count: 0, has_case: false, stray: None }
    }

    /// Reads one, and says whether it is an item or has any case.
    pub(super) fn take(
        &mut self,
        walk: Walk,
        whole: Value<'a>,
        mut entries: Vec<Entry<'a>>,
        sink: Sink,
    ) -> Result<bool, Fault> {
        self.count += 1;
        if self.items.is_item(&entries) {
            self.has_case = true;
            return self.items.push(whole, &entries).map(|()| true);
        }
        self.items.flush(sink)?;
        let found = counted(sink, |sink| walk.mapping(whole, &mut entries, sink))?;
        self.has_case |= found == 1;
        // The first may be a heading, with numbers of its own.
        let is_number =
            |entry: &Entry| is_scalar(entry.value.raw()) && !describes(entry.key.text());
        if found == 0 && self.count > 1 && entries.iter().any(is_number) {
            self.stray.get_or_insert(whole);
        }
        Ok(found > 0)
    }

    pub(super) fn finish(mut self, schema: Schema, sink: Sink) -> Result<(), Fault> {
        match self.stray.filter(|_| self.has_case) {
            Some(stray) => {
                Err(stray
                    .fault(format!("this is among cases, but has no {}", schema.first_required())))
            }
            None => self.items.flush(sink),
        }
    }
}

impl<'w> Walk<'w> {
    pub(crate) fn new(schema: Schema<'w>, read_loose: ReadLoose) -> Self {
        Self { schema, read_loose, depth: 0, templates: None, has_fields: false }
    }

    pub(crate) fn with_templates(self, templates: &'w FxHashSet<usize>) -> Self {
        Self { templates: Some(templates), ..self }
    }

    /// Reads JSON or JSON Lines.
    pub(crate) fn json(self, text: Value, sink: Sink) -> Result<(), Fault> {
        let mut rest = text;
        self.sequence(text, &mut || json::next(&mut rest), sink)
    }

    pub(super) fn deeper(self, at: Value) -> Result<Self, Fault> {
        let deeper = Self { depth: self.depth + 1, ..self };
        (self.depth < MAX_DEPTH).then_some(deeper).ok_or_else(|| too_deep(at))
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
        let mut entries: Vec<Entry> = pairs.into_iter().map(entry).collect::<Result<_, _>>()?;
        entries.retain(|entry| !self.schema.ignores(entry.key.text()));
        Ok(entries)
    }

    /// The values of a list. The first may be a heading, with settings for the rest under its keys.
    fn sequence<'a>(self, text: Value<'a>, next: Next<'_, 'a>, sink: Sink) -> Result<(), Fault> {
        let (arena, mut heading, mut passed) = (Bump::new(), Draft::default(), None);
        let (mut siblings, mut has_found) = (Siblings::new(text, self.schema, &arena), false);
        while let Some((node, opened)) = next()? {
            let sink: Sink = &mut |draft| sink(draft.inherit(&heading));
            if let Opened::Mapping(pairs) = opened {
                let entries = self.entries(pairs, &arena)?;
                if siblings.count == 0 && self.is_heading(node, &entries)? {
                    self.share(node, false, &mut heading, &arena)?;
                    siblings.count += 1;
                } else {
                    has_found |= siblings.take(self, node.raw(), entries, sink)?;
                }
                continue;
            }
            let is_read = self.depth == 0
                || node.may_hold_mapping()
                || node.starts_with('"') && (self.schema.is_phrase)(node.value(&arena)?);
            if is_read && counted(sink, |sink| self.input(node, sink))? > 0 {
                has_found = true;
            } else if !node.raw().is_null() {
                passed.get_or_insert(node.raw());
            }
        }
        if let Some(item) = passed.filter(|_| has_found) {
            let problem =
                format!("this is among cases, but has no {}", self.schema.first_required());
            self.schema.audit.refuse(item.fault(problem));
        }
        siblings.finish(self.schema, &mut |draft| sink(draft.inherit(&heading)))
    }

    /// Looks for cases in a node that need not have any.
    pub(super) fn search(self, node: Node, sink: Sink) -> Result<(), Fault> {
        match if node.may_hold_mapping() { node.open()? } else { Opened::Leaf } {
            Opened::Mapping(pairs) => {
                let arena = Bump::new();
                self.deeper(node.raw())?.mapping(
                    node.raw(),
                    &mut self.entries(pairs, &arena)?,
                    sink,
                )
            }
            Opened::List(items) => {
                let mut items = items.into_iter().map(|item| node.child(item));
                let mut next = || items.next().map(|item| Ok((item, item.open()?))).transpose();
                self.deeper(node.raw())?.sequence(node.raw(), &mut next, sink)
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
            let is_lines = value.has_parts() && value.items().all(Value::is_string);
            let lines = is_lines.then(|| joined(value.items().map(Value::text), "\n"));
            let value = lines.map_or(value, |lines| standing_for(value, &lines, &arena));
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

    fn mapping(self, whole: Value, entries: &mut Vec<Entry>, sink: Sink) -> Result<(), Fault> {
        let rows = frame::take_rows(entries, self.schema)?;
        self.case(whole, entries, rows, sink)
    }
}
