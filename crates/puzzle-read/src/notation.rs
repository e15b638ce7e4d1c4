//! What a puzzle tells the reader about the ways in which people write it.

use puzzle_core::{Portable, Puzzle};

use crate::text::{Fault, Record, Value};

/// The instance of a notation's puzzle.
pub type Instance<N> = <<N as Notation>::Puzzle as Puzzle>::Instance;
/// The witness of a notation's puzzle.
pub type Witness<N> = <<N as Notation>::Puzzle as Puzzle>::Witness;

/// How the cases of a puzzle are written.
pub trait Notation {
    /// The puzzle.
    type Puzzle: Portable<Answer: ReadAnswer>;

    /// The parts of an instance, in the order in which they come without names.
    const FIELDS: &'static [Field];
    /// A small case without names, for the message that no case was found.
    const EXAMPLE: &'static str;
    /// Whether the order of the items, such as cubes, can change the answer.
    const IS_ORDERED: bool = false;
    /// Whether `2..10` in its phrase stands for a case with each of those numbers.
    const TAKES_RANGES: bool = false;

    /// Builds an instance from the values of one case.
    fn read(record: &Record) -> Result<Reading<Instance<Self>>, Fault>;

    /// Whether a line with no name on it is meant as the puzzle's phrase, and not as prose.
    fn is_phrase(_line: Value) -> bool {
        false
    }

    /// Whether a line that is no phrase comes so near to one that it must not pass for prose.
    fn is_nearly_phrase(_line: Value) -> bool {
        false
    }

    /// Whether a table with these column names has a row for each item of the puzzle's paragraph.
    fn is_item_header(_names: &[&str]) -> bool {
        false
    }

    /// Whether a column of such a table gives a part of the item, such as a face.
    fn is_item_part(_name: &str) -> bool {
        false
    }
}

/// How the witnesses of a puzzle are written.
pub trait WitnessNotation: Notation {
    /// How the text that `puzzle solve` prints for people begins.
    const HEADLINE: &'static str;

    /// Reads a witness, legal or not.
    fn read_witness(
        instance: &Instance<Self>,
        value: Value,
    ) -> Result<Reading<Witness<Self>>, Fault>;

    /// Whether a text is a witness as it is written out for people. [`Self::read_witness`] then gets
    /// all of it, with its titles and marks.
    fn is_written_out(_: &Instance<Self>, text: Value) -> bool {
        Self::is_explanation(text)
    }

    /// Whether a text is one that `puzzle solve` printed for people.
    fn is_explanation(text: Value) -> bool {
        let (first, rest) = text.text().trim_start().split_once('\n').unwrap_or_default();
        let goes_on = ["Optimal: ", "Not proved", "Proved: "].iter().any(|it| rest.starts_with(it));
        first.starts_with(Self::HEADLINE) && (goes_on || first.trim_end().ends_with(": yes"))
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

/// One named part of an instance.
#[derive(Clone, Copy, Debug)]
pub struct Field {
    /// Its JSON key, then other names that people use, in lower case without spaces.
    pub names: &'static [&'static str],
    /// How it is written.
    pub shape: Shape,
    /// Other words that speak of it. They are never read, but text that has one is not passed over.
    pub cues: &'static [&'static str],
}

impl Field {
    /// A field with these names, the JSON key first.
    pub const fn new(names: &'static [&'static str], shape: Shape) -> Self {
        Self { names, shape, cues: &[] }
    }

    /// Gives it [cues](Self::cues).
    pub const fn with_cues(self, cues: &'static [&'static str]) -> Self {
        Self { cues, ..self }
    }

    /// The JSON key.
    pub fn name(&self) -> &'static str {
        self.names[0]
    }
}

/// How a field is written. A puzzle has either columns or one phrase.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    /// The length of the columns, which may be left out.
    Length,
    /// A list with one number for each item, such as each card.
    Column,
    /// Text in the puzzle's own notation. Without a name, each line is a case.
    Phrase,
    /// Like a phrase, but a case runs on to the next blank line.
    Paragraph,
    /// An optional value, which is always named.
    Setting,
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
        Self { value, note: Some(note), others: Vec::new() }
    }
}

/// An answer that can be read from text.
pub trait ReadAnswer: Sized {
    /// Reads it.
    fn read(value: Value) -> Result<Self, Fault>;
}

impl ReadAnswer for u32 {
    fn read(value: Value) -> Result<Self, Fault> {
        value.number()
    }
}

impl ReadAnswer for usize {
    fn read(value: Value) -> Result<Self, Fault> {
        value.number()
    }
}

impl ReadAnswer for bool {
    fn read(value: Value) -> Result<Self, Fault> {
        value.flag()
    }
}

/// Whether `word` is `meant` in any case, but for one letter added, lost or changed, or two swapped.
pub fn is_slip(word: &str, meant: &str) -> bool {
    strsim::osa_distance(&word.to_lowercase(), &meant.to_lowercase()) == 1
}
