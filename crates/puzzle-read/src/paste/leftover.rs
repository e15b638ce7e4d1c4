//! What a line has besides its labels and values.
//!
//! All of it goes to [`crate::inert`]. The checks here are those that need to know where it stands.

use crate::notation::Shape;
use crate::text::TokenKind::{Assign, Close, Comma, Newline, Number, Open, Word};
use crate::text::{Span, Value};

use super::scanner::Scanner;
use crate::document::rows::DELIMITERS;
use crate::inert::text::refusal;
use crate::labels::{INDEX_NAMES, Role, describes, is_scalar, is_test, normal, words};

impl<'a> Scanner<'a, '_> {
    /// The stretches of `whole` that lie in none of the `used` ones.
    pub(super) fn gaps(&self, whole: Span, mut used: Vec<Span>) -> Vec<Value<'a>> {
        used.sort_unstable_by_key(|span| span.start());
        let (mut gaps, mut at) = (Vec::new(), whole.start());
        for span in used.into_iter().chain([Span::new(whole.end(), whole.end())]) {
            let end = span.start().min(whole.end());
            if at < end {
                gaps.push(self.text.part(Span::new(at, end)));
            }
            at = at.max(span.end());
        }
        gaps
    }

    /// Judges what is left of the line that began at `start`.
    pub(super) fn end_line(&mut self, start: usize) {
        let line = self.text.part(Span::new(start, self.tokens.position()));
        let (has_data, audit) = (!self.cases.values.is_empty(), self.schema.audit);
        if has_data {
            audit.has_data.set(true);
            self.is_in_remark = false;
        }
        for (name, list) in self.arguments.drain(..) {
            let is_used = self.cases.values.iter().rev().take(MOST_NAMES).any(|&it| it == list);
            if let Some(variable) = self.variables.get_mut(name).filter(|_| is_used) {
                variable.unused = None;
                self.assigned.insert(name);
            }
        }
        let mut used = std::mem::take(&mut self.labels);
        let is_labelled = !used.is_empty();
        used.append(&mut self.cases.values);
        let names_test =
            ["test(", "it(", "describe("].iter().any(|it| line.text().trim_start().starts_with(it));
        if !self.is_in_remark && (has_data || !names_test) {
            let gaps = self.gaps(line.span(), used);
            for gap in gaps.into_iter().filter(|gap| gap.tokens().any(|it| it.kind != Comma)) {
                self.schema.pass_text(gap, !audit.has_data.get());
                if has_data {
                    self.refuse_argument(gap, line);
                }
                if has_data || self.is_under_data {
                    self.doubt_answer(gap, line);
                    self.doubt_amendment(gap, line);
                }
            }
        }
        if !has_data {
            if !is_labelled {
                self.refuse_change(line);
            }
            self.cases.owners.interrupt();
        }
        self.is_in_remark |= std::mem::take(&mut self.starts_remark);
        self.above = (!has_data && !is_labelled).then_some(line);
        self.is_under_data = has_data;
    }

    /// Where there are settings, a word that stands among a case's values could be one.
    fn refuse_argument(&self, gap: Value, line: Value) {
        if !self.schema.has_settings() || self.schema.shows_its_settings() {
            return;
        }
        let mut tokens = gap.tokens();
        let is_first = gap.span().start() == line.span().start();
        let is_parted = tokens.accept(Comma).is_some();
        let Some(word) = tokens.accept(Word).map(|token| gap.part(token.span)) else { return };
        let is_argument = match tokens.next().map(|token| token.kind) {
            Some(Comma) if is_first => tokens.next().is_none(),
            None | Some(Comma | Close | Assign) => {
                !is_first && (is_parted || !line.text().contains('('))
            }
            _ => false,
        };
        let is_message = gap.text().contains(['"', '\'']) && is_test(line.text());
        if is_argument && !is_message && !describes(word.text()) {
            let remedy = format!("use the names {}", self.schema.names());
            self.schema.audit.refuse(refusal(word, "could change the question", &remedy));
        }
    }

    /// Text that ends in an answer, as in `it should give 2`, could be the one that a case lacks.
    fn doubt_answer(&mut self, gap: Value<'a>, line: Value) {
        let text = gap.text().trim_end_matches(|letter: char| !letter.is_alphanumeric());
        let before = text.trim_end_matches(char::is_alphanumeric);
        let last = gap.slice(&text[before.len()..]);
        if !is_scalar(last) || !(self.schema.is_answer)(last) {
            return;
        }
        let label = before.split_whitespace().next_back().unwrap_or_default();
        let is_in_list = label.ends_with(',') && label.contains(char::is_numeric);
        let is_code = !label.ends_with(':')
            && (line.text().contains('(')
                || line.text().ends_with(';')
                || label.ends_with('=') && self.has_calls);
        let is_index = label.ends_with(char::is_alphabetic) && describes(label);
        if !is_code && !is_in_list && !is_index {
            let fault =
                refusal(last, "could be the expected answer", "write `Expected:` before it");
            self.cases.doubt_answer(fault);
        }
    }

    /// Prose with a number could amend a case that has no answer, if it speaks of the case's parts.
    fn doubt_amendment(&mut self, gap: Value<'a>, line: Value) {
        let is_part = |word: &str| {
            self.schema.field_spoken_of(word).is_some_and(|it| it.shape == Shape::Column)
        };
        let is_prose = !line.text().contains(['(', '=', ';', '{', '<']);
        if is_prose && gap.tokens().any(|it| it.kind == Number) && words(gap.text()).any(is_part) {
            self.cases.doubt_answer(refusal(
                gap,
                "could change the case",
                "write its values in full",
            ));
        }
    }

    /// Refuses code that changes a list after it was given: `fronts += [1]`, `fronts.append(1)`.
    fn refuse_change(&mut self, line: Value<'a>) {
        let indent = super::extent::indent(line.source(), line.span().start());
        if self.assigned.is_empty() || self.function_indent.is_some_and(|outer| indent > outer) {
            return;
        }
        let (code, names) = (line.text().trim(), &self.assigned);
        let is_name = |word: &str| names.contains(word);
        let mut words = code.split(|letter: char| !letter.is_alphanumeric() && letter != '_');
        let first = words.next().unwrap_or_default();
        // A function's parameter of the same name is another list.
        let is_function = code.contains('(')
            && code.ends_with([':', '{', ')'])
            && !["for", "while", "if"].contains(&first)
            && !is_name(first)
            && words.clone().any(is_name);
        self.function_indent = is_function.then_some(indent);
        let target = code.rsplit_once("): ").map_or(code, |(_, body)| body);
        let target = target.strip_prefix("del ").unwrap_or(target);
        let rest =
            target.trim_start_matches(|letter: char| letter.is_alphanumeric() || letter == '_');
        let is_assigned = line.slice(rest).tokens().any(|token| self.word(token) == "=")
            && !rest.contains(['<', '>', '!'])
            || rest.starts_with(" << ");
        let is_changed =
            is_assigned || rest.starts_with('.') && rest.contains('(') || code.starts_with("del ");
        if is_name(&target[..target.len() - rest.len()]) && is_changed && !is_test(code) {
            self.schema.audit.refuse(refusal(line, "changes a case", "write its values in full"));
        }
    }

    /// Refuses a header above bare `numbers`, unless it only names sides or columns in their order.
    pub(super) fn refuse_header(&self, numbers: Value) {
        let Some(header) = self.above.filter(|it| !it.text().trim_end().ends_with([':', '.']))
        else {
            return;
        };
        let is_bare = numbers.tokens().all(|token| matches!(token.kind, Number | Comma | Newline));
        let delimiter = DELIMITERS.into_iter().find(|&it| header.text().trim().contains(it));
        if !is_bare {
            return;
        }
        let delimiter = delimiter.unwrap_or(' ');
        let names = header.text().split(delimiter).filter(|name| !name.trim().is_empty());
        let names: Vec<_> = names.take(MOST_NAMES).map(normal).collect();
        let is_no_data = |name: &str| {
            name.len() > 1 && INDEX_NAMES.contains(&name)
                || self.schema.role(name).is_some_and(Role::is_answer)
        };
        let has_other_column = names.iter().any(|name| is_no_data(name));
        let is_sentence = delimiter == ' '
            && !has_other_column
            && header.text().trim_start().starts_with(char::is_uppercase);
        if names.len() != numbers.items().count()
            || is_sentence
            || header.tokens().any(|it| it.kind == Open)
        {
            return;
        }
        let stem =
            |name: &str| name[..name.floor_char_boundary(name.len().saturating_sub(1))].to_owned();
        let is_alike = names.iter().all(|name| stem(name) == stem(&names[0]));
        let is_in_order = match self.schema.shaped(Shape::Column).count() {
            0 => {
                is_alike
                    || names.iter().all(|name| {
                        self.schema
                            .field_spoken_of(name)
                            .is_some_and(|it| it.shape == Shape::Phrase)
                    })
            }
            columns => names.len() == columns && (columns == 2 || is_alike),
        };
        if has_other_column || !is_in_order {
            let remedy = format!("name the columns {}", self.schema.names());
            self.schema.audit.refuse(refusal(header, "could be a header", &remedy));
        }
    }
}

/// No header of bare numbers has more names than this.
const MOST_NAMES: usize = 100;
