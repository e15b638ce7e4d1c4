//! `puzzle solve`.

use std::io::{self, Write};
use std::ops::ControlFlow;

use crate::format::Format;
use crate::present::Present;
use puzzle_core::prose::counted;
use puzzle_core::{Budget, CountError, Outcome};
use serde::Serialize;

use crate::advice::{Advice, Audience, Effort};
use crate::commands::console::{Position, note_if_unproved};
use crate::commands::limited::write_within;
use crate::commands::read::each_instance;
use crate::commands::write::{advice_text, explanation};
use crate::steps::{self, confirmed};
use crate::task::{Method, Solve};
use crate::{Console, Error, Status};
use puzzle_read::Reading;

#[derive(Serialize)]
#[serde(bound = "")]
struct Line<'a, P: Present> {
    #[serde(flatten)]
    outcome: &'a Outcome<P>,
    #[serde(flatten)]
    advice: serde_json::Map<String, serde_json::Value>,
}

pub(crate) fn run<P: Present>(task: &Solve, console: &mut dyn Console) -> Result<Status, Error> {
    if task.all && task.format == Format::Table {
        return Err(Error::Usage(
            "a table has one row for each case, so it cannot list --all".to_owned(),
        ));
    }
    each_instance::<P>(&task.input, console, |reading, position, console| match task.all {
        true => print_all::<P>(task, &reading.value, position, console),
        false => print_best::<P>(task, reading, position, console),
    })
}

fn print_best<P: Present>(
    task: &Solve,
    reading: &Reading<P::Instance>,
    position: &Position,
    console: &mut dyn Console,
) -> Result<Status, Error> {
    let (instance, format) = (&reading.value, task.format);
    let budget = console.begin(None);
    let outcome = find::<P>(task, instance, &budget);
    // People get the advice after the answer, as it can take far longer.
    let advice = match (&outcome, format) {
        (Err(_), _) | (_, Format::Text) => Vec::new(),
        (Ok(outcome), Format::Json) => P::advise(reading, outcome, Effort::Quick, &budget),
        (Ok(outcome), _) => P::advise(reading, outcome, Effort::Least, &budget),
    };
    console.end();
    let outcome = outcome?;
    let is_bare = !matches!(format, Format::Text | Format::Json);
    if is_bare && !advice.is_empty() {
        console.note(&Advice::text(&advice, Audience::Terminal));
    }
    let written = write_within(&budget, console, |out| {
        write_start::<P>(format, instance, position, true, out)?;
        write_result(format, instance, &outcome, &advice, position, out)
    })?;
    if format == Format::Text {
        console.out().flush()?;
        // This shows that work goes on. The answer's budget holds for the advice too.
        console.begin(None);
        let advice = P::advise(reading, &outcome, Effort::Thorough, &budget);
        console.end();
        write!(console.out(), "{}", advice_text(&advice))?;
    } else if is_bare {
        note_if_unproved(&outcome, console);
    }
    Ok(written.and(Status::proved_if(outcome.is_optimal())))
}

fn find<P: Present>(
    task: &Solve,
    instance: &P::Instance,
    budget: &Budget,
) -> Result<Outcome<P>, Error> {
    match task.method {
        Method::Auto => steps::solve_with_seed(instance, task.seed, budget),
        Method::Ilp => {
            let solve =
                P::EXTRAS.solve_by_ilp.ok_or_else(|| Error::lacks::<P>("has no method ilp"))?;
            confirmed(instance, solve(instance, budget).map_err(Error::Usage)?)
        }
    }
}

fn print_all<P: Present>(
    task: &Solve,
    instance: &P::Instance,
    position: &Position,
    console: &mut dyn Console,
) -> Result<Status, Error> {
    let each_best =
        P::EXTRAS.each_best.ok_or_else(|| Error::lacks::<P>("cannot list its solutions"))?;
    // The results show the progress, and a line of it would get in their way.
    let budget = console.begin(None);
    console.end();
    let (mut printed, mut result) = (0, Ok(()));
    let mut print = |outcome: Outcome<P>| -> Result<(), Error> {
        let (outcome, out) = (confirmed(instance, outcome)?, console.out());
        write_start::<P>(task.format, instance, position, printed == 0, out)?;
        write_result(task.format, instance, &outcome, &[], position, out)?;
        printed += 1;
        Ok(out.flush()?)
    };
    let listed = each_best(instance, &budget, &mut |outcome| {
        result = print(outcome);
        if result.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    });
    result?;
    match listed {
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
fn write_start<P: Present>(
    format: Format,
    instance: &P::Instance,
    position: &Position,
    starts_case: bool,
    out: &mut dyn Write,
) -> io::Result<()> {
    match format {
        Format::Text if starts_case => position.write_heading::<P>(instance, out),
        Format::Json | Format::Answer | Format::Table => Ok(()),
        _ if starts_case && position.index == 0 => Ok(()),
        _ => writeln!(out),
    }
}

fn write_result<P: Present>(
    format: Format,
    instance: &P::Instance,
    outcome: &Outcome<P>,
    advice: &[Advice],
    position: &Position,
    out: &mut dyn Write,
) -> io::Result<()> {
    match format {
        Format::Text => write!(out, "{}", explanation(instance, outcome)),
        Format::Json => {
            let advice = Advice::fields(advice);
            position.write_json(&Line { outcome, advice }, out)
        }
        Format::Answer => writeln!(out, "{}", outcome.answer()),
        Format::Table => position.write_row::<P>(
            instance,
            &[("answer", &outcome.answer())],
            outcome.is_optimal(),
            out,
        ),
        Format::Path(format) => {
            let paths = P::EXTRAS.paths.expect("only a puzzle with paths offers their formats");
            (paths.write)(format, instance, outcome.witness(), out)
        }
    }
}
