//! Tables, found by a header that names fields: CSV, spreadsheets, Markdown and HTML.
//!
//! A row is one card or cube, or a whole case if its cells hold lists. Cells are split here and not
//! by a CSV library, because a table may lie in the middle of other text and every cell needs its
//! place.

use puzzle_core::text::{Fault, Lexer, Span};
use puzzle_core::tools::Shape;

use super::drafts::Place;
use super::labels::{self, Role, Trust};
use super::scan::Scanner;

const DELIMITERS: [u8; 5] = [b'\t', b'|', b';', b',', b' '];
const LONGEST_HEADER: usize = 2000;
const MAX_ROWS: usize = 25_000_000;

/// The cells of the row that starts at `start`, without their quotes, and where the next row starts.
fn split(text: &str, start: usize, delimiter: u8, cells: &mut Vec<Span>) -> usize {
    let bytes = text.as_bytes();
    let (mut from, mut in_quotes, mut depth) = (start, false, 0_usize);
    cells.clear();
    for at in start.. {
        let byte = bytes.get(at).copied().unwrap_or(b'\n');
        let ends_row = at == bytes.len() || matches!(byte, b'\n' | b'\r') && !in_quotes;
        match byte {
            b'"' if in_quotes
                || text[from..at].trim_matches([' ', '"']).is_empty()
                || bytes[at - 1] == b'"' =>
            {
                in_quotes ^= true
            }
            b'[' | b'{' | b'(' => depth += 1,
            b']' | b'}' | b')' => depth = depth.saturating_sub(1),
            _ if ends_row || byte == delimiter && !in_quotes && depth == 0 => {
                let is_dress = |it: char| it.is_whitespace() || "\"'`*".contains(it);
                let cell = text[from..at].trim_end_matches(is_dress);
                let cell = Span::new(
                    from + cell.len() - cell.trim_start_matches(is_dress).len(),
                    from + cell.len(),
                );
                if (delimiter != b' ' || cell.start() < cell.end()) && cells.len() < LONGEST_HEADER
                {
                    cells.push(cell);
                }
                from = at + 1;
            }
            _ => {}
        }
        if ends_row {
            return bytes.len().min(at + 1 + usize::from(bytes[at..].starts_with(b"\r\n")));
        }
    }
    bytes.len()
}

struct Header {
    delimiter: u8,
    roles: Vec<Option<Role>>,
    end: usize,
}

impl Scanner<'_> {
    /// Takes the table whose header starts here, if one does.
    pub(super) fn table(&mut self) -> Result<bool, Fault> {
        let Some(Header { delimiter, roles, end }) = self.header()? else { return Ok(false) };
        let (mut cells, mut next, mut after_gap) = (Vec::new(), end, false);
        let mut columns: Vec<Vec<Span>> = vec![Vec::new(); roles.len()];
        let mut has_rows = false;
        while next < self.text.len() {
            let row_end = split(self.text, next, delimiter, &mut cells);
            let filled = || {
                cells
                    .iter()
                    .map(|cell| cell.of(self.text))
                    .filter(|it| !it.bytes().all(|it| b"-:=".contains(&it)))
            };
            let Some(first) = filled().next() else {
                (next, after_gap) = (row_end, true);
                continue;
            };
            let is_wordy = first.starts_with(char::is_alphabetic);
            let first_word = first.split([' ', ':', '=']).next().unwrap_or(first);
            let is_label = is_wordy
                && matches!(
                    labels::role(first_word, self.fields),
                    Some(Role::Field(_) | Role::Answer(_) | Role::Input)
                );
            let has_digits = filled().any(|cell| cell.contains(|it: char| it.is_ascii_digit()));
            let has_inputs = roles.iter().any(|role| matches!(role, Some(Role::Input)));
            if is_wordy
                && (is_label && !has_inputs
                    || cells.len() < 2
                    || !has_digits && (after_gap || !has_rows))
            {
                break;
            }
            // A sentence can list the names too: `Each of c1, c2, c3, c4 has n numbers.`
            let starts_value = |cell: &Span| {
                cell.of(self.text).starts_with(|it: char| it.is_ascii_digit() || "[{(".contains(it))
            };
            if !has_rows
                && !has_inputs
                && self.phrase_field().is_none()
                && !cells.iter().any(starts_value)
            {
                break;
            }
            if is_wordy && ["total", "totals", "sum"].contains(&labels::normal(first).as_str()) {
                return Err(Fault::new(
                    next,
                    "this row looks like a total, not data; please remove it",
                ));
            }
            if let Some(extra) =
                cells.iter().skip(roles.len()).find(|cell| cell.start() < cell.end())
            {
                return Err(self.value(*extra).fault("this row has more cells than the header"));
            }
            if columns.iter().any(|column| column.len() == MAX_ROWS) {
                return Err(Fault::new(next, format!("the limit is {MAX_ROWS} rows")));
            }
            let last = cells[cells.len() - 1].end();
            cells.resize(roles.len(), Span::new(last, last));
            self.row(&roles, &cells, &mut columns)?;
            (next, after_gap, has_rows) = (row_end, false, true);
        }
        if !has_rows {
            return Ok(false);
        }
        self.tokens.seek(next);
        self.take_columns(&roles, &mut columns).map(|()| true)
    }

    /// Makes a case of the rows gathered so far, if there are any.
    fn take_columns(
        &mut self,
        roles: &[Option<Role>],
        columns: &mut [Vec<Span>],
    ) -> Result<(), Fault> {
        if columns.iter().any(|column| !column.is_empty()) {
            self.drafts.soft_boundary()?;
        }
        for (role, column) in roles.iter().zip(columns).filter(|(_, column)| !column.is_empty()) {
            let column = std::mem::take(column);
            let other = || column.iter().find(|cell| cell.of(self.text) != column[0].of(self.text));
            match role {
                Some(Role::Field(field)) => self.drafts.field(field, Place::Cells(column))?,
                Some(Role::Answer(_)) => match other() {
                    Some(&cell) => {
                        let advice = "the rows are one case, with two answers; for a case a row, put its lists in brackets";
                        return Err(self.value(cell).fault(advice));
                    }
                    None => self.drafts.answer(column[0], Trust::Expected)?,
                },
                _ => {}
            }
        }
        Ok(())
    }

    fn header(&self) -> Result<Option<Header>, Fault> {
        let start = self.tokens.position();
        let window = &self.text[start..self.text.floor_char_boundary(start + LONGEST_HEADER)];
        let Some(line) = window.find(['\n', '\r']).map(|len| &window[..len]) else {
            return Ok(None);
        };
        if line.contains([':', '=', '[', '{']) || !line.contains(char::is_alphabetic) {
            return Ok(None);
        }
        let mut cells = Vec::new();
        for delimiter in
            DELIMITERS.into_iter().filter(|delimiter| line.as_bytes().contains(delimiter))
        {
            let end = split(&self.text[..start + line.len()], start, delimiter, &mut cells);
            // `Front number` and `Back (value)` name their fields too.
            let role = |cell: &str| {
                labels::role(cell, self.fields).or_else(|| {
                    labels::role(cell.split([' ', '_']).next()?, self.fields)
                        .filter(|_| cell.split(' ').count() <= 2)
                })
            };
            let roles: Vec<Option<Role>> =
                cells.iter().map(|cell| role(cell.of(self.text))).collect();
            let count = |wanted: fn(&Role) -> bool| {
                roles.iter().flatten().filter(|role| wanted(role)).count()
            };
            let inputs = count(|role| matches!(role, Role::Field(_) | Role::Input));
            let unknown = || {
                cells.iter().zip(&roles).filter(|(_, role)| role.is_none()).map(|(cell, _)| *cell)
            };
            // Under a header like `id,x,y`, whole rows must not pass for boxes.
            let names_phrase = roles.iter().flatten().any(|role| match role {
                Role::Field(field) => field.shape != Shape::Setting,
                other => matches!(other, Role::Input),
            });
            let is_header = delimiter != b' '
                && roles.iter().any(Option::is_some)
                && cells.iter().all(|it| !it.of(self.text).contains(' '));
            if let Some(field) = self
                .phrase_field()
                .filter(|it| it.shape == Shape::Phrase && is_header && !names_phrase)
            {
                return Err(Fault::new(
                    start,
                    format!("this table needs a column named `{}`", field.name()),
                ));
            }
            if inputs == 0 || delimiter == b' ' && unknown().count() > 1 {
                continue;
            }
            let slip = unknown().find_map(|cell| {
                Some(self.value(cell).fault(labels::misspelt(cell.of(self.text), self.fields)?))
            });
            let is_named = |name: &str| {
                roles.iter().any(|role| matches!(role, Some(Role::Field(it)) if it.name() == name))
            };
            let lacks_column =
                self.fields.iter().any(|it| it.shape == Shape::Column && !is_named(it.name()));
            slip.filter(|_| lacks_column && delimiter != b' ').map_or(Ok(()), Err)?;
            if inputs + count(|role| matches!(role, Role::Answer(_))) >= 2 {
                return Ok(Some(Header { delimiter, roles, end }));
            }
        }
        Ok(None)
    }

    /// Adds a row's cells to `columns`, or takes the row as a case.
    fn row(
        &mut self,
        roles: &[Option<Role>],
        cells: &[Span],
        columns: &mut [Vec<Span>],
    ) -> Result<(), Fault> {
        let labelled = || {
            roles
                .iter()
                .zip(cells)
                .enumerate()
                .filter_map(|(index, (role, &cell))| Some((index, (*role)?, cell)))
        };
        let is_column =
            |role: Role| matches!(role, Role::Field(field) if field.shape == Shape::Column);
        let is_filled = |cell: Span| cell.start() < cell.end();
        let is_item = labelled().any(|(_, role, _)| is_column(role))
            && !labelled().any(|(_, role, cell)| is_column(role) && self.value(cell).is_list());
        if is_item {
            let is_blank = labelled().all(|(_, role, cell)| !is_column(role) || !is_filled(cell));
            // A column such as `case` says which rows belong together.
            let is_new_case = |(index, role, cell): (usize, Role, Span)| {
                matches!(role, Role::Heading)
                    && is_filled(cell)
                    && columns[index]
                        .last()
                        .is_some_and(|it| it.of(self.text) != cell.of(self.text))
            };
            if labelled().any(is_new_case) {
                self.take_columns(roles, columns)?;
            }
            for (index, role, cell) in labelled() {
                if is_column(role) && !is_blank
                    || matches!(role, Role::Answer(_) | Role::Heading) && is_filled(cell)
                {
                    columns[index].push(cell);
                }
            }
            return Ok(());
        }
        self.drafts.boundary()?;
        for (_, role, cell) in labelled().filter(|(_, _, cell)| is_filled(*cell)) {
            match role {
                Role::Field(field) => self.drafts.field(field, Place::Whole(cell))?,
                Role::Answer(trust) => self.drafts.answer(cell, trust)?,
                Role::Input => {
                    let outer = std::mem::replace(&mut self.tokens, Lexer::new(self.text, cell));
                    while self.tokens.peek().is_some() {
                        self.line()?;
                    }
                    self.tokens = outer;
                }
                Role::Heading | Role::Remark => {}
            }
        }
        Ok(())
    }
}
