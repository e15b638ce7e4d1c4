//! Takes markup and comments out of typed text.
//!
//! What is taken out is made up for with spaces at the end of its word, so the text keeps its length,
//! and a place in it is a place in the user's file.

use std::borrow::Cow;

use crate::value::{narrow, quoted_len};

/// No tag or entity is looked for beyond this many bytes.
const LONGEST_TAG: usize = 500;

/// How many bytes to take out, and what to put in their place.
type Replacement = (usize, Option<char>);

/// The text without its HTML, Markdown's marks, escapes, wide punctuation and comments.
pub(crate) fn plain(text: &str) -> Cow<'_, str> {
    let (mut is_in_row, has_rows) = (false, text.contains("<tr"));
    let is_mark = |byte: u8| b"\\&<>`*\x1a\x1b".contains(&byte) || !byte.is_ascii();
    let may_start = |byte| is_mark(byte) || has_rows && byte == b'\n';
    let unmarked = replace(text, may_start, |before, rest| mark(before, rest, &mut is_in_row));
    match replace(&unmarked, |byte| b"#/-".contains(&byte), comment) {
        Cow::Owned(bare) => bare.into(),
        Cow::Borrowed(_) => unmarked,
    }
}

/// JSON without its comments.
pub(crate) fn uncommented_json(text: &str) -> Cow<'_, str> {
    if memchr::memchr2(b'#', b'/', text.as_bytes()).is_none() {
        return text.into();
    }
    let mut string_end = 0;
    let comment = |before: &str, rest: &str| match rest.as_bytes() {
        _ if before.len() < string_end => None,
        [b'"', ..] => {
            string_end = quoted_len(rest.as_bytes()).map_or(usize::MAX, |it| before.len() + it);
            None
        }
        [b'/', b'*', ..] => Some((enclosed(rest, "/*", "*/")?, None)),
        [b'#', ..] | [b'/', b'/', ..] => Some((line_len(rest), None)),
        _ => None,
    };
    replace(text, |byte| b"#/\"".contains(&byte), comment)
}

/// Asks `replacement` at each byte that `may_start` one, with the text before it and from it on.
fn replace(
    text: &str,
    may_start: impl Fn(u8) -> bool,
    mut replacement: impl FnMut(&str, &str) -> Option<Replacement>,
) -> Cow<'_, str> {
    let (mut plain, mut copied, mut at) = (String::new(), 0, 0);
    let copy = |plain: &mut String, from: usize, to: usize| {
        let word_end = text[from..to].find(char::is_whitespace).map_or(to, |len| from + len);
        *plain += &text[from..word_end];
        if word_end < to || to == text.len() {
            plain.extend(std::iter::repeat_n(' ', word_end.saturating_sub(plain.len())));
        }
        *plain += &text[word_end..to];
    };
    while let Some(skipped) = text[at..].bytes().position(&may_start) {
        at += skipped;
        let Some((len, letter)) = replacement(&text[..at], &text[at..]) else {
            at = text.ceil_char_boundary(at + 1);
            continue;
        };
        copy(&mut plain, copied, at);
        at += len;
        copied = at;
        match letter {
            Some('→') => plain += "->",
            Some(space @ (' ' | '\n')) => {
                plain.extend(std::iter::repeat_n(' ', (at - 1).saturating_sub(plain.len())));
                plain.push(space);
            }
            _ => plain.extend(letter),
        }
    }
    if copied == 0 {
        return text.into();
    }
    copy(&mut plain, copied, text.len());
    plain.into()
}

fn line_len(rest: &str) -> usize {
    rest.find('\n').unwrap_or(rest.len())
}

/// The length of what `rest` opens, if that is closed before the like is opened again.
fn enclosed(rest: &str, opener: &str, closer: &str) -> Option<usize> {
    let end = rest[1..].find(opener).map_or(rest.len(), |next| next + 1);
    Some(rest[..end].find(closer)? + closer.len())
}

fn starts_line(before: &str) -> bool {
    let mut back = before.bytes().rev().take(LONGEST_TAG);
    back.find(|byte| !b" \t>".contains(byte)).is_none_or(|byte| byte == b'\n')
}

/// A comment starts a line or follows a space. The block comment that opens a file is none, since
/// contest tools keep the problem's statement there.
fn comment(before: &str, rest: &str) -> Option<Replacement> {
    if before.ends_with(|letter: char| !letter.is_whitespace() && letter != ';') {
        return None;
    }
    let is_comment = match rest.as_bytes() {
        [b'/', b'*', ..] if !before.trim_end().is_empty() => {
            return Some((enclosed(rest, "/*", "*/")?, Some(' ')));
        }
        [b'/', b'/', ..] => true,
        [b'-', b'-', b' ', next, ..] => starts_line(before) && next.is_ascii_alphabetic(),
        // Not a heading, `#2`, a colour such as `#ff0000`, or a row of a drawing such as `# . S`.
        [b'#', next, ..] if *next == b' ' || next.is_ascii_alphabetic() || !next.is_ascii() => {
            let word = rest[1..].split(|it: char| !it.is_alphanumeric()).next()?;
            let is_colour = [3, 6].contains(&word.len()) && u32::from_str_radix(word, 16).is_ok();
            let line = || rest.chars().take(LONGEST_TAG).take_while(|&letter| letter != '\n');
            let has_words = line().any(char::is_numeric)
                || line().filter(|&it| it.is_alphabetic() && !"XSE".contains(it)).nth(2).is_some();
            !is_colour && has_words
        }
        _ => false,
    };
    is_comment.then(|| (line_len(rest), Some(' ')))
}

/// A table's rows become lines with `|` after each cell.
fn tag(rest: &str, is_in_row: &mut bool) -> Option<Replacement> {
    if rest.starts_with("<!--") {
        return Some((enclosed(rest, "<!--", "-->")?, None));
    }
    let len = 2 + rest[1..].bytes().take(LONGEST_TAG).position(|byte| b"<>\n".contains(&byte))?;
    let inside = rest[1..len].strip_suffix('>')?;
    let name = inside.trim_start_matches('/').split([' ', '/']).next()?.to_ascii_lowercase();
    let is_closing = inside.starts_with('/');
    let closer = format!("</{}>", inside.get(..name.len())?);
    let plain = match name.as_str() {
        _ if !name.starts_with(|first: char| first.is_ascii_alphabetic()) => return None,
        "script" | "style" if !is_closing => {
            return Some((enclosed(rest, &rest[..=name.len()], &closer)?, None));
        }
        "tr" | "table" => {
            *is_in_row = name == "tr" && !is_closing;
            Some('\n')
        }
        "td" | "th" => Some(if is_closing { ' ' } else { '|' }),
        "br" | "p" | "pre" | "li" | "div" | "h1" | "h2" | "h3" | "h4" if !*is_in_row => Some('\n'),
        "sup" if !is_closing => Some('^'),
        "sub" => None,
        _ => Some(' '),
    };
    Some((len, plain))
}

/// Markup of any kind. `is_in_row` says whether it lies in a row of an HTML table.
fn mark(before: &str, rest: &str, is_in_row: &mut bool) -> Option<Replacement> {
    let through = |end, most| rest.bytes().take(most).position(|byte| byte == end).map(|at| at + 1);
    let is_power =
        |after: &str| before.ends_with(char::is_numeric) && after.starts_with(char::is_numeric);
    let is_fence =
        || rest.starts_with("```") && !rest[..line_len(rest)].trim_start_matches('`').contains('`');
    let mut letters = rest.chars();
    match (letters.next()?, letters.next().unwrap_or(' ')) {
        ('\n', _) => is_in_row.then_some((1, Some(' '))),
        ('\\', 'n' | 'r') => Some((2, Some('\n'))),
        ('\\', 't') => Some((2, Some(' '))),
        ('\\', mark) => mark.is_ascii_punctuation().then_some((2, Some(mark))),
        ('&', _) => {
            let entity = &rest[..through(b';', 32)?];
            Some((entity.len(), ascii(html_escape::decode_html_entities(entity).parse().ok()?)))
        }
        ('<', _) => tag(rest, is_in_row),
        ('>', _) => starts_line(before).then_some((1, Some(' '))),
        ('`', _) if starts_line(before) && is_fence() => Some((line_len(rest), None)),
        ('`', _) => Some((1, None)),
        ('*', '*') if !is_power(&rest[2..]) => Some((2, None)),
        // A terminal's colour code.
        ('\u{1b}', _) => Some((through(b'm', 20)?, None)),
        (arrow @ ('→' | '⇒' | '⟶'), _) => Some((arrow.len_utf8(), Some('→'))),
        (first, _) => Some((first.len_utf8(), ascii(first))).filter(|it| it.1 != Some(first)),
    }
}

/// The ASCII character that `letter` stands for, or nothing if it is invisible.
fn ascii(letter: char) -> Option<char> {
    Some(match letter {
        '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' => return None,
        '\u{85}' | '\u{2028}' | '\u{2029}' => '\n',
        '\u{1a}' | '。' => ' ',
        '、' => ',',
        '【' => '[',
        '】' => ']',
        '“' | '”' | '„' => '"',
        '‘' | '’' => '\'',
        '−' | '–' | '—' | '•' => '-',
        '✕' | '⨯' => '×',
        // A thin space may part thousands, so it parts no numbers.
        '\u{2009}' | '\u{202f}' => letter,
        _ if letter.is_whitespace() && !letter.is_ascii() => ' ',
        _ => narrow(letter),
    })
}
