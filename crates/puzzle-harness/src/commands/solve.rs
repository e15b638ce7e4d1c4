//! `puzzle solve`.

use puzzle_core::tools::{Effort, Tools};
use puzzle_core::{Budget, Outcome};
use serde::Serialize;

use super::{heading, instances, json_line};
use crate::error::one_of;
use crate::{Console, Error, Source, Status};

#[derive(Serialize)]
#[serde(bound = "")]
struct Line<'a, P: Tools> {
    #[serde(flatten)]
    outcome: &'a Outcome<P>,
    #[serde(flatten)]
    advice: serde_json::Map<String, serde_json::Value>,
}

/// Passes an outcome's witness through the checker.
fn confirmed<P: Tools>(instance: &P::Instance, outcome: Outcome<P>) -> Result<Outcome<P>, Error> {
    outcome.confirm(instance).map(|()| outcome).map_err(Error::Internal)
}

pub(crate) fn solved<P: Tools>(
    instance: &P::Instance,
    budget: &Budget,
) -> Result<Outcome<P>, Error> {
    confirmed(instance, P::solve(instance, budget))
}

pub(super) fn run<P: Tools>(
    input: Source,
    format: &str,
    method: Option<&str>,
    console: &mut dyn Console,
) -> Result<Status, Error> {
    one_of("format", format, &[&["text", "answer", "json"], P::FORMATS].concat())?;
    method.map(|method| one_of("method", method, &[&["auto"], P::METHODS].concat())).transpose()?;
    let instances = instances::<P>(&input, console)?;
    drop(input);

    let mut status = Status::Done;
    for (index, instance) in instances.iter().enumerate() {
        let budget = console.begin(None);
        let outcome = match method.filter(|&method| method != "auto") {
            Some(method) => P::solve_by(method, instance, &budget)
                .map_err(Error::Usage)
                .and_then(|it| confirmed(instance, it)),
            None => solved::<P>(instance, &budget),
        };
        let effort = match format {
            "text" => Some(Effort::Thorough),
            "json" => Some(Effort::Quick),
            _ => None,
        };
        let advice = outcome
            .as_ref()
            .ok()
            .zip(effort)
            .and_then(|(it, effort)| P::advise(instance, it, effort, &budget));
        console.end();
        let outcome = outcome?;
        let (answer, optimal, bound, witness) =
            (outcome.answer(), outcome.is_optimal(), outcome.bound(), outcome.witness());
        match format {
            "text" => {
                heading(index, instances.len(), console)?;
                let advice = advice.map(|advice| format!("\n{}", advice.text)).unwrap_or_default();
                write!(console.out(), "{}{advice}", wrapped(&P::explain(instance, &outcome)))?;
            }
            "answer" => writeln!(console.out(), "{answer}")?,
            "json" => {
                let advice = advice.map(|advice| advice.fields).unwrap_or_default();
                json_line(&Line { outcome: &outcome, advice }, console)?;
            }
            _ => {
                write!(console.out(), "{}", if index > 0 { "\n" } else { "" })?;
                P::write_witness(format, instance, witness, console.out())?;
            }
        }
        if !optimal {
            status = Status::Unproved;
            if !["text", "json"].contains(&format) {
                console.note(&format!("{answer} is not proved best; the bound is {bound}"));
            }
        }
    }
    Ok(status)
}

/// Breaks the long sentences in the first paragraph, which gives the answer and why.
pub(crate) fn wrapped(text: &str) -> String {
    const WIDTH: usize = 96;
    let (summary, rest) = text.split_at(text.find("\n\n").unwrap_or(text.len()));
    let mut wrapped = String::new();
    for word in summary.split_inclusive([' ', '\n']) {
        let column = wrapped.chars().rev().take_while(|&letter| letter != '\n').count();
        if column + word.trim_end().len() > WIDTH && wrapped.pop().is_some() {
            wrapped.push('\n');
        }
        wrapped += word;
    }
    wrapped + rest
}
