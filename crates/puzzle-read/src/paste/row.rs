//! Which brackets of a statement are cases, and which scalar is their answer.

use crate::notation::Shape;
use crate::text::TokenKind::{Assign, Newline};
use crate::text::{Fault, Span, Token, Value};

use super::extent::{self, next_kind};
use super::scanner::Scanner;
use crate::inert::text::refusal;
use crate::labels::{Trust, is_test, mentions};

/// How many bytes before a bracket are searched for what it belongs to.
const LONGEST_OPENING: usize = 200;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Bracket {
    /// The statement itself.
    #[default]
    None,
    Call,
    /// Round brackets after no name.
    Tuple,
    /// Square brackets, or braces that are no block of code.
    List,
    /// Braces with keys.
    Object,
}

/// An open bracket, and the literals directly inside it.
#[derive(Default)]
pub(super) struct Group<'a> {
    pub(super) bracket: Bracket,
    pub(super) start: usize,
    pub(super) lists: Vec<Value<'a>>,
    /// The scalars before the first list, and after it.
    pub(super) before: Vec<Value<'a>>,
    pub(super) after: Vec<Value<'a>>,
    /// Whether an argument with a field's name has begun its case.
    pub(super) is_begun: bool,
    /// Whether it has an argument that is only the name of a field.
    pub(super) has_named_list: bool,
}

impl Group<'_> {
    pub(super) fn new(bracket: Bracket, start: usize) -> Self {
        Self { bracket, start, ..Self::default() }
    }
}

/// What a statement has shown so far.
#[derive(Default)]
pub(super) struct Statement<'a> {
    pub(super) open: Vec<Group<'a>>,
    /// The scalars that belong to no row.
    pub(super) spare: Vec<Value<'a>>,
    /// Whether it has a row with a wrong number of lists.
    pub(super) has_short_row: bool,
    pub(super) rows: usize,
    pub(super) previous: Option<Token>,
}

impl<'a> Scanner<'a, '_> {
    /// Whether the bracket at this byte is attached to a name, as in a call or a subscript.
    pub(super) fn follows_name(&self, at: usize) -> bool {
        self.text.source()[..at].ends_with(|c: char| c.is_alphanumeric() || "_])!".contains(c))
    }

    /// Gives lists to the fields that every case has, in order.
    pub(super) fn give(&mut self, lists: Vec<Value<'a>>) -> Result<(), Fault> {
        self.schema
            .required()
            .zip(lists)
            .try_for_each(|(field, list)| self.cases.field(field, extent::literal(list)?, true))
    }

    fn columns(&self) -> usize {
        self.schema.shaped(Shape::Column).count()
    }

    /// Closes the innermost group, and takes it as a case if it is a row.
    pub(super) fn close(&mut self, statement: &mut Statement<'a>, end: usize) -> Result<(), Fault> {
        let Some(group) = statement.open.pop() else { return Ok(()) };
        let (whole, lists) = (self.text.part(Span::new(group.start, end)), group.lists.len());
        let is_row = lists > 0 && self.could_be_row(&group, whole, statement.open[0].start);
        if is_row && lists == self.columns().max(1) {
            statement.rows += 1;
            return self.row(group, statement);
        }
        statement.has_short_row |= is_row;
        if group.bracket == Bracket::Call {
            statement.spare.extend(group.before.into_iter().chain(group.after));
            group.lists.into_iter().try_for_each(|list| self.spare(list, false).map(drop))?;
        }
        Ok(())
    }

    /// Whether the lists in a group are meant as a case, in the statement that begins at `first`.
    fn could_be_row(&self, group: &Group, whole: Value, first: usize) -> bool {
        let from = first.max(group.start.saturating_sub(LONGEST_OPENING));
        let opening = whole.source()[whole.source().floor_char_boundary(from)..group.start].trim();
        let callee = opening.rsplit([' ', '(', '.']).next().unwrap_or_default();
        let (has_phrase, has_answer) = (self.schema.phrase().is_some(), !group.after.is_empty());
        match group.bracket {
            Bracket::None | Bracket::Object => false,
            // Any call may have one list, so for a phrase it takes a test, or a line of its own.
            Bracket::Call if has_phrase => {
                is_test(opening) || !opening.contains([' ', '(', '=', '.'])
            }
            // These compare or pair their lists.
            Bracket::Call => has_answer || !mentions(callee, &["equal", "_eq", "zip", "plot"]),
            Bracket::Tuple | Bracket::List if has_phrase => has_answer,
            Bracket::Tuple => true,
            // A list of lists is as likely a table of directions.
            Bracket::List => {
                has_answer || !group.before.is_empty() || whole.text().contains(char::is_alphabetic)
            }
        }
    }

    fn row(&mut self, row: Group<'a>, statement: &Statement) -> Result<(), Fault> {
        let Group { bracket, start, lists, before, after, .. } = row;
        let from = statement.open[0].start.max(self.data_end).min(start);
        self.labels.extend(before.iter().filter(|_| !after.is_empty()).map(|it| it.span()));
        self.cases.boundary()?;
        // With an answer after the lists, a number before them may as well be the row's own.
        let is_length =
            |it: &&Value| after.is_empty() || it.number() == Ok(lists[0].items().count());
        let length = before.last().filter(is_length);
        for (field, &length) in self.schema.shaped(Shape::Length).zip(length) {
            self.cases.field(field, length, true)?;
        }
        self.give(lists)?;
        after.first().map_or(Ok(()), |&answer| self.cases.answer(answer, Trust::Expected))?;
        self.data_end = self.tokens.position();
        let is_plain = self.comparison(Span::new(from, start), Vec::new()).is_some();
        if !is_plain || self.arrow()? || !after.is_empty() || statement.open.len() > 1 {
            return Ok(());
        }
        // As in mathematics, `f(…) = 7`, or in a doctest, with the answer on a line of its own.
        let start = self.tokens.clone();
        let is_answered = self.tokens.accept(Assign).is_some()
            || bracket == Bracket::Call && next_kind(&self.tokens) == Some(Newline);
        match is_answered.then(|| self.scalar()).flatten() {
            Some(answer) if matches!(next_kind(&self.tokens), None | Some(Newline)) => {
                self.cases.answer(answer, Trust::Expected)?;
            }
            _ => self.tokens = start,
        }
        Ok(())
    }

    /// Refuses what was nearly a case, and takes an assertion's answer.
    pub(super) fn conclude(
        &mut self,
        mut statement: Statement<'a>,
        whole: Value<'a>,
    ) -> Result<(), Fault> {
        let Group { lists, before, after, .. } = statement.open.swap_remove(0);
        lists.iter().try_for_each(|&list| self.spare(list, false).map(drop))?;
        let is_torn = statement.open.iter().any(|open| !open.lists.is_empty());
        if is_torn || statement.has_short_row && (whole.is_list() || statement.rows > 0) {
            self.schema.audit.refuse(refusal(whole, "is nearly a case", "correct it"));
        }
        statement.spare.extend(before.into_iter().chain(after));
        self.assertion(&statement, whole)
    }
}
