//! JSON, opened one level at a time by serde_json.
//!
//! Each level comes as raw slices of the text. So every value knows its place, and a million cases
//! or ten million numbers need no tree.

use std::fmt;

use crate::text::{Fault, Value};
use bumpalo::Bump;
use rustc_hash::FxHashSet;
use serde::Deserialize;
use serde::de::{Deserializer, IgnoredAny, MapAccess, Visitor};
use serde_json::value::RawValue;

use crate::draft::{MAX_DEPTH, too_deep};
use crate::rewrite::standing_for;

/// A value of a document.
#[derive(Clone, Copy)]
pub(crate) enum Node<'a> {
    /// The text of a JSON value.
    Json(Value<'a>),
    /// A cell of a table.
    Cell(Value<'a>),
}

/// One level of a node.
pub(crate) enum Opened<'a> {
    /// Keys, with their quotes, and values.
    Mapping(Vec<[Node<'a>; 2]>),
    List(Vec<&'a RawValue>),
    /// A scalar, or a list with no string or mapping in it, which is left as it is written.
    Leaf,
}

/// The keys of a mapping. Its values lie between them, and asking for those would scan them twice.
struct Keys<'a>(Vec<&'a RawValue>);

impl<'a> Deserialize<'a> for Keys<'a> {
    fn deserialize<D: Deserializer<'a>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Self(Vec::new()))
    }
}

impl<'a> Visitor<'a> for Keys<'a> {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<A: MapAccess<'a>>(mut self, mut map: A) -> Result<Self, A::Error> {
        while let Some((key, IgnoredAny)) = map.next_entry()? {
            self.0.push(key);
        }
        Ok(self)
    }
}

/// The value that `text` starts with, and its length.
fn leading<'a, T: Deserialize<'a>>(text: Value<'a>) -> Result<(T, usize), Fault> {
    let mut stream = serde_json::Deserializer::from_str(text.text()).into_iter();
    let value = stream.next().ok_or_else(|| text.expected("JSON"))?;
    Ok((value.map_err(|error| fault(text, &error))?, stream.byte_offset()))
}

/// Takes the next value of JSON Lines from `rest`, a mapping already opened, to save a pass.
pub(crate) fn next<'a>(rest: &mut Value<'a>) -> Result<Option<(Node<'a>, Opened<'a>)>, Fault> {
    let text =
        rest.slice(rest.text().trim_start_matches(|c: char| c.is_whitespace() || c == '\u{feff}'));
    if text.text().is_empty() {
        return Ok(None);
    }
    let (keys, len) = match text.text().starts_with('{') {
        true => leading(text).map(|(keys, len)| (Some(keys), len))?,
        false => (None, leading::<&RawValue>(text)?.1),
    };
    let node = Node::Json(text.slice(&text.text()[..len]));
    *rest = text.slice(&text.text()[len..]);
    let opened = keys.map(|keys| pairs(node.raw(), keys, 0).map(Opened::Mapping));
    Ok(Some((node, opened.unwrap_or(Ok(Opened::Leaf))?)))
}

/// The keys and values of a mapping, with those that YAML's merge key brings in and it lacks.
fn pairs<'a>(
    whole: Value<'a>,
    Keys(keys): Keys<'a>,
    depth: usize,
) -> Result<Vec<[Node<'a>; 2]>, Fault> {
    let entry = |(index, key): (usize, &&RawValue)| {
        let key = whole.slice(key.get());
        let end = keys
            .get(index + 1)
            .map_or(whole.span().end(), |next| whole.slice(next.get()).span().start());
        // Less the colon before it, and the comma or brace after it.
        let between = whole.source()[key.span().end()..end].trim_ascii();
        [key, whole.slice(between[1..between.len() - 1].trim_ascii())].map(Node::Json)
    };
    let mut own: Vec<[Node; 2]> = keys.iter().enumerate().map(entry).collect();
    let merges: Vec<_> = own.extract_if(.., |[key, _]| key.raw().text() == r#""<<""#).collect();
    let mut known: FxHashSet<&str> =
        merges.first().map_or(&[][..], |_| &own).iter().map(|[key, _]| key.raw().text()).collect();
    for [_, merged] in merges {
        for other in if merged.starts_with('[') { merged.items()? } else { vec![merged] } {
            if depth >= MAX_DEPTH {
                return Err(too_deep(whole));
            }
            let others = pairs(other.raw(), leading(other.raw())?.0, depth + 1)?;
            own.extend(others.into_iter().filter(|[key, _]| known.insert(key.raw().text())));
        }
    }
    Ok(own)
}

/// Why a text is not JSON.
pub(crate) struct Malformed {
    pub(crate) fault: Fault,
    pub(crate) is_cut_short: bool,
}

pub(crate) fn validate(text: Value) -> Result<(), Malformed> {
    let mut values = serde_json::Deserializer::from_str(text.text()).into_iter::<IgnoredAny>();
    values.find_map(Result::err).map_or(Ok(()), |error| {
        Err(Malformed { fault: fault(text, &error), is_cut_short: error.is_eof() })
    })
}

/// The fault for an error that serde_json found in `text`.
pub(crate) fn fault(text: Value, error: &serde_json::Error) -> Fault {
    let whole = text.text();
    if error.is_eof() {
        return text.slice(&whole[whole.trim_end().len()..]).fault("the JSON is cut short here");
    }
    let lines_before = whole.split_inclusive('\n').take(error.line().saturating_sub(1));
    let at = lines_before.map(str::len).sum::<usize>() + error.column().saturating_sub(1);
    let message = error.to_string();
    let message = message.rsplit_once(" at line ").map_or(&message[..], |(message, _)| message);
    text.slice(&whole[whole.floor_char_boundary(at)..])
        .fault(puzzle_core::prose::excerpt(message, 200))
}

impl<'a> Node<'a> {
    /// As it is written.
    pub(crate) fn raw(self) -> Value<'a> {
        let (Self::Json(value) | Self::Cell(value)) = self;
        value
    }

    pub(crate) fn starts_with(self, mark: char) -> bool {
        matches!(self, Self::Json(value) if value.text().starts_with(mark))
    }

    /// Whether it is a mapping, or a list that may hold one.
    pub(crate) fn may_hold_mapping(self) -> bool {
        self.starts_with('{') || self.starts_with('[') && has_any(self.raw(), b"{")
    }

    /// An item that opening this node gave.
    pub(crate) fn child(self, raw: &RawValue) -> Self {
        Self::Json(self.raw().slice(raw.get()))
    }

    /// The items of any list.
    pub(crate) fn items(self) -> Result<Vec<Self>, Fault> {
        let (items, _): (Vec<&RawValue>, _) = leading(self.raw())?;
        Ok(items.into_iter().map(|item| self.child(item)).collect())
    }

    pub(crate) fn open(self) -> Result<Opened<'a>, Fault> {
        let raw = self.raw();
        Ok(if self.starts_with('{') {
            Opened::Mapping(pairs(raw, leading(raw)?.0, 0)?)
        } else if self.starts_with('[') && has_any(raw, b"\"{") {
            Opened::List(leading(raw)?.0)
        } else {
            Opened::Leaf
        })
    }

    /// The node as a puzzle reads it.
    pub(crate) fn value(self, arena: &'a Bump) -> Result<Value<'a>, Fault> {
        self.value_at(0, arena)
    }

    fn value_at(self, depth: usize, arena: &'a Bump) -> Result<Value<'a>, Fault> {
        let (raw, inner) = (self.raw(), |node: Self| node.value_at(depth + 1, arena));
        match self.open()? {
            _ if depth > MAX_DEPTH => Err(too_deep(raw)),
            Opened::Mapping(entries) => {
                let entries =
                    entries.into_iter().map(|[key, value]| Ok([inner(key)?, inner(value)?]));
                Ok(raw.with_entries(arena.alloc_slice_try_fill_iter(entries)?))
            }
            Opened::List(items) => {
                let items = items.into_iter().map(|item| inner(self.child(item)));
                Ok(raw.with_items(arena.alloc_slice_try_fill_iter(items)?))
            }
            Opened::Leaf if self.starts_with('"') => {
                let inside = raw.slice(&raw.text()[1..raw.text().len() - 1]);
                Ok(match inside.text().contains('\\') {
                    true => standing_for(inside, &leading::<String>(raw)?.0, arena).as_string(),
                    false => inside.as_string(),
                })
            }
            Opened::Leaf => Ok(raw),
        }
    }
}

/// With no early exit inside a chunk, this runs on vector instructions.
fn has_any<const N: usize>(text: Value, marks: &[u8; N]) -> bool {
    let is_mark = |byte: u8| marks.iter().fold(false, |found, &mark| found | (byte == mark));
    text.text()
        .as_bytes()
        .chunks(1024)
        .any(|chunk| chunk.iter().fold(false, |found, &byte| found | is_mark(byte)))
}
