//! One mapping, or one row of a table: a case, or what the cases inside it have in common.
//!
//! Each entry is taken, or is searched for cases, or else is [passed](Walk::pass).

use crate::notation::Shape;
use crate::text::{Fault, Value};
use bumpalo::Bump;

use super::frame::suffix;
use super::index::Index;
use super::items::Entry;
use super::json::Opened;
use super::shape::is_data;
use super::walk::{Siblings, Walk};
use crate::draft::{Draft, Given, Sink, counted};
use crate::inert::keys::refusal;
use crate::labels::{Check, Role, describes, is_identifier, is_scalar};

const CLASH: &str = "this case has another answer already";

/// What a mapping is, which decides what each of its entries can be.
#[derive(Default)]
struct Kind<'a> {
    /// Whether it has a field that every case has, or borrows those from a mapping around it.
    is_case: bool,
    input: Option<Entry<'a>>,
    has_all_fields: bool,
    has_list: bool,
    /// Whether all its values are mappings, as when cases have names.
    is_named: bool,
}

impl Kind<'_> {
    /// Whether it stands for one case, and not for a collection.
    fn is_one(&self) -> bool {
        self.is_case || self.input.is_some()
    }
}

/// A mapping's entries, sorted.
#[derive(Default)]
struct Sorted<'a> {
    kind: Kind<'a>,
    /// What it says itself, and in the mappings of settings that it has.
    own: Draft<'a>,
    /// The keys that are of use only if there turns out to be a case that needs them.
    taken: Vec<Value<'a>>,
    searched: Vec<Entry<'a>>,
}

impl Walk<'_> {
    /// Reads a mapping, from which the `rows` of a table may have been taken out.
    pub(super) fn case(
        self,
        whole: Value,
        entries: &[Entry],
        rows: Vec<Vec<Entry>>,
        sink: Sink,
    ) -> Result<(), Fault> {
        let arena = Bump::new();
        let mut sorted = self.sort(entries, &arena)?;
        sorted.own.at = Some(whole.place());
        match self.complete(whole, &mut sorted, rows, sink) {
            Err(fault) if sorted.own.check(Check::Refuse).is_some() => {
                sorted.own.refusal = Some(fault);
                sink(sorted.own)
            }
            result => result,
        }
    }

    fn kind<'a>(self, entries: &[Entry<'a>]) -> Result<Kind<'a>, Fault> {
        let mut named = entries.iter().filter(|entry| !matches!(entry.role, Some(Role::Remark)));
        let is_named = named.clone().nth(1).is_some() && named.all(|it| it.value.starts_with('{'));
        let (mut fields, mut input, mut borrows) = (0, None, self.has_fields && !is_named);
        for entry in entries {
            borrows = borrows && !self.holds_case(entry.value)?;
            fields += usize::from(entry.is(Role::is_required) && !self.hides_case(entry)?);
            let is_input = matches!(entry.role, Some(Role::Input)) && !entry.value.raw().is_null();
            if is_input && (is_data(entry) || !self.is_settings(entry.value, false)?) {
                input.get_or_insert(*entry);
            }
        }
        let has_all_fields = fields >= self.schema.required().count();
        let has_list = entries.iter().any(|entry| entry.value.starts_with('['));
        Ok(Kind { is_case: fields > 0 || borrows, input, has_all_fields, has_list, is_named })
    }

    fn sort<'a>(self, entries: &[Entry<'a>], arena: &'a Bump) -> Result<Sorted<'a>, Fault> {
        let (kind, mut it, mut shared) = (self.kind(entries)?, Sorted::default(), Draft::default());
        for entry in entries {
            let start = entry.value.raw().span().start();
            let is_template =
                !kind.is_one() && self.templates.is_some_and(|all| all.contains(&start));
            if entry.key.text() == "input" {
                it.own.input = Some(entry.value.raw());
            }
            let is_own =
                |role: Role| Ok(kind.is_one() && !role.is_data() || !self.hides_case(entry)?);
            if self.is_shared(entry, &kind, is_template)? {
                if !is_template {
                    self.share(entry.value, kind.is_one(), &mut shared, arena)?;
                    it.taken.extend((!kind.is_one()).then_some(entry.key));
                }
            } else if entry.role.map_or(Ok(false), is_own)?
                && self.take(entry, &mut it.own, arena)?
            {
                it.taken
                    .extend((!kind.is_one() || entry.is(Role::is_required)).then_some(entry.key));
            } else if self.is_searched(entry, &kind)? {
                it.searched.push(*entry);
            } else {
                let doubt = self.pass(entry, entries, kind.is_one())?;
                // Beside a list of cases, a number is no answer to one of them.
                if kind.is_one() || !kind.has_list {
                    it.own.unread_answer = it.own.unread_answer.take().or(doubt);
                }
            }
        }
        shared
            .answer
            .take()
            .map_or(Ok(()), |(answer, trust)| it.own.expect(answer, trust, CLASH))?;
        if !shared.is_empty() {
            it.own = it.own.inherit(&shared);
        }
        let title = entries.iter().find(|entry| is_title(entry)).filter(|_| kind.is_one());
        let title = title.map(|entry| entry.value.value(arena)).transpose()?;
        it.own.name = it.own.name.filter(|_| kind.is_one()).or(title);
        it.own.remark = it.own.remark.filter(|_| kind.is_one());
        it.kind = kind;
        Ok(it)
    }

    /// Whether an entry is a mapping whose fields hold for the cases in or beside it.
    fn is_shared(self, entry: &Entry, kind: &Kind, is_template: bool) -> Result<bool, Fault> {
        let is_of_cases = |role| matches!(role, Role::Answer(_) | Role::Heading | Role::Input);
        match entry.role {
            _ if !entry.value.starts_with('{')
                || is_data(entry)
                || self.has_fields && kind.is_named =>
            {
                Ok(false)
            }
            Some(Role::Answer(_)) if kind.is_one() => Ok(false),
            Some(Role::Heading) if kind.is_case => Ok(false),
            Some(Role::Defaults) if !kind.is_one() && (is_template || kind.has_list) => {
                Ok(!self.holds_role(entry.value, is_of_cases)?)
            }
            _ => self.is_settings(entry.value, kind.is_one()),
        }
    }

    /// Whether an entry may have cases. In a case, only a list of settings for it does.
    fn is_searched(self, entry: &Entry, kind: &Kind) -> Result<bool, Fault> {
        let value = entry.value;
        Ok(match entry.role {
            Some(Role::Input) => value.may_hold_mapping() || !kind.has_all_fields,
            // `Example 1: 3x3`.
            Some(Role::Heading) if value.starts_with('"') => {
                !kind.is_one() && !suffix(entry).is_empty()
            }
            Some(Role::Heading) => value.may_hold_mapping(),
            _ if kind.is_one() => {
                kind.is_case
                    && value.starts_with('[')
                    && self.holds_role(value, Role::is_setting)?
                    && !self.holds_case(value)?
            }
            Some(Role::Remark) => self.holds_case(value)?,
            _ => value.may_hold_mapping(),
        })
    }

    /// Whether a key that names something else has whole cases under it: `{"snake": {"chain": …}}`.
    fn hides_case(self, entry: &Entry) -> Result<bool, Fault> {
        self.holds(entry.value, &|entries| entries.iter().any(is_data))
    }

    /// Adds what an entry says to `own`, and says whether it has said anything.
    pub(super) fn take<'a>(
        self,
        entry: &Entry<'a>,
        own: &mut Draft<'a>,
        arena: &'a Bump,
    ) -> Result<bool, Fault> {
        let (key, value) = (entry.key, || entry.value.value(arena));
        match entry.role {
            Some(Role::Field(field)) if own.has(field.name()) => {
                return Err(key.fault(format!("this case has its {} twice", field.name())));
            }
            Some(Role::Field(field)) => {
                let value = value()?;
                if field.shape == Shape::Paragraph && value.has_parts() {
                    let named = value.entries().unwrap_or_default().iter().map(|&[_, item]| item);
                    named.chain(value.items()).for_each(|item| self.pass_spare_keys(item));
                }
                own.give(field, Given::Whole(value));
            }
            Some(_) if entry.value.raw().is_null() => {}
            Some(Role::Answer(trust)) => match self.answer(value()?) {
                Some(answer) => own.expect(answer, trust, CLASH)?,
                None if key.text() == "answer" && own.input.is_some() => {
                    return Err(value()?.expected("an answer"));
                }
                None => return Ok(false),
            },
            Some(Role::Check(check)) => own.checks.push((check, value()?)),
            Some(Role::Remark) if entry.value.starts_with('"') => match key.text() {
                "name" => own.name = Some(value()?),
                "note" | "source" => own.remark = Some(value()?),
                _ => {}
            },
            _ => return Ok(false),
        }
        Ok(true)
    }

    /// The answer in `5`, `"5"`, `[5]` or `{"answer": 5}`. Anything else, such as a path, has none.
    fn answer(self, value: Value) -> Option<Value> {
        let is_answer =
            |[key, _]: &&[Value; 2]| self.schema.role(key.text()).is_some_and(Role::is_answer);
        let mut items = value.items();
        let answer = match (value.entries(), items.next(), items.next()) {
            (Some(entries), ..) => {
                let others = entries
                    .iter()
                    .filter(|it| !is_answer(it) && !is_ours(entries.iter().map(|it| it[0])));
                others.for_each(|&[key, value]| _ = self.schema.pass_key(key, value, true));
                entries.iter().find(is_answer).map(|&[_, answer]| answer)
            }
            _ if value.number::<u64>().is_ok() => Some(value),
            (_, only, None) => only,
            _ => None,
        };
        answer.filter(|&answer| is_scalar(answer))
    }

    /// Judges an entry that is not used, which may be a key of a case itself. The result is the
    /// refusal that is due if the case has no answer.
    pub(super) fn pass(
        self,
        entry: &Entry,
        all: &[Entry],
        is_in_case: bool,
    ) -> Result<Option<Fault>, Fault> {
        let (arena, key, schema) = (Bump::new(), entry.key, self.schema);
        if is_ours(all.iter().map(|it| it.key)) {
            return Ok(None);
        }
        if self.holds_case(entry.value)? {
            let remedy = "put the cases in one list";
            schema.audit.refuse(refusal(key, "has a case inside another", remedy));
        }
        schema.refuse_slip(key, |known| all.iter().all(|other| other.key.text() != known));
        Ok(schema.pass_key(key, entry.value.value(&arena)?, is_in_case))
    }

    /// Judges the keys of an item, such as a cube, that give none of its parts.
    fn pass_spare_keys(self, item: Value) {
        let entries = item.entries().unwrap_or_default();
        let names: Vec<&str> = entries.iter().map(|[key, _]| key.text()).collect();
        if (self.schema.is_item_header)(&names) {
            let is_spare = |key: &str| !(self.schema.is_item_part)(key) && !Index::is_named(key);
            let spare = entries.iter().filter(|[key, _]| is_spare(key.text()));
            spare.for_each(|&[key, _]| self.schema.pass_item_key(key));
        }
    }

    /// Passes on the cases inside with what the mapping says, or else the mapping's own case.
    fn complete(
        self,
        whole: Value,
        it: &mut Sorted,
        rows: Vec<Vec<Entry>>,
        sink: Sink,
    ) -> Result<(), Fault> {
        let is_one = it.kind.is_one();
        if !is_one {
            // Beside a list of cases, `n` is their number.
            self.schema.shaped(Shape::Length).for_each(|length| it.own.forget(length));
        }
        let (own, kind) = (&it.own, &it.kind);
        let expected = own.answer.map(|(answer, _)| answer).or(own.checks.first().map(|it| it.1));
        let (mut found, mut lends_fields) = (0, false);
        let walk = Walk {
            has_fields: own.is_whole(self.schema) || self.has_fields && kind.is_named,
            ..self
        };
        walk.search_inside(whole, it, rows, &mut |inner| {
            found += 1;
            lends_fields |= !inner.is_whole(self.schema);
            match expected.filter(|_| found > 1) {
                Some(expected) => {
                    Err(expected.fault("this belongs to one case, but there are several"))
                }
                None => sink(inner.inherit(own)),
            }
        })?;
        let is_lost = |key: &&Value| match found {
            0 => !is_one,
            _ => !lends_fields && self.schema.role(key.text()).is_some_and(Role::is_required),
        };
        if let Some(&key) = it.taken.iter().filter(is_lost).find(|key| !describes(key.text())) {
            self.schema.audit.refuse(refusal(key, "belongs to no case", "put it in its case"));
        }
        let arena = Bump::new();
        match (kind.input, self.schema.phrase()) {
            _ if found > 0 => Ok(()),
            // A string in which nothing was found may be a phrase with a slip in it.
            (Some(input), Some(field))
                if !kind.is_case && input.value.value(&arena)?.is_string() =>
            {
                sink(Draft::of(field, input.value.value(&arena)?).inherit(own))
            }
            _ if is_one => sink(own.clone()),
            _ if own.checks.is_empty() => Ok(()),
            _ => Err(whole.fault("this case has no input")),
        }
    }

    fn search_inside(
        self,
        whole: Value,
        it: &Sorted,
        rows: Vec<Vec<Entry>>,
        sink: Sink,
    ) -> Result<(), Fault> {
        if it.searched.is_empty() && rows.is_empty() {
            return Ok(());
        }
        let (arena, mut searched) = (Bump::new(), it.searched.clone());
        let mut siblings = Siblings::new(whole, self.schema, &arena);
        for row in rows {
            siblings.take(self, row.first().map_or(whole, |entry| entry.value.raw()), row, sink)?;
        }
        let index = |entry: &Entry| entry.key.text().parse::<u64>().ok();
        if let Some(first) = searched.first().filter(|first| index(first).is_some())
            && self.holds(first.value, &|row| siblings.items.is_item(row))?
        {
            searched.sort_by_key(index);
        }
        for entry in &searched {
            let node = entry.value;
            let is_input = matches!(entry.role, Some(Role::Input)) || !node.may_hold_mapping();
            let has_found = if !is_input
                && node.starts_with('{')
                && let Opened::Mapping(pairs) = node.open()?
            {
                let entries = self.entries(pairs, &arena)?;
                siblings.take(self.deeper(whole)?, node.raw(), entries, &mut |draft| {
                    let is_under_key = draft.at == Some(node.raw().place());
                    sink(if is_under_key { draft.or_named(entry.key) } else { draft })
                })?
            } else {
                siblings.items.flush(sink)?;
                let walk = Walk { has_fields: self.has_fields && !is_input, ..self };
                counted(sink, |sink| {
                    if is_input { walk.input(node, sink) } else { walk.search(node, sink) }
                })? > 0
            };
            if !has_found {
                self.pass(entry, &searched, false)?;
            }
        }
        siblings.stray = siblings.stray.filter(|_| it.kind.is_named);
        siblings.finish(self.schema, sink)
    }
}

/// Whether an entry is like `case: first` or `id: 7`.
fn is_title(entry: &Entry) -> bool {
    let is_key = match entry.role {
        Some(Role::Heading) => true,
        None | Some(Role::Remark) => is_identifier(entry.key.text()),
        _ => false,
    };
    is_key
        && !['[', '{'].iter().any(|&it| entry.value.starts_with(it))
        && !entry.value.raw().is_null()
}

/// Whether these are the keys of a result that `solve` or `judge` has written.
fn is_ours<'a>(keys: impl Iterator<Item = Value<'a>>) -> bool {
    keys.take(20).filter(|key| ["witness", "optimal", "replay"].contains(&key.text())).count() > 1
}
