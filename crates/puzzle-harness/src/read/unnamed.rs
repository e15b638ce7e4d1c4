//! Values without names. Each layout is tried on the whole run, and only one may fit.

use puzzle_core::prose::joined;
use puzzle_core::text::{Fault, Span, Value};
use puzzle_core::tools::{Field, Shape};

use super::drafts::{Doubt, Draft, Place, check_count};
use super::labels::Trust;

const MAX_ITEMS: usize = 25_000_000;

/// A list in brackets, or a line of bare numbers.
#[derive(Clone, Copy)]
pub(super) struct Item {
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

impl Item {
    pub(super) fn new(value: Value) -> Self {
        let kind = if value.is_list() { Kind::List } else { Kind::Bare };
        Self { span: value.span(), len: value.items().count() as u32, kind }
    }

    fn is_scalar(self) -> bool {
        self.kind == Kind::Bare && self.len == 1
    }
}

/// Adds an item to a run. A list that holds lists is opened up.
pub(super) fn push(text: &str, item: Item, run: &mut Vec<Item>) -> Result<(), Fault> {
    let value = Value::new(text, item.span);
    if run.len() == MAX_ITEMS {
        return Err(value.fault(format!("the limit is {MAX_ITEMS} rows")));
    }
    if item.kind == Kind::Bare || !value.items().take(2).any(Value::is_list) {
        run.push(item);
        return Ok(());
    }
    value.items().map(Item::new).try_for_each(|inner| {
        push(
            text,
            Item { kind: if inner.kind == Kind::List { Kind::Inner } else { inner.kind }, ..inner },
            run,
        )
    })
}

pub(super) fn drafts(
    text: &str,
    fields: &'static [Field],
    items: &[Item],
) -> Result<Vec<Draft>, Fault> {
    let named =
        |shape: Shape| fields.iter().filter(move |field| field.shape == shape).map(Field::name);
    let run = Run {
        text,
        items,
        length: named(Shape::Length).next(),
        columns: named(Shape::Column).collect(),
    };
    if let Some(drafts) = run.contest() {
        return Ok(drafts);
    }
    let has_brackets = items.iter().any(|item| item.kind != Kind::Bare);
    let mut fitting: Vec<Vec<Draft>> =
        [run.lists(false, false), run.rows()].into_iter().flatten().collect();
    if has_brackets {
        fitting.extend(run.lists(false, true));
    } else {
        let layouts = [
            (true, false, false),
            (true, true, true),
            (true, true, false),
            (false, true, true),
            (false, true, false),
        ];
        fitting.extend(
            layouts
                .into_iter()
                .find_map(|(counted, prefixed, answered)| run.stream(counted, prefixed, answered)),
        );
    }
    let refusal = || {
        let (first, all) = (run.columns[0], joined(&run.columns, ","));
        let advice =
            format!("put a header `{all}` above rows, or a name like `{first} =` before each list");
        Fault::new(
            items[0].span.start(),
            format!(
                "these numbers can be read as rows or as lists, with different answers; {advice}"
            ),
        )
    };
    match (fitting.pop(), fitting.pop()) {
        (None, _) => run.in_order(),
        (Some(only), None) => Ok(only),
        (Some(mut other), Some(mut first))
            if fitting.is_empty() && first.len() + other.len() == 2 =>
        {
            first[0].doubt = Some(Box::new(Doubt { other: other.remove(0), refusal: refusal() }));
            first[0].note = Some(
                "read each line as one whole list; read as rows, the answer is the same".to_owned(),
            );
            Ok(first)
        }
        _ => Err(refusal()),
    }
}

struct Run<'a> {
    text: &'a str,
    items: &'a [Item],
    length: Option<&'static str>,
    columns: Vec<&'static str>,
}

impl Run<'_> {
    fn number(&self, span: Span) -> Option<usize> {
        Value::new(self.text, span).number().ok()
    }

    fn scalar(&self, item: Item) -> Option<usize> {
        self.number(Some(item).filter(|item| item.is_scalar())?.span)
    }

    /// The length, then a line for each list; perhaps after the number of cases. This always wins.
    fn contest(&self) -> Option<Vec<Draft>> {
        self.lists(true, false).or_else(|| {
            let rest = Run { items: &self.items[1..], columns: self.columns.clone(), ..*self };
            rest.lists(true, false)
                .filter(|drafts| Some(drafts.len()) == self.scalar(self.items[0]))
        })
    }

    /// One item for each list, perhaps with the length before them and the answer after.
    fn lists(&self, counted: bool, answered: bool) -> Option<Vec<Draft>> {
        let per_case = usize::from(counted) + self.columns.len() + usize::from(answered);
        let mut drafts = Vec::new();
        for case in self.items.chunks(per_case) {
            let lists = case.get(usize::from(counted)..per_case - usize::from(answered))?;
            let len = if counted { self.scalar(case[0])? } else { lists[0].len as usize };
            // Without a length, a lone number is more likely one than a list.
            if !lists.iter().all(|list| list.len as usize == len && (counted || !list.is_scalar()))
            {
                return None;
            }
            let mut draft = Draft::default();
            self.columns
                .iter()
                .zip(lists)
                .for_each(|(name, list)| draft.push(name, Place::Whole(list.span)));
            if answered {
                draft.answer = Some((
                    case.get(per_case - 1).filter(|it| it.is_scalar())?.span,
                    Trust::Expected,
                ));
            }
            draft.at = case[0].span.start();
            drafts.push(draft);
            check_count(&drafts).ok()?;
        }
        Some(drafts)
    }

    /// One case with a row for each card or cube, perhaps after their number.
    fn rows(&self) -> Option<Vec<Draft>> {
        let is_counted = self.scalar(self.items[0]) == Some(self.items.len() - 1);
        let rows = &self.items[usize::from(is_counted)..];
        if rows.len() < 2
            || rows
                .iter()
                .any(|row| row.kind == Kind::List || row.len as usize != self.columns.len())
        {
            return None;
        }
        let mut columns = vec![Vec::new(); self.columns.len()];
        for row in rows {
            columns
                .iter_mut()
                .zip(Value::new(self.text, row.span).items())
                .for_each(|(it, cell)| it.push(cell.span()));
        }
        let note = Some(format!("read each row as {}", joined(&self.columns, ", ")));
        let mut draft = Draft { note, ..Draft::default() };
        self.columns
            .iter()
            .zip(columns)
            .for_each(|(name, cells)| draft.push(name, Place::Cells(cells)));
        Some(vec![draft])
    }

    /// Bare numbers however they are wrapped, with the length first, before each list, or both.
    fn stream(&self, counted: bool, prefixed: bool, answered: bool) -> Option<Vec<Draft>> {
        let lines =
            self.items.iter().map(|line| (line.span.end(), Value::new(self.text, line.span)));
        let mut numbers = lines
            .flat_map(|(end, line)| line.items().map(move |it| (it.span(), it.span().end() == end)))
            .peekable();
        // Stopping in the middle of a line would be a guess, unless there is only one line.
        let ending =
            |(span, ends_line): (Span, bool)| (ends_line || self.items.len() == 1).then_some(span);
        let mut drafts = Vec::new();
        while numbers.peek().is_some() {
            let mut draft = Draft::default();
            let mut len = if counted { Some(self.number(ending(numbers.next()?)?)?) } else { None };
            for name in &self.columns {
                let own = if prefixed { self.number(ending(numbers.next()?)?)? } else { len? };
                let (first, last) = (*numbers.peek()?, numbers.nth(own.checked_sub(1)?)?);
                if *len.get_or_insert(own) != own {
                    return None;
                }
                draft.push(name, Place::Whole(first.0.through(ending(last)?)));
            }
            if answered {
                draft.answer = Some((ending(numbers.next()?)?, Trust::Expected));
            }
            drafts.push(draft);
            check_count(&drafts).ok()?;
        }
        Some(drafts)
    }

    /// Gives the items to the fields in order, so that the puzzle can say what is wrong with them.
    fn in_order(&self) -> Result<Vec<Draft>, Fault> {
        let (mut drafts, mut items) = (Vec::new(), self.items.iter().peekable());
        while items.peek().is_some() {
            let length = self.length.filter(|_| items.peek().is_some_and(|item| item.is_scalar()));
            let mut draft = Draft::default();
            for (name, item) in length.iter().chain(&self.columns).zip(&mut items) {
                draft.push(name, Place::Whole(item.span));
            }
            drafts.push(draft);
            check_count(&drafts)?;
        }
        Ok(drafts)
    }
}
