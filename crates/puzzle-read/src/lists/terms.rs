//! Numbers and lists in typed text. Each function moves its scanner only if it finds something.

use crate::{Field, Kind, Scanner, Value};

/// What programming languages write before a list's bracket. Those with `(` wrap the list in it.
const CONSTRUCTORS: &str =
    "vec! & []int c list.of arrays.aslist listof intarrayof arrayof vector np.array( array( list(";

/// Whether a text has numbers and nothing else.
pub(super) fn is_numbers(text: &str) -> bool {
    let is_fit =
        |byte: u8| byte.is_ascii_digit() | matches!(byte, 0..=b' ' | b',' | b';' | b'-' | b'.');
    // With no early exit inside a chunk, a long line is passed on vector instructions.
    text.as_bytes().chunks(64).all(|chunk| chunk.iter().fold(true, |all, &byte| all & is_fit(byte)))
        && text.contains(|letter: char| letter.is_ascii_digit())
}

/// Numbers with no brackets: those up to the next word, and any lines below that have nothing else.
pub(super) fn bare_list<'a>(scanner: &mut Scanner<'a>) -> Option<Value<'a>> {
    let start = *scanner;
    scanner.attempt(|it| it.bullet().number())?;
    scanner.repeat(|it| {
        if it.skip(",;").eat("\n") {
            is_numbers(&it.bullet().peek_line()).then_some(())?;
        }
        it.number()
    });
    Some(scanner.since(start))
}

/// Numbers in brackets, perhaps after a constructor such as `new int[]`. A sum such as `[1] * 3` is none.
pub(super) fn list<'a>(scanner: &mut Scanner<'a>) -> Option<Value<'a>> {
    list_of(&Field::new("", Kind::List), scanner)
}

/// The [`list`] of a field, which may be empty if the field allows that.
pub(super) fn list_of<'a>(field: &Field, scanner: &mut Scanner<'a>) -> Option<Value<'a>> {
    scanner.attempt(|it| {
        let start = *it;
        if it.eat("new") {
            it.take_while(|letter| letter.is_alphabetic() || letter == ' ');
            it.eat("[]");
            // As in `new int[3]`, which gives a length.
            if it.rest().starts_with('[') {
                return (field.lengths[0] == 0 && it.eat("[0]"))
                    .then(|| Value::new("[]", start.rest().at()));
            }
        } else {
            it.eat(CONSTRUCTORS);
        }
        let (constructor, opening) = (it.since(start), *it.spaces());
        it.eat("[ { (").then_some(())?;
        let inside = it.take_while(|mark| !"[]{}()".contains(mark) && !mark.is_alphabetic());
        let is_empty = inside.trim().is_empty() && field.lengths[0] == 0 && !opening.sees("(");
        ((is_empty || is_numbers(&inside)) && it.eat("] } )")).then_some(())?;
        let list = it.since(opening);
        if constructor.ends_with('(') {
            it.eat(")");
        }
        let is_sum = it.sees("* +") && !it.sees("*/")
            || opening.taken().ends_with("vec!") && list.contains(';');
        (!is_sum).then_some(list)
    })
}

/// A list of items: `[[3,3],[5,6]]`, `(3,3), (5,6)`, or bare rows.
pub(super) fn rows<'a>(scanner: &mut Scanner<'a>) -> Option<Value<'a>> {
    let (mut ahead, start) = (*scanner, *scanner);
    if ahead.eat("[ { (") && ahead.blank().eat("[ { (") {
        return scanner.attempt(|it| it.group().ok());
    }
    scanner.repeat(|it| list(it.skip("\n,;-")));
    let rows = Some(scanner.since(start)).filter(|rows| !rows.is_empty());
    rows.or_else(|| scanner.attempt(|it| bare_list(it).filter(|rows| rows.is_several())))
}

/// Whether a bracket after this text would be an index.
pub(super) fn ends_in_name(text: &str) -> bool {
    text.ends_with(|last: char| last.is_alphanumeric() || last == ']')
}

/// Whether some code or a few words have numbers that look like a list.
pub(super) fn has_list(text: &str) -> bool {
    let (mut scanner, mut lists) = (Scanner::new(Value::new(text, 0)), 0);
    while !scanner.spaces().rest().is_empty() {
        let before = scanner.taken().trim_end();
        let Some(run) = bare_list(&mut scanner) else {
            scanner.token();
            continue;
        };
        let is_index = before.strip_suffix('[').is_some_and(ends_in_name);
        let is_list = before.ends_with(['{', '[']) && !is_index;
        lists += usize::from(is_list);
        let fewest = if is_list || before.ends_with(['(', ':', '=']) { 2 } else { 3 };
        if run.items().count() >= fewest || is_list && scanner.sees(",") || lists > 1 {
            return true;
        }
    }
    false
}
