//! Tables, each found by a header that names fields, and read as a list of mappings.
//!
//! A table runs from its header to the first line that is no row. Blank rows, rules and comments are
//! passed over.

use crate::notation::Shape;
use crate::text::{Fault, Span, Value};
use bumpalo::Bump;

use super::header::{self, column_role};
use super::index::Index;
use super::items::{Entry, Items};
use super::json::Node;
use super::rows::{Rows, is_rule};
use super::walk::Walk;
use crate::draft::Sink;
use crate::dress;
use crate::labels::{Role, is_scalar, normal};
use crate::rewrite::standing_for;

/// What a spreadsheet calls a row that sums up the others.
const SUMMARIES: [&str; 5] = ["total", "totals", "sum", "average", "mean"];

/// Reads the tables in `text`, and hands each stretch around them to `between`.
pub(crate) fn read(
    text: Value,
    walk: Walk,
    sink: Sink,
    between: &mut dyn FnMut(Value, Sink) -> Result<(), Fault>,
) -> Result<(), Fault> {
    let (whole, mut unread, mut at) = (text.text(), 0, 0);
    while at < whole.len() {
        let line = whole[at..].split(['\n', '\r']).next().unwrap_or_default();
        let mut next = at + line.len() + 1;
        if let Some(delimiter) = header::delimiter(text.slice(line), walk.schema)? {
            let arena = Bump::new();
            let mut table = Table::new(text.slice(&whole[at..]), delimiter, walk, &arena)?;
            if let Some((row, Line::Row)) = table.next_line()? {
                between(text.slice(&whole[unread..at]), sink)?;
                unread = table.read_from(row, sink)? - text.span().start();
                next = unread;
            }
        }
        at = next;
    }
    between(text.slice(&whole[unread..]), sink)
}

#[derive(PartialEq, Eq)]
enum Line {
    Row,
    /// It starts with a label, or is another header.
    Label,
    Prose,
}

struct Table<'a> {
    text: Value<'a>,
    walk: Walk<'a>,
    arena: &'a Bump,
    delimiter: char,
    /// Each column's name and role.
    columns: Vec<(Value<'a>, Option<Role>)>,
    has_item_header: bool,
    rows: Rows<'a>,
    items: Items<'a>,
    /// Where the latest row ends, once there is one.
    end: Option<usize>,
}

fn holds_input(role: Option<Role>) -> bool {
    role.is_some_and(Role::is_data)
}

impl<'a> Table<'a> {
    fn new(
        text: Value<'a>,
        delimiter: char,
        walk: Walk<'a>,
        arena: &'a Bump,
    ) -> Result<Self, Fault> {
        let mut rows = Rows::new(text, delimiter, arena);
        rows.next(|_| false)?;
        let names: Vec<&str> = rows.cells.iter().map(|name| name.text()).collect();
        let has_item_header = (walk.schema.is_item_header)(&names);
        let role = |name: Value| column_role(name.text(), walk.schema);
        let columns = rows.cells.iter().map(|&name| (name, role(name))).collect();
        let items = Items::new(text, walk.schema, arena);
        Ok(Self { text, walk, arena, delimiter, columns, has_item_header, rows, items, end: None })
    }

    /// The next line with something in it.
    fn next_line(&mut self) -> Result<Option<(Value<'a>, Line)>, Fault> {
        loop {
            let holds_lists = |column: usize| {
                self.columns.get(column).is_some_and(|&(_, role)| holds_input(role))
            };
            let Some(line) = self.rows.next(holds_lists)? else { return Ok(None) };
            // Printed tables leave the index column without a name.
            let starts_count =
                |cell: &Value| ["0", "1"].contains(&cell.text().trim_end_matches(['.', ')']));
            if self.delimiter == ' '
                && self.end.is_none()
                && self.rows.cells.len() == self.columns.len() + 1
                && starts_count(&self.rows.cells[0])
            {
                self.columns.insert(0, (self.text.slice(&self.text.text()[..0]), None));
            }
            let is_comment = ["# ", "## ", "//"].iter().any(|mark| line.text().starts_with(mark))
                && (holds_input(self.columns[0].1) || self.rows.cells.len() != self.columns.len());
            if !is_comment && !self.rows.cells.iter().copied().all(is_rule) {
                return Ok(Some((line, self.classify(line))));
            }
        }
    }

    fn classify(&self, line: Value) -> Line {
        let (cells, schema) = (&self.rows.cells, self.walk.schema);
        let is_wordy = |cell: &Value| cell.text().starts_with(char::is_alphabetic);
        let is_literal =
            |cell: &Value| cell.text().starts_with(|c: char| c.is_numeric() || "[{(".contains(c));
        let inputs = || cells.iter().zip(&self.columns).filter(|(_, column)| holds_input(column.1));
        if inputs().next().is_some_and(|(cell, _)| is_literal(cell))
            && (cells.len() > 1 || self.end.is_some() && !line.text().contains(' '))
        {
            return Line::Row;
        }
        let first_word = cells[0].text().split([' ', ':', '=']).next().unwrap_or_default();
        let is_label =
            matches!(schema.role(first_word), Some(Role::Field(_) | Role::Answer(_) | Role::Input));
        let is_in_field = matches!(self.columns[0].1, Some(Role::Field(_))) && is_wordy(&cells[0]);
        let is_header = cells
            .iter()
            .map(|cell| cell.text())
            .eq(self.columns.iter().map(|(name, _)| name.text()));
        if is_header || is_label && (cells.len() < self.columns.len() || is_in_field) {
            return Line::Label;
        }
        let is_full = cells.len() >= self.columns.len() || cells.len() > 1 && self.end.is_some();
        let gap = self.end.map(|end| &line.source()[end..line.span().start()]);
        let follows_row = gap.is_some_and(|gap| ["\n", "\r", "\r\n"].contains(&gap));
        let is_words = |(cell, column): (&Value, &(Value, Option<Role>))| {
            !cell.text().is_empty()
                && (schema.phrase().is_some() || matches!(column.1, Some(Role::Input)))
        };
        let has_input =
            self.has_item_header || inputs().any(|pair| is_literal(pair.0) || is_words(pair));
        let has_rest = follows_row && cells[1..].iter().any(|cell| !cell.text().is_empty());
        if is_full && (has_input || has_rest) { Line::Row } else { Line::Prose }
    }

    /// Reads from `first`, the line just split, to the end of the table, and says where that is.
    fn read_from(mut self, first: Value<'a>, sink: Sink) -> Result<usize, Fault> {
        let (mut next, mut entries) = (Some((first, Line::Row)), Vec::new());
        while let Some((row, Line::Row)) = next {
            self.take_row(row, &mut entries, sink)?;
            if row.span() == first.span() && !self.items.is_empty() {
                self.take_plain_rows(row.span().end());
            }
            next = self.next_line()?;
        }
        match next {
            Some((line, Line::Label)) => self.take_answer(line)?,
            Some((stray, _)) => self.refuse_if_rows_follow(stray)?,
            None => self.end = Some(self.text.span().end()),
        }
        self.items.flush(sink)?;
        Ok(self.end.unwrap_or(first.span().end()))
    }

    fn take_row(
        &mut self,
        row: Value<'a>,
        entries: &mut Vec<Entry<'a>>,
        sink: Sink,
    ) -> Result<(), Fault> {
        self.end = Some(row.span().end());
        let cells = &self.rows.cells;
        if let Some(extra) =
            cells.iter().skip(self.columns.len()).find(|cell| !cell.text().is_empty())
        {
            return Err(extra.fault("this row has more cells than the header"));
        }
        entries.clear();
        for (column, &(key, role)) in self.columns.iter().enumerate() {
            let cell =
                cells.get(column).copied().unwrap_or(row.slice(&row.text()[row.text().len()..]));
            if self.walk.schema.ignores(key.text()) {
                continue;
            }
            // Only an index, which comes first, may have no name.
            if key.text().is_empty() && column > 1 {
                if !cell.text().is_empty() {
                    return Err(cell.fault("this column has no name; name it `note`, or remove it"));
                }
                continue;
            }
            let cell = match role {
                Some(Role::Field(_) | Role::Answer(_)) if column + 1 == cells.len() => {
                    without_comment(cell)
                }
                _ => cell,
            };
            // A column's numbers must stay where they lie, and have no markup anyway.
            let is_text = self.has_item_header
                || holds_input(role) && (self.walk.schema.phrase().is_some() || cell.is_list());
            let plain = is_text.then(|| dress::remove(cell.text())).flatten();
            let cell = plain.map_or(cell, |plain| {
                standing_for(cell, plain.text.trim(), self.arena).as_string()
            });
            entries.push(Entry { key, role, value: Node::Cell(cell) });
        }
        if !self.items.is_item(entries) {
            self.items.flush(sink)?;
            entries.retain(|entry| !["", "nan", "NaN"].contains(&entry.value.raw().text()));
            return self.walk.case(row, entries, Vec::new(), sink);
        }
        let first = cells
            .iter()
            .find(|cell| !cell.text().is_empty())
            .filter(|cell| cell.text().starts_with(char::is_alphabetic));
        let is_summary = |cell: &Value| SUMMARIES.contains(&&*normal(cell.text()));
        if first.is_some_and(is_summary) {
            return Err(row.fault("this row looks like a total, not data; please remove it"));
        }
        self.items.push(row, entries)
    }

    /// Takes the rows of items from `end` on that have nothing but digits, as programs write them.
    /// That is several times as fast as the general way, which goes on from the first other row.
    fn take_plain_rows(&mut self, mut end: usize) {
        let (source, last) = (self.text.source(), self.text.span().end());
        let is_plain = |(name, role): &(Value, Option<Role>)| match role {
            Some(Role::Field(field)) => field.shape == Shape::Column,
            role => matches!(role, None | Some(Role::Remark)) && Index::is_named(name.text()),
        };
        if self.has_item_header || !self.columns.iter().all(is_plain) {
            return;
        }
        let (mut cells, mut numbers) = (Vec::new(), Vec::new());
        'rows: loop {
            let (bytes, mut at) = (&source.as_bytes()[..last], end);
            at += bytes[at..].iter().take_while(|byte| b"\r\n".contains(byte)).count();
            cells.clear();
            numbers.clear();
            for (column, (_, role)) in (1..).zip(&self.columns) {
                let stop = at + bytes[at..].iter().take_while(|byte| byte.is_ascii_digit()).count();
                let is_ended = match bytes.get(stop) {
                    Some(b'\r' | b'\n') | None => column == self.columns.len(),
                    Some(&byte) => column < self.columns.len() && byte == self.delimiter as u8,
                };
                if stop == at || !is_ended {
                    break 'rows;
                }
                let kind =
                    if matches!(role, Some(Role::Field(_))) { &mut cells } else { &mut numbers };
                kind.push(Span::new(at, stop));
                at = stop + 1;
            }
            if !self.items.push_cells(&cells, &numbers) {
                break;
            }
            end = at - 1;
        }
        self.end = Some(end);
        self.rows = Rows::new(self.text.part(Span::new(end, last)), self.delimiter, self.arena);
    }

    /// Takes a line such as `Output: 5` under rows of items.
    fn take_answer(&mut self, line: Value<'a>) -> Result<(), Fault> {
        let text = line.text().trim_end_matches([self.delimiter, ' ']);
        if let Some((label, answer)) = text.rsplit_once([' ', ':', '=', self.delimiter])
            && let Some(Role::Answer(trust)) = self.walk.schema.role(label)
            && is_scalar(line.slice(answer))
            && !self.items.is_empty()
        {
            self.items.answer(line.slice(answer), trust)?;
            self.end = Some(line.span().end());
        }
        Ok(())
    }

    /// The rows after a stray line must not be dropped, or read as something else.
    fn refuse_if_rows_follow(&mut self, stray: Value) -> Result<(), Fault> {
        let is_in_cells = self.delimiter != ' ' && stray.text().ends_with(self.delimiter);
        if is_in_cells && self.end.is_some_and(|end| stray.span().start() <= end + "\r\n".len()) {
            return Err(stray.fault("this row is no data; remove it, or put `#` before it"));
        }
        // What follows need not be a table at all, so a fault in it is not this table's.
        while let Ok(Some((line, kind))) = self.next_line() {
            let is_header =
                header::delimiter(line, self.walk.schema).is_ok_and(|found| found.is_some());
            match kind {
                Line::Row
                    if !is_header
                        && self.rows.cells.len() == self.columns.len()
                        && line.text().contains(self.delimiter)
                        && !line.text().contains(['=', ':']) =>
                {
                    return Err(
                        stray.fault("this line is no row of the table, but more rows follow it")
                    );
                }
                Line::Prose if !is_header => {}
                _ => break,
            }
        }
        Ok(())
    }
}

fn without_comment(cell: Value) -> Value {
    let is_comment = |&(at, _): &(usize, &str)| {
        ["# ", "//"].iter().any(|mark| cell.text()[at + 1..].starts_with(mark))
    };
    let comment = cell.text().match_indices(' ').find(is_comment).map(|(at, _)| at);
    comment.map_or(cell, |at| cell.slice(cell.text()[..at].trim_end()))
}
