//! How a command speaks to its caller.

use std::io::{self, BufWriter, Write};

use puzzle_core::Budget;
use puzzle_core::tools::Reading;

use crate::error::Error;

/// How a command ended. The number is the program's exit code, and 2 is for an [`Error`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    /// Done.
    Done = 0,
    /// A witness, a case or a judged program is wrong.
    Wrong = 1,
    /// A limit or Ctrl-C came before the proof.
    Unproved = 3,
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

/// Which of an input's cases is meant.
#[derive(Clone, Copy)]
pub(crate) struct Position {
    pub(crate) index: usize,
    pub(crate) count: usize,
}

/// Heads the text result of each case, when there are several.
pub(crate) fn heading(
    Position { index, count }: Position,
    console: &mut dyn Console,
) -> io::Result<()> {
    let gap = if index > 0 { "\n" } else { "" };
    if count == 1 { Ok(()) } else { writeln!(console.out(), "{gap}Case {} of {count}", index + 1) }
}

/// Writes one line of JSON.
pub(crate) fn json_line(
    value: &impl serde::Serialize,
    console: &mut dyn Console,
) -> Result<(), Error> {
    let mut out = BufWriter::with_capacity(1 << 16, console.out());
    serde_json::to_writer(&mut out, value)?;
    out.write_all(b"\n")?;
    out.into_inner().map_err(|error| error.into_error())?;
    Ok(())
}
