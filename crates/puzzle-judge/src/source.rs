//! The text that is built: what of a file is submitted, our edits, and the driver around it.

use std::ops::RangeInclusive;

use puzzle_core::prose::joined;
use regex_lite::Captures;

use crate::definition::Definition;
use crate::language::{Edit, Language, filled, pattern};
use crate::lists::parameters;
use crate::method::{Method, Site};

/// The comments with which editors' LeetCode plugins mark what they submit.
const START_MARK: &str = r"^\W*(@lc code=(start|begin)|leetcode submit region begin)";
const END_MARK: &str = r"^\W*(@lc code=end|leetcode submit region end)";

/// The lines, from 1, that an editor has marked as the submission.
pub(crate) fn marked_lines(text: &str) -> Option<RangeInclusive<usize>> {
    let (start, end, mut lines) = (pattern(START_MARK), pattern(END_MARK), (1..).zip(text.lines()));
    let (first, _) = lines.find(|(_, line)| start.is_match(line))?;
    let (last, _) = lines.find(|(_, line)| end.is_match(line))?;
    Some(first..=last)
}

/// `text` with each line, counted from 1, as `change` gives it.
pub(crate) fn by_line(text: &str, change: impl Fn(usize, &str) -> String) -> String {
    joined((1..).zip(text.split('\n')).map(|(number, line)| change(number, line)), "\n")
}

/// Makes the edits, except inside comments and strings.
pub(crate) fn edited(language: &Language, text: &str, edits: &[Edit]) -> String {
    edits.iter().fold(text.to_owned(), |text, &(from, to)| {
        let prose: Vec<_> = pattern(language.prose).find_iter(&text).map(|it| it.range()).collect();
        let replacement = |found: &Captures| {
            let start = found.get(0).map_or(0, |whole| whole.start());
            let mut replacement = String::new();
            let is_prose = prose.iter().any(|span| span.start < start && start < span.end);
            found.expand(if is_prose { "$0" } else { to }, &mut replacement);
            replacement
        };
        pattern(from).replace_all(&text, replacement).into_owned()
    })
}

pub(crate) fn owner(language: &Language, definition: &Definition) -> String {
    joined(definition.scopes.iter().map(|scope| &scope.name), language.separator)
}

/// The language's template, filled in for one method of `source`, whose `code` has no comments.
pub(crate) fn driver(
    language: &Language,
    method: &Method,
    definition: &Definition,
    source: &str,
    code: &str,
) -> String {
    let (owner, name) = (owner(language, definition), definition.name.as_str());
    let class = definition.scopes.last().filter(|scope| scope.is_class);
    let call = match class {
        Some(_) => filled(
            language.calls[usize::from(definition.names_self)],
            &[("owner", &owner), ("name", name)],
        ),
        None if owner.is_empty() => name.to_owned(),
        None => format!("{owner}{}{name}", language.separator),
    };
    let arguments = parameters(method.fields).enumerate().map(|(place, parameter)| {
        language.arguments[usize::from(parameter.is_list())].replace('#', &place.to_string())
    });
    let is_missing = |package: &&&str| {
        let last = package.rsplit('/').next().unwrap_or(package);
        pattern(&format!(r"[^.\w]{last}\.[A-Z]")).is_match(code)
            && !source.contains(&format!("\"{package}\""))
    };
    let imports =
        language.implied_imports.iter().filter(is_missing).map(|it| format!("import \"{it}\";"));
    let values = [
        ("source", source),
        ("class", class.map_or(method.class, |class| &class.name)),
        ("owner", &owner),
        ("name", name),
        ("sequence", if method.site == Site::TopCoder { "tuple" } else { "list" }),
        ("call", &call),
        ("arguments", &joined(arguments, ", ")),
        ("imports", &joined(imports, " ")),
    ];
    filled(language.driver, &values)
}
