//! The words that say what a value is.

use std::borrow::Cow;
use std::sync::LazyLock;

use crate::notation::{Field, Shape};
use crate::text::{TokenKind, Value};
use rustc_hash::{FxHashMap, FxHashSet};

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
    /// What follows is meant for other cases, unless it is plainly one itself.
    Defaults,
}

impl Role {
    /// Whether it labels a case, or a part of one.
    pub(crate) fn is_data(self) -> bool {
        matches!(self, Self::Field(_) | Self::Input)
    }

    /// Whether it is a field that every case has.
    pub(crate) fn is_required(self) -> bool {
        matches!(self, Self::Field(field) if !matches!(field.shape, Shape::Length | Shape::Setting))
    }

    pub(crate) fn is_setting(self) -> bool {
        matches!(self, Self::Field(field) if field.shape == Shape::Setting)
    }

    pub(crate) fn is_answer(self) -> bool {
        matches!(self, Self::Answer(_))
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

const VOCABULARY: [(Role, &str); 11] = [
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
        "explanation note notes name title description comment source id index puzzle 解释",
    ),
    (Role::Defaults, "default defaults"),
];

/// What a column that only numbers the rows is called.
pub(crate) const INDEX_NAMES: [&str; 18] = [
    "", "unnamed0", "index", "idx", "id", "i", "n", "no", "nr", "num", "number", "row", "step",
    "card", "cube", "position", "pos", "level",
];

/// The words for free text. A word that is on none of these lists leads to a refusal at worst.
const REMARKS: &str =
    "note comment remark description desc explanation source author date created url link";
/// The words for what names or sorts a case or a file.
const TITLES: &str = "label tag version meta metadata difficulty category problem question task exercise \
    part page week homework toy deck";

static ROLES: LazyLock<FxHashMap<&str, Role>> = LazyLock::new(|| {
    let with_role =
        |&(role, words): &(Role, &'static str)| words.split(' ').map(move |word| (word, role));
    VOCABULARY.iter().flat_map(with_role).collect()
});

/// A name without case, punctuation or an object in front: `self.Fronts` is `fronts`.
pub(crate) fn normal(word: &str) -> Cow<'_, str> {
    if word.len() <= 40 && word.bytes().all(|it| it.is_ascii_lowercase() || it.is_ascii_digit()) {
        return word.into();
    }
    let word = word.trim_end_matches('.').rsplit('.').next().unwrap_or(word);
    word.chars().take(40).filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}

/// The role of a [`normal`] name that means the same for every puzzle. It may be numbered: `input1`.
pub(crate) fn common_role(name: &str) -> Option<Role> {
    ROLES.get(name.trim_end_matches(|c: char| c.is_ascii_digit())).copied()
}

/// The words of `case_id`, `Case ID` or `caseId`.
pub(crate) fn words(name: &str) -> impl Iterator<Item = &str> {
    let mut rest = name;
    std::iter::from_fn(move || {
        rest = rest.trim_start_matches(|letter: char| !letter.is_alphanumeric());
        let mut is_after_lowercase = false;
        let end = rest.find(|letter: char| {
            let is_hump = is_after_lowercase && letter.is_uppercase();
            is_after_lowercase = letter.is_lowercase();
            is_hump || !letter.is_alphanumeric()
        });
        let word = &rest[..end.unwrap_or(rest.len())];
        rest = &rest[word.len()..];
        (!word.is_empty()).then_some(word)
    })
}

/// Whether a key plainly describes a case: its name, a remark or an index.
pub(crate) fn describes(key: &str) -> bool {
    static KNOWN: LazyLock<FxHashSet<&str>> =
        LazyLock::new(|| REMARKS.split(' ').chain(TITLES.split(' ')).chain(INDEX_NAMES).collect());
    let is_plain = |word: &str| {
        let word = normal(word);
        KNOWN.contains(&*word)
            || word.len() > 3 && word.strip_suffix('s').is_some_and(|one| KNOWN.contains(one))
            || matches!(common_role(&word), Some(Role::Remark | Role::Heading))
    };
    words(key).all(is_plain) || key.contains(' ') && is_plain(key)
}

/// Whether a column is free text, and so cannot be meant to say which rows belong together.
pub(crate) fn is_remark(key: &str) -> bool {
    let word = normal(words(key).last().unwrap_or_default());
    REMARKS.split(' ').any(|known| known == word.strip_suffix('s').unwrap_or(&word))
}

/// Whether a key is like `task_id`. Among the rows of one case, that could be meant to part them.
pub(crate) fn is_identifier(key: &str) -> bool {
    words(key).last().is_some_and(|word| ["id", "name"].contains(&&*normal(word)))
}

/// Whether a value could be some puzzle's answer: a number, or yes or no.
pub(crate) fn is_scalar(value: Value) -> bool {
    let mut tokens = value.tokens();
    let is_number = tokens.next().is_some_and(|token| token.kind == TokenKind::Number);
    is_number && tokens.next().is_none() || value.flag().is_ok() || value.number::<u64>().is_ok()
}

pub(crate) fn mentions(text: &str, words: &[&str]) -> bool {
    let text = text.to_ascii_lowercase();
    words.iter().any(|word| text.contains(word))
}

/// Whether some code has a word that tests use.
pub(crate) fn is_test(text: &str) -> bool {
    mentions(text, &["assert", "expect(", "expect_", "require", "check(", "should"])
}
