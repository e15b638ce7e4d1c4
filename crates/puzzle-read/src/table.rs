//! Tables, with the text around them.
//!
//! A table is a run of lines whose header, or first column, names a whole case.

use crate::grid::{DELIMITERS, Grid};
use crate::rows::{Rows, check_column};
use crate::scanner::LONGEST_NAME;
use crate::value::Column;
use crate::{
    Entry, Field, Names, Reader, Record, Result, Role, Scanner, Value, is_sentence, markup,
};

/// A table on its side has no more rows than this, and no more of a header is looked at.
const MOST_NAMES: usize = 200;
/// Brackets count in so many columns while a table is looked for.
const ALL_COLUMNS: [bool; 100] = [true; 100];

/// The first line and delimiter for which `is_start` holds.
fn find<'a>(text: Value<'a>, is_start: impl Fn(Grid<'a>) -> bool) -> Option<Grid<'a>> {
    let mut rest = Scanner::new(text);
    while !rest.rest().is_empty() {
        let (start, line) = (rest, rest.line());
        let head = line.head(LONGEST_NAME).text();
        // Code and lists of numbers are not worth splitting.
        let first = head.split(['\t', '|', ';', ',']).next().unwrap_or(head);
        let is_number = first.starts_with(char::is_numeric) && !first.contains(char::is_alphabetic);
        if is_number || first.contains(['=', '[', '{']) || !head.contains(char::is_alphanumeric) {
            continue;
        }
        let is_there = |it: &u8| head.as_bytes().contains(it) || *it == b',' && *line == *head;
        let mut grids = DELIMITERS.into_iter().filter(is_there).map(|it| Grid::new(start, it));
        if let Some(grid) = grids.find(|grid| is_start(grid.clone())) {
            return Some(grid);
        }
    }
    None
}

/// Whether a cell could name a column, and is no code or data.
fn is_name(cell: &Value) -> bool {
    let text = cell.strip_prefix("Unnamed:").unwrap_or(cell);
    !text.contains(['=', '[', '{', ':']) && text.matches('(').count() == text.matches(')').count()
}

/// Whether a cell is more like a value, or a piece of a sentence, than like a name.
fn is_wordy(entry: &Entry) -> bool {
    entry.key.starts_with(char::is_numeric) || is_sentence(&entry.key)
}

/// The header that a grid starts with. A spreadsheet's title has no second name.
fn header<'a>(grid: &mut Grid<'a>, names: &Names) -> Option<Vec<Entry<'a>>> {
    let line = grid.rest.peek_line();
    let is_prose = line.ends_with('.') && line.contains(", ");
    grid.next(&[]).ok().flatten().filter(|_| !is_prose)?;
    let has_names = grid.cells.iter().skip(1).any(|cell| !cell.is_empty())
        || names.said(&grid.cells[0]).is_some();
    let entry = |&key: &Value<'a>| Entry { key, role: names.heading(&key.string()), value: key };
    (has_names && grid.cells.iter().all(is_name)).then(|| grid.cells.iter().map(entry).collect())
}

fn is_upright(mut grid: Grid, names: &Names) -> bool {
    let Some(header) = header(&mut grid, names) else { return false };
    let mut data: Vec<Role> = header.iter().map(|it| it.role).collect();
    data.retain(|role| matches!(role, Role::Field(_) | Role::Answer(_) | Role::Input));
    data.dedup();
    // Prose has commas and spaces too, so it takes two names, or one with only names beside it.
    let (is_prose, fewest_cells) = if grid.delimiter == b' ' {
        (data.len() < 2 || header.iter().any(|it| it.role == Role::Unknown), header.len())
    } else {
        let is_indented = header[0].key.is_empty() && data == [Role::Input];
        (data.len() < 2 && (is_indented || header.iter().any(is_wordy)), header.len().min(2))
    };
    let is_header = names.names_a_case(&header) && !is_prose;
    is_header && !matches!(grid.next(&ALL_COLUMNS), Ok(None)) && grid.cells.len() >= fewest_cells
}

/// The rows of a table on its side, each with its name first. They end at a blank line.
fn sideways<'a>(grid: &mut Grid<'a>, names: &Names) -> Option<Vec<(Entry<'a>, Column)>> {
    let (mut rows, mut ahead) = (Vec::<(Entry, Column)>::new(), grid.clone());
    (grid.delimiter != b' ').then_some(())?;
    while !ahead.rest.ends_line() && ahead.next(&ALL_COLUMNS).ok()?.is_some() {
        while ahead.cells.pop_if(|last| last.is_empty()).is_some() {}
        let [key, value, ..] = ahead.cells[..] else { break };
        let role = names.role(&key);
        // Only the first row, which labels the items, may have a name that is not known.
        let is_field = |cell: &Value| cell.len() > 1 && names.field(cell).is_some();
        let is_header = rows.is_empty() && ahead.cells[1..].iter().take(MOST_NAMES).any(is_field);
        let is_named = is_name(&key) && (rows.is_empty() || role != Role::Unknown) && !is_header;
        if !is_named || rows.len() == MOST_NAMES || rows.iter().any(|it| *it.0.key == *key) {
            break;
        }
        rows.push((Entry { key, role, value }, ahead.cells[1..].iter().copied().collect()));
        grid.rest = ahead.rest;
    }
    let is_whole = names.is_whole(|field| rows.iter().any(|it| it.0.role == Role::Field(field)));
    (rows.len() > 1 && is_whole).then_some(rows)
}

impl Reader<'_> {
    /// Reads a text that is no document: its tables, and all else as typed text.
    pub(crate) fn tables_and_text(&mut self, text: Value) -> Result<()> {
        let (names, outer) = (self.names, &Record::default());
        let unmarked = text.contains("<td").then(|| markup::plain(&text));
        let mut rest = unmarked.as_deref().map_or(text, |plain| Value::new(plain, text.at()));
        let is_table =
            |it: Grid| sideways(&mut it.clone(), names).is_some() || is_upright(it, names);
        while let Some(mut grid) = find(rest, is_table) {
            self.text(rest.slice(grid.rest.taken()), outer)?;
            let start = grid.rest;
            if let Some(rows) = sideways(&mut grid, names) {
                self.sideways_table(&rows, &mut grid.rest)?;
            } else {
                self.table(&mut Grid::new(start, grid.delimiter), &mut grid.rest)?;
            }
            rest = grid.rest.rest();
        }
        let (before, result) = (self.count, self.text(rest, outer));
        let is_unread = result.is_err() && self.count == before || self.count == 0;
        if is_unread { self.refuse_header(rest).and(result) } else { result }
    }

    /// Where nothing could be read, a header's unknown or missing names are the likeliest cause.
    fn refuse_header(&mut self, text: Value) -> Result<()> {
        let names = self.names;
        let is_header = |mut grid: Grid| {
            let header = header(&mut grid, names).filter(|_| grid.delimiter != b' ');
            let header = header.filter(|_| grid.next(&ALL_COLUMNS).is_ok()).unwrap_or_default();
            let is_new =
                |it: &Entry| !is_wordy(it) && !grid.cells.iter().any(|cell| **cell == *it.key);
            let mut named = header.iter().filter(|it| !it.key.is_empty());
            !header.is_empty() && header.len() == grid.cells.len() && named.all(is_new)
        };
        let header = find(text, is_header).and_then(|mut grid| header(&mut grid, names));
        let header = header.unwrap_or_default();
        header.iter().filter(|it| it.role == Role::Unknown).for_each(|it| self.refuse_name(it.key));
        let values =
            Vec::from_iter(header.iter().filter_map(|it| Some((it.role.field()?, it.key))));
        let is_short = !values.is_empty() && !names.names_a_case(&header);
        if is_short {
            Err(self.lacking(&Record { values, ..Record::at(header[0].key) }))
        } else {
            Ok(())
        }
    }

    /// Reads a table, and moves `end` past it.
    fn table<'a>(&mut self, grid: &mut Grid<'a>, end: &mut Scanner<'a>) -> Result<()> {
        let mut row = header(grid, self.names).expect("a table has been found");
        let is_data = |it: &Entry| !matches!(it.role, Role::Note | Role::Remark | Role::Name);
        let hold_lists: Vec<bool> = row.iter().map(is_data).collect();
        let (mut rows, is_spaced) = (Rows::default(), grid.delimiter == b' ');
        let has_cases = row.iter().any(|column| column.role == Role::Case);
        *end = grid.rest;
        while let Some(start) = grid.next(&hold_lists)? {
            if !has_cases && rows.extend(&grid.cells) {
                *end = grid.rest;
                continue;
            }
            // A printed table leaves its index without a name.
            let cells = &grid.cells[usize::from(is_spaced && grid.cells.len() == row.len() + 1)..];
            let is_header = || row.iter().zip(cells).all(|(entry, cell)| *entry.key == **cell);
            let is_short = || !rows.is_empty() && cells.iter().skip(2).all(|it| it.is_empty());
            let is_answer = || is_short() && self.answer_below(&mut { start }).answer.is_some();
            let is_over = !cells[0].starts_with(char::is_numeric) && (is_header() || is_answer());
            let is_odd = cells.len() < row.len().min(2) || is_spaced && cells.len() != row.len();
            let may_be_remark = is_odd || row[0].role.field().is_some_and(Field::is_part);
            if may_be_remark && cells[0].starts_with("# ") {
                continue;
            } else if is_over || is_odd && !self.is_inside(start, grid, row.len()) {
                break;
            } else if is_odd {
                return Err(start.peek_line().expected("a cell for each column"));
            } else if let Some(extra) = cells.iter().skip(row.len()).find(|cell| !cell.is_empty()) {
                return Err(extra.fault("this row has more cells than the header"));
            }
            let missing = Value::new("", cells[cells.len() - 1].end());
            row.iter_mut().skip(cells.len()).for_each(|entry| entry.value = missing);
            row.iter_mut().zip(cells).for_each(|(entry, cell)| entry.value = *cell);
            let before = self.count;
            rows.take(cells[0], &row, self)?;
            if rows.is_empty() && self.count == before {
                return Err(cells[0].fault("this row has no case; if it is a total, take it out"));
            }
            *end = grid.rest;
        }
        if !rows.is_empty() {
            rows.outer = self.answer_below(end);
        }
        rows.finish(self)
    }

    /// Whether the odd line at `start` has only numbers, or has more rows of this `width` under it.
    fn is_inside(&self, start: Scanner, below: &Grid, width: usize) -> bool {
        let mut next = below.clone();
        let is_row = matches!(next.next(&ALL_COLUMNS), Ok(Some(_))) && next.cells.len() == width;
        let is_row = is_row && !below.rest.ends_line() && !is_upright(below.clone(), self.names);
        is_row || start.peek_line().words().all(Value::is_number)
    }

    /// Reads a table on its side as one mapping.
    fn sideways_table(&mut self, rows: &[(Entry, Column)], end: &mut Scanner) -> Result<()> {
        let mut entries = Vec::new();
        for (first, column) in rows {
            let value = if column.count() == 1 { first.value } else { column.value() };
            if entries.is_empty() && first.role.field().is_none() && first.role != Role::Ignored {
                check_column(Entry { role: Role::Index, value: column.value(), ..*first }, self)?;
            } else {
                entries.push(Entry { value, ..*first });
            }
        }
        let outer = self.answer_below(end);
        self.mapping(rows[0].0.key, &entries, &outer)
    }

    /// Takes a line such as `Answer: 4` or `expected,4`, if it comes next.
    fn answer_below<'a>(&self, rest: &mut Scanner<'a>) -> Record<'a> {
        const SIGNS: &str = ":=?,;|*\t";
        let answer = rest.attempt(|rest| {
            let mut line = Scanner::new(rest.skip("\n,;").line());
            let label = line.bullet().skip(SIGNS).take_while(|letter| !SIGNS.contains(letter));
            let Role::Answer(trust) = self.names.role(&label) else { return None };
            let answer = line.skip(SIGNS).word();
            let is_answer = answer.is_number() || answer.flag().is_ok();
            (is_answer && line.skip(SIGNS).skip(".").ends_line()).then_some((answer, trust))
        });
        Record { answer, ..Record::default() }
    }
}
