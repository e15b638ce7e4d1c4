//! Gathers values into cases. A case ends when one of its fields comes again, or at a boundary.

use puzzle_core::text::{Fault, Span, Value};
use puzzle_core::tools::Field;

use super::layout::Run;
use crate::draft::{Draft, Given, Sink};
use crate::labels::{Check, Trust};
use crate::schema::Schema;

pub(super) struct Gatherer<'a, 's> {
    schema: Schema<'a>,
    sink: Sink<'s>,
    current: Draft<'a>,
    /// Values without names, which make sense only once their run has ended.
    pub(super) run: Run<'a>,
    has_case: bool,
    /// What the current line has given to cases.
    pub(super) values: Vec<Span>,
    /// The first thing that was nearly a case. It is an error if there are real ones.
    near_miss: Option<(Fault, Value<'a>)>,
}

impl<'a, 's> Gatherer<'a, 's> {
    pub(super) fn new(text: Value<'a>, schema: Schema<'a>, sink: Sink<'s>) -> Self {
        Self {
            schema,
            sink,
            current: Draft::default(),
            run: Run::new(text, schema),
            has_case: false,
            values: Vec::new(),
            near_miss: None,
        }
    }

    pub(super) fn field(&mut self, field: &Field, value: Value<'a>) -> Result<(), Fault> {
        self.settle(&[])?;
        self.values.push(value.span());
        if self.current.has(field.name()) {
            self.close()?;
        }
        self.current.give(field, Given::Whole(value));
        Ok(())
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
        self.current
            .answer
            .take()
            .into_iter()
            .for_each(|(answer, _)| self.schema.unused.word(answer));
    }

    pub(super) fn checks(&mut self) -> &mut Vec<(Check, Value<'a>)> {
        &mut self.current.checks
    }

    pub(super) fn suspect(&mut self, at: Value<'a>, problem: String) {
        self.near_miss.get_or_insert_with(|| (at.fault(problem), at));
    }

    pub(super) fn nearly(&mut self, at: Value<'a>, what: &str) {
        let advice = "correct it, or make it a comment with `#`";
        self.suspect(at, format!("{what} is nearly a case; {advice}"));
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
        match self.near_miss {
            Some((fault, _)) if self.has_case => return Err(fault),
            // The text may lie between tables that have cases.
            Some((_, at)) => {
                let start =
                    at.source()[..at.span().start()].rfind(['\n', '\r']).map_or(0, |end| end + 1);
                self.schema.unused.word(at.slice(at.source()[start..at.span().end()].trim()))
            }
            None => {}
        }
        Ok(())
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
            // A spoilt line is the likeliest reason for a missing field.
            let cause = self.near_miss.as_ref().filter(|_| !draft.is_whole(self.schema));
            return cause.map_or_else(|| (self.sink)(draft), |(fault, _)| Err(fault.clone()));
        }
        // A length, a setting or an answer on its own.
        let given = self.schema.fields.iter().find_map(|field| draft.whole(field));
        if let Some(at) = given.or(draft.answer.map(|(answer, _)| answer)) {
            self.suspect(at, format!("this case has no {}", self.schema.first_required()));
        }
        Ok(())
    }
}
