//! Typed text. A chain must fill its box, which checks the reading, so any text may lie around it.
//!
//! A chain is a long run of words of one kind: single digits, a few symbols, or a few words over and
//! over. A line that is nothing but a phrase, with its keyword or its box, may be short.

use std::collections::{BTreeMap, HashSet};

use puzzle_read::{Lines, Result, Role, Scanner, Trust, Value, is_slip};
use snake_cube::MAX_CUBES;

use super::chain::{self, keywords, preset_names, split_box, three_sides, words};
use crate::puzzles::sides::product;

/// The runs of a 2×2×2 chain. Anything shorter is taken for something else.
const FEWEST_SYMBOLS: usize = 7;
/// The longest chain in words.
const MOST_BYTES: usize = 20 * MAX_CUBES;
/// No more different boxes are tried.
const MOST_BOXES: usize = 20;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Class {
    Digits,
    Letters,
    Marks,
    Words,
}

fn class(word: &str) -> Option<Class> {
    let all = |wanted: fn(char) -> bool| word.chars().all(wanted);
    if word.contains(char::is_numeric) {
        // A year or a date has other digits, or dashes between longer numbers.
        let is_packed = all(|it| "01234".contains(it)) && word.len() > 4
            || all(|it| "01-".contains(it)) && word.len() > 2;
        (is_packed || word.split('-').all(|digit| digit.len() <= 1)).then_some(Class::Digits)
    } else if !word.contains(char::is_alphabetic) {
        (!word.is_empty()).then_some(Class::Marks)
    } else if !word.contains(char::is_lowercase)
        || all(|it| "stec".contains(it))
        || is_repetitive(word.chars(), 6)
    {
        Some(Class::Letters)
    } else {
        all(char::is_alphabetic).then_some(Class::Words)
    }
}

/// Whether there are enough symbols for a chain, and at least `times` as many as there are kinds.
fn is_repetitive<T: std::hash::Hash + Eq>(symbols: impl Iterator<Item = T>, times: usize) -> bool {
    let symbols: Vec<T> = symbols.take(2 * MAX_CUBES).collect();
    let kinds = symbols.iter().collect::<HashSet<_>>().len();
    symbols.len() >= FEWEST_SYMBOLS && times * kinds <= symbols.len()
}

/// Takes words of one class, with only spaces, commas, quotes or single line breaks between them.
fn run<'a>(scanner: &mut Scanner<'a>) -> Option<(Value<'a>, Class)> {
    const GAPS: &str = ",;\"'";
    let word = |it: &mut Scanner<'a>| {
        let word = it.take_while(|it| !it.is_whitespace() && !"[](){}:=|,;\"'".contains(it));
        // A full stop may end the sentence.
        let stops = if word.contains(char::is_alphanumeric) { ".!?" } else { "" };
        let word = word.slice(word.text().trim_end_matches(|mark| stops.contains(mark)));
        Some((word, class(&word)?))
    };
    let (text, (first, class)) = (scanner.rest(), word(scanner)?);
    let next = |it: &mut Scanner<'a>| {
        // A run is not followed far down the page, which keeps reading linear.
        let is_near = it.rest().at() < first.at() + MOST_BYTES;
        it.skip(GAPS).eat("\n");
        word(it.skip(GAPS)).filter(|&(_, own)| own == class && is_near && !it.sees(":"))
    };
    let last = std::iter::from_fn(|| scanner.attempt(next)).last().map_or(first, |(last, _)| last);
    Some((text.between(first, last), class))
}

fn is_chain(run: Value, class: Class) -> bool {
    let letters = || words(run).flat_map(|word| word.text().chars());
    match class {
        Class::Digits => letters().filter(char::is_ascii_digit).nth(FEWEST_SYMBOLS - 1).is_some(),
        Class::Letters => is_repetitive(letters(), 3),
        // Rules and borders are marks too.
        Class::Marks => is_repetitive(letters(), 3) && fits(run, None),
        Class::Words => is_repetitive(words(run).map(Value::text), 3),
    }
}

/// Whether a phrase is a chain for this box, or for some cube, give or take one.
fn fits(phrase: Value, sides: Option<Value>) -> bool {
    let chain = sides.map(three_sides).transpose().and_then(|it| chain::read_phrase(phrase, it));
    chain.is_ok_and(|it| it.value.turns().len().abs_diff(it.value.grid().cells()) <= 1)
}

/// Whether a text is a phrase and nothing else. If it `stands_alone`, it needs no keyword or box.
fn is_phrase(text: Value, stands_alone: bool) -> bool {
    let (body, sides) = split_box(text);
    let Some(first) = words(body).next() else { return false };
    if preset_names().any(|name| first.is(name)) {
        return stands_alone || *body.trim() == *first && first.starts_with(char::is_lowercase);
    }
    let mut rest = Scanner::new(body);
    let keyword = |it: &mut Scanner| {
        (keywords().any(|word| it.eat(word)) && it.rest().starts_with(' ')).then_some(())
    };
    let (has_keyword, is_word) =
        (rest.attempt(keyword).is_some(), stands_alone && !body.contains(' '));
    let Some((run, class)) = run(rest.skip("[({\"'")) else { return is_word };
    let is_short_chain = run.chars().all(|it| !it.is_alphabetic() || "STEC".contains(it));
    let is_marked = stands_alone || has_keyword || sides.is_some();
    is_word
        || is_marked && rest.skip("])}\"'").ends_line() && (is_short_chain || is_chain(run, class))
}

/// The different boxes anywhere in a text: sides with `x` between them, or a line that is a box.
fn boxes<'a>(lines: &Lines<'_, '_, 'a>) -> Vec<Value<'a>> {
    let mut boxes = BTreeMap::new();
    let mut add = |it: Value<'a>| three_sides(it).map(|sides| _ = boxes.entry(sides).or_insert(it));
    for line in lines.scanner.rest().lines() {
        let mut rest = Scanner::new(line);
        let field = rest.bullet().label().and_then(|label| lines.names.field(&label));
        if field.map_or(!line.is_list() && line.items().count() == 3, |it| it.name == "box") {
            add(rest.rest()).ok();
        }
        rest = Scanner::new(line);
        while !rest.skip_to_digit().rest().is_empty() {
            product(&mut rest).map(&mut add);
            rest.word();
        }
    }
    boxes.into_values().take(MOST_BOXES).collect()
}

pub(super) fn read(lines: &mut Lines) -> Result<()> {
    let (boxes, whole) = (boxes(lines), lines.scanner.rest().trim());
    while let Some(line) = lines.next_line()? {
        let rest = if lines.scanner.ends_line() { line.text } else { lines.scanner.peek_line() };
        let (phrase, answer) = rest.text().split_once("->").unwrap_or((rest.text(), ""));
        let is_named = matches!(line.role, Role::Input | Role::Field(_)) || rest.at() == whole.at();
        let is_word = line.text.len() < 10 && line.text.starts_with(char::is_lowercase);
        if is_phrase(rest.slice(phrase.trim()), is_named && *line.text == *whole) {
            add(lines, rest.slice(phrase.trim()), &boxes)?;
            lines.scanner.line();
            if !answer.is_empty() {
                lines.expect(rest.slice(answer.trim()), Trust::Expected)?;
            }
        } else if is_word && preset_names().any(|name| is_slip(&line.text, name)) {
            return Err(line.text.expected("a chain, `usual` or `king`"));
        } else if rest.is_number() && line.label.is("width height depth") {
            return Err(line.text.fault("write the whole box after the chain, as in `2x2x3`"));
        } else {
            lines.scanner = line.start;
            search(lines, &boxes)?;
        }
    }
    Ok(())
}

/// Takes a line, with the chains that start on it. A run over several lines may be a chain on each.
fn search<'a>(lines: &mut Lines<'_, '_, 'a>, boxes: &[Value<'a>]) -> Result<()> {
    while !lines.scanner.skip("[](){}:=|,;\"'").ends_line() {
        let mut start = lines.scanner;
        let found = run(&mut lines.scanner);
        let Some((run, class)) = found.filter(|&(run, class)| is_chain(run, class)) else {
            // The next line may have a label or a chain of its own.
            if found.is_some_and(|(run, _)| run.contains('\n')) {
                start.take_while(|mark| mark != '\n');
                lines.scanner = start;
            }
            continue;
        };
        let is_whole = |line: Value| is_chain(line, class) && fits(line.trim(), None);
        let has_one_each = run.contains('\n') && run.lines().all(is_whole);
        let word_before = start.taken().strip_suffix(' ').unwrap_or_default();
        if has_one_each && fits(run, None) || keywords().any(|it| word_before.ends_with(it)) {
            return Err(run.fault("give each chain a paragraph of its own, with any keyword first"));
        } else if has_one_each {
            run.lines().try_for_each(|line| add(lines, line.trim(), boxes))?;
        } else {
            add(lines, run, boxes)?;
        }
    }
    lines.scanner.line();
    Ok(())
}

/// Begins a case. Its box is the one after its chain, or else the one of `boxes` that it fills.
fn add<'a>(lines: &mut Lines<'_, '_, 'a>, phrase: Value<'a>, boxes: &[Value<'a>]) -> Result<()> {
    lines.close()?;
    lines.put("chain", phrase)?;
    let mut filled = boxes.iter().filter(|&&sides| fits(phrase, Some(sides)));
    match (filled.next(), filled.next()) {
        _ if boxes.is_empty() || split_box(phrase).1.is_some() => Ok(()),
        (Some(&sides), None) => lines.put("box", sides),
        (None, _) if !fits(phrase, None) => Ok(()),
        _ => Err(boxes[0].fault("is this the chain's box? Write the box just after the chain")),
    }
}
