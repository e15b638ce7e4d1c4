//! Takes away what is only dress: tags, entities, escapes, comments and wide punctuation.

use std::borrow::Cow;
use std::ops::Range;

use puzzle_core::text::Fault;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Comments {
    Drop,
    /// Take away only the marks, and leave what the comment says.
    Keep,
}

/// Plain text, and the way back to the text that it came from.
pub(super) struct Clean<'a> {
    text: Cow<'a, str>,
    /// From each of these bytes of the plain text on, it runs level with that byte of the original.
    anchors: Vec<(u32, u32)>,
}

impl<'a> Clean<'a> {
    pub(super) fn new(source: &'a str, range: Range<usize>, comments: Comments) -> Self {
        let original = &source[range.clone()];
        let mut cleaner = Cleaner { original, comments, in_quotes: false, in_table_row: false };
        let (mut text, mut anchors) = (String::new(), vec![(0, range.start as u32)]);
        let (mut copied, mut at) = (0, 0);
        let is_plain =
            |byte: &&u8| byte.is_ascii_alphanumeric() || matches!(byte, b' ' | b',' | b'[' | b']');
        loop {
            at += original.as_bytes()[at..].iter().take_while(is_plain).count();
            let Some(first) = original[at..].chars().next() else { break };
            let Some((len, plain)) = cleaner.replacement(at, first) else {
                at += first.len_utf8();
                continue;
            };
            if copied == 0 {
                text.reserve_exact(original.len());
            }
            text += &original[copied..at];
            text.extend(plain);
            at += len;
            copied = at;
            // Past this many, places in messages drift, which beats running out of memory.
            if anchors.len() < 30_000_000 {
                anchors.push((text.len() as u32, (range.start + at) as u32));
            }
        }
        let text = if copied == 0 {
            Cow::Borrowed(original)
        } else {
            Cow::Owned(text + &original[copied..])
        };
        Self { text, anchors }
    }

    pub(super) fn text(&self) -> &str {
        &self.text
    }

    /// Moves a fault from the plain text to the original.
    pub(super) fn locate(&self, fault: Fault) -> Fault {
        let (plain, original) =
            self.anchors[self.anchors.partition_point(|it| it.0 as usize <= fault.at) - 1];
        Fault::new(original as usize + fault.at - plain as usize, fault.message)
    }
}

/// How many bytes to take away, and what to put in their place.
type Replacement = (usize, Option<char>);

const LINE_COMMENTS: [&str; 3] = ["#", "//", "-- "];
const BLOCK_COMMENTS: [(&str, &str); 5] = [
    ("/*", "*/"),
    ("(* ", "*)"),
    ("<!--", "-->"),
    ("<script", "</script>"),
    ("<style", "</style>"),
];
const ENTITIES: [(&str, char); 7] = [
    ("nbsp", ' '),
    ("quot", '\''),
    ("apos", '\''),
    ("amp", '&'),
    ("lt", '<'),
    ("gt", '>'),
    ("times", '×'),
];

struct Cleaner<'a> {
    original: &'a str,
    comments: Comments,
    in_quotes: bool,
    in_table_row: bool,
}

impl Cleaner<'_> {
    fn replacement(&mut self, at: usize, first: char) -> Option<Replacement> {
        let (before, rest) = self.original.split_at(at);
        match first {
            '"' => self.in_quotes ^= true,
            '\n' | '\r' if self.in_table_row => return Some((1, Some(' '))),
            '\n' | '\r' => self.in_quotes = false,
            _ => {}
        }
        match first {
            '\\' => escape(rest),
            '&' => entity(rest),
            '>' if starts_line(before) => Some((1, Some(' '))),
            '#' | '/' | '-' | '(' | '<' => self.comment(before, rest).or_else(|| self.tag(rest)),
            _ => Some((first.len_utf8(), plain(first))).filter(|&(_, plain)| plain != Some(first)),
        }
    }

    fn comment(&self, before: &str, rest: &str) -> Option<Replacement> {
        if self.in_quotes {
            return None;
        }
        if let Some((open, close)) = BLOCK_COMMENTS.iter().find(|(open, _)| rest.starts_with(open))
        {
            // Unclosed, it runs to the end, so that no text is searched twice.
            let len = || rest.find(close).map_or(rest.len(), |end| end + close.len());
            return Some((
                if self.comments == Comments::Drop { len() } else { open.len() },
                Some(' '),
            ));
        }
        let mark = LINE_COMMENTS.iter().find(|mark| rest.starts_with(*mark))?;
        let is_hex_colour =
            matches!(rest[1..].bytes().take(8).take_while(u8::is_ascii_hexdigit).count(), 3 | 6)
                && rest.bytes().take(8).any(|byte| byte == b'-');
        let is_number_sign = *mark == "#"
            && (is_hex_colour || !rest[1..].starts_with([' ', '#']) && !starts_line(before));
        // A table's cell can start so too: `#` as a heading, `#3`, or a spreadsheet's `#N/A`.
        let after_cell = rest[..rest.floor_char_boundary(20)].trim_start_matches(|it: char| {
            it.is_ascii_uppercase() || it.is_ascii_digit() || "#/!?".contains(it)
        });
        let is_cell =
            *mark == "#" && after_cell.trim_start_matches(' ').starts_with([',', ';', '\t', '|']);
        let follows_a_word = before.ends_with(|it: char| it.is_alphabetic() || ":-".contains(it));
        if is_number_sign || is_cell || follows_a_word {
            return None;
        }
        let marks = rest.len() - rest.trim_start_matches(['#', '/', '-']).len();
        if self.comments == Comments::Keep {
            return Some((marks, Some(' ')));
        }
        // A Markdown heading such as `## Output` is a label, not a comment.
        let line = &rest[..rest.find(['\n', '\r']).unwrap_or(rest.len())];
        let is_label =
            *mark == "#" && starts_line(before) && super::labels::is_heading(&line[marks..]);
        Some((if is_label { marks } else { line.len() }, Some(' ')))
    }

    fn tag(&mut self, rest: &str) -> Option<Replacement> {
        let inside = rest.strip_prefix('<')?;
        let len = inside.bytes().take(500).position(|byte| matches!(byte, b'<' | b'>' | b'\n'))?;
        let (is_closing, body) = (inside.starts_with('/'), inside[..len].trim_start_matches('/'));
        let name = body.split([' ', '/']).next()?.to_ascii_lowercase();
        if !name.starts_with(|it: char| it.is_ascii_alphabetic()) || !inside[len..].starts_with('>')
        {
            return None;
        }
        if name == "tr" || name == "table" {
            self.in_table_row = name == "tr" && !is_closing;
        }
        let plain = match (name.as_str(), is_closing) {
            ("td" | "th", true) => Some('|'),
            ("tr", _) => Some('\n'),
            ("br" | "p" | "pre" | "li" | "div" | "h1" | "h2" | "h3" | "h4", _)
                if !self.in_table_row =>
            {
                Some('\n')
            }
            ("sup", false) => Some('^'),
            ("sub", _) => None,
            _ => Some(' '),
        };
        Some((len + 2, plain))
    }
}

fn starts_line(before: &str) -> bool {
    before
        .bytes()
        .rev()
        .take(200)
        .find(|byte| !b" \t>".contains(byte))
        .is_none_or(|byte| b"\n\r".contains(&byte))
}

fn escape(rest: &str) -> Option<Replacement> {
    Some(match rest[1..].chars().next()? {
        'n' | 'r' => (2, Some('\n')),
        't' => (2, Some('\t')),
        '"' => (2, Some('\'')),
        'u' => (6, plain(char::from_u32(u32::from_str_radix(rest.get(2..6)?, 16).ok()?)?)),
        mark if mark.is_ascii_punctuation() => (2, Some(mark)),
        _ => return None,
    })
}

fn entity(rest: &str) -> Option<Replacement> {
    let name = &rest[1..rest.bytes().take(10).position(|byte| byte == b';')?];
    let letter = match name.strip_prefix('#').map(|code| (code, code.strip_prefix(['x', 'X']))) {
        Some((_, Some(hex))) => char::from_u32(u32::from_str_radix(hex, 16).ok()?)?,
        Some((decimal, None)) => char::from_u32(decimal.parse().ok()?)?,
        None => ENTITIES.iter().find(|entity| entity.0 == name)?.1,
    };
    Some((name.len() + 2, plain(letter)))
}

/// The ASCII character that `letter` stands for, or nothing if it is invisible.
fn plain(letter: char) -> Option<char> {
    Some(match letter {
        '\u{ff01}'..='\u{ff5e}' => char::from((u32::from(letter) - 0xfee0) as u8),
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
        _ if letter.is_whitespace() && !letter.is_ascii() => ' ',
        _ => letter,
    })
}
