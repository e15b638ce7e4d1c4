//! Reads and checks the [`moves`] format. Checking does not hold a long path.

use std::io::{BufRead, Read};

use puzzle_core::grid::{MAX_DIMENSIONS, Step};
use puzzle_read::{Fault, Result, Value};
use snake::moves::{self, PREFIX};
use snake::{Checker, CubicSnake, Instance, Snake};

use crate::present::{Checked, Claim};

/// The most steps that are checked in a box too large for one bit a cell.
const MOST_SPARSE_STEPS: usize = 20_000_000;
/// A path is held in a box of up to this many cells, which includes all that the solver would search.
const MOST_CELLS_HELD: usize = 1_500_000;
const A_STEP: &str = "a step such as X or x";

pub(super) fn is_moves(text: Value) -> bool {
    text.text().trim_start().starts_with(PREFIX)
}

/// Reads a path that is short enough to hold.
pub(super) fn read(text: Value) -> Result<Snake> {
    let rest = &text.text().trim_start()[PREFIX.len()..];
    let (start, letters) = rest.split_at(rest.find('\n').unwrap_or(rest.len()));
    let start: Vec<usize> = text.slice(start).numbers(MAX_DIMENSIONS)?;
    let step = |letter: Value| {
        let step = moves::step(letter.as_bytes()[0]).filter(|step| step.axis() < start.len());
        step.ok_or_else(|| letter.expected(A_STEP))
    };
    let letters = text.slice(letters).letters().filter(|letter| !letter.trim().is_empty());
    Ok(snake_of(&start, &letters.map(step).collect::<Result<Vec<_>>>()?))
}

fn snake_of(start: &[usize], steps: &[Step]) -> Snake {
    if start.is_empty() { Snake::default() } else { Snake::from_steps(start, steps) }
}

/// Checks one path, and leaves `input` at the start of the next.
pub(super) fn check(instance: &Instance, input: &mut dyn BufRead) -> Result<Checked<CubicSnake>> {
    let mut line = String::new();
    let mut at = input.take(1024).read_line(&mut line).map_err(|error| Fault::new(0, error))?;
    if !line.starts_with(PREFIX) {
        return Err(Fault::new(0, format!("expected a line like `{PREFIX} 0 0 0`")));
    }
    let start = Value::new(&line, 0).range(PREFIX.len(), at).numbers(MAX_DIMENSIONS)?;
    let mut checker = Checker::new(instance);
    let mut verdict = if start.is_empty() { Ok(()) } else { checker.visit(&start) };
    #[allow(clippy::absurd_extreme_comparisons, reason = "no box is that large with 32 bits")]
    let is_sparse = instance.grid().cells() > puzzle_core::grid::MOST_BITS;
    let mut steps = (instance.grid().cells() <= MOST_CELLS_HELD).then(Vec::new);
    loop {
        let bytes = input.fill_buf().map_err(|error| Fault::new(at, error))?;
        let mut is_last = bytes.is_empty();
        if is_sparse && at > MOST_SPARSE_STEPS {
            let limit = format!("in a box this large, the limit is {MOST_SPARSE_STEPS} steps");
            return Err(Fault::new(at, limit));
        }
        let mut taken = 0;
        for &byte in bytes {
            taken += 1;
            match moves::step(byte).filter(|step| step.axis() < start.len()) {
                Some(step) if verdict.is_ok() => {
                    if let Err(violation) = checker.step(step) {
                        verdict = Err(violation);
                    }
                    steps.iter_mut().for_each(|steps| steps.push(step));
                }
                Some(_) => {}
                None if matches!(byte, b'\r' | b' ' | b'\t') => {}
                None if byte == b'\n' => {
                    is_last = true;
                    break;
                }
                None => {
                    let found = byte.escape_ascii().to_string();
                    return Err(Value::new(&found, at + taken - 1).expected(A_STEP));
                }
            }
        }
        input.consume(taken);
        if is_last {
            let witness = steps.map(|steps| snake_of(&start, &steps));
            let answer = verdict.and_then(|()| checker.finish());
            return Ok(answer.map(|answer| Claim { answer, witness }));
        }
        at += taken;
    }
}
