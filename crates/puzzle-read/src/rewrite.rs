//! Texts made from the user's text, which remember the way back to it.

use std::ops::Range;

use crate::text::{Anchor, Origin, Value};
use bumpalo::Bump;
use rustc_hash::FxHashSet;

/// Past this many anchors, places in messages drift, which beats running out of memory.
const MAX_ANCHORS: usize = 30_000_000;

#[derive(Default)]
pub(crate) struct Rewrite {
    pub(crate) text: String,
    anchors: Vec<Anchor>,
    /// Where the mappings start that YAML has merged into others.
    pub(crate) templates: FxHashSet<usize>,
}

impl Rewrite {
    /// Notes that what is written next comes from byte `old` of the original.
    pub(crate) fn anchor(&mut self, old: usize) {
        self.push(Anchor { new: self.text.len() as u32, old: old as u32 });
    }

    fn push(&mut self, anchor: Anchor) {
        let drift = |anchor: &Anchor| anchor.old.wrapping_sub(anchor.new);
        if self.anchors.last().map(drift) != Some(drift(&anchor))
            && self.anchors.len() < MAX_ANCHORS
        {
            self.anchors.push(anchor);
        }
    }

    /// Writes a stretch of itself again. Its places stay those of the first.
    pub(crate) fn repeat(&mut self, stretch: Range<usize>) {
        let [first, end] = [stretch.start + 1, stretch.end]
            .map(|at| self.anchors.partition_point(|it| (it.new as usize) < at));
        let shift = (self.text.len() - stretch.start) as u32;
        for index in first.saturating_sub(1)..end {
            let Anchor { new, old } = self.anchors[index];
            let late = (stretch.start as u32).saturating_sub(new);
            self.push(Anchor { new: new + late + shift, old: old + late });
        }
        self.text.extend_from_within(stretch);
    }

    /// Calls `read` with the new text, as a value whose faults point into `original`.
    pub(crate) fn read<T>(&self, original: Value, read: impl FnOnce(Value) -> T) -> T {
        read(Origin::new(original, &self.anchors).value(&self.text))
    }
}

/// `text` as a value that starts where `original` does, such as a string without its escapes.
pub(crate) fn standing_for<'a>(original: Value<'a>, text: &str, arena: &'a Bump) -> Value<'a> {
    arena.alloc(Origin::new(original, &[])).value(arena.alloc_str(text))
}
