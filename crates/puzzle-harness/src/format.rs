//! The forms that results are written in.

use self::Format::{Answer, Json, Path, Table, Text};
use self::PathFormat::{Braces, Cells, Csv, Moves};
use crate::Result;
use crate::error::one_of;

/// A value of `--format`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    /// For people.
    Text,
    /// The bare answer.
    Answer,
    /// One object a line.
    Json,
    /// A header, and a row for each case.
    Table,
    /// The witness alone.
    Path(PathFormat),
}

/// A way to write a path.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PathFormat {
    /// The first cell, and a letter for each step.
    Moves,
    /// The numbers of its cells.
    Cells,
    /// Mathematica's lists.
    Braces,
    /// A row for each cell.
    Csv,
}

impl Format {
    /// Those of `judge`.
    pub const OF_JUDGE: &[Self] = &[Text, Json, Table];
    /// Those of `hint`.
    pub const TEXT_OR_JSON: &[Self] = &[Text, Json];
    /// Those of `check`.
    pub const OF_CHECK: &[Self] = &[Text, Answer, Json];
    /// Those of `solve` and `count`.
    pub const OF_RESULTS: &[Self] = &[Text, Answer, Json, Table];
    /// Those of `solve` for a puzzle whose witness is a path.
    pub const WITH_PATHS: &[Self] =
        &[Text, Answer, Json, Table, Path(Moves), Path(Cells), Path(Braces), Path(Csv)];

    /// Its name on the command line.
    pub fn name(&self) -> &'static str {
        match self {
            Text => "text",
            Answer => "answer",
            Json => "json",
            Table => "table",
            Path(Moves) => "moves",
            Path(Cells) => "cells",
            Path(Braces) => "braces",
            Path(Csv) => "csv",
        }
    }

    /// The one of those `offered` that has this name.
    pub fn named(name: &str, offered: &[Self]) -> Result<Self> {
        let names: Vec<&str> = offered.iter().map(Self::name).collect();
        one_of("format", name, &names).map(|index| offered[index])
    }
}
