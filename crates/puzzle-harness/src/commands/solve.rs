//! `puzzle solve`.

use puzzle_core::tools::{Advice, Effort, Tools};
use puzzle_core::{Budget, Outcome};
use serde::Serialize;

use crate::console::{Position, heading, json_line};
use crate::error::one_of;
use crate::read::each_instance;
use crate::solving::confirmed;
use crate::write::explanation;
use crate::{Console, Error, Source, Status};

#[derive(Serialize)]
#[serde(bound = "")]
struct Line<'a, P: Tools> {
    #[serde(flatten)]
    outcome: &'a Outcome<P>,
    #[serde(flatten)]
    advice: serde_json::Map<String, serde_json::Value>,
}

pub(super) fn run<P: Tools>(
    input: &Source,
    format: &str,
    method: Option<&str>,
    console: &mut dyn Console,
) -> Result<Status, Error> {
    one_of("format", format, &[&["text", "answer", "json"], P::FORMATS].concat())?;
    method.map(|method| one_of("method", method, &[&["auto"], P::METHODS].concat())).transpose()?;
    let mut status = Status::Done;
    each_instance::<P>(input, console, |instance, position, console| {
        let budget = console.begin(None);
        let found = find::<P>(&instance, format, method, &budget);
        console.end();
        let (outcome, advice) = found?;
        if !outcome.is_optimal() {
            status = Status::Unproved;
        }
        print(&instance, &outcome, advice, format, position, console)
    })?;
    Ok(status)
}

/// The outcome, and as much advice as suits the format.
fn find<P: Tools>(
    instance: &P::Instance,
    format: &str,
    method: Option<&str>,
    budget: &Budget,
) -> Result<(Outcome<P>, Option<Advice>), Error> {
    let outcome = match method.filter(|&method| method != "auto") {
        Some(method) => P::solve_by(method, instance, budget).map_err(Error::Usage)?,
        None => P::solve(instance, budget),
    };
    let outcome = confirmed(instance, outcome)?;
    let advice = match format {
        "text" => P::advise(instance, &outcome, Effort::Thorough, budget),
        "json" => P::advise(instance, &outcome, Effort::Quick, budget),
        _ => None,
    };
    Ok((outcome, advice))
}

fn print<P: Tools>(
    instance: &P::Instance,
    outcome: &Outcome<P>,
    advice: Option<Advice>,
    format: &str,
    position: Position,
    console: &mut dyn Console,
) -> Result<(), Error> {
    match format {
        "text" => {
            heading(position, console)?;
            return Ok(write!(console.out(), "{}", explanation(instance, outcome, advice))?);
        }
        "json" => {
            let advice = advice.map(|advice| advice.fields).unwrap_or_default();
            return json_line(&Line { outcome, advice }, console);
        }
        "answer" => writeln!(console.out(), "{}", outcome.answer())?,
        _ => {
            write!(console.out(), "{}", if position.index > 0 { "\n" } else { "" })?;
            P::write_witness(format, instance, outcome.witness(), console.out())?;
        }
    }
    if !outcome.is_optimal() {
        let (answer, bound) = (outcome.answer(), outcome.bound());
        console.note(&format!("{answer} is not proved best; the bound is {bound}"));
    }
    Ok(())
}
