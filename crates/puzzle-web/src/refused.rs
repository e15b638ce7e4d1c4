//! Why a puzzle cannot read a text, and the ways on that the page can offer.

use std::marker::PhantomData;

use puzzle_harness::{Error, Meaning, Source};
use puzzle_read::{
    Cases, Instance, Kind, Lines, Names, Notation, Part, Reading, Record, Remedy, Result, Schema,
    Value, Witness,
};
use serde::Serialize;

use crate::part::{Play, in_own_words};
use crate::reply::placed;

/// Fewer letters than this could be anything.
const FEWEST_LETTERS_OF_A_CASE: usize = 7;
const FOUND: &str = "a case was found";

#[derive(Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) struct Refused {
    message: String,
    /// Whether it has the form of a case of this puzzle, and only a value or an extra name is wrong.
    is_near: bool,
    /// The names that the user can explain, each with the field that it may be a slip for.
    unknown: Vec<(String, Option<String>)>,
    /// What such a name can stand for.
    choices: Vec<String>,
    /// Whether it could be read as typed text, in place of a document.
    may_be_plain: bool,
}

impl Refused {
    pub(crate) fn new<P: Play>(error: Error, sources: &[Source], text: &str) -> Self {
        let mut refused = Self::default();
        let word = |field: &str| in_own_words::<P>(field, text);
        if let Error::Input { remedy: Some(remedy), .. } = &error {
            match &**remedy {
                Remedy::ReadAsText => refused.may_be_plain = true,
                Remedy::Names { unknown, choices } => {
                    let names = unknown.iter().map(|it| (it.name.clone(), it.guess.map(word)));
                    refused.unknown = names.collect();
                    refused.choices = choices.iter().map(|field| word(field)).collect();
                }
            }
        }
        let left_out = refused.unknown.iter().map(|it| Meaning { name: it.0.clone(), means: None });
        let has_case = |source: &Source| {
            let mut trial = puzzle_read::Source::new(&source.name, source.text());
            trial.meanings = left_out.clone().collect();
            Cases::<Probe<P::Notation>>::read(&trial).is_err_and(|fault| fault.message == FOUND)
        };
        let is_near = sources.iter().all(has_case);
        Self { message: word(&placed(error, sources.len() > 1)), is_near, ..refused }
    }
}

/// A notation that finds the same cases as `N`, and stops at the first without reading it.
struct Probe<N>(PhantomData<N>);

impl<N: Notation> Notation for Probe<N> {
    type Puzzle = N::Puzzle;

    const SCHEMA: &'static Schema = N::SCHEMA;
    const HEADLINE: &'static str = N::HEADLINE;
    const READ_TEXT: fn(&mut Lines) -> Result<()> = N::READ_TEXT;

    fn read(record: &Record, _: &Names) -> Result<Reading<Instance<N>>> {
        let is_box =
            |(field, value): Part| field.kind == Kind::Phrase && value.contains(['x', '×']);
        let letters: usize = record.values().map(|(_, value)| value.len()).sum();
        let is_telling = letters >= FEWEST_LETTERS_OF_A_CASE
            || record.values().count() > 1
            || record.values().any(is_box);
        Err(record.fault(if is_telling { FOUND } else { "" }))
    }

    fn read_witness(instance: &Instance<N>, value: Value) -> Result<Reading<Witness<N>>> {
        N::read_witness(instance, value)
    }
}
