//! Blanks out comments: `#`, `//`, `-- `, `/* */`, `(* *)` and `<!-- -->`, outside double quotes.

use crate::dress::starts_line;
use crate::labels::{Role, common_role, normal};
use crate::rewrite::Rewrite;

const BLOCKS: [(&str, &str); 3] = [("/*", "*/"), ("(* ", "*)"), ("<!--", "-->")];

/// `None` if there is no comment. With `keep_words`, only the marks go.
pub(crate) fn remove(text: &str, keep_words: bool) -> Option<Rewrite> {
    let (mut bare, mut at, mut is_quoted) = (Rewrite::default(), 0, false);
    // A mark that is never closed opens no comment. Knowing that at once keeps this linear.
    let last_closers =
        BLOCKS.map(|(open, close)| text.contains(open).then(|| text.rfind(close)).flatten());
    while let Some(skipped) = text[at..]
        .bytes()
        .position(|byte| matches!(byte, b'"' | b'\n' | b'#' | b'/' | b'-' | b'(' | b'<'))
    {
        at += skipped;
        let (before, rest) = text.split_at(at);
        is_quoted = !rest.starts_with('\n')
            && is_quoted != (rest.starts_with('"') && !before.ends_with('\\'));
        // A mark within a word belongs to it: `tests/*.txt`, `https://`, `C#`.
        let is_free =
            !is_quoted && !before.ends_with(|c: char| c.is_alphabetic() || ":-*/#._".contains(c));
        let block = BLOCKS
            .iter()
            .zip(last_closers)
            .find(|((open, _), closer)| rest.starts_with(open) && *closer >= Some(at + open.len()));
        let len = match block {
            _ if !is_free => None,
            Some(((open, _), _)) if keep_words => Some(open.len()),
            Some(((open, close), _)) => {
                rest[open.len()..].find(close).map(|inside| open.len() + inside + close.len())
            }
            None => line_comment(before, rest, keep_words),
        };
        if let Some(len) = len {
            bare.text += &text[bare.text.len()..at];
            bare.text.extend(std::iter::repeat_n(' ', len));
        }
        at += len.unwrap_or(1);
    }
    (!bare.text.is_empty()).then(|| {
        bare.text += &text[bare.text.len()..];
        bare
    })
}

/// How much to blank, if `rest` starts a comment that runs to the end of its line.
fn line_comment(before: &str, rest: &str, keep_words: bool) -> Option<usize> {
    let is_hash = rest.starts_with('#');
    if !(rest.starts_with("//")
        || rest.starts_with("-- ")
        || is_hash && !is_hash_a_value(before, rest))
    {
        return None;
    }
    let line = rest.split(['\n', '\r']).next()?;
    let words = line.trim_start_matches(['#', '/', '-']);
    // A Markdown heading such as `## Output` is a label.
    let is_label = is_hash && starts_line(before) && is_all_labels(words);
    Some(if keep_words || is_label { line.len() - words.len() } else { line.len() })
}

/// `Case #2`, an attribute in Rust, the colour in `#f00-#0f0`, or a cell such as `#N/A,`.
fn is_hash_a_value(before: &str, rest: &str) -> bool {
    let start = &rest[1..rest.floor_char_boundary(20)];
    let after_hex = start.trim_start_matches(|c: char| c.is_ascii_hexdigit());
    let after_cell = start.trim_start_matches(|c: char| {
        c.is_ascii_uppercase() || c.is_ascii_digit() || "#/!?".contains(c)
    });
    start.starts_with('[')
        || !start.starts_with([' ', '#']) && !starts_line(before)
        || [3, 6].contains(&(start.len() - after_hex.len()))
            && after_hex.trim_start_matches(['-', '/', ',', ' ']).starts_with('#')
        || after_cell.trim_start_matches(' ').starts_with([',', ';', '\t', '|'])
}

/// Whether a line is nothing but labels, such as `Sample Output 2`.
fn is_all_labels(line: &str) -> bool {
    let role = |word: &str| common_role(&normal(word));
    let may_count = matches!(line.split_whitespace().next().and_then(role), Some(Role::Heading));
    line.split_whitespace().take(5).all(|word| {
        matches!(role(word), Some(Role::Input | Role::Answer(_) | Role::Heading))
            || may_count && word.trim_end_matches(':').parse::<u8>().is_ok()
    })
}
