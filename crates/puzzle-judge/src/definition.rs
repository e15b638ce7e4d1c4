//! Finds where source code defines a method, by its braces and its keywords, in any language.

use crate::language::pattern;

const CLASS_WORDS: [&str; 4] = ["class", "struct", "impl", "enum"];
const MODULE_WORDS: [&str; 2] = ["namespace", "mod"];

pub(crate) struct Definition {
    /// As this file spells it.
    pub(crate) name: String,
    /// The modules and classes around it, from the outermost.
    pub(crate) scopes: Vec<Scope>,
    pub(crate) names_self: bool,
}

#[derive(Clone)]
pub(crate) struct Scope {
    pub(crate) name: String,
    pub(crate) is_class: bool,
}

/// The methods with this name, in any case and with any underscores, that take so many arguments.
/// `code` has no comments or strings.
pub(crate) fn find(code: &str, wanted: &str, arguments: usize) -> Vec<Definition> {
    // A block of code has no name, and what lies in it is a call.
    let (mut open, mut heading): (Vec<Option<Scope>>, Option<Scope>) = (Vec::new(), None);
    let (mut previous, mut found, wanted) = ("", Vec::new(), wanted.replace('_', ""));
    for token in pattern(r"\i+|[{};]").find_iter(code) {
        let (word, is_class) = (token.as_str(), CLASS_WORDS.contains(&previous));
        match word {
            "{" => open.push(heading.take()),
            "}" => {
                open.pop();
            }
            ";" => heading = None,
            _ if is_class || MODULE_WORDS.contains(&previous) => {
                heading = Some(Scope { name: word.to_owned(), is_class });
            }
            _ if word.replace('_', "").eq_ignore_ascii_case(&wanted)
                && !is_under_def(&code[..token.start()]) =>
            {
                let scopes = open
                    .iter()
                    .cloned()
                    .chain(receiver(&code[..token.start()]).map(Some))
                    .collect();
                if let (Some(scopes), Some(names_self)) =
                    (scopes, names_self(&code[token.end()..], arguments))
                {
                    found.push(Definition { name: word.to_owned(), scopes, names_self });
                }
            }
            _ => {}
        }
        previous = word;
    }
    found
}

/// Whether the last line is indented under a `def`, and so lies in a block that has no braces.
fn is_under_def(before: &str) -> bool {
    let indent = |line: &str| line.len() - line.trim_start().len();
    let mut lines = before.rsplit('\n');
    let mut margin = lines.next().map_or(0, indent);
    lines.filter(|line| !line.trim().is_empty()).any(|line| {
        let is_around = indent(line) < margin;
        margin = margin.min(indent(line));
        is_around && line.trim_start().starts_with("def ")
    })
}

/// The class that is named just before a method: `func (s *Class) ` or `Class.prototype.`.
fn receiver(before: &str) -> Option<Scope> {
    let line = before.rsplit('\n').next()?;
    let found = pattern(r"(\i+)\.prototype\.$|^func\s*\([^)]*?(\i+)\s*\)\s*$").captures(line)?;
    Some(Scope { name: found.get(1).or(found.get(2))?.as_str().to_owned(), is_class: true })
}

/// Whether the parameters that follow a name include `self`. `None` unless the others that must be
/// given number `arguments`.
fn names_self(after: &str, arguments: usize) -> Option<bool> {
    if pattern(r"^\s*=\s*lambda\b").is_match(after) {
        return Some(false);
    }
    let start = pattern(r"^\s*(<[^(]*>|=[^(;\n]*)?\(").find(after)?.end();
    let mut depth = 0;
    let mut parameters = vec![String::new()];
    for letter in after[start..].chars() {
        match letter {
            ')' if depth == 0 => break,
            ',' if depth == 0 => parameters.push(String::new()),
            '(' | '[' | '{' => depth += 1,
            ')' | ']' | '}' => depth -= 1,
            _ => parameters.last_mut()?.push(letter),
        }
    }
    parameters.retain(|parameter| !parameter.trim().is_empty() && !parameter.contains('='));
    let names_self =
        parameters.first().is_some_and(|first| pattern(r"\b(self|cls)\b").is_match(first));
    (parameters.len() == arguments + usize::from(names_self)).then_some(names_self)
}
