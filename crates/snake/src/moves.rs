//! The `moves` format: a line with the first cell, then a line with one byte for each step.
//!
//! ```text
//! start 0 0 0
//! XYxZXyx
//! ```
//!
//! `X` and `x` go forward and back on axis 0, then come `Y`, `Z`, and `A` to
//! `W`. The last six axes use `0` to `9`, `:` and `;`, backward first.

use std::io::{self, Write};

use puzzle_core::grid::{MAX_DIMENSIONS, Step};

use crate::Snake;

/// The first word of the format.
pub const PREFIX: &str = "start";
/// What a pipe holds: larger writes only wait for the reader.
const CHUNK: usize = 1 << 16;

/// Arithmetic, not a table, so that a run of steps is spelt with vector instructions.
#[inline]
pub(crate) const fn letter(step: Step) -> u8 {
    let (axis, forward) = (step.axis() as u8, step.is_forward() as u8);
    match axis {
        0..3 => b'x' + axis - 32 * forward,
        3..26 => b'a' + (axis - 3) - 32 * forward,
        _ => b'0' + 2 * (axis - 26) + forward,
    }
}

/// The step that a byte stands for.
#[inline]
pub fn step(letter: u8) -> Option<Step> {
    static STEPS: [Option<Step>; 256] = {
        let mut steps = [None; 256];
        let mut index = 0;
        while index < 2 * MAX_DIMENSIONS {
            let step = Step::new(index / 2, index % 2 == 1);
            steps[self::letter(step) as usize] = Some(step);
            index += 1;
        }
        steps
    };
    STEPS[usize::from(letter)]
}

/// Writes a path without ever holding its cells. One of no cells is `start` and an empty line.
pub fn write(snake: &Snake, out: &mut dyn Write) -> io::Result<()> {
    let listed: Vec<&[usize]> = snake.listed().collect();
    write!(out, "{PREFIX}")?;
    listed.iter().take(1).copied().flatten().try_for_each(|at| write!(out, " {at}"))?;
    let mut chunk = vec![b'\n'];
    chunk.extend(listed.windows(2).filter_map(|pair| Step::between(pair[0], pair[1])).map(letter));
    for run in snake.runs() {
        chunk.extend(run.iter().copied().map(letter));
        if chunk.len() >= CHUNK {
            out.write_all(&chunk)?;
            chunk.clear();
        }
    }
    chunk.push(b'\n');
    out.write_all(&chunk)
}
