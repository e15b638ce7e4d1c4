//! A text, and pointing at a place in it.

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};
use puzzle_core::decode::{NOT_UTF_8, STRAY_BYTE};
use puzzle_core::prose::excerpt;

use crate::{Fault, Format, Meaning, Remedy, Value};

/// How many characters of a line are shown on each side of a place.
const CONTEXT: usize = 40;

/// A text, and what to call it in messages.
#[derive(Debug)]
pub struct Source {
    /// What to call it.
    pub name: String,
    text: String,
    /// The format that the user has asked for.
    pub forced: Option<Format>,
    /// What the user has said of its names.
    pub meanings: Vec<Meaning>,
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
        let mut text = text.into();
        // Every line then ends in a line feed, and no byte has moved.
        if memchr::memchr_iter(b'\r', text.as_bytes()).any(|at| !text[at + 1..].starts_with('\n')) {
            let lines: Vec<String> = text.split("\r\n").map(|it| it.replace('\r', "\n")).collect();
            text = lines.join("\r\n");
        }
        Self { name: name.to_owned(), text, forced: None, meanings: Vec::new() }
    }

    /// Blames a fault on a byte that is not UTF-8, if its line has one.
    pub(crate) fn blame_stray_byte(&self, fault: Fault) -> Fault {
        let at = self.text.floor_char_boundary(fault.at);
        let start = self.text[..at].rfind('\n').map_or(0, |end| end + 1);
        let stray = self.text[start..].lines().next().and_then(|line| line.find(STRAY_BYTE));
        match stray {
            Some(_) if matches!(fault.remedy.as_deref(), Some(Remedy::Names { .. })) => fault,
            Some(offset) => Fault::new(start + offset, NOT_UTF_8),
            None => fault,
        }
    }

    /// The text.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// The text, without a code fence that lies around all of it.
    pub(crate) fn value(&self) -> Value<'_> {
        let whole = Value::new(&self.text, 0);
        let fenced = self.text.trim().strip_prefix("```").and_then(|it| it.strip_suffix("```"));
        let inside = fenced.and_then(|it| it.split_once('\n')).filter(|it| !it.1.contains("```"));
        inside.map_or(whole, |(_, inside)| whole.slice(inside))
    }

    pub(crate) fn format(&self) -> Format {
        self.forced.unwrap_or_else(|| Format::of(&self.name, self.value()))
    }

    /// Gives the line of each byte asked for, in time linear in the distance from the last.
    pub fn line_counter(&self) -> impl FnMut(usize) -> usize {
        let (bytes, mut counted, mut line) = (self.text.as_bytes(), 0, 1);
        move |at| {
            let ends_line = |&at: &usize| bytes[at] == b'\n';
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
        let before = before.rsplit('\n').next().unwrap_or_default();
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
        let snippet = format!("\n{}", Renderer::plain().term_width(1000).render(&[group]));
        Pointer { place, snippet }
    }
}
