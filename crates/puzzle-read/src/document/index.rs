//! A column that numbers or names the rows of one case. It is inert only if it does no more.

use crate::text::Value;
use rustc_hash::FxHashSet;

use crate::inert::keys::refusal;
use crate::labels::{INDEX_NAMES, is_identifier, normal, words};
use crate::schema::Schema;

pub(super) struct Index<'a> {
    pub(super) key: Value<'a>,
    cells: Vec<&'a str>,
    /// The latest cell, while all are numbers that rise.
    latest: Option<u64>,
    /// How many rows came before a total.
    totalled: Option<usize>,
}

fn number(cell: &str) -> Option<u64> {
    let bare = || cell.trim_matches(['"', '#', '.', ')']).trim_end_matches(".0").parse();
    cell.parse().or_else(|_| bare()).ok()
}

impl<'a> Index<'a> {
    pub(super) fn is_named(key: &str) -> bool {
        let name = normal(key);
        let is_index = |word: &str| INDEX_NAMES.contains(&&*normal(word));
        is_index(key)
            || words(key).all(is_index)
            || is_identifier(key)
            || ["label", "title"].contains(&&*name)
    }

    pub(super) fn new(key: Value<'a>) -> Self {
        Self { key, cells: Vec::new(), latest: None, totalled: None }
    }

    pub(super) fn push(&mut self, cell: &'a str) {
        let rises = |next: &u64| self.cells.is_empty() || self.latest.is_some_and(|it| it < *next);
        self.latest = number(cell).filter(rises);
        self.cells.push(cell);
    }

    pub(super) fn is_counting(&self) -> bool {
        self.latest.is_some() && self.totalled.is_none()
    }

    /// Notes a row of totals, which must be the last.
    pub(super) fn end(&mut self) {
        self.totalled = Some(self.cells.len());
    }

    pub(super) fn check(&self, schema: Schema) {
        let cells = &self.cells;
        let is_past_total = self.totalled.is_some_and(|rows| rows < cells.len());
        // One value in all the rows, or in the first alone, is the name of their case.
        let is_name = cells[1..].iter().all(|cell| *cell == cells[0] || cell.is_empty());
        if !is_past_total && (self.latest.is_some() || is_name) {
            return;
        }
        let numbers = cells.iter().filter(|cell| number(cell).is_some()).count();
        let distinct: FxHashSet<&str> = cells.iter().copied().collect();
        let (problem, remedy) =
            if is_past_total || distinct.len() < cells.len() || distinct.contains("") {
                ("could say which rows belong together", "name it `case` if it does")
            } else if numbers > 0 && numbers < cells.len() {
                ("has a word among its numbers", "remove any row that is no data")
            } else if numbers > 0 && schema.is_ordered {
                ("is not in the order of the rows", "sort the rows by it")
            } else {
                return;
            };
        schema.audit.refuse(refusal(self.key, problem, remedy));
    }
}
