//! Cases and outcomes as text.

use std::fmt::Display;
use std::io::{self, BufWriter, Write};

use puzzle_core::Outcome;
use puzzle_core::prose::{excerpt, joined};
use serde::Serialize;

use crate::practice::Practice;
use crate::table::{text_cell, value_cell};
use crate::{Advice, Audience, Present};

const PAGE_WIDTH: usize = 96;
pub(crate) const MOST_LETTERS_IN_A_NAME: usize = 200;

/// Which of an input's cases is meant.
pub(crate) struct Position<'a, P: Present> {
    pub(crate) instance: &'a P::Instance,
    pub(crate) index: usize,
    pub(crate) count: usize,
    /// What its file calls it.
    pub(crate) name: Option<&'a str>,
}

/// A result, with its name, and its number if there are several.
#[derive(Serialize)]
struct Numbered<'a, T> {
    #[serde(flatten)]
    result: T,
    #[serde(skip_serializing_if = "Option::is_none")]
    case: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    name: Option<&'a str>,
}

impl<'a, P: Present> Position<'a, P> {
    pub(crate) fn only(instance: &'a P::Instance) -> Self {
        Self { instance, index: 0, count: 1, name: None }
    }

    fn label(&self) -> String {
        let name = self.name.map(|name| excerpt(name, MOST_LETTERS_IN_A_NAME));
        name.unwrap_or_else(|| P::short_form(self.instance))
    }

    /// Heads the text result of a case, if there are several.
    pub(crate) fn write_heading(&self, out: &mut dyn Write) -> io::Result<()> {
        let gap = if self.index > 0 { "\n" } else { "" };
        match self.count {
            1 => Ok(()),
            count => writeln!(out, "{gap}Case {} of {count}: {}", self.index + 1, self.label()),
        }
    }

    /// A case's row of a table, under the header if it is the first. `columns` follow its name.
    pub(crate) fn row(&self, columns: &[(&str, &dyn Display)], is_proved: bool) -> String {
        let titles = joined(columns.iter().map(|(title, _)| title), "\t");
        let header = if self.index == 0 { &format!("case\t{titles}\tproved\n") } else { "" };
        let cells = joined(columns.iter().map(|(_, cell)| value_cell(cell)), "\t");
        let proved = if is_proved { "yes" } else { "no" };
        format!("{header}{}\t{cells}\t{proved}", text_cell(&self.label()))
    }

    pub(crate) fn numbered(&self, result: impl Serialize) -> impl Serialize {
        Numbered { result, case: (self.count > 1).then_some(self.index + 1), name: self.name }
    }
}

/// Writes one line of JSON.
pub(crate) fn json_line(value: &impl Serialize, out: &mut dyn Write) -> io::Result<()> {
    let mut out = BufWriter::with_capacity(1 << 16, out);
    serde_json::to_writer(&mut out, value)?;
    out.write_all(b"\n")?;
    out.into_inner().map(drop).map_err(|error| error.into_error())
}

/// What a solution gets on standard input: the contest form, or JSON if only that can say it.
pub(crate) fn input_text<P: Practice>(instance: &P::Instance) -> String {
    P::contest_form(instance).unwrap_or_else(|| json_text::<P>(instance))
}

pub(crate) fn json_text<P: Practice>(instance: &P::Instance) -> String {
    serde_json::to_string(instance).expect("an instance can be written as JSON") + "\n"
}

/// An outcome for people. Its first paragraph, which gives the answer and why, is wrapped.
pub(crate) fn explanation<P: Present>(instance: &P::Instance, outcome: &Outcome<P>) -> String {
    let mut report = P::REPORT(instance, outcome);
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
