//! What a sweep remembers of the cells that it has decided: how they join the cells still to come.
//!
//! Each undecided cell that a step may already have reached has a *slot*. It is empty, or full with two
//! steps, or a *loose end* with one. A loose end knows the axis of its step, and its *mate*: the other end
//! of its strand, which is another slot or an end of the snake.
//!
//! ```text
//!    ┌─┐ ╶─┐
//!  ┌─┘ └─┐ │      a and b are mates, and c leads to an end.
//!  a  ·  b c
//! ```

use std::hash::BuildHasher;

use rustc_hash::FxBuildHasher;

pub(super) type Slot = u8;

/// The slots that cells can have. With the three counts before them, a frontier is one cache line.
pub(super) const SLOTS: std::ops::Range<Slot> = 3..END;
/// Stands for an end of the snake, in place of a slot.
pub(super) const END: Slot = 63;
/// The axis of a step that lies along none of the three that are swept.
pub(in crate::solver) const NO_AXIS: u8 = 3;

const FREE_ENDS: usize = 0;
const LOOSE_ENDS: usize = 1;
const IS_WHOLE: usize = 2;

/// Any other byte is a loose end: its mate, above two bits for its axis.
const EMPTY: u8 = 0;
const FULL: u8 = 1;

#[derive(Clone, Copy)]
#[repr(align(64))]
pub(super) struct Frontier([u8; 64]);

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Steps {
    None,
    /// With its axis.
    One(u8),
    Two,
}

impl Frontier {
    pub(super) fn new(free_ends: u8) -> Self {
        let mut bytes = [EMPTY; 64];
        bytes[FREE_ENDS] = free_ends;
        Self(bytes)
    }

    /// Whether the snake is complete, so that no other cell can be used.
    pub(super) fn is_whole(&self) -> bool {
        self.0[IS_WHOLE] == 1
    }

    pub(super) fn has_free_end(&self) -> bool {
        self.0[FREE_ENDS] > 0
    }

    pub(super) fn steps_at(&self, slot: Slot) -> Steps {
        match self.byte(slot) {
            EMPTY => Steps::None,
            FULL => Steps::Two,
            loose => Steps::One(loose & NO_AXIS),
        }
    }

    /// Lets no more steps reach a slot that has none.
    pub(super) fn shut(&mut self, slot: Slot) {
        self.set(slot, FULL);
    }

    pub(super) fn release(&mut self, slot: Slot) {
        self.set(slot, EMPTY);
    }

    /// Ends the snake at a slot. False if that is not legal, and the frontier is then spoilt.
    #[inline]
    pub(super) fn end_at(&mut self, slot: Slot) -> bool {
        self.0[FREE_ENDS] -= 1;
        self.join([(slot, NO_AXIS), (END, NO_AXIS)], false)
    }

    /// Joins two slots by a strand that meets each along an axis. False if that is not legal, and the
    /// frontier is then spoilt.
    #[inline(always)]
    pub(super) fn join(&mut self, [one, other]: [(Slot, u8); 2], is_closed: bool) -> bool {
        let closes = self.byte(one.0) >> 2 == other.0 && other.0 != END;
        let (Some(first), Some(last)) = (self.attach(one), self.attach(other)) else {
            return false;
        };
        if closes || first == END && last == END {
            self.0[IS_WHOLE] = 1;
            return closes == is_closed && self.0[LOOSE_ENDS] == 0;
        }
        for (slot, mate) in [(first, last), (last, first)] {
            if slot != END {
                self.set(slot, mate << 2 | self.byte(slot) & NO_AXIS);
            }
        }
        true
    }

    /// Gives a slot one more step, and says where its strand then ends on that side.
    #[inline(always)]
    fn attach(&mut self, (slot, axis): (Slot, u8)) -> Option<Slot> {
        if slot == END {
            return Some(END);
        }
        match self.steps_at(slot) {
            Steps::None => {
                self.0[LOOSE_ENDS] += 1;
                self.set(slot, slot << 2 | axis);
                Some(slot)
            }
            Steps::One(own) if own != axis || axis == NO_AXIS => {
                let mate = self.byte(slot) >> 2;
                self.0[LOOSE_ENDS] -= 1;
                self.set(slot, FULL);
                Some(mate)
            }
            _ => None,
        }
    }

    #[inline]
    pub(super) fn digest(&self) -> u64 {
        FxBuildHasher.hash_one(self.0)
    }

    /// As `==`, which would call `memcmp`.
    #[inline]
    pub(super) fn is_same_as(&self, other: &Self) -> bool {
        self.0.iter().zip(&other.0).fold(0, |differences, (a, b)| differences | a ^ b) == 0
    }

    fn byte(&self, slot: Slot) -> u8 {
        self.0[usize::from(slot & END)]
    }

    fn set(&mut self, slot: Slot, byte: u8) {
        self.0[usize::from(slot & END)] = byte;
    }
}
