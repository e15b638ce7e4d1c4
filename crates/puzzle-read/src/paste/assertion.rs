//! Only an assertion that a case equals one literal states an answer. Any other states none.

use crate::text::TokenKind::{Arrow, Number, Word};
use crate::text::{Fault, Span, Value};

use super::extent::is_constructor;
use super::row::Statement;
use super::scanner::Scanner;
use crate::labels::{Trust, is_test, mentions, normal};

/// What may come just before `equal` in a name. With anything else, as in `assertLessEqual` or
/// `assertNotEqual`, it is some other relation.
const BEFORE_EQUAL: [&str; 12] = [
    "assert", "expect", "check", "require", "should", "must", "to", "is", "are", "strict", "deep",
    "int",
];

fn says_equal(word: &str) -> bool {
    let name = normal(word);
    let is_plain =
        |before: &str| before.is_empty() || BEFORE_EQUAL.iter().any(|it| before.ends_with(it));
    name.rsplit_once("eq").is_some_and(|(before, _)| is_plain(before))
        || ["be", "is", "same"].iter().any(|verb| name.strip_suffix(verb).is_some_and(is_plain))
}

impl<'a> Scanner<'a, '_> {
    /// Whether the code around the `used` values says "equal". `None` if it does more than to call
    /// one function and compare: a sum, a second call or a negation.
    pub(super) fn comparison(&self, whole: Span, used: Vec<Span>) -> Option<bool> {
        let (mut is_equality, mut is_more, mut calls) = (false, false, 0);
        let mut quote = None;
        let (mut position, source) = (whole.start(), self.text.source());
        for token in self.gaps(whole, used).into_iter().flat_map(Value::tokens) {
            for mark in
                source[position..token.span.start()].bytes().filter(|it| b"'\"".contains(it))
            {
                if quote.is_none_or(|open| open == mark) {
                    quote = quote.xor(Some(mark));
                }
            }
            position = token.span.end();
            if quote.is_some() {
                continue;
            }
            let (before, after) = self.text.source().split_at(token.span.end());
            let word = self.word(token);
            let is_negation = word.starts_with('!')
                || word == "or"
                || mentions(word, &["not", "false", "refute"]);
            let is_operator = word.len() == 1 && "+-/%^<>~".contains(word);
            let is_framing =
                mentions(word, &["assert", "expect", "check", "require", "print", "log"])
                    || ["Ok", "Some"].contains(&word);
            match token.kind {
                // What comes before a block or a closure is no part of the test inside it.
                _ if before.ends_with(" {") || before.ends_with("() =>") => {
                    is_equality = false;
                    is_more = false;
                    calls = 0;
                }
                kind if kind == Number || is_negation || is_operator => is_more = true,
                kind if kind == Arrow || says_equal(word) => is_equality = true,
                Word if is_framing || is_constructor(word) || after.starts_with("()") => {}
                kind => calls += usize::from(kind == Word && after.starts_with('(')),
            }
        }
        (!is_more && calls <= 1).then_some(is_equality)
    }

    /// Takes a statement's one scalar as the answer, if it tests that a case equals it.
    pub(super) fn assertion(
        &mut self,
        statement: &Statement<'a>,
        whole: Value<'a>,
    ) -> Result<(), Fault> {
        let (text, start, scalars) = (whole.text(), whole.span().start(), &statement.spare[..]);
        let has_case = statement.rows > 0 || self.data_end > start;
        let is_about_last_case = || {
            let is_just_after = || !whole.source()[self.data_end..start].trim().contains('\n');
            is_test(text)
                && mentions(text, &["==", "->", "=>", "→", "equal", "_eq", "tobe", "shouldbe"])
                && (text.contains('(') || is_just_after())
                && !mentions(text, &["len(", "length", "size("])
        };
        if scalars.is_empty() || statement.rows > 1 || !has_case && !is_about_last_case() {
            return Ok(());
        }
        match *scalars {
            [answer] if !has_case && !(self.schema.is_answer)(answer) => {}
            [answer] if !statement.has_short_row && self.cases.awaits_answer()? => {
                let own =
                    |all: &[Span]| all[all.partition_point(|it| it.end() <= start)..].to_vec();
                let used = [own(&self.cases.values), own(&self.labels), vec![answer.span()]];
                if self.comparison(whole.span(), used.concat()) == Some(true) {
                    self.cases.answer(answer, Trust::Expected)?;
                }
            }
            [verdict] if statement.rows == 1 && mentions(verdict.text(), &["false"]) => {
                self.cases.forget_answer()
            }
            _ if has_case => {}
            _ => self
                .schema
                .audit
                .refuse(whole.fault("cannot read this assertion; write its arguments as lists")),
        }
        Ok(())
    }
}
