//! What the reader knows of a puzzle.

use crate::notation::{Field, Notation, ReadAnswer, Shape};
use crate::text::{Record, Value};
use puzzle_core::Puzzle;
use puzzle_core::prose::joined;

use crate::inert::Audit;
use crate::labels::{Role, common_role, normal};

/// A puzzle, and where one reading of a source leaves what it does not use.
#[derive(Clone, Copy)]
pub(crate) struct Schema<'u> {
    pub(crate) audit: &'u Audit,
    /// The keys and columns that the user has asked to leave out.
    ignored: &'u [String],
    pub(crate) is_ordered: bool,
    pub(crate) fields: &'static [Field],
    pub(crate) is_phrase: fn(Value) -> bool,
    pub(crate) is_nearly_phrase: fn(Value) -> bool,
    pub(crate) is_answer: fn(Value) -> bool,
    pub(crate) is_item_header: fn(&[&str]) -> bool,
    pub(crate) is_item_part: fn(&str) -> bool,
    /// Whether the puzzle reads a case that has only this field.
    pub(crate) reads_alone: fn(&'static Field, Value) -> bool,
    /// Whether it reads the same as a list of just one item, such as one cube.
    pub(crate) is_one_item: fn(&'static Field, Value) -> bool,
    /// Whether the puzzle reads a case that has this list for every column.
    pub(crate) fills_columns: fn(Value) -> bool,
}

impl<'u> Schema<'u> {
    pub(crate) fn of<N: Notation>(audit: &'u Audit, ignored: &'u [String]) -> Self {
        Self {
            audit,
            ignored,
            is_ordered: N::IS_ORDERED,
            fields: N::FIELDS,
            is_phrase: N::is_phrase,
            is_nearly_phrase: N::is_nearly_phrase,
            is_answer: |value| <N::Puzzle as Puzzle>::Answer::read(value).is_ok(),
            is_item_header: N::is_item_header,
            is_item_part: N::is_item_part,
            reads_alone: |field, value| {
                N::read(&Record::new(0, vec![(field.name(), value)])).is_ok()
            },
            is_one_item: |field, value| {
                const LONGEST_ITEM: usize = 400;
                let record = Record::new(0, vec![(field.name(), value)]);
                let case = (value.text().len() <= LONGEST_ITEM).then(|| N::read(&record).ok());
                let case = case.flatten().and_then(|it| serde_json::to_value(it.value).ok());
                case.is_some_and(|case| case[field.name()].get(1).is_none())
            },
            fills_columns: |list| {
                let columns = N::FIELDS.iter().filter(|field| field.shape == Shape::Column);
                N::read(&Record::new(0, columns.map(|it| (it.name(), list)).collect())).is_ok()
            },
        }
    }

    pub(crate) fn shaped(self, shape: Shape) -> impl Iterator<Item = &'static Field> {
        self.fields.iter().filter(move |field| field.shape == shape)
    }

    pub(crate) fn has_settings(self) -> bool {
        self.shaped(Shape::Setting).next().is_some()
    }

    /// Whether the only setting is a box, which the phrase shows by its length.
    pub(crate) fn shows_its_settings(self) -> bool {
        self.shaped(Shape::Setting).map(Field::name).eq(["box"])
    }

    /// The field that text without names gives, unless the puzzle has columns.
    pub(crate) fn phrase(self) -> Option<&'static Field> {
        self.shaped(Shape::Phrase).chain(self.shaped(Shape::Paragraph)).next()
    }

    /// Whether the puzzle has a phrase, and takes this value for it.
    pub(crate) fn accepts(self, value: Value) -> bool {
        self.phrase().is_some_and(|field| (self.reads_alone)(field, value))
    }

    /// Whether a value with no name is taken for the phrase, and is more than a fragment of one.
    pub(crate) fn is_whole_phrase(self, value: Value) -> bool {
        (self.is_phrase)(value) && self.accepts(value)
    }

    /// The fields that every case has.
    pub(crate) fn required(self) -> impl Iterator<Item = &'static Field> {
        self.shaped(Shape::Column).chain(self.phrase())
    }

    pub(crate) fn first_required(self) -> &'static str {
        self.required().next().map_or("", Field::name)
    }

    pub(crate) fn names(self) -> String {
        joined(self.fields.iter().map(Field::name), ", ")
    }

    pub(crate) fn role(self, word: &str) -> Option<Role> {
        let name = normal(word);
        let field = self.fields.iter().find(|field| field.names.contains(&&*name));
        field.map(Role::Field).or_else(|| common_role(&name))
    }

    pub(crate) fn ignores(self, name: &str) -> bool {
        self.ignored.iter().any(|ignored| normal(ignored) == normal(name))
    }

    /// The field that a word is a name or a cue of, in any form: `loops`, `Obstacles`, `fronts2`.
    pub(crate) fn field_spoken_of(self, word: &str) -> Option<&'static Field> {
        const ENDINGS: [&str; 7] = ["", "s", "es", "d", "ed", "ing", "ped"];
        let word = normal(word);
        let is_form_of = |stem: &&str| {
            let ending = word.strip_prefix(stem).map(|it| it.trim_end_matches(char::is_numeric));
            stem.len() > 1 && ending.is_some_and(|ending| ENDINGS.contains(&ending))
        };
        self.fields.iter().find(|field| field.names.iter().chain(field.cues).any(is_form_of))
    }
}
