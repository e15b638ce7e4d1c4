//! Goes through plain text line by line, telling data from prose.

use puzzle_core::prose::{excerpt, joined};
use puzzle_core::text::TokenKind::{
    Arrow, Assign, Close, Comma, Dash, Newline, Number, Open, Word,
};
use puzzle_core::text::{Fault, Lexer, Span, Token, Value};
use puzzle_core::tools::{Field, Shape};

use super::clean::Comments;
use super::drafts::{Draft, Drafts, Place};
use super::extent::{self, is_at_key, kind_of, opens_numbers, skip_newlines};
use super::labels::{self, Role, Trust};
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
    comments: Comments,
    pub(super) tokens: Lexer<'a>,
    pub(super) drafts: Drafts<'a>,
    /// The braces that are open.
    objects: Vec<Object>,
}

#[derive(Default)]
struct Object {
    has_field: bool,
    unknown_key: Option<Token>,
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
    fn unnamed(&mut self) -> Result<(), Fault> {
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
                    let is_long =
                        token.kind == Word && word.len() > 1 && !word.starts_with(char::is_numeric);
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

    /// Takes `== 5` or `-> 5` after a case, if that is there.
    fn arrow(&mut self) -> Result<bool, Fault> {
        let mut ahead = self.tokens.clone();
        while ahead.accept(Close).is_some() {}
        if ahead.accept(Arrow).is_none() {
            return Ok(false);
        }
        self.tokens = ahead;
        self.answer(Trust::Expected).map(|()| true)
    }

    /// Looks for labels in what is left of a line.
    fn rest_of_line(&mut self) -> Result<(), Fault> {
        // While a line has only labels, one needs no colon: `Sample Output 2`, `fronts 3 5 8`.
        let (mut is_leading, mut before): (bool, Option<Role>) = (true, None);
        while let Some(token) = self.tokens.next().filter(|token| token.kind != Newline) {
            match (token.kind, token.span.of(self.text)) {
                (Open, "{") => self.open_object(token)?,
                (Close, "}") => self.close_object()?,
                (Word, _) => {
                    let role = self.role(token);
                    self.label(token, role, is_leading, before)?;
                    (is_leading, before) = (is_leading && role.is_some(), role);
                }
                _ => {}
            }
        }
        Ok(())
    }

    fn open_object(&mut self, brace: Token) -> Result<(), Fault> {
        if self.objects.len() == extent::MAX_DEPTH {
            return Err(extent::too_deep(brace));
        }
        self.objects.push(Object::default());
        let is_value = self.text[..brace.span.start()].trim_end().ends_with([':', '=']);
        if is_value { Ok(()) } else { self.drafts.boundary() }
    }

    /// Beside fields that are optional, an unknown key could be one of them, so it is refused.
    fn close_object(&mut self) -> Result<(), Fault> {
        match self.objects.pop() {
            Some(Object { has_field: true, unknown_key: Some(key) })
                if self.phrase_field().is_some() =>
            {
                let (word, known) =
                    (excerpt(key.span.of(self.text), 40), self.fields.iter().map(Field::name));
                Err(self
                    .value(key.span)
                    .fault(format!("unknown key `{word}`; expected {}", joined(known, ", "))))
            }
            _ => Ok(()),
        }
    }

    /// Acts on a word if it labels something. `before` is the role of the word before it.
    fn label(
        &mut self,
        word: Token,
        role: Option<Role>,
        is_leading: bool,
        before: Option<Role>,
    ) -> Result<(), Fault> {
        let is_titled =
            matches!((role, before), (Some(Role::Heading), _) | (_, Some(Role::Heading)));
        let mut ahead = self.tokens.clone();
        // `Example 2:` and `int fronts[] =` have something before their colon.
        let has_extra = match role {
            Some(Role::Field(_)) => ahead.accept(Open).is_some() && ahead.accept(Close).is_some(),
            Some(_) => ahead
                .next()
                .is_some_and(|it| it.kind == Number || it.span.of(self.text).starts_with('#')),
            None => false,
        };
        if has_extra && (is_titled && is_leading || kind_of(ahead.peek()) == Some(Assign)) {
            self.tokens = ahead;
        }
        let has_colon = self.tokens.accept(Assign).is_some();
        let next = kind_of(self.tokens.peek());
        let is_label =
            has_colon || is_leading && matches!(next, None | Some(Newline | Number | Open | Comma));
        match role.filter(|_| is_label) {
            Some(Role::Field(field)) => self.field(field, word, has_colon, is_leading),
            Some(Role::Answer(trust)) => self.answer(match before {
                Some(Role::Answer(stronger)) => trust.max(stronger),
                _ => trust,
            }),
            Some(Role::Input | Role::Heading) => {
                self.drafts.soft_boundary()?;
                if has_colon { self.unnamed() } else { Ok(()) }
            }
            _ if has_colon => self.other_key(word, role.is_some()),
            _ => Ok(()),
        }
    }

    /// Passes over the value of a remark or an unknown key.
    fn other_key(&mut self, key: Token, is_remark: bool) -> Result<(), Fault> {
        let after = self.text[self.tokens.position()..].trim_start_matches([' ', '\t', '*']);
        let is_quoted = self.text[key.span.end()..].starts_with(['"', '\'']);
        if !is_remark {
            let mut ahead = self.tokens.clone();
            skip_newlines(&mut ahead);
            let is_value = |it: Token| {
                matches!(it.kind, Open | Number | Dash) || self.value(it.span).flag().is_ok()
            };
            let slip = labels::misspelt(key.span.of(self.text), self.fields);
            if let Some(slip) = slip.filter(|_| is_quoted || ahead.peek().is_some_and(is_value)) {
                return Err(self.value(key.span).fault(slip));
            }
            self.objects
                .last_mut()
                .into_iter()
                .for_each(|object| _ = object.unknown_key.get_or_insert(key));
        }
        if self.comments == Comments::Keep {
            return Ok(());
        }
        if let Some(len) = after.strip_prefix('"').and_then(|string| string.find('"')) {
            self.tokens.seek(self.text.len() - after.len() + len + 2);
        } else if is_remark && !is_quoted && self.objects.is_empty() {
            while self.tokens.peek().is_some_and(|token| token.kind != Newline) {
                self.tokens.next();
            }
        } else if opens_numbers(&self.tokens) {
            extent::list(&mut self.tokens)?;
        }
        Ok(())
    }

    fn answer(&mut self, trust: Trust) -> Result<(), Fault> {
        let mut ahead = self.tokens.clone();
        skip_newlines(&mut ahead);
        while ahead.accept(Comma).or_else(|| ahead.accept(Dash)).is_some() {}
        let is_scalar = |it: &Token| it.kind == Number || self.value(it.span).flag().is_ok();
        // `Returns: 0 if there is none` is prose.
        let Some(token) = ahead
            .next()
            .filter(is_scalar)
            .filter(|_| kind_of(ahead.peek()) != Some(Word) || is_at_key(&ahead))
        else {
            return Ok(());
        };
        self.tokens = ahead;
        self.drafts.answer(token.span, trust)
    }

    fn field(
        &mut self,
        field: &'static Field,
        name: Token,
        has_colon: bool,
        is_leading: bool,
    ) -> Result<(), Fault> {
        let start = self.tokens.clone();
        while self.tokens.accept(Comma).filter(|_| !has_colon).is_some() {}
        let is_below = self.tokens.accept(Newline).is_some();
        skip_newlines(&mut self.tokens);
        self.skip_constructor();
        let mut ahead = self.tokens.clone();
        let (first, second) = (kind_of(ahead.next()), kind_of(ahead.next()));
        let is_sure = has_colon && (is_leading || !self.objects.is_empty());
        let span = match (field.shape, first) {
            (Shape::Length, Some(Number))
                if second != Some(Word) || is_at_key(&skip_one(&self.tokens)) =>
            {
                self.tokens.next().map(|it| it.span)
            }
            (Shape::Length, _) => None,
            (_, Some(Dash)) if is_below => extent::bullets(self.text, &mut self.tokens),
            (Shape::Column, Some(Open)) => Some(extent::list(&mut self.tokens)?),
            (Shape::Column, Some(Number)) => extent::row(&mut self.tokens),
            // `fronts = list(...)` is code, but `fronts = oops` is a slip.
            (Shape::Column, Some(Word)) if is_sure && !is_below && second != Some(Open) => {
                extent::row(&mut self.tokens)
            }
            (Shape::Column, _) => None,
            _ if has_colon || first != Some(Word) => self.phrase(field)?,
            _ => None,
        };
        let Some(span) = span else {
            self.tokens = start;
            let is_missing =
                is_sure && (is_below || first != Some(Word)) && field.shape != Shape::Length;
            let complaint =
                || self.value(name.span).fault(format!("expected a value for {}", field.name()));
            return if is_missing && field.shape != Shape::Setting {
                Err(complaint())
            } else {
                Ok(())
            };
        };
        self.objects.last_mut().into_iter().for_each(|object| object.has_field = true);
        self.drafts.field(field, Place::Whole(span))?;
        self.arrow().map(drop)
    }

    /// Passes over `new int[]`, `vec!` or `np.array(` before a list of numbers.
    fn skip_constructor(&mut self) {
        let mut ahead = self.tokens.clone();
        let words = (0..2).take_while(|_| ahead.accept(Word).is_some()).count();
        let mut inner = skip_one(&ahead);
        if kind_of(ahead.peek()) == Some(Open)
            && (inner.accept(Close).is_some() || opens_numbers(&inner))
        {
            ahead = inner;
        }
        if words > 0 && opens_numbers(&ahead) && self.phrase_field().is_none() {
            self.tokens = ahead;
        }
    }

    fn phrase(&mut self, field: &Field) -> Result<Option<Span>, Fault> {
        let mut tokens = self.tokens.clone();
        let is_key = |key| self.ends(field, key);
        let span = match field.shape == Shape::Paragraph && self.objects.is_empty() {
            true => extent::paragraph(self.text, &mut tokens, is_key)?,
            false => extent::phrase(&mut tokens, is_key)?,
        };
        self.tokens = tokens;
        Ok(span)
    }

    /// Whether `key` ends a phrase. A paragraph may have keys of its own, such as `top = red`.
    fn ends(&self, field: &Field, key: Token) -> bool {
        field.shape != Shape::Paragraph || !self.objects.is_empty() || self.role(key).is_some()
    }
}

fn skip_one<'a>(tokens: &Lexer<'a>) -> Lexer<'a> {
    let mut rest = tokens.clone();
    rest.next();
    rest
}
