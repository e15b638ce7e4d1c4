//! What the reader knows of a puzzle, and which unknown keys were likely meant for it.

use puzzle_core::prose::{excerpt, joined};
use puzzle_core::text::{Record, Value};
use puzzle_core::tools::{Field, ReadAnswer, Shape, Tools, is_slip};

use crate::labels::{Role, common_role, describes, normal};
use crate::unused::{MOST_NAMED, Unused};

/// Besides the fields, the keys whose misspelling would lose a check.
const GUARDED: [&str; 7] =
    ["output", "expected", "answer", "witness", "reject", "refuse", "distinct"];

/// A puzzle, and where one reading of a source leaves what it does not use.
#[derive(Clone, Copy)]
pub(crate) struct Schema<'u> {
    pub(crate) unused: &'u Unused,
    pub(crate) fields: &'static [Field],
    pub(crate) is_phrase: fn(Value) -> bool,
    pub(crate) is_nearly_phrase: fn(Value) -> bool,
    pub(crate) is_answer: fn(Value) -> bool,
    pub(crate) is_item_header: fn(&[&str]) -> bool,
    /// Whether the puzzle reads a case that has only this field.
    pub(crate) reads_alone: fn(&'static Field, Value) -> bool,
}

impl<'u> Schema<'u> {
    pub(crate) fn of<P: Tools>(unused: &'u Unused) -> Self {
        Self {
            unused,
            fields: P::FIELDS,
            is_phrase: P::is_phrase,
            is_nearly_phrase: P::is_nearly_phrase,
            is_answer: |value| P::Answer::read(value).is_ok(),
            is_item_header: P::is_item_header,
            reads_alone: |field, value| {
                P::read(&Record::new(0, vec![(field.name(), value)])).is_ok()
            },
        }
    }

    pub(crate) fn shaped(self, shape: Shape) -> impl Iterator<Item = &'static Field> {
        self.fields.iter().filter(move |field| field.shape == shape)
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

    /// Refuses a key that is a slip for one that `is_missing`. A key of a case itself comes with
    /// its value, and is refused too if that could be a setting under another name.
    pub(crate) fn vet(self, key: Value, own: Option<Value>, is_missing: impl Fn(&str) -> bool) {
        if self.role(key.text()).is_some() || self.unused.refusal.borrow().is_some() {
            return;
        }
        let name = normal(key.text());
        // Any short word is near to some short name, so those must at least start alike.
        let is_near = |known: &&str| {
            known.len().abs_diff(name.len()) <= 1
                && (known.len() > 3 || known.len() > 1 && name.starts_with(&known[..1]))
                && is_slip(&name, known)
                && is_missing(known)
        };
        let meant = self.fields.iter().map(Field::name).chain(GUARDED).filter(is_near);
        let advice = match joined(meant, "`, `") {
            meant if !meant.is_empty() => format!("did you mean `{meant}`?"),
            _ if own.is_some_and(|it| self.could_be_setting(it)) => {
                format!("expected {}", self.names())
            }
            _ => return,
        };
        let fault = key.fault(format!("unknown key `{}`; {advice}", excerpt(key.text(), 40)));
        self.unused.refusal.replace(Some(fault));
    }

    /// Vets a key that is not used, and names it.
    pub(crate) fn pass(self, key: Value, own: Option<Value>, is_missing: impl Fn(&str) -> bool) {
        self.vet(key, own, is_missing);
        self.unused.key(key);
    }

    fn could_be_setting(self, value: Value) -> bool {
        let text = value.text();
        let is_cells = value.is_list()
            && (self.is_phrase)(value)
            && text.ends_with([']', ')', '}'])
            && text.contains(|c: char| c.is_ascii_digit())
            && !text.contains(char::is_alphabetic);
        let is_flag = value.flag().is_ok() && value.number::<u8>().is_err();
        self.shaped(Shape::Setting).next().is_some()
            && (is_cells || is_flag || self.role(text).is_some_and(|role| role.is_setting()))
    }

    /// Names the keys of an item, such as a cube, without which it would be an item still.
    pub(crate) fn pass_spare_keys(self, item: Value) {
        let entries = item.entries().unwrap_or_default();
        let names: Vec<&str> = entries.iter().map(|[key, _]| key.text()).collect();
        let is_spare = |&at: &usize| {
            !describes(names[at])
                && !self.role(names[at]).is_some_and(|role| role.is_answer())
                && (self.is_item_header)(&[&names[..at], &names[at + 1..]].concat())
        };
        let spare = (0..names.len()).filter(is_spare).take(MOST_NAMED + 1);
        spare.for_each(|at| self.unused.word(entries[at][0]));
    }
}
