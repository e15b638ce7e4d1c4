//! A call or an assertion, in any language: the arguments of the call that takes lists are the
//! case, and a lone value outside that call is the answer.

use puzzle_core::text::TokenKind::{Assign, Close, Newline, Number, Open, Word};
use puzzle_core::text::{Fault, Span};
use puzzle_core::tools::Field;

use super::drafts::Place;
use super::extent::{self, kind_of, opens_numbers};
use super::labels::{Role, Trust};
use super::scan::Scanner;
use super::unnamed::Item;

/// A value in a statement.
struct Argument {
    span: Span,
    name: Option<&'static Field>,
    /// Which round brackets it is in, numbered as they open.
    call: usize,
}

impl Scanner<'_> {
    /// Takes the statement that starts here, if it is one.
    pub(super) fn assertion(&mut self) -> Result<bool, Fault> {
        let is_start = |word: Span| {
            word.of(self.text).to_ascii_lowercase().contains("assert")
                || self.text[word.end()..].starts_with('(')
        };
        if !self.tokens.peek().is_some_and(|first| first.kind == Word && is_start(first.span)) {
            return Ok(false);
        }
        let mut tokens = self.tokens.clone();
        let (mut arguments, mut calls, mut opened, mut name) = (Vec::new(), vec![0], 0, None);
        while let Some(token) =
            tokens.peek().filter(|token| token.kind != Newline || calls.len() > 1)
        {
            let is_round = self.text[token.span.start()..].starts_with(['(', ')']);
            let is_list = !is_round && opens_numbers(&tokens);
            let span = if is_list { extent::list(&mut tokens)? } else { token.span };
            tokens.seek(span.end());
            match (token.kind, self.role(token)) {
                (Open, _) if calls.len() > extent::MAX_DEPTH => {
                    return Err(extent::too_deep(token));
                }
                (Open, _) if is_round => {
                    opened += 1;
                    calls.push(opened);
                }
                (Close, _) if is_round && calls.len() > 1 => _ = calls.pop(),
                (_, Some(Role::Field(field))) if kind_of(tokens.peek()) == Some(Assign) => {
                    name = Some(field)
                }
                // The `[]` of `new int[]{…}` is no value.
                (Open, _) if span.end() - span.start() <= 2 => {}
                _ if is_list || token.kind == Number || self.value(span).flag().is_ok() => {
                    arguments.push(Argument {
                        span,
                        name: name.take(),
                        call: calls[calls.len() - 1],
                    });
                }
                _ => {}
            }
        }
        let statement = self.value(Span::new(self.tokens.position(), tokens.position()));
        let text = statement.text().to_ascii_lowercase();
        let is_test = text.contains("assert")
            && opened > 0
            && !arguments.is_empty()
            && !text.contains("len(");
        if is_test
            && (text.contains("!=") || text.contains("assertnot") || text.contains("assert_ne"))
        {
            return Err(
                statement.fault("this says what the answer is not, which cannot be checked")
            );
        }
        let Some(call) =
            arguments.iter().find(|it| self.value(it.span).is_list()).map(|it| it.call)
        else {
            // With no lists of its own, it can only give the answer to the case above it.
            return match &arguments[..] {
                _ if !is_test => Ok(false),
                [answer] => {
                    self.tokens = tokens;
                    self.drafts.answer(answer.span, Trust::Expected).map(|()| true)
                }
                _ => {
                    Err(statement.fault("cannot read this assertion; write its arguments as lists"))
                }
            };
        };
        self.tokens = tokens;
        self.drafts.boundary()?;
        let (inside, outside): (Vec<_>, Vec<_>) = arguments
            .into_iter()
            .partition(|it| it.call == call || it.name.is_some() || self.value(it.span).is_list());
        for Argument { span, name, .. } in inside {
            match name.or(self.phrase_field()) {
                Some(field) => self.drafts.field(field, Place::Whole(span))?,
                None => self.drafts.unnamed(Item::new(self.value(span)))?,
            }
        }
        outside
            .iter()
            .try_for_each(|answer| self.drafts.answer(answer.span, Trust::Expected))
            .map(|()| true)
    }
}
