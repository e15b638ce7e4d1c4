//! Bytes to text, and pointing at a place in it.

use std::io::Read;
use std::path::Path;

use crate::text::{Fault, Span, Value};
use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};
use puzzle_core::decode::{self, NOT_UTF_8, STRAY_BYTE};
use puzzle_core::prose::excerpt;

/// How many characters of a line are shown on each side of a place.
const CONTEXT: usize = 40;

/// The ways to read a text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    /// JSON or JSON Lines, perhaps with comments.
    Json,
    /// YAML.
    Yaml,
    /// Delimited tables, with any text around them read as a paste.
    Table,
    /// A paste.
    Text,
}

/// A text, and what to call it in messages.
#[derive(Debug)]
pub struct Source {
    name: String,
    text: String,
    /// The format that the user has asked for.
    pub(crate) forced: Option<Format>,
    /// The keys and columns that the user has asked to leave out.
    pub(crate) ignored: Vec<String>,
}

/// A place in a source, ready to print.
#[derive(Debug)]
pub struct Pointer {
    /// `name:line:column`.
    pub place: String,
    /// A piece of the line with a mark under the place, after a line break. It may be empty.
    pub snippet: String,
}

impl Source {
    /// Text that is already at hand. An ending on `name`, such as `.yaml`, picks the parser.
    pub fn new(name: &str, text: impl Into<String>) -> Self {
        Self { name: name.to_owned(), text: text.into(), forced: None, ignored: Vec::new() }
    }

    /// Reads a file's bytes.
    pub fn decode(name: &str, input: impl Read) -> Result<Self, decode::Error> {
        decode::text(input).map(|text| Self::new(name, text))
    }

    /// Has it read in this format and no other.
    pub fn with_format(self, format: Format) -> Self {
        Self { forced: Some(format), ..self }
    }

    /// Has the keys and columns with these names left out, whatever they hold.
    pub fn ignoring(self, names: &[String]) -> Self {
        Self { ignored: names.to_vec(), ..self }
    }

    /// Blames a fault on a byte that is not UTF-8, if its line has one, or else tells of any.
    pub(crate) fn blame_stray_byte(&self, fault: Fault) -> Fault {
        let at = self.text.floor_char_boundary(fault.at);
        let start = self.text[..at].rfind(['\n', '\r']).map_or(0, |end| end + 1);
        let line = self.text[start..].split(['\n', '\r']).next().unwrap_or_default();
        if let Some(offset) = line.find(STRAY_BYTE) {
            return Fault::new(start + offset, NOT_UTF_8);
        }
        let Some(stray) = self.text.find(STRAY_BYTE) else { return fault };
        let line = self.line_counter()(stray);
        let advice = format!("line {line} has a byte that is not UTF-8, so save the file as UTF-8");
        Fault::new(fault.at, format!("{}; {advice}", fault.message))
    }

    /// What to call it.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The text.
    pub fn text(&self) -> &str {
        &self.text
    }

    pub(crate) fn value(&self) -> Value<'_> {
        Value::new(&self.text, Span::new(0, self.text.len()))
    }

    /// The format that the ending of its name claims.
    pub(crate) fn claimed(&self) -> Option<Format> {
        match Path::new(&self.name).extension()?.to_str()?.to_ascii_lowercase().as_str() {
            "json" | "jsonl" | "ndjson" | "jsonc" => Some(Format::Json),
            "yaml" | "yml" => Some(Format::Yaml),
            "csv" | "tsv" => Some(Format::Table),
            _ => None,
        }
    }

    /// Gives the line of each byte asked for, in time linear in the distance from the last.
    pub fn line_counter(&self) -> impl FnMut(usize) -> usize {
        let (bytes, mut counted, mut line) = (self.text.as_bytes(), 0, 1);
        move |at| {
            let ends_line = |&at: &usize| {
                bytes[at] == b'\n' || bytes[at] == b'\r' && bytes.get(at + 1) != Some(&b'\n')
            };
            let at = at.min(bytes.len());
            line += (counted..at).filter(ends_line).count();
            line -= (at..counted).filter(ends_line).count();
            counted = at;
            line
        }
    }

    /// Points at a byte. None of the user's control characters are in the result.
    pub fn point_at(&self, at: usize) -> Pointer {
        let (before, after) = self.text.split_at(self.text.floor_char_boundary(at));
        let line = self.line_counter()(before.len());
        let before = before.rsplit(['\n', '\r']).next().unwrap_or_default();
        let place = format!("{}:{line}:{}", self.name, before.chars().count() + 1);

        let shown_from = before.char_indices().nth_back(CONTEXT - 1).map_or(0, |(at, _)| at);
        let after: String =
            after.chars().take_while(|c| !"\n\r".contains(*c)).take(CONTEXT + 1).collect();
        let [before, after] =
            [&before[shown_from..], &after].map(|text| excerpt(&text.replace('\t', " "), CONTEXT));
        let before = if shown_from > 0 { format!("…{before}") } else { before };
        let shown = format!("{before}{after}");
        if shown.is_empty() {
            return Pointer { place, snippet: String::new() };
        }
        let mark = AnnotationKind::Primary.span(before.len()..before.len());
        let group = Group::with_level(Level::ERROR)
            .element(Snippet::source(shown).line_start(line).annotation(mark));
        Pointer {
            place,
            snippet: format!("\n{}", Renderer::plain().term_width(1000).render(&[group])),
        }
    }
}
