//! Gathers values into cases. A case ends when one of its fields comes again, or at a boundary.

use puzzle_core::text::{Fault, Value};
use puzzle_core::tools::Field;

use super::layout::Run;
use crate::draft::{Draft, Given, Sink};
use crate::labels::{Check, Schema, Trust};

pub(super) struct Gatherer<'a, 's> {
    schema: Schema,
    sink: Sink<'s>,
    current: Draft<'a>,
    /// Values without names, which make sense only once their run has ended.
    pub(super) run: Run<'a>,
    has_case: bool,
    /// The first thing that was nearly a case. It is an error only if there are real ones.
    near_miss: Option<Fault>,
}

impl<'a, 's> Gatherer<'a, 's> {
    pub(super) fn new(text: Value<'a>, schema: Schema, sink: Sink<'s>) -> Self {
        Self {
            schema,
            sink,
            current: Draft::default(),
            run: Run::new(text, schema),
            has_case: false,
            near_miss: None,
        }
    }

    pub(super) fn field(&mut self, field: &Field, value: Value<'a>) -> Result<(), Fault> {
        self.settle(&[])?;
        if self.current.has(field.name()) {
            self.close()?;
        }
        self.current.give(field, Given::Whole(value));
        Ok(())
    }

    pub(super) fn answer(&mut self, answer: Value<'a>, trust: Trust) -> Result<(), Fault> {
        self.settle(&[])?;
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

    pub(super) fn checks(&mut self) -> &mut Vec<(Check, Value<'a>)> {
        &mut self.current.checks
    }

    pub(super) fn suspect(&mut self, fault: Fault) {
        self.near_miss.get_or_insert(fault);
    }

    pub(super) fn nearly(&mut self, at: Value, what: &str) {
        let advice = "correct it, or make it a comment with `#`";
        self.suspect(at.fault(format!("{what} is nearly a case; {advice}")));
    }

    /// Ends the current case if it has begun, finished or not.
    pub(super) fn boundary(&mut self) -> Result<(), Fault> {
        self.settle(&[])?;
        if self.current.is_begun(self.schema) { self.close() } else { Ok(()) }
    }

    /// Ends the current case if it has all that it needs.
    pub(super) fn soft_boundary(&mut self) -> Result<(), Fault> {
        self.settle(&[])?;
        if self.current.is_whole(self.schema) { self.close() } else { Ok(()) }
    }

    pub(super) fn finish(mut self) -> Result<(), Fault> {
        self.settle(&[])?;
        self.close()?;
        self.near_miss.filter(|_| self.has_case).map_or(Ok(()), Err)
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
            self.has_case = true;
            // A misspelt name is the likeliest reason for a missing field.
            let cause = self.near_miss.as_ref().filter(|_| !draft.is_whole(self.schema));
            return cause.cloned().map_or_else(|| (self.sink)(draft), Err);
        }
        // A length, a setting or an answer on its own.
        if let Some(at) = draft.at.or(draft.answer.map(|(answer, _)| answer.place())) {
            let missing = self.schema.first_required();
            self.suspect(Fault::new(at, format!("this case has no {missing}")));
        }
        Ok(())
    }
}
