//! YAML's events written out as JSON.
//!
//! A scalar keeps its spelling, since `12e345` and `0xFF` may be colours and `0x3` a box. An alias is
//! written out in full. A merge key stays, for the walk to resolve.

use std::ops::Range;

use granit_parser::{Event, Marker, Parser, ScalarStyle};
use rustc_hash::FxHashMap;

use super::transcript::Transcript;
use crate::value::{MAX_DEPTH, TOO_DEEP};
use crate::{Result, Value};

/// How many values aliases may stand for, in all.
const MAX_REPLAYED: usize = 1_000_000;
/// How much text there may be once aliases are expanded.
const MAX_EXPANDED_BYTES: usize = 500_000_000;

#[derive(Default)]
struct Writer {
    json: Transcript<'static>,
    open: Vec<Node>,
    /// The text of each anchor's value, and how many values it holds.
    anchored: FxHashMap<usize, (Range<usize>, usize)>,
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

/// The documents of `text` as JSON Lines.
pub(super) fn transcribe(text: Value) -> Result<Transcript<'static>> {
    let mut writer = Writer::default();
    let place = |mark: &Marker| Value::new("", text.at() + mark.byte_offset().unwrap_or(0));
    for event in Parser::new_from_str(text.text()) {
        let (event, span) = event.map_err(|error| place(error.marker()).fault(error.info()))?;
        match event {
            Event::SequenceEnd { .. } => writer.finish("]"),
            Event::MappingEnd { .. } => writer.finish("}"),
            Event::DocumentEnd { .. } => writer.json.push("\n"),
            _ if !event.is_node() => {}
            _ if writer.open.len() > MAX_DEPTH => return Err(place(&span.start).fault(TOO_DEEP)),
            _ => writer.begin(&event, place(&span.start))?,
        }
    }
    Ok(writer.json)
}

impl Writer {
    fn begin(&mut self, event: &Event, here: Value) -> Result<()> {
        let (json, parent) = (&mut self.json, self.open.last());
        let is_key = parent.is_some_and(|it| it.is_mapping && it.children % 2 == 0);
        let is_merged = json.text.ends_with("\"<<\"")
            || parent.is_some_and(|it| it.is_merged && !it.is_mapping);
        if let Some(parent) = parent.filter(|parent| parent.children > 0) {
            json.push(if parent.is_mapping && !is_key { ": " } else { ", " });
        }
        let (start, anchor) = (json.text.len(), event.anchor_id().unwrap_or(0));
        let is_mapping = matches!(event, Event::MappingStart { .. });
        let values_before = self.values;
        self.open.push(Node { start, values_before, anchor, is_mapping, children: 0, is_merged });
        self.values += 1;
        if let Some((scalar, style)) = event.scalar() {
            let is_plain = matches!(style, ScalarStyle::Plain { .. });
            let is_string =
                is_key || !is_plain || event.tag().is_some_and(|it| it.suffix() == "str");
            match literal(scalar).filter(|_| !is_string) {
                Some(literal) => json.push_from(literal, here.at()),
                None => json.push_string(scalar, here.at() + usize::from(!is_plain)),
            }
        } else if let Some(anchor) = event.alias_id() {
            let inside_itself = || here.fault("this alias lies inside its own anchor");
            let (stretch, values) = self.anchored.get(&anchor).ok_or_else(inside_itself)?;
            self.values += values;
            self.replayed += values;
            if self.replayed > MAX_REPLAYED || start + stretch.len() > MAX_EXPANDED_BYTES {
                let limit = format!("the limit is {MAX_REPLAYED} values from aliases, in 500 MB");
                return Err(here.fault(limit));
            }
            json.templates.extend(is_merged.then_some(stretch.start));
            json.repeat(stretch.clone(), here.at());
        } else {
            json.push_from(if is_mapping { "{" } else { "[" }, here.at());
            return if is_key { Err(here.fault("a key must be a word")) } else { Ok(()) };
        }
        self.finish("");
        Ok(())
    }

    fn finish(&mut self, closer: &str) {
        self.json.push(closer);
        let Node { start, values_before, anchor, .. } = self.open.pop().expect("a value is open");
        if anchor > 0 {
            let stretch = start..self.json.text.len();
            self.anchored.insert(anchor, (stretch, self.values - values_before));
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
