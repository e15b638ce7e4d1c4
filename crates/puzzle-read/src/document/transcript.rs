//! A text that was made from the user's, with the way back to its places.

use std::borrow::Cow;
use std::ops::Range;

use rustc_hash::FxHashSet;

use crate::{Fault, Value};

#[derive(Default)]
pub(crate) struct Transcript<'a> {
    pub(super) text: Cow<'a, str>,
    anchors: Vec<Anchor>,
    /// Where the mappings start that YAML has merged into others.
    pub(crate) templates: FxHashSet<usize>,
}

/// From byte `new` of the transcript on, it runs level with the source from byte `old`.
#[derive(Clone, Copy)]
struct Anchor {
    new: u32,
    old: u32,
}

impl<'a> Transcript<'a> {
    /// A text that runs level with the source from byte `at`.
    pub(super) fn same(text: Cow<'a, str>, at: usize) -> Self {
        Self { text, anchors: vec![Anchor { new: 0, old: at as u32 }], ..Self::default() }
    }

    pub(crate) fn value(&self) -> Value<'_> {
        Value::new(&self.text, 0)
    }

    /// The byte of the source that byte `at` came from.
    pub(crate) fn place(&self, at: usize) -> usize {
        let before = &self.anchors[..self.anchors.partition_point(|it| it.new as usize <= at)];
        before.last().map_or(at, |it| it.old as usize + at - it.new as usize)
    }

    pub(crate) fn placed(&self, fault: Fault) -> Fault {
        Fault { at: self.place(fault.at), ..fault }
    }

    pub(super) fn push(&mut self, text: &str) {
        self.text.to_mut().push_str(text);
    }

    /// Writes `text`, which comes from byte `old` of the source.
    pub(super) fn push_from(&mut self, text: &str, old: usize) {
        let anchor = Anchor { new: self.text.len() as u32, old: old as u32 };
        let drift = |anchor: &Anchor| anchor.old.wrapping_sub(anchor.new);
        if self.anchors.last().map(drift) != Some(drift(&anchor)) {
            self.anchors.push(anchor);
        }
        self.push(text);
    }

    /// Writes a string, whose first letter is at byte `old` of the source.
    pub(super) fn push_string(&mut self, string: &str, old: usize) {
        self.push("\"");
        if string.bytes().all(|byte| byte.is_ascii_alphanumeric()) {
            self.push_from(string, old);
            self.push("\"");
        } else {
            self.push_from(&serde_json::to_string(string).expect("a string is JSON")[1..], old);
        }
    }

    /// Writes a stretch of itself again, in the place of the alias at byte `old` of the source.
    pub(super) fn repeat(&mut self, stretch: Range<usize>, old: usize) {
        self.push_from("", old);
        self.text.to_mut().extend_from_within(stretch);
    }
}
