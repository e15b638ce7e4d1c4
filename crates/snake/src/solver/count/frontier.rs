//! What the cells that are decided leave for the rest, in a box of any dimension.
//!
//! Cells are decided in order, a slice at a time, so an edge reaches at most one slice ahead. All that
//! matters about the past is the *strands* that end in that slice, and what is left of the [`Quota`].
//!
//! ```text
//!   decided ┆ ahead
//!     ┌─────┆─ a      a and b are each other's mate
//!     └─────┆─ b
//!   end ────┆─ c      c has no mate: its strand leads to an end of the snake
//! ```

use crate::solver::quota::Quota;

/// The most cells in a slice. With that, a box has at most six long sides.
pub(super) const MAX_SLICE: usize = 36;
/// The cell being decided and the slice after it lie in a ring of this many seats.
const SEATS: usize = MAX_SLICE + 1;
/// In place of a mate's seat.
const NO_MATE: usize = SEATS;

/// The edges that a cell has so far.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Slot {
    Bare,
    Strand { axis: usize, mate: usize },
    Full,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Frontier {
    /// The cell to decide next.
    pub(super) place: u16,
    pub(super) quota: Quota,
    /// Whether the snake is whole, so that no edge may be added.
    pub(super) is_finished: bool,
    /// A byte for each [`Slot`].
    ring: [u8; SEATS],
}

impl Frontier {
    pub(super) fn new(quota: Quota) -> Self {
        Self { place: 0, quota, is_finished: false, ring: [0; SEATS] }
    }

    /// The slot of the cell to decide next.
    pub(super) fn current(&self) -> Slot {
        self.slot(self.seat(0))
    }

    /// Adds the edge to the cell `stride` places on. `None` if that cell is full, or the edge would
    /// complete a piece that is not wanted.
    #[inline]
    pub(super) fn join(mut self, axis: usize, stride: usize, is_closed: bool) -> Option<Self> {
        let (here, there) = (self.seat(0), self.seat(stride));
        // A bare cell is a strand of its own.
        let far_end = |seat: usize| match self.slot(seat) {
            Slot::Bare => Some(seat),
            Slot::Strand { mate, .. } => Some(mate),
            Slot::Full => None,
        };
        let (one, other) = (far_end(here).filter(|_| !self.is_finished)?, far_end(there)?);
        for seat in [here, there] {
            let is_bare = self.slot(seat) == Slot::Bare;
            self.set(seat, if is_bare { Slot::Strand { axis, mate: seat } } else { Slot::Full });
        }
        if one == there { self.finish().filter(|_| is_closed) } else { self.link(one, other) }
    }

    /// Goes on to the next cell. If this one has just one edge, it is an end of the snake.
    pub(super) fn advance(mut self) -> Option<Self> {
        if let Slot::Strand { mate, .. } = self.current() {
            self = self.link(mate, NO_MATE)?;
        }
        self.set(self.seat(0), Slot::Bare);
        self.place += 1;
        Some(self)
    }

    /// Makes these the two ends of one strand.
    fn link(mut self, one: usize, other: usize) -> Option<Self> {
        if one == NO_MATE && other == NO_MATE {
            return self.finish();
        }
        for (seat, mate) in [(one, other), (other, one)] {
            if seat != NO_MATE
                && let Slot::Strand { axis, .. } = self.slot(seat)
            {
                self.set(seat, Slot::Strand { axis, mate });
            }
        }
        Some(self)
    }

    /// The snake is whole, unless a strand ahead is left over.
    fn finish(self) -> Option<Self> {
        let is_open = |ahead: usize| matches!(self.slot(self.seat(ahead)), Slot::Strand { .. });
        (!(1..SEATS).any(is_open)).then_some(Self { is_finished: true, ..self })
    }

    fn seat(&self, ahead: usize) -> usize {
        (usize::from(self.place) + ahead) % SEATS
    }

    fn slot(&self, seat: usize) -> Slot {
        match usize::from(self.ring[seat]) {
            0 => Slot::Bare,
            1 => Slot::Full,
            code => Slot::Strand { axis: (code - 2) / (SEATS + 1), mate: (code - 2) % (SEATS + 1) },
        }
    }

    fn set(&mut self, seat: usize, slot: Slot) {
        self.ring[seat] = match slot {
            Slot::Bare => 0,
            Slot::Full => 1,
            Slot::Strand { axis, mate } => (2 + axis * (SEATS + 1) + mate) as u8,
        };
    }
}
