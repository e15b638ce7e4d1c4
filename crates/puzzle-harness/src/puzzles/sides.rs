//! The sides of a box: `[3,4,5]`, `3x4x5`, `3 × 4 × 5`, `3 4 5`, `3^4`, `3⁴`, just `5`, or each by name.

use puzzle_core::grid::MAX_DIMENSIONS;
use puzzle_read::{Record, Result, Scanner, Value};

const SUPERSCRIPTS: &str = "⁰¹²³⁴⁵⁶⁷⁸⁹";
/// The fields that are one side each. Rows come before columns, however they are written.
const SIDE_NAMES: [&str; 7] = ["layers", "rows", "cols", "length", "width", "height", "depth"];

/// A side, and where it is written.
pub(super) type Side<'a> = (usize, Value<'a>);

/// Takes sides that are joined by `x` or raised to a power, if they come next.
pub(super) fn product<'a>(scanner: &mut Scanner<'a>) -> Option<Value<'a>> {
    let is_product = |it: &Vec<(_, Option<_>)>| it.len() > 1 || it.iter().any(|it| it.1.is_some());
    scanner.span(|scanner| Some(factors(scanner)).filter(is_product))
}

/// Takes numbers or ranges with `x` between them, each with its exponent.
fn factors<'a>(scanner: &mut Scanner<'a>) -> Vec<(Value<'a>, Option<Value<'a>>)> {
    let after =
        |signs, it: &mut Scanner<'a>| it.spaces().eat(signs).then(|| it.spaces().number())?;
    let (mut factors, mut next) = (Vec::new(), scanner.number());
    while let Some(base) = next.filter(|_| factors.len() <= MAX_DIMENSIONS) {
        let raised = Some(scanner.take_while(|it| SUPERSCRIPTS.contains(it)));
        let raised = raised.filter(|digits| !digits.is_empty());
        factors.push((base, raised.or_else(|| scanner.attempt(|it| after("^ **", it)))));
        next = scanner.attempt(|it| after("x × * by", it));
    }
    factors
}

fn exponent(digits: Value) -> Result<usize> {
    let digit = |letter| SUPERSCRIPTS.chars().position(|digit| digit == letter);
    let raised = digits.text().chars().try_fold(0_usize, |number, letter| {
        Some(number.saturating_mul(10).saturating_add(digit(letter)?))
    });
    match raised.map_or_else(|| digits.number(), Ok)? {
        0 => Err(digits.expected("a power such as 3^4")),
        // One side too many is enough for the refusal.
        times => Ok(times.min(MAX_DIMENSIONS + 1)),
    }
}

/// The sides of a box. One side without brackets stands for a cube.
pub(super) fn sides(value: Value<'_>) -> Result<Vec<Side<'_>>> {
    let mut scanner = Scanner::new(value);
    let mut sides = Vec::new();
    if product(&mut scanner).is_some() {
        if !scanner.blank().rest().is_empty() {
            return Err(scanner.line().expected("the end of the box; an answer goes after `->`"));
        }
        for (base, power) in factors(&mut Scanner::new(value)) {
            let times = power.map_or(Ok(1), exponent)?;
            sides.extend(std::iter::repeat_n((base.number()?, base), times));
        }
    } else {
        sides = coordinates(value)?;
    }
    Ok(if value.is_number() { sides.repeat(3) } else { sides })
}

/// Numbers in a list, or under the keys `x`, `y` and `z`, or `row` and `col`.
pub(super) fn coordinates(value: Value<'_>) -> Result<Vec<Side<'_>>> {
    if !value.is_mapping() {
        return Ok(value.numbers(10 * MAX_DIMENSIONS)?.into_iter().zip(value.items()).collect());
    }
    let entries = value.entries()?;
    let under = |axes: &[&str]| {
        let find = |axis: &&str| Some(entries.iter().find(|(key, _)| key.is(axis))?.1);
        axes.get(..entries.len())?.iter().map(find).collect::<Option<Vec<_>>>()
    };
    let numbers = under(&["x", "y", "z"]).or_else(|| under(&["row", "col"]));
    let numbers = numbers.ok_or_else(|| value.expected("a list such as [1,2]"))?;
    numbers.into_iter().map(|number| Ok((number.number()?, number))).collect()
}

/// The sides that a case gives by name, which may be none.
pub(super) fn named_sides<'a>(record: &Record<'a>) -> Result<Vec<Side<'a>>> {
    let mut named: Vec<_> = record.values().filter(|it| SIDE_NAMES.contains(&it.0.name)).collect();
    if let Some((field, value)) = named.first().filter(|_| record.has("box")) {
        return Err(value.fault(format!("this case has both a box and a `{}`", field.name)));
    }
    // After the others, it may be the length of the path.
    if let Some((_, it)) = named.last().filter(|it| named.len() > 2 && it.0.name == "length") {
        return Err(it.fault("is this `length` a side, or the answer? Call it `depth` or `answer`"));
    }
    if record.has("rows") {
        named.sort_by_key(|(field, _)| SIDE_NAMES.iter().position(|&name| name == field.name));
    }
    named.into_iter().map(|(_, value)| Ok((value.number()?, value))).collect()
}
