//! Gathers values into cases. A case ends when one of its fields comes again, or at a boundary.

use puzzle_core::text::{Fault, Record, Span, Value};
use puzzle_core::tools::{Field, Shape};

use super::labels::Trust;
use super::unnamed::{self, Item};

const MAX_CASES: usize = 1_000_000;

/// Where a value lies.
pub(super) enum Place {
    Whole(Span),
    Cells(Vec<Span>),
}

/// A case whose values have been found but not read.
#[derive(Default)]
pub(super) struct Draft {
    pub(super) at: usize,
    pub(super) values: Vec<(&'static str, Place)>,
    pub(super) answer: Option<(Span, Trust)>,
    pub(super) note: Option<String>,
    pub(super) doubt: Option<Box<Doubt>>,
}

/// A second reading, and what to say unless it gives the same answer.
pub(super) struct Doubt {
    pub(super) other: Draft,
    pub(super) refusal: Fault,
}

impl Draft {
    pub(super) fn record<'a>(&'a self, text: &'a str) -> Record<'a> {
        let value = |place: &'a Place| match place {
            Place::Whole(span) => Value::new(text, *span),
            Place::Cells(cells) => Value::gathered(text, cells),
        };
        Record::new(
            self.at,
            self.values.iter().map(|(name, place)| (*name, value(place))).collect(),
        )
    }

    pub(super) fn has(&self, field: &str) -> bool {
        self.values.iter().any(|(name, _)| *name == field)
    }

    pub(super) fn push(&mut self, field: &'static str, place: Place) {
        if self.values.is_empty() {
            self.at = match &place {
                Place::Whole(span) => span.start(),
                Place::Cells(cells) => cells.first().map_or(0, |cell| cell.start()),
            };
        }
        self.values.push((field, place));
    }
}

pub(super) struct Drafts<'a> {
    text: &'a str,
    fields: &'static [Field],
    done: Vec<Draft>,
    current: Draft,
    /// Values without names, which make sense only once their run has ended.
    unnamed: Vec<Item>,
}

impl<'a> Drafts<'a> {
    pub(super) fn new(text: &'a str, fields: &'static [Field]) -> Self {
        Self { text, fields, done: Vec::new(), current: Draft::default(), unnamed: Vec::new() }
    }

    pub(super) fn field(&mut self, field: &Field, place: Place) -> Result<(), Fault> {
        self.settle()?;
        if self.current.has(field.name()) {
            self.close()?;
        }
        self.current.push(field.name(), place);
        Ok(())
    }

    pub(super) fn unnamed(&mut self, item: Item) -> Result<(), Fault> {
        unnamed::push(self.text, item, &mut self.unnamed)
    }

    pub(super) fn answer(&mut self, span: Span, trust: Trust) -> Result<(), Fault> {
        self.settle()?;
        match self.current.answer {
            Some((_, held)) if held > trust => return Ok(()),
            Some((_, held)) if held == trust => self.close()?,
            _ => {}
        }
        if self.current.values.is_empty() {
            self.current.at = span.start();
        }
        self.current.answer = Some((span, trust));
        Ok(())
    }

    /// Ends the current case if it has begun, finished or not.
    pub(super) fn boundary(&mut self) -> Result<(), Fault> {
        self.settle()?;
        if self.current.values.is_empty() { Ok(()) } else { self.close() }
    }

    /// Ends the current case if it has all that it needs.
    pub(super) fn soft_boundary(&mut self) -> Result<(), Fault> {
        self.settle()?;
        let mut required =
            self.fields.iter().filter(|it| !matches!(it.shape, Shape::Length | Shape::Setting));
        if required.all(|field| self.current.has(field.name())) { self.close() } else { Ok(()) }
    }

    pub(super) fn finish(mut self) -> Result<Vec<Draft>, Fault> {
        self.settle()?;
        self.close()?;
        Ok(self.done)
    }

    /// Turns the run of unnamed values into cases. The last stays open, for its answer.
    fn settle(&mut self) -> Result<(), Fault> {
        if self.unnamed.is_empty() {
            return Ok(());
        }
        for mut draft in
            unnamed::drafts(self.text, self.fields, &std::mem::take(&mut self.unnamed))?
        {
            if draft.values.iter().any(|(name, _)| self.current.has(name)) {
                self.close()?;
            }
            draft.values.append(&mut self.current.values);
            draft.answer = draft.answer.or(self.current.answer);
            self.current = draft;
        }
        Ok(())
    }

    fn close(&mut self) -> Result<(), Fault> {
        let draft = std::mem::take(&mut self.current);
        if self.done.len() == MAX_CASES {
            return Err(too_many_cases(draft.at));
        }
        if !draft.values.is_empty() || draft.answer.is_some() {
            self.done.push(draft);
        }
        Ok(())
    }
}

/// Fails once a file has this many cases.
pub(super) fn check_count(drafts: &[Draft]) -> Result<(), Fault> {
    drafts.get(MAX_CASES).map_or(Ok(()), |draft| Err(too_many_cases(draft.at)))
}

fn too_many_cases(at: usize) -> Fault {
    Fault::new(at, format!("the limit is {MAX_CASES} cases in a file"))
}
