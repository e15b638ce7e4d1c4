//! How a command speaks to its caller.

use std::io::Write;

use puzzle_core::prose::counted;
use puzzle_core::{Budget, Outcome};
use puzzle_read::Reading;

use crate::Present;

/// How a command ended. The number is the program's exit code, and 2 is for an [`Error`](crate::Error).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    /// Done.
    Done = 0,
    /// A witness, a case or a judged program is wrong.
    Wrong = 1,
    /// A limit or Ctrl-C came before the proof.
    Unproved = 3,
}

impl Status {
    /// The status of two results together.
    pub(crate) fn and(self, other: Self) -> Self {
        if self == Self::Wrong || other == Self::Done { self } else { other }
    }

    pub(crate) fn proved_if(is_proved: bool) -> Self {
        if is_proved { Self::Done } else { Self::Unproved }
    }
}

/// Where a command's results and remarks go, and where its limits come from.
pub trait Console {
    /// For results.
    fn out(&mut self) -> &mut dyn Write;

    /// For a remark that is no part of the result.
    fn note(&mut self, note: &str);

    /// Begins a piece of work that can be stopped, and shows its progress as `counting` units.
    fn begin(&mut self, _counting: Option<&'static str>) -> Budget {
        Budget::unlimited()
    }

    /// Ends that piece of work.
    fn end(&mut self) {}

    /// Whether the user has asked for the whole command to stop.
    fn is_cancelled(&mut self) -> bool {
        false
    }
}

impl dyn Console + '_ {
    /// Does one piece of work that can be stopped.
    pub(crate) fn work<T>(&mut self, work: impl FnOnce(&Budget) -> T) -> T {
        let result = work(&self.begin(None));
        self.end();
        result
    }
}

/// Keeps the results in memory, and drops the remarks.
impl Console for Vec<u8> {
    fn out(&mut self) -> &mut dyn Write {
        self
    }

    fn note(&mut self, _: &str) {}
}

/// Passes on how something was read.
pub(crate) fn announce<T>(reading: Reading<T>, console: &mut dyn Console) -> T {
    reading.note.iter().for_each(|note| console.note(note));
    reading.value
}

pub(crate) fn note_if_unproved<P: Present>(outcome: &Outcome<P>, console: &mut dyn Console) {
    if !outcome.is_optimal() {
        let (answer, bound) = (outcome.answer(), outcome.bound());
        console.note(&format!("{answer} is not proved best; the bound is {bound}"));
    }
}

/// Says how many cases Ctrl-C has left out.
pub(crate) fn note_unreached(done: usize, count: usize, console: &mut dyn Console) -> Status {
    let (left, all) = (count - done, counted(count, "case"));
    console.note(&format!("stopped with {left} of {all} not reached"));
    Status::Unproved
}
