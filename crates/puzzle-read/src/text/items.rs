//! Splits a list that no parser has split: in any brackets, as a bare row, or under bullets.

use super::TokenKind::{Arrow, Comma, Dash, Newline, Number, Open};
use super::{Lexer, Span, Token, Value};

/// Splits a list into the spans of its items.
pub(super) struct Items<'a> {
    source: &'a str,
    start: usize,
    tokens: Lexer<'a>,
    /// In a list of bullets, their column.
    bullets: Option<usize>,
}

impl<'a> Items<'a> {
    pub(super) fn of(list: Value<'a>) -> Self {
        let mut items = Self {
            source: list.source(),
            start: list.span().start(),
            tokens: list.tokens(),
            bullets: None,
        };
        let mut probe = list.tokens();
        match probe.next() {
            Some(first) if first.kind == Dash => items.bullets = Some(items.column(first)),
            Some(first) if first.kind == Open => {
                // In `{1,2}, {3,4}` the first bracket belongs to an item, not to the list.
                let is_last = |rest: &mut Lexer| rest.all(|it| matches!(it.kind, Comma | Newline));
                if let Some(close) = probe.close().filter(|_| is_last(&mut probe)) {
                    let inside = Span::new(first.span.end(), close.span.start());
                    items.tokens = Lexer::new(list.source(), inside);
                }
            }
            _ => {}
        }
        items
    }

    fn column(&self, token: Token) -> usize {
        let before = &self.source.as_bytes()[..token.span.start()];
        before.iter().rev().take(200).take_while(|byte| matches!(byte, b' ' | b'-')).count()
    }

    /// Everything from after one bullet to the next bullet in its column.
    fn next_bulleted(&mut self, column: usize) -> Option<Span> {
        let bullet = self.tokens.find(|token| token.kind == Dash)?;
        let mut item: Option<Span> = None;
        while let Some(token) = self.tokens.peek() {
            if token.kind == Dash && self.column(token) <= column {
                break;
            }
            if token.kind != Newline {
                item = Some(item.unwrap_or(token.span).through(token.span));
            }
            self.tokens.next();
        }
        Some(item.unwrap_or(Span::new(bullet.span.end(), bullet.span.end())))
    }

    /// A word, or all the words in the double quotes that it opens.
    fn through_quote(&mut self, word: Token) -> Span {
        let (start, from) = (word.span.start(), word.span.end());
        let is_quoted = start > self.start && self.source.as_bytes()[start - 1] == b'"';
        let closing = || {
            self.source[from..]
                .find(['"', ',', '\n'])
                .filter(|&len| self.source[from + len..].starts_with('"'))
        };
        let end = from + is_quoted.then(closing).flatten().unwrap_or(0);
        self.tokens.seek(end);
        Span::new(start, end)
    }

    #[inline]
    pub(super) fn next(&mut self) -> Option<Span> {
        if let Some(column) = self.bullets {
            return self.next_bulleted(column);
        }
        // Two commas with an item still to come on their line have lost a value between them.
        let (mut commas, mut gap) = (0, 0);
        loop {
            let token = self.tokens.next()?;
            match token.kind {
                Newline | Arrow => commas = 0,
                Comma => {
                    commas += 1;
                    gap = token.span.start();
                }
                _ if commas > 1 => {
                    self.tokens.seek(token.span.start());
                    return Some(Span::new(gap, gap));
                }
                Number => return Some(token.span),
                Open => return Some(token.span.through(self.tokens.close().unwrap_or(token).span)),
                _ => return Some(self.through_quote(token)),
            }
        }
    }
}
