//! The words that say what a value is, and what the reader knows of a puzzle.

use std::sync::LazyLock;

use puzzle_core::prose::{excerpt, joined};
use puzzle_core::text::{Fault, Record, TokenKind, Value};
use puzzle_core::tools::{Field, Shape, Tools, is_slip};
use rustc_hash::FxHashMap;

#[derive(Clone, Copy)]
pub(crate) enum Role {
    Field(&'static Field),
    /// What follows is a case, with or without names.
    Input,
    Answer(Trust),
    Check(Check),
    /// A new case starts here.
    Heading,
    /// What follows is prose.
    Remark,
}

impl Role {
    /// Whether it labels a case, or a part of one.
    pub(crate) fn is_data(self) -> bool {
        matches!(self, Self::Field(_) | Self::Input)
    }
}

/// A console shows a program's `Output` beside what was `Expected`, and the second counts.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Trust {
    Output,
    Expected,
}

/// The keys of a fixture line, besides its input and its answer.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Check {
    Witness,
    Reject,
    Refuse,
    Distinct,
    Raw,
}

const VOCABULARY: [(Role, &str); 10] = [
    (
        Role::Input,
        "input inputs in stdin args arguments params testcase testcases exampletestcases \
         sampletestcase sampleinput 输入",
    ),
    (
        Role::Answer(Trust::Output),
        "output outputs out stdout result return returns sampleoutput 输出",
    ),
    (
        Role::Answer(Trust::Expected),
        "expected expect expectedoutput expectedresult answer ans want 答案 预期结果",
    ),
    (Role::Check(Check::Witness), "witness"),
    (Role::Check(Check::Reject), "reject"),
    (Role::Check(Check::Refuse), "refuse"),
    (Role::Check(Check::Distinct), "distinct"),
    (Role::Check(Check::Raw), "raw"),
    (Role::Heading, "example examples case cases test tests sample 示例"),
    (
        Role::Remark,
        "explanation note notes name title description comment source id index puzzle \
         default defaults 解释",
    ),
];

/// Besides the fields, the keys whose misspelling would lose a check.
const GUARDED: [&str; 7] =
    ["output", "expected", "answer", "witness", "reject", "refuse", "distinct"];

static ROLES: LazyLock<FxHashMap<&str, Role>> = LazyLock::new(|| {
    let with_role =
        |&(role, words): &(Role, &'static str)| words.split(' ').map(move |word| (word, role));
    VOCABULARY.iter().flat_map(with_role).collect()
});

/// A name without case, punctuation or an object in front: `self.Fronts` is `fronts`.
pub(crate) fn normal(word: &str) -> String {
    let word = word.trim_end_matches('.').rsplit('.').next().unwrap_or(word);
    if word.len() <= 40 && word.bytes().all(|byte| byte.is_ascii_alphanumeric()) {
        return word.to_ascii_lowercase();
    }
    word.chars().take(40).filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}

/// The role of a [`normal`] name that means the same for every puzzle. It may be numbered: `input1`.
pub(crate) fn common_role(name: &str) -> Option<Role> {
    ROLES.get(name.trim_end_matches(|c: char| c.is_ascii_digit())).copied()
}

/// All that the reader knows of a puzzle.
#[derive(Clone, Copy)]
pub(crate) struct Schema {
    fields: &'static [Field],
    pub(crate) is_phrase: fn(Value) -> bool,
    pub(crate) is_nearly_phrase: fn(Value) -> bool,
    pub(crate) is_item_header: fn(&[&str]) -> bool,
    /// Whether the puzzle reads a case that has only this field.
    pub(crate) reads_alone: fn(&'static Field, Value) -> bool,
}

impl Schema {
    pub(crate) fn of<P: Tools>() -> Self {
        Self {
            fields: P::FIELDS,
            is_phrase: P::is_phrase,
            is_nearly_phrase: P::is_nearly_phrase,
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
        let field = self.fields.iter().find(|field| field.names.contains(&name.as_str()));
        field.map(Role::Field).or_else(|| common_role(&name))
    }

    /// Refuses an unknown key that looks like a slip for a known one that `is_missing`.
    pub(crate) fn refuse_slip(
        self,
        key: Value,
        is_missing: impl Fn(&str) -> bool,
    ) -> Result<(), Fault> {
        let name = normal(key.text());
        // Any short word is near to some short name, so those must at least start alike.
        let is_near = |known: &&str| {
            known.len().abs_diff(name.len()) <= 1
                && (known.len() > 3 || known.len() > 1 && name.starts_with(&known[..1]))
                && is_slip(&name, known)
                && is_missing(known)
        };
        match joined(self.fields.iter().map(Field::name).chain(GUARDED).filter(is_near), "`, `") {
            meant if meant.is_empty() => Ok(()),
            meant => Err(unknown(key, &format!("did you mean `{meant}`?"))),
        }
    }

    /// Refuses an unknown key whose value could be meant as one of the puzzle's optional fields.
    pub(crate) fn refuse_setting(self, key: Value, value: Value) -> Result<(), Fault> {
        let names_setting = || matches!(self.role(value.text()), Some(Role::Field(field)) if field.shape == Shape::Setting);
        let is_setting = value.flag().is_ok() && value.number::<u8>().is_err()
            || value.is_list()
                && value.text().ends_with([']', ')', '}'])
                && value.text().contains(|c: char| c.is_ascii_digit())
                && !value.text().contains(char::is_alphabetic)
            || names_setting();
        match is_setting && self.shaped(Shape::Setting).next().is_some() {
            true => Err(unknown(key, &format!("expected {}", self.names()))),
            false => Ok(()),
        }
    }
}

fn unknown(key: Value, advice: &str) -> Fault {
    key.fault(format!("unknown key `{}`; {advice}", excerpt(key.text(), 40)))
}

/// Whether a value could be some puzzle's answer: a number, or yes or no.
pub(crate) fn is_scalar(value: Value) -> bool {
    let mut tokens = value.tokens();
    let is_number = tokens.next().is_some_and(|token| token.kind == TokenKind::Number);
    is_number && tokens.next().is_none() || value.flag().is_ok() || value.number::<u64>().is_ok()
}
