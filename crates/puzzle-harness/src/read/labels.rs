//! The words that say what a value is.

use std::collections::HashMap;
use std::sync::LazyLock;

use puzzle_core::tools::Field;

use crate::near_miss;

#[derive(Clone, Copy)]
pub(super) enum Role {
    Field(&'static Field),
    /// What follows is a case, with or without names.
    Input,
    Answer(Trust),
    /// A new case starts here.
    Heading,
    /// What follows is prose.
    Remark,
}

/// A console shows a program's `Output` beside what was `Expected`, and the second counts.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Trust {
    Output,
    Expected,
}

const VOCABULARY: [(Role, &str); 5] = [
    (
        Role::Input,
        "input inputs in stdin args arguments params testcase testcases exampletestcases sampletestcase sampleinput 输入",
    ),
    (
        Role::Answer(Trust::Output),
        "output outputs out stdout result return returns sampleoutput 输出",
    ),
    (
        Role::Answer(Trust::Expected),
        "expected expect expectedoutput expectedresult answer ans want 答案 预期结果",
    ),
    (Role::Heading, "example examples case test sample 示例"),
    (
        Role::Remark,
        "explanation note notes name title description comment source id puzzle witness 解释",
    ),
];

static ROLES: LazyLock<HashMap<&str, Role>> = LazyLock::new(|| {
    VOCABULARY
        .iter()
        .flat_map(|&(role, words)| words.split(' ').map(move |word| (word, role)))
        .collect()
});

/// A name without case, punctuation or an object in front: `self.Fronts` is `fronts`.
pub(super) fn normal(word: &str) -> String {
    let word = word.trim_end_matches('.').rsplit('.').next().unwrap_or(word);
    word.chars().take(40).filter(|it| it.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}

pub(super) fn role(word: &str, fields: &'static [Field]) -> Option<Role> {
    let name = normal(word);
    let field = fields.iter().find(|field| field.names.contains(&name.as_str())).map(Role::Field);
    // Cases are often numbered: `input1`, `示例2`.
    let stem = name.trim_end_matches(|it: char| it.is_ascii_digit());
    field.or_else(|| ROLES.get(stem).copied())
}

/// Whether a line is nothing but labels, such as `Sample Output 2`.
pub(super) fn is_heading(line: &str) -> bool {
    let mut words = line.split_whitespace().take(5).enumerate();
    let is_label =
        |word| matches!(role(word, &[]), Some(Role::Input | Role::Answer(_) | Role::Heading));
    let is_count = |word: &str| word.trim_end_matches(':').parse::<u8>().is_ok();
    let may_count =
        matches!(line.split_whitespace().next().and_then(|it| role(it, &[])), Some(Role::Heading));
    words.all(|(index, word)| is_label(word) || index > 0 && may_count && is_count(word))
}

/// The complaint about `word`, if it looks like a slip for the name of a field or the answer.
pub(super) fn misspelt(word: &str, fields: &'static [Field]) -> Option<String> {
    let name = normal(word);
    let known = fields.iter().map(Field::name).chain(["output", "expected"]);
    let alike = known
        .filter(|it| it.len().abs_diff(name.len()) <= 2)
        .filter(|it| it.len() > 1 && (it.len() > 3 || name.starts_with(&it[..1])));
    let alike: Vec<&str> = alike
        .filter(|it| strsim::osa_distance(it, &name) <= 1 + usize::from(it.len() > 6))
        .collect();
    let meant = near_miss(&name, alike.iter().copied())?;
    // `c5` is as near to `c4` as to `c1`.
    let meant =
        if alike.len() > 1 && meant.len() < 3 { alike.join("`, `") } else { meant.to_owned() };
    Some(format!(
        "unknown key `{}`; did you mean `{meant}`?",
        puzzle_core::prose::excerpt(word, 40)
    ))
}
