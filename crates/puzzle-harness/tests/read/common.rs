//! Reads for a puzzle that is given by name. An error is a fault with its place.

use puzzle_core::fixture::{self, Set};
use puzzle_core::{Budget, Rng};
use puzzle_harness::task::{Generate, Task};
use puzzle_harness::{Entry, Present};
use puzzle_read::{Case, Cases, Fault, Notation, Schema, Source};
use serde::Serialize;

pub(crate) const PUZZLES: [&str; 5] =
    ["cube-stack", "card-flip", "snake", "snake-cube", "instant-insanity"];

pub(crate) trait Reader {
    fn schema(&self) -> &'static Schema;
    /// Each case as `input=stated answer`.
    fn cases(&self, source: &Source) -> Result<Vec<String>, String>;
    /// The solver's answer to each case.
    fn answers(&self, source: &Source) -> Result<Vec<String>, String>;
    /// Whether every check of every case holds.
    fn passes(&self, source: &Source) -> Result<bool, String>;
    /// Whether `witness` is a best one for the one case of `source`.
    fn is_best(&self, source: &Source, witness: &Source) -> Result<bool, String>;
    /// A case as JSON, of a family that `rng` picks.
    fn generated(&self, size: usize, rng: &mut Rng) -> String;
}

pub(crate) fn reader(puzzle: &str) -> &'static dyn Reader {
    match puzzle {
        "cube-stack" => &cube_stack::CubeStack,
        "card-flip" => &card_flip::CardFlip,
        "snake" => &snake::CubicSnake,
        "snake-cube" => &snake_cube::SnakeCube,
        "instant-insanity" => &instant_insanity::InstantInsanity,
        _ => crate::declared::DECLARED.iter().find(|it| it.0 == puzzle).expect(puzzle).1,
    }
}

fn placed(source: &Source, fault: Fault) -> String {
    let pointer = source.point_at(fault.at);
    format!("{}: {}{}", pointer.place, fault.message, pointer.snippet)
}

fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).unwrap()
}

fn answer<P: Present>(instance: &P::Instance) -> P::Answer {
    P::solve(instance, &Budget::unlimited()).answer()
}

fn each<P: Present, T>(
    source: &Source,
    take: impl Fn(Case<P>) -> Result<T, Fault>,
) -> Result<Vec<T>, String> {
    let mut all = Vec::new();
    Cases::<P::Notation>::read(source)
        .and_then(|cases| cases.try_for_each(|case| take(case).map(|it| all.push(it))))
        .map_err(|fault| placed(source, fault))?;
    Ok(all)
}

impl<P: Present> Reader for P {
    fn schema(&self) -> &'static Schema {
        P::Notation::SCHEMA
    }

    fn cases(&self, source: &Source) -> Result<Vec<String>, String> {
        each::<P, _>(source, |case| {
            let stated = case.answer.map(|answer| format!("={answer}")).unwrap_or_default();
            Ok(json(&case.instance?.value) + &stated)
        })
    }

    fn answers(&self, source: &Source) -> Result<Vec<String>, String> {
        each::<P, _>(source, |case| Ok(answer::<P>(&case.instance?.value).to_string()))
    }

    fn passes(&self, source: &Source) -> Result<bool, String> {
        let cases = each::<P, _>(source, |case| {
            let instance = case.instance.map(|it| it.value).map_err(|fault| fault.message);
            let mut typed = fixture::Case::<P>::new(1, instance);
            (typed.answer, typed.checks) = (case.answer, case.checks?);
            Ok(typed)
        })?;
        let set = Set::new(&source.name, cases).map_err(|error| error.to_string())?;
        Ok(set.verify(&Budget::unlimited()).all_passed())
    }

    fn is_best(&self, source: &Source, witness: &Source) -> Result<bool, String> {
        let instance = each::<P, _>(source, |case| Ok(case.instance?.value))?.remove(0);
        let read = puzzle_read::witnesses::<P::Notation, _>(
            witness,
            &[&instance],
            P::Notation::read_witness,
        );
        let read = read.map_err(|fault| placed(witness, fault))?;
        Ok(P::check(&instance, &read[0].value).is_ok_and(|it| it == answer::<P>(&instance)))
    }

    fn generated(&self, size: usize, rng: &mut Rng) -> String {
        let (entry, mut out) = (Entry::find(P::NAME).unwrap(), Vec::new());
        let family = Some(entry.families[rng.below(entry.families.len())].to_owned());
        let (size, seed) = (Some(size), rng.next_u64());
        let task =
            Generate { family, size, seed, cases: 1, unique: false, out: None, force: false };
        (entry.perform)(Task::Generate(task), &mut out).unwrap();
        String::from_utf8(out).unwrap().trim_end().to_owned()
    }
}

pub(crate) fn decoded(name: &str, bytes: &[u8]) -> Source {
    Source::new(name, puzzle_core::decode::text(bytes).unwrap())
}

pub(crate) fn read(puzzle: &str, text: &str) -> Result<Vec<String>, String> {
    reader(puzzle).cases(&Source::new("text", text))
}

/// Each text gives these cases, with any line ending.
pub(crate) fn all_read_as(puzzle: &str, expected: &[&str], texts: &[&str]) {
    let endings =
        texts.iter().flat_map(|text| ["\n", "\r\n", "\r"].map(|ending| text.replace('\n', ending)));
    let wrong: Vec<_> = endings
        .map(|text| (read(puzzle, &text), text))
        .filter(|(got, _)| !got.as_ref().is_ok_and(|got| got == expected))
        .map(|(got, text)| format!("{text:?} gave {got:?}"))
        .collect();
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

/// Each text is refused, with a message that has these words.
pub(crate) fn all_refused(puzzle: &str, texts_and_words: &[(&str, &str)]) {
    let wrong: Vec<String> = texts_and_words
        .iter()
        .map(|&(text, words)| (text, words, read(puzzle, text)))
        .filter(|(_, words, got)| !got.as_ref().is_err_and(|error| error.contains(words)))
        .map(|(text, words, got)| format!("{text:?} should fail with {words:?}, but gave {got:?}"))
        .collect();
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}
