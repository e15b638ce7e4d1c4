//! One set of tokens for lists, code and prose.

use super::Span;

/// What a token is. Spaces, quotes and Markdown's `*`, `|` and `` ` `` only separate tokens.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TokenKind {
    /// Anything written like a number: `7`, `-2`, `5.5`, `1e9`.
    Number,
    /// Any other run of letters.
    Word,
    /// `[`, `{` or `(`.
    Open,
    /// `]`, `}` or `)`.
    Close,
    /// `=` or `:`.
    Assign,
    /// `==`, `=>`, `->` or `→`.
    Arrow,
    /// `,` or `;`.
    Comma,
    /// A `-` on its own: a bullet.
    Dash,
    /// The end of a line, in any convention.
    Newline,
}

/// A token and its place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Token {
    /// What it is.
    pub kind: TokenKind,
    /// Where it is.
    pub span: Span,
}

/// The tokens of a stretch of text. A copy is a bookmark.
#[derive(Clone, Debug)]
pub struct Lexer<'a> {
    bytes: &'a [u8],
    at: usize,
}

const SPACE: &[u8] = b" \t\x0b\x0c\"'`*|";
const MARKS: &[u8] = b"[]{}()=:,;\r\n";
const IS_SPACE: [bool; 256] = set_of(&[SPACE]);
const ENDS_WORD: [bool; 256] = set_of(&[SPACE, MARKS]);

const fn set_of(mut lists: &[&[u8]]) -> [bool; 256] {
    let mut set = [false; 256];
    while let [list, rest @ ..] = lists {
        let mut index = 0;
        while index < list.len() {
            set[list[index] as usize] = true;
            index += 1;
        }
        lists = rest;
    }
    set
}

impl<'a> Lexer<'a> {
    /// The tokens of `source` within `span`.
    pub fn new(source: &'a str, span: Span) -> Self {
        Self { bytes: &source.as_bytes()[..span.end()], at: span.start() }
    }

    /// The byte after the last token taken.
    pub fn position(&self) -> usize {
        self.at
    }

    /// The text before and after byte `at`, for what tokens do not show.
    pub fn around(&self, at: usize) -> (&'a [u8], &'a [u8]) {
        self.bytes.split_at(at)
    }

    /// Carries on from byte `at`.
    pub fn seek(&mut self, at: usize) {
        self.at = at;
    }

    /// The next token, left in place.
    pub fn peek(&self) -> Option<Token> {
        self.clone().next()
    }

    /// Takes the next token if it is of this kind.
    pub fn accept(&mut self, kind: TokenKind) -> Option<Token> {
        let token = self.peek().filter(|token| token.kind == kind)?;
        self.at = token.span.end();
        Some(token)
    }

    /// Takes everything up to the bracket that closes the one just taken, and returns that.
    pub fn close(&mut self) -> Option<Token> {
        let mut depth: usize = 1;
        self.find(|token| {
            depth += usize::from(token.kind == TokenKind::Open);
            depth -= usize::from(token.kind == TokenKind::Close);
            depth == 0
        })
    }

    #[inline]
    fn skip_while(&mut self, wanted: impl Fn(u8) -> bool) {
        while self.bytes.get(self.at).is_some_and(|&byte| wanted(byte)) {
            self.at += 1;
        }
    }

    /// Takes the rest of the word that began at `start`.
    #[inline]
    fn word(&mut self, start: usize) -> TokenKind {
        self.skip_while(|byte| byte.is_ascii_digit());
        let digits_end = self.at;
        self.skip_while(|byte| !ENDS_WORD[usize::from(byte)]);
        match &self.bytes[start..self.at] {
            [b'0'..=b'9', ..] if self.at == digits_end => TokenKind::Number,
            b"-" => TokenKind::Dash,
            b"->" | b"\xe2\x86\x92" => TokenKind::Arrow,
            [.., b'0'..=b'9' | b'.'] if is_float(&self.bytes[start..self.at]) => TokenKind::Number,
            _ => TokenKind::Word,
        }
    }
}

fn is_float(word: &[u8]) -> bool {
    str::from_utf8(word).is_ok_and(|word| word.parse::<f64>().is_ok())
}

impl Iterator for Lexer<'_> {
    type Item = Token;

    #[inline]
    fn next(&mut self) -> Option<Token> {
        self.skip_while(|byte| IS_SPACE[usize::from(byte)]);
        let start = self.at;
        let first = *self.bytes.get(start)?;
        self.at += 1;
        let kind = match first {
            b'[' | b'{' | b'(' => TokenKind::Open,
            b']' | b'}' | b')' => TokenKind::Close,
            b',' | b';' => TokenKind::Comma,
            b'=' | b':' => {
                self.skip_while(|byte| byte == b'=' || (first, byte) == (b'=', b'>'));
                let is_arrow = first == b'=' && self.at > start + 1;
                if is_arrow { TokenKind::Arrow } else { TokenKind::Assign }
            }
            b'\n' => TokenKind::Newline,
            b'\r' => {
                self.at += usize::from(self.bytes.get(self.at) == Some(&b'\n'));
                TokenKind::Newline
            }
            _ => self.word(start),
        };
        Some(Token { kind, span: Span::new(start, self.at) })
    }
}
