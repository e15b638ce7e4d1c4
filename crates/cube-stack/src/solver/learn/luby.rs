//! When to restart: after 1, 1, 2, 1, 1, 2, 4, … units of conflicts (Luby, Sinclair and Zuckerman).

use crate::solver::tuning::*;

#[derive(Default)]
pub(super) struct Luby {
    /// The sequence is made of runs that double from 1. Run `r` doubles as often as 2 divides `r + 1`.
    runs: u64,
    doublings: u32,
    conflicts: u64,
}

impl Luby {
    /// Counts a conflict, and says whether to restart after it.
    pub(super) fn is_due(&mut self) -> bool {
        self.conflicts += 1;
        if self.conflicts < CONFLICTS_IN_A_RESTART << self.doublings {
            return false;
        }
        *self = if self.doublings == self.runs.trailing_ones() {
            Self { runs: self.runs + 1, ..Self::default() }
        } else {
            Self { runs: self.runs, doublings: self.doublings + 1, conflicts: 0 }
        };
        true
    }
}
