//! Steps on a flat board, spelt as a walker sees them.

use puzzle_core::grid::Step;

use crate::route::Route;

/// A direction of travel, and the direction to the right of it.
#[derive(Clone, Copy)]
pub(super) struct Heading {
    ahead: Step,
    right: Step,
}

impl Heading {
    pub(super) fn along(axis: usize, across: usize) -> Self {
        Self { ahead: Step::new(axis, true), right: Step::new(across, true) }
    }

    pub(super) fn turned_right(self) -> Self {
        Self { ahead: self.right, right: self.ahead.reversed() }
    }

    pub(super) fn turned_left(self) -> Self {
        Self { ahead: self.right.reversed(), right: self.ahead }
    }

    /// The opposite direction, with the same side to the right.
    pub(super) fn reversed(self) -> Self {
        Self { ahead: self.ahead.reversed(), ..self }
    }

    /// The same direction, with left and right swapped.
    pub(super) fn mirrored(self) -> Self {
        Self { right: self.right.reversed(), ..self }
    }

    /// Steps spelt `a`head, `b`ack, `r`ight and `l`eft.
    pub(super) fn go(self, spelling: &str) -> Route {
        let step = |letter| match letter {
            'a' => self.ahead,
            'b' => self.ahead.reversed(),
            'r' => self.right,
            _ => self.right.reversed(),
        };
        Route::of(&spelling.chars().map(step).collect::<Vec<_>>())
    }

    /// Through some tiles, to the entry of the next.
    pub(super) fn straight(self, tiles: usize) -> Route {
        self.go("rala").repeat(tiles)
    }

    /// Through some tiles and round a right turn in the next.
    pub(super) fn then_right(self, tiles: usize) -> Route {
        Route::chain([self.straight(tiles), self.go("rar")])
    }
}
