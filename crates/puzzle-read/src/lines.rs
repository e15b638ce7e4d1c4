//! What the grammars of typed text share: bullets, labels, notes, answers, and the case in hand.

use crate::value::Column;
use crate::{
    Kind, Names, Part, Reader, Record, Result, Role, Scanner, Trust, Value, is_sentence, markup,
};

/// The first key of a literal ends within this many bytes.
const LONGEST_OPENING: usize = 200;

/// A line that a puzzle's own grammar has to read. It may be blank.
#[derive(Clone, Copy)]
pub struct Line<'a> {
    /// The place where it starts.
    pub margin: Scanner<'a>,
    /// The place after its bullet.
    pub start: Scanner<'a>,
    /// What follows its bullet.
    pub text: Value<'a>,
    /// All of it, with its markup and comments.
    pub as_written: Value<'a>,
    /// Its label, which is empty if it has none.
    pub label: Value<'a>,
    /// The role of its label.
    pub role: Role,
}

impl Line<'_> {
    /// Whether something follows its label and the sign after that, where the scanner was left.
    pub fn has_value(self, after_label: Scanner) -> bool {
        !after_label.since(self.start).is_empty() && !after_label.ends_line()
    }
}

/// Typed text, on its way to records.
pub struct Lines<'l, 'r, 'a> {
    /// The puzzle's.
    pub names: &'r Names,
    /// The place in the text, from which markup and comments are gone.
    pub scanner: Scanner<'a>,
    /// The case in hand. It stays until the next begins, since its answer may follow.
    pub case: Option<Record<'a>>,
    /// What its cases inherit.
    pub outer: &'l Record<'a>,
    /// Takes its cases.
    pub reader: &'l mut Reader<'r>,
    /// The text with its markup, and each word at the same place.
    as_written: Value<'a>,
    /// The items of the case in hand, if they have a line each.
    pub(crate) items: Column,
    /// The numbers in the labels of its first item and its latest.
    numbers: Option<(u64, u64)>,
    /// Whether the case before was one item, with nothing to show that it is whole. So
    /// `front 1, back 2` ⏎ `front 3, back 4` is refused, and not read as two cases.
    was_lone: Option<bool>,
}

impl<'l, 'r, 'a> Lines<'l, 'r, 'a> {
    /// Reads a text with a puzzle's grammar. Its cases inherit from `outer`.
    pub(crate) fn read(
        grammar: fn(&mut Lines) -> Result<()>,
        reader: &mut Reader,
        text: Value,
        outer: &Record,
    ) -> Result<()> {
        let (string, names) = (text.string(), reader.names);
        let (plain, as_written) = (markup::plain(&string), Value::new(&string, text.at()));
        let scanner = Scanner::new(Value::new(&plain, text.at()));
        let (case, items, numbers, was_lone) = Default::default();
        let mut lines =
            Lines { names, scanner, case, outer, reader, as_written, items, numbers, was_lone };
        grammar(&mut lines).and_then(|()| lines.close())
    }

    /// The next line that is no note, answer or literal. The scanner is left after its label, or where
    /// the line's own grammar must start. That takes the line through its line break.
    pub fn next_line(&mut self) -> Result<Option<Line<'a>>> {
        let mut is_in_note = false;
        while !self.scanner.rest().is_empty() {
            let margin = self.scanner;
            let (start, text) = (*self.scanner.bullet(), self.scanner.peek_line());
            let written =
                self.as_written.text().get(margin.taken().len()..start.taken().len() + text.len());
            let as_written = written.map_or(text, |written| self.as_written.slice(written));
            let label = self.scanner.label().unwrap_or(start.since(start));
            let role = if label.is_empty() { Role::Unknown } else { self.names.heading(&label) };
            let sign = self.scanner.since(start).trim_end().chars().next_back();
            if role == Role::Unknown && !matches!(sign, Some(':' | '=')) {
                self.scanner = start;
            }
            // What a console shows between `Stdout` and `Output` is the program's own prints.
            let next_part = || start.rest().lines().skip(1).find(|it| it.is("input stdout output"));
            let next_part = text.is("stdout").then(next_part).flatten();
            if let Some(output) = next_part.filter(|part| part.is("output")) {
                self.scanner.take(output.at() - self.scanner.rest().at());
                continue;
            }
            let is_in_note_still = is_in_note && label.is_empty() && is_sentence(&text);
            if role == Role::Ignored && !self.scanner.peek_line().contains(['=', ':'])
                || role == Role::Note && sign != Some('=')
                || is_in_note_still
            {
                is_in_note = role != Role::Ignored;
                match (Some(self.scanner.line()).filter(|_| is_in_note), &mut self.case) {
                    (Some(note), Some(case)) => case.mentions.extend(self.reader.mentions(note)),
                    (Some(note), None) => self.reader.skip_title(note, false),
                    (None, _) => {}
                }
            } else if let Role::Answer(trust) = role
                && (sign != Some('=') || trust == Trust::Expected)
                && self.answer(self.scanner, trust)?
            {
                self.scanner.skip(",;.\"'").eat("\n");
            } else if text.is_empty() || !self.literal(start)? {
                return Ok(Some(Line { margin, start, text, as_written, label, role }));
            }
        }
        Ok(None)
    }

    /// Reads a mapping with fields that starts the line, or a list of them that is given a name.
    fn literal(&mut self, mut after: Scanner<'a>) -> Result<bool> {
        let is_named = after.attempt(|it| it.label().filter(|_| it.sees("["))).is_some();
        // Elsewhere, a brace is more likely a block of code.
        let is_literal = is_named || after.sees("[ {\" {'") || after.taken().trim().is_empty();
        let mut opening = Scanner::new(after.rest().head(LONGEST_OPENING));
        if !is_literal || !opening.skip("[\n").rest().is_mapping() {
            return Ok(false);
        }
        let literal = after.group()?;
        let is_whole = self.reader.holds_fields(literal) && after.skip(",;").ends_line();
        if is_whole {
            self.close()?;
            self.reader.list(literal.values(), self.outer)?;
            self.scanner = after;
        }
        Ok(is_whole)
    }

    /// Takes a number, or a yes or no, if it comes next in `after`, as the answer of the case in hand.
    pub(crate) fn answer(&mut self, mut after: Scanner<'a>, trust: Trust) -> Result<bool> {
        let flag = |it: &mut Scanner<'a>| Some(it.word()).filter(|word| word.flag().is_ok());
        let Some(answer) = after.skip("\n\"'").number().or_else(|| after.attempt(flag)) else {
            return Ok(false);
        };
        if { after }.skip(",+-*/").number().is_some() || !after.word().is_empty() {
            return Err(answer.fault("an answer is one whole number, or yes or no"));
        }
        self.scanner = after;
        self.expect(answer, trust).map(|()| true)
    }

    /// Gives the case in hand its answer.
    pub fn expect(&mut self, answer: Value<'a>, trust: Trust) -> Result<()> {
        let no_case = || answer.fault("this answer has no case before it");
        self.case.as_mut().ok_or_else(no_case)?.expect(answer, trust)
    }

    /// Whether the case in hand has a field.
    pub fn has(&self, name: &str) -> bool {
        self.case.as_ref().is_some_and(|case| case.has(name))
    }

    /// Whether the case in hand has all that it needs.
    pub fn is_whole(&self) -> bool {
        self.items.count() > 0 || self.names.is_whole(|field| self.has(field.name))
    }

    /// Gives a field of the case in hand its value, or begins a case with it.
    pub fn put(&mut self, name: &str, value: Value<'a>) -> Result<()> {
        self.case.get_or_insert_with(|| Record::at(value)).put(self.names.schema.field(name), value)
    }

    /// Adds an item to the case in hand. With a `label` such as `Cube 1`, the first number begins a
    /// case, and the others must count on from it.
    pub fn item(&mut self, label: Option<Value>, item: Value<'a>) -> Result<()> {
        if let Some((label, number)) = label.map(|label| (label, label.ordinal())) {
            let (first, last) = self.numbers.unwrap_or((number, number));
            if number == first {
                self.close_if_whole()?;
            } else if number.checked_sub(1) != Some(last) {
                return Err(label.fault("this does not count on from the label before it"));
            }
            self.numbers = Some((first, number));
        }
        self.case.get_or_insert_with(|| Record::at(item));
        self.items.push(&item.slice(item.text().trim_end_matches(['.', ';', ','])));
        Ok(())
    }

    /// Passes on the case in hand, unless it waits for more.
    pub fn close_if_whole(&mut self) -> Result<()> {
        if self.is_whole() { self.close() } else { Ok(()) }
    }

    /// Passes on the case in hand.
    pub fn close(&mut self) -> Result<()> {
        let (schema, items) = (self.names.schema, std::mem::take(&mut self.items));
        let Some(mut case): Option<Record> = self.case.take() else { return Ok(()) };
        self.numbers = None;
        let is_bare = |(field, value): Part| value.is_number() || field.kind == Kind::Setting;
        let is_one_row = schema.field_of(Kind::Column).is_some() && case.values().all(is_bare);
        let is_lone = items.count() <= 1 && is_one_row && !case.has("n") && case.answer.is_none();
        let is_unclear =
            |was_lone| if items.count() > 0 { was_lone || is_lone } else { was_lone && is_lone };
        if self.was_lone.replace(is_lone).is_some_and(is_unclear) {
            let noun = schema.noun();
            let advice = format!("Label the lines of one case `{noun} 1:`, `{noun} 2:`");
            return Err(case.fault(format!("is this another case, or more of the last? {advice}")));
        }
        if let (Some(field), 1..) = (schema.field_of(Kind::Items), items.count()) {
            case.put(field, items.value())?;
        }
        self.reader.emit(case, self.outer)
    }
}
