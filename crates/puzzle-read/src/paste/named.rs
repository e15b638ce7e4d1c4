//! Values that a label gives a meaning to, wherever in a statement they stand.

use crate::notation::{Field, Shape};
use crate::text::TokenKind::{Assign, Close, Comma, Dash, Newline, Number, Open, Word};
use crate::text::{Fault, Span, Token, Value};
use puzzle_core::prose::excerpt;

use super::Pass;
use super::extent::{self, is_at_key, next_kind, opens_numbers, skip_newlines};
use super::owners::Break;
use super::scanner::{Joint, Scanner, Stand, Variable};
use crate::inert::keys::refusal;
use crate::inert::text;
use crate::labels::{Role, describes, is_scalar, normal};

impl<'a> Scanner<'a, '_> {
    /// Acts on the word just taken, and says whether it was a label. `before` is the role of the word
    /// before it.
    pub(super) fn label(
        &mut self,
        word: Token,
        stand: Stand,
        before: Option<Role>,
    ) -> Result<bool, Fault> {
        let (role, start) = (self.role(word), self.tokens.clone());
        let is_titled =
            matches!((role, before), (Some(Role::Heading), _) | (_, Some(Role::Heading)));
        let is_numbered = self.skip_suffix(role, is_titled && stand == Stand::Leading);
        let joint = match self.tokens.accept(Assign).map(|sign| self.word(sign)) {
            Some(":") => Joint::Colon,
            Some(_) => Joint::Equals,
            None => Joint::Nothing,
        };
        let after = &self.text.source()[word.span.end()..];
        // `chain :: [Int]` gives a type.
        if after.trim_start_matches(' ').starts_with("::") {
            self.tokens = start;
            return Ok(false);
        }
        let is_label = joint != Joint::Nothing
            || after.starts_with('{')
            || stand == Stand::Leading
                && matches!(next_kind(&self.tokens), None | Some(Newline | Number | Open | Comma));
        let is_taken = match role.filter(|_| is_label) {
            _ if joint != Joint::Nothing && self.schema.ignores(self.word(word)) => {
                self.ignore()?
            }
            Some(Role::Field(field)) => self.field(field, word, joint, stand)?,
            Some(Role::Answer(trust)) if let Some(Role::Answer(first)) = before => {
                self.answer(word, trust.max(first), joint)?
            }
            Some(Role::Answer(trust)) => self.answer(word, trust, joint)?,
            Some(Role::Heading) if is_numbered && stand == Stand::Leading => {
                self.cases.owners.pass(Break::Heading);
                self.cases.boundary()?;
                self.data().map(|()| true)?
            }
            Some(Role::Input | Role::Heading)
                if joint != Joint::Nothing || !after.starts_with('(') =>
            {
                self.cases.soft_boundary()?;
                self.data_end = self.tokens.position();
                // In code, a list under such a name has rows, which may hold answers too.
                let has_rows = joint == Joint::Equals
                    && self.schema.phrase().is_some()
                    && matches!(role, Some(Role::Heading));
                joint == Joint::Nothing || has_rows || self.data().map(|()| true)?
            }
            Some(Role::Check(check)) if stand == Stand::InObject => {
                let value = match self.string() {
                    None => extent::phrase(self.text, &mut self.tokens, |_| true)?,
                    string => string.inspect(|string| self.tokens.seek(string.span().end())),
                };
                self.cases.checks().extend(value.map(|value| (check, value)));
                true
            }
            Some(Role::Remark) if joint != Joint::Nothing => self.remark(joint, stand),
            _ if joint != Joint::Nothing => return self.other_key(word, joint),
            _ => false,
        };
        if is_taken {
            self.labels.push(Span::new(word.span.start(), self.tokens.position()));
        } else {
            self.tokens = start;
        }
        Ok(is_taken)
    }

    /// Passes over what comes before the colon in `Example 2:` and `int fronts[3] =`.
    fn skip_suffix(&mut self, role: Option<Role>, is_title: bool) -> bool {
        let mut ahead = self.tokens.clone();
        let has_suffix = match (role, ahead.next()) {
            (None | Some(Role::Field(_)), Some(token)) if token.kind == Open => {
                ahead.accept(Number);
                ahead.accept(Close).is_some()
                    && ahead.clone().nth(1).is_some_and(|token| token.kind == Open)
            }
            (Some(Role::Input | Role::Answer(_) | Role::Heading | Role::Remark), Some(token)) => {
                token.kind == Number || self.word(token).starts_with('#')
            }
            _ => false,
        };
        let is_skipped = has_suffix && (is_title || next_kind(&ahead) == Some(Assign));
        if is_skipped {
            self.tokens = ahead;
        }
        is_skipped
    }

    fn field(
        &mut self,
        field: &'static Field,
        name: Token,
        joint: Joint,
        stand: Stand,
    ) -> Result<bool, Fault> {
        while joint == Joint::Nothing && self.tokens.accept(Comma).is_some() {}
        if joint == Joint::Colon && field.shape == Shape::Column {
            self.skip_type();
        }
        let is_below = next_kind(&self.tokens).is_none_or(|kind| kind == Newline);
        skip_newlines(&mut self.tokens);
        extent::skip_constructor(self.text, &mut self.tokens);
        let (first, mut ahead) = (next_kind(&self.tokens), self.tokens.clone());
        ahead.next();
        let is_required =
            joint != Joint::Nothing && stand != Stand::Elsewhere && field.shape != Shape::Setting;
        let value = match (field.shape, first) {
            (_, Some(Number))
                if joint == Joint::Equals && self.is_local(name, ahead.peek(), stand) =>
            {
                None
            }
            (Shape::Length, Some(Number))
                if next_kind(&ahead) != Some(Word) || is_at_key(&ahead) =>
            {
                self.tokens.next().map(|token| self.text.part(token.span))
            }
            (Shape::Length, _) => None,
            (_, Some(Dash)) if is_below => extent::bullets(self.text, &mut self.tokens),
            (Shape::Setting, Some(Open | Number)) if is_below => {
                extent::indented(self.text, &mut self.tokens, name)
            }
            (Shape::Column, Some(Open)) if opens_numbers(&self.tokens) => {
                let list = extent::list(self.text, &mut self.tokens)?;
                let is_subscript = list.span().start() == name.span.end()
                    && list.text().starts_with('[')
                    && list.items().count() < 2;
                let is_type = joint == Joint::Nothing && list.text() == "[]";
                (!is_subscript && !is_type).then(|| extent::literal(list)).transpose()?
            }
            (Shape::Column, Some(Number)) => extent::row(self.text, &mut self.tokens),
            (Shape::Column, _) => None,
            _ if joint == Joint::Nothing && first == Some(Word) => None,
            _ => {
                let mut tokens = self.tokens.clone();
                let phrase = self.phrase(field, &mut tokens, stand == Stand::InObject)?;
                self.tokens = tokens;
                phrase.filter(|&it| {
                    !is_expression(it, joint)
                        || field.shape == Shape::Setting && it.is_null()
                        || (self.schema.reads_alone)(field, it)
                })
            }
        };
        match value {
            Some(value) => {
                self.give_named(field, name, joint, value).and_then(|()| self.arrow()).map(|_| true)
            }
            None if is_required
                && field.shape != Shape::Length
                && matches!(first, None | Some(Comma)) =>
            {
                let problem = format!("expected a value for {}", field.name());
                Err(self.text.part(name.span).fault(problem))
            }
            None => Ok(false),
        }
    }

    /// Passes over the type in `fronts: List[int] = …`.
    fn skip_type(&mut self) {
        let mut ahead = self.tokens.clone();
        let end = ahead.by_ref().take(6).find(|it| matches!(it.kind, Assign | Comma | Newline));
        if next_kind(&self.tokens) == Some(Word) && end.is_some_and(|sign| self.word(sign) == "=") {
            self.tokens = ahead;
        }
    }

    /// Whether a field's name is given a number, before `next`, as a solution's variable: `int n = 0;`.
    fn is_local(&self, name: Token, next: Option<Token>, stand: Stand) -> bool {
        let is_lone = next.is_none_or(|next| next.kind != Number && self.word(next) != ",");
        let is_declared = stand == Stand::Elsewhere && next.is_some_and(|it| self.word(it) == ";");
        is_lone && (is_declared && self.schema.phrase().is_none() || self.is_variable(name))
    }

    fn give_named(
        &mut self,
        field: &'static Field,
        name: Token,
        joint: Joint,
        value: Value<'a>,
    ) -> Result<(), Fault> {
        let word = self.word(name);
        if joint == Joint::Equals {
            self.assigned.insert(word);
        }
        match field.shape {
            Shape::Setting => {
                self.cases.values.push(value.span());
                let indent = extent::indent(self.text.source(), name.span.start());
                self.cases.owners.setting(field, value, indent);
                return Ok(());
            }
            Shape::Phrase => {
                let first = *self.phrase_name.get_or_insert(word);
                if normal(first) != normal(word) {
                    let problem =
                        format!("and `{}` both give the {}", excerpt(first, 40), field.name());
                    let fault = refusal(self.text.part(name.span), &problem, "keep to one name");
                    self.schema.audit.refuse(fault);
                }
            }
            Shape::Column => {
                if let Some(numbers) = self.cases.run.bare_row().filter(|_| self.is_under_data) {
                    let remedy = "name every list or none";
                    self.schema.audit.refuse(text::refusal(numbers, "could be a header", remedy));
                }
            }
            _ => {}
        }
        self.cases.field(field, value, true)
    }

    /// Passes over the value of a key that the user has asked to leave out.
    fn ignore(&mut self) -> Result<bool, Fault> {
        extent::phrase(self.text, &mut self.tokens, |_| true).map(|_| true)
    }

    /// The contents of the string that comes next, if one does.
    fn string(&self) -> Option<Value<'a>> {
        let after = self.text.source()[self.tokens.position()..self.text.span().end()]
            .trim_start_matches([' ', '\t', '*']);
        let string = ['"', '\''].into_iter().find_map(|quote| {
            let line = after.strip_prefix(quote)?.split([quote, '\n']).next()?;
            after[1 + line.len()..].starts_with(quote).then_some(line)
        });
        string.map(|string| self.text.slice(string))
    }

    /// Passes over a remark: a string, one value before a comma, or else the rest of the line.
    fn remark(&mut self, joint: Joint, stand: Stand) -> bool {
        let is_short = stand == Stand::InObject
            || joint == Joint::Equals
            || self.tokens.clone().nth(1).is_some_and(|it| it.kind == Comma)
                && self.tokens.clone().nth(3).is_some_and(|it| it.kind == Assign);
        match self.string() {
            _ if self.pass == Pass::Comments => {}
            Some(string) => self.tokens.seek(string.span().end()),
            None if is_short => {
                self.tokens.accept(Number).or_else(|| self.tokens.accept(Word));
            }
            None => {
                self.starts_remark = !self.schema.has_settings();
                while next_kind(&self.tokens).is_some_and(|kind| kind != Newline) {
                    self.tokens.next();
                }
            }
        }
        true
    }

    /// Passes over the value of an unknown key, unless there could be cases in it.
    fn other_key(&mut self, key: Token, joint: Joint) -> Result<bool, Fault> {
        let (mut ahead, name, string) =
            (self.tokens.clone(), self.text.part(key.span), self.string());
        skip_newlines(&mut ahead);
        extent::skip_constructor(self.text, &mut ahead);
        let is_list =
            opens_numbers(&ahead) || self.pass == Pass::AnyName && next_kind(&ahead) == Some(Open);
        let value = if is_list {
            extent::list(self.text, &mut ahead).ok()
        } else {
            ahead.next().filter(|it| it.kind != Open).map(|token| self.text.part(token.span))
        };
        // The `+` of `+=` is no key.
        let is_name = name.text().contains(char::is_alphanumeric);
        let Some(value) = value.filter(|_| is_name) else { return Ok(true) };
        let is_last = matches!(next_kind(&ahead), None | Some(Newline | Comma | Close));
        let is_below = next_kind(&self.tokens) == Some(Newline);
        let is_literal =
            is_list && value.text() != "[]" || is_scalar(value) && (is_last || !is_below);
        if is_literal && !self.is_variable(key) {
            self.schema.refuse_slip(name, |_| true);
        }
        let whole = key.span.through(string.unwrap_or(value).span());
        // `boxes = [3, 4]` could be one box or two, and `start_cell = [1, 1]` is none.
        let is_claimed = self.schema.field_named_in(name).is_some_and(|field| {
            field.shape == Shape::Setting || self.schema.field_spoken_of(name.text()).is_some()
        });
        if (is_list || string.is_some())
            && !is_claimed
            && self.spare(string.unwrap_or(value), string.is_some())?
        {
            self.assigned.extend((joint == Joint::Equals).then_some(name.text()));
        } else if is_list && !value.text()[1..].contains(['[', '{', '(']) {
            let variable = Variable { list: value, unused: Some(self.text.part(whole)) };
            if let Some(unused) =
                self.variables.insert(name.text(), variable).and_then(|it| it.unused)
            {
                self.schema.pass_text(unused, false);
            }
            self.labels.push(whole);
        } else if describes(name.text()) && !is_list && !is_below {
            self.labels.push(whole);
            if string.is_none() {
                return Ok(true);
            }
        } else if string.is_none() || self.pass == Pass::Comments {
            return Ok(!is_list);
        }
        self.tokens.seek(whole.end());
        Ok(true)
    }
}

/// Whether what follows a field's name is code: a type, a call or another variable.
fn is_expression(phrase: Value, joint: Joint) -> bool {
    let text = phrase.text();
    let is_name = text.starts_with(char::is_alphabetic) && !is_scalar(phrase);
    is_name
        && (text.contains(['(', '[', '.', '_']) && !text.contains('\n') && joint != Joint::Nothing
            || ["int", "str", "list", "bool", "None", "null"].contains(&text))
}
