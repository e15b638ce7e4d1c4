//! Typed text, for a puzzle of lists and numbers.
//!
//! ```text
//! case   = { name [ sign ] value } | [ length ] value { value } | { label ":" item } | bare numbers
//! answer = label ":" number | "->" number | an assertion
//! ```
//!
//! Nothing else can change such a case, so other text is skipped, unless it could be a part of one.

use super::assertion::asserted;
use super::contest;
use super::terms::{bare_list, ends_in_name, has_list, is_numbers, list, list_of, rows};
use crate::names::words;
use crate::{Field, Kind, Line, Lines, Record, Result, Role, Scanner, Trust, Value, is_sentence};

pub(crate) fn read_text(lines: &mut Lines) -> Result<()> {
    let (used, lead) = (lines.scanner, lines.scanner.since(lines.scanner));
    let mut text =
        Text { lines, length: None, used, line_start: used, lead, is_led: true, change: None };
    while let Some(line) = text.lines.next_line()? {
        text.line(line)?;
    }
    match text.change.filter(|_| text.is_open()) {
        Some(line) => Err(line.fault("this could change the case above; write that out whole")),
        None => Ok(()),
    }
}

struct Text<'t, 'l, 'r, 'a> {
    lines: &'t mut Lines<'l, 'r, 'a>,
    /// A length that waits for its case.
    length: Option<(&'static Field, Value<'a>)>,
    /// Just after the latest thing that was used.
    used: Scanner<'a>,
    /// The start of the line in hand, after any bullet or label.
    line_start: Scanner<'a>,
    /// The text before the case in hand, which may begin an assertion.
    lead: Value<'a>,
    /// Whether the line in hand starts the text, or follows a label such as `Input:`.
    is_led: bool,
    /// A sentence under the case in hand, which has a field's name and a number.
    change: Option<Value<'a>>,
}

impl<'a> Text<'_, '_, '_, 'a> {
    /// Whether there is a case in hand, with no answer yet.
    fn is_open(&self) -> bool {
        self.lines.case.as_ref().is_some_and(|case| case.answer.is_none())
    }

    fn line(&mut self, line: Line<'a>) -> Result<()> {
        let (after, rest) = (self.lines.scanner, self.lines.scanner.peek_line());
        let names = self.lines.names;
        let may_matter = || line.role == Role::Unknown && names.slip(&line.label).is_some();
        self.lines.scanner = line.start;
        match line.role {
            Role::Field(field) if self.named(field, after)? => {}
            Role::Item
                if !rest.is_empty() && (!is_sentence(&rest) || names.parts(rest).is_some()) =>
            {
                self.lines.scanner.line();
                return self.lines.item(Some(line.label), rest);
            }
            Role::Answer(_) if { after }.blank().eat("[") => {
                return Err(after.rest().fault("an answer is one number"));
            }
            Role::Case if self.is_open() && !self.lines.is_whole() => self.lines.close()?,
            _ if line.has_value(after) && may_matter() => self.lines.reader.refuse_name(line.label),
            Role::Input | Role::Case => (self.lines.scanner, self.is_led) = (after, true),
            _ => {}
        }
        let (start, mut skipped) = (self.lines.scanner, String::new());
        self.line_start = start;
        if is_numbers(&start.peek_line()) && !self.unnamed()? {
            return self.bare_numbers();
        }
        while !self.lines.scanner.ends_line() {
            skipped += if self.element()? { "\n" } else { self.lines.scanner.token().text() };
        }
        self.lines.scanner.line();
        let is_unused = self.used.taken().len() <= line.start.taken().len();
        let has_words = skipped.contains(char::is_alphanumeric);
        if has_words { self.pass_over(line.text, &skipped, is_unused) } else { Ok(()) }
    }

    /// Takes a part of a case or an answer, if one starts here.
    fn element(&mut self) -> Result<bool> {
        let (mut after, before) = (self.lines.scanner, self.lines.scanner.taken());
        if after.eat("-> =>") {
            return Ok(self.lines.is_whole() && self.lines.answer(after, Trust::Expected)?);
        } else if after.rest().starts_with(' ') || ends_in_name(before) {
            return Ok(false);
        }
        let word = after.word();
        let role = word.starts_with(char::is_alphabetic).then(|| self.lines.names.role(&word));
        after.eat("\" '");
        let is_found = match role {
            Some(Role::Field(field)) => self.call()? || self.named(field, after_sign(after))?,
            // `Your answer: 3` and `int result = 0` state nothing.
            Some(Role::Answer(trust)) if self.lines.is_whole() => {
                let has_sign = after.spaces().eat(":")
                    && !before.trim_end().ends_with(char::is_alphabetic)
                    || trust == Trust::Expected && after.eat("=");
                has_sign && self.lines.answer(after, trust)?
            }
            _ => false,
        };
        Ok(is_found || self.unnamed()?)
    }

    /// Takes the value of a field, if one comes next in `after`.
    fn named(&mut self, field: &'static Field, mut after: Scanner<'a>) -> Result<bool> {
        let has_sign = after.taken().trim_end().ends_with([':', '=']) || after.ends_line();
        let is_index = after.rest().starts_with('[') && ends_in_name(after.taken());
        let value = match field.kind {
            Kind::Items if has_sign => rows(after.blank()),
            Kind::Setting if has_sign => Some(after.take_while(|letter| letter != '\n')),
            _ => after
                .blank()
                .attempt(|it| list_of(field, it).filter(|_| field.is_list() && !is_index)),
        };
        let is_one = has_sign && field.kind != Kind::Items;
        let is_fit = |numbers: &Value| if numbers.is_several() { field.is_list() } else { is_one };
        let bare = || bare_list(&mut after).filter(|it| self.ends_value(after) && is_fit(it));
        let Some(value) = value.or_else(bare) else { return Ok(false) };
        let is_below = self.lines.scanner.since(self.used).contains('\n');
        let is_again = self.lines.has(field.name);
        let is_over = is_again || self.lines.is_whole() || self.lines.case.is_none();
        if field.kind == Kind::Length && is_over && (is_below || is_again || !self.is_open()) {
            self.length = Some((field, value));
        } else {
            if is_over && field.kind != Kind::Length {
                self.begin(Record::at(value))?;
            }
            self.lines.put(field.name, value)?;
        }
        self.used_up_to(after, self.lead)
    }

    /// Whether bare numbers end here, and do not run on into a sentence or a sum.
    fn ends_value(&self, mut after: Scanner) -> bool {
        let has_mark = after.spaces().eat(", ; . ) } ( | -> \"") | after.spaces().eat("and");
        let word = after.spaces().word();
        let is_name = matches!(self.lines.names.role(&word), Role::Field(_) | Role::Answer(_));
        let is_ended = has_mark || word.is_empty() && after.ends_line();
        is_name || is_ended && !word.starts_with(char::is_numeric)
    }

    /// Whether a number without a name, in a case from `start` on, is all that is meant for its field. Between
    /// two values, those show where it ends.
    fn is_whole_number(
        &self,
        field: &Field,
        number: Value,
        start: Scanner,
        mut after: Scanner,
    ) -> bool {
        let mut fields = self.lines.names.schema.required();
        if runs_on(number, after)
            || fields.next() == Some(field) && !may_start_number(start.since(self.line_start))
        {
            return false;
        }
        let is_bullet = { after }.attempt(|it| it.eat(". )").then(|| list(it.spaces()))?).is_some();
        let is_ended =
            after.spaces().sees(", ] => ' `") || !after.sees("(") && self.ends_value(after);
        fields.last() != Some(field) || is_ended && !is_bullet
    }

    /// Takes a value for each field in turn, perhaps after their length.
    fn unnamed(&mut self) -> Result<bool> {
        const GAP: &str = "\n,\"'";
        let (schema, start) = (self.lines.names.schema, self.lines.scanner);
        let (mut record, mut after) = (Record::at(start.rest()), start);
        // The 2 of `Example 2` is no length.
        let before = start.taken().trim_end_matches(' ');
        let follows_word = before.ends_with(|it: char| it.is_alphanumeric() || "#.\"".contains(it));
        let length = schema.field_of(Kind::Length).filter(|_| !follows_word);
        record.values.extend(length.and_then(|field| Some((field, after.number()?))));
        let (has_length, mut lists, mut piece) = (!record.values.is_empty(), Vec::new(), None);
        for field in schema.required() {
            let read = |it: &mut Scanner<'a>| {
                if field.is_list() { list_of(field, it) } else { it.number() }
            };
            let gap = if record.values.is_empty() { "" } else { GAP };
            let Some(value) = after.attempt(|it| read(it.skip(gap))) else {
                let is_cut =
                    start.taken().ends_with('\n') && after.ends_line() && !lists.is_empty();
                return if is_cut { Err(self.lines.reader.lacking(&record)) } else { Ok(false) };
            };
            record.put(field, value)?;
            lists.extend(value.is_list().then_some(value));
            if field.kind == Kind::Number && !self.is_whole_number(field, value, start, after) {
                piece = piece.or(Some(value));
                after.word();
            }
        }
        let Some(first) = lists.first() else { return Ok(false) };
        if let Some(piece) = piece {
            let advice = format!("write the case as in `{}`", schema.example);
            return Err(piece.fault(format!("this may be only a part of a number; {advice}")));
        }
        // Lists as long as an item may be items, if they are in round brackets or go on after a comma.
        let has_more = list({ after }.skip(GAP)).is_some();
        let may_be_items = !has_length && lists.iter().all(|it| it.items().count() == lists.len());
        let is_like_items = first.starts_with('(') || has_more && after.sees(",");
        if has_more && has_length || may_be_items && is_like_items {
            let advice = format!("name them, as in `{}`", schema.example);
            return Err(first.fault(format!("these lists may not be one for each field; {advice}")));
        }
        self.begin(record)?;
        self.used_up_to(after, self.lead)
    }

    /// Takes the fields' own names as the arguments of a call, with any answer that is asserted of it.
    fn call(&mut self) -> Result<bool> {
        let (names, mut after) = (self.lines.names, self.lines.scanner);
        let is_next = |field| names.field(&after.skip(",&").word()) == Some(field);
        let is_call = names.schema.required().all(is_next);
        let lead = self.lines.scanner.since(self.used);
        Ok(is_call && after.sees(")") && self.used_up_to(after, lead)?)
    }

    /// Takes lines of numbers. One number on its own under prose is a part of that.
    fn bare_numbers(&mut self) -> Result<()> {
        let (start, mut ahead) = (self.lines.scanner, self.lines.scanner);
        while is_numbers(&ahead.blank().line()) {
            self.lines.scanner = ahead;
        }
        let (numbers, mut after) = (self.lines.scanner.since(start).trim(), self.lines.scanner);
        let is_under_prose = start.since(self.used).trim_end().ends_with([':', '.']);
        if numbers.is_number() && is_under_prose && !self.is_led {
            return Ok(());
        }
        let next_label = after.blank().bullet().label().map(|it| self.lines.names.role(&it));
        let is_closed = next_label.map_or(after.rest().is_empty(), |role| role != Role::Unknown);
        let schema = self.lines.names.schema;
        let count = contest::read(numbers, schema, self.is_led && is_closed, |it| self.begin(it))?;
        if count > 1 && matches!(next_label, Some(Role::Answer(_))) {
            return Err(after.rest().fault("answers to several cases go in a file of their own"));
        }
        self.used_up_to(self.lines.scanner, self.lead).map(drop)
    }

    fn begin(&mut self, mut case: Record<'a>) -> Result<()> {
        self.lines.close()?;
        case.values.extend(self.length.take().filter(|(field, _)| !case.has(field.name)));
        self.lines.case = Some(case);
        self.lead = self.lines.scanner.since(self.used);
        self.change = None;
        Ok(())
    }

    /// Goes on from `after`, past any answer that an assertion which begins with `lead` gives there.
    fn used_up_to(&mut self, mut after: Scanner<'a>, lead: Value<'a>) -> Result<bool> {
        let answer = self.lines.is_whole().then(|| asserted(lead, &mut after)).flatten();
        answer.map_or(Ok(()), |answer| self.lines.expect(answer, Trust::Expected))?;
        (self.lines.scanner, self.used, self.is_led) = (after, after, false);
        Ok(true)
    }

    /// Refuses what was `skipped` of a line, if it could be data.
    fn pass_over(&mut self, line: Value<'a>, skipped: &str, is_unused: bool) -> Result<()> {
        let (names, schema) = (self.lines.names, self.lines.names.schema);
        let is_field = |word: &str| {
            names.field(word).is_some_and(|it| it.is_list() || it.kind == Kind::Number)
        };
        // Whole names, such as `max_weight`, and their words.
        let whole_names = || {
            skipped.split(|it: char| !it.is_alphanumeric() && it != '_').filter(|it| !it.is_empty())
        };
        let has_digit = skipped.contains(|letter: char| letter.is_ascii_digit());
        let is_prose = has_digit && is_sentence(skipped);
        let is_code = has_digit || self.is_open() && skipped.contains(['(', '=']);
        let is_change = if is_prose { self.lines.case.is_some() } else { is_code };
        let starts_with_field =
            is_unused && words(skipped).take(1).chain(whole_names().take(1)).any(is_field);
        // As in `Card 2 - 3 4`, or `3/4` under a line for another item.
        let numbers = words(skipped).filter(|word| word.starts_with(char::is_numeric)).count();
        let is_noun = |word: &str| word.eq_ignore_ascii_case(schema.noun());
        let is_item = numbers > 2 && words(skipped).next().is_some_and(is_noun)
            || numbers > 1 && self.lines.items.count() > 0;
        if is_item && !is_prose
            || starts_with_field && is_change
            || has_digit && !is_prose && has_list(skipped)
        {
            let problem = "this could be a part of a case, but is not written like";
            return Err(line.fault(format!("{problem} `{}`", schema.example)));
        }
        if is_unused {
            let is_of_case = |word: &str| is_field(word) || is_noun(word);
            let may_change =
                is_prose && self.is_open() && words(skipped).chain(whole_names()).any(is_of_case);
            self.change = self.change.or(may_change.then_some(line));
            (self.length, self.is_led) = (None, false);
        }
        Ok(())
    }
}

/// Whether a number after this much of a line is no part of a sum, or of a longer row of numbers.
fn may_start_number(before: Value) -> bool {
    let before = before.trim_end();
    let is_after_other = before.strip_suffix(',').is_some_and(|it| !it.ends_with(char::is_numeric));
    before.is_empty()
        || before.ends_with(['(', '[', '{', ':', ';', '"', '\'', '`'])
        || is_after_other
}

/// Whether a number goes on with no gap, as `10_000`, `1e4` and `6-2` do, or may, as in `[1], 2,500`.
fn runs_on(number: Value, mut after: Scanner) -> bool {
    let is_spaced = after.taken().trim_end_matches(&*number).ends_with(' ');
    let group =
        { after }.attempt(|it| it.eat(",").then(|| it.number())?).filter(|it| it.len() == 3);
    let is_sum = !after.sees("->") && after.eat("-");
    is_sum || !after.word().is_empty() || group.is_some_and(|it| is_spaced || it.starts_with('0'))
}

/// Takes what joins a name to its value: `=`, `:` or the like, perhaps after a type.
fn after_sign(mut after: Scanner<'_>) -> Scanner<'_> {
    /// The longest type, in bytes.
    const LONGEST_TYPE: usize = 30;
    let is_in_type = |byte: &u8| byte.is_ascii_alphanumeric() || b" :[]<>&_".contains(byte);
    let mut typed = after;
    typed.take(after.rest().bytes().take(LONGEST_TYPE).take_while(is_in_type).count());
    if typed.eat("=") && list({ typed }.spaces()).is_some() {
        return typed;
    }
    after.spaces().eat(":= : = <- are");
    after
}
