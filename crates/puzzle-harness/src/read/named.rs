//! Values that a label gives a meaning to, wherever in a line they stand.

use puzzle_core::prose::{excerpt, joined};
use puzzle_core::text::TokenKind::{
    Arrow, Assign, Close, Comma, Dash, Newline, Number, Open, Word,
};
use puzzle_core::text::{Fault, Lexer, Span, Token};
use puzzle_core::tools::{Field, Shape};

use super::clean::Comments;
use super::drafts::Place;
use super::extent::{self, is_at_key, kind_of, opens_numbers, skip_newlines};
use super::labels::{self, Role, Trust};
use super::scan::Scanner;

/// A pair of braces that is open.
#[derive(Default)]
pub(super) struct Object {
    has_field: bool,
    unknown_key: Option<Token>,
}

impl Scanner<'_> {
    /// Takes `== 5` or `-> 5` after a case, if that is there.
    pub(super) fn arrow(&mut self) -> Result<bool, Fault> {
        let mut ahead = self.tokens.clone();
        while ahead.accept(Close).is_some() {}
        if ahead.accept(Arrow).is_none() {
            return Ok(false);
        }
        self.tokens = ahead;
        self.answer(Trust::Expected).map(|()| true)
    }

    /// Looks for labels in what is left of a line.
    pub(super) fn rest_of_line(&mut self) -> Result<(), Fault> {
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

    fn close_object(&mut self) -> Result<(), Fault> {
        let unknown_key =
            self.objects.pop().filter(|it| it.has_field).and_then(|it| it.unknown_key);
        unknown_key.map_or(Ok(()), |key| self.refuse_unknown(key))
    }

    /// Where some fields are optional, an unknown key could be meant as one of them.
    fn refuse_unknown(&self, key: Token) -> Result<(), Fault> {
        if self.fields.iter().all(|field| field.shape != Shape::Setting) {
            return Ok(());
        }
        let (word, known) =
            (excerpt(key.span.of(self.text), 40), self.fields.iter().map(Field::name));
        Err(self
            .value(key.span)
            .fault(format!("unknown key `{word}`; expected {}", joined(known, ", "))))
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
        let is_label = has_colon
            || self.text[word.span.end()..].starts_with('{')
            || is_leading && matches!(next, None | Some(Newline | Number | Open | Comma));
        match role.filter(|_| is_label) {
            Some(Role::Field(field)) => self.field(field, word, has_colon, is_leading),
            Some(Role::Answer(_))
                if !has_colon && labels::normal(word.span.of(self.text)) == "stdout" =>
            {
                self.skip_prints();
                Ok(())
            }
            Some(Role::Heading) if is_leading && has_extra => {
                self.drafts.boundary().and_then(|()| self.unnamed())
            }
            Some(Role::Answer(trust)) => self.answer(match before {
                Some(Role::Answer(stronger)) => trust.max(stronger),
                _ => trust,
            }),
            Some(Role::Input | Role::Heading) => {
                self.drafts.soft_boundary()?;
                if has_colon { self.unnamed() } else { Ok(()) }
            }
            _ if has_colon => self.other_key(word, role.is_some(), is_leading),
            _ => Ok(()),
        }
    }

    /// Passes over what a program printed on its way, up to the line that labels its answer.
    fn skip_prints(&mut self) {
        while self
            .tokens
            .peek()
            .is_some_and(|token| !matches!(self.role(token), Some(Role::Answer(_))))
        {
            self.tokens.next();
        }
    }

    /// Passes over the value of a remark or an unknown key.
    fn other_key(&mut self, key: Token, is_remark: bool, is_leading: bool) -> Result<(), Fault> {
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
            let is_setting = opens_numbers(&self.tokens)
                || self.tokens.peek().is_some_and(|it| it.kind == Word && is_value(it));
            match self.objects.last_mut() {
                Some(object) => _ = object.unknown_key.get_or_insert(key),
                None if is_leading && is_setting => self.refuse_unknown(key)?,
                None => {}
            }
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

    pub(super) fn phrase(&mut self, field: &Field) -> Result<Option<Span>, Fault> {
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
    pub(super) fn ends(&self, field: &Field, key: Token) -> bool {
        field.shape != Shape::Paragraph || !self.objects.is_empty() || self.role(key).is_some()
    }
}

fn skip_one<'a>(tokens: &Lexer<'a>) -> Lexer<'a> {
    let mut rest = tokens.clone();
    rest.next();
    rest
}
