//! Writing that stops soon after its budget is spent, since a witness can be too long ever to write.

use std::io::{self, Write};
use std::time::Duration;

use puzzle_core::Budget;

use crate::{Console, Status};

/// A solve that was stopped still has this long to write the best that it found.
const GRACE: Duration = Duration::from_secs(1);
const GRACE_AFTER_CTRL_C: Duration = Duration::from_millis(400);
const BYTES_BETWEEN_CHECKS: usize = 1 << 18;

struct Limited<'a> {
    out: &'a mut dyn Write,
    budget: &'a Budget,
    unchecked: usize,
    /// Begins when the budget is first seen to be spent.
    grace: Option<Budget>,
    is_cut: bool,
}

/// Calls `write`, and reports if its output had to be cut short.
pub(crate) fn write_within(
    budget: &Budget,
    console: &mut dyn Console,
    write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> io::Result<Status> {
    let mut out = Limited { out: console.out(), budget, unchecked: 0, grace: None, is_cut: false };
    let result = write(&mut out);
    if !out.is_cut {
        return result.map(|()| Status::Done);
    }
    writeln!(console.out())?;
    let cause = if budget.is_cancelled() { "Ctrl-C" } else { "the time limit" };
    console.note(&format!("the output was cut short by {cause}, so the witness is not whole"));
    Ok(Status::Unproved)
}

impl Write for Limited<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if self.unchecked >= BYTES_BETWEEN_CHECKS {
            let grace = if self.budget.is_cancelled() { GRACE_AFTER_CTRL_C } else { GRACE };
            let begin = || Budget::unlimited().with_time_limit(grace);
            self.is_cut = self.budget.is_spent() && self.grace.get_or_insert_with(begin).is_spent();
            if self.is_cut {
                return Err(io::ErrorKind::TimedOut.into());
            }
            self.unchecked = 0;
        }
        self.out.write(bytes).inspect(|written| self.unchecked += written)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.out.flush()
    }
}
