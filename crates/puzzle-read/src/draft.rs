//! A case whose values have been found but not read.

use puzzle_core::text::{Fault, Record, Span, Value};
use puzzle_core::tools::Field;

use crate::labels::{Check, Trust};
use crate::schema::Schema;

pub(crate) const MAX_CASES: usize = 1_000_000;
pub(crate) const MAX_ROWS: usize = 25_000_000;
pub(crate) const MAX_DEPTH: usize = 32;

/// Takes each draft as soon as it is whole, so that none has to be kept.
pub(crate) type Sink<'s> = &'s mut dyn FnMut(Draft) -> Result<(), Fault>;

/// What a field was given.
#[derive(Clone)]
pub(crate) enum Given<'a> {
    Whole(Value<'a>),
    /// What may be a setting, or something else under the same key: `"log": {"start": "noon"}`.
    Unsure {
        key: Value<'a>,
        value: Value<'a>,
    },
    /// Cells of the text that the value lies in.
    Cells(Value<'a>, Vec<Span>),
}

#[derive(Clone, Default)]
pub(crate) struct Draft<'a> {
    /// The byte of the user's text at which it starts.
    pub(crate) at: Option<usize>,
    values: Vec<(&'static str, Given<'a>)>,
    pub(crate) answer: Option<(Value<'a>, Trust)>,
    pub(crate) checks: Vec<(Check, Value<'a>)>,
    pub(crate) label: Label<'a>,
    /// What its file calls it.
    pub(crate) title: Option<Value<'a>>,
    /// Which reading was used, when there was a choice.
    pub(crate) note: Option<String>,
    pub(crate) doubt: Option<Box<Doubt<'a>>>,
    /// Why the input was refused, in a case that expects that.
    pub(crate) refusal: Option<Fault>,
}

/// What a fixture line says about itself.
#[derive(Clone, Copy, Default)]
pub(crate) struct Label<'a> {
    pub(crate) name: Option<Value<'a>>,
    pub(crate) note: Option<Value<'a>>,
    /// Its input, as JSON.
    pub(crate) input: Option<Value<'a>>,
}

/// A second reading, and what to say unless it gives the same answer.
#[derive(Clone)]
pub(crate) struct Doubt<'a> {
    pub(crate) other: Draft<'a>,
    pub(crate) numbers: usize,
    pub(crate) refusal: Fault,
}

impl<'a> Draft<'a> {
    pub(crate) fn of(field: &Field, value: Value<'a>) -> Self {
        let mut draft = Self::default();
        draft.give(field, Given::Whole(value));
        draft
    }

    pub(crate) fn record(&self) -> Record<'_> {
        let values = self.values.iter().map(|(name, given)| match given {
            Given::Whole(value) | Given::Unsure { value, .. } => (*name, *value),
            Given::Cells(text, cells) => (*name, text.with_cells(cells)),
        });
        Record::new(self.at.unwrap_or(0), values.collect())
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.values.is_empty()
    }

    pub(crate) fn has(&self, field: &str) -> bool {
        self.values.iter().any(|(name, _)| *name == field)
    }

    /// What a field was given, unless that was cells.
    pub(crate) fn whole(&self, field: &Field) -> Option<Value<'a>> {
        self.values.iter().find_map(|(name, given)| match given {
            Given::Whole(value) if *name == field.name() => Some(*value),
            _ => None,
        })
    }

    pub(crate) fn shares_field(&self, other: &Draft) -> bool {
        self.values.iter().any(|(name, _)| other.has(name))
    }

    /// Whether it has some field that every case needs.
    pub(crate) fn is_begun(&self, schema: Schema) -> bool {
        schema.required().any(|field| self.has(field.name()))
    }

    pub(crate) fn is_whole(&self, schema: Schema) -> bool {
        schema.required().all(|field| self.has(field.name()))
    }

    pub(crate) fn check(&self, wanted: Check) -> Option<Value<'a>> {
        self.checks.iter().find(|(check, _)| *check == wanted).map(|&(_, value)| value)
    }

    pub(crate) fn give(&mut self, field: &Field, given: Given<'a>) {
        self.at.get_or_insert_with(|| match &given {
            Given::Whole(value) | Given::Unsure { value, .. } => value.place(),
            Given::Cells(text, cells) => text.with_cells(cells).place(),
        });
        self.values.push((field.name(), given));
    }

    pub(crate) fn forget(&mut self, field: &Field) {
        self.values.retain(|(name, _)| *name != field.name());
    }

    /// Takes an answer, unless it has one that is more trusted.
    pub(crate) fn expect(
        &mut self,
        answer: Value<'a>,
        trust: Trust,
        clash: &str,
    ) -> Result<(), Fault> {
        match self.answer {
            Some((held, its)) if its == trust && held.text() != answer.text() => {
                return Err(answer.fault(clash));
            }
            Some((_, its)) if its >= trust => {}
            _ => self.answer = Some((answer, trust)),
        }
        Ok(())
    }

    /// The same without the values that may be no settings, whose keys are named.
    pub(crate) fn without_unsure(&self, schema: Schema) -> Self {
        let mut sure = self.clone();
        for (_, given) in sure.values.extract_if(.., |(_, it)| matches!(it, Given::Unsure { .. })) {
            if let Given::Unsure { key, .. } = given {
                schema.unused.word(key);
            }
        }
        sure
    }

    /// Takes from `outer` all that this lacks.
    pub(crate) fn inherit(mut self, outer: &Self) -> Self {
        for value in &outer.values {
            self.values.extend((!self.has(value.0)).then(|| value.clone()));
        }
        let trust = |draft: &Self| draft.answer.map(|(_, trust)| trust);
        if trust(outer) > trust(&self) {
            self.answer = outer.answer;
        }
        self.checks.extend(&outer.checks);
        if outer.label.name.is_some() || outer.label.input.is_some() {
            (self.label, self.at) = (outer.label, outer.label.input.and(outer.at).or(self.at));
        }
        self.at = self.at.or(outer.at);
        self.title = outer.title.or(self.title);
        self
    }

    pub(crate) fn or_titled(self, title: Value<'a>) -> Self {
        Self { title: self.title.or(Some(title)), ..self }
    }
}

pub(crate) fn too_many_cases(at: usize) -> Fault {
    Fault::new(at, format!("the limit is {MAX_CASES} cases in a file"))
}

pub(crate) fn too_many_rows(row: Value) -> Fault {
    row.fault(format!("the limit is {MAX_ROWS} rows"))
}

pub(crate) fn too_deep(at: Value) -> Fault {
    at.fault(format!("brackets are nested too deep: the limit is {MAX_DEPTH}"))
}

/// Runs `read`, and says how many drafts it passed on to `sink`.
pub(crate) fn counted(
    sink: Sink,
    read: impl FnOnce(Sink) -> Result<(), Fault>,
) -> Result<usize, Fault> {
    let mut count = 0;
    read(&mut |draft| {
        count += 1;
        sink(draft)
    })?;
    Ok(count)
}
