//! Expected answers, and how they differ from the variables of a solution.

use crate::text::TokenKind::{Close, Comma, Dash, Newline, Number, Word};
use crate::text::{Fault, Token, Value};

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
        let rest = &self.text.source()[value.span().end()..];
        let operand = rest.trim_start_matches([' ', '*', '+', '-', '/', '%']);
        let is_operand = !rest[..rest.len() - operand.len()].trim().is_empty()
            && operand.starts_with(|it: char| it.is_numeric() || it == '(');
        if !is_scalar(value) || is_operand {
            return None;
        }
        // `1,000` is taken whole, to be refused.
        let digits_after = |rest: &str| rest.bytes().take(4).take_while(u8::is_ascii_digit).count();
        if rest.strip_prefix(',').map(digits_after) == Some(3) {
            value = value.part(value.span().through(ahead.find(|it| it.kind == Number)?.span));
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

    pub(super) fn is_variable(&self, name: Token) -> bool {
        self.computed_names.contains(self.word(name))
    }

    /// In code, `ans = 5000` and `return 0` are steps of a solution. Only a test says `expected`.
    fn is_step_of_code(&self, label: Token, joint: Joint) -> bool {
        let (name, start) = (normal(self.word(label)), label.span.start());
        let since_case = &self.text.source()[self.data_end.min(start)..start];
        let is_loop = |token: Token| ["for", "while"].contains(&self.word(token));
        match joint {
            _ if name.starts_with("expect") || name == "want" => false,
            Joint::Equals => {
                since_case.trim().lines().nth(2).is_some()
                    || since_case.contains(['`', '('])
                    || self.is_variable(label)
                    || self.tokens.clone().take(4).any(is_loop)
            }
            _ => joint == Joint::Nothing && self.word(label) == "return",
        }
    }

    /// Takes the answer after its label, and says whether there is one.
    pub(super) fn answer(
        &mut self,
        label: Token,
        trust: Trust,
        joint: Joint,
    ) -> Result<bool, Fault> {
        if joint == Joint::Nothing && normal(self.word(label)) == "stdout" {
            // What a program printed on its way runs up to the label of its answer.
            let label =
                self.tokens.clone().find(|&it| matches!(self.role(it), Some(Role::Answer(_))));
            self.tokens.seek(label.map_or(self.text.span().end(), |label| label.span.start()));
            return Ok(true);
        }
        let is_code = self.is_step_of_code(label, joint);
        if is_code {
            // Only where there are no settings is a number in code inert.
            return Ok(!self.schema.has_settings() && self.tokens.accept(Number).is_some());
        }
        let Some(answer) = self.scalar() else { return Ok(false) };
        // Several cases in one input may have their answers together, a line each.
        let (mut answers, after_first, cases) =
            (vec![answer], self.tokens.clone(), self.cases.run.cases());
        while answers.len() < cases
            && let Some(next) = self.scalar()
        {
            answers.push(next);
        }
        if cases > 1 && answers.len() == cases {
            return self.cases.settle(&answers).map(|()| true);
        }
        self.tokens = after_first;
        let is_own = self.text.source()[..label.span.start()].ends_with("Your ");
        self.cases.answer(answer, if is_own { Trust::Output } else { trust }).map(|()| true)
    }
}
