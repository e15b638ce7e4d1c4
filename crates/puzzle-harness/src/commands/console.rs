//! How a command speaks to its caller.

use puzzle_read::Reading;
use std::fmt::Display;
use std::io::{self, BufWriter, Write};

use crate::present::Present;
use crate::table::{text_cell, value_cell};
use puzzle_core::prose::{counted, excerpt, joined};
use puzzle_core::{Budget, Outcome};
use serde::Serialize;

pub(crate) const MOST_LETTERS_IN_A_NAME: usize = 200;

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
pub(crate) struct Position {
    pub(crate) index: usize,
    pub(crate) count: usize,
    /// What its file calls it.
    pub(crate) name: Option<String>,
}

impl Position {
    pub(crate) const ONLY: Self = Self { index: 0, count: 1, name: None };

    fn label<P: Present>(&self, instance: &P::Instance) -> String {
        self.name
            .as_ref()
            .map_or_else(|| P::short_form(instance), |name| excerpt(name, MOST_LETTERS_IN_A_NAME))
    }

    /// Heads the text result of a case, if there are several.
    pub(crate) fn write_heading<P: Present>(
        &self,
        instance: &P::Instance,
        out: &mut dyn Write,
    ) -> io::Result<()> {
        let (gap, number, count) =
            (if self.index > 0 { "\n" } else { "" }, self.index + 1, self.count);
        match count {
            1 => Ok(()),
            _ => writeln!(out, "{gap}Case {number} of {count}: {}", self.label::<P>(instance)),
        }
    }

    /// Writes a case's row of a table, under the header if it is the first. `columns` follow its name.
    pub(crate) fn write_row<P: Present>(
        &self,
        instance: &P::Instance,
        columns: &[(&str, &dyn Display)],
        is_proved: bool,
        out: &mut dyn Write,
    ) -> io::Result<()> {
        if self.index == 0 {
            writeln!(
                out,
                "case\t{}\tproved",
                joined(columns.iter().map(|(title, _)| title), "\t")
            )?;
        }
        let (label, cells) = (
            self.label::<P>(instance),
            joined(columns.iter().map(|(_, cell)| value_cell(cell)), "\t"),
        );
        writeln!(out, "{}\t{cells}\t{}", text_cell(&label), if is_proved { "yes" } else { "no" })
    }

    /// Writes the JSON result of a case, with its name, and its number if there are several.
    pub(crate) fn write_json(
        &self,
        result: &impl Serialize,
        out: &mut dyn Write,
    ) -> io::Result<()> {
        #[derive(Serialize)]
        struct Numbered<'a, T> {
            #[serde(flatten)]
            result: T,
            #[serde(skip_serializing_if = "Option::is_none")]
            case: Option<usize>,
            #[serde(skip_serializing_if = "Option::is_none")]
            name: &'a Option<String>,
        }
        let case = (self.count > 1).then_some(self.index + 1);
        json_line(&Numbered { result, case, name: &self.name }, out)
    }
}

pub(crate) fn note_if_unproved<P: Present>(outcome: &Outcome<P>, console: &mut dyn Console) {
    if !outcome.is_optimal() {
        let (answer, bound) = (outcome.answer(), outcome.bound());
        console.note(&format!("{answer} is not proved best; the bound is {bound}"));
    }
}

/// Says how many cases Ctrl-C has left out.
pub(crate) fn note_unreached(done: usize, count: usize, console: &mut dyn Console) -> Status {
    console.note(&format!(
        "stopped with {} of {} not reached",
        count - done,
        counted(count, "case")
    ));
    Status::Unproved
}

/// Writes one line of JSON.
pub(crate) fn json_line(value: &impl Serialize, out: &mut dyn Write) -> io::Result<()> {
    let mut out = BufWriter::with_capacity(1 << 16, out);
    serde_json::to_writer(&mut out, value)?;
    out.write_all(b"\n")?;
    out.into_inner().map(|_| ()).map_err(|error| error.into_error())
}
