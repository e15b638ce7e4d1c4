//! Takes away what is only dress: tags, entities, escapes and wide punctuation.

use crate::text::narrow;

use crate::rewrite::Rewrite;

/// How many bytes to take away, and what to put in their place.
type Replacement = (usize, Option<char>);

/// `None` if there is nothing to take away.
pub(crate) fn remove(text: &str) -> Option<Rewrite> {
    let (mut plain, mut copied, mut at, mut is_in_row) = (Rewrite::default(), 0, 0, false);
    loop {
        let is_marked = |byte: u8| {
            b"\\&<>".contains(&byte) || byte >= 0x7f || byte < b' ' && (is_in_row || byte >= 0x1a)
        };
        let Some(skipped) = text[at..].bytes().position(is_marked) else { break };
        at += skipped;
        let rest = &text[at..];
        let first = rest.chars().next()?;
        let replacement = match first {
            '\n' | '\r' => Some((1, Some(' '))),
            '\\' => escape(rest),
            // A terminal's colour code.
            '\u{1b}' => rest
                .bytes()
                .take(20)
                .position(|byte| byte == b'm')
                .filter(|_| rest[1..].starts_with('['))
                .map(|end| (end + 1, None)),
            '&' => entity(rest),
            '<' => tag(rest, &mut is_in_row),
            '>' => starts_line(&text[..at]).then_some((1, Some(' '))),
            _ => Some((first.len_utf8(), ascii(first))).filter(|&(_, ascii)| ascii != Some(first)),
        };
        at += replacement.map_or(first.len_utf8(), |(len, _)| len);
        if let Some((len, letter)) = replacement {
            plain.text += &text[copied..at - len];
            plain.text.extend(letter);
            plain.anchor(at);
            copied = at;
        }
    }
    (copied > 0).then(|| {
        plain.text += &text[copied..];
        plain
    })
}

pub(crate) fn starts_line(before: &str) -> bool {
    let mut back = before.bytes().rev().take(200);
    back.find(|byte| !b" \t>".contains(byte)).is_none_or(|byte| b"\n\r".contains(&byte))
}

/// A table's rows become lines with `|` between their cells.
fn tag(rest: &str, is_in_row: &mut bool) -> Option<Replacement> {
    let len = 2 + rest[1..].bytes().take(500).position(|byte| b"<>\n".contains(&byte))?;
    let inside = rest[1..len].strip_suffix('>')?;
    let name = inside.trim_start_matches('/').split([' ', '/']).next()?.to_ascii_lowercase();
    let is_closing = inside.starts_with('/');
    let plain = match name.as_str() {
        _ if !name.starts_with(|c: char| c.is_ascii_alphabetic()) => return None,
        "script" | "style" if !is_closing => {
            return Some((rest.find(&format!("</{name}")).unwrap_or(rest.len()), Some(' ')));
        }
        "tr" | "table" => {
            *is_in_row = name == "tr" && !is_closing;
            Some('\n')
        }
        "td" | "th" if is_closing => Some('|'),
        "br" | "p" | "pre" | "li" | "div" | "h1" | "h2" | "h3" | "h4" if !*is_in_row => Some('\n'),
        "sup" if !is_closing => Some('^'),
        "sub" => None,
        _ => Some(' '),
    };
    Some((len, plain))
}

fn escape(rest: &str) -> Option<Replacement> {
    Some(match rest[1..].chars().next()? {
        'n' | 'r' => (2, Some('\n')),
        't' => (2, Some('\t')),
        '"' => (2, Some('\'')),
        // Beyond the first plane, a letter takes two escapes.
        'u' => [6, 12].into_iter().find_map(|len| {
            let letter: char = serde_json::from_str(&format!("\"{}\"", rest.get(..len)?)).ok()?;
            Some((len, ascii(letter)))
        })?,
        mark if mark.is_ascii_punctuation() => (2, Some(mark)),
        _ => return None,
    })
}

fn entity(rest: &str) -> Option<Replacement> {
    let written = &rest[..=rest.bytes().take(32).position(|byte| byte == b';')?];
    let letter = html_escape::decode_html_entities(written).parse().ok()?;
    Some((written.len(), if letter == '"' { Some('\'') } else { ascii(letter) }))
}

/// The ASCII character that `letter` stands for, or nothing if it is invisible.
fn ascii(letter: char) -> Option<char> {
    Some(match letter {
        '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' => return None,
        '\u{85}' | '\u{2028}' | '\u{2029}' => '\n',
        '\u{1a}' | '。' => ' ',
        '、' => ',',
        '【' | '〔' | '⟨' => '[',
        '】' | '〕' | '⟩' => ']',
        '“' | '”' | '„' => '"',
        '‘' | '’' => '\'',
        '−' | '–' | '—' | '•' => '-',
        '✕' | '⨯' => '×',
        '⇒' | '⟶' | '⟹' | '↦' => '→',
        _ if letter.is_whitespace() && !letter.is_ascii() => ' ',
        _ => narrow(letter),
    })
}
