//! One reader for every command and every puzzle: text in, cases out.
//!
//! ```text
//! text ─ clean ─▶ plain text ─ scan ─▶ drafts ─ the puzzle's own `read` ─▶ cases
//!        markup,               names, tables,
//!        comments              bare values, assertions
//! ```
//!
//! A line is data or prose. Prose is skipped, digits and all, except for values that it gives a
//! field's name to. The reader knows a puzzle only by its [`Tools::FIELDS`].

mod assertion;
mod clean;
mod drafts;
mod extent;
mod labels;
mod named;
mod scan;
mod table;
mod unnamed;
pub(crate) mod witness;

use std::ops::Range;
use std::time::Duration;

use puzzle_core::Budget;
use puzzle_core::fixture::Fixture;
use puzzle_core::text::{Fault, Span, Value};
use puzzle_core::tools::{ReadAnswer, Reading, Tools};

use crate::{Error, Source};
use clean::{Clean, Comments};
use drafts::Draft;

pub(crate) struct Case<'a, P: Tools> {
    /// The byte of the source at which it starts.
    pub(crate) at: usize,
    /// Only a fixture that expects a refusal can hold a fault.
    pub(crate) instance: Result<Reading<P::Instance>, Fault>,
    pub(crate) answer: Option<P::Answer>,
    /// The line that it came from, if that is a fixture line.
    pub(crate) fixture: Option<Fixture<'a>>,
}

/// All the cases in `source`. There is at least one.
pub(crate) fn cases<P: Tools>(source: &Source) -> Result<Vec<Case<'_, P>>, Error> {
    let first_line = fixture_lines(source).next();
    match first_line.is_some_and(|line| serde_json::from_str::<Fixture>(line).is_ok()) {
        true => fixtures(source),
        false => free_form(source, 0..source.text().len()).map_err(|fault| source.error(fault)),
    }
}

/// The instances in `source`, each with the note of how it was read.
pub(crate) fn instances<P: Tools>(source: &Source) -> Result<Vec<Reading<P::Instance>>, Error> {
    cases::<P>(source)?
        .into_iter()
        .map(|case| case.instance.map_err(|fault| source.error(fault)))
        .collect()
}

fn fixture_lines(source: &Source) -> impl Iterator<Item = &str> {
    let lines = source.text().split(['\n', '\r']).map(str::trim);
    lines.filter(|line| !line.is_empty() && !line.starts_with('#') && !line.starts_with("//"))
}

/// Where `part`, which is a slice of the source's text, lies in it.
pub(crate) fn range_of(source: &Source, part: &str) -> Range<usize> {
    let start = part.as_ptr().addr() - source.text().as_ptr().addr();
    start..start + part.len()
}

/// The cases in a source that has a fixture on every line.
pub(crate) fn fixtures<P: Tools>(source: &Source) -> Result<Vec<Case<'_, P>>, Error> {
    fixture_lines(source)
        .map(|line| fixture(source, line).map_err(|fault| source.error(fault)))
        .collect()
}

fn fixture<'a, P: Tools>(source: &'a Source, line: &'a str) -> Result<Case<'a, P>, Fault> {
    let at = range_of(source, line).start;
    let fixture: Fixture = serde_json::from_str(line).map_err(|error| {
        let message = error.to_string();
        let message =
            message.rsplit_once(" at line ").map_or(message.as_str(), |(message, _)| message);
        let message = puzzle_core::prose::excerpt(message, 200);
        Fault::new(
            at + error.column().saturating_sub(1),
            format!("expected a fixture line: {message}"),
        )
    })?;
    let instance =
        free_form::<P>(source, range_of(source, fixture.input.get())).and_then(|mut cases| {
            match cases.len() {
                1 => cases.remove(0).instance,
                _ => {
                    Err(Fault::new(cases[1].at, "a fixture has one case, but another starts here"))
                }
            }
        });
    let instance = if fixture.refuse.is_some() { instance } else { Ok(instance?) };
    let answer = fixture.answer.map(|raw| {
        let range = range_of(source, raw.get().trim_matches('"'));
        P::Answer::read(Value::new(source.text(), Span::new(range.start, range.end)))
    });
    Ok(Case { at, instance, answer: answer.transpose()?, fixture: Some(fixture) })
}

fn free_form<'a, P: Tools>(
    source: &Source,
    range: Range<usize>,
) -> Result<Vec<Case<'a, P>>, Fault> {
    // Comments and remarks are read only if there is no case outside them.
    for comments in [Comments::Drop, Comments::Keep] {
        let clean = Clean::new(source.text(), range.clone(), comments);
        let cases = scan::drafts(clean.text(), P::FIELDS, P::is_phrase, comments)
            .and_then(|drafts| {
                drafts.iter().map(|draft| case(&clean, draft)).collect::<Result<Vec<_>, _>>()
            })
            .map_err(|fault| clean.locate(fault))?;
        if !cases.is_empty() {
            return Ok(cases);
        }
    }
    let example = P::contest_form(&P::trial(0, &mut puzzle_core::Rng::new(0))).unwrap_or_default();
    let problem = if source.text()[range.clone()].trim().is_empty() {
        "the input is empty"
    } else {
        "found no case"
    };
    let names = puzzle_core::prose::joined(P::FIELDS.iter().map(|field| field.name()), ", ");
    let example = example.trim_end().replace('\n', " ⏎ ");
    Err(Fault::new(
        range.start,
        format!("{problem}; expected values named {names}, or bare values like `{example}`"),
    ))
}

fn case<'a, P: Tools>(clean: &Clean, draft: &Draft) -> Result<Case<'a, P>, Fault> {
    let mut instance = P::read(&draft.record(clean.text()))?;
    if let Some(doubt) = &draft.doubt {
        let budget = Budget::unlimited().with_time_limit(Duration::from_millis(300));
        let answer = |instance: &P::Instance| {
            Some(P::solve(instance, &budget)).filter(|it| it.is_optimal()).map(|it| it.answer())
        };
        let own = answer(&instance.value);
        let other =
            P::read(&doubt.other.record(clean.text())).ok().and_then(|other| answer(&other.value));
        if own.is_none() || own != other {
            return Err(doubt.refusal.clone());
        }
    }
    instance.note = instance.note.or_else(|| draft.note.clone());
    let answer = draft
        .answer
        .map(|(span, _)| P::Answer::read(Value::new(clean.text(), span)))
        .transpose()?;
    Ok(Case {
        at: clean.locate(Fault::new(draft.at, "")).at,
        instance: Ok(instance),
        answer,
        fixture: None,
    })
}
