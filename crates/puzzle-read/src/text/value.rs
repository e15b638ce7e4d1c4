//! A stretch of text that a puzzle can ask for its items, and that knows its place.

use std::fmt::Display;

use super::TokenKind::{Comma, Dash, Newline, Open};
use super::items::Items;
use super::{Fault, Lexer, Span};
use puzzle_core::prose::excerpt;

/// A number, a word, a string, a list or a mapping.
#[derive(Clone, Copy, Debug)]
pub struct Value<'a> {
    source: &'a str,
    span: Span,
    form: Form<'a>,
    origin: Option<&'a Origin<'a>>,
}

/// What a parser has found out about a value.
#[derive(Clone, Copy, Debug)]
enum Form<'a> {
    /// Nothing: its tokens must tell.
    Loose,
    String,
    /// A list whose items lie apart in the same text, such as a column of a table.
    Cells(&'a [Span]),
    List(&'a [Value<'a>]),
    /// Keys with their values.
    Mapping(&'a [[Value<'a>; 2]]),
}

/// The way back from a text that was made from another, as by undoing its escapes.
#[derive(Debug)]
pub struct Origin<'a> {
    made_from: Value<'a>,
    anchors: &'a [Anchor],
}

/// From byte `new` of a made text on, it runs level with the text that it came from at byte `old`.
#[derive(Clone, Copy, Debug)]
pub struct Anchor {
    /// In the made text.
    pub new: u32,
    /// Counted from the start of the value that it was made from.
    pub old: u32,
}

impl<'a> Origin<'a> {
    /// `anchors` rise by `new`. Before the first, both texts run level from their starts.
    pub fn new(made_from: Value<'a>, anchors: &'a [Anchor]) -> Self {
        Self { made_from, anchors }
    }

    /// The whole of the made text.
    pub fn value(&'a self, text: &'a str) -> Value<'a> {
        Value { origin: Some(self), ..Value::new(text, Span::new(0, text.len())) }
    }

    fn place(&self, at: usize) -> usize {
        let before = &self.anchors[..self.anchors.partition_point(|one| one.new as usize <= at)];
        let offset = before.last().map_or(at, |one| one.old as usize + at - one.new as usize);
        let at = (self.made_from.span.start() + offset).min(self.made_from.span.end());
        self.made_from.origin.map_or(at, |origin| origin.place(at))
    }
}

impl<'a> Value<'a> {
    /// The value that fills `span`.
    ///
    /// # Panics
    ///
    /// Reading it does, unless `span` lies on character boundaries of `source`.
    pub fn new(source: &'a str, span: Span) -> Self {
        Self { source, span, form: Form::Loose, origin: None }
    }

    /// The list whose items are these `cells` of the same text.
    pub fn with_cells(self, cells: &'a [Span]) -> Self {
        Self { span: cells.first().copied().unwrap_or_default(), form: Form::Cells(cells), ..self }
    }

    /// The same stretch, known to be a list of these items.
    pub fn with_items(self, items: &'a [Self]) -> Self {
        Self { form: Form::List(items), ..self }
    }

    /// The same stretch, known to be a mapping with these keys and values.
    pub fn with_entries(self, entries: &'a [[Self; 2]]) -> Self {
        Self { form: Form::Mapping(entries), ..self }
    }

    /// The same stretch, known to be the contents of one string.
    pub fn as_string(self) -> Self {
        Self { form: Form::String, ..self }
    }

    /// Whether it is the contents of one string. It can still be asked for a number or a list.
    pub fn is_string(self) -> bool {
        matches!(self.form, Form::String)
    }

    /// Whether a parser has split it, so that its text and tokens are not the way to its items.
    pub fn has_parts(self) -> bool {
        !matches!(self.form, Form::Loose | Form::String)
    }

    /// Its keys and values, if it is a mapping.
    pub fn entries(self) -> Option<&'a [[Self; 2]]> {
        if let Form::Mapping(entries) = self.form { Some(entries) } else { None }
    }

    /// The whole text that its [span](Self::span) refers to.
    pub fn source(self) -> &'a str {
        self.source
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
        Self { span, form: Form::Loose, ..self }
    }

    /// The value for `slice`, which must be a slice of the same text.
    pub fn slice(self, slice: &str) -> Self {
        let start = slice.as_ptr().addr() - self.source.as_ptr().addr();
        self.part(Span::new(start, start + slice.len()))
    }

    /// The byte of the user's own text at which it starts.
    pub fn place(self) -> usize {
        self.origin.map_or(self.span.start(), |origin| origin.place(self.span.start()))
    }

    /// Where it lies.
    pub fn span(self) -> Span {
        self.span
    }

    /// A fault at this value.
    pub fn fault(self, message: impl Display) -> Fault {
        Fault::new(self.place(), message)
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
        !self.has_parts()
            && ["null", "none", "~", ""].iter().any(|word| self.text().eq_ignore_ascii_case(word))
    }

    /// Whether it starts with a bracket or a bullet, or a parser found it to be a list.
    pub fn is_list(self) -> bool {
        self.has_parts()
            || self.tokens().next().is_some_and(|token| matches!(token.kind, Open | Dash))
    }

    /// Yes or no.
    pub fn flag(self) -> Result<bool, Fault> {
        match self.text().trim_end_matches('.').to_ascii_lowercase().as_str() {
            "true" | "yes" | "1" => Ok(true),
            "false" | "no" | "0" => Ok(false),
            _ => Err(self.expected("true or false")),
        }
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
        let (cells, parsed, unsplit): (&[Span], &[Self], _) = match self.form {
            Form::Cells(cells) => (cells, &[], self.part(Span::default())),
            Form::List(items) => (&[], items, self.part(Span::default())),
            _ => (&[], &[], self),
        };
        let mut unsplit = Items::of(unsplit);
        let spans = cells.iter().copied().chain(std::iter::from_fn(move || unsplit.next()));
        parsed.iter().copied().chain(spans.map(move |span| self.part(span)))
    }

    /// The items of a list of lists. Without inner brackets, each line is a row.
    pub fn rows(self) -> Box<dyn Iterator<Item = Self> + 'a> {
        if self.items().next().is_none_or(Self::is_list) || self.text().starts_with('-') {
            return Box::new(self.items());
        }
        if self.has_parts() {
            let is_flat = self.items().all(|item| item.items().nth(1).is_none());
            return if is_flat { Box::new(std::iter::once(self)) } else { Box::new(self.items()) };
        }
        let mut tokens = self.tokens();
        Box::new(std::iter::from_fn(move || {
            let first = tokens.find(|token| !matches!(token.kind, Newline | Comma))?;
            let last = tokens.by_ref().take_while(|token| token.kind != Newline).last();
            Some(self.part(first.span.through(last.unwrap_or(first).span)))
        }))
    }
}
