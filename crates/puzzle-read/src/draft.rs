//! A case whose values have been found but not read.

use crate::notation::Field;
use crate::text::{Fault, Record, Span, Value};
use puzzle_core::decode::{NOT_UTF_8, STRAY_BYTE};

use crate::labels::{Check, Trust, describes};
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
    /// Cells of the text that the value lies in.
    Cells(Value<'a>, Vec<Span>),
}

#[derive(Clone, Default)]
pub(crate) struct Draft<'a> {
    /// The byte of the user's text at which it starts.
    pub(crate) at: Option<usize>,
    values: Vec<(&'static str, Given<'a>)>,
    pub(crate) answer: Option<(Value<'a>, Trust)>,
    /// The refusal that is due if it has no answer, since something beside it could be one.
    pub(crate) unread_answer: Option<Fault>,
    pub(crate) checks: Vec<(Check, Value<'a>)>,
    /// What its file calls it.
    pub(crate) name: Option<Value<'a>>,
    pub(crate) remark: Option<Value<'a>>,
    /// Its `input`, as JSON.
    pub(crate) input: Option<Value<'a>>,
    /// Which reading was used, when there was a choice.
    pub(crate) note: Option<String>,
    pub(crate) doubt: Option<Box<Doubt<'a>>>,
    /// Why the input was refused, in a case that expects that.
    pub(crate) refusal: Option<Fault>,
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
            Given::Whole(value) => (*name, *value),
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
            Given::Whole(value) => value.place(),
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

    /// Two colours that differ only in a byte that is not UTF-8 would pass for one.
    pub(crate) fn refuse_stray_bytes(&self) -> Result<(), Fault> {
        fn stray(value: Value) -> Option<Value> {
            match value.entries() {
                Some(entries) => {
                    let used = entries.iter().filter(|[key, _]| !describes(key.text()));
                    used.map(|&[_, value]| value).find_map(stray)
                }
                None if value.has_parts() => value.items().find_map(stray),
                None => value.text().find(STRAY_BYTE).map(|at| value.slice(&value.text()[at..])),
            }
        }
        let found = self.values.iter().find_map(|(_, given)| match given {
            Given::Whole(value) => stray(*value),
            Given::Cells(..) => None,
        });
        found.map_or(Ok(()), |at| Err(at.fault(NOT_UTF_8)))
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
        self.unread_answer = self.unread_answer.or_else(|| outer.unread_answer.clone());
        self.checks.extend(&outer.checks);
        if outer.input.is_some() {
            self.input = outer.input;
            self.at = outer.at;
        }
        self.at = self.at.or(outer.at);
        self.name = outer.name.or(self.name);
        self.remark = outer.remark.or(self.remark);
        self
    }

    pub(crate) fn or_named(self, name: Value<'a>) -> Self {
        Self { name: self.name.or(Some(name)), ..self }
    }
}

pub(crate) fn too_many_cases(at: usize) -> Fault {
    Fault::new(at, format!("the limit is {MAX_CASES} cases in a file")).into_final()
}

pub(crate) fn too_many_rows(row: Value) -> Fault {
    row.fault(format!("the limit is {MAX_ROWS} rows"))
}

pub(crate) fn too_deep(at: Value) -> Fault {
    at.fault(format!("brackets are nested too deep: the limit is {MAX_DEPTH}")).into_final()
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
