//! The pieces that the grammars of typed text are made of.

use crate::value::group_len;
use crate::{Result, Value};

/// No label or name is longer than this, in bytes.
pub(crate) const LONGEST_NAME: usize = 60;

/// A place in a text. A copy is a bookmark, and `{ scanner }.eat(…)` looks ahead on a copy.
#[derive(Clone, Copy)]
pub struct Scanner<'a> {
    text: Value<'a>,
    rest: &'a str,
}

impl<'a> Scanner<'a> {
    /// The start of `text`.
    pub fn new(text: Value<'a>) -> Self {
        Self { text, rest: text.text() }
    }

    /// The text that is still to come.
    pub fn rest(self) -> Value<'a> {
        self.text.slice(self.rest)
    }

    /// The text that has been taken.
    pub fn taken(self) -> &'a str {
        &self.text.text()[..self.text.len() - self.rest.len()]
    }

    /// What has been taken since a bookmark.
    pub fn since(self, mark: Self) -> Value<'a> {
        self.text.slice(&mark.rest[..mark.rest.len() - self.rest.len()])
    }

    /// Runs `read`, and stays where it was unless that finds something.
    pub fn attempt<T>(&mut self, read: impl FnOnce(&mut Self) -> Option<T>) -> Option<T> {
        let mut ahead = *self;
        read(&mut ahead).inspect(|_| *self = ahead)
    }

    /// As [`Self::attempt`], but gives the text that `read` has taken.
    pub fn span<T>(&mut self, read: impl FnOnce(&mut Self) -> Option<T>) -> Option<Value<'a>> {
        let start = *self;
        self.attempt(read).map(|_| self.since(start))
    }

    /// Runs `read` for as long as it finds something.
    pub fn repeat<T>(&mut self, mut read: impl FnMut(&mut Self) -> Option<T>) {
        while self.attempt(&mut read).is_some() {}
    }

    /// Takes this many bytes.
    #[inline]
    pub fn take(&mut self, len: usize) -> Value<'a> {
        let (taken, rest) = self.rest.split_at(len);
        self.rest = rest;
        self.text.slice(taken)
    }

    /// Takes characters as long as they are `wanted`.
    pub fn take_while(&mut self, wanted: impl Fn(char) -> bool) -> Value<'a> {
        self.take(self.rest.find(|letter| !wanted(letter)).unwrap_or(self.rest.len()))
    }

    /// Takes white space within the line, and any of these `marks`.
    pub fn skip(&mut self, marks: &str) -> &mut Self {
        self.take_while(|mark| mark.is_whitespace() && mark != '\n' || marks.contains(mark));
        self
    }

    /// Takes all up to the next digit.
    pub fn skip_to_digit(&mut self) -> &mut Self {
        self.take_while(|letter| !letter.is_ascii_digit());
        self
    }

    /// Takes white space within the line.
    pub fn spaces(&mut self) -> &mut Self {
        self.skip("")
    }

    /// Takes white space, with any line breaks.
    pub fn blank(&mut self) -> &mut Self {
        self.rest = self.rest.trim_start();
        self
    }

    /// Takes the first of `marks` that comes next, in any letter case. They have spaces between them.
    pub fn eat(&mut self, marks: &str) -> bool {
        let rest = self.rest.as_bytes();
        let is_next =
            |mark: &&[u8]| rest.get(..mark.len()).is_some_and(|it| it.eq_ignore_ascii_case(mark));
        let mark = marks.as_bytes().split(|&byte| byte == b' ').find(is_next);
        mark.map(|mark| self.take(mark.len())).is_some()
    }

    /// Whether one of `marks` comes next, after any spaces.
    pub fn sees(mut self, marks: &str) -> bool {
        self.spaces().eat(marks)
    }

    /// Takes a run of letters, digits and underscores, which may be empty.
    pub fn word(&mut self) -> Value<'a> {
        self.take_while(|letter| letter.is_alphanumeric() || letter == '_')
    }

    /// Takes a word, or spaces, or else one character.
    pub fn token(&mut self) -> Value<'a> {
        let start = *self;
        if self.spaces().since(start).is_empty() && self.word().is_empty() {
            self.take(self.rest.ceil_char_boundary(1));
        }
        self.since(start)
    }

    /// Takes digits, perhaps with a sign, a fraction, or the end of a range.
    pub fn number(&mut self) -> Option<Value<'a>> {
        let digits = |it: &mut Self| it.take_while(|it| it.is_ascii_digit()).chars().next();
        self.span(|it| {
            it.eat("-");
            digits(it).map(|_| it.attempt(|it| it.eat(".. .").then(|| digits(it))?))
        })
    }

    /// Takes the bracket that comes next, through its partner.
    pub fn group(&mut self) -> Result<Value<'a>> {
        Ok(self.take(group_len(self.rest).map_err(|why| self.rest().fault(why))?))
    }

    /// Takes the rest of the line with its line break, and gives it without white space around it.
    pub fn line(&mut self) -> Value<'a> {
        self.take(self.rest.find('\n').map_or(self.rest.len(), |end| end + 1)).trim()
    }

    /// The rest of the line, left in place.
    pub fn peek_line(mut self) -> Value<'a> {
        self.line()
    }

    /// Whether only white space is left of the line.
    pub fn ends_line(mut self) -> bool {
        self.spaces().rest.is_empty() || self.rest.starts_with('\n')
    }

    /// Takes spaces, and a bullet such as `-`, `2.`, `b)` or `#3`, or the marks of a heading.
    pub fn bullet(&mut self) -> &mut Self {
        let word = self.spaces().rest.bytes().take(7).take_while(u8::is_ascii_graphic).count();
        let is_bullet = match &self.rest.as_bytes()[..word] {
            [b'-' | b'*' | b'+'] | [b'#', b'#' | b'1'..=b'9'] | [b'#', b'#', .., b'#'] => true,
            [b'(', letter, b')'] => letter.is_ascii_alphabetic(),
            [count @ .., b'.' | b')'] if count.len() <= 3 => {
                !count.is_empty() && count.iter().all(u8::is_ascii_alphanumeric)
            }
            _ => false,
        };
        self.take(if is_bullet { word } else { 0 });
        self.spaces()
    }

    /// Takes a label of a few words with its `:` or `=`, or one that has the line to itself.
    pub fn label(&mut self) -> Option<Value<'a>> {
        self.attempt(|it| {
            let head = &it.rest[..it.rest.floor_char_boundary(LONGEST_NAME)];
            let end = head.find(|it: char| !it.is_alphanumeric() && !" _#-'".contains(it));
            let label = it.take(end.unwrap_or(head.len())).trim();
            let is_ended = !it.sees("==") && it.spaces().eat(":= ?: : = ?") || it.ends_line();
            it.spaces();
            (is_ended && label.starts_with(char::is_alphabetic)).then_some(label)
        })
    }
}

/// Whether a line has four or more plain words, and so is prose and not code or data.
pub fn is_sentence(line: &str) -> bool {
    let words = line.split([' ', '\t']).map(|it| it.trim_end_matches([',', '.', '?', '!', ':']));
    words.filter(|word| word.len() > 1 && word.chars().all(char::is_alphabetic)).nth(3).is_some()
}
