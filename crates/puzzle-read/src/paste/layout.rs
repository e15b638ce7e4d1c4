//! Values without names. Each layout is tried on the whole run, and only one may fit.

use crate::notation::{Field, Shape};
use crate::text::{Fault, Span, Value};
use puzzle_core::prose::joined;

use crate::draft::{Doubt, Draft, Given, MAX_ROWS, too_many_rows};
use crate::labels::Trust;
use crate::schema::Schema;

/// A list in brackets, or a line of bare numbers.
#[derive(Clone, Copy)]
struct Item {
    span: Span,
    len: u32,
    kind: Kind,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    Bare,
    List,
    /// A list inside a list, which may be a column or a row.
    Inner,
}

#[derive(Clone, Copy)]
enum Layout {
    /// An item for each column. `skipped` items, the number of cases, come first.
    Lists { skipped: usize, with: Extras },
    /// One case, with an item for each card or cube, perhaps after their number.
    Rows,
    /// Bare numbers however they are wrapped, perhaps with a length before each column.
    Stream { has_own_lengths: bool, with: Extras },
    /// Items given to the fields in order, so that the puzzle can say what is wrong with them.
    InOrder,
}

/// What a case has besides its columns.
#[derive(Clone, Copy)]
struct Extras {
    length: bool,
    answer: bool,
}

const NOTHING: Extras = Extras { length: false, answer: false };
const LENGTH: Extras = Extras { length: true, answer: false };
const ANSWER: Extras = Extras { length: false, answer: true };
const BOTH: Extras = Extras { length: true, answer: true };

/// Contest input, which always wins.
const CONTEST: [Layout; 2] =
    [Layout::Lists { skipped: 0, with: LENGTH }, Layout::Lists { skipped: 1, with: LENGTH }];
/// Of these, the first that fits is a reading.
const WITH_BRACKETS: &[Layout] =
    &[Layout::Lists { skipped: 0, with: ANSWER }, Layout::Lists { skipped: 0, with: BOTH }];
const WITHOUT_BRACKETS: &[Layout] = &[
    Layout::Stream { has_own_lengths: false, with: LENGTH },
    Layout::Stream { has_own_lengths: true, with: BOTH },
    Layout::Stream { has_own_lengths: true, with: LENGTH },
    Layout::Stream { has_own_lengths: true, with: ANSWER },
    Layout::Stream { has_own_lengths: true, with: NOTHING },
];

/// Takes a case, and says whether to go on.
type Take<'t, 'a> = &'t mut dyn FnMut(Draft<'a>) -> Option<()>;

pub(super) struct Run<'a> {
    text: Value<'a>,
    schema: Schema<'a>,
    items: Vec<Item>,
}

impl<'a> Run<'a> {
    pub(super) fn new(text: Value<'a>, schema: Schema<'a>) -> Self {
        Self { text, schema, items: Vec::new() }
    }

    pub(super) fn take(&mut self) -> Option<Self> {
        (!self.items.is_empty()).then(|| Self { items: std::mem::take(&mut self.items), ..*self })
    }

    /// How many numbers the latest item has, if it is a bare line.
    pub(super) fn bare_width(&self) -> Option<usize> {
        self.items.last().filter(|item| item.kind == Kind::Bare).map(|item| item.len as usize)
    }

    /// Its only item, if that is a bare line of several numbers.
    pub(super) fn bare_row(&self) -> Option<Value<'a>> {
        match self.items[..] {
            [item] if item.kind == Kind::Bare && item.len > 1 => Some(self.value(item)),
            _ => None,
        }
    }

    /// How many cases it has so far, if it is contest input.
    pub(super) fn cases(&self) -> usize {
        let count = |layout| {
            let mut count = 0;
            self.items.first()?;
            self.lay(layout, &mut |_| {
                count += 1;
                Some(())
            })?;
            Some(count)
        };
        CONTEST.into_iter().find_map(count).unwrap_or(0)
    }

    /// A list that holds lists is opened up, and so is a line of lists such as `3,5,8 3,6,5`.
    pub(super) fn push(&mut self, value: Value, is_inner: bool) -> Result<(), Fault> {
        if self.items.len() == MAX_ROWS {
            return Err(too_many_rows(value));
        }
        let kind = match value.is_list() {
            true if value.text()[1..].contains(['[', '{', '(']) => {
                return value.items().try_for_each(|inner| self.push(inner, true));
            }
            true if is_inner => Kind::Inner,
            true => Kind::List,
            false if has_tight_lists(value.text()) => {
                let mut lists = value.text().split_whitespace();
                return lists.try_for_each(|list| self.push(value.slice(list), false));
            }
            false => Kind::Bare,
        };
        self.items.push(Item { span: value.span(), len: value.items().count() as u32, kind });
        Ok(())
    }

    pub(super) fn drafts(
        &self,
        sink: &mut dyn FnMut(Draft<'a>) -> Result<(), Fault>,
    ) -> Result<(), Fault> {
        let fits = |layout: &Layout| self.lay(*layout, &mut |_| Some(())).is_some();
        let fitting: Vec<Layout> = match CONTEST.into_iter().find(fits) {
            Some(contest) => vec![contest],
            None => {
                let has_brackets = self.items.iter().any(|item| item.kind != Kind::Bare);
                let third = if has_brackets { WITH_BRACKETS } else { WITHOUT_BRACKETS }
                    .iter()
                    .copied()
                    .find(fits);
                [Layout::Lists { skipped: 0, with: NOTHING }, Layout::Rows]
                    .into_iter()
                    .filter(fits)
                    .chain(third)
                    .collect()
            }
        };
        if fitting.len() > 1 {
            return sink(self.doubtful(&fitting)?);
        }
        if fitting.is_empty() {
            self.refuse_mixed_lengths();
        }
        let mut result = Ok(());
        self.lay(fitting.first().copied().unwrap_or(Layout::InOrder), &mut |draft| {
            result = sink(draft);
            result.is_ok().then_some(())
        });
        result
    }

    /// Whole cases that fit no layout together, as when only some have a length, are some other puzzle's.
    fn refuse_mixed_lengths(&self) {
        let (mut cases, mut are_whole, mut lengths) = (0, true, 0);
        self.in_order(&mut |draft| {
            cases += 1;
            are_whole &= draft.is_whole(self.schema);
            lengths +=
                usize::from(self.schema.shaped(Shape::Length).any(|it| draft.has(it.name())));
            Some(())
        });
        if are_whole && 0 < lengths && lengths < cases {
            let problem = format!(
                "these lists make no cases of one form; give each case the names {}",
                self.schema.names()
            );
            self.schema.audit.refuse(self.value(self.items[0]).fault(problem));
        }
    }

    /// Two readings as one case each may still have the same answer. Anything more is refused.
    fn doubtful(&self, layouts: &[Layout]) -> Result<Draft<'a>, Fault> {
        let names: Vec<&str> = self.columns().map(Field::name).collect();
        let refusal = self.value(self.items[0]).fault(format!(
            "these numbers can be read as rows or as lists, with different answers; \
             put a header `{}` above rows, or a name like `{} =` before each list",
            names.join(","),
            names[0]
        ));
        let mut drafts = Vec::new();
        for &layout in layouts {
            self.lay(layout, &mut |draft| {
                drafts.push(draft);
                (drafts.len() <= 2).then_some(())
            });
        }
        let Ok([mut first, other]) = <[Draft; 2]>::try_from(drafts) else { return Err(refusal) };
        let numbers = self.items.iter().map(|item| item.len as usize).sum();
        first.doubt = Some(Box::new(Doubt { other, numbers, refusal }));
        first.note =
            Some("these numbers can be read as lists or as rows, with the same answer".to_owned());
        Ok(first)
    }

    fn columns(&self) -> impl Iterator<Item = &'static Field> + use<'a> {
        self.schema.shaped(Shape::Column)
    }

    fn value(&self, item: Item) -> Value<'a> {
        self.text.part(item.span)
    }

    fn scalar(&self, item: Item) -> Option<Value<'a>> {
        (item.kind == Kind::Bare && item.len == 1).then(|| self.value(item))
    }

    /// Passes on the cases of a layout. `None` as soon as it does not fit.
    fn lay(&self, layout: Layout, take: Take<'_, 'a>) -> Option<()> {
        match layout {
            Layout::Lists { skipped, with } => self.lists(skipped, with, take),
            Layout::Rows => take(self.rows()?),
            Layout::Stream { has_own_lengths, with } => self.stream(has_own_lengths, with, take),
            Layout::InOrder => self.in_order(take),
        }
    }

    fn lists(&self, skipped: usize, with: Extras, take: Take<'_, 'a>) -> Option<()> {
        let (first, columns) = (usize::from(with.length), self.columns().count());
        let cases = self.items[skipped..].chunks(first + columns + usize::from(with.answer));
        if skipped > 0 && self.scalar(self.items[0])?.number() != Ok(cases.len()) {
            return None;
        }
        for case in cases {
            let lists = case.get(first..first + columns)?;
            let len = if with.length { self.scalar(case[0])?.number().ok()? } else { lists[0].len };
            let mut draft = Draft::default();
            draft.at = Some(self.value(case[0]).place());
            for (field, &list) in self.columns().zip(lists) {
                // Without a length, a lone number is more likely one than a list.
                if list.len != len || !with.length && self.scalar(list).is_some() {
                    return None;
                }
                draft.give(field, Given::Whole(self.value(list)));
            }
            if with.answer {
                draft.answer = Some((self.scalar(*case.get(first + columns)?)?, Trust::Expected));
            }
            take(draft)?;
        }
        Some(())
    }

    fn rows(&self) -> Option<Draft<'a>> {
        let is_counted = self
            .scalar(self.items[0])
            .is_some_and(|count| count.number() == Ok(self.items.len() - 1));
        let (rows, width) = (&self.items[usize::from(is_counted)..], self.columns().count());
        if rows.len() < 2
            || rows.iter().any(|row| row.kind == Kind::List || row.len as usize != width)
        {
            return None;
        }
        let mut draft = Draft::default();
        for (column, field) in self.columns().enumerate() {
            let cells = rows.iter().filter_map(|&row| self.value(row).items().nth(column));
            draft.give(field, Given::Cells(self.text, cells.map(Value::span).collect()));
        }
        draft.note =
            Some(format!("read each row as {}", joined(self.columns().map(Field::name), ", ")));
        Some(draft)
    }

    fn stream(&self, has_own_lengths: bool, with: Extras, take: Take<'_, 'a>) -> Option<()> {
        let with_line =
            |&line: &Item| self.value(line).items().map(move |number| (number, line.span));
        let mut numbers = self.items.iter().flat_map(with_line).peekable();
        // Stopping in the middle of a line would be a guess, unless there is only one line.
        let ending = |(number, line): (Value<'a>, Span)| {
            (number.span().end() == line.end() || self.items.len() == 1).then_some(number)
        };
        while numbers.peek().is_some() {
            let mut draft = Draft::default();
            draft.note = (self.items.len() == 1)
                .then(|| "read this line as numbers that follow their own count".to_owned());
            let mut len: Option<usize> =
                if with.length { Some(ending(numbers.next()?)?.number().ok()?) } else { None };
            for field in self.columns() {
                let own =
                    if has_own_lengths { ending(numbers.next()?)?.number().ok()? } else { len? };
                let (first, last) = (numbers.peek()?.0, ending(numbers.nth(own.checked_sub(1)?)?)?);
                if *len.get_or_insert(own) != own {
                    return None;
                }
                draft.give(field, Given::Whole(self.text.part(first.span().through(last.span()))));
            }
            if with.answer {
                draft.answer = Some((ending(numbers.next()?)?, Trust::Expected));
            }
            take(draft)?;
        }
        Some(())
    }

    fn in_order(&self, take: Take<'_, 'a>) -> Option<()> {
        let mut items = self.items.iter().copied().peekable();
        while let Some(&first) = items.peek() {
            let mut draft = Draft::default();
            let length = self.schema.shaped(Shape::Length).filter(|_| self.scalar(first).is_some());
            for (field, item) in length.chain(self.columns()).zip(&mut items) {
                draft.give(field, Given::Whole(self.value(item)));
            }
            take(draft)?;
        }
        Some(())
    }
}

/// Whether spaces part two or more lists that have only commas in them, perhaps after their length.
fn has_tight_lists(line: &str) -> bool {
    let is_list = |word: &str| word.contains(',') && word.trim_matches(',') == word;
    let mut words = line.split_whitespace().peekable();
    words.next_if(|first| !first.contains(','));
    words.clone().nth(1).is_some() && words.all(is_list)
}
