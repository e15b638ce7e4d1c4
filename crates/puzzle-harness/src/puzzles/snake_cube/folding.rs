//! Foldings as people write them: as cells, as numbered layers, or as moves in words.

use puzzle_core::grid::{MAX_DIMENSIONS, Step};
use puzzle_read::text::{Fault, Value};
use puzzle_read::{Layers, Reading, WitnessNotation};

use snake_cube::Chain;
use snake_cube::MAX_CUBES;
use snake_cube::direction;
use snake_cube::legal_cells;

use super::notation::Written;

type Cells = Vec<[usize; 3]>;

pub(super) fn is_written_out(chain: &Chain, text: Value) -> bool {
    let is_layers = || {
        Layers::is_meant_as_layers(text)
            || matches!(Layers(chain.grid()).read_layers(text), Some(Ok(_)))
            || Layers(chain.grid()).has_more_steps_as_layers(text, text.rows().flat_map(cell))
    };
    let is_cells =
        text.text().trim_start().starts_with(['[', '{']) || text.text().contains("witness");
    Written::is_explanation(text) || !is_cells && (text.text().lines().any(is_move) || is_layers())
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
        if cells.as_flattened().contains(&0) {
            return Self::from_zero(vec![cells]);
        }
        let lowered: Cells = cells.iter().map(|cell| cell.map(|number| number - 1)).collect();
        if legal_cells(chain, &lowered) > legal_cells(chain, &cells) {
            Self { all: vec![lowered], base: 1 }
        } else {
            Self::from_zero(vec![cells])
        }
    }

    /// Something that was made from these places, with a note if they were counted from 1.
    pub(super) fn reading<T>(&self, value: T) -> Reading<T> {
        match self.base {
            0 => Reading::plain(value),
            _ => Reading::noted(value, "read the folding as coordinates counted from 1".to_owned()),
        }
    }
}

pub(super) fn places(chain: &Chain, text: Value) -> Result<Places, Fault> {
    if text.has_parts() || !is_written_out(chain, text) {
        return Ok(Places::of_cells(chain, text.rows().map(cell).collect::<Result<_, _>>()?));
    }
    let grid = chain.grid();
    let as_cells = |cells: Vec<Vec<usize>>| cells.iter().map(|it| [it[0], it[1], it[2]]).collect();
    let layers: Option<Cells> = Layers(grid).read_layers(text).transpose()?.map(as_cells);
    let steps = steps(text)?;
    if steps.is_empty() {
        let none = (Written::is_explanation(text) && !text.text().contains(": yes")).then(Vec::new);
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

fn cell(row: Value) -> Result<[usize; 3], Fault> {
    row.numbers(MAX_DIMENSIONS)?.try_into().map_err(|_| row.expected("three coordinates"))
}

fn words(line: &str) -> impl Iterator<Item = &str> {
    line.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty())
}

fn step_for(word: &str) -> Option<Step> {
    let mut steps = (0..3).flat_map(|axis| [false, true].map(|forward| Step::new(axis, forward)));
    steps.find(|&step| direction(step).eq_ignore_ascii_case(word))
}

/// A line less its number in a list, its first cell, and the cube that the move ends with.
fn moves_on(line: &str) -> &str {
    let line = line.rsplit(')').next().unwrap_or(line);
    let numbered = line.split_once('.').filter(|(number, _)| number.trim().parse::<u32>().is_ok());
    let line = numbered.map_or(line, |(_, rest)| rest);
    line.split("to number").next().unwrap_or(line)
}

fn is_move(line: &str) -> bool {
    words(moves_on(line)).find(|word| word.parse::<u32>().is_err()).and_then(step_for).is_some()
}

/// Each move is a direction, with its number of steps after it if that is not 1.
fn steps(text: Value) -> Result<Vec<Step>, Fault> {
    let mut steps = Vec::new();
    for line in text.text().lines().filter(|line| is_move(line)) {
        let mut words = words(moves_on(line)).peekable();
        while let Some(word) = words.next() {
            let wanted = "up, down, left, right, forward or back, and then how many steps";
            let step = step_for(word).ok_or_else(|| text.slice(word).expected(wanted))?;
            let count = words.next_if(|word| word.starts_with(char::is_numeric));
            let count = count.map_or(Ok(1), |count| text.slice(count).number::<usize>())?;
            if count > MAX_CUBES - steps.len() {
                return Err(text.slice(word).fault(format!("the limit is {MAX_CUBES} cubes")));
            }
            steps.extend(std::iter::repeat_n(step, count));
        }
    }
    Ok(steps)
}

/// The cell in round brackets. Any other line before the last move must be a title.
fn first_cell(text: Value) -> Result<Option<[usize; 3]>, Fault> {
    let lines = || text.text().lines();
    let bracketed = lines().find_map(|line| line.split_once('(')?.1.split_once(')'));
    let is_stray = |line: &&str| {
        !is_move(line)
            && !line.contains('(')
            && line.contains(char::is_numeric)
            && !Written::is_explanation(text)
    };
    let after_last_move = lines().rev().position(is_move).unwrap_or(0);
    match lines().rev().skip(after_last_move).find(is_stray) {
        Some(line) => Err(text.slice(line).expected("a move, or the first cell as in (0, 0, 0)")),
        None => bracketed.map(|(inside, _)| cell(text.slice(inside))).transpose(),
    }
}
