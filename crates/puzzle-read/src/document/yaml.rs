//! YAML's events written out as JSON, so that one walk serves both.
//!
//! A scalar keeps its spelling, since `12e345` and `0xFF` may be colours and `0x3` a box. An alias is
//! written out in full. A merge key stays, for [`super::json`] to resolve.

use std::ops::Range;

use crate::text::{Fault, Value};
use granit_parser::{ErrorKind, Event, Marker, Parser, ScalarStyle};
use puzzle_core::prose::excerpt;
use rustc_hash::{FxHashMap, FxHashSet};

use crate::draft::{MAX_DEPTH, too_deep};
use crate::rewrite::Rewrite;

/// How many values aliases may stand for, in all.
const MAX_REPLAYED: usize = 1_000_000;
/// How much text there may be once aliases are expanded.
const MAX_EXPANDED_BYTES: usize = 500_000_000;

/// The documents of `text` as JSON Lines.
pub(crate) fn to_json(text: Value) -> Result<Rewrite, Fault> {
    let with_lists = without_tuples(text.text()).and_then(|it| it.read(text, parse).ok());
    with_lists.map_or_else(|| parse(text), Ok).or_else(|fault| {
        let is_mendable = text.text().contains("\n\t") || text.text().contains('\u{a0}');
        is_mendable.then(|| respaced(text.text()).read(text, parse).ok()).flatten().ok_or(fault)
    })
}

/// A Python literal with square brackets for its round ones, which to YAML are letters.
fn without_tuples(text: &str) -> Option<Rewrite> {
    let (mut listed, mut quote) = (Rewrite::default(), None);
    if !text.trim_start().starts_with(['[', '{']) || !text.contains('(') {
        return None;
    }
    for letter in text.chars() {
        if "'\"".contains(letter) && quote.is_none_or(|open| open == letter) {
            quote = quote.xor(Some(letter));
        }
        listed.text.push(match (letter, quote) {
            ('(', None) => '[',
            (')', None) => ']',
            _ => letter,
        });
    }
    Some(listed)
}

/// Undoes what editors and web pages do to spaces. A line that starts with a tab is put under the
/// key of the line before it.
fn respaced(text: &str) -> Rewrite {
    let (mut mended, mut key_column) = (Rewrite::default(), 0);
    for line in text.split_inclusive('\n') {
        let line = line.replace('\u{a0}', " ");
        if line.starts_with('\t') {
            mended.text += &" ".repeat(key_column);
        } else {
            key_column =
                (line.len() - line.trim_start_matches([' ', '-']).len()).min(2 * MAX_DEPTH);
        }
        mended.text += line.trim_start_matches('\t');
    }
    mended
}

#[derive(Default)]
struct Writer {
    json: Rewrite,
    open: Vec<Node>,
    /// The text of each anchor's value, and how many values it holds.
    anchored: FxHashMap<usize, (Range<usize>, usize)>,
    /// A paste such as `Input: …` on line after line is told from YAML by its repeated keys.
    outer_keys: FxHashSet<String>,
    values: usize,
    replayed: usize,
}

/// A value that is being written.
struct Node {
    start: usize,
    values_before: usize,
    anchor: usize,
    is_mapping: bool,
    children: usize,
    /// Whether it is, or lists, what a merge key brings in.
    is_merged: bool,
}

fn parse(text: Value) -> Result<Rewrite, Fault> {
    let (source, mut writer) = (text.text(), Writer::default());
    let from = |mark: &Marker| {
        text.slice(&source[source.floor_char_boundary(mark.byte_offset().unwrap_or(0))..])
    };
    for event in Parser::new_from_str(source) {
        let (event, span) = event.map_err(|error| {
            let fault = from(error.marker()).fault(excerpt(&error.info(), 200));
            let is_limit = matches!(error.kind(), ErrorKind::RecursionLimitExceeded);
            if is_limit { fault.into_final() } else { fault }
        })?;
        let (here, at) = (from(&span.start), span.start.byte_offset().unwrap_or(0));
        match event {
            Event::SequenceEnd { .. } => writer.finish("]"),
            Event::MappingEnd { .. } => writer.finish("}"),
            Event::DocumentEnd { .. } => {
                writer.json.text.push('\n');
                writer.outer_keys = FxHashSet::default();
            }
            _ if !event.is_node() => {}
            _ if writer.open.len() > MAX_DEPTH => return Err(too_deep(here)),
            _ => writer.begin(&event, at, here)?,
        }
    }
    Ok(writer.json)
}

impl Writer {
    fn begin(&mut self, event: &Event, at: usize, here: Value) -> Result<(), Fault> {
        let (json, parent) = (&mut self.json, self.open.last());
        let is_key = parent.is_some_and(|it| it.is_mapping && it.children % 2 == 0);
        let is_merged = json.text.ends_with("\"<<\"")
            || parent.is_some_and(|it| it.is_merged && !it.is_mapping);
        if let Some(parent) = parent.filter(|parent| parent.children > 0) {
            json.text += if parent.is_mapping && !is_key { ": " } else { ", " };
        }
        let (start, anchor) = (json.text.len(), event.anchor_id().unwrap_or(0));
        let is_mapping = matches!(event, Event::MappingStart { .. });
        self.open.push(Node {
            start,
            values_before: self.values,
            anchor,
            is_mapping,
            children: 0,
            is_merged,
        });
        self.values += 1;
        if let Some((scalar, style)) = event.scalar() {
            if is_key && self.open.len() == 2 && !self.outer_keys.insert(scalar.to_owned()) {
                return Err(here.fault("this key comes twice"));
            }
            let is_plain = matches!(style, ScalarStyle::Plain { .. });
            let is_string =
                is_key || !is_plain || event.tag().is_some_and(|it| it.suffix() == "str");
            let literal = literal(scalar).filter(|_| !is_string);
            // A string is anchored at its first letter, which a quote need not come before.
            json.anchor(at.saturating_sub(usize::from(is_plain && literal.is_none())));
            match literal {
                Some(literal) => json.text += literal,
                None if scalar.bytes().all(|it| it.is_ascii_alphanumeric()) => {
                    json.text.extend(["\"", scalar, "\""])
                }
                None => json.text += &serde_json::to_string(scalar).expect("a string is JSON"),
            }
        } else if let Some(anchor) = event.alias_id() {
            let (stretch, values) = self
                .anchored
                .get(&anchor)
                .ok_or_else(|| here.fault("this alias lies inside its own anchor"))?;
            self.values += values;
            self.replayed += values;
            if self.replayed > MAX_REPLAYED || start + stretch.len() > MAX_EXPANDED_BYTES {
                return Err(here
                    .fault(format!("the limit is {MAX_REPLAYED} values from aliases, in 500 MB"))
                    .into_final());
            }
            json.templates.extend(is_merged.then_some(stretch.start));
            json.repeat(stretch.clone());
        } else {
            json.anchor(at);
            json.text.push(if is_mapping { '{' } else { '[' });
            return if is_key { Err(here.expected("a key")) } else { Ok(()) };
        }
        self.finish("");
        Ok(())
    }

    fn finish(&mut self, closer: &str) {
        self.json.text += closer;
        let Node { start, values_before, anchor, .. } = self.open.pop().expect("a value is open");
        if anchor > 0 {
            self.anchored
                .insert(anchor, (start..self.json.text.len(), self.values - values_before));
        }
        self.open.last_mut().into_iter().for_each(|parent| parent.children += 1);
    }
}

/// A plain scalar as JSON, unless it is a string.
fn literal(scalar: &str) -> Option<&str> {
    let digits = scalar.strip_suffix(".0").unwrap_or(scalar);
    let is_number = !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
    match scalar {
        "" | "~" | "null" | "Null" | "NULL" => Some("null"),
        "true" | "True" | "TRUE" => Some("true"),
        "false" | "False" | "FALSE" => Some("false"),
        _ => (is_number && (digits == "0" || !digits.starts_with('0'))).then_some(scalar),
    }
}
