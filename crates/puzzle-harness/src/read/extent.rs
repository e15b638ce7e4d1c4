//! How far a value reaches.

use puzzle_core::text::TokenKind::{
    Arrow, Assign, Close, Comma, Dash, Newline, Number, Open, Word,
};
use puzzle_core::text::{Fault, Lexer, Span, Token, TokenKind};

pub(super) const MAX_DEPTH: usize = 32;

pub(super) fn kind_of(token: Option<Token>) -> Option<TokenKind> {
    token.map(|token| token.kind)
}

pub(super) fn skip_newlines(tokens: &mut Lexer) {
    while tokens.accept(Newline).is_some() {}
}

pub(super) fn too_deep(at: Token) -> Fault {
    Fault::new(at.span.start(), format!("brackets are nested too deep: the limit is {MAX_DEPTH}"))
}

/// Whether the next token opens a list of numbers, however deep.
pub(super) fn opens_numbers(tokens: &Lexer) -> bool {
    let mut ahead = tokens.clone().filter(|token| token.kind != Newline).take(MAX_DEPTH + 1);
    kind_of(tokens.peek()) == Some(Open)
        && ahead.find(|it| it.kind != Open).is_none_or(|it| matches!(it.kind, Number | Close))
}

/// Whether the next tokens are a word and `=` or `:`.
pub(super) fn is_at_key(tokens: &Lexer) -> bool {
    let mut ahead = tokens.clone();
    kind_of(ahead.next()) == Some(Word) && kind_of(ahead.next()) == Some(Assign)
}

/// Takes the list that the next token opens.
pub(super) fn list(tokens: &mut Lexer) -> Result<Span, Fault> {
    let (mut depth, first) = (0, tokens.peek().map_or(Span::default(), |token| token.span));
    while let Some(token) = tokens.next() {
        match token.kind {
            Open if depth == MAX_DEPTH => return Err(too_deep(token)),
            Open => depth += 1,
            Close if depth == 1 => return literal(tokens, first.through(token.span)),
            Close => depth -= 1,
            _ => {}
        }
    }
    Err(Fault::new(first.start(), "this bracket is never closed"))
}

/// Refuses a list that is only part of an expression: `[1] * 9`, `[1] + [2]` or `vec![1; 9]`.
fn literal(tokens: &Lexer, list: Span) -> Result<Span, Fault> {
    let (before, from_list) = tokens.around(list.start());
    let (inside, after) = from_list.split_at(list.end() - list.start());
    let mut after = after.iter().filter(|&&byte| byte != b' ');
    let is_operand = matches!((after.next(), after.next()), (Some(b'+'), _) | (Some(b'*'), Some(b'0'..=b'9' | b'a'..=b'z')));
    match is_operand && !before.ends_with(b"*")
        || before.ends_with(b"!") && inside.starts_with(b"[") && inside.contains(&b';')
    {
        true => {
            Err(Fault::new(list.start(), "expressions are not worked out; write the whole list"))
        }
        false => Ok(list),
    }
}

/// Takes the rest of a line, up to a closing bracket, an arrow, or a key that `is_key` accepts.
pub(super) fn phrase(
    tokens: &mut Lexer,
    is_key: impl Fn(Token) -> bool,
) -> Result<Option<Span>, Fault> {
    let mut whole: Option<Span> = None;
    while let Some(token) = tokens.peek() {
        let span = match token.kind {
            Newline | Arrow | Close => break,
            Word if is_at_key(tokens) && is_key(token) => break,
            Open => list(tokens)?,
            _ => token.span,
        };
        tokens.seek(span.end());
        if token.kind != Comma {
            whole = Some(whole.unwrap_or(span).through(span));
        }
    }
    Ok(whole)
}

/// Takes phrases line after line, up to a blank line.
pub(super) fn paragraph(
    text: &str,
    tokens: &mut Lexer,
    is_key: impl Fn(Token) -> bool,
) -> Result<Option<Span>, Fault> {
    let mut whole = phrase(tokens, &is_key)?;
    let mut ahead = tokens.clone();
    while ahead.accept(Newline).is_some() && kind_of(ahead.peek()) != Some(Newline) {
        // A Markdown table's rule holds no value, but neither does it end the table.
        let is_rule = |line: Span| line.of(text).bytes().all(|byte| b"-:| ".contains(&byte));
        let mut numbered = ahead.clone();
        if numbered.accept(Number).and(numbered.accept(Close)).is_some() {
            ahead = numbered;
        }
        match phrase(&mut ahead, &is_key)? {
            Some(line) if !is_rule(line) => whole = Some(whole.unwrap_or(line).through(line)),
            _ => {}
        }
        *tokens = ahead.clone();
    }
    Ok(whole)
}

/// Takes bare numbers, over as many lines as they go on. A stray word among them is taken too, to be
/// complained of.
pub(super) fn row(tokens: &mut Lexer) -> Option<Span> {
    let (mut whole, mut ahead, mut starts_line): (Option<Span>, _, _) =
        (None, tokens.clone(), false);
    loop {
        let is_key = kind_of(ahead.peek()) == Some(Word) && is_at_key(&ahead);
        let Some(token) = ahead.next() else { return whole };
        match token.kind {
            Newline if starts_line => return whole,
            Newline | Comma => starts_line |= token.kind == Newline,
            Number | Word if !is_key && (token.kind == Number || !starts_line) => {
                (whole, starts_line) =
                    (Some(whole.unwrap_or(token.span).through(token.span)), false);
                tokens.seek(token.span.end());
            }
            _ => return whole,
        }
    }
}

/// Takes the bullets that start at the next token, and the lines indented under them.
pub(super) fn bullets(text: &str, tokens: &mut Lexer) -> Option<Span> {
    let indent = |token: Token| {
        text[..token.span.start()].bytes().rev().take_while(|it| !b"\n\r".contains(it)).count()
    };
    let first = tokens.peek()?;
    let (mut whole, mut ahead) = (first.span, tokens.clone());
    while let Some(lead) =
        ahead.peek().filter(|&it| indent(it) + usize::from(it.kind == Dash) > indent(first))
    {
        let line = ahead.by_ref().take_while(|token| token.kind != Newline);
        whole = whole.through(line.last().unwrap_or(lead).span);
        skip_newlines(&mut ahead);
    }
    tokens.seek(whole.end());
    Some(whole)
}
