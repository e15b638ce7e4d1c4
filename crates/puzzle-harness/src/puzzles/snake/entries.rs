//! The entries on a line of typed text.
//!
//! ```text
//! entry = box | "loop" | name [ sign ] value | "->" number
//! ```

use puzzle_read::{Entry, Names, Role, Scanner, Trust, Value};

use super::case::{is_map_row, loop_words};
use crate::puzzles::sides::product;

/// The most words in a name.
const MOST_WORDS: usize = 3;

/// Takes the rows of a map, up to its last line break.
pub(super) fn map<'a>(scanner: &mut Scanner<'a>, names: &Names) -> Option<Vec<Entry<'a>>> {
    let row = |it: &mut Scanner<'a>| is_map_row(&it.take_while(|mark| mark != '\n')).then_some(());
    let (key, role) = (scanner.since(*scanner), Role::Field(names.schema.field("map")));
    let rows =
        |it: &mut Scanner<'a>| row(it).map(|()| it.repeat(|it| it.eat("\n").then(|| row(it))?));
    // One line of one mark is a rule.
    let is_map = |map: &Value| map.contains('\n') || map.chars().any(|mark| !map.starts_with(mark));
    let value = scanner.attempt(|it| it.span(rows).map(Value::trim).filter(is_map))?;
    Some(vec![Entry { key, role, value }])
}

/// Takes the entries of a line, if it has nothing else and some are data.
pub(super) fn entries<'a>(scanner: &mut Scanner<'a>, names: &Names) -> Option<Vec<Entry<'a>>> {
    let mut entries = Vec::new();
    loop {
        let (key, field) = (scanner.since(*scanner), |it| Role::Field(names.schema.field(it)));
        entries.push(if scanner.eat("-> =>") {
            Entry { key, role: Role::Answer(Trust::Expected), value: scanner.spaces().number()? }
        } else if let Some(entry) = scanner.attempt(|it| named(it, names)) {
            entry
        } else if loop_words(scanner) {
            Entry { key, role: field("closed"), value: Value::new("yes", key.at()) }
        } else {
            let is_first = entries.is_empty() && !scanner.rest().starts_with(char::is_alphabetic);
            let value = product(scanner).or_else(|| is_first.then(|| value(scanner))?)?;
            // As in `4x4 grid`.
            scanner.attempt(|it| names.field(&it.spaces().word()).filter(|it| it.name == "box"));
            Entry { key, role: field("box"), value }
        });
        let end = scanner.rest().at();
        if scanner.skip(",;.\"'").ends_line() {
            let is_data = |it: &Entry| matches!(it.role, Role::Field(_) | Role::Answer(_));
            return entries.iter().any(is_data).then_some(entries);
        }
        (scanner.rest().at() > end || scanner.sees("->")).then_some(())?;
    }
}

/// Takes a name with its value. The name of a field or of the answer needs no sign.
fn named<'a>(scanner: &mut Scanner<'a>, names: &Names) -> Option<Entry<'a>> {
    let start = *scanner;
    for words in 1..=MOST_WORDS {
        scanner.spaces().word().starts_with(char::is_alphabetic).then_some(())?;
        let (key, mut after) = (scanner.since(start), *scanner);
        let (role, has_sign) = (names.role(&key), after.spaces().eat("?: : = ?"));
        // A value may start on the next line.
        if has_sign && role.field().is_some() && after.ends_line() {
            after.blank().bullet();
        }
        after.spaces().eat("at -");
        let value = match role {
            Role::Field(field) if field.name == "blocked" => cells(after.spaces()),
            Role::Field(field) => value(after.spaces())
                .filter(|it| field.name != "closed" || it.flag().is_ok() || it.is_null()),
            Role::Answer(_) => after.spaces().number(),
            Role::Name | Role::Index | Role::Unknown | Role::Ignored if has_sign && words == 1 => {
                after.spaces().attempt(value).or_else(|| Some(after.word()))
            }
            _ => None,
        };
        if let Some(value) = value {
            *scanner = after;
            return Some(Entry { key, role, value });
        }
    }
    None
}

/// Takes a box, a list, numbers, or a word for yes, no or none.
pub(super) fn value<'a>(scanner: &mut Scanner<'a>) -> Option<Value<'a>> {
    scanner.eat("\" '");
    let start = *scanner;
    if scanner.sees("[ ( {") {
        scanner.group().ok().filter(|list| !list.contains(char::is_alphabetic))
    } else if let Some(sides) = product(scanner) {
        Some(sides)
    } else if scanner.number().is_some() {
        scanner.repeat(|it| it.skip(",;").number().filter(|it| !it.starts_with('-')));
        Some(scanner.since(start))
    } else {
        Some(scanner.word()).filter(|it| it.flag().is_ok() || it.is("none") || it.is("null"))
    }
}

/// Takes cells in brackets, which may go on over the lines below.
fn cells<'a>(scanner: &mut Scanner<'a>) -> Option<Value<'a>> {
    let (start, first) = (*scanner, value(scanner)?);
    scanner.repeat(|it| {
        it.skip(",;").eat("\n");
        value(it.bullet()).filter(|cell| cell.is_list() && first.is_list())
    });
    Some(scanner.since(start))
}
