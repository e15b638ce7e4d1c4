//! How far a value reaches. Each function takes its value from `tokens`, which run over `text`.

use crate::text::TokenKind::{Arrow, Assign, Close, Comma, Dash, Newline, Number, Open, Word};
use crate::text::{Fault, Lexer, Span, Token, TokenKind, Value};

use crate::document::rows::is_rule;
use crate::draft::{MAX_DEPTH, too_deep};

pub(super) fn next_kind(tokens: &Lexer) -> Option<TokenKind> {
    tokens.peek().map(|token| token.kind)
}

pub(crate) fn skip_newlines(tokens: &mut Lexer) {
    while tokens.accept(Newline).is_some() {}
}

/// Whether the next token opens a list of numbers, however deep.
pub(super) fn opens_numbers(tokens: &Lexer) -> bool {
    let mut ahead = tokens.clone().filter(|token| token.kind != Newline).take(MAX_DEPTH + 1);
    // A first number with a slip in it, such as `1O`, must not turn the list into prose.
    let is_numeric = |token: Token| {
        token.kind == Number || tokens.around(token.span.start()).1[0].is_ascii_digit()
    };
    next_kind(tokens) == Some(Open)
        && ahead
            .find(|token| token.kind != Open)
            .is_none_or(|token| token.kind == Close || is_numeric(token))
}

/// Whether the next tokens are a word and `=` or `:`.
pub(super) fn is_at_key(tokens: &Lexer) -> bool {
    let mut ahead = tokens.clone();
    ahead.accept(Word).and(ahead.accept(Assign)).is_some()
}

pub(super) fn is_constructor(word: &str) -> bool {
    const WORDS: [&str; 10] =
        ["new", "&", "c", "int", "long", "integer", "vec!", "vi", "vec", "seq"];
    const ENDINGS: [&str; 9] =
        ["array", "list", "arrayof", "listof", ".of", "tuple", "::from", ">", "32"];
    let ends_in = |ending: &&str| {
        word.get(word.len().saturating_sub(ending.len())..)
            .is_some_and(|end| end.eq_ignore_ascii_case(ending))
    };
    WORDS.iter().any(|known| word.eq_ignore_ascii_case(known)) || ENDINGS.iter().any(ends_in)
}

/// Passes over `new int[]`, `[]int`, `vec!` or `np.array(`, if a list of numbers follows.
pub(super) fn skip_constructor(text: Value, tokens: &mut Lexer) {
    let mut ahead = tokens.clone();
    let start = ahead.position();
    for _ in 0..6 {
        let mut inner = ahead.clone();
        let Some(token) = inner.next() else { return };
        let is_size = |inner: &mut Lexer| {
            inner.accept(Number);
            inner.accept(Close).is_some_and(|close| {
                text.source()[close.span.end()..]
                    .trim_start_matches(' ')
                    .starts_with(|c: char| c == '{' || c.is_alphabetic())
            })
        };
        match token.kind {
            Word if is_constructor(text.part(token.span).text()) => ahead = inner,
            Open if text.part(token.span).text() == "[" && is_size(&mut inner.clone()) => {
                is_size(&mut inner);
                ahead = inner;
            }
            Open if ahead.position() > start && opens_numbers(&ahead) => {
                // In `int list[8]` the name only looks like a constructor.
                let (before, rest) = text.source().split_at(token.span.start());
                let is_declared = before.ends_with(char::is_alphabetic)
                    && rest.starts_with('[')
                    && inner.clone().nth(1).is_some_and(|it| it.kind == Close);
                if is_declared {
                    return;
                }
                let is_wrapper = text.part(token.span).text() == "(" && opens_numbers(&inner);
                return *tokens = if is_wrapper { inner } else { ahead };
            }
            _ => return,
        }
    }
}

/// The list that the next token opens.
pub(crate) fn list<'a>(text: Value<'a>, tokens: &mut Lexer) -> Result<Value<'a>, Fault> {
    let (mut depth, first) = (0, tokens.peek().map_or(Span::default(), |token| token.span));
    for token in tokens {
        match token.kind {
            Open if depth == MAX_DEPTH => return Err(too_deep(text.part(token.span))),
            Open => depth += 1,
            Close if depth == 1 => return Ok(text.part(first.through(token.span))),
            Close => depth -= 1,
            _ => {}
        }
    }
    Err(text.part(first).fault("this bracket is never closed"))
}

/// Refuses a list that is only part of an expression: `[1] * 9`, `[1] + [2]` or `vec![1; 9]`.
pub(super) fn literal(list: Value) -> Result<Value, Fault> {
    let (before, after) =
        (&list.source()[..list.span().start()], &list.source()[list.span().end()..]);
    let mut after = after.bytes().filter(|&byte| byte != b' ');
    let is_operand = matches!((after.next(), after.next()), (Some(b'+'), _) | (Some(b'*'), Some(b'0'..=b'9' | b'a'..=b'z')));
    let is_repeat =
        before.ends_with('!') && list.text().starts_with('[') && list.text().contains(';');
    match is_operand && !before.ends_with('*') || is_repeat {
        true => Err(list.fault("expressions are not worked out; write the whole list")),
        false => Ok(list),
    }
}

/// The rest of a line, up to a closing bracket, an arrow, or a key that `is_key` accepts.
pub(crate) fn phrase<'a>(
    text: Value<'a>,
    tokens: &mut Lexer,
    is_key: impl Fn(Token) -> bool,
) -> Result<Option<Value<'a>>, Fault> {
    let mut whole: Option<Span> = None;
    while let Some(token) = tokens.peek() {
        let span = match token.kind {
            Newline | Arrow | Close => break,
            Word if is_at_key(tokens) && is_key(token) => break,
            Open => literal(list(text, tokens)?)?.span(),
            _ => token.span,
        };
        tokens.seek(span.end());
        if token.kind != Comma {
            whole = Some(whole.unwrap_or(span).through(span));
        }
    }
    // Stars and bars only part tokens, but in a phrase of nothing but marks they count.
    let widened = |span: Span| match span.of(text.source()).contains(char::is_alphanumeric) {
        true => span,
        false => {
            let (before, after) = (&text.source()[..span.start()], &text.source()[span.end()..]);
            let end = text.source().len() - after.trim_start_matches(['*', '|']).len();
            Span::new(before.trim_end_matches(['*', '|']).len(), end)
        }
    };
    Ok(whole.map(|span| text.part(widened(span))))
}

/// Phrases line after line, up to a blank line.
pub(super) fn paragraph<'a>(
    text: Value<'a>,
    tokens: &mut Lexer,
    is_key: impl Fn(Token) -> bool,
) -> Result<Option<Value<'a>>, Fault> {
    let mut whole = phrase(text, tokens, &is_key)?.map(Value::span);
    let mut ahead = tokens.clone();
    while ahead.accept(Newline).is_some() && next_kind(&ahead) != Some(Newline) {
        let mut numbered = ahead.clone();
        if numbered.accept(Number).and(numbered.accept(Close)).is_some() {
            ahead = numbered;
        }
        // A rule holds no value, but neither does it end the paragraph.
        let line = phrase(text, &mut ahead, &is_key)?.filter(|&line| !is_rule(line));
        whole = line.map(|line| whole.unwrap_or(line.span()).through(line.span())).or(whole);
        *tokens = ahead.clone();
    }
    Ok(whole.map(|span| text.part(span)))
}

/// Bare numbers, over as many lines as they go on. A stray word among them is taken too, to be
/// complained of.
pub(super) fn row<'a>(text: Value<'a>, tokens: &mut Lexer) -> Option<Value<'a>> {
    let (mut whole, mut ahead, mut starts_line): (Option<Span>, _, _) =
        (None, tokens.clone(), false);
    loop {
        let is_key = is_at_key(&ahead);
        match ahead.next().map(|token| (token.kind, token.span)) {
            Some((kind @ (Newline | Comma), _)) if !(kind == Newline && starts_line) => {
                starts_line |= kind == Newline
            }
            Some((kind @ (Number | Word), span)) if !is_key && (kind == Number || !starts_line) => {
                whole = Some(whole.unwrap_or(span).through(span));
                starts_line = false;
                tokens.seek(span.end());
            }
            _ => return whole.map(|span| text.part(span)),
        }
    }
}

/// How far the line that has byte `at` is indented. A very long line counts as not indented.
pub(super) fn indent(source: &str, at: usize) -> usize {
    const LONGEST_LINE: usize = 200;
    let bytes = source.as_bytes();
    let before = bytes[..at].iter().rev().take(LONGEST_LINE).take_while(|it| !b"\n\r".contains(it));
    let start = at - before.count();
    bytes[start..].iter().take_while(|it| b" \t-".contains(it)).count()
}

/// The next line, and the lines after it that are indented under `key`.
pub(super) fn indented<'a>(text: Value<'a>, tokens: &mut Lexer, key: Token) -> Option<Value<'a>> {
    let indent_of = |token: Token| indent(text.source(), token.span.start());
    let (mut whole, mut ahead) = (tokens.peek()?.span, tokens.clone());
    loop {
        let line = ahead.by_ref().take_while(|token| token.kind != Newline);
        whole = line.last().map_or(whole, |last| whole.through(last.span));
        let goes_on = |next: Token| {
            matches!(next.kind, Open | Number | Close)
                && indent_of(next) + usize::from(next.kind == Close) > indent_of(key)
        };
        if !ahead.peek().is_some_and(goes_on) {
            tokens.seek(whole.end());
            return Some(text.part(whole));
        }
    }
}

/// The lines that start with a bullet, or are indented under one.
pub(super) fn bullets<'a>(text: Value<'a>, tokens: &mut Lexer) -> Option<Value<'a>> {
    let indent = |token: Token| {
        text.source()[..token.span.start()]
            .bytes()
            .rev()
            .take_while(|byte| !b"\n\r".contains(byte))
            .count()
    };
    let first = tokens.peek()?;
    let (mut whole, mut ahead) = (first.span, tokens.clone());
    while let Some(lead) =
        ahead.peek().filter(|&lead| indent(lead) + usize::from(lead.kind == Dash) > indent(first))
    {
        let line = ahead.by_ref().take_while(|token| token.kind != Newline);
        whole = whole.through(line.last().unwrap_or(lead).span);
        skip_newlines(&mut ahead);
    }
    tokens.seek(whole.end());
    Some(text.part(whole))
}
