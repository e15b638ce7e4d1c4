//! One mapping, or one row of a table, as a case.

use bumpalo::Bump;
use puzzle_core::text::{Fault, Value};
use puzzle_core::tools::Shape;

use super::items::Entry;
use super::json::Opened;
use super::walk::Walk;
use crate::draft::{Draft, Given, Sink, counted};
use crate::labels::{Check, Role, Trust, is_scalar, normal};

impl Walk {
    /// Reads a mapping as a case, or as what the cases inside it have in common.
    pub(super) fn case(self, whole: Value, entries: &[Entry], sink: Sink) -> Result<(), Fault> {
        // In `input1`, `output1`, `input2`, `output2`, each input starts a case.
        let is_input =
            |entry: &&Entry| matches!(entry.role, Some(Role::Input)) && !suffix(entry).is_empty();
        if entries.iter().filter(is_input).nth(1).is_some() {
            for input in entries.iter().filter(is_input) {
                let is_own = |entry: &&Entry| match entry.role {
                    Some(Role::Input) => std::ptr::eq(*entry, input),
                    Some(Role::Answer(_)) => suffix(entry) == suffix(input),
                    _ => true,
                };
                self.case(
                    input.key,
                    &entries.iter().filter(is_own).copied().collect::<Vec<_>>(),
                    sink,
                )?;
            }
            return Ok(());
        }

        let (arena, mut own) = (Bump::new(), Draft::default());
        own.at = Some(whole.place());
        for entry in entries {
            self.take(entry, &mut own, &arena)?;
        }
        match self.complete(entries, &own, sink) {
            Err(fault) if own.check(Check::Refuse).is_some() => {
                own.refusal = Some(fault);
                sink(own)
            }
            result => result,
        }
    }

    /// Adds what one entry says to `own`.
    fn take<'a>(
        self,
        entry: &Entry<'a>,
        own: &mut Draft<'a>,
        arena: &'a Bump,
    ) -> Result<(), Fault> {
        let value = || entry.value.value(arena);
        match entry.role {
            Some(Role::Field(field)) if !self.holds_case(entry)? => {
                if own.has(field.name()) {
                    return Err(entry
                        .key
                        .fault(format!("this case has its {} twice", field.name())));
                }
                own.give(field, Given::Whole(value()?));
            }
            Some(Role::Answer(trust)) => take_answer(entry, value()?, trust, self, own)?,
            Some(Role::Check(check)) if !entry.value.raw().is_null() => {
                own.checks.push((check, value()?))
            }
            Some(Role::Input) if entry.key.text() == "input" => {
                own.label.input = Some(entry.value.raw())
            }
            Some(Role::Remark) if entry.value.starts_with('"') => match entry.key.text() {
                "name" => own.label.name = Some(value()?),
                "note" | "source" => own.label.note = Some(value()?),
                _ => {}
            },
            _ => {}
        }
        Ok(())
    }

    /// Whether a key that names a field has whole cases under it instead: `{"snake": {"chain": …}}`.
    fn holds_case(self, entry: &Entry) -> Result<bool, Fault> {
        if !entry.value.may_hold_mapping() {
            return Ok(false);
        }
        let first = match entry.value.open()? {
            Opened::List(items) => entry.value.child(items[0]).open()?,
            other => other,
        };
        let is_data = |key: Value| self.schema.role(key.text()).is_some_and(Role::is_data);
        Ok(
            matches!(first, Opened::Mapping(pairs) if pairs.iter().any(|[key, _]| is_data(key.raw()))),
        )
    }

    /// Passes on `own` if it is a case, and otherwise the cases inside, with what `own` says.
    fn complete(self, entries: &[Entry], own: &Draft, sink: Sink) -> Result<(), Fault> {
        let with_role = |wanted: fn(Role) -> bool| {
            entries.iter().filter(move |entry| entry.role.is_some_and(wanted))
        };
        let mut inputs = with_role(|role| matches!(role, Role::Input))
            .filter(|entry| !entry.value.raw().is_null())
            .peekable();
        let has_input = inputs.peek().is_some();
        let (arena, mut own) = (Bump::new(), own.clone());
        if has_input || own.is_begun(self.schema) {
            self.take_unknown(entries, &mut own, &arena)?;
        } else {
            // Beside a list of cases, `n` is their number.
            self.schema.shaped(Shape::Length).for_each(|length| own.forget(length));
        }

        let mut found = 0;
        let mut inherit = |inner: Draft| {
            found += 1;
            match own
                .answer
                .map(|(answer, _)| answer)
                .or(own.checks.first().map(|&(_, check)| check))
            {
                Some(expected) if found > 1 => {
                    Err(expected.fault("this belongs to one case, but there are several"))
                }
                _ => sink(inner.inherit(&own)),
            }
        };
        let is_case = own.is_begun(self.schema);
        let mut count = counted(&mut inherit, |sink| {
            for entry in entries {
                match entry.role {
                    Some(Role::Input)
                        if !is_case
                            || entry.value.may_hold_mapping()
                            || !own.is_whole(self.schema) =>
                    {
                        self.input(entry.value, sink)?
                    }
                    Some(Role::Heading) => self.search(entry.value, sink)?,
                    None | Some(Role::Field(_)) if !is_case && !has_input => {
                        self.search(entry.value, sink)?
                    }
                    _ => {}
                }
            }
            Ok(())
        })?;
        if count == 0 && !is_case {
            // As a last resort: `{"puzzle": {…}}`, or `Example 1: 3x3`.
            count = counted(&mut inherit, |sink| {
                with_role(|role| matches!(role, Role::Remark))
                    .try_for_each(|entry| self.search(entry.value, sink))?;
                let is_numbered =
                    |entry: &&Entry| entry.value.starts_with('"') && !suffix(entry).is_empty();
                with_role(|role| matches!(role, Role::Heading))
                    .filter(is_numbered)
                    .try_for_each(|entry| self.input(entry.value, sink))
            })?;
        }
        match inputs.next() {
            _ if count > 0 => Ok(()),
            _ if is_case => sink(own),
            Some(input) => self.without_case(input, own, sink),
            None if own.checks.is_empty() => Ok(()),
            None => Err(Fault::new(own.at.unwrap_or(0), "this case has no input")),
        }
    }

    /// An input in which nothing was found. A string may still be a phrase with a slip in it.
    fn without_case(self, input: &Entry, own: Draft, sink: Sink) -> Result<(), Fault> {
        let arena = Bump::new();
        let value = input.value.value(&arena)?;
        for [key, _] in value.entries().unwrap_or_default() {
            self.schema.refuse_slip(*key, |_| true)?;
        }
        match self.schema.phrase().filter(|_| value.is_string()) {
            Some(field) => sink(Draft::of(field, value).inherit(&own)),
            None => sink(own),
        }
    }

    /// Refuses the unknown keys that could be meant for the case. A mapping of nothing but
    /// settings and answers, such as `"options": {"closed": true}`, is taken.
    fn take_unknown<'a>(
        self,
        entries: &[Entry<'a>],
        own: &mut Draft<'a>,
        arena: &'a Bump,
    ) -> Result<(), Fault> {
        for entry in entries.iter().filter(|entry| entry.role.is_none()) {
            let is_missing = |known: &str| entries.iter().all(|other| other.key.text() != known);
            self.schema.refuse_slip(entry.key, is_missing)?;
            if entry.value.starts_with('{')
                && let Opened::Mapping(pairs) = entry.value.open()?
            {
                let inner = self.entries(pairs, arena)?;
                let is_extra = |entry: &Entry| match entry.role {
                    Some(Role::Field(field)) => field.shape == Shape::Setting,
                    role => matches!(role, Some(Role::Answer(Trust::Expected))),
                };
                if inner.iter().all(is_extra) {
                    inner.iter().try_for_each(|entry| self.take(entry, own, arena))?;
                }
            } else {
                self.schema.refuse_setting(entry.key, entry.value.value(arena)?)?;
            }
        }
        Ok(())
    }
}

/// The digits that a key ends in.
fn suffix(entry: &Entry) -> String {
    normal(entry.key.text()).trim_start_matches(char::is_alphabetic).to_owned()
}

/// Takes `5`, `"5"`, `[5]` or `{"answer": 5}`. Anything else, such as a path, is no answer.
fn take_answer<'a>(
    entry: &Entry,
    value: Value<'a>,
    trust: Trust,
    walk: Walk,
    own: &mut Draft<'a>,
) -> Result<(), Fault> {
    let is_answer = |key: Value| matches!(walk.schema.role(key.text()), Some(Role::Answer(_)));
    let mut items = value.items();
    let answer = match (value.entries(), items.next(), items.next()) {
        (Some(entries), ..) => {
            entries.iter().find(|&&[key, _]| is_answer(key)).map(|&[_, answer]| answer)
        }
        _ if value.number::<u64>().is_ok() => Some(value),
        (_, only, None) => only,
        _ => None,
    };
    let Some(answer) = answer.filter(|&answer| is_scalar(answer)) else {
        let is_fixture =
            entry.key.text() == "answer" && own.label.input.is_some() && !value.is_null();
        return if is_fixture { Err(value.expected("an answer")) } else { Ok(()) };
    };
    match own.answer {
        Some((held, held_trust)) if held_trust == trust && held.text() != answer.text() => {
            Err(answer.fault("this case has another answer already"))
        }
        Some((_, held_trust)) if held_trust > trust => Ok(()),
        _ => {
            own.answer = Some((answer, trust));
            Ok(())
        }
    }
}
