//! Delimited rows, split by the csv crate, with each cell's place.

use crate::text::{Fault, Value};
use bumpalo::Bump;

use crate::rewrite::standing_for;

/// In the order in which they are tried.
pub(crate) const DELIMITERS: [char; 5] = ['\t', '|', ';', ',', ' '];
const MAX_COLUMNS: usize = 2000;

pub(crate) struct Rows<'a> {
    text: Value<'a>,
    arena: &'a Bump,
    delimiter: char,
    reader: csv::Reader<&'a [u8]>,
    record: csv::ByteRecord,
    /// The cells of the latest row.
    pub(crate) cells: Vec<Value<'a>>,
}

impl<'a> Rows<'a> {
    pub(crate) fn new(text: Value<'a>, delimiter: char, arena: &'a Bump) -> Self {
        let reader = csv::ReaderBuilder::new()
            .has_headers(false)
            .flexible(true)
            .delimiter(delimiter as u8)
            // Markdown has no quoting.
            .quoting(delimiter != '|')
            .from_reader(text.text().as_bytes());
        Self { text, arena, delimiter, reader, record: csv::ByteRecord::new(), cells: Vec::new() }
    }

    /// Splits the next row into `cells`, and returns its text. In a column that `holds_lists`, a
    /// bracket holds a cell together as quotes do.
    pub(crate) fn next(
        &mut self,
        holds_lists: impl Fn(usize) -> bool,
    ) -> Result<Option<Value<'a>>, Fault> {
        let (whole, start) = (self.text.text(), self.reader.position().byte() as usize);
        if !self
            .reader
            .read_byte_record(&mut self.record)
            .map_err(|error| self.text.fault(error))?
        {
            return Ok(None);
        }
        let line = whole[start..self.reader.position().byte() as usize].trim_matches(['\r', '\n']);
        let (row, mut rest) = (self.text.slice(line), line);
        let (mut unfinished, mut open): (Option<Value>, isize) = (None, 0);
        self.cells.clear();
        for field in &self.record {
            let field = str::from_utf8(field).expect("text is split at ASCII");
            let (written, contents) = self.locate(rest, field)?;
            rest = rest.get(written.text().len() + 1..).unwrap_or(&rest[rest.len()..]);
            let cell = unfinished
                .take()
                .map_or(contents, |first| row.part(first.span().through(written.span())));
            let is_plain =
                cell.span() == written.span() || cell.span().start() < written.span().start();
            if is_plain && holds_lists(self.cells.len()) {
                open += written.text().bytes().map(depth_change).sum::<isize>();
            }
            if is_plain && !rest.is_empty() && (open > 0 || has_open_quote(cell.text())) {
                unfinished = Some(cell);
                continue;
            }
            open = 0;
            // One cell too many is enough to refuse the row.
            let has_room = self.cells.len() < MAX_COLUMNS;
            if has_room && self.delimiter != ' '
                || !cell.text().is_empty() && self.cells.len() <= MAX_COLUMNS
            {
                self.cells.push(trimmed(cell));
            }
        }
        Ok(Some(row))
    }

    /// How `field`, which `rest` starts with, is written, and its contents.
    fn locate(&self, rest: &'a str, field: &str) -> Result<(Value<'a>, Value<'a>), Fault> {
        if !rest.starts_with('"') || self.delimiter == '|' {
            let written = self.text.slice(rest.get(..field.len()).unwrap_or(rest));
            return Ok((written, written));
        }
        let mut is_inside = false;
        let len = rest.find(|letter| {
            is_inside ^= letter == '"';
            !is_inside && letter == self.delimiter
        });
        let written = self.text.slice(&rest[..len.unwrap_or(rest.len())]);
        match written.text()[1..].get(..field.len()) {
            _ if is_inside && !rest[1..].contains('"') => {
                Err(written.fault("this quote is never closed"))
            }
            Some(inside) if inside == field => Ok((written, self.text.slice(inside))),
            _ => Ok((written, standing_for(written, field, self.arena))),
        }
    }
}

fn depth_change(byte: u8) -> isize {
    isize::from(matches!(byte, b'[' | b'{' | b'('))
        - isize::from(matches!(byte, b']' | b'}' | b')'))
}

/// Whether a cell has opened a quote after a space, and not closed it.
fn has_open_quote(cell: &str) -> bool {
    cell.starts_with(' ') && cell.trim_start().starts_with('"') && !cell.trim()[1..].ends_with('"')
}

/// A cell without its padding. It is a string, unless it is a whole number as a spreadsheet saves it.
fn trimmed(cell: Value) -> Value {
    let is_padding = |c: char| {
        !c.is_ascii_alphanumeric()
            && (c.is_whitespace() || "\"'`*\u{feff}\u{200b}\u{1a}“”‘’".contains(c))
    };
    let cell = cell.slice(cell.text().trim_matches(is_padding));
    if cell.text().ends_with(".0") || cell.text().ends_with(",0") { cell } else { cell.as_string() }
}

/// Whether a cell or a line is empty, or only a rule such as Markdown puts under a header.
pub(crate) fn is_rule(text: Value) -> bool {
    text.text().bytes().all(|byte| b"-:=| ".contains(&byte))
}
