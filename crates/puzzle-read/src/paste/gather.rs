//! Gathers values into cases. A case ends when one of its fields comes again, or at a boundary.

use crate::notation::{Field, Shape};
use crate::text::{Fault, Span, Value};

use super::layout::Run;
use super::owners::{Break, Owners};
use crate::draft::{Draft, Given, Sink};
use crate::labels::{Check, Trust};
use crate::schema::Schema;

pub(super) struct Gatherer<'a, 's> {
    schema: Schema<'a>,
    pub(super) owners: Owners<'a, 's>,
    current: Draft<'a>,
    /// Values without names, which make sense only once their run has ended.
    pub(super) run: Run<'a>,
    /// What the current line has given to cases.
    pub(super) values: Vec<Span>,
    /// Whether the latest case was written as just one card or cube.
    was_item: bool,
}

impl<'a, 's> Gatherer<'a, 's> {
    pub(super) fn new(text: Value<'a>, schema: Schema<'a>, sink: Sink<'s>) -> Self {
        Self {
            schema,
            owners: Owners::new(schema, sink),
            current: Draft::default(),
            run: Run::new(text, schema),
            values: Vec::new(),
            was_item: false,
        }
    }

    /// Gives a value to a field that is no setting.
    pub(super) fn field(
        &mut self,
        field: &Field,
        value: Value<'a>,
        is_named: bool,
    ) -> Result<(), Fault> {
        self.settle(&[])?;
        self.values.push(value.span());
        if self.current.has(field.name()) {
            self.close()?;
        }
        if self.schema.has_settings() {
            self.owners.begin(value, is_named)?;
        }
        self.current.give(field, Given::Whole(value));
        Ok(())
    }

    /// Whether the current case has lists of this length.
    pub(super) fn has_length(&self, length: Value) -> bool {
        let list = self.schema.shaped(Shape::Column).find_map(|field| self.current.whole(field));
        list.is_some_and(|list| length.number() == Ok(list.items().count()))
    }

    pub(super) fn doubt_answer(&mut self, refusal: Fault) {
        self.current.unread_answer.get_or_insert(refusal);
    }

    pub(super) fn answer(&mut self, answer: Value<'a>, trust: Trust) -> Result<(), Fault> {
        self.settle(&[])?;
        self.values.push(answer.span());
        match self.current.answer {
            Some((_, held)) if held > trust => return Ok(()),
            Some((_, held)) if held == trust => self.close()?,
            _ => {}
        }
        self.current.answer = Some((answer, trust));
        Ok(())
    }

    /// Whether there is a case that an assertion's value could be the answer to.
    pub(super) fn awaits_answer(&mut self) -> Result<bool, Fault> {
        self.settle(&[])?;
        Ok(!self.current.is_empty()
            && self.current.answer.is_none_or(|(_, trust)| trust < Trust::Expected))
    }

    pub(super) fn forget_answer(&mut self) {
        self.current.answer = None;
    }

    pub(super) fn checks(&mut self) -> &mut Vec<(Check, Value<'a>)> {
        &mut self.current.checks
    }

    /// Ends the current case if it has begun, finished or not.
    pub(super) fn boundary(&mut self) -> Result<(), Fault> {
        self.settle(&[])?;
        self.owners.pass(Break::Line);
        if self.current.is_begun(self.schema) { self.close() } else { Ok(()) }
    }

    /// Ends the current case if it has all that it needs.
    pub(super) fn soft_boundary(&mut self) -> Result<(), Fault> {
        self.settle(&[])?;
        self.owners.pass(Break::Line);
        if self.current.is_whole(self.schema) { self.close() } else { Ok(()) }
    }

    pub(super) fn finish(mut self) -> Result<(), Fault> {
        self.settle(&[])?;
        self.close()?;
        self.owners.finish()
    }

    /// Turns the run of unnamed values into cases, perhaps with an answer each. The last stays open.
    pub(super) fn settle(&mut self, answers: &[Value<'a>]) -> Result<(), Fault> {
        let Some(run) = self.run.take() else { return Ok(()) };
        let mut answers = answers.iter().map(|&answer| (answer, Trust::Output));
        run.drafts(&mut |mut draft| {
            draft.answer = answers.next().or(draft.answer);
            if draft.shares_field(&self.current) {
                self.close()?;
            }
            self.current = draft.inherit(&self.current);
            Ok(())
        })
    }

    fn close(&mut self) -> Result<(), Fault> {
        let draft = std::mem::take(&mut self.current);
        if draft.is_begun(self.schema) {
            self.refuse_second_item(&draft);
            return self.owners.hold(draft);
        }
        // A length or an answer on its own.
        let given = self.schema.fields.iter().find_map(|field| draft.whole(field));
        if let Some(at) = given.or(draft.answer.map(|(answer, _)| answer)) {
            let problem = format!("this case has no {}", self.schema.first_required());
            self.schema.audit.refuse(at.fault(problem));
        }
        Ok(())
    }

    /// Cases of one card or cube each, with no answers, could be the cards or cubes of one case.
    fn refuse_second_item(&mut self, draft: &Draft) {
        let Some(field) = self.schema.required().next() else { return };
        let is_item = |value: &Value| match field.shape {
            Shape::Column => value.number::<u64>().is_ok() && draft.at == Some(value.place()),
            Shape::Paragraph => !value.is_list() && (self.schema.is_one_item)(field, *value),
            _ => false,
        };
        let item = draft.whole(field).filter(is_item).filter(|_| draft.answer.is_none());
        if let Some(item) = item.filter(|_| self.was_item) {
            self.schema.audit.refuse(item.fault(
                "this and the one above could be one case or two; write one case as a table with no \
                 blank line, and several with their lists in brackets",
            ));
        }
        self.was_item = item.is_some();
    }
}
