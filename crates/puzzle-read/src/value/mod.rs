//! Values, read where they lie.
//!
//! A [`Value`] is a stretch of text, which is split only when someone asks for its items. So a
//! document needs no tree, ten million numbers cost no memory, and every fault knows its place.

mod literal;
mod number;

use std::borrow::Cow;
use std::fmt::Display;

pub(crate) use literal::{Items, MAX_DEPTH, TOO_DEEP, group_len, quoted_len};
pub use number::Whole;
pub(crate) use number::narrow;
use puzzle_core::prose::excerpt;

use crate::{Fault, Result};

/// A number, a word, a string, a list or a mapping.
#[derive(Clone, Copy, Debug)]
pub struct Value<'a> {
    text: &'a str,
    at: usize,
    form: Form<'a>,
}

/// What is known of a value's text.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Form<'a> {
    Loose,
    /// It has only digits.
    Digits,
    Number(u64),
    /// It is one pair of brackets, with what they hold.
    Group,
    /// It stood in quotes, and may have backslash escapes.
    String,
    /// It stood in quotes in a table, and may have doubled quotes.
    Cell,
    Column(&'a Column),
}

/// A list that is gathered from several places, such as a column of a table.
#[derive(Clone, Debug, Default)]
pub(crate) struct Column {
    /// A line for each item. An item's own line breaks have become carriage returns.
    text: String,
    /// Where each starts. A text is far shorter than 4 GiB, and there may be many millions.
    places: Vec<u32>,
}

impl Column {
    #[inline(always)]
    pub(crate) fn push(&mut self, item: &Value) {
        self.places.push(item.at as u32);
        if let Form::Digits | Form::Number(_) = item.form {
            self.text += item.text;
        } else {
            self.text.extend(item.string().chars().map(|it| if it == '\n' { '\r' } else { it }));
        }
        self.text.push('\n');
    }

    pub(crate) fn count(&self) -> usize {
        self.places.len()
    }

    pub(crate) fn value(&self) -> Value<'_> {
        let at = self.places.first().map_or(0, |&at| at as usize);
        Value { text: &self.text, at, form: Form::Column(self) }
    }
}

impl<'a> FromIterator<Value<'a>> for Column {
    fn from_iter<I: IntoIterator<Item = Value<'a>>>(items: I) -> Self {
        let mut column = Self::default();
        items.into_iter().for_each(|item| column.push(&item));
        column
    }
}

impl std::ops::Deref for Value<'_> {
    type Target = str;

    fn deref(&self) -> &str {
        self.text
    }
}

impl<'a> Value<'a> {
    /// The value `text`, which starts at byte `at` of its source.
    pub fn new(text: &'a str, at: usize) -> Self {
        Self { text, at, form: Form::Loose }
    }

    pub(crate) fn as_form(self, form: Form<'a>) -> Self {
        Self { form, ..self }
    }

    /// The value as written, without its quotes.
    pub fn text(self) -> &'a str {
        self.text
    }

    /// Its text with any escapes undone.
    pub fn string(self) -> Cow<'a, str> {
        let unescaped = || serde_json::from_str(&format!("\"{}\"", self.text)).map(Cow::Owned);
        match self.form {
            Form::Cell if self.text.contains('"') => self.text.replace("\"\"", "\"").into(),
            Form::String if self.text.contains('\\') => unescaped().unwrap_or(self.text.into()),
            _ => self.text.into(),
        }
    }

    /// The byte of the source at which it starts.
    pub fn at(self) -> usize {
        self.at
    }

    /// The byte just past it.
    pub fn end(self) -> usize {
        self.at + self.text.len()
    }

    /// Whether it is one of these words, in any letter case. They have spaces between them.
    pub fn is(self, words: &str) -> bool {
        words.split(' ').any(|word| self.text.eq_ignore_ascii_case(word))
    }

    /// The value for `part`, which must be a slice of this one's text.
    pub fn slice(self, part: &'a str) -> Self {
        Self::new(part, self.at + (part.as_ptr().addr() - self.text.as_ptr().addr()))
    }

    /// Its first bytes, up to so many.
    pub(crate) fn head(self, bytes: usize) -> Self {
        self.slice(&self.text[..self.floor_char_boundary(bytes)])
    }

    /// The part of it between two bytes of the source.
    pub fn range(self, start: usize, end: usize) -> Self {
        self.slice(&self.text[start - self.at..end - self.at])
    }

    /// From the start of `first` to the end of `last`, which are slices of this value.
    pub fn between(self, first: Self, last: Self) -> Self {
        self.range(first.at, last.end())
    }

    /// The value without white space around it.
    pub fn trim(self) -> Self {
        self.slice(self.text.trim())
    }

    /// Its lines, each without white space at its end.
    pub fn lines(self) -> impl Iterator<Item = Self> + Clone {
        self.text.lines().map(move |line| self.slice(line.trim_end()))
    }

    /// What lies between each `mark`, without white space around it.
    pub fn parted(self, mark: &'static str) -> impl Iterator<Item = Self> {
        self.text.split(mark).map(move |part| self.slice(part.trim()))
    }

    /// Its runs of letters and digits.
    pub fn words(self) -> impl Iterator<Item = Self> {
        let words = self.text.split(|mark: char| !mark.is_alphanumeric());
        words.filter(|word| !word.is_empty()).map(move |word| self.slice(word))
    }

    /// Its characters.
    pub fn letters(self) -> impl Iterator<Item = Self> + Clone {
        self.text.matches(|_| true).map(move |letter| self.slice(letter))
    }

    /// A fault at this value.
    pub fn fault(self, message: impl Display) -> Fault {
        Fault::new(self.at, message)
    }

    /// The fault for finding this value in place of `what`.
    pub fn expected(self, what: &str) -> Fault {
        match self.text {
            "" => self.fault(format!("expected {what}, but a value is missing here")),
            text => self.fault(format!("expected {what}, found `{}`", excerpt(text, 24))),
        }
    }

    /// Whether it stood in quotes.
    pub fn is_string(self) -> bool {
        matches!(self.form, Form::String | Form::Cell)
    }

    /// Whether it stands for "not given".
    pub fn is_null(self) -> bool {
        self.is_empty() || self.len() <= 4 && self.is("null none nan ~ -")
    }

    /// Whether it starts with a bracket, or was gathered.
    pub fn is_list(self) -> bool {
        matches!(self.form, Form::Column(_)) || self.text.starts_with(['[', '{', '('])
    }

    /// Yes or no.
    pub fn flag(self) -> Result<bool> {
        let word = self.slice(self.text.trim().trim_end_matches('.'));
        let (is_yes, is_no) = (word.is("true yes solvable 1"), word.is("false no unsolvable 0"));
        if is_yes || is_no { Ok(is_yes) } else { Err(self.expected("true or false")) }
    }
}
