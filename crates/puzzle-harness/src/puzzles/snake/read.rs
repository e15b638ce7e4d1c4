//! Boxes and paths as people write them.

use puzzle_core::grid::MAX_DIMENSIONS;
use puzzle_core::prose::counted;
use puzzle_read::text::{Fault, Record, SHORTENED, Span, TokenKind, Value};
use puzzle_read::{Layers, Reading, WitnessNotation};
use snake::{Checker, Error, Instance, Snake, Violation};

use super::notation::Written;
use super::stream;

/// The most coordinates in a path that is listed. Longer ones can be streamed as moves.
const MAX_COORDINATES: usize = 40_000_000;
const LOOP_WORDS: [&str; 3] = ["loop", "closed", "cycle"];
const IDLE_WORDS: [&str; 6] = ["open", "snake", "path", "box", "cube", "board"];

/// A line is a box if it starts with a side, unless it goes on like a sentence: `3 boxes to try`.
pub(super) fn looks_like_box(line: Value) -> bool {
    let words =
        line.tokens().filter(|it| it.kind == TokenKind::Word).map(|it| line.part(it.span).text());
    let (sides, words): (Vec<&str>, Vec<&str>) =
        words.partition(|word| word.starts_with(|it: char| it.is_numeric() || it == '-'));
    let first = line.text().trim_start_matches(['[', '{', '(', ' ', '-']).to_lowercase();
    let is_introduced = |word: &&str| {
        first.strip_prefix(word).is_some_and(|rest| {
            rest.starts_with(' ') && rest.trim_start().starts_with(char::is_numeric)
        })
    };
    let starts_right = first.starts_with(char::is_numeric)
        || IDLE_WORDS.iter().any(is_introduced) && is_nearly_box(line)
        || LOOP_WORDS.iter().any(|word| first.starts_with(word))
            && first.contains(char::is_numeric);
    let is_date = sides.iter().any(|word| word.matches(['-', '/']).count() == 2);
    starts_right
        && !is_date
        && words.iter().filter(|word| word.len() > 2).count() <= 1 + usize::from(!sides.is_empty())
}

/// Sides such as `4x4` with a word or two about them, as in `Cube 4x4x4`, or a row of a map like `.#.`.
pub(super) fn is_nearly_box(line: Value) -> bool {
    let joins_numbers = |(at, sign): (usize, &str)| {
        let (before, after) = (&line.text()[..at], &line.text()[at + sign.len()..]);
        before.trim_end().ends_with(char::is_numeric)
            && after.trim_start().starts_with(char::is_numeric)
    };
    let words = line.text().split_whitespace().filter(|word| word.chars().all(char::is_alphabetic));
    let row = line.text().trim();
    row.len() > 1 && row.chars().all(|mark| ".#XO_SE ".contains(mark))
        || words.filter(|word| word.len() > 1).count() <= 2
            && !line.text().ends_with(['.', ':'])
            && line.text().match_indices(['x', 'X', '×', '^']).any(joins_numbers)
}

pub(super) fn instance(record: &Record) -> Result<Instance, Fault> {
    let phrase = record.need("box")?;
    let (sides, words) = phrase.sides(3)?;
    let is_among =
        |word: &Value, known: &[&str]| known.iter().any(|it| word.text().eq_ignore_ascii_case(it));
    if let Some(word) =
        words.iter().find(|it| !is_among(it, &LOOP_WORDS) && !is_among(it, &IDLE_WORDS))
    {
        return Err(word.expected("a side, or the word `loop`"));
    }
    let says_loop = words.iter().any(|word| is_among(word, &LOOP_WORDS));
    let closed = record.get("closed").map(Value::flag).transpose()?;
    if says_loop && closed == Some(false) {
        return Err(record.fault_in(
            "closed",
            None,
            "the box asks for a loop, but closed is false",
        ));
    }
    let cell = |value: Value| value.numbers(MAX_DIMENSIONS);
    let blocked: Vec<Value> = record.get("blocked").into_iter().flat_map(Value::rows).collect();
    let lengths: Vec<usize> = sides.iter().map(|(side, _)| *side).collect();
    let blocked_cells: Vec<_> = blocked.iter().copied().map(cell).collect::<Result<_, _>>()?;
    let start = record.get("start").map(cell).transpose()?;
    let end = record.get("end").map(cell).transpose()?;
    let build = || {
        let mut instance = Instance::new(&lengths)?.with_blocked(&blocked_cells)?;
        if closed.unwrap_or(says_loop) {
            instance = instance.closed()?;
        }
        if let Some(cell) = &start {
            instance = instance.with_start(cell)?;
        }
        if let Some(cell) = &end {
            instance = instance.with_end(cell)?;
        }
        Ok(instance)
    };
    build().map_err(|error| match &error {
        Error::Box(problem) => sides.get(problem.axis()).map_or(phrase, |(_, at)| *at).fault(error),
        Error::Outside { field: "blocked", cell: outside } => blocked
            .iter()
            .find(|&&it| cell(it).as_ref() == Ok(outside))
            .unwrap_or(&phrase)
            .fault(error),
        Error::Outside { field, .. }
        | Error::BlockedEnd { field, .. }
        | Error::EndOnLoop { field } => record.fault_in(field, None, error),
        _ => phrase.fault(error),
    })
}

/// How much of a snake a text is to be.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Extent {
    Whole,
    FirstCells,
}

/// Whether a text is numbered layers. Bare numbers in the shape of the box may be a list of cells too.
pub(super) fn is_layers(instance: &Instance, text: Value) -> bool {
    if Layers::is_meant_as_layers(text) {
        return true;
    }
    let has_rows = text.text().trim().contains('\n') || instance.sides().len() == 1;
    let Some(cells) = has_rows.then(|| Layers(instance.grid()).read_layers(text)).flatten() else {
        return false;
    };
    let as_layers =
        |cells: Vec<_>| Attempt::new(instance, Reading::plain(cells.into()), Extent::FirstCells);
    let has_blanks = || text.text().split_whitespace().any(|label| label == "#");
    match (cells.map(as_layers), path(instance, text, Extent::FirstCells)) {
        (Err(_), _) if has_blanks() => true,
        (_, Ok(list)) if list.is_legal() => false,
        (Ok(layers), _) if layers.is_legal() => true,
        (Ok(_), Err(_)) => true,
        (_, list) => {
            let list = list.map(|it| it.path.reading.value).unwrap_or_default();
            Layers(instance.grid()).has_more_steps_as_layers(text, list.cells())
        }
    }
}

fn layers(instance: &Instance, text: Value) -> Result<Reading<Snake>, Fault> {
    let cells = Layers(instance.grid())
        .read_layers(text)
        .ok_or_else(|| Layers(instance.grid()).wrong_layers(text))??;
    Ok(Reading::noted(cells.into(), "read the path as numbered layers".to_owned()))
}

/// The snake in what [`snake::explain()`] wrote.
fn explained(instance: &Instance, text: Value) -> Result<Reading<Snake>, Fault> {
    match text.text().split_once("Follow the numbers:") {
        Some((_, numbers)) => layers(instance, text.slice(numbers)),
        None if text.text().contains("It starts") => Err(text.fault(SHORTENED)),
        None if text.text().contains("\nNo ") => Ok(Reading::plain(Snake::default())),
        None => layers(instance, text),
    }
}

/// A path as it was read.
pub(super) struct Path {
    pub(super) reading: Reading<Snake>,
    /// What its coordinates were counted from.
    pub(super) base: usize,
}

impl From<Reading<Snake>> for Path {
    fn from(reading: Reading<Snake>) -> Self {
        Self { reading, base: 0 }
    }
}

/// Reads a path, perhaps after its length.
pub(super) fn witness(instance: &Instance, value: Value, extent: Extent) -> Result<Path, Fault> {
    if Written::is_explanation(value) {
        return explained(instance, value).map(Path::from);
    } else if stream::is_moves(value) {
        return stream::read(value).map(|snake| Reading::plain(snake).into());
    } else if !value.has_parts() && is_layers(instance, value) {
        return layers(instance, value).map(Path::from);
    }
    let whole = path(instance, value, extent);
    let rest = value.text().trim_start_matches(|letter: char| letter.is_ascii_digit());
    let length = value.text()[..value.text().len() - rest.len()].parse::<usize>().ok();
    let Some(length) =
        length.filter(|_| !rest.trim().is_empty() && !whole.as_ref().is_ok_and(Attempt::is_legal))
    else {
        return whole.map(|it| it.path);
    };
    // Among other cell numbers, the first may as well be a cell.
    let may_be_cell = !rest.trim_start_matches(' ').starts_with(['\n', '\r'])
        || rest.trim().lines().all(|line| line.trim().parse::<usize>().is_ok());
    let rest = rest.trim();
    match path(instance, value.slice(rest), extent) {
        Ok(after)
            if after.path.reading.value.len() == length && (!may_be_cell || after.is_legal()) =>
        {
            Ok(after.path)
        }
        _ if may_be_cell => whole.map(|it| it.path),
        Ok(after) => Err(value.fault(format!(
            "the length is given as {length}, but the path has {}",
            counted(after.path.reading.value.len(), "cell")
        ))),
        Err(fault) => Err(fault),
    }
}

/// A way to read a path, and how many of its cells the checker passes.
struct Attempt {
    path: Path,
    reach: usize,
}

impl Attempt {
    const LEGAL: usize = usize::MAX;

    fn new(instance: &Instance, reading: Reading<Snake>, extent: Extent) -> Self {
        let walked = Checker::after(instance, &reading.value);
        let reach =
            match walked.and_then(|it| if extent == Extent::Whole { it.finish() } else { Ok(0) }) {
                Ok(_) => Self::LEGAL,
                Err(Violation::Step(bad)) => bad.index,
                Err(Violation::WrongStart(_)) => 0,
                Err(_) => reading.value.len(),
            };
        Self { path: reading.into(), reach }
    }

    fn is_legal(&self) -> bool {
        self.reach == Self::LEGAL
    }
}

/// Reads coordinates or cell numbers, from 0 or from 1: whichever gets farthest.
fn path(instance: &Instance, value: Value, extent: Extent) -> Result<Attempt, Fault> {
    let (grid, dimensions) = (instance.grid(), instance.sides().len());
    if value.items().next().is_none() {
        return Ok(Attempt::new(instance, Reading::plain(Snake::default()), extent));
    }
    let is_nested = value.items().next().is_some_and(Value::is_list);
    // One row is more likely a first cell than a whole snake.
    let may_be_one_cell = extent == Extent::FirstCells || !value.is_list();
    let has_rows =
        is_nested || may_be_one_cell && value.rows().all(|row| row.items().count() == dimensions);
    let mut readings: Vec<(bool, usize)> = Vec::new();
    readings.extend(if has_rows { &[(true, 0), (true, 1)][..] } else { &[] });
    readings.extend(if is_nested { &[][..] } else { &[(false, 0), (false, 1)] });

    if extent == Extent::Whole && !is_nested && value.rows().nth(1).is_none() {
        readings.sort_by_key(|&(as_rows, base)| (base, as_rows));
    }

    let mut chosen: Option<Attempt> = None;
    for (as_rows, base) in readings {
        let mut budget = MAX_COORDINATES;
        let mut has_zero = false;
        let cell = |item: Value| {
            let mut numbers: Vec<usize> =
                if as_rows { item.numbers(MAX_COORDINATES)? } else { vec![item.number()?] };
            has_zero |= numbers.contains(&0);
            numbers.iter_mut().for_each(|number| *number = number.saturating_sub(base));
            let cell = if as_rows { numbers } else { grid.cell(numbers[0]) };
            let too_long = || {
                item.fault(format!(
                    "the limit is {MAX_COORDINATES} coordinates; give a longer path as moves"
                ))
            };
            budget = budget.checked_sub(cell.len().max(1)).ok_or_else(too_long)?;
            Ok(cell)
        };
        let items = if as_rows { value.rows() } else { Box::new(value.items()) };
        let snake: Snake = items.map(cell).collect::<Result<_, Fault>>()?;
        if base == 1
            && (has_zero || extent == Extent::Whole && is_short_json(value, &snake, dimensions))
        {
            continue;
        }
        let form = if as_rows { "coordinates" } else { "cell numbers" };
        let note = format!("read the path as {form} counted from {base}");
        let mut attempt = Attempt::new(instance, Reading::noted(snake, note), extent);
        attempt.path.base = if as_rows { base } else { 0 };
        if attempt.is_legal() {
            return Ok(attempt);
        }
        if chosen.as_ref().is_none_or(|farthest| attempt.reach > farthest.reach) {
            chosen = Some(attempt);
        }
    }
    chosen.ok_or_else(|| value.part(Span::default()).expected("a path"))
}

/// JSON coordinates count from 0, unless the path plainly starts from 1 on every axis.
fn is_short_json(value: Value, lowered: &Snake, dimensions: usize) -> bool {
    let reaches_the_wall = |axis: usize| lowered.cells().any(|cell| cell.get(axis) == Some(&0));
    value.text().starts_with('[')
        && value.items().any(Value::is_list)
        && !(0..dimensions).all(reaches_the_wall)
}
