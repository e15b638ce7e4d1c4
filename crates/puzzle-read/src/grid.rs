//! Lines as cells. Beyond what CSV has, brackets hold a cell together, and Markdown's rules are skipped.

use crate::value::{Form, group_len};
use crate::{Result, Scanner, Value};

/// In the order in which they are tried.
pub(crate) const DELIMITERS: [u8; 5] = *b"\t|;, ";

#[derive(Clone)]
pub(crate) struct Grid<'a> {
    pub(crate) rest: Scanner<'a>,
    pub(crate) delimiter: u8,
    /// The cells of the latest row.
    pub(crate) cells: Vec<Value<'a>>,
}

impl<'a> Grid<'a> {
    pub(crate) fn new(rest: Scanner<'a>, delimiter: u8) -> Self {
        Self { rest, delimiter, cells: Vec::new() }
    }

    /// Splits the next row that is not empty or a rule, and gives its start. Brackets count in the
    /// columns that `hold_lists`.
    #[inline]
    pub(crate) fn next(&mut self, hold_lists: &[bool]) -> Result<Option<Scanner<'a>>> {
        while !self.rest.rest().is_empty() {
            self.rest.take(self.rest.rest().bytes().take_while(|&byte| byte == b'\n').count());
            let start = self.rest;
            self.cells.clear();
            if self.delimiter == b'|' {
                self.rest.spaces().eat("|");
            }
            while self.cell(hold_lists.get(self.cells.len()) == Some(&true))? {}
            if matches!(self.delimiter, b'|' | b' ') {
                self.cells.pop_if(|last| last.is_empty());
            }
            if !self.cells.iter().all(|cell| cell.bytes().all(|it| b"-:=".contains(&it))) {
                return Ok(Some(start));
            }
        }
        Ok(None)
    }

    /// Takes one cell, and says whether the row goes on.
    #[inline(always)]
    fn cell(&mut self, may_be_list: bool) -> Result<bool> {
        let bytes = self.rest.rest().text().as_bytes();
        let len = bytes.iter().take_while(|byte| byte.is_ascii_digit()).count();
        match bytes.get(len) {
            Some(&end) if len > 0 && (end == self.delimiter || end == b'\n') => {
                self.cells.push(self.rest.take(len).as_form(Form::Digits));
                self.rest.take(1);
                Ok(end == self.delimiter)
            }
            _ => self.unusual_cell(may_be_list),
        }
    }

    fn unusual_cell(&mut self, may_be_list: bool) -> Result<bool> {
        self.rest.take(self.rest.rest().bytes().take_while(|&byte| byte == b' ').count());
        let text = self.rest.rest().text();
        let is_quoted = text.starts_with('"') && self.delimiter != b'|';
        let held = if is_quoted {
            let mut is_inside = false;
            let closing = text.bytes().position(|byte| {
                is_inside ^= byte == b'"';
                !is_inside && byte != b'"'
            });
            let unclosed = || self.rest.rest().fault("this quote is never closed");
            closing.or((!is_inside).then_some(text.len())).ok_or_else(unclosed)?
        } else if may_be_list && text.starts_with(['[', '{', '(']) {
            group_len(self.rest.peek_line().text()).unwrap_or(0)
        } else {
            0
        };
        let ends = |&byte: &u8| byte == self.delimiter || byte == b'\n';
        let len = text.as_bytes()[held..].iter().position(ends).map_or(text.len(), |it| held + it);
        let cell = self.rest.take(len);
        let is_padding =
            |mark: char| mark.is_whitespace() || "'`*\u{feff}\u{200b}\u{1a}“”‘’".contains(mark);
        self.cells.push(if is_quoted && text[held..len].trim().is_empty() {
            cell.slice(text[1..held - 1].trim()).as_form(Form::Cell)
        } else {
            cell.slice(cell.text().trim_matches(is_padding))
        });
        Ok(self.rest.take(usize::from(len < text.len())).as_bytes() == [self.delimiter])
    }
}
