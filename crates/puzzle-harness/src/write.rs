//! Cases and outcomes as text.

use puzzle_core::Outcome;
use puzzle_core::fixture::Fixture;
use puzzle_core::prose::joined;
use puzzle_core::tools::{Advice, Tools};
use serde_json::value::to_raw_value;

use crate::error::Error;

const PAGE_WIDTH: usize = 96;

/// What a solution gets on standard input: the contest form, or JSON if asked or if need be.
pub(crate) fn input_text<P: Tools>(instance: &P::Instance, as_json: bool) -> Result<String, Error> {
    match P::contest_form(instance).filter(|_| !as_json) {
        Some(text) => Ok(text),
        None => Ok(serde_json::to_string(instance)? + "\n"),
    }
}

pub(crate) fn fixture_line<P: Tools>(
    name: String,
    instance: &P::Instance,
    answer: Option<P::Answer>,
) -> Result<String, Error> {
    let (input, answer) = (to_raw_value(instance)?, answer.as_ref().map(to_raw_value).transpose()?);
    let mut fixture = Fixture::new(name, &input);
    fixture.answer = answer.as_deref();
    Ok(serde_json::to_string(&fixture)?)
}

/// An outcome for people. Its first paragraph, which gives the answer and why, is wrapped.
pub(crate) fn explanation<P: Tools>(
    instance: &P::Instance,
    outcome: &Outcome<P>,
    advice: Option<Advice>,
) -> String {
    let text = P::explain(instance, outcome);
    let (summary, steps) = text.split_at(text.find("\n\n").unwrap_or(text.len()));
    // Indented lines are lists, which stay as they are.
    let wrapped = |line: &str| {
        if line.starts_with(' ') { line.to_owned() } else { textwrap::fill(line, PAGE_WIDTH) }
    };
    let advice =
        advice.map(|advice| format!("\n{}\n", joined(advice.text.lines().map(wrapped), "\n")));
    textwrap::fill(summary, PAGE_WIDTH) + steps + &advice.unwrap_or_default()
}
