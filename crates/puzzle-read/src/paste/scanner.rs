//! Goes through a text line by line, and takes the lines that are data.

use crate::notation::{Field, Shape};
use crate::text::TokenKind::{Arrow, Assign, Close, Comma, Dash, Newline, Number, Open, Word};
use crate::text::{Fault, Lexer, Span, Token, Value};
use rustc_hash::{FxHashMap, FxHashSet};

use super::Pass;
use super::extent::{self, is_at_key, next_kind, opens_numbers};
use super::gather::Gatherer;
use super::owners::Break;
use crate::draft::Sink;
use crate::labels::{Role, Trust};
use crate::schema::Schema;

/// Where a word stands.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Stand {
    /// Nothing but labels comes before it on its line.
    Leading,
    /// In braces with keys.
    InObject,
    Elsewhere,
}

/// What joins a label to its value.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Joint {
    Colon,
    Equals,
    Nothing,
}

pub(super) struct Scanner<'a, 's> {
    pub(super) text: Value<'a>,
    pub(super) schema: Schema<'a>,
    pub(super) pass: Pass,
    pub(super) tokens: Lexer<'a>,
    pub(super) cases: Gatherer<'a, 's>,
    /// Where the latest value of a case ends.
    pub(super) data_end: usize,
    /// The latest list under each name that is no field.
    pub(super) variables: FxHashMap<&'a str, Variable<'a>>,
    /// The variables in the calls of the current line, with their lists.
    pub(super) arguments: Vec<(&'a str, Span)>,
    pub(super) computed_names: FxHashSet<&'a str>,
    /// The names that `=` has given a list of a case to.
    pub(super) assigned: FxHashSet<&'a str>,
    /// The indent of the function that the scanner is in, if that has a parameter of such a name.
    pub(super) function_indent: Option<usize>,
    /// The name that the puzzle's phrase was first given under.
    pub(super) phrase_name: Option<&'a str>,
    pub(super) has_calls: bool,
    /// The labels and remarks of the current line.
    pub(super) labels: Vec<Span>,
    /// The line above, if nothing in it was used.
    pub(super) above: Option<Value<'a>>,
    /// Whether the latest line with any text had data.
    pub(super) is_under_data: bool,
    /// A remark runs from its label to a blank line, or to more data.
    pub(super) starts_remark: bool,
    pub(super) is_in_remark: bool,
}

/// A list under a name that is no field.
pub(super) struct Variable<'a> {
    pub(super) list: Value<'a>,
    /// The name and the list, which are judged unless a call uses them.
    pub(super) unused: Option<Value<'a>>,
}

pub(super) fn read(text: Value, schema: Schema, pass: Pass, sink: Sink) -> Result<(), Fault> {
    let mut scanner = Scanner {
        text,
        schema,
        pass,
        tokens: text.tokens(),
        cases: Gatherer::new(text, schema, sink),
        data_end: text.span().start(),
        variables: FxHashMap::default(),
        arguments: Vec::new(),
        computed_names: computed_names(text.text()),
        assigned: FxHashSet::default(),
        function_indent: None,
        phrase_name: None,
        has_calls: text.text().contains('('),
        labels: Vec::new(),
        above: None,
        is_under_data: false,
        starts_remark: false,
        is_in_remark: false,
    };
    while scanner.tokens.peek().is_some() {
        if scanner.tokens.accept(Newline).is_some() {
            scanner.cases.owners.pass(Break::BlankLine);
            scanner.is_in_remark &= scanner.above.is_none();
            continue;
        }
        scanner.bullet()?;
        let start = scanner.tokens.position();
        scanner.data()?;
        scanner.statement()?;
        scanner.end_line(start);
        scanner.cases.owners.pass(Break::Line);
        scanner.tokens.accept(Newline);
    }
    let mut unused: Vec<Value> = scanner.variables.values().filter_map(|it| it.unused).collect();
    unused.sort_by_key(|it| it.span().start());
    unused.into_iter().for_each(|it| schema.pass_text(it, false));
    scanner.cases.finish()
}

impl<'a> Scanner<'a, '_> {
    pub(super) fn word(&self, token: Token) -> &'a str {
        token.span.of(self.text.source())
    }

    pub(super) fn role(&self, token: Token) -> Option<Role> {
        (token.kind == Word).then(|| self.schema.role(self.word(token)))?
    }

    /// Takes a bullet, a number such as `2)` or a section such as `[first]` from the start of a line.
    fn bullet(&mut self) -> Result<(), Fault> {
        let mut ahead = self.tokens.clone();
        let Some(first) = ahead.next() else { return Ok(()) };
        let after = &self.text.source()[first.span.end()..];
        let is_numbered = first.kind == Number
            && (after.starts_with(')') && ahead.next().is_some()
                || self.word(first).ends_with('.')
                    && matches!(next_kind(&ahead), Some(Word | Open | Number)));
        let is_section = self.word(first) == "["
            && after.trim_start_matches('[').starts_with(char::is_alphabetic)
            && ahead
                .clone()
                .take(5)
                .find(|it| !matches!(it.kind, Open | Word | Close))
                .is_none_or(|it| it.kind == Newline);
        if first.kind == Dash || is_numbered {
            self.tokens = ahead.clone();
        }
        // A bullet with more keys indented under it starts a case.
        let is_indented = |end: Token| self.text.source()[end.span.end()..].starts_with(' ');
        let has_more = first.kind == Dash
            && is_at_key(&ahead)
            && ahead.find(|token| token.kind == Newline).is_some_and(is_indented)
            && is_at_key(&ahead);
        if is_numbered || has_more || is_section {
            self.cases.owners.pass(Break::Heading);
            self.cases.soft_boundary()?;
        }
        Ok(())
    }

    /// Takes the values at the start of a line, or after `Input:`, unless they begin a sentence.
    pub(super) fn data(&mut self) -> Result<(), Fault> {
        loop {
            let start = self.tokens.position();
            let is_taken = match self.schema.phrase() {
                Some(field) => self.unnamed_phrase(field)?,
                None => self.unnamed_lists()?,
            };
            self.cases.values.extend(is_taken.then(|| Span::new(start, self.tokens.position())));
            // After an answer, another case may follow on the same line.
            if !is_taken || !self.arrow()? {
                return Ok(());
            }
            self.tokens.accept(Comma);
        }
    }

    /// Ends a value of a case, and takes `== 5` or `-> 5` if that follows.
    pub(super) fn arrow(&mut self) -> Result<bool, Fault> {
        self.data_end = self.tokens.position();
        if self.tokens.accept(Arrow).is_none() {
            return Ok(false);
        }
        self.scalar()
            .map_or(Ok(()), |answer| self.cases.answer(answer, Trust::Expected))
            .map(|()| true)
    }

    pub(super) fn phrase(
        &self,
        field: &Field,
        tokens: &mut Lexer,
        is_in_object: bool,
    ) -> Result<Option<Value<'a>>, Fault> {
        match field.shape == Shape::Paragraph && !is_in_object {
            // A paragraph may have keys of its own, such as `top = red`.
            true => extent::paragraph(self.text, tokens, |key| self.role(key).is_some()),
            false => extent::phrase(self.text, tokens, |_| true),
        }
    }

    fn unnamed_phrase(&mut self, field: &Field) -> Result<bool, Fault> {
        let is_key = |key| field.shape != Shape::Paragraph || self.role(key).is_some();
        let line = extent::phrase(self.text, &mut self.tokens.clone(), is_key).ok().flatten();
        if line.is_some_and(|line| is_code(line, field)) {
            return Ok(false);
        }
        let is_torn = line.is_none() && opens_numbers(&self.tokens);
        if !is_torn && !line.is_some_and(self.schema.is_phrase) {
            // A fragment is a case only where it is all that there is.
            let is_all = |line: &Value| line.text() == self.text.text().trim();
            let is_meant = |line: &Value| {
                self.schema.accepts(*line) || line.text().chars().all(char::is_uppercase)
            };
            let Some(line) = line.filter(is_all).filter(is_meant) else {
                return Ok(false);
            };
            self.tokens.seek(line.span().end());
            return self.cases.field(field, line, false).map(|()| true);
        }
        let mut tokens = self.tokens.clone();
        let Some(phrase) = self.phrase(field, &mut tokens, false)? else { return Ok(false) };
        self.tokens = tokens;
        self.refuse_header(phrase);
        // A list of boxes is several cases, but a list of cubes is one.
        let is_many = field.shape == Shape::Phrase
            && phrase.items().next().is_some()
            && phrase.items().all(Value::is_list);
        let cases = if is_many { phrase.items().collect() } else { vec![phrase] };
        cases.into_iter().try_for_each(|case| self.cases.field(field, case, false)).map(|()| true)
    }

    fn unnamed_lists(&mut self) -> Result<bool, Fault> {
        let (mut ahead, mut found) = (self.tokens.clone(), Vec::new());
        let (mut values, mut words, mut long_words, mut commas) = (0, 0, 0, 0);
        let mut bare: Option<Span> = None;
        while let Some(token) = ahead.peek() {
            if words == 0 && matches!(token.kind, Word | Open) {
                extent::skip_constructor(self.text, &mut ahead);
                if opens_numbers(&ahead) {
                    let list = extent::list(self.text, &mut ahead)?;
                    // A row with names or constructors in it is a statement.
                    if list.text()[1..].contains(['[', '{', '('])
                        && list.text().contains(char::is_alphabetic)
                    {
                        return Ok(false);
                    }
                    found.extend(
                        bare.take().map(|span| self.text.part(span)).into_iter().chain([list]),
                    );
                    values += 1;
                    continue;
                }
            }
            match token.kind {
                Word if is_at_key(&ahead) && (self.role(token).is_some() || commas > 0) => break,
                Number => values += 1,
                Word => {
                    let word = self.word(token);
                    let is_long =
                        word.len() > 1 && !word.starts_with(|c: char| c.is_numeric() || c == '#');
                    if values == 0 && is_long {
                        return self.refuse_spoilt_row(token).map(|()| false);
                    }
                    words += 1;
                    long_words += usize::from(is_long);
                }
                Comma => commas += 1,
                Newline | Close | Arrow => break,
                _ => return Ok(false),
            }
            bare = if token.kind == Comma {
                bare
            } else {
                Some(bare.unwrap_or(token.span).through(token.span))
            };
            ahead.seek(token.span.end());
        }
        // Mostly numbers is data with a slip in it, which must not pass for prose.
        if values == 0 || values < words || values == words && long_words > 0 && commas == 0 {
            return Ok(false);
        }
        self.tokens = ahead;
        if let Some(numbers) = bare.filter(|_| found.is_empty()) {
            self.refuse_header(self.text.part(numbers));
        }
        for value in found.into_iter().chain(bare.map(|span| self.text.part(span))) {
            self.cases.run.push(extent::literal(value)?, false)?;
        }
        Ok(true)
    }

    /// Refuses a line like the row of numbers just above it, but for a word in the first place.
    fn refuse_spoilt_row(&self, word: Token) -> Result<(), Fault> {
        let Some(width) = self.cases.run.bare_width() else { return Ok(()) };
        let rest = self.tokens.clone().skip(1).take_while(|token| token.kind != Newline);
        let rest: Vec<Token> = rest.filter(|token| token.kind != Comma).take(width).collect();
        let gap = &self.text.source()[self.data_end..word.span.start()];
        let is_row =
            width > 1 && rest.len() == width - 1 && rest.iter().all(|token| token.kind == Number);
        match is_row && ["\n", "\r", "\r\n"].contains(&gap) && self.role(word).is_none() {
            true => Err(self.text.part(word.span).expected("a whole number")),
            false => Ok(()),
        }
    }

    /// In the last pass, takes a value under any name if it can be the puzzle's phrase.
    pub(super) fn spare(&mut self, value: Value<'a>, is_named_string: bool) -> Result<bool, Fault> {
        let Some(field) = self.schema.phrase().filter(|_| self.pass == Pass::AnyName) else {
            return Ok(false);
        };
        let is_nested = field.shape == Shape::Phrase && value.items().any(Value::is_list);
        if is_nested || !self.schema.is_whole_phrase(value) {
            return Ok(false);
        }
        // Lists under other names are common in code, but several named strings are all meant.
        let is_spelt_out = is_named_string && value.number::<u64>().is_err();
        if self.phrase_name.replace("").is_some() && !is_spelt_out {
            return Err(value.fault(format!(
                "this and one before it could both be the {0}; name the right one `{0}`",
                field.name()
            )));
        }
        self.cases.field(field, value, true).map(|()| true)
    }
}

/// The names to which code gives a value that is worked out, so that they are variables.
fn computed_names(text: &str) -> FxHashSet<&str> {
    const FLAGS: [&str; 6] = ["true", "false", "True", "False", "yes", "no"];
    let name_before = |(at, _)| {
        let value = text[at + 1..].trim_start_matches(' ');
        let is_flag = FLAGS.iter().any(|flag| value.starts_with(flag));
        let name = text[..at].trim_end_matches([' ', '+', '-', ':']);
        let rest = name.trim_end_matches(|it: char| it.is_alphanumeric() || "._".contains(it));
        (value.starts_with(char::is_alphabetic) && !is_flag).then(|| &name[rest.len()..])
    };
    text.match_indices('=').filter_map(name_before).collect()
}

/// Whether a line is an object, a call, an assignment, a row such as `([3, 3], 7)` or a list of rows.
fn is_code(line: Value, field: &Field) -> bool {
    let is_row = |row: Value| {
        let is_bracketed = row.is_list() && row.text().ends_with([')', '}', ']']);
        is_bracketed && row.items().any(Value::is_list) && !row.items().all(Value::is_list)
    };
    let inside = line.tokens().filter(|token| !matches!(token.kind, Open | Newline));
    let is_object = line.text().starts_with(['[', '{', '('])
        && inside.take(2).any(|token| token.kind == Assign);
    let is_call =
        line.text().split_once('(').is_some_and(|(name, _)| name.ends_with(char::is_alphabetic));
    let has_rows = || is_row(line) || line.items().take(1).any(is_row);
    is_object
        || is_call
        || field.shape == Shape::Phrase && (line.text().contains('=') || has_rows())
}
