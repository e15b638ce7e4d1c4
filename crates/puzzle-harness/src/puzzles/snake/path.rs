//! Paths as people write them.

use puzzle_core::prose::counted;
use puzzle_read::{Reading, Result, SHORTENED, Value, is_explanation};
use snake::{Checker, Instance, Snake, Violation};

use super::stream;
use crate::puzzles::layers::Layers;

/// How the text that `puzzle solve` prints begins.
pub(super) const HEADLINE: &str = "Longest ";
/// The most coordinates in a path that is listed. Longer ones can be streamed as moves.
const MAX_COORDINATES: usize = 40_000_000;
const TOO_LONG: &str = "the limit is 40000000 coordinates; give a longer path as moves";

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
    let as_layers = |it: Vec<_>| Path::new(instance, Reading::plain(it.into()), Extent::FirstCells);
    let has_blanks = || text.text().split_whitespace().any(|label| label == "#");
    match (cells.map(as_layers), path(instance, text, Extent::FirstCells)) {
        (Err(_), _) if has_blanks() => true,
        (_, Ok(list)) if list.is_legal() => false,
        (Ok(layers), _) if layers.is_legal() => true,
        (Ok(_), Err(_)) => true,
        (_, list) => {
            let list = list.map(|it| it.reading.value).unwrap_or_default();
            Layers(instance.grid()).goes_farther(text, &Vec::from_iter(list.cells()))
        }
    }
}

fn layers(instance: &Instance, text: Value) -> Result<Reading<Snake>> {
    let layers = Layers(instance.grid());
    let cells = layers.read_layers(text).ok_or_else(|| layers.wrong_layers(text))??;
    Ok(Reading::noted(cells.into(), "read the path as numbered layers".to_owned()))
}

/// The snake in what [`snake::explain()`] wrote.
fn explained(instance: &Instance, text: Value) -> Result<Reading<Snake>> {
    match text.text().split_once("Follow the numbers:") {
        Some((_, numbers)) => layers(instance, text.slice(numbers)),
        None if text.contains("It starts") => Err(text.fault(SHORTENED)),
        None if text.contains("\nNo ") => Ok(Reading::plain(Snake::default())),
        None => layers(instance, text),
    }
}

/// One way to read a path.
pub(super) struct Path {
    pub(super) reading: Reading<Snake>,
    /// What its coordinates were counted from.
    pub(super) base: usize,
    /// How many of its cells the checker passes.
    reach: usize,
}

impl Path {
    const LEGAL: usize = usize::MAX;

    fn new(instance: &Instance, reading: Reading<Snake>, extent: Extent) -> Self {
        let finish = |it: Checker| if extent == Extent::Whole { it.finish() } else { Ok(0) };
        let reach = match Checker::after(instance, &reading.value).and_then(finish) {
            Ok(_) => Self::LEGAL,
            Err(Violation::Step(bad)) => bad.index,
            Err(Violation::WrongStart(_)) => 0,
            Err(_) => reading.value.len(),
        };
        Self { reading, base: 0, reach }
    }

    fn is_legal(&self) -> bool {
        self.reach == Self::LEGAL
    }
}

/// Reads a path, perhaps after its length.
pub(super) fn witness(instance: &Instance, value: Value, extent: Extent) -> Result<Path> {
    if is_explanation(value, HEADLINE) {
        return explained(instance, value).map(|it| Path::new(instance, it, extent));
    } else if !value.is_list() && is_layers(instance, value) {
        return layers(instance, value).map(|it| Path::new(instance, it, extent));
    }
    let whole = path(instance, value, extent);
    let rest = value.text().trim_start_matches(|letter: char| letter.is_ascii_digit());
    let length = value.text()[..value.len() - rest.len()].parse::<usize>().ok();
    let is_settled = rest.trim().is_empty() || whole.as_ref().is_ok_and(Path::is_legal);
    let Some(length) = length.filter(|_| !is_settled) else { return whole };
    // Among other cell numbers, the first may as well be a cell.
    let may_be_cell = !rest.trim_start_matches(' ').starts_with(['\n', '\r'])
        || rest.trim().lines().all(|line| line.trim().parse::<usize>().is_ok());
    let after = path(instance, value.slice(rest.trim()), extent).and_then(|after| {
        let cells = after.reading.value.len();
        let problem =
            format!("the length is given as {length}, but the path has {}", counted(cells, "cell"));
        if cells == length { Ok(after) } else { Err(value.fault(problem)) }
    });
    let is_after = !may_be_cell || after.as_ref().is_ok_and(Path::is_legal);
    if is_after { after } else { whole }
}

/// Reads coordinates or cell numbers, from 0 or from 1: whichever gets farthest.
fn path(instance: &Instance, value: Value, extent: Extent) -> Result<Path> {
    let (grid, dimensions) = (instance.grid(), instance.sides().len());
    if stream::is_moves(value) {
        return Ok(Path::new(instance, Reading::plain(stream::read(value)?), extent));
    } else if value.items().next().is_none() {
        return Ok(Path::new(instance, Reading::plain(Snake::default()), extent));
    }
    let is_nested = value.items().next().is_some_and(Value::is_list);
    // One row is more likely a first cell than a whole snake.
    let may_be_one_cell = extent == Extent::FirstCells || !value.is_list();
    let has_rows =
        is_nested || may_be_one_cell && value.rows().all(|row| row.items().count() == dimensions);
    let mut readings = vec![(true, 0), (true, 1), (false, 0), (false, 1)];
    readings.retain(|&(as_rows, _)| if as_rows { has_rows } else { !is_nested });
    if extent == Extent::Whole && !is_nested && value.rows().nth(1).is_none() {
        readings.sort_by_key(|&(as_rows, base)| (base, as_rows));
    }

    let mut chosen: Option<Path> = None;
    for (as_rows, base) in readings {
        let (mut budget, mut has_zero) = (MAX_COORDINATES, false);
        let cell = |item: Value| {
            let mut numbers: Vec<usize> =
                if as_rows { item.numbers(MAX_COORDINATES)? } else { vec![item.number()?] };
            has_zero |= numbers.contains(&0);
            numbers.iter_mut().for_each(|number| *number = number.saturating_sub(base));
            let cell = if as_rows { numbers } else { grid.cell(numbers[0]) };
            budget = budget.checked_sub(cell.len().max(1)).ok_or_else(|| item.fault(TOO_LONG))?;
            Ok(cell)
        };
        let items = if as_rows { value.rows() } else { Box::new(value.items()) };
        let snake: Snake = items.map(cell).collect::<Result<_>>()?;
        // JSON coordinates count from 0, unless the path plainly starts from 1 on every axis.
        let reaches_wall = |axis: usize| snake.cells().any(|cell| cell.get(axis) == Some(&0));
        let is_json = extent == Extent::Whole && is_nested && value.starts_with('[');
        if base == 1 && (has_zero || is_json && !(0..dimensions).all(reaches_wall)) {
            continue;
        }
        let form = if as_rows { "coordinates" } else { "cell numbers" };
        let note = format!("read the path as {form} counted from {base}");
        let mut path = Path::new(instance, Reading::noted(snake, note), extent);
        path.base = if as_rows { base } else { 0 };
        if path.is_legal() {
            return Ok(path);
        }
        chosen = chosen.filter(|farthest| farthest.reach >= path.reach).or(Some(path));
    }
    chosen.ok_or_else(|| value.expected("a path"))
}
