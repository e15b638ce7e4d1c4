//! What a line of data has besides its labels and values.
//!
//! Every word and number there is named. Only in code are words syntax, unless they stand beside a
//! case's own values.

use puzzle_core::text::TokenKind::{Close, Comma, Number, Open, Word};
use puzzle_core::text::{Lexer, Span, Token};

use super::extent::{is_constructor, next_kind};
use super::scanner::{Scanner, Stand};
use crate::labels::{Role, is_scalar, is_test};
use crate::unused::MOST_NAMED;

/// What may stand before a name in a line that shows no other sign of being code.
const DECLARATIONS: [&str; 4] = ["let", "var", "val", "const"];

pub(super) struct Leftover<'a> {
    pub(super) token: Token,
    /// The tokens after it.
    pub(super) rest: Lexer<'a>,
    pub(super) is_quoted: bool,
    /// Whether only commas part it from something that was used.
    is_next: bool,
}

impl<'a> Scanner<'a, '_> {
    /// The tokens of `whole` that lie in none of the `used` stretches.
    pub(super) fn leftovers(
        &self,
        whole: Span,
        mut used: Vec<Span>,
    ) -> impl Iterator<Item = Leftover<'a>> {
        used.sort_unstable_by_key(|span| std::cmp::Reverse(span.start()));
        let (source, mut tokens) = (self.text.source(), self.text.part(whole).tokens());
        let (mut quote, mut is_next) = (None, false);
        std::iter::from_fn(move || {
            loop {
                let (gap, token) = (tokens.position(), tokens.next()?);
                for mark in source[gap..token.span.start()].bytes().filter(|it| b"'\"".contains(it))
                {
                    quote = if quote.is_none_or(|open| open == mark) {
                        quote.xor(Some(mark))
                    } else {
                        quote
                    };
                }
                let Some(span) = used.pop_if(|span| span.start() <= token.span.start()) else {
                    let leftover = Leftover {
                        token,
                        rest: tokens.clone(),
                        is_quoted: quote.is_some(),
                        is_next,
                    };
                    is_next &= token.kind == Comma;
                    return Some(leftover);
                };
                tokens.seek(span.end().clamp(token.span.start(), whole.end()));
                is_next = true;
            }
        })
    }

    /// Holds a key back until it is known whether there is data near it.
    pub(super) fn pass_key(&mut self, key: Token, stand: Stand, has_value: bool) {
        if has_value && self.keys.len() <= MOST_NAMED {
            self.keys.push((self.text.part(key.span), stand));
        }
    }

    pub(super) fn end_block(&mut self) {
        let has_data = self.data_end > self.block;
        self.keys.drain(..).filter(|_| has_data).for_each(|(key, _)| self.schema.unused.key(key));
    }

    pub(super) fn end_line(&mut self, start: usize) {
        let line = self.text.part(Span::new(start, self.tokens.position()));
        if self.cases.values.is_empty() {
            self.keys
                .retain(|(key, stand)| *stand != Stand::Elsewhere || key.span().start() < start);
        } else if !self.cases.values.iter().chain(&self.labels).any(|&it| it == line.span()) {
            let (text, used) =
                (line.text().trim_end(), [&self.cases.values[..], &self.labels].concat());
            let has_list = self.cases.values.iter().any(|&it| !is_scalar(line.part(it)));
            let is_code = std::cell::LazyCell::new(|| {
                text.ends_with([';', '{', ','])
                    || is_test(text)
                    || text.match_indices('(').any(|(at, _)| self.follows_name(start + at))
            });
            for Leftover { token, rest, is_quoted, is_next } in self.leftovers(line.span(), used) {
                let word = self.word(token);
                let is_argument =
                    is_next && has_list && matches!(next_kind(&rest), Some(Comma | Close));
                let is_syntax = || {
                    *is_code
                        || !word.contains(char::is_alphanumeric)
                        || is_constructor(word)
                        || DECLARATIONS.contains(&word)
                        || rest.peek().is_some_and(|it| {
                            it.kind == Open && it.span.start() == token.span.end()
                        })
                        || self.role(token).is_some_and(|role| !matches!(role, Role::Field(_)))
                };
                let is_named = match token.kind {
                    Word | Number if is_argument => true,
                    Word | Number if is_quoted => false,
                    Word | Number if word.starts_with(char::is_numeric) || token.kind == Number => {
                        is_next || !*is_code || self.cases.values[0].start() < token.span.start()
                    }
                    kind => kind == Word && !is_syntax(),
                };
                is_named.then(|| self.schema.unused.key(line.part(token.span)));
            }
        }
        self.cases.values.clear();
        self.labels.clear();
        self.holder = None;
    }
}
