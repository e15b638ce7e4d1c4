//! What a puzzle tells the reader about the ways in which people write it.

use puzzle_core::{Portable, Puzzle};

use crate::{Lines, Names, Record, Result, Schema, Value, Whole, lists};

/// The complaint about a text for people that does not hold its whole witness.
pub const SHORTENED: &str = "this text is shortened; give what `solve --format json` writes";

/// What comes before a witness in the text of a puzzle with no words of its own for one.
pub const WITNESS_LABEL: &str = "Witness: ";

/// The instance of a notation's puzzle.
pub type Instance<N> = <<N as Notation>::Puzzle as Puzzle>::Instance;
/// The witness of a notation's puzzle.
pub type Witness<N> = <<N as Notation>::Puzzle as Puzzle>::Witness;

/// How the cases and witnesses of a puzzle are written. For a case of lists and numbers, the schema says all.
pub trait Notation {
    /// The puzzle.
    type Puzzle: Portable<Answer: ReadAnswer>;

    /// Its fields.
    const SCHEMA: &'static Schema;
    /// How the text that `puzzle solve` prints for people begins.
    const HEADLINE: &'static str = "Answer: ";
    /// Its grammar, which finds the cases in typed text.
    const READ_TEXT: fn(&mut Lines) -> Result<()> = lists::read_text;

    /// Builds an instance from the values of one whole case.
    fn read(record: &Record, names: &Names) -> Result<Reading<Instance<Self>>> {
        lists::instance(record, names).map(Reading::plain)
    }

    /// Reads a witness, legal or not. The default suits a number, a truth, or lists of numbers.
    fn read_witness(_: &Instance<Self>, mut value: Value) -> Result<Reading<Witness<Self>>> {
        if is_explanation(value, Self::HEADLINE) {
            let after =
                |label| value.text().lines().find_map(|line| line.trim().strip_prefix(label));
            value =
                after(WITNESS_LABEL).or(after(Self::HEADLINE)).map_or(value, |it| value.slice(it));
        }
        lists::numbers(value, Self::SCHEMA.most_items).map(Reading::plain)
    }

    /// Whether a text is a drawing of a witness. [`Self::read_witness`] then gets all of it.
    fn is_written_out(_: &Instance<Self>, _text: Value) -> bool {
        false
    }

    /// The names of the columns, when a witness is written as a table.
    fn witness_columns(_: &Instance<Self>) -> Vec<String> {
        Vec::new()
    }

    /// Whether a line of words can be a row of a witness, and not its title.
    fn is_witness_row(_line: Value) -> bool {
        false
    }
}

/// Whether a text is one that `puzzle solve` printed for people, and begins with `headline`.
pub fn is_explanation(text: Value, headline: &str) -> bool {
    let (first, rest) = text.text().trim_start().split_once('\n').unwrap_or_default();
    let goes_on = ["Optimal: ", "Not proved", "Proved: "].iter().any(|it| rest.starts_with(it));
    first.starts_with(headline) && (goes_on || first.trim_end().ends_with(": yes"))
}

/// Something read from text, and how, when there was a choice.
#[derive(Clone, Debug)]
pub struct Reading<T> {
    /// What was read.
    pub value: T,
    /// Which reading was used.
    pub note: Option<String>,
    /// Other things that the text could have meant, each with the text that would say so.
    pub others: Vec<(String, T)>,
}

impl<T> Reading<T> {
    /// A value that could be read in one way only.
    pub fn plain(value: T) -> Self {
        Self { value, note: None, others: Vec::new() }
    }

    /// A reading of something that is made from the value. It keeps the note, but not the others.
    pub fn map<U>(self, make: impl FnOnce(T) -> U) -> Reading<U> {
        Reading { value: make(self.value), note: self.note, others: Vec::new() }
    }

    /// A value, with the reading that gave it.
    pub fn noted(value: T, note: String) -> Self {
        Self { note: Some(note), ..Self::plain(value) }
    }
}

/// An answer that can be read from text.
pub trait ReadAnswer: Sized {
    /// Reads it.
    fn read(value: Value) -> Result<Self>;
}

impl<T: Whole> ReadAnswer for T {
    fn read(value: Value) -> Result<Self> {
        value.number()
    }
}

impl ReadAnswer for bool {
    fn read(value: Value) -> Result<Self> {
        value.flag()
    }
}
