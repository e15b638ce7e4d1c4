//! Foldings as people write them: as cells, as numbered layers, or as moves in words.

use puzzle_core::grid::{MAX_DIMENSIONS, Step};
use puzzle_read::{Reading, Result, Value, is_explanation};
use snake_cube::{Chain, MAX_CUBES, direction, legal_cells};

use crate::puzzles::layers::Layers;

/// How the text that `puzzle solve` prints begins.
pub(super) const HEADLINE: &str = "Folds into ";

type Cells = Vec<[usize; 3]>;

pub(super) fn is_written_out(chain: &Chain, text: Value) -> bool {
    let is_layers = || {
        Layers::is_meant_as_layers(text)
            || matches!(Layers(chain.grid()).read_layers(text), Some(Ok(_)))
            || Layers(chain.grid()).goes_farther(text, &Vec::from_iter(text.rows().flat_map(cell)))
    };
    let is_cells = text.trim_start().starts_with(['[', '{']) || text.contains("witness");
    is_explanation(text, HEADLINE) || !is_cells && (text.lines().any(is_move) || is_layers())
}

/// Where a folding may lie.
pub(super) struct Places {
    /// Only moves with no first cell have more than one.
    pub(super) all: Vec<Cells>,
    /// What its coordinates were counted from.
    pub(super) base: usize,
}

impl Places {
    fn from_zero(all: Vec<Cells>) -> Self {
        Self { all, base: 0 }
    }

    /// Cells are counted from 1 if they get farther that way.
    fn of_cells(chain: &Chain, cells: Cells) -> Self {
        let lower = || cells.iter().map(|cell| cell.map(|number| number - 1)).collect();
        let lowered: Option<Cells> = (!cells.as_flattened().contains(&0)).then(lower);
        let better = lowered.filter(|it| legal_cells(chain, it) > legal_cells(chain, &cells));
        Self { base: usize::from(better.is_some()), all: vec![better.unwrap_or(cells)] }
    }

    /// Something that was made from these places, with a note if they were counted from 1.
    pub(super) fn reading<T>(&self, value: T) -> Reading<T> {
        let note = (self.base > 0).then(|| "read the folding as coordinates counted from 1".into());
        Reading { note, ..Reading::plain(value) }
    }
}

pub(super) fn places(chain: &Chain, text: Value) -> Result<Places> {
    if !is_written_out(chain, text) {
        return Ok(Places::of_cells(chain, text.rows().map(cell).collect::<Result<_, _>>()?));
    }
    let grid = chain.grid();
    let as_cells = |cells: Vec<Vec<usize>>| cells.iter().map(|it| [it[0], it[1], it[2]]).collect();
    let layers: Option<Cells> = Layers(grid).read_layers(text).transpose()?.map(as_cells);
    let steps = steps(text)?;
    if steps.is_empty() {
        let none = (is_explanation(text, HEADLINE) && !text.contains(": yes")).then(Vec::new);
        let cells = layers.or(none).ok_or_else(|| Layers(grid).wrong_layers(text))?;
        return Ok(Places::from_zero(vec![cells]));
    }
    let from = |first: [usize; 3]| {
        let mut cell = first;
        let onward = |step: &Step| {
            step.apply(&mut cell);
            cell
        };
        [first].into_iter().chain(steps.iter().map(onward)).collect()
    };
    let from_number = |number| from([0, 1, 2].map(|axis| grid.coordinate(number, axis)));
    let places = match first_cell(text)? {
        Some(first) => Places::of_cells(chain, from(first)),
        None => Places::from_zero((0..grid.cells()).map(from_number).collect()),
    };
    match layers {
        Some(layers) if places.all.contains(&layers) => Ok(Places::from_zero(vec![layers])),
        Some(_) => Err(text.fault("the moves and the numbered layers differ")),
        None => Ok(places),
    }
}

fn cell(row: Value) -> Result<[usize; 3]> {
    row.numbers(MAX_DIMENSIONS)?.try_into().map_err(|_| row.expected("three coordinates"))
}

fn step_for(word: Value) -> Option<Step> {
    let mut steps = (0..3).flat_map(|axis| [false, true].map(|forward| Step::new(axis, forward)));
    steps.find(|&step| word.is(direction(step)))
}

/// A line less its number in a list, its first cell, and the cube that the move ends with.
fn moves_on(whole: Value<'_>) -> Value<'_> {
    let line = whole.text().rsplit(')').next().unwrap_or_default();
    let numbered = line.split_once('.').filter(|(number, _)| number.trim().parse::<u32>().is_ok());
    let line = numbered.map_or(line, |(_, rest)| rest);
    whole.slice(line.split("to number").next().unwrap_or(line))
}

fn is_move(line: Value) -> bool {
    moves_on(line).words().find(|word| !word.is_number()).and_then(step_for).is_some()
}

/// Each move is a direction, with its number of steps after it if that is not 1.
fn steps(text: Value) -> Result<Vec<Step>> {
    const A_MOVE: &str = "up, down, left, right, forward or back, and then how many steps";
    let mut steps = Vec::new();
    for line in text.lines().filter(|&line| is_move(line)) {
        let mut words = moves_on(line).words().peekable();
        while let Some(word) = words.next() {
            let step = step_for(word).ok_or_else(|| word.expected(A_MOVE))?;
            let count = words.next_if(|word| word.is_number()).map_or(Ok(1), Value::number)?;
            if count > MAX_CUBES - steps.len() {
                return Err(word.fault(format!("the limit is {MAX_CUBES} cubes")));
            }
            steps.extend(std::iter::repeat_n(step, count));
        }
    }
    Ok(steps)
}

/// The cell in round brackets. Any other line before the last move must be a title.
fn first_cell(text: Value) -> Result<Option<[usize; 3]>> {
    let bracketed = text.lines().find_map(|line| line.text().split_once('(')?.1.split_once(')'));
    let is_stray = |it: &Value| !is_move(*it) && !it.contains('(') && it.contains(char::is_numeric);
    let end = text.lines().filter(|&line| is_move(line)).last().map_or(0, Value::at);
    let stray = text.lines().find(is_stray).filter(|line| line.at() < end);
    match stray.filter(|_| !is_explanation(text, HEADLINE)) {
        Some(line) => Err(line.expected("a move, or the first cell as in (0, 0, 0)")),
        None => bracketed.map(|(inside, _)| cell(text.slice(inside))).transpose(),
    }
}
