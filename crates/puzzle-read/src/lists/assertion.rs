//! The answer that a test asserts. Any shape but these five states none:
//!
//! ```text
//! f(CASE) == 5    5 == f(CASE)    assertEquals(5, f(CASE))    expect(f(CASE)).toBe(5)    (CASE, 5)
//! ```

use crate::names::{normal, words};
use crate::{Scanner, Value};

/// The functions that assert equality, in lower case and without underscores.
const EQUALS: &str = "assertequal assertequals asserteq expecteq areequal equal strictequal \
    deepequal tobe toequal isequalto";
/// No more of a statement is looked at.
const MOST_BYTES: usize = 200;

fn is_equals(name: &str) -> bool {
    EQUALS.split(' ').any(|known| known == normal(name))
}

/// A number, or yes or no as a program writes them.
fn answer<'a>(scanner: &mut Scanner<'a>) -> Option<Value<'a>> {
    scanner
        .number()
        .or_else(|| scanner.attempt(|it| Some(it.word()).filter(|word| word.is("true false"))))
}

/// The part of a statement that ends `text`. It runs on over lines that end in `(` or `,`.
fn statement(text: Value<'_>) -> Value<'_> {
    let tail = &text.text()[text.ceil_char_boundary(text.len().saturating_sub(MOST_BYTES))..];
    let runs_on = |at: usize| tail[..at].trim_end().ends_with(['(', ',']);
    let end = tail.rmatch_indices(['\n', ';']).find(|&(at, mark)| mark == ";" || !runs_on(at));
    text.slice(&tail[end.map_or(0, |(at, _)| at + 1)..])
}

/// The answer asserted of the case between `before` and `after`, which goes on past the answer.
pub(super) fn asserted<'a>(before: Value<'a>, after: &mut Scanner<'a>) -> Option<Value<'a>> {
    { *after }.blank().eat(") ,").then_some(())?;
    let (mut before, mut equals, mut is_call) = (Scanner::new(statement(before)), None, false);
    let mut asserts = None;
    while !before.rest().is_empty() {
        let token = before.token();
        asserts = asserts.or(token.is("assert").then(|| *{ before }.skip("(")));
        let is_answer = token.is("false") && before.sees(", ==");
        if !is_answer && words(&token).any(|it| token.slice(it).is("not false"))
            || token.is("! + * %")
        {
            return None;
        } else if token.ends_with(char::is_alphanumeric) && before.eat("( !(") {
            equals = if is_equals(&token) { Some(before) } else { equals };
            is_call = !normal(&token).ends_with("case");
        } else if "([{".contains(&*token) {
            is_call = false;
        }
    }
    let is_row = !is_call && before.taken().trim_end().ends_with(['(', '[', '{', ',']);
    let following = after.attempt(|after| {
        let closers = match after.blank().eat(")") {
            false if is_row && after.eat(",") => ") ] }",
            true if after.spaces().eat("=== ==") && equals.is_none() => ") ; ,",
            true if after.eat(").to. ).") && is_equals(&after.word()) && after.eat("(") => ")",
            true if equals.is_some() && after.eat(",") => ") ,",
            _ => return None,
        };
        answer(after.blank()).filter(|_| after.ends_line() || after.sees(closers))
    });
    following.or_else(|| {
        let (mut lead, sign) = (equals.or(asserts)?, if equals.is_some() { "," } else { "==" });
        let mut after = *after;
        let is_whole = after.blank().eat(")") && (after.ends_line() || after.blank().eat(") , ;"));
        answer(lead.blank()).filter(|_| is_whole && lead.sees(sign))
    })
}
