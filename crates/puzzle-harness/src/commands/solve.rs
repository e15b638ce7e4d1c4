//! `puzzle solve`.

use std::io::{self, Write};
use std::ops::ControlFlow;

use puzzle_core::prose::counted;
use puzzle_core::{Budget, CountError, Outcome};
use puzzle_read::Reading;
use serde::Serialize;

use super::console::note_if_unproved;
use super::limited::write_within;
use super::read::each_instance;
use super::write::{Position, advice_text, explanation, json_line};
use crate::steps::{self, confirmed};
use crate::task::{Method, Solve};
use crate::{Advice, Audience, Console, Effort, Error, Format, Present, Result, Status};

#[derive(Serialize)]
#[serde(bound = "")]
struct Line<'a, P: Present> {
    #[serde(flatten)]
    outcome: &'a Outcome<P>,
    #[serde(flatten)]
    advice: serde_json::Map<String, serde_json::Value>,
}

pub(crate) fn run<P: Present>(task: &Solve, console: &mut dyn Console) -> Result<Status> {
    if task.all && task.format == Format::Table {
        return Err(Error::usage("a table has one row for each case, so it cannot list --all"));
    }
    each_instance::<P>(&task.input, console, |reading, position, console| {
        let case = Case { task, reading, position };
        if task.all { case.print_all(console) } else { case.print_best(console) }
    })
}

struct Case<'a, P: Present> {
    task: &'a Solve,
    reading: &'a Reading<P::Instance>,
    position: &'a Position<'a, P>,
}

impl<P: Present> Case<'_, P> {
    fn print_best(&self, console: &mut dyn Console) -> Result<Status> {
        let (format, reading, budget) = (self.task.format, self.reading, console.begin(None));
        let outcome = self.find(&budget);
        // People get the advice after the answer, as it can take far longer.
        let advice = match (&outcome, format) {
            (Err(_), _) | (_, Format::Text) => Vec::new(),
            (Ok(outcome), Format::Json) => P::ADVISE(reading, outcome, Effort::Quick, &budget),
            (Ok(outcome), _) => P::ADVISE(reading, outcome, Effort::Least, &budget),
        };
        console.end();
        let outcome = outcome?;
        let is_bare = !matches!(format, Format::Text | Format::Json);
        if is_bare && !advice.is_empty() {
            console.note(&Advice::text(&advice, Audience::Terminal));
        }
        let written = write_within(&budget, console, |out| {
            self.write_start(true, out)?;
            self.write(&outcome, &advice, out)
        })?;
        if format == Format::Text {
            console.out().flush()?;
            // This shows that work goes on. The answer's budget holds for the advice too.
            let advice = console.work(|_| P::ADVISE(reading, &outcome, Effort::Thorough, &budget));
            write!(console.out(), "{}", advice_text(&advice))?;
        } else if is_bare {
            note_if_unproved(&outcome, console);
        }
        Ok(written.and(Status::proved_if(outcome.is_optimal())))
    }

    fn find(&self, budget: &Budget) -> Result<Outcome<P>> {
        let instance = self.position.instance;
        if self.task.method == Method::Auto {
            return steps::solve_with_seed(instance, self.task.seed, budget);
        }
        let solve = P::EXTRAS.solve_by_ilp.ok_or_else(|| Error::lacks::<P>("has no method ilp"))?;
        confirmed(instance, solve(instance, budget).map_err(Error::usage)?)
    }

    fn print_all(&self, console: &mut dyn Console) -> Result<Status> {
        let each_best =
            P::EXTRAS.each_best.ok_or_else(|| Error::lacks::<P>("cannot list its solutions"))?;
        // The results show the progress, and a line of it would get in their way.
        let (instance, budget) = (self.position.instance, console.work(Budget::clone));
        let (mut printed, mut result) = (0, Ok(()));
        let mut print = |outcome: Outcome<P>| -> Result<()> {
            let (outcome, out) = (confirmed(instance, outcome)?, console.out());
            self.write_start(printed == 0, out)?;
            self.write(&outcome, &[], out)?;
            printed += 1;
            Ok(out.flush()?)
        };
        let listed = each_best(instance, &budget, &mut |outcome| {
            result = print(outcome);
            if result.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        });
        result?;
        match &listed {
            Ok(()) if printed == 0 => console.note("nothing fits, so there is nothing to list"),
            Ok(()) => {}
            Err(CountError::Stopped(_)) => {
                let results = counted(printed, "result");
                console.note(&format!("the list is incomplete: it stopped after {results}"));
            }
            Err(error) => return Err(Error::usage(error)),
        }
        Ok(Status::proved_if(listed.is_ok()))
    }

    /// Writes what goes before a result: its case's heading, or a blank line.
    fn write_start(&self, is_first: bool, out: &mut dyn Write) -> io::Result<()> {
        match self.task.format {
            Format::Text if is_first => self.position.write_heading(out),
            Format::Json | Format::Answer | Format::Table => Ok(()),
            _ if is_first && self.position.index == 0 => Ok(()),
            _ => writeln!(out),
        }
    }

    fn write(
        &self,
        outcome: &Outcome<P>,
        advice: &[Advice],
        out: &mut dyn Write,
    ) -> io::Result<()> {
        let (position, answer, advice) = (self.position, outcome.answer(), Advice::fields(advice));
        let columns = [("answer", &answer as _)];
        match self.task.format {
            Format::Text => write!(out, "{}", explanation(position.instance, outcome)),
            Format::Json => json_line(&position.numbered(Line { outcome, advice }), out),
            Format::Answer => writeln!(out, "{answer}"),
            Format::Table => writeln!(out, "{}", position.row(&columns, outcome.is_optimal())),
            Format::Path(format) => {
                let paths = P::EXTRAS.paths.expect("only a puzzle with paths offers their formats");
                (paths.write)(format, position.instance, outcome.witness(), out)
            }
        }
    }
}
