//! Prose and code that are not used.

use crate::notation::{Field, Shape};
use crate::text::TokenKind::{Assign, Close, Comma, Number, Open, Word};
use crate::text::{Fault, Span, Value};
use puzzle_core::prose::{excerpt, joined};

use super::Mention;
use crate::labels::{describes, is_scalar, words};
use crate::schema::Schema;

/// A list with no more words than this about it is data, and no part of a sentence.
const FEW_WORDS: usize = 3;
/// A larger number in a title is a year, and no coordinate.
const LARGEST_COORDINATE: u64 = 999;
/// The smallest toy has this many cubes, and so at least one run fewer.
const SMALLEST_TOY: u64 = 8;

/// Numbers side by side, in brackets or not.
struct Run<'a> {
    text: Value<'a>,
    len: usize,
    is_bracketed: bool,
}

/// The runs of numbers in a text, but for subscripts and the arguments of a call.
fn runs(text: Value<'_>) -> impl Iterator<Item = Run<'_>> {
    let mut tokens = text.tokens();
    std::iter::from_fn(move || {
        loop {
            let first = tokens.find(|token| token.kind == Number)?.span;
            let (mut last, mut len) = (first, 1);
            while let Some(token) = tokens.accept(Number).or_else(|| tokens.accept(Comma)) {
                if token.kind == Number {
                    last = token.span;
                    len += 1;
                }
            }
            let before = text.source()[..first.start()].trim_end_matches(' ');
            let outside = before.strip_suffix(['(', '[']);
            let is_attached = |it: &str| it.ends_with(|c: char| c.is_alphanumeric() || c == ']');
            if !outside.is_some_and(is_attached) {
                let is_bracketed = before.ends_with(['(', '[', '{'])
                    && tokens.peek().is_some_and(|token| token.kind == Close);
                return Some(Run { text: text.part(first.through(last)), len, is_bracketed });
            }
        }
    })
}

/// Each stretch such as `3x4`, `3 x 4 x 5` or `3 by 4`, with its sides.
fn boxes(text: Value<'_>) -> impl Iterator<Item = (Value<'_>, Vec<u64>)> {
    let is_inside = |letter: char| letter.is_ascii_digit() || " xX×by".contains(letter);
    text.text().split(move |letter| !is_inside(letter)).filter_map(move |stretch| {
        let stretch = stretch.trim_matches(|letter: char| !letter.is_ascii_digit());
        let sides = stretch.split("by").flat_map(|part| part.split(['x', 'X', '×']));
        let sides: Vec<u64> = sides.map(|side| side.trim().parse().ok()).collect::<Option<_>>()?;
        (sides.len() > 1 && sides[0] > 0).then(|| (text.slice(stretch), sides))
    })
}

/// The words and numbers of a text, with names such as `is_closed` taken apart. A date is neither,
/// and nor is the name of a test.
fn pieces(text: Value<'_>) -> impl Iterator<Item = Value<'_>> {
    let is_date =
        |word: &str| word.starts_with(char::is_numeric) && word.matches(['-', '/']).count() == 2;
    let whole = text.tokens().filter(|token| matches!(token.kind, Word | Number));
    let is_test_name = |word: &str| {
        words(word).next().is_some_and(|it| it.eq_ignore_ascii_case("test")) && word.len() > 4
    };
    let whole = whole.map(move |token| token.span.of(text.source()));
    let whole = whole.filter(move |it| !is_date(it) && !is_test_name(it));
    whole.flat_map(words).map(move |word| text.slice(word))
}

impl Schema<'_> {
    /// Judges a stretch of a paste. A title is text with no data before it.
    pub(crate) fn pass_text(self, text: Value, is_title: bool) {
        if self.audit.is_refused() {
            return;
        }
        let Some(phrase) = self.phrase() else {
            return self.pass_beside_lists(text);
        };
        let key_value = key_value(text);
        if self.shows_its_settings() {
            self.pass_beside_chain(text);
        } else if is_title && key_value.is_none() && !text.text().contains('=') {
            self.pass_title(text);
        } else if let Some(at) = self.sign_of_setting(text).or(key_value) {
            self.audit.refuse(self.could_be_setting_fault(at));
        }
        if let Some(at) = self.sign_of_phrase(text, is_title) {
            let remedy = format!("write it as `{} = …`", phrase.name());
            self.audit.refuse(refusal(at, "is nearly a case", &remedy));
        }
    }

    /// Judges Markdown's headings, such as `## Loops`, as titles. One `#` starts a comment.
    pub(crate) fn pass_headings(self, text: Value) {
        if self.has_settings() && !self.shows_its_settings() {
            let headings = text.text().split(['\n', '\r']).filter(|line| line.starts_with("##"));
            headings.for_each(|heading| self.pass_title(text.slice(heading)));
        }
    }

    /// Whether the value of an unknown key names a field, or holds a flag, a number or a case.
    pub(super) fn could_be_setting(self, value: Value) -> bool {
        self.sign_of_setting(value).or_else(|| self.sign_of_phrase(value, false)).is_some()
    }

    fn could_be_setting_fault(self, at: Value) -> Fault {
        let names = joined(self.shaped(Shape::Setting).map(Field::name), ", ");
        let remedy = format!("write a setting ({names}) as `name = value`");
        refusal(at, "could change the question", &remedy)
    }

    /// The first flag, number or word for a setting. A number after a word like `problem` is an index.
    fn sign_of_setting(self, text: Value<'_>) -> Option<Value<'_>> {
        let mut before = "";
        pieces(text).find(|&piece| {
            let is_index = piece.number::<u64>().is_ok() && !before.is_empty() && describes(before);
            before = piece.text();
            (before.starts_with(char::is_numeric) || is_scalar(piece)) && !is_index
                || self.field_spoken_of(before).is_some_and(|field| field.shape == Shape::Setting)
        })
    }

    /// A line, a word or a list that could be the puzzle's phrase.
    fn sign_of_phrase(self, text: Value<'_>, is_title: bool) -> Option<Value<'_>> {
        // The boxes in a title are mentions.
        if (self.is_nearly_phrase)(text) && !(is_title && boxes(text).next().is_some()) {
            return Some(text);
        }
        if !self.shows_its_settings() {
            return None;
        }
        let is_spelt_out = |word: &Value| {
            let mut letters: Vec<char> = word.text().chars().collect();
            letters.sort_unstable();
            letters.dedup();
            word.text().len() as u64 >= SMALLEST_TOY - 1
                && (letters.len() <= 3 && self.is_whole_phrase(*word)
                    || word.text().chars().all(char::is_uppercase)
                        && (self.is_nearly_phrase)(*word))
        };
        let lists = runs(text).filter(|run| run.len as u64 >= SMALLEST_TOY - 1).map(|run| run.text);
        pieces(text)
            .find(is_spelt_out)
            .or_else(|| lists.into_iter().find(|&it| self.is_whole_phrase(it)))
    }

    /// A title may have numbers but no cell, and may speak of a box or a setting that a case has.
    fn pass_title(self, text: Value) {
        self.mention_boxes(text);
        for piece in pieces(text) {
            if let Some(field) = self.field_spoken_of(piece.text())
                && field.shape == Shape::Setting
            {
                let fault = self.could_be_setting_fault(piece);
                self.audit.mention(Mention::Setting(field.name()), fault);
            }
        }
        let is_cell = |run: &Run| {
            run.len > 1
                && run
                    .text
                    .items()
                    .all(|it| it.number().is_ok_and(|it: u64| it <= LARGEST_COORDINATE))
        };
        if let Some(run) = runs(text).find(is_cell) {
            self.audit.refuse(self.could_be_setting_fault(run.text));
        }
    }

    fn mention_boxes(self, text: Value) {
        for (at, sides) in boxes(text) {
            self.audit.mention(Mention::Box(sides), other_box(at));
        }
    }

    /// Beside a chain, only another box matters: `2x2x3`, three sides in a row, or `width = 2`.
    fn pass_beside_chain(self, text: Value) {
        self.mention_boxes(text);
        for run in runs(text).filter(|run| run.len == 3) {
            let sides: Vec<u64> = run.text.numbers(3).unwrap_or_default();
            if sides.iter().copied().fold(1, u64::saturating_mul) >= SMALLEST_TOY {
                self.audit.mention(Mention::Box(sides), other_box(run.text));
            }
        }
        let mut tokens = text.tokens();
        while let Some(name) = tokens.find(|token| token.kind == Word) {
            let is_side = self.field_spoken_of(name.span.of(text.source()));
            if is_side.is_some_and(|field| field.shape == Shape::Setting)
                && let Some(number) = tokens.accept(Assign).and_then(|_| tokens.accept(Number))
                && let Ok(side @ 1..) = text.part(number.span).number::<u8>()
            {
                let at = text.part(name.span.through(number.span));
                self.audit.mention(Mention::Side(side.into()), other_box(at));
            }
        }
    }

    /// Beside lists, only more lists matter: one for each column, or one that stands in no sentence.
    fn pass_beside_lists(self, text: Value) {
        if !text.text().contains(|letter: char| letter.is_ascii_digit()) {
            return;
        }
        let is_sentence = text.tokens().filter(|token| token.kind == Word).nth(FEW_WORDS).is_some();
        let (mut alike, mut len) = (0, 0);
        for run in runs(text).filter(|run| run.len > 1 || run.is_bracketed) {
            if is_index(&run) || !(self.fills_columns)(run.text) {
                continue;
            }
            alike = if run.len == len { alike + 1 } else { 1 };
            len = run.len;
            if alike == self.shaped(Shape::Column).count() || !is_sentence && len > 1 {
                let remedy = format!("write a case with the names {}", self.names());
                return self.audit.refuse(refusal(run.text, "could be part of a case", &remedy));
            }
        }
    }
}

/// A key with a value that could set an option: a number, a list, or one word in lower case.
fn key_value(text: Value<'_>) -> Option<Value<'_>> {
    let mut tokens = text.tokens();
    tokens.find(|token| token.kind == Assign)?;
    let value = text.part(tokens.find(|token| token.kind != Open)?.span);
    let is_option = is_scalar(value) || value.text().chars().all(char::is_lowercase);
    let goes_on = tokens.next().is_some_and(|token| token.kind == Word);
    let is_sentence = !is_scalar(value) && tokens.any(|token| token.kind == Word);
    (is_option && !goes_on && !is_sentence).then_some(text)
}

/// Whether numbers count up from 0 or 1 after a word like `Card`, as in a table on its side.
fn is_index(run: &Run) -> bool {
    let before = &run.text.source()[..run.text.span().start()];
    let before = before.trim_end_matches([' ', '\t', '|', '*', ',', ';', ':']);
    let label = before.rsplit(|letter: char| !letter.is_alphabetic()).next().unwrap_or_default();
    let counts_from =
        |first: u64| run.text.items().zip(first..).all(|(it, n)| it.number() == Ok(n));
    !label.is_empty() && describes(label) && (counts_from(0) || counts_from(1))
}

fn other_box(at: Value) -> Fault {
    refusal(at, "could be a box, but no case has it", "write it as `box = 2x2x3`")
}

/// The refusal of some text, with both ways on.
pub(crate) fn refusal(at: Value, problem: &str, remedy: &str) -> Fault {
    let start = at.span().start() + (at.text().len() - at.text().trim_start().len());
    let at = at.part(Span::new(start, at.span().end()));
    let shown = excerpt(at.text().trim_end(), 30);
    at.fault(format!("`{shown}` {problem}; {remedy}, or put `#` before the line"))
}
