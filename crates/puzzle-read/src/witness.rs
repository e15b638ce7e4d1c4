//! Witnesses: as they are written out for people, under the key `witness`, as a table, or as the
//! text itself without its title.

use crate::notation::{Instance, Reading, Witness, WitnessNotation};
use crate::text::TokenKind::{Assign, Newline, Number, Open, Word};
use crate::text::{Fault, Span, Value};
use bumpalo::Bump;
use puzzle_core::prose::counted;

use crate::document::json::{self, Node};
use crate::document::rows::{DELIMITERS, Rows, is_rule};
use crate::document::yaml;
use crate::labels::{INDEX_NAMES, normal};
use crate::paste::extent;
use crate::source::{Format, Source};
use crate::{comments, dress};

const KEY: &str = "witness";

/// One witness for each of `instances`, legal or not.
pub fn witnesses<N: WitnessNotation>(
    source: &Source,
    instances: &[&Instance<N>],
) -> Result<Vec<Reading<Witness<N>>>, Fault> {
    read_each::<N, _>(source, instances, &N::read_witness)
        .map_err(|fault| source.blame_stray_byte(fault))
}

/// What `read` makes of the first cells of a witness, which may be none, in any of the same forms.
pub fn attempt<N: WitnessNotation, T>(
    source: &Source,
    instance: &Instance<N>,
    read: Read<N, T>,
) -> Result<T, Fault> {
    let text = source.value();
    match text.text().trim().is_empty() {
        true => read(instance, text),
        false => Ok(read_each::<N, T>(source, &[instance], read)?.remove(0)),
    }
}

type Read<'a, N, T> = &'a dyn Fn(&Instance<N>, Value) -> Result<T, Fault>;

/// The text under each heading like `Case 1 of 2`, or else all of it.
fn sections(text: Value) -> Vec<Value> {
    let is_heading =
        |line: &&str| line.starts_with("Case ") && line.split(' ').nth(2) == Some("of");
    let headings = text.text().split_inclusive('\n').filter(is_heading);
    let headings: Vec<Span> = headings.map(|line| text.slice(line).span()).collect();
    let ends = headings.iter().skip(1).map(|next| next.start()).chain([text.span().end()]);
    let sections = headings.iter().zip(ends).map(|(it, end)| text.part(Span::new(it.end(), end)));
    if headings.is_empty() { vec![text] } else { sections.collect() }
}

fn read_each<N: WitnessNotation, T>(
    source: &Source,
    instances: &[&Instance<N>],
    read: Read<N, T>,
) -> Result<Vec<T>, Fault> {
    let read_all = |found: Vec<Value>, read: Read<N, T>| {
        if found.len() != instances.len() {
            let (found, cases) = (found.len(), counted(instances.len(), "case"));
            return Err(Fault::new(
                0,
                format!("expected a witness for each case, but found {found} for {cases}"),
            ));
        }
        instances.iter().zip(found).map(|(instance, value)| read(instance, value)).collect()
    };
    // Lines that end in a lone CR. No byte moves, so faults keep their places.
    let mended = (!source.text().contains('\n')).then(|| source.text().replace('\r', "\n"));
    let text = mended.as_ref().map_or(source.value(), |it| Value::new(it, source.value().span()));
    let sections = sections(text);
    let is_written_out = |instance: &&Instance<N>| N::is_written_out(instance, sections[0]);
    if N::is_explanation(sections[0])
        || sections.len() == instances.len() && instances.first().is_some_and(is_written_out)
    {
        return read_all(sections, read);
    }
    let from_rows = |instance: &Instance<N>, given: Value| in_rows::<N, T>(instance, given, read);
    let from_json = |json: Value| read_all(in_json(json, &Bump::new())?, &from_rows);
    let is_json = text.text().trim_start().starts_with(['[', '{']) && text.text().contains('"');
    let is_yaml = source.claimed() == Some(Format::Yaml)
        || text.text().contains("witness:")
        || text.text().starts_with("- ");
    match is_json.then(|| json::validate(text)) {
        Some(Ok(())) => from_json(text),
        Some(Err(malformed)) if malformed.is_cut_short => Err(malformed.fault),
        _ => match is_yaml
            .then(|| yaml::to_json(text).ok())
            .flatten()
            .filter(|json| json.text.contains(['{', '[']))
        {
            Some(json) => json.read(text, from_json),
            None => plainly(text, |plain| {
                read_all(in_paste::<N>(plain, instances.len() > 1)?, &from_rows)
            }),
        },
    }
}

/// Calls `read` with the text less its markup and comments.
fn plainly<T>(text: Value, read: impl FnOnce(Value) -> T) -> T {
    let uncommented = |text: Value| match comments::remove(text.text(), false) {
        Some(bare) => bare.read(text, read),
        None => read(text),
    };
    match dress::remove(text.text()) {
        Some(plain) => plain.read(text, uncommented),
        None => uncommented(text),
    }
}

/// Each value under the key, at any depth, or else each whole value.
fn in_json<'a>(mut rest: Value<'a>, arena: &'a Bump) -> Result<Vec<Value<'a>>, Fault> {
    fn keyed<'a>(value: Value<'a>, found: &mut Vec<Value<'a>>) {
        match value.entries() {
            Some(entries) => {
                for &[key, inner] in entries {
                    if key.text() == KEY { found.push(inner) } else { keyed(inner, found) }
                }
            }
            None if value.has_parts() => value.items().for_each(|item| keyed(item, found)),
            None => {}
        }
    }
    let (mut wholes, mut found) = (Vec::new(), Vec::new());
    while let Some((node, _)) = json::next(&mut rest)? {
        let value = Node::value(node, arena)?;
        keyed(value, &mut found);
        wholes.push(value);
    }
    Ok(if found.is_empty() { wholes } else { found })
}

fn in_paste<N: WitnessNotation>(
    text: Value,
    blank_lines_separate: bool,
) -> Result<Vec<Value>, Fault> {
    let (mut tokens, mut found) = (text.tokens(), Vec::new());
    let has_key = text.text().contains(KEY);
    while has_key && tokens.any(|token| text.part(token.span).text() == KEY) {
        if tokens.accept(Assign).is_some() {
            extent::skip_newlines(&mut tokens);
            found.extend(extent::phrase(text, &mut tokens, |_| true)?);
        }
    }
    if !found.is_empty() {
        return Ok(found);
    }

    // The witness so far, with the last line of its title, which may be a table's header.
    let (mut body, mut title): (Option<Span>, Option<Span>) = (None, None);
    let is_header = |title: Span| {
        let title = text.part(title).text();
        title.contains([',', ';', '\t'])
            && !title.contains(", ")
            && !title.trim_end().ends_with([',', ';'])
    };
    let mut tokens = text.tokens();
    loop {
        let (mut line, mut words, mut values): (Option<Span>, usize, usize) = Default::default();
        let line_start = tokens.position();
        while let Some(token) = tokens.peek().filter(|token| token.kind != Newline) {
            let span = if token.kind == Open {
                extent::list(text, &mut tokens)?.span()
            } else {
                token.span
            };
            tokens.seek(span.end());
            words += usize::from(token.kind == Word && !is_rule(text.part(span)));
            values += usize::from(matches!(token.kind, Open | Number));
            line = Some(line.unwrap_or(span).through(span));
            // What comes before a colon is a title too: `In coordinates:`.
            if token.kind == Assign
                && words + values > 0
                && body.is_none()
                && !text.source()[..span.start()].ends_with("Unnamed")
            {
                line = None;
                words = 0;
                values = 0;
            }
        }
        let whole_line = Span::new(line_start, tokens.position());
        let is_last = tokens.next().is_none();
        match line.filter(|_| words + values > 0) {
            Some(line)
                if body.is_none()
                    && words >= values
                    && !N::is_witness_row(text.part(line))
                    && !title.is_some_and(is_header) =>
            {
                title = Some(whole_line)
            }
            Some(line) => {
                let first = if line.of(text.source()).starts_with([',', ';']) || words > 0 {
                    whole_line
                } else {
                    line
                };
                body = Some(body.or(title).unwrap_or(first).through(whole_line));
            }
            None => {}
        }
        if is_last || line.is_none() && blank_lines_separate {
            found.extend(body.take().or(title.take()).map(|span| text.part(span)));
            title = None;
        }
        if is_last {
            return Ok(found);
        }
    }
}

/// Reads one witness. If it is a table, only the witness's own columns are taken.
pub(crate) fn typed<N: WitnessNotation>(
    instance: &Instance<N>,
    given: Value,
) -> Result<Reading<Witness<N>>, Fault> {
    in_rows::<N, _>(instance, given, &N::read_witness)
}

fn in_rows<N: WitnessNotation, T>(
    instance: &Instance<N>,
    given: Value,
    read: Read<N, T>,
) -> Result<T, Fault> {
    let (arena, columns) = (Bump::new(), N::witness_columns(instance));
    let rows = if given.has_parts() {
        of_records(given, &columns, &arena)?
    } else {
        of_table::<N>(given, &columns, &arena)?
    };
    read(instance, rows)
}

/// Which of the columns with these `names` make up a row.
fn wanted(names: &[Value], columns: &[String]) -> Option<Vec<usize>> {
    let names: Vec<String> = names.iter().map(|name| normal(name.text()).into()).collect();
    let by_name = columns.iter().map(|column| names.iter().position(|name| name == column));
    by_name.collect::<Option<Vec<_>>>().filter(|found| !found.is_empty()).or_else(|| {
        let is_index = |column: usize| INDEX_NAMES.contains(&names[column].as_str());
        let others: Vec<usize> = (0..names.len()).filter(|&column| !is_index(column)).collect();
        (others.len() < names.len() && [columns.len(), 1].contains(&others.len())).then_some(others)
    })
}

/// A list of mappings, or pandas' mapping of columns, as a list of rows. Anything else stays.
fn of_records<'a>(
    given: Value<'a>,
    columns: &[String],
    arena: &'a Bump,
) -> Result<Value<'a>, Fault> {
    let pick = |record: Value<'a>| {
        let Some(entries) = record.entries() else { return Ok(Vec::new()) };
        let names: Vec<Value> = entries.iter().map(|&[name, _]| name).collect();
        let all = || (names.len() == columns.len().max(1)).then(|| (0..names.len()).collect());
        let wanted: Vec<usize> =
            wanted(&names, columns).or_else(all).ok_or_else(|| record.expected("a witness"))?;
        Ok::<Vec<Value>, Fault>(wanted.into_iter().map(|column| entries[column][1]).collect())
    };
    let row = |cells: Vec<Value<'a>>| {
        if let [only] = cells[..] {
            only
        } else {
            cells[0].with_items(arena.alloc_slice_copy(&cells))
        }
    };
    let rows: Vec<Value> = if given.entries().is_some() {
        let cells_of = |column: Value<'a>| {
            let Some(mut cells) = column.entries().map(<[_]>::to_vec) else {
                return column.items().collect();
            };
            cells.sort_by_key(|[index, _]| index.text().parse::<u64>().ok());
            cells.into_iter().map(|[_, cell]| cell).collect()
        };
        let columns: Vec<Vec<Value>> = pick(given)?.into_iter().map(cells_of).collect();
        if columns.iter().any(|column| column.len() != columns[0].len()) {
            return Err(given.fault("these columns differ in length"));
        }
        (0..columns[0].len())
            .map(|index| row(columns.iter().map(|column| column[index]).collect()))
            .collect()
    } else {
        let record = |item: Value<'a>| {
            pick(item).map(|cells| if cells.is_empty() { item } else { row(cells) })
        };
        given.items().map(record).collect::<Result<_, _>>()?
    };
    Ok(given.with_items(arena.alloc_slice_copy(&rows)))
}

/// The rows under a header. Text with no header stays as it is.
fn of_table<'a, N: WitnessNotation>(
    given: Value<'a>,
    columns: &[String],
    arena: &'a Bump,
) -> Result<Value<'a>, Fault> {
    let (header, body) =
        given.text().split_at(given.text().find(['\n', '\r']).unwrap_or(given.text().len()));
    let is_list = given.is_list();
    let has_names = header.contains(char::is_alphabetic) || header.starts_with([',', ';', '\t']);
    if is_list || !has_names {
        return Ok(given);
    }
    let delimiter =
        DELIMITERS.into_iter().find(|&delimiter| header.contains(delimiter)).unwrap_or(',');
    let mut rows = Rows::new(given, delimiter, arena);
    rows.next(|_| false)?;
    let width = rows.cells.len();
    let Some(wanted) = wanted(&rows.cells, columns)
        .filter(|wanted| delimiter != ' ' || wanted.len() > 1)
        .or((width == 1 && header.starts_with("  ")).then(|| vec![0]))
    else {
        let is_title = !N::is_witness_row(given.slice(header))
            && !header.trim_start().starts_with(char::is_numeric)
            && !body.trim().is_empty();
        return Ok(if is_title { given.slice(body.trim_start()) } else { given });
    };
    // A long path is read where it lies, unless columns have to be left out.
    if delimiter != ' '
        && wanted.iter().copied().eq(0..width)
        && !N::is_witness_row(given.slice(header))
    {
        return Ok(given.slice(body.trim_start()));
    }
    let mut picked = Vec::new();
    while let Some(line) = rows.next(|_| false)? {
        if rows.cells.iter().copied().all(is_rule) {
            continue;
        }
        // Printed tables leave the index column without a name.
        let skipped = usize::from(delimiter == ' ' && rows.cells.len() == width + 1);
        let cell = |&column: &usize| {
            rows.cells
                .get(skipped + column)
                .copied()
                .ok_or_else(|| line.expected("a cell for each column"))
        };
        let cells = arena.alloc_slice_try_fill_iter(wanted.iter().map(cell))?;
        picked.push(if let [only] = cells { *only } else { line.with_items(cells) });
    }
    Ok(given.with_items(arena.alloc_slice_copy(&picked)))
}
