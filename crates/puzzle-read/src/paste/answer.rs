//! Expected answers, and how they differ from the variables of a solution.

use puzzle_core::text::TokenKind::{Close, Comma, Dash, Newline, Number, Word};
use puzzle_core::text::{Fault, Token, Value};

use super::extent::{is_at_key, next_kind, skip_newlines};
use super::scanner::{Joint, Scanner};
use crate::labels::{Role, Trust, is_scalar, normal};

impl<'a> Scanner<'a, '_> {
    /// Takes a number, or yes or no, unless a sentence goes on from it: `Returns: 0 if there is none`.
    pub(super) fn scalar(&mut self) -> Option<Value<'a>> {
        let mut ahead = self.tokens.clone();
        skip_newlines(&mut ahead);
        let is_braced =
            ahead.peek().is_some_and(|token| self.word(token) == "{") && ahead.next().is_some();
        while ahead.accept(Comma).or_else(|| ahead.accept(Dash)).is_some() {}
        let mut value = self
            .text
            .part(ahead.find(|token| self.word(*token) != "Copy" && token.kind != Newline)?.span);
        // `10**9` and `1,000` are taken whole, to be refused.
        let rest = &self.text.source()[value.span().end()..];
        let operand = rest.trim_start_matches([' ', '*', '+']);
        let is_thousands = rest
            .strip_prefix(',')
            .is_some_and(|rest| rest.bytes().take(4).take_while(u8::is_ascii_digit).count() == 3);
        let is_operand = rest[..rest.len() - operand.len()].contains(['*', '+'])
            && operand.starts_with(char::is_numeric);
        if !is_scalar(value) {
            return None;
        } else if is_thousands || is_operand {
            value = self
                .text
                .part(value.span().through(ahead.find(|token| token.kind == Number)?.span));
        }
        if is_braced && ahead.accept(Close).is_none()
            || next_kind(&ahead) == Some(Word) && !is_at_key(&ahead)
        {
            return None;
        }
        self.tokens = ahead;
        self.data_end = self.tokens.position();
        Some(value)
    }

    /// Whether code somewhere gives `name` a value that is worked out, so that it is a variable.
    pub(super) fn is_variable(&mut self, name: Token) -> bool {
        let (name, text) = (self.word(name), self.text.text());
        let is_computed_at = |(at, _): (usize, &str)| {
            let rest = text[at + name.len()..].trim_start_matches([' ', '+', '-', ':']);
            let is_whole_word = !text[..at].ends_with(char::is_alphanumeric);
            let value = rest.strip_prefix('=').map(|value| value.trim_start_matches(' '));
            let is_flag = |value: &str| {
                ["true", "false", "True", "False", "yes", "no"]
                    .iter()
                    .any(|flag| value.starts_with(flag))
            };
            is_whole_word
                && value
                    .is_some_and(|value| value.starts_with(char::is_alphabetic) && !is_flag(value))
        };
        // Each spelling takes a pass over the text, so only so many are looked for.
        let is_affordable = self.is_computed.len() < 32;
        match self.is_computed.get(name) {
            Some(&known) => known,
            None => {
                is_affordable
                    && *self
                        .is_computed
                        .entry(name)
                        .or_insert(text.match_indices(name).any(is_computed_at))
            }
        }
    }

    /// Takes the answer after its label, and says whether there is one.
    pub(super) fn answer(
        &mut self,
        label: Token,
        trust: Trust,
        joint: Joint,
    ) -> Result<bool, Fault> {
        let name = normal(self.word(label));
        if joint == Joint::Nothing && name == "stdout" {
            // What a program printed on its way runs up to the label of its answer.
            while self
                .tokens
                .peek()
                .is_some_and(|token| !matches!(self.role(token), Some(Role::Answer(_))))
            {
                self.tokens.next();
            }
            return Ok(true);
        }
        // In code, `ans = 5000` and `return 0` are steps of a solution. Only a test says `expected`.
        let is_code = match joint {
            _ if name.starts_with("expect") || name == "want" => false,
            Joint::Equals => {
                let since_case =
                    &self.text.source()[self.data_end.min(label.span.start())..label.span.start()];
                since_case.trim().lines().nth(2).is_some()
                    || since_case.contains(['`', '('])
                    || self.is_variable(label)
                    || self
                        .tokens
                        .clone()
                        .take(4)
                        .any(|token| ["for", "while"].contains(&self.word(token)))
            }
            _ => self.word(label) == "return" && joint == Joint::Nothing,
        };
        let Some(answer) = (!is_code).then(|| self.scalar()).flatten() else { return Ok(false) };
        // Several cases in one input may have their answers together, a line each.
        let (mut answers, after_first, cases) =
            (vec![answer], self.tokens.clone(), self.cases.run.cases());
        while answers.len() < cases
            && let Some(next) = self.scalar()
        {
            answers.push(next);
        }
        if answers.len() != cases {
            (answers, self.tokens) = (vec![answer], after_first);
        }
        let is_own = self.text.source()[..label.span.start()].ends_with("Your ");
        self.cases.answers(&answers, if is_own { Trust::Output } else { trust }).map(|()| true)
    }
}
