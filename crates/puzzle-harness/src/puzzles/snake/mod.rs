//! How snake is presented.

mod case;
mod entries;
mod notation;
mod path;
#[cfg(feature = "commands")]
mod practice;
mod stream;
mod text;
mod write;

use path::Extent;
use puzzle_core::grid::cell_text;
use puzzle_core::prose::{counted, joined};
use puzzle_core::{Budget, Outcome, Report};
use puzzle_draw::Pictures;
use puzzle_read::Value;
use snake::{CubicSnake, Instance, Proof, Reason};

use crate::hint::{Hint, MOST_CELLS_AHEAD};
use crate::present::HintReading;
use crate::{Extras, Paths, Present};

impl Present for CubicSnake {
    type Notation = notation::Written;

    const ABOUT: &'static str = "the longest path through a box that turns at every cell";
    const HELP: Option<&'static str> = Some(include_str!("help.txt"));
    const PICTURES: Option<Pictures<Self>> = Some(Pictures::DRAWN);
    const REPORT: fn(&Instance, &Outcome<Self>) -> Report = snake::report;
    const EXTRAS: Extras<Self> = Extras {
        hint: Some(hint),
        solve_by_ilp: Some(|instance, budget| Ok(snake::solve_by_ilp(instance, budget)?)),
        solve_seeded: Some(|case, seed, budget| Ok(snake::solve_seeded(case, seed, budget)?)),
        each_best: Some(|instance, budget, take| snake::each_longest(instance, budget, take)),
        export: None,
        prove: Some(|instance, outcome, [model, proof], budget| {
            Ok(match snake::prove(instance, outcome, model, proof, budget)? {
                Proof::Unavailable if outcome.is_optimal() => Err(why_no_proof(instance, outcome)),
                proof => Ok(proof),
            })
        }),
        paths: Some(Paths {
            write: write::path,
            stream_prefix: snake::moves::PREFIX,
            check_stream: stream::check,
        }),
    };

    fn short_form(instance: &Instance) -> String {
        let blocked = instance.blocked().len();
        let words = [
            Some(instance.grid().to_string()),
            instance.is_closed().then(|| "loop".to_owned()),
            instance.start().map(|cell| format!("from {}", cell_text(&cell))),
            instance.end().map(|cell| format!("to {}", cell_text(&cell))),
            (blocked > 0).then(|| format!("with {blocked} blocked")),
        ];
        joined(words.into_iter().flatten(), " ")
    }
}

fn hint(instance: &Instance, attempt: Value, budget: &Budget) -> HintReading<CubicSnake> {
    let limit = instance.region_limit();
    if instance.grid().cells() > limit {
        return Err(attempt.fault(format!("hints take a box of at most {limit} cells")));
    }
    let path::Path { reading, base, .. } = path::witness(instance, attempt, Extent::FirstCells)?;
    Ok(reading.map(|attempt| {
        let figures = snake::hint(instance, &attempt, budget)?;
        let kind = if instance.is_closed() { "loop" } else { "snake" };
        let (known, can) = if figures.optimal { ("", "can be") } else { (" known", "has been") };
        let goal = format!("a longest{known} {kind} ({})", counted(figures.best, "cell"));
        let so_far = match figures.reach {
            _ if figures.best == 0 => format!("No {kind} {can} made in this box"),
            0 => format!("No {kind} {can} made of yours"),
            reach => format!("Yours {can} made {} long", counted(reach, "cell")),
        };
        let ahead: Vec<_> =
            figures.witness.cells().skip(figures.keep).take(MOST_CELLS_AHEAD).collect();
        let verb = if figures.keep == 0 { "start at" } else { "go to" };
        let next_step = ahead.first().map(|cell| {
            let as_counted: Vec<usize> = cell.iter().map(|at| at + base).collect();
            format!("{verb} {}", cell_text(&as_counted))
        });
        Ok(Hint { figures, tried: attempt.len(), ahead, next_step, goal, so_far })
    }))
}

fn why_no_proof(instance: &Instance, outcome: &Outcome<CubicSnake>) -> String {
    let (cells, most) = (instance.grid().cells(), snake::MOST_CELLS_TO_PROVE);
    match outcome.reason() {
        _ if cells > most => {
            format!("the box has {cells} cells, and the limit for a proof is {most}")
        }
        Some(Reason::Sweep | Reason::Search) => {
            "it rests on a complete search, of which no record is kept".to_owned()
        }
        _ => "it rests on an argument that `puzzle solve` gives only in words".to_owned(),
    }
}
