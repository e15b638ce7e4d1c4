//! Cases and outcomes as text.

use puzzle_core::Outcome;
use puzzle_core::prose::joined;
use puzzle_core::tools::{Advice, Tools};

const PAGE_WIDTH: usize = 96;

/// What a solution gets on standard input: the contest form, or JSON if only that can say it.
pub(crate) fn input_text<P: Tools>(instance: &P::Instance) -> String {
    P::contest_form(instance).unwrap_or_else(|| json_text::<P>(instance))
}

pub(crate) fn json_text<P: Tools>(instance: &P::Instance) -> String {
    serde_json::to_string(instance).expect("an instance can be written as JSON") + "\n"
}

/// An outcome for people. Its first paragraph, which gives the answer and why, is wrapped.
pub(crate) fn explanation<P: Tools>(instance: &P::Instance, outcome: &Outcome<P>) -> String {
    let text = P::explain(instance, outcome);
    let (summary, steps) = text.split_at(text.find("\n\n").unwrap_or(text.len()));
    textwrap::fill(summary, PAGE_WIDTH) + steps
}

/// What follows an explanation, if there is advice.
pub(crate) fn advice_text(advice: Option<Advice>) -> String {
    // Indented lines are lists, which stay as they are.
    let wrapped = |line: &str| {
        if line.starts_with(' ') { line.to_owned() } else { textwrap::fill(line, PAGE_WIDTH) }
    };
    let text = |advice: Advice| format!("\n{}\n", joined(advice.text.lines().map(wrapped), "\n"));
    advice.map(text).unwrap_or_default()
}
