//! Snakes as lists of cells.

use std::io::{self, Write};

use puzzle_core::prose::joined;
use snake::{Instance, Snake};

use crate::PathFormat;

pub(super) fn axis_names(dimensions: usize) -> Vec<String> {
    match dimensions {
        ..=3 => ["x", "y", "z"][..dimensions].iter().map(|&name| name.to_owned()).collect(),
        _ => (1..=dimensions).map(|axis| format!("x{axis}")).collect(),
    }
}

pub(super) fn path(
    format: PathFormat,
    instance: &Instance,
    snake: &Snake,
    out: &mut dyn Write,
) -> io::Result<()> {
    match format {
        PathFormat::Moves => return snake::moves::write(snake, out),
        PathFormat::Csv => {
            write!(out, "{}", axis_names(instance.sides().len()).join(","))?;
            snake.cells().try_for_each(|cell| write!(out, "\n{}", joined(cell, ",")))?;
        }
        // An empty line would not be read back as a path.
        PathFormat::Cells if snake.is_empty() => write!(out, "{{}}")?,
        PathFormat::Cells => list(snake, out, |cell| instance.grid().number(cell).to_string())?,
        PathFormat::Braces => {
            write!(out, "{{")?;
            list(snake, out, |cell| format!("{{{}}}", joined(cell, ", ")))?;
            write!(out, "}}")?;
        }
    }
    writeln!(out)
}

fn list(snake: &Snake, out: &mut dyn Write, text: impl Fn(&[usize]) -> String) -> io::Result<()> {
    let separators = std::iter::once("").chain(std::iter::repeat(", "));
    separators.zip(snake.cells()).try_for_each(|(gap, cell)| write!(out, "{gap}{}", text(&cell)))
}
