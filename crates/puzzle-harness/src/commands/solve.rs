//! `puzzle solve`.

use std::io::{self, Write};
use std::ops::ControlFlow;

use puzzle_core::prose::counted;
use puzzle_core::tools::{Advice, Effort, Reading, Tools};
use puzzle_core::{Budget, CountError, Outcome};
use serde::Serialize;

use crate::console::Position;
use crate::error::one_of;
use crate::limited::write_within;
use crate::read::each_instance;
use crate::solving::{self, confirmed, note_if_unproved, solved_with_seed};
use crate::task::Solve;
use crate::write::{advice_text, explanation};
use crate::{Console, Error, Status};

#[derive(Serialize)]
#[serde(bound = "")]
struct Line<'a, P: Tools> {
    #[serde(flatten)]
    outcome: &'a Outcome<P>,
    #[serde(flatten)]
    advice: serde_json::Map<String, serde_json::Value>,
}

pub(crate) fn run<P: Tools>(task: &Solve, console: &mut dyn Console) -> Result<Status, Error> {
    one_of("format", &task.format, &[&["text", "answer", "json", "table"], P::FORMATS].concat())?;
    if task.all && task.format == "table" {
        return Err(Error::Usage(
            "a table has one row for each case, so it cannot list --all".to_owned(),
        ));
    }
    if let Some(method) = &task.method {
        one_of("method", method, &[&["auto"], P::METHODS].concat())?;
    }
    each_instance::<P>(&task.input, console, |reading, position, console| match task.all {
        true => print_all::<P>(task, &reading.value, position, console),
        false => print_best::<P>(task, reading, position, console),
    })
}

fn print_best<P: Tools>(
    task: &Solve,
    reading: &Reading<P::Instance>,
    position: &Position,
    console: &mut dyn Console,
) -> Result<Status, Error> {
    let (instance, format) = (&reading.value, task.format.as_str());
    let budget = console.begin(None);
    let outcome = find::<P>(task, instance, &budget);
    // People get the advice after the answer, as it can take far longer.
    let advice = outcome.as_ref().ok().filter(|_| format != "text");
    let mut advice = advice.and_then(|outcome| advise(format, reading, outcome, &budget));
    console.end();
    let (outcome, is_bare) = (outcome?, !["text", "json"].contains(&format));
    if let Some(advice) = advice.take_if(|_| is_bare) {
        console.note(advice.text.trim_end());
    }
    let written = write_within(&budget, console, |out| {
        write_start::<P>(format, instance, position, true, out)?;
        write_result(format, instance, &outcome, advice, position, out)
    })?;
    if format == "text" {
        console.out().flush()?;
        // This shows that work goes on. The answer's budget holds for the advice too.
        console.begin(None);
        let advice = advise(format, reading, &outcome, &budget);
        console.end();
        write!(console.out(), "{}", advice_text(advice))?;
    } else if is_bare {
        note_if_unproved(&outcome, console);
    }
    Ok(written.and(Status::proved_if(outcome.is_optimal())))
}

fn find<P: Tools>(
    task: &Solve,
    instance: &P::Instance,
    budget: &Budget,
) -> Result<Outcome<P>, Error> {
    match task.method.as_deref().filter(|&method| method != "auto") {
        Some(method) => {
            confirmed(instance, P::solve_by(method, instance, budget).map_err(Error::Usage)?)
        }
        None => solved_with_seed(instance, task.seed, budget),
    }
}

/// As much advice as suits the format.
fn advise<P: Tools>(
    format: &str,
    reading: &Reading<P::Instance>,
    outcome: &Outcome<P>,
    budget: &Budget,
) -> Option<Advice> {
    let effort = match format {
        "text" => Some(Effort::Thorough),
        "json" => Some(Effort::Quick),
        _ => None,
    };
    solving::advice(reading, outcome, effort, budget)
}

fn print_all<P: Tools>(
    task: &Solve,
    instance: &P::Instance,
    position: &Position,
    console: &mut dyn Console,
) -> Result<Status, Error> {
    // The results show the progress, and a line of it would get in their way.
    let budget = console.begin(None);
    console.end();
    let (mut printed, mut result) = (0, Ok(()));
    let mut print = |outcome: Outcome<P>| -> Result<(), Error> {
        let (outcome, out) = (confirmed(instance, outcome)?, console.out());
        write_start::<P>(&task.format, instance, position, printed == 0, out)?;
        write_result(&task.format, instance, &outcome, None, position, out)?;
        printed += 1;
        Ok(out.flush()?)
    };
    let listed = P::each_best(instance, &budget, &mut |outcome| {
        result = print(outcome);
        if result.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    });
    result?;
    match listed.ok_or_else(|| Error::Usage(format!("{} cannot list its solutions", P::NAME)))? {
        Ok(()) if printed == 0 => console.note("nothing fits, so there is nothing to list"),
        Ok(()) => {}
        Err(CountError::Stopped(_)) => {
            console.note(&format!(
                "the list is incomplete: it stopped after {}",
                counted(printed, "result")
            ));
            return Ok(Status::Unproved);
        }
        Err(error) => return Err(Error::Usage(error.to_string())),
    }
    Ok(Status::Done)
}

/// Writes what goes before a result: its case's heading, or a blank line.
fn write_start<P: Tools>(
    format: &str,
    instance: &P::Instance,
    position: &Position,
    starts_case: bool,
    out: &mut dyn Write,
) -> io::Result<()> {
    match format {
        "text" if starts_case => position.write_heading::<P>(instance, out),
        "json" | "answer" | "table" => Ok(()),
        _ if starts_case && position.index == 0 => Ok(()),
        _ => writeln!(out),
    }
}

fn write_result<P: Tools>(
    format: &str,
    instance: &P::Instance,
    outcome: &Outcome<P>,
    advice: Option<Advice>,
    position: &Position,
    out: &mut dyn Write,
) -> io::Result<()> {
    match format {
        "text" => write!(out, "{}", explanation(instance, outcome)),
        "json" => {
            let advice = advice.map(|advice| advice.fields).unwrap_or_default();
            position.write_json(&Line { outcome, advice }, out)
        }
        "answer" => writeln!(out, "{}", outcome.answer()),
        "table" => position.write_row::<P>(
            instance,
            &[("answer", &outcome.answer())],
            outcome.is_optimal(),
            out,
        ),
        _ => P::write_witness(format, instance, outcome.witness(), out),
    }
}
