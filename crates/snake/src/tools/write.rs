//! Snakes as lists of cells.

use std::io::{self, Write};

use puzzle_core::prose::joined;

use crate::{Instance, Snake};

pub(super) fn axis_names(dimensions: usize) -> Vec<String> {
    match dimensions {
        ..=3 => ["x", "y", "z"][..dimensions].iter().map(|&name| name.to_owned()).collect(),
        _ => (1..=dimensions).map(|axis| format!("x{axis}")).collect(),
    }
}

/// Writes the path as `csv`, as Mathematica's `braces`, or as the numbers of its `cells`.
pub(super) fn cells(
    format: &str,
    instance: &Instance,
    snake: &Snake,
    out: &mut dyn Write,
) -> io::Result<()> {
    let header = axis_names(instance.sides().len()).join(",");
    let (open, first, between, close) = match format {
        "csv" => (header.as_str(), "\n", "\n", ""),
        "braces" => ("{", "", ", ", "}"),
        _ if snake.is_empty() => ("{", "", "", "}"),
        _ => ("", "", ", ", ""),
    };
    write!(out, "{open}")?;
    for (index, cell) in snake.cells().enumerate() {
        let separator = if index == 0 { first } else { between };
        match format {
            "csv" => write!(out, "{separator}{}", joined(cell, ",")),
            "braces" => write!(out, "{separator}{{{}}}", joined(cell, ", ")),
            _ => write!(out, "{separator}{}", instance.grid().number(&cell)),
        }?;
    }
    writeln!(out, "{close}")
}
