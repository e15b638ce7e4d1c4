//! Which brackets of a statement are cases, and which scalar is their answer.

use puzzle_core::text::TokenKind::{Assign, Newline, Word};
use puzzle_core::text::{Fault, Span, Token, Value};
use puzzle_core::tools::Shape;

use super::Pass;
use super::extent::{self, next_kind};
use super::scanner::Scanner;
use crate::labels::Trust;

const NEARLY: &str = "this is nearly a case; correct it, or make it a comment with `#`";
const NEGATIONS: [&str; 9] =
    ["!=", "assertnot", "_ne(", "_ne!", ".not.", "notequal", "assertfalse", "greater", "lessthan"];

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Bracket {
    /// The statement itself.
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
pub(super) struct Group<'a> {
    pub(super) bracket: Bracket,
    pub(super) start: usize,
    pub(super) lists: Vec<Value<'a>>,
    /// The scalars before the first list, and after it.
    pub(super) before: Vec<Value<'a>>,
    pub(super) after: Vec<Value<'a>>,
    /// How many lists in it are not flat lists of numbers.
    pub(super) spoilt: usize,
    /// Whether an argument with a field's name has begun its case.
    pub(super) is_begun: bool,
}

impl Group<'_> {
    pub(super) fn new(bracket: Bracket, start: usize) -> Self {
        Self {
            bracket,
            start,
            lists: Vec::new(),
            before: Vec::new(),
            after: Vec::new(),
            spoilt: 0,
            is_begun: false,
        }
    }
}

/// What a statement has shown so far.
pub(super) struct Statement<'a> {
    pub(super) open: Vec<Group<'a>>,
    /// The scalars that belong to no row.
    pub(super) spare: Vec<Value<'a>>,
    /// Rows with a wrong number of lists.
    pub(super) short_rows: Vec<Value<'a>>,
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
            .try_for_each(|(field, list)| self.cases.field(field, extent::literal(list)?))
    }

    /// Closes the innermost group, and takes it as a case if it is a row.
    pub(super) fn close(&mut self, statement: &mut Statement<'a>, end: usize) -> Result<(), Fault> {
        let Some(Group { bracket, start, lists, before, after, spoilt, .. }) = statement.open.pop()
        else {
            return Ok(());
        };
        let whole = self.text.part(Span::new(start, end));
        let (columns, phrase) = (self.schema.shaped(Shape::Column).count(), self.schema.phrase());
        let source = self.text.source();
        let opening = source[source
            .floor_char_boundary(statement.open[0].start.max(start.saturating_sub(200)))
            ..start]
            .trim();
        let callee =
            opening.rsplit([' ', '(', '.']).next().unwrap_or_default().to_ascii_lowercase();
        let is_row = match bracket {
            Bracket::None | Bracket::Object => false,
            // Any call may have one list, so for a phrase it takes a test, or a line of its own.
            Bracket::Call if phrase.is_some() => {
                is_test(opening) || !opening.contains([' ', '(', '=', '.'])
            }
            // These compare or pair their lists.
            Bracket::Call
                if after.is_empty()
                    && ["equal", "_eq", "zip", "plot"].iter().any(|word| callee.contains(word)) =>
            {
                false
            }
            Bracket::Tuple | Bracket::List if phrase.is_some() => !after.is_empty(),
            // A list of lists is as likely a table of directions.
            Bracket::List => {
                !after.is_empty()
                    || !before.is_empty()
                    || whole.text().contains(char::is_alphabetic)
            }
            Bracket::Call | Bracket::Tuple => true,
        };
        if !is_row || lists.len() != columns.max(1) || spoilt > 0 {
            let is_short = is_row && !lists.is_empty();
            if is_short && spoilt > 0 && lists.len() + spoilt >= columns {
                self.cases.nearly(whole.fault(NEARLY));
            }
            let has_numbers = !(lists.is_empty() && before.is_empty());
            if bracket == Bracket::List
                && has_numbers
                && !self.follows_name(start)
                && let Some(outer) = statement.open.last_mut()
            {
                outer.spoilt += usize::from(outer.bracket != Bracket::List);
            }
            statement.short_rows.extend(is_short.then_some(whole));
            statement
                .spare
                .extend(before.into_iter().chain(after).filter(|_| bracket == Bracket::Call));
            self.spare_lists.extend(
                lists
                    .into_iter()
                    .filter(|_| self.pass == Pass::AnyName && bracket == Bracket::Call),
            );
            return Ok(());
        }
        self.cases.boundary()?;
        // With an answer after the lists, a number before them may as well be the row's own.
        let is_length =
            |length: &&Value| after.is_empty() || length.number() == Ok(lists[0].items().count());
        for (field, &length) in
            self.schema.shaped(Shape::Length).zip(before.last().filter(is_length))
        {
            self.cases.field(field, length)?;
        }
        self.give(lists)?;
        statement.rows += 1;
        after.first().map_or(Ok(()), |&answer| self.cases.answer(answer, Trust::Expected))?;
        if self.arrow()? || !after.is_empty() || statement.open.len() > 1 {
            return Ok(());
        }
        // As in mathematics, `f(…) = 7`, or in a doctest, with the answer on a line of its own.
        let (start, rest) = (self.tokens.clone(), &source[end..]);
        let is_answered = self.tokens.accept(Assign).is_some()
            || bracket == Bracket::Call && rest.trim_start_matches(' ').starts_with(['\n', '\r']);
        match is_answered
            .then(|| self.scalar())
            .flatten()
            .filter(|_| next_kind(&self.tokens).is_none_or(|kind| kind == Newline))
        {
            Some(answer) => self.cases.answer(answer, Trust::Expected)?,
            None => self.tokens = start,
        }
        Ok(())
    }

    /// Takes an assertion's answer, and notes what was nearly a case.
    pub(super) fn conclude(
        &mut self,
        mut statement: Statement<'a>,
        whole: Value<'a>,
    ) -> Result<(), Fault> {
        let Group { lists, before, after, .. } = statement.open.swap_remove(0);
        self.spare_lists.extend(lists.iter().filter(|_| self.pass == Pass::AnyName));
        let (columns, words) = (
            self.schema.shaped(Shape::Column).count(),
            whole.tokens().filter(|token| token.kind == Word),
        );
        let is_spoilt = lists.len() == columns && columns > 0 && words.take(3).count() < 3;
        let starts_as_row = whole.is_list() || statement.rows > 0;
        let is_unclosed = !statement.open.is_empty()
            && (!statement.short_rows.is_empty()
                || statement.open.iter().any(|group| !group.lists.is_empty()));
        let nearly = statement.short_rows.first().copied().filter(|_| starts_as_row);
        if let Some(row) = nearly.or((is_spoilt || is_unclosed).then_some(whole)) {
            self.cases.nearly(row.fault(NEARLY));
        }

        let mut scalars = statement.spare;
        scalars.extend(before.into_iter().chain(after));
        let has_case = statement.rows > 0 || self.data_end > whole.span().start();
        if scalars.is_empty() && !has_case || statement.rows > 1 {
            return Ok(());
        }
        let text = whole.text().to_ascii_lowercase();
        let says = |words: &[&str]| words.iter().any(|word| text.contains(word));
        let is_equation = says(&["==", "->", "=>", "→"]);
        let is_just_after =
            || !self.text.source()[self.data_end..whole.span().start()].trim().contains('\n');
        let is_about_case = has_case
            || (is_equation || says(&["equal", "_eq", "tobe", "shouldbe"]))
                && (text.contains('(') || is_just_after())
                && !says(&["len(", "length", "size("]);
        if !(is_test(&text) && is_about_case || has_case && is_equation) {
            return Ok(());
        }
        match scalars[..] {
            _ if says(&NEGATIONS)
                && (is_equation || !scalars.is_empty() || text.contains("!=")) =>
            {
                Err(whole.fault("this says what the answer is not, which cannot be checked"))
            }
            [answer] if statement.short_rows.is_empty() && self.cases.awaits_answer()? => {
                self.cases.answer(answer, Trust::Expected)
            }
            _ if has_case && (scalars.is_empty() || !self.cases.awaits_answer()?) => Ok(()),
            _ => {
                self.cases.nearly(
                    whole.fault("cannot read this assertion; write its arguments as lists"),
                );
                Ok(())
            }
        }
    }
}

pub(super) fn is_test(text: &str) -> bool {
    let text = text.to_ascii_lowercase();
    ["assert", "expect(", "expect_", "require", "check(", "should"]
        .iter()
        .any(|word| text.contains(word))
}
