//! Decides which case a setting belongs to, and whether bare numbers are a case at all.
//!
//! A setting belongs to the case from which the smaller [`Break`] parts it. That is beyond doubt only
//! if a larger break parts that case from its neighbours, or if every case has its settings after it.

use crate::notation::Field;
use crate::text::{Fault, Value};

use super::extent::indent;
use crate::draft::{Draft, Given, Sink};
use crate::inert::text::refusal;
use crate::schema::Schema;

/// What lies between two values, from least to most.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Break {
    None,
    Line,
    BlankLine,
    Heading,
    /// The start or the end of the text, or the start of a mapping.
    Edge,
}

struct Setting<'a> {
    field: &'static Field,
    value: Value<'a>,
    from_last: Break,
    to_next: Break,
}

pub(super) struct Owners<'a, 's> {
    schema: Schema<'a>,
    sink: Sink<'s>,
    /// The latest case, which is held until the next begins.
    held: Option<Draft<'a>>,
    /// The latest case's phrase, and whether that had a name.
    phrase: Option<(Value<'a>, bool)>,
    /// What parts the latest case from the one before it, and from here.
    before: Break,
    since: Break,
    /// Whether a setting or other text has come since the latest case began.
    is_interrupted: bool,
    /// The settings since then.
    unowned: Vec<Setting<'a>>,
    /// The settings that came before the latest case and belong to it.
    leading: Vec<Setting<'a>>,
    /// The first setting that is its case's own only if every case has its settings after it.
    trailing: Option<Value<'a>>,
    is_every_case_trailed: bool,
    /// The first phrase, if it is a lone number that may count the cases, and how many follow it.
    count: Option<(Value<'a>, usize)>,
    has_several_sides: bool,
}

impl<'a, 's> Owners<'a, 's> {
    pub(super) fn new(schema: Schema<'a>, sink: Sink<'s>) -> Self {
        Self {
            schema,
            sink,
            held: None,
            phrase: None,
            before: Break::Edge,
            since: Break::Edge,
            is_interrupted: false,
            unowned: Vec::new(),
            leading: Vec::new(),
            trailing: None,
            is_every_case_trailed: true,
            count: None,
            has_several_sides: false,
        }
    }

    pub(super) fn pass(&mut self, passed: Break) {
        self.since = self.since.max(passed);
        for setting in &mut self.unowned {
            setting.to_next = setting.to_next.max(passed);
        }
    }

    pub(super) fn interrupt(&mut self) {
        self.is_interrupted = true;
    }

    pub(super) fn setting(&mut self, field: &'static Field, value: Value<'a>, indent: usize) {
        let from_last = if self.is_nested(indent) { Break::None } else { self.since };
        // Two cases have room for no more than two of each.
        if self.unowned.len() > 2 * self.schema.fields.len() {
            return self.schema.audit.refuse(doubtful(value));
        }
        self.unowned.push(Setting { field, value, from_last, to_next: Break::None });
        self.is_interrupted = true;
    }

    /// Whether a line with this indent lies under the latest case's.
    fn is_nested(&self, own: usize) -> bool {
        let is_deeper =
            |(phrase, _): (Value, bool)| own > indent(phrase.source(), phrase.span().start());
        self.since == Break::Line && self.phrase.is_some_and(is_deeper)
    }

    /// Takes a case that has ended.
    pub(super) fn hold(&mut self, draft: Draft<'a>) -> Result<(), Fault> {
        if !self.schema.has_settings() {
            return (self.sink)(draft);
        }
        self.held = Some(draft);
        Ok(())
    }

    /// Notes that a case begins with this phrase, and passes on the one before.
    pub(super) fn begin(&mut self, phrase: Value<'a>, is_named: bool) -> Result<(), Fault> {
        let follows_named = !is_named && self.phrase.is_some_and(|(_, was_named)| was_named);
        if follows_named && self.is_nested(indent(phrase.source(), phrase.span().start())) {
            self.schema.audit.refuse(refusal(
                phrase,
                "could go on from the case above",
                "put each case on one line",
            ));
        }
        if self.schema.first_required() == "box" {
            self.refuse_claimed(phrase, is_named);
        }
        self.release()?;
        self.phrase = Some((phrase, is_named));
        self.before = self.since;
        self.since = Break::None;
        self.is_interrupted = false;
        Ok(())
    }

    pub(super) fn finish(mut self) -> Result<(), Fault> {
        self.pass(Break::Edge);
        let audit = self.schema.audit;
        if let (None, Some(setting)) = (&self.held, self.unowned.first()) {
            audit.refuse(doubtful(setting.value));
        }
        if let Some((number, cases)) = self.count
            && self.has_several_sides
            && number.number() == Ok(cases)
        {
            audit.refuse(claimed(number, "could be a count"));
        }
        self.release()?;
        if let Some(setting) = self.trailing.filter(|_| !self.is_every_case_trailed) {
            audit.refuse(doubtful(setting));
        }
        Ok(())
    }

    /// Gives the held case its settings, and passes it on.
    fn release(&mut self) -> Result<(), Fault> {
        let is_for_next = |it: &mut Setting| it.to_next < it.from_last;
        let for_next = self.unowned.extract_if(.., is_for_next).collect();
        let leading = std::mem::replace(&mut self.leading, for_next);
        let trailing = std::mem::take(&mut self.unowned);
        let Some(mut draft) = self.held.take() else { return Ok(()) };
        let apart = self.before.min(self.since);
        self.is_every_case_trailed &= leading.is_empty() && !trailing.is_empty();
        for setting in leading.iter().filter(|it| it.to_next >= apart) {
            self.schema.audit.refuse(doubtful(setting.value));
        }
        for setting in trailing.iter().filter(|it| it.from_last >= apart) {
            if setting.from_last > Break::Line {
                self.schema.audit.refuse(doubtful(setting.value));
            }
            self.trailing.get_or_insert(setting.value);
        }
        for Setting { field, value, .. } in leading.into_iter().chain(trailing) {
            if draft.has(field.name()) {
                return Err(value.fault(format!("this case has its {} twice", field.name())));
            }
            draft.give(field, Given::Whole(value));
        }
        (self.sink)(draft)
    }

    /// Refuses bare numbers that could belong to the box before them.
    fn refuse_claimed(&mut self, phrase: Value<'a>, is_named: bool) {
        let is_bare =
            |it: Value| !it.text().contains(|c: char| c.is_alphabetic() || "×*^".contains(c));
        let is_lone = |it: Value| it.text().bytes().all(|byte| byte.is_ascii_digit());
        self.has_several_sides = self.has_several_sides || !is_lone(phrase);
        let Some((last, was_named)) = self.phrase else {
            self.count = (!is_named && is_lone(phrase)).then_some((phrase, 0));
            return;
        };
        if let Some((_, cases)) = &mut self.count {
            *cases += 1;
        }
        if is_named || !is_bare(phrase) {
            return;
        }
        let sides_of = |it: Value| -> Vec<usize> {
            let sides = it.sides(3).map(|(sides, _)| sides).unwrap_or_default();
            sides.into_iter().map(|(side, _)| side).collect()
        };
        let opening = |it: Value| it.text().chars().next().filter(|it| !it.is_numeric());
        let is_alike =
            is_bare(last) && opening(last) == opening(phrase) && is_lone(last) == is_lone(phrase);
        if is_alike && !was_named && !self.is_interrupted {
            return;
        }
        let (outer, inner) = (sides_of(last), sides_of(phrase));
        let cells = outer.iter().copied().fold(1, usize::saturating_mul);
        let is_answered = self.held.as_ref().is_some_and(|it| it.answer.is_some());
        let (at, problem) = match phrase.number::<usize>() {
            Ok(number) if !is_answered && (cells / 2 + 1..=cells).contains(&number) => {
                (phrase, "could be the answer to the box above")
            }
            Ok(_) => return,
            Err(_)
                if is_lone(last)
                    && !was_named
                    && !self.is_interrupted
                    && opening(phrase).is_none() =>
            {
                (last, "could be a count")
            }
            Err(_)
                if inner.len() == outer.len() && inner.iter().zip(&outer).all(|(a, b)| a <= b) =>
            {
                (phrase, "could be a cell of the box above")
            }
            Err(_) => return,
        };
        self.schema.audit.refuse(claimed(at, problem));
    }
}

fn claimed(numbers: Value, problem: &str) -> Fault {
    refusal(numbers, problem, "write a box as `3x3x3`, and all else after its name")
}

fn doubtful(setting: Value) -> Fault {
    setting.fault(
        "it is not plain which case this setting is for; put it on the line of each case that it \
         holds for, or put a blank line between cases",
    )
}
