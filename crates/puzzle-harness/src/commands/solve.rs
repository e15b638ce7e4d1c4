//! `puzzle solve`.

use puzzle_core::tools::{Effort, Tools};
use puzzle_core::{Budget, Outcome};
use serde::Serialize;

use super::{heading, instances, json_line};
use crate::error::one_of;
use crate::{Console, Error, Source, Status};

/// Longer witnesses go out unchecked, since checking would take longer than making them.
const MOST_CHECKED: usize = 10_000_000;

#[derive(Serialize)]
#[serde(bound = "")]
struct Line<'a, P: Tools> {
    puzzle: &'static str,
    answer: P::Answer,
    optimal: bool,
    bound: P::Answer,
    #[serde(skip_serializing_if = "Option::is_none")]
    reason: Option<String>,
    nodes: u64,
    #[serde(flatten)]
    advice: serde_json::Map<String, serde_json::Value>,
    witness: &'a P::Witness,
}

/// Passes an outcome's witness through the checker.
pub(crate) fn confirmed<P: Tools>(
    instance: &P::Instance,
    outcome: Outcome<P>,
) -> Result<Outcome<P>, Error> {
    if P::witness_len(outcome.witness()) > MOST_CHECKED {
        return Ok(outcome);
    }
    match P::check(instance, outcome.witness()) {
        Ok(reached) if reached == outcome.answer() => Ok(outcome),
        Ok(reached) => Err(Error::Internal(format!(
            "the answer is {}, but its witness reaches {reached}",
            outcome.answer()
        ))),
        Err(violation) => {
            Err(Error::Internal(format!("the solver's witness is not legal: {violation}")))
        }
    }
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
                let (reason, advice) = (
                    outcome.reason().map(ToString::to_string),
                    advice.map(|it| it.fields).unwrap_or_default(),
                );
                let line = Line::<P> {
                    puzzle: P::NAME,
                    answer,
                    optimal,
                    bound,
                    reason,
                    nodes: outcome.nodes(),
                    advice,
                    witness,
                };
                json_line(&line, console)?;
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
