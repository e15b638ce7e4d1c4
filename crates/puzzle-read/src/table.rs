//! Tables, with the text around them.
//!
//! A table is a run of lines whose header, or first column, names a whole case.

use crate::fault::Result;
use crate::grid::{DELIMITERS, Grid};
use crate::markup;
use crate::names::{Entry, Names, Role};
use crate::reader::Reader;
use crate::record::Record;
use crate::rows::{Rows, check_column};
use crate::scanner::{LONGEST_NAME, Scanner, is_sentence};
use crate::value::{Column, Value};

/// A table starts within this many lines of the start of the text, or of the table before it.
const MOST_LINES_ABOVE: usize = 200;
/// No header is longer than this, in bytes.
const LONGEST_HEADER: usize = 20_000;
/// Brackets count in so many columns while a table is looked for.
const ALL_COLUMNS: [bool; 100] = [true; 100];

/// The first line and delimiter for which `is_start` holds.
fn find<'a>(text: Value<'a>, is_start: impl Fn(Grid<'a>) -> bool) -> Option<Grid<'a>> {
    let mut rest = Scanner::new(text);
    (0..MOST_LINES_ABOVE).find_map(|_| {
        let (start, line) = (rest, rest.line());
        let head = &line.as_bytes()[..line.len().min(LONGEST_NAME)];
        // A long list of numbers is no header, and is not worth splitting.
        let may_start = line.contains(char::is_alphanumeric)
            && (line.len() < LONGEST_HEADER || !head.contains(&b'=') && head[0] > b'9');
        let is_there = |it: &u8| head.contains(it) || *it == b',' && line.len() == head.len();
        let delimiters = DELIMITERS.into_iter().filter(|it| may_start && is_there(it));
        delimiters.map(|it| Grid::new(start, it)).find(|grid| is_start(grid.clone()))
    })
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

/// The header that a grid starts with, and its next row. A spreadsheet's title has no second name.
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
        let is_header =
            rows.is_empty() && ahead.cells[1..].iter().take(MOST_LINES_ABOVE).any(is_field);
        let is_named = is_name(&key) && (rows.is_empty() || role != Role::Unknown) && !is_header;
        if !is_named || rows.len() == MOST_LINES_ABOVE || rows.iter().any(|it| *it.0.key == *key) {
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
        if result.is_err() && self.count == before || self.count == 0 {
            self.refuse_header(rest);
        }
        result
    }

    /// Where nothing could be read, a header's unknown names are the likeliest cause.
    fn refuse_header(&mut self, text: Value) {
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
        let unknown = header.into_iter().flatten().filter(|it| it.role == Role::Unknown);
        unknown.for_each(|it| self.refuse_name(it.key));
    }

    /// Reads a table, and moves `end` past it.
    fn table<'a>(&mut self, grid: &mut Grid<'a>, end: &mut Scanner<'a>) -> Result<()> {
        let mut row = header(grid, self.names).expect("a table has been found");
        let is_data = |it: &Entry| !matches!(it.role, Role::Note | Role::Remark | Role::Name);
        let hold_lists: Vec<bool> = row.iter().map(is_data).collect();
        let (mut rows, is_spaced) = (Rows::default(), grid.delimiter == b' ');
        *end = grid.rest;
        while let Some(start) = grid.next(&hold_lists)? {
            // A printed table leaves its index without a name.
            let cells = &grid.cells[usize::from(is_spaced && grid.cells.len() == row.len() + 1)..];
            let is_header = || row.iter().zip(cells).all(|(entry, cell)| *entry.key == **cell);
            let is_short = || !rows.is_empty() && cells.iter().skip(2).all(|it| it.is_empty());
            let is_answer = || is_short() && self.answer_below(&mut { start }).answer.is_some();
            let is_over = !cells[0].starts_with(char::is_numeric) && (is_header() || is_answer());
            if is_over || cells.len() < row.len().min(2) || is_spaced && cells.len() != row.len() {
                break;
            } else if let Some(extra) = cells.iter().skip(row.len()).find(|cell| !cell.is_empty()) {
                return Err(extra.fault("this row has more cells than the header"));
            }
            let missing = Value::new("", cells[cells.len() - 1].end());
            for (column, entry) in row.iter_mut().enumerate() {
                entry.value = cells.get(column).copied().unwrap_or(missing);
            }
            let before = self.count;
            rows.take(cells[0], &row, self)?;
            if rows.is_empty() && self.count == before {
                return Err(self.lacking(&Record::at(cells[0])));
            }
            *end = grid.rest;
        }
        rows.outer = if rows.is_empty() { return Ok(()) } else { self.answer_below(end) };
        rows.finish(self)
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
