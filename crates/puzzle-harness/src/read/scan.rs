//! Goes through plain text line by line, telling data from prose.

use puzzle_core::text::TokenKind::{
    Arrow, Assign, Close, Comma, Dash, Newline, Number, Open, Word,
};
use puzzle_core::text::{Fault, Lexer, Span, Token, Value};
use puzzle_core::tools::{Field, Shape};

use super::clean::Comments;
use super::drafts::{Draft, Drafts, Place};
use super::extent::{self, is_at_key, kind_of, opens_numbers};
use super::labels::{self, Role};
use super::named::Object;
use super::unnamed::Item;

pub(super) fn drafts(
    text: &str,
    fields: &'static [Field],
    is_phrase: fn(Value) -> bool,
    comments: Comments,
) -> Result<Vec<Draft>, Fault> {
    let (tokens, drafts) = (Lexer::new(text, Span::new(0, text.len())), Drafts::new(text, fields));
    let mut scanner =
        Scanner { text, fields, is_phrase, comments, tokens, drafts, objects: Vec::new() };
    scanner.lines()?;
    scanner.drafts.finish()
}

pub(super) struct Scanner<'a> {
    pub(super) text: &'a str,
    pub(super) fields: &'static [Field],
    is_phrase: fn(Value) -> bool,
    pub(super) comments: Comments,
    pub(super) tokens: Lexer<'a>,
    pub(super) drafts: Drafts<'a>,
    /// The braces that are open.
    pub(super) objects: Vec<Object>,
}

impl<'a> Scanner<'a> {
    pub(super) fn value(&self, span: Span) -> Value<'a> {
        Value::new(self.text, span)
    }

    pub(super) fn role(&self, word: Token) -> Option<Role> {
        (word.kind == Word).then(|| labels::role(word.span.of(self.text), self.fields))?
    }

    /// The field that a line without names gives, unless the puzzle has columns.
    pub(super) fn phrase_field(&self) -> Option<&'static Field> {
        self.fields.iter().find(|field| matches!(field.shape, Shape::Phrase | Shape::Paragraph))
    }

    fn lines(&mut self) -> Result<(), Fault> {
        while self.tokens.peek().is_some() {
            if self.tokens.accept(Newline).is_none() && !self.table()? {
                self.line()?;
            }
        }
        Ok(())
    }

    pub(super) fn line(&mut self) -> Result<(), Fault> {
        self.bullet()?;
        if !self.assertion()? {
            self.unnamed()?;
            self.rest_of_line()?;
        }
        Ok(())
    }

    /// Takes a bullet or a number such as `2)` from the start of a line.
    fn bullet(&mut self) -> Result<(), Fault> {
        let mut ahead = self.tokens.clone();
        let Some(first) = ahead.next() else { return Ok(()) };
        let is_numbered = first.kind == Number
            && (self.text[first.span.end()..].starts_with(')') && ahead.next().is_some()
                || self.text[..first.span.end()].ends_with('.')
                    && matches!(kind_of(ahead.peek()), Some(Word | Open)));
        if first.kind != Dash && !is_numbered {
            return Ok(());
        }
        self.tokens = ahead.clone();
        // In YAML, a bullet with more keys indented under it starts a case.
        let next_line =
            is_at_key(&ahead).then(|| ahead.find(|token| token.kind == Newline)).flatten();
        let has_more = next_line.is_some_and(|it| self.text[it.span.end()..].starts_with(' '))
            && is_at_key(&ahead);
        if is_numbered || has_more { self.drafts.soft_boundary() } else { Ok(()) }
    }

    /// Takes the values at the start of a line, or after `Input:`, unless they begin a sentence.
    pub(super) fn unnamed(&mut self) -> Result<(), Fault> {
        loop {
            let taken = match self.phrase_field() {
                Some(field) => self.unnamed_phrase(field)?,
                None => self.unnamed_lists()?,
            };
            // After an answer, another case may follow on the same line.
            if !taken || !self.arrow()? {
                return Ok(());
            }
            self.tokens.accept(Comma);
        }
    }

    fn unnamed_phrase(&mut self, field: &Field) -> Result<bool, Fault> {
        let mut ahead = self.tokens.clone();
        let first_word = ahead
            .clone()
            .take(2 * extent::MAX_DEPTH)
            .filter(|it| !matches!(it.kind, Open | Newline));
        let is_object =
            kind_of(ahead.peek()) == Some(Open) && first_word.take(2).any(|it| it.kind == Assign);
        let line = if is_object {
            None
        } else {
            extent::phrase(&mut ahead, |key| self.ends(field, key)).ok().flatten()
        };
        if !opens_numbers(&self.tokens)
            && !line.is_some_and(|line| (self.is_phrase)(self.value(line)))
        {
            return Ok(false);
        }
        let Some(span) = self.phrase(field)? else { return Ok(false) };
        // A JSON list of boxes is several cases, but a list of cubes is one.
        let value = self.value(span);
        let is_many = field.shape == Shape::Phrase
            && value.items().next().is_some()
            && value.items().all(Value::is_list);
        let cases: Vec<Span> =
            if is_many { value.items().map(Value::span).collect() } else { vec![span] };
        cases
            .into_iter()
            .try_for_each(|span| self.drafts.field(field, Place::Whole(span)))
            .map(|()| true)
    }

    fn unnamed_lists(&mut self) -> Result<bool, Fault> {
        let (mut ahead, mut spans) = (self.tokens.clone(), Vec::new());
        let (mut values, mut words, mut long_words, mut commas) = (0, 0, 0, 0);
        let mut bare: Option<Span> = None;
        while let Some(token) = ahead.peek() {
            match token.kind {
                Open if opens_numbers(&ahead) && words == 0 => {
                    spans.extend(bare.take().into_iter().chain([extent::list(&mut ahead)?]));
                    values += 1;
                    continue;
                }
                Word if is_at_key(&ahead) && (self.role(token).is_some() || commas > 0) => break,
                Number | Word => {
                    let word = token.span.of(self.text);
                    let is_long = token.kind == Word
                        && word.len() > 1
                        && !word.starts_with(|it: char| it.is_numeric() || it == '#');
                    if values == 0 && is_long {
                        return Ok(false);
                    }
                    values += usize::from(token.kind == Number);
                    (words, long_words) = (
                        words + usize::from(token.kind == Word),
                        long_words + usize::from(is_long),
                    );
                    bare = Some(bare.unwrap_or(token.span).through(token.span));
                }
                Comma => commas += 1,
                Newline | Close | Arrow => break,
                _ => return Ok(false),
            }
            ahead.seek(token.span.end());
        }
        // Mostly numbers is data with a slip in it, which must not pass for prose.
        if values == 0 || !(values > words || values == words && (long_words == 0 || commas > 0)) {
            return Ok(false);
        }
        self.tokens = ahead;
        spans
            .into_iter()
            .chain(bare)
            .try_for_each(|span| self.drafts.unnamed(Item::new(self.value(span))))
            .map(|()| true)
    }
}
