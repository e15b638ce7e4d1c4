//! A line of code or prose: its labels, and the calls and rows of lists in it, in any language.

use crate::text::TokenKind::{Arrow, Assign, Close, Comma, Newline, Number, Open, Word};
use crate::text::{Fault, Span, Token, TokenKind, Value};

use super::extent::{self, is_at_key, next_kind};
use super::owners::Break;
use super::row::{Bracket, Group, Statement};
use super::scanner::{Scanner, Stand};
use crate::draft::{MAX_DEPTH, too_deep};
use crate::labels::{Role, is_scalar, is_test};

impl<'a> Scanner<'a, '_> {
    /// Takes the rest of the line, and more lines while a bracket is left open for them.
    pub(super) fn statement(&mut self) -> Result<(), Fault> {
        while next_kind(&self.tokens).is_some_and(|kind| kind != Newline) {
            let start = self.tokens.position();
            let open = vec![Group::new(Bracket::None, start)];
            let mut statement = Statement { open, ..Statement::default() };
            let (mut is_leading, mut before) = (true, None);
            while let Some(token) =
                self.tokens.peek().filter(|&token| !self.ends(&statement, token))
            {
                let stand = match statement.open.iter().any(|it| it.bracket == Bracket::Object) {
                    true => Stand::InObject,
                    false if is_leading => Stand::Leading,
                    false => Stand::Elsewhere,
                };
                let role = if is_leading { self.role(token) } else { None };
                if !self.list_in(&mut statement)? {
                    self.tokens.next();
                    self.token(token, &mut statement, stand, before)?;
                }
                is_leading &= role.is_some() || token.kind != Word && before.is_none();
                before = role;
                statement.previous = Some(token);
            }
            self.tokens.accept(Comma);
            self.conclude(statement, self.text.part(Span::new(start, self.tokens.position())))?;
        }
        Ok(())
    }

    fn ends(&self, statement: &Statement, token: Token) -> bool {
        let innermost = statement.open[statement.open.len() - 1].bracket;
        let goes_on = || {
            let previous = statement.previous.map(|token| (token.kind, self.word(token)));
            let next = || self.tokens.clone().find(|token| token.kind != Newline);
            matches!(previous, Some((Open, "(" | "[") | (Comma | Newline, _)))
                || self.text.source()[..token.span.start()].ends_with(',')
                || next().is_some_and(|token| token.kind == Close)
        };
        match token.kind {
            Newline => innermost == Bracket::None || innermost != Bracket::Object && !goes_on(),
            Comma => innermost != Bracket::Object && self.word(token) == ";",
            _ => false,
        }
    }

    /// Takes a flat list of numbers, if one starts here.
    fn list_in(&mut self, statement: &mut Statement<'a>) -> Result<bool, Fault> {
        let (mut ahead, depth) = (self.tokens.clone(), statement.open.len() - 1);
        extent::skip_constructor(self.text, &mut ahead);
        let is_constructed = ahead.position() > self.tokens.position();
        let Some(open) = ahead.peek().filter(|token| token.kind == Open) else { return Ok(false) };
        let mut inside = ahead.clone().skip(1).filter(|token| token.kind != Newline).peekable();
        let is_phrase = || {
            self.schema.phrase().is_some()
                && extent::list(self.text, &mut ahead.clone())
                    .is_ok_and(|list| self.schema.is_whole_phrase(list))
        };
        let is_flat = inside.peek().is_some_and(|token| token.kind == Number)
            && inside
                .find(|token| !matches!(token.kind, Number | Comma))
                .is_some_and(|token| token.kind == Close)
            || statement.open[depth].bracket == Bracket::Call && is_phrase();
        // After a name, brackets are a call or a subscript.
        let is_attached = self.word(open) != "{" && self.follows_name(open.span.start());
        if !is_flat || is_attached && !is_constructed {
            return Ok(false);
        }
        let list = extent::list(self.text, &mut ahead)?;
        if self.word(open) == "(" && !is_constructed && !list.text().contains(',') {
            return Ok(false);
        }
        // `np.array([…])` closes after its list.
        if is_constructed && self.text.source()[..open.span.start()].trim_end().ends_with('(') {
            ahead.find(|token| token.kind == Close);
        }
        self.tokens = ahead;
        statement.open[depth].lists.push(list);
        Ok(true)
    }

    fn token(
        &mut self,
        token: Token,
        statement: &mut Statement<'a>,
        stand: Stand,
        before: Option<Role>,
    ) -> Result<(), Fault> {
        let is_edge = |kind: Option<TokenKind>| {
            matches!(kind, None | Some(Open | Close | Comma | Arrow | Newline))
        };
        // An assertion may have no brackets: `assert 2 == f(…)`, `f(…) shouldBe 2`.
        let is_operator = |word: Token| {
            word.kind == Word && (is_test(self.word(word)) || self.word(word) == "is")
        };
        let next = next_kind(&self.tokens);
        let is_argument = is_edge(next)
            && statement
                .previous
                .is_none_or(|token| is_edge(Some(token.kind)) || is_operator(token));
        let (value, depth) = (self.text.part(token.span), statement.open.len() - 1);
        let group = &mut statement.open[depth];
        match token.kind {
            Open if depth == MAX_DEPTH => return Err(too_deep(value)),
            Open => statement.open.extend(self.open(token, depth, stand == Stand::InObject)?),
            Close if depth > 0 => self.close(statement, token.span.end())?,
            Number | Word if is_argument && is_scalar(value) => match group.lists.is_empty() {
                // A quoted number before the lists is the row's name.
                true if is_quoted(value) => {}
                true => group.before.push(value),
                false => group.after.push(value),
            },
            Word if is_argument
                && group.bracket == Bracket::Call
                && let Some(list) = self.stood_for(value) =>
            {
                if self.variables.contains_key(value.text()) {
                    self.arguments.push((value.text(), list.span()));
                    self.labels.push(token.span);
                }
                group.lists.push(list)
            }
            Word if value.text().len() >= 8
                && value.text().chars().all(char::is_uppercase)
                && next != Some(Assign)
                && self.spare(value, false)? => {}
            Word if is_argument
                && group.bracket == Bracket::Call
                && !group.has_named_list
                && self.role(token).is_some_and(Role::is_required) =>
            {
                group.has_named_list = true;
                // In `f(2, c1, c2, c3, c4)` the number is the length of the lists above.
                if let Some(length) = group.before.pop_if(|&mut it| self.cases.has_length(it)) {
                    self.labels.push(length.span());
                }
            }
            // Only a word before a colon or a bracket, or at the start, can be a label.
            Word if stand == Stand::Leading || next != Some(Word) => {
                let is_keyword = group.bracket == Bracket::Call && next == Some(Assign);
                if is_keyword && !group.is_begun && matches!(self.role(token), Some(Role::Field(_)))
                {
                    self.cases.soft_boundary()?;
                    self.give(std::mem::take(&mut group.lists))?;
                    group.is_begun = true;
                }
                self.label(token, stand, before)?;
            }
            _ => {}
        }
        Ok(())
    }

    /// The list that an argument names, or the argument itself if it is a phrase in quotes.
    fn stood_for(&self, word: Value<'a>) -> Option<Value<'a>> {
        let is_phrase = || is_quoted(word) && self.schema.is_whole_phrase(word);
        self.variables.get(word.text()).map(|it| it.list).or_else(|| is_phrase().then_some(word))
    }

    /// The group that a bracket opens. A block of code opens none, so its lines are statements.
    fn open(
        &mut self,
        open: Token,
        depth: usize,
        is_in_object: bool,
    ) -> Result<Option<Group<'a>>, Fault> {
        let mut inside = self.tokens.clone();
        let starts_block = next_kind(&inside) == Some(Newline);
        extent::skip_newlines(&mut inside);
        let has_key =
            is_at_key(&inside) && inside.nth(1).is_some_and(|sign| self.word(sign) == ":");
        let bracket = match self.word(open) {
            "(" if self.follows_name(open.span.start()) => Bracket::Call,
            "(" => Bracket::Tuple,
            "{" if has_key
                || self.text.source()[open.span.end()..].trim_start().starts_with("...") =>
            {
                Bracket::Object
            }
            "{" if starts_block => return Ok(None),
            _ => Bracket::List,
        };
        if bracket == Bracket::Object {
            if depth == 0 && self.tokens.clone().close().is_none() {
                return Err(self.text.part(open.span).fault("this bracket is never closed"));
            }
            if !is_in_object {
                self.cases.owners.pass(Break::Edge);
            }
            self.cases.soft_boundary()?;
        }
        Ok(Some(Group::new(bracket, open.span.start())))
    }
}

fn is_quoted(word: Value) -> bool {
    word.source()[..word.span().start()].ends_with(['"', '\''])
}
