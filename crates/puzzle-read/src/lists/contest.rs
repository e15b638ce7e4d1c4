//! Bare numbers, as contests and their tools write them. Exactly one layout may fit.

use crate::{Field, Kind, Record, Result, Schema, Trust, Value};

/// A line, or in a text of one line each part between spaces, and how many numbers it has.
type Line<'a> = (Value<'a>, usize);

#[derive(Clone, Copy, PartialEq, Eq)]
enum Layout {
    /// The length, and then each field. If the puzzle has no length, each list follows its own.
    Contest,
    /// The length and the single numbers on one line, and then each list.
    Headed,
    /// The length, and then a line for each item.
    Items,
    /// As the Greed plug-in writes them: the length if the method takes it, each list after its own
    /// length, and the answer.
    Greed,
    /// One case: a line for each field.
    BareFields,
    /// One case: a line for each item.
    BareItems,
}

/// Gives `take` each case in some lines of numbers, and counts them. A case with no length counts only
/// if the lines stand alone.
pub(super) fn read<'a>(
    text: Value<'a>,
    schema: &'static Schema,
    stands_alone: bool,
    take: impl FnMut(Record<'a>) -> Result<()>,
) -> Result<usize> {
    let (is_one_line, fields) = (!text.contains('\n'), schema.required());
    let parts =
        text.text().split(if is_one_line && fields.clone().count() > 1 { ' ' } else { '\n' });
    // On one line, only the count of several columns' numbers shows that the first is a length.
    let hides_lengths = is_one_line
        && *text != *"0"
        && fields.clone().any(Field::is_list)
        && schema.field_of(Kind::Items).is_none();
    let lines = parts.map(|part| (text.slice(part.trim()), count_numbers(part)));
    let lines: Vec<Line> = lines.filter(|&(_, count)| count > 0).collect();
    let all = Numbers { text, schema, rest: &lines };
    // The cases may follow their number.
    let fitting = |layout| {
        let mut counted = all;
        let starts = [Some((all, None)), counted.size().map(|count| (counted, Some(count)))];
        starts.into_iter().flatten().filter_map(move |(start, stated)| {
            let count = start.cases(layout).map(|case| case.map(|_| 1)).sum::<Option<usize>>()?;
            let is_bare = matches!(layout, Layout::BareFields | Layout::BareItems);
            let is_fit = stated.map_or(!is_bare || count == 1, |it| !is_bare && it == count);
            let could_be_bare = is_bare || layout == Layout::Headed;
            let is_clear = (stands_alone || !could_be_bare) && (is_bare || !hides_lengths);
            (is_fit && is_clear).then_some((start, layout, count))
        })
    };
    // Where the length comes first, a line that could be a list or an item is a list.
    let mut fits: Vec<_> = fitting(Layout::Contest).collect();
    // And `1` above `0` is the list `[0]`, as it is written here, and no count of cases.
    if fits.first().is_some_and(|&(start, _, count)| count == 1 && start.rest.len() == lines.len())
    {
        fits.truncate(1);
    } else if fits.is_empty() {
        let others =
            [Layout::Headed, Layout::Items, Layout::Greed, Layout::BareFields, Layout::BareItems];
        fits.extend(others.into_iter().flat_map(fitting));
    }
    let [(start, layout, count)] = fits[..] else {
        let problem = if fits.is_empty() { "no layout" } else { "several layouts" };
        let advice = format!("name them, as in `{}`", schema.example);
        return Err(text.fault(format!("these numbers fit {problem}; {advice}")));
    };
    start.cases(layout).flatten().try_for_each(take).map(|()| count)
}

/// The lines that are left.
#[derive(Clone, Copy)]
struct Numbers<'n, 'a> {
    text: Value<'a>,
    schema: &'static Schema,
    rest: &'n [Line<'a>],
}

impl<'a> Numbers<'_, 'a> {
    /// Each case, or `None` where the layout does not fit.
    fn cases(mut self, layout: Layout) -> impl Iterator<Item = Option<Record<'a>>> {
        std::iter::from_fn(move || (!self.rest.is_empty()).then(|| self.case(layout)))
    }

    fn case(&mut self, layout: Layout) -> Option<Record<'a>> {
        if layout == Layout::Headed {
            return self.headed_case();
        }
        let (mut record, schema) = (Record::at(self.rest[0].0), self.schema);
        let length = schema.field_of(Kind::Length).filter(|field| match layout {
            Layout::Greed => field.is_key,
            _ => matches!(layout, Layout::Contest | Layout::Items),
        });
        record.values.extend(length.zip(Some(self.rest[0].0)));
        let length = if length.is_some() { Some(self.size()?) } else { None };
        if matches!(layout, Layout::Items | Layout::BareItems) {
            let rows = self.lines(length.unwrap_or(self.rest.len()), schema.required().count())?;
            record.values.push((schema.field_of(Kind::Items)?, rows));
            return Some(record);
        }
        let first_count = self.rest.first()?.1;
        for field in self.schema.required() {
            if field.lengths[0] == 0
                && layout == Layout::Contest
                && self.rest.first()?.0.text() == "0"
            {
                record.values.push((field, Value::new("[]", self.lines(1, 1)?.at())));
                continue;
            }
            let count = match (field.kind, layout) {
                (Kind::Number, _) => 1,
                (Kind::Column, Layout::BareFields) => first_count,
                (_, Layout::BareFields) => self.rest.first()?.1,
                (_, Layout::Contest) if length.is_some() => length?,
                _ => self.size().filter(|&own| length.is_none_or(|length| length == own))?,
            };
            record.values.push((field, self.lines(1, count).or_else(|| self.lines(count, 1))?));
        }
        if layout == Layout::Greed {
            record.answer = Some((self.lines(1, 1)?, Trust::Expected));
        }
        Some(record)
    }

    fn headed_case(&mut self) -> Option<Record<'a>> {
        let singles = self.schema.required().filter(|field| !field.is_list()).count();
        let is_mixed = (1..self.schema.required().count()).contains(&singles);
        let head = self.lines(1, 1 + singles).filter(|_| is_mixed)?;
        let (mut record, mut head) = (Record::at(head), head.items());
        let length = head.next()?.number().ok()?;
        for field in self.schema.required() {
            record
                .values
                .push((field, if field.is_list() { self.lines(1, length)? } else { head.next()? }));
        }
        Some(record)
    }

    /// Takes a line with one number above 0.
    fn size(&mut self) -> Option<usize> {
        self.lines(1, 1)?.items().next()?.number().ok().filter(|&size| size > 0)
    }

    /// Takes so many lines, if each has so many numbers.
    fn lines(&mut self, count: usize, numbers: usize) -> Option<Value<'a>> {
        let (lines, rest) = self.rest.split_at_checked(count)?;
        self.rest = lines.iter().all(|line| line.1 == numbers).then_some(rest)?;
        Some(self.text.between(lines.first()?.0, lines.last()?.0))
    }
}

fn count_numbers(line: &str) -> usize {
    let is_part = |byte: u8| byte.is_ascii_digit() | (byte == b'.');
    let starts = line.bytes().zip(line.bytes().skip(1)).filter(|&(a, b)| !is_part(a) & is_part(b));
    starts.count() + usize::from(line.bytes().next().is_some_and(is_part))
}
