//! What the [`schedule`](super::schedule) asks of a way to settle a part.

use super::best::Best;
use super::colours::Colours;
use super::tuning::*;
use crate::Budget;

/// A method that can stop anywhere hands back after this much work, so that the budget is heard.
pub(super) const WORK_BETWEEN_CHECKS: u64 = 1 << 18;

pub(super) trait Method: Send {
    /// Works on an open part for a moment, and not much beyond `credit`. It adds its work to `best`,
    /// and does none if its next step costs more than that, or if it can do nothing.
    fn advance(&mut self, colours: &Colours, best: &mut Best, credit: u64, budget: &Budget);

    /// What its own progress promises, after `work` in all on a part that is still open.
    fn outlook(&mut self, best: &Best, work: u64) -> Outlook;
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Outlook {
    /// Its progress can be seen, and there is none.
    Stalled,
    /// It shows no progress, but luck may end its search at any time.
    Possible,
    /// It is getting somewhere, but there is no telling how far it has to go.
    Hopeful,
    /// The cubes are of the kind on which it beats the others.
    Favourite,
    /// At its present pace it needs this much more work.
    Needs(f64),
}

/// Remembers a measure of progress, to tell what the last stretch of work has gained.
#[derive(Default)]
pub(super) struct Pace {
    /// The stretch begins at the older of these, so it is the last third to half of the work.
    marks: [Mark; 2],
}

#[derive(Clone, Copy, Default)]
struct Mark {
    work: u64,
    gain: f64,
}

impl Pace {
    /// Notes the totals so far, and gives the work for a unit of gain in the last stretch. `None` if
    /// that has gained no more than `luck` could.
    pub(super) fn lately(&mut self, work: u64, gain: f64, luck: f64) -> Option<f64> {
        if work as f64 > MARK_GROWTH * self.marks[1].work as f64 {
            self.marks = [self.marks[1], Mark { work, gain }];
        }
        let [start, _] = self.marks;
        (gain - start.gain > luck).then(|| (work - start.work) as f64 / (gain - start.gain))
    }
}
