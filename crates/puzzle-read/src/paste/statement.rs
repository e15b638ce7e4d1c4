//! A line of code or prose: its labels, and the calls and rows of lists in it, in any language.

use puzzle_core::text::TokenKind::{Arrow, Close, Comma, Newline, Number, Open, Word};
use puzzle_core::text::{Fault, Span, Token, TokenKind, Value};
use puzzle_core::tools::Shape;

use super::Pass;
use super::extent::{self, is_at_key, next_kind};
use super::named::Stand;
use super::scanner::Scanner;
use crate::draft::{MAX_DEPTH, too_deep};
use crate::labels::{Role, Trust, is_scalar};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Bracket {
    /// The statement itself.
    None,
    Call,
    /// Round brackets after no name.
    Tuple,
    /// Square brackets, or braces that are no block of code.
    List,
    /// Braces with keys.
    Object,
}

/// An open bracket, and the literals directly inside it.
struct Group<'a> {
    bracket: Bracket,
    start: usize,
    lists: Vec<Value<'a>>,
    /// The scalars before the first list, and after it.
    before: Vec<Value<'a>>,
    after: Vec<Value<'a>>,
}

impl Group<'_> {
    fn new(bracket: Bracket, start: usize) -> Self {
        Self { bracket, start, lists: Vec::new(), before: Vec::new(), after: Vec::new() }
    }
}

/// What a statement has shown so far.
struct Statement<'a> {
    open: Vec<Group<'a>>,
    /// The scalars that belong to no row.
    spare: Vec<Value<'a>>,
    /// Rows with a wrong number of lists.
    short_rows: Vec<Value<'a>>,
    rows: usize,
    previous: Option<Token>,
}

impl<'a> Scanner<'a, '_> {
    /// Takes the rest of the line, and more lines while a bracket is left open for them.
    pub(super) fn statement(&mut self) -> Result<(), Fault> {
        while next_kind(&self.tokens).is_some_and(|kind| kind != Newline) {
            let start = self.tokens.position();
            let outermost = Group::new(Bracket::None, start);
            let mut statement = Statement {
                open: vec![outermost],
                spare: Vec::new(),
                short_rows: Vec::new(),
                rows: 0,
                previous: None,
            };
            let (mut is_leading, mut before) = (true, None);
            while let Some(token) =
                self.tokens.peek().filter(|&token| !self.ends(&statement, token))
            {
                let is_in_object =
                    statement.open.iter().any(|group| group.bracket == Bracket::Object);
                let stand = if is_in_object {
                    Stand::InObject
                } else if is_leading {
                    Stand::Leading
                } else {
                    Stand::Elsewhere
                };
                let role = if is_leading { self.role(token) } else { None };
                if !self.list_in(&mut statement)? {
                    self.tokens.next();
                    self.token(token, &mut statement, stand, before)?;
                }
                (is_leading, before) = (is_leading && (token.kind != Word || role.is_some()), role);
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
            let next = self.tokens.clone().find(|token| token.kind != Newline);
            matches!(previous, Some((Open, "(" | "[") | (Comma | Newline, _)))
                || next.is_some_and(|token| token.kind == Close)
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
        let is_flat = inside.peek().is_some_and(|token| token.kind == Number)
            && inside
                .find(|token| !matches!(token.kind, Number | Comma))
                .is_some_and(|token| token.kind == Close);
        // After a name, brackets are a call or a subscript.
        let is_attached = self.word(open) != "{" && self.follows_name(open);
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

    fn follows_name(&self, open: Token) -> bool {
        self.text.source()[..open.span.start()]
            .ends_with(|c: char| c.is_alphanumeric() || "_])!".contains(c))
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
        let is_argument =
            is_edge(statement.previous.map(|token| token.kind)) && is_edge(next_kind(&self.tokens));
        let (value, depth) = (self.text.part(token.span), statement.open.len() - 1);
        let group = &mut statement.open[depth];
        match token.kind {
            Open if depth == MAX_DEPTH => return Err(too_deep(value)),
            Open => statement.open.extend(self.open(token, depth)?),
            Close if depth > 0 => self.close(statement, token.span.end())?,
            Number | Word if is_argument && is_scalar(value) => match group.lists.is_empty() {
                // A quoted number before the lists is the row's name.
                true if self.text.source()[..token.span.start()].ends_with(['"', '\'']) => {}
                true => group.before.push(value),
                false => group.after.push(value),
            },
            Word if is_argument
                && group.bracket == Bracket::Call
                && self.variables.contains_key(value.text()) =>
            {
                group.lists.push(self.variables[value.text()]);
            }
            // Only a word before a colon or a bracket, or at the start, can be a label.
            Word if stand == Stand::Leading || next_kind(&self.tokens) != Some(Word) => {
                _ = self.label(token, stand, before)?
            }
            _ => {}
        }
        Ok(())
    }

    /// The group that a bracket opens. A block of code opens none, so its lines are statements.
    fn open(&mut self, open: Token, depth: usize) -> Result<Option<Group<'a>>, Fault> {
        let mut inside = self.tokens.clone();
        let starts_block = next_kind(&inside) == Some(Newline);
        extent::skip_newlines(&mut inside);
        let has_key =
            is_at_key(&inside) && inside.nth(1).is_some_and(|sign| self.word(sign) == ":");
        let bracket = match self.word(open) {
            "(" if self.follows_name(open) => Bracket::Call,
            "(" => Bracket::Tuple,
            "{" if has_key => Bracket::Object,
            "{" if starts_block => return Ok(None),
            _ => Bracket::List,
        };
        if bracket == Bracket::Object {
            if depth == 0 && self.tokens.clone().close().is_none() {
                return Err(self.text.part(open.span).fault("this bracket is never closed"));
            }
            self.cases.soft_boundary()?;
        }
        Ok(Some(Group::new(bracket, open.span.start())))
    }

    /// Closes the innermost group, and takes it as a case if it is a row.
    fn close(&mut self, statement: &mut Statement<'a>, end: usize) -> Result<(), Fault> {
        let Some(Group { bracket, start, lists, before, after }) = statement.open.pop() else {
            return Ok(());
        };
        let whole = self.text.part(Span::new(start, end));
        let (columns, phrase) = (self.schema.shaped(Shape::Column).count(), self.schema.phrase());
        let is_row = match bracket {
            Bracket::None | Bracket::Object => false,
            // Any call may have one list, so for a phrase it takes a test, or a line of its own.
            Bracket::Call if phrase.is_some() => {
                let opening = self.text.source()[statement.open[0].start..start].trim();
                is_test(opening) || !opening.contains([' ', '(', '='])
            }
            Bracket::Tuple | Bracket::List if phrase.is_some() => !after.is_empty(),
            // A list of lists is as likely a table of directions.
            Bracket::List => {
                !after.is_empty()
                    || !before.is_empty()
                    || whole.text().contains(char::is_alphabetic)
            }
            Bracket::Call | Bracket::Tuple => true,
        };
        if !is_row || lists.len() != columns.max(1) {
            let is_short = is_row && !lists.is_empty();
            statement.short_rows.extend(is_short.then_some(whole));
            statement
                .spare
                .extend(before.into_iter().chain(after).filter(|_| bracket == Bracket::Call));
            self.spare_lists.extend(
                lists
                    .into_iter()
                    .filter(|_| self.pass == Pass::AnyName && bracket == Bracket::Call),
            );
            return Ok(());
        }
        self.cases.boundary()?;
        for (field, &length) in self.schema.shaped(Shape::Length).zip(before.last()) {
            self.cases.field(field, length)?;
        }
        for (field, list) in self.schema.required().zip(lists) {
            self.cases.field(field, extent::literal(list)?)?;
        }
        statement.rows += 1;
        after.first().map_or(Ok(()), |&answer| self.cases.answer(answer, Trust::Expected))?;
        self.arrow().map(drop)
    }

    /// Takes an assertion's answer, and notes what was nearly a case.
    fn conclude(&mut self, mut statement: Statement<'a>, whole: Value<'a>) -> Result<(), Fault> {
        let Group { lists, before, after, .. } = statement.open.swap_remove(0);
        self.spare_lists.extend(lists.iter().filter(|_| self.pass == Pass::AnyName));
        let (columns, words) = (
            self.schema.shaped(Shape::Column).count(),
            whole.tokens().filter(|token| token.kind == Word),
        );
        let is_spoilt = lists.len() == columns && columns > 0 && words.take(3).count() < 3;
        let starts_as_row = whole.is_list() || statement.rows > 0;
        let nearly = statement
            .short_rows
            .first()
            .copied()
            .filter(|_| starts_as_row)
            .or(is_spoilt.then_some(whole));
        if let Some(row) = nearly {
            self.cases.nearly(
                row.fault("this is nearly a case; correct it, or make it a comment with `#`"),
            );
        }

        let mut scalars = statement.spare;
        scalars.extend(before.into_iter().chain(after));
        let has_case = statement.rows > 0 || self.data_end > whole.span().start();
        if scalars.is_empty() && !has_case || statement.rows > 1 {
            return Ok(());
        }
        let text = whole.text().to_ascii_lowercase();
        let says = |words: &[&str]| words.iter().any(|word| text.contains(word));
        let is_equation = says(&["==", "->", "=>", "→"]);
        let is_about_case = has_case
            || (is_equation || says(&["equal", "_eq", "tobe"]))
                && text.contains('(')
                && !says(&["len(", "length", "size("]);
        if !(is_test(&text) && is_about_case || has_case && is_equation) {
            return Ok(());
        }
        match scalars[..] {
            _ if says(&["!=", "assertnot", "assert_ne", ".not."]) => {
                Err(whole.fault("this says what the answer is not, which cannot be checked"))
            }
            [answer] if statement.short_rows.is_empty() && self.cases.awaits_answer()? => {
                self.cases.answer(answer, Trust::Expected)
            }
            _ if has_case && (scalars.is_empty() || !self.cases.awaits_answer()?) => Ok(()),
            _ => {
                self.cases.nearly(
                    whole.fault("cannot read this assertion; write its arguments as lists"),
                );
                Ok(())
            }
        }
    }
}

fn is_test(text: &str) -> bool {
    let text = text.to_ascii_lowercase();
    ["assert", "expect(", "expect_", "require", "check(", "should"]
        .iter()
        .any(|word| text.contains(word))
}
