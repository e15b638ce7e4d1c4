//! One case, whose values have been found but not read.

use std::fmt::Display;

use crate::{Fault, Field, Result, Value};

/// A field with its value.
pub type Part<'a> = (&'static Field, Value<'a>);

/// The values of one case, by field.
#[derive(Clone, Debug, Default)]
pub struct Record<'a> {
    /// The byte at which it starts.
    pub(crate) at: usize,
    pub(crate) values: Vec<Part<'a>>,
    pub(crate) answer: Option<(Value<'a>, Trust)>,
    /// The other checks of a fixture line, as keys and values.
    pub(crate) checks: Vec<(Value<'a>, Value<'a>)>,
    pub(crate) name: Option<Value<'a>>,
    pub(crate) note: Option<Value<'a>>,
    /// The value of its key `input`.
    pub(crate) input: Option<Value<'a>>,
    /// The settings that its remarks speak of.
    pub(crate) mentions: Vec<Mention>,
    /// Why its input was refused, in a case that expects that.
    pub(crate) refusal: Option<Fault>,
}

/// A setting that a title or a remark speaks of, and the byte at which that starts.
pub(crate) type Mention = (&'static str, usize);

impl<'a> Record<'a> {
    /// A case that starts where `first` does, and has nothing yet.
    pub fn at(first: Value) -> Self {
        Self { at: first.at(), ..Self::default() }
    }

    /// Gives a field its value.
    pub fn put(&mut self, field: &'static Field, value: Value<'a>) -> Result<()> {
        if self.has(field.name) {
            return Err(value.fault(format!("this case has its {} twice", field.name)));
        }
        self.values.push((field, value));
        Ok(())
    }

    /// Takes an expected answer, unless it has one that is more trusted.
    pub fn expect(&mut self, answer: Value<'a>, trust: Trust) -> Result<()> {
        match self.answer {
            Some((held, its)) if its == trust && held.text() != answer.text() => {
                return Err(answer.fault("this case has another answer already"));
            }
            Some((_, its)) if its >= trust => {}
            _ => self.answer = Some((answer, trust)),
        }
        Ok(())
    }

    /// Whether a field has a value.
    pub fn has(&self, name: &str) -> bool {
        self.get(name).is_some()
    }

    /// The value of a field.
    pub fn get(&self, name: &str) -> Option<Value<'a>> {
        self.values().find(|(field, _)| field.name == name).map(|(_, value)| value)
    }

    /// Its fields with their values, in the order in which they were written.
    pub fn values(&self) -> impl Iterator<Item = Part<'a>> {
        self.values.iter().copied()
    }

    /// A fault in the case as a whole.
    pub fn fault(&self, message: impl Display) -> Fault {
        Fault::new(self.at, message)
    }

    /// A fault at a field, or at the case if it lacks that.
    pub fn fault_in(&self, name: &str, message: impl Display) -> Fault {
        Fault::new(self.get(name).map_or(self.at, Value::at), message)
    }

    pub(crate) fn check(&self, name: &str) -> Option<Value<'a>> {
        self.checks.iter().find(|(key, _)| key.is(name)).map(|&(_, value)| value)
    }

    /// Takes all that it lacks from the record of the mapping around it.
    pub(crate) fn inherit(mut self, outer: &Self) -> Self {
        for &(field, value) in &outer.values {
            self.values.extend((!self.has(field.name)).then_some((field, value)));
        }
        if outer.answer.map(|(_, trust)| trust) > self.answer.map(|(_, trust)| trust) {
            self.answer = outer.answer;
        }
        if outer.input.is_some() {
            self.input = outer.input;
            self.at = outer.at;
        }
        self.checks.extend(&outer.checks);
        self.mentions.extend(&outer.mentions);
        self.name = self.name.or(outer.name);
        self.note = self.note.or(outer.note);
        self
    }
}

/// A console shows a program's `Output` beside what was `Expected`, and the second counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Trust {
    /// What a program gave, or is said to give.
    Output,
    /// What it should give.
    Expected,
}
