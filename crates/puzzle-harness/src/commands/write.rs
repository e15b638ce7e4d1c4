//! Cases and outcomes as text.

use crate::advice::{Advice, Audience};
use crate::practice::Practice;
use crate::present::Present;
use puzzle_core::Outcome;
use puzzle_core::prose::joined;

const PAGE_WIDTH: usize = 96;

/// What a solution gets on standard input: the contest form, or JSON if only that can say it.
pub(crate) fn input_text<P: Practice>(instance: &P::Instance) -> String {
    P::contest_form(instance).unwrap_or_else(|| json_text::<P>(instance))
}

pub(crate) fn json_text<P: Practice>(instance: &P::Instance) -> String {
    serde_json::to_string(instance).expect("an instance can be written as JSON") + "\n"
}

/// An outcome for people. Its first paragraph, which gives the answer and why, is wrapped.
pub(crate) fn explanation<P: Present>(instance: &P::Instance, outcome: &Outcome<P>) -> String {
    let mut report = P::report(instance, outcome);
    report.headline = textwrap::fill(&report.headline, PAGE_WIDTH);
    report.reason = report.reason.map(|reason| textwrap::fill(&reason, PAGE_WIDTH));
    report.to_string()
}

/// What follows an explanation, if there is advice.
pub(crate) fn advice_text(advice: &[Advice]) -> String {
    if advice.is_empty() {
        return String::new();
    }
    // Indented lines are lists, which stay as they are.
    let wrapped = |line: &str| {
        if line.starts_with(' ') { line.to_owned() } else { textwrap::fill(line, PAGE_WIDTH) }
    };
    format!("\n{}\n", joined(Advice::text(advice, Audience::Terminal).lines().map(wrapped), "\n"))
}
