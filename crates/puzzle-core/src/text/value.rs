//! Turning a stretch of text into numbers, flags and lists.

use std::fmt::Display;

use super::TokenKind::{Arrow, Comma, Dash, Newline, Number, Open};
use super::{Fault, Lexer, Span, Token};
use crate::prose::excerpt;

/// A number, a word, or a list: in brackets, as a bare row, under bullets or down a column.
#[derive(Clone, Copy, Debug)]
pub struct Value<'a> {
    source: &'a str,
    span: Span,
    /// The items, when they do not lie together.
    cells: &'a [Span],
}

impl<'a> Value<'a> {
    /// The value that fills `span`.
    pub fn new(source: &'a str, span: Span) -> Self {
        Self { source, span, cells: &[] }
    }

    /// The list whose items are `cells`, such as a column of a table.
    pub fn gathered(source: &'a str, cells: &'a [Span]) -> Self {
        Self { source, span: cells.first().copied().unwrap_or_default(), cells }
    }

    /// The value as written.
    pub fn text(self) -> &'a str {
        self.span.of(self.source)
    }

    /// Its tokens.
    pub fn tokens(self) -> Lexer<'a> {
        Lexer::new(self.source, self.span)
    }

    /// Another stretch of the same text.
    pub fn part(self, span: Span) -> Self {
        Self::new(self.source, span)
    }

    /// Where it lies.
    pub fn span(self) -> Span {
        self.span
    }

    /// A fault at this value.
    pub fn fault(self, message: impl Display) -> Fault {
        Fault::new(self.span.start(), message)
    }

    /// The fault for finding this value in place of `what`.
    pub fn expected(self, what: &str) -> Fault {
        match self.text() {
            "" => self.fault(format!("expected {what}, but a value is missing here")),
            text => self.fault(format!("expected {what}, found `{}`", excerpt(text, 24))),
        }
    }

    /// Whether it stands for "not given".
    pub fn is_null(self) -> bool {
        self.cells.is_empty()
            && ["null", "none", "~", ""].iter().any(|word| self.text().eq_ignore_ascii_case(word))
    }

    /// Whether it starts with a bracket or a bullet.
    pub fn is_list(self) -> bool {
        self.tokens().next().is_some_and(|token| matches!(token.kind, Open | Dash))
    }

    /// A whole number that is not negative. Spreadsheets save 7 as `7.0` or `7,0`.
    pub fn number<T: TryFrom<u64>>(self) -> Result<T, Fault> {
        let text = self.text();
        let digits_in = text.strip_prefix('+').unwrap_or(text);
        let (digits, rest) =
            digits_in.split_at(digits_in.bytes().take_while(u8::is_ascii_digit).count());
        let is_whole = match rest.strip_prefix(['.', ',']) {
            Some("000") => return Err(self.expected("a number that cannot be read as thousands")),
            Some(zeros) => zeros.bytes().all(|digit| digit == b'0'),
            None => rest.is_empty(),
        };
        if text.starts_with('-') && text.len() > 1 {
            return Err(self.expected("a whole number that is not negative"));
        }
        let number = match is_whole && !digits.is_empty() {
            true => digits.parse().ok(),
            false => Some(scientific(text).ok_or_else(|| self.expected("a whole number"))?),
        };
        let number = number.and_then(|number| number.try_into().ok());
        number.ok_or_else(|| {
            let most = u64::MAX >> (64 - 8 * size_of::<T>().min(8));
            self.fault(format!("{} is too large: the limit is {most}", excerpt(text, 24)))
        })
    }

    /// Yes or no.
    pub fn flag(self) -> Result<bool, Fault> {
        match self.text().trim_end_matches('.').to_ascii_lowercase().as_str() {
            "true" | "yes" | "1" => Ok(true),
            "false" | "no" | "0" => Ok(false),
            _ => Err(self.expected("true or false")),
        }
    }

    /// A list of at most `most` numbers.
    pub fn numbers<T: TryFrom<u64>>(self, most: usize) -> Result<Vec<T>, Fault> {
        self.list(most, Self::number)
    }

    /// A list of at most `most` items, each read by `read`.
    pub fn list<T>(
        self,
        most: usize,
        mut read: impl FnMut(Self) -> Result<T, Fault>,
    ) -> Result<Vec<T>, Fault> {
        let within_limit = |(index, item): (usize, Self)| match index < most {
            true => read(item),
            false => Err(item.fault(format!("this list is too long: the limit is {most} items"))),
        };
        self.items().enumerate().map(within_limit).collect()
    }

    /// The items of a list. A lone number or word is a list of one.
    pub fn items(self) -> impl Iterator<Item = Self> {
        let mut cells = self.cells.iter().copied();
        let mut items =
            Items::of(if self.cells.is_empty() { self } else { self.part(Span::default()) });
        std::iter::from_fn(move || {
            cells.next().or_else(|| items.next()).map(|span| self.part(span))
        })
    }

    /// The items of a list of lists. Without inner brackets, each line is a row.
    pub fn rows(self) -> Box<dyn Iterator<Item = Self> + 'a> {
        if self.items().next().is_none_or(Self::is_list) || self.text().starts_with('-') {
            return Box::new(self.items());
        }
        let mut tokens = self.tokens();
        Box::new(std::iter::from_fn(move || {
            let first = tokens.find(|token| !matches!(token.kind, Newline | Comma))?;
            let last = tokens.by_ref().take_while(|token| token.kind != Newline).last();
            Some(self.part(first.span.through(last.unwrap_or(first).span)))
        }))
    }
}

/// `1.5e3`, but not `1.23457E+07`, which is how a spreadsheet shows a number that it has rounded.
fn scientific(text: &str) -> Option<u64> {
    let digits = text
        .split_once(['e', 'E'])?
        .0
        .trim_end_matches('0')
        .bytes()
        .filter(u8::is_ascii_digit)
        .count();
    let value =
        text.parse::<f64>().ok().filter(|it| it.fract() == 0.0 && (0.0..1e15).contains(it))? as u64;
    (digits < 5 || digits >= value.to_string().len()).then_some(value)
}

/// Splits a list into the spans of its items.
struct Items<'a> {
    source: &'a str,
    start: usize,
    tokens: Lexer<'a>,
    /// In a list of bullets, their column.
    bullets: Option<usize>,
}

impl<'a> Items<'a> {
    fn of(list: Value<'a>) -> Self {
        let mut items = Self {
            source: list.source,
            start: list.span.start(),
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
                    items.tokens = Lexer::new(list.source, inside);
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
    fn next(&mut self) -> Option<Span> {
        if let Some(column) = self.bullets {
            return self.next_bulleted(column);
        }
        // Two commas with an item still to come on their line have lost a value between them.
        let (mut commas, mut gap) = (0, 0);
        loop {
            let token = self.tokens.next()?;
            match token.kind {
                Newline | Arrow => commas = 0,
                Comma => (commas, gap) = (commas + 1, token.span.start()),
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
