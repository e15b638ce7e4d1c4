//! The one grammar of lists and mappings. It serves JSON that its parser has passed, the literals of
//! programming languages, and what people type.
//!
//! ```text
//! list    = "[" { item } "]" | "{" { item } "}" | "(" { item } ")" | { item }
//! item    = list in brackets | string in quotes | word
//! mapping = "{" { item ":" item } "}"
//! ```
//!
//! Items are parted by white space, `,` `;` `|` `:` `=`, a bullet or an arrow.

use super::number::leading_number;
use super::{Form, Value};
use crate::Result;

/// How deep brackets may be nested.
pub(crate) const MAX_DEPTH: usize = 32;

pub(crate) const TOO_DEEP: &str = "brackets are nested too deep: the limit is 32";

/// The length of the string that `text` starts with, if its quote is closed on that line.
pub(crate) fn quoted_len(text: &[u8]) -> Option<usize> {
    let mut at = 1;
    loop {
        match *text.get(at)? {
            b'\\' => at += 2,
            b'\n' => return None,
            byte if byte == text[0] => return Some(at + 1),
            _ => at += 1,
        }
    }
}

/// The length of the bracket that `text` starts with, through its partner.
pub(crate) fn group_len(text: &str) -> Result<usize, &'static str> {
    let (bytes, mut at, mut depth) = (text.as_bytes(), 0, 0);
    loop {
        at += next_bracket_or_quote(&bytes[at..]).ok_or("this bracket is never closed")?;
        match bytes[at] {
            b'[' | b'{' | b'(' if depth == MAX_DEPTH => return Err(TOO_DEEP),
            b'[' | b'{' | b'(' => depth += 1,
            b']' | b'}' | b')' if depth == 1 => return Ok(at + 1),
            b']' | b'}' | b')' => depth -= 1,
            _ if bytes[at - 1].is_ascii_alphanumeric() => {}
            _ => at += quoted_len(&bytes[at..]).unwrap_or(1) - 1,
        }
        at += 1;
    }
}

fn next_bracket_or_quote(bytes: &[u8]) -> Option<usize> {
    const CHUNK: usize = 64;
    // With no early exit inside a chunk, a long list of numbers is passed on vector instructions.
    let may_be_mark = |byte: u8| (byte > b'Z') | matches!(byte, b'"'..=b')');
    let is_clear = |chunk: &&[u8; CHUNK]| chunk.iter().fold(true, |is, &it| is & !may_be_mark(it));
    let start = CHUNK * bytes.as_chunks().0.iter().take_while(is_clear).count();
    let is_mark = |&byte: &u8| may_be_mark(byte) && b"[]{}()\"'".contains(&byte);
    Some(start + bytes[start..].iter().position(is_mark)?)
}

fn ends_word(byte: u8) -> bool {
    matches!(byte, 0..=b' ' | b',' | b';' | b'|' | b':' | b'=')
        || matches!(byte, b'[' | b']' | b'{' | b'}' | b'(' | b')')
}

fn word_len(bytes: &[u8]) -> usize {
    bytes.iter().take_while(|&&byte| !ends_word(byte)).count()
}

/// The items of a list.
#[derive(Clone)]
pub struct Items<'a> {
    /// The list without its brackets.
    inside: Value<'a>,
    /// How many bytes have been taken.
    taken: usize,
    /// How many cells, if it is a column.
    cells: usize,
    /// What came before the latest item: `,` `;` `:` `-` or a space. There is none at the start of a line.
    pub(super) separator: Option<u8>,
}

impl Items<'_> {
    /// Moves to the next item, or to a second comma, where one has been lost.
    #[inline(always)]
    fn skip_separators(&mut self) {
        let bytes = self.inside.text.as_bytes();
        let (mut mark, mut starts_line) = (b' ', self.taken == 0);
        while let Some(&byte) = bytes.get(self.taken) {
            match byte {
                b',' | b';' if mark == byte && !starts_line => break,
                b',' | b';' | b':' => mark = byte,
                b'\n' | b'|' => starts_line = true,
                ..=b' ' | b'=' => {}
                b'-' if bytes.get(self.taken + 1) == Some(&b'>') => self.taken += 1,
                b'-' if bytes.get(self.taken + 1) == Some(&b' ') => mark = b'-',
                _ => break,
            }
            self.taken += 1;
        }
        self.separator = (!starts_line || mark == b':').then_some(mark);
    }
}

impl<'a> Iterator for Items<'a> {
    type Item = Value<'a>;

    #[inline(always)]
    fn next(&mut self) -> Option<Value<'a>> {
        if let Form::Column(column) = self.inside.form {
            let (at, rest) = (*column.places.get(self.cells)? as usize, &column.text[self.taken..]);
            let mut cell = Value::new(rest, at).leading_digits();
            if cell.is_empty() || rest.as_bytes()[cell.len()] != b'\n' {
                cell = Value::new(&rest[..rest.find('\n').expect("each cell ends a line")], at);
            }
            (self.taken, self.cells) = (self.taken + cell.len() + 1, self.cells + 1);
            return Some(cell);
        }
        // The usual item of a long list needs none of the cases below.
        if let (Some(b','), Some(rest)) =
            (self.separator, self.inside.text[self.taken..].strip_prefix(','))
        {
            let item = self.inside.slice(rest).leading_digits();
            if !item.is_empty() && rest.as_bytes().get(item.len()) == Some(&b',') {
                self.taken += 1 + item.len();
                return Some(item);
            }
        }
        self.skip_separators();
        let rest = &self.inside.text[self.taken..];
        let bytes = rest.as_bytes();
        let (number, digits) = leading_number(bytes);
        let is_number = digits > 0 && bytes.get(digits).is_none_or(|&next| ends_word(next));
        let word = || (1 + word_len(&bytes[1..]), Form::Loose);
        let (len, form) = match *bytes.first()? {
            _ if is_number => (digits, Form::Number(number)),
            b',' | b';' if bytes.iter().all(|byte| b",; \r\n".contains(byte)) => return None,
            b',' | b';' => (0, Form::Loose),
            b'[' | b'{' | b'(' => group_len(rest).map_or((1, Form::Loose), |it| (it, Form::Group)),
            b'"' | b'\'' => quoted_len(bytes).map_or_else(word, |len| (len, Form::String)),
            _ => word(),
        };
        let quote = usize::from(matches!(form, Form::String));
        let at = self.inside.at + self.taken + quote;
        self.taken += len;
        Some(Value { text: &rest[quote..len - quote], at, form })
    }
}

impl<'a> Value<'a> {
    /// The items of a list. A lone number or word is a list of one.
    pub fn items(self) -> Items<'a> {
        let text = self.text.trim().trim_end_matches([',', ';']);
        // In `{1,2}, {3,4}` the first bracket belongs to an item, not to the list.
        let is_one_group = || self.slice(text).is_list() && group_len(text) == Ok(text.len());
        if let Form::Column(_) = self.form {
            return self.values();
        }
        let bracket = usize::from(matches!(self.form, Form::Group) || is_one_group());
        self.slice(&text[bracket..text.len() - bracket]).values()
    }

    /// The values that stand one after another in it, with no bracket taken off.
    pub fn values(self) -> Items<'a> {
        Items { inside: self, taken: 0, cells: 0, separator: None }
    }

    /// Whether it is in braces and starts with a key.
    pub fn is_mapping(self) -> bool {
        let inside = self.text.strip_prefix('{').filter(|_| !self.is_string());
        let inside = inside.unwrap_or_default().trim_start();
        let key_len = match inside.as_bytes() {
            bytes @ [b'"' | b'\'', ..] => quoted_len(bytes).unwrap_or(0),
            bytes => word_len(bytes),
        };
        key_len > 0 && inside[key_len..].trim_start().starts_with(':')
    }

    /// The keys and values of a mapping.
    pub fn entries(self) -> Result<Vec<(Self, Self)>> {
        let (mut items, mut entries) = (self.items(), Vec::new());
        while let Some(key) = items.next() {
            match items.next() {
                Some(value) if items.separator == Some(b':') => entries.push((key, value)),
                _ => return Err(key.expected("a key, a colon and one plain value")),
            }
        }
        Ok(entries)
    }

    /// Whether it has two or more items.
    pub fn is_several(self) -> bool {
        self.items().nth(1).is_some()
    }

    pub(crate) fn has_keys(self) -> bool {
        self.keys().next().is_some()
    }

    /// Every key in it, at any depth.
    pub(crate) fn keys(self) -> impl Iterator<Item = Self> {
        let has_brace = |it: Self| !it.is_string() && memchr::memchr(b'{', it.as_bytes()).is_some();
        let mut open = Vec::from_iter(has_brace(self).then(|| self.values()));
        std::iter::from_fn(move || {
            loop {
                let items = open.last_mut()?;
                match items.next() {
                    None => _ = open.pop(),
                    Some(it @ Value { form: Form::Group, .. }) => {
                        open.extend(has_brace(it).then(|| it.items()))
                    }
                    key if items.inside[items.taken..].trim_start().starts_with(':') => return key,
                    Some(_) => {}
                }
            }
        })
    }

    /// The items of a list of lists, or the values of a mapping. With no inner brackets, each line or
    /// string is a row.
    pub fn rows(self) -> Box<dyn Iterator<Item = Self> + 'a> {
        let is_row = |it: Self| it.is_list() || it.is_string() && it.is_several();
        if self.is_mapping() && self.items().nth(1).is_some_and(is_row) {
            Box::new(self.items().skip(1).step_by(2))
        } else if self.is_mapping() {
            Box::new(std::iter::once(self))
        } else if matches!(self.form, Form::Column(_)) || self.items().next().is_none_or(is_row) {
            Box::new(self.items())
        } else if self.is_list() {
            Box::new(std::iter::once(self))
        } else {
            Box::new(self.lines().map(Self::trim).filter(|line| line.values().next().is_some()))
        }
    }
}
