//! What a puzzle tells the `puzzle` program about itself.
//!
//! Solving, checking, generating, verifying and judging are written once, against [`Tools`]. The
//! methods with a default are extras that only some puzzles offer.

mod advice;
mod shrink;

use std::io::{self, BufRead, Write};
use std::ops::ControlFlow;

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::prose::{excerpt, joined};
use crate::text::{Fault, Record, Value};
use crate::{Budget, Count, CountError, Outcome, Puzzle, Rng};
pub use advice::{Advice, Effort};
pub use shrink::{lowerings, removals};

/// One named part of an instance.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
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

    /// The same with these [cues](Self::cues).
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
#[non_exhaustive]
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

/// The method that a test site asks for. It returns the answer.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Method {
    /// The class that it belongs to.
    pub class: &'static str,
    /// Its name.
    pub name: &'static str,
    /// Each is a list if it is a [`Shape::Column`], and otherwise a number.
    pub parameters: &'static [Field],
    /// What goes round a list in the site's test box.
    pub brackets: [char; 2],
    /// Whether the site runs all cases in one process, so that static state carries over.
    pub shares_process: bool,
    /// Whether it gives Python tuples in place of lists.
    pub gives_tuples: bool,
    /// Whether it runs C++ under AddressSanitizer.
    pub checks_memory: bool,
}

impl Method {
    /// The method `class.name`.
    pub const fn new(
        class: &'static str,
        name: &'static str,
        parameters: &'static [Field],
        brackets: [char; 2],
    ) -> Self {
        let (shares_process, gives_tuples, checks_memory) = (false, false, false);
        Self { class, name, parameters, brackets, shares_process, gives_tuples, checks_memory }
    }

    /// The same, run as LeetCode does.
    pub const fn as_on_leetcode(self) -> Self {
        Self { shares_process: true, checks_memory: true, ..self }
    }

    /// The same, run as TopCoder does.
    pub const fn as_on_topcoder(self) -> Self {
        Self { gives_tuples: true, ..self }
    }
}

/// Something read from text, and how, when there was a choice.
#[derive(Clone, Debug)]
#[non_exhaustive]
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

    /// The same reading of something made from the value, with no others.
    pub fn map<U>(self, make: impl FnOnce(T) -> U) -> Reading<U> {
        Reading { value: make(self.value), note: self.note, others: Vec::new() }
    }

    /// A value, with the reading that gave it.
    pub fn noted(value: T, note: String) -> Self {
        Self { value, note: Some(note), others: Vec::new() }
    }
}

/// An answer that can be read from text.
pub trait ReadAnswer: Sized + Serialize + DeserializeOwned + Send + Sync {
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

/// What the checker says of a witness.
pub type Checked<P> = Result<<P as Puzzle>::Answer, <P as Puzzle>::Violation>;

/// A [hint](Advice::hint), or the rule that the attempt breaks.
pub type Hinted<P> = Result<Advice, <P as Puzzle>::Violation>;

/// A puzzle that the `puzzle` program can read, explain, generate and judge.
pub trait Tools:
    Puzzle<
        Instance: Serialize + DeserializeOwned + Clone + PartialEq + Send + Sync,
        Witness: Serialize + DeserializeOwned + Send + Sync,
        Answer: ReadAnswer,
    > + 'static
{
    /// One line for `--help`.
    const ABOUT: &'static str;
    /// The parts of an instance, in the order in which they come without names.
    const FIELDS: &'static [Field];
    /// The families of [`Self::generate`], the default first.
    const FAMILIES: &'static [&'static str];
    /// The size to generate when none is asked for.
    const DEFAULT_SIZE: usize;
    /// The published cases, as fixture lines.
    const PUBLISHED: &'static str;
    /// Cases for the judge that were chosen for their difficulty, as fixture lines.
    const HARD: &'static str = "";
    /// A page for `puzzle help`: what the puzzle is, and how to write a case.
    const HELP: &'static str = Self::ABOUT;
    /// What a solution defines, if the puzzle comes from a site that asks for a method.
    const METHOD: Option<Method> = None;
    /// The methods of [`Self::solve_by`].
    const METHODS: &'static [&'static str] = &[];
    /// The formats of [`Self::write_witness`].
    const FORMATS: &'static [&'static str] = &[];
    /// Whether a judged program prints a witness in place of the answer.
    const JUDGES_WITNESS: bool = false;
    /// Whether the order of the items, such as cubes, can change the answer.
    const IS_ORDERED: bool = false;
    /// Whether `2..10` in its phrase stands for a case with each of those numbers.
    const TAKES_RANGES: bool = false;
    /// How a witness for [`Self::check_stream`] begins.
    const STREAM_PREFIX: Option<&'static str> = None;
    /// What [`Self::count`] counts, if the puzzle has a count.
    const COUNT_RULE: Option<&'static str> = None;

    /// Whether it has [`Self::hint`].
    const GIVES_HINTS: bool = false;
    /// How [`Self::explain`] begins.
    const HEADLINE: Option<&'static str> = None;

    /// Builds an instance from the values of one case.
    fn read(record: &Record) -> Result<Reading<Self::Instance>, Fault>;

    /// Reads a witness, legal or not.
    fn read_witness(
        instance: &Self::Instance,
        value: Value,
    ) -> Result<Reading<Self::Witness>, Fault>;

    /// Whether a text is a witness as it is written out for people, such as by [`Self::explain`].
    /// [`Self::read_witness`] then gets all of it, with its titles and marks.
    fn is_written_out(_: &Self::Instance, text: Value) -> bool {
        Self::is_explanation(text)
    }

    /// Whether a text begins as that of [`Self::explain`] does.
    fn is_explanation(text: Value) -> bool {
        let (first, rest) = text.text().trim_start().split_once('\n').unwrap_or_default();
        let goes_on = ["Optimal: ", "Not proved", "Proved: "].iter().any(|it| rest.starts_with(it));
        Self::HEADLINE.is_some_and(|headline| first.starts_with(headline))
            && (goes_on || first.trim_end().ends_with(": yes"))
    }

    /// Reads the first cells of a witness, and says what can still be made of them.
    fn hint(
        _: &Self::Instance,
        attempt: Value,
        _: &Budget,
    ) -> Result<Reading<Hinted<Self>>, Fault> {
        Err(attempt.fault(format!("{} has no hints", Self::NAME)))
    }

    /// The instance on one line, to tell it from others.
    fn short_form(instance: &Self::Instance) -> String {
        const MOST_LETTERS: usize = 60;
        let json = || serde_json::to_string(instance).expect("an instance can be written as JSON");
        let text = Self::METHOD.map_or_else(json, |method| {
            let arguments = method.parameters.iter().zip(Self::arguments(instance));
            let lists = arguments.filter(|(field, _)| field.shape == Shape::Column);
            let list = |(_, list): (_, Vec<u32>)| {
                format!("[{}]", joined(list.iter().take(MOST_LETTERS), ","))
            };
            joined(lists.map(list), " ")
        });
        excerpt(&text, MOST_LETTERS)
    }

    /// The answer, why, and steps to follow by hand.
    fn explain(instance: &Self::Instance, outcome: &Outcome<Self>) -> String;

    /// A random instance of one of [`Self::FAMILIES`], or why there is none of that size.
    fn generate(family: &str, size: usize, rng: &mut Rng) -> Result<Self::Instance, String>;

    /// The judge's generated case number `index`: within the original problem's constraints, and
    /// made to catch mistakes.
    fn trial(index: usize, rng: &mut Rng) -> Self::Instance;

    /// Simpler cases within the same constraints, the boldest cuts first.
    fn shrink(instance: &Self::Instance) -> impl Iterator<Item = Self::Instance>;

    /// The case as a contest would put it on standard input, unless only JSON can say it.
    fn contest_form(instance: &Self::Instance) -> Option<String>;

    /// The numbers for each parameter of [`Self::METHOD`].
    fn arguments(_: &Self::Instance) -> Vec<Vec<u32>> {
        Vec::new()
    }

    /// A random instance with just one distinct solution. `None` if the budget runs out.
    fn generate_unique(
        _size: usize,
        _: &mut Rng,
        _: &Budget,
    ) -> Result<Option<Self::Instance>, String> {
        Err(format!("{} has no --unique", Self::NAME))
    }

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

    /// The names of the columns, when a witness is written as a table.
    fn witness_columns(_: &Self::Instance) -> Vec<String> {
        Vec::new()
    }

    /// Whether a line of words can be a row of a witness, and not its title.
    fn is_witness_row(_line: Value) -> bool {
        false
    }

    /// The same as [`Puzzle::witness_size`].
    fn witness_len(witness: &Self::Witness) -> usize {
        Self::witness_size(witness)
    }

    /// Solves by one of [`Self::METHODS`], or says why that method does not apply.
    fn solve_by(method: &str, _: &Self::Instance, _: &Budget) -> Result<Outcome<Self>, String> {
        Err(format!("{} has no method {method}", Self::NAME))
    }

    /// Solves for a best witness that is chosen by `seed`, or says why there is no such choice.
    fn solve_seeded(_: &Self::Instance, _seed: u64, _: &Budget) -> Result<Outcome<Self>, String> {
        Err(format!("{} takes no seed", Self::NAME))
    }

    /// Hands `take` one of each distinct best witness, if the puzzle can list them.
    fn each_best(
        _: &Self::Instance,
        _: &Budget,
        _take: &mut dyn FnMut(Outcome<Self>) -> ControlFlow<()>,
    ) -> Option<Result<(), CountError>> {
        None
    }

    /// Writes a witness in one of [`Self::FORMATS`].
    fn write_witness(
        _format: &str,
        _: &Self::Instance,
        _: &Self::Witness,
        _: &mut dyn Write,
    ) -> io::Result<()> {
        Err(io::ErrorKind::Unsupported.into())
    }

    /// Checks the next witness in a stream too long to hold. A fault's place counts from its start.
    fn check_stream(_: &Self::Instance, _: &mut dyn BufRead) -> Result<Checked<Self>, Fault> {
        Err(Fault::new(0, "this puzzle has no streamed witness"))
    }

    /// Help that takes a search of its own, and so is no part of the outcome.
    fn advise(_: &Self::Instance, _: &Outcome<Self>, _: Effort, _: &Budget) -> Option<Advice> {
        None
    }

    /// The same, in view of all that the text could have meant.
    fn advise_on_reading(
        reading: &Reading<Self::Instance>,
        outcome: &Outcome<Self>,
        effort: Effort,
        budget: &Budget,
    ) -> Option<Advice> {
        Self::advise(&reading.value, outcome, effort, budget)
    }

    /// Which of the [other readings](Reading::others) the user may have meant, in view of the outcome.
    fn reconsider(
        _others: &[(String, Self::Instance)],
        _: &Outcome<Self>,
        _: &Budget,
    ) -> Option<Advice> {
        None
    }

    /// Counts solutions by [`Self::COUNT_RULE`].
    fn count(instance: &Self::Instance, budget: &Budget) -> Option<Result<Count, CountError>> {
        Self::count_solutions(instance, budget)
    }

    /// A model for an outside solver that is satisfiable exactly when `target` can be reached.
    fn export(_: &Self::Instance, _target: usize) -> Result<String, String> {
        Err(format!("{} has no model to export", Self::NAME))
    }
}

/// The family that `named` finds for `name`, or the complaint that there is none.
pub fn family_of<Family>(name: &str, named: fn(&str) -> Option<Family>) -> Result<Family, String> {
    named(name).ok_or_else(|| format!("unknown family `{}`", excerpt(name, 40)))
}

/// Whether `word` is `meant` in any case, but for one letter added, lost or changed, or two swapped.
pub fn is_slip(word: &str, meant: &str) -> bool {
    strsim::osa_distance(&word.to_lowercase(), &meant.to_lowercase()) == 1
}
