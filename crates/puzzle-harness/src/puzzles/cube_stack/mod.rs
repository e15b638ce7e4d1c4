//! How cube-stack is presented.

mod notation;
#[cfg(feature = "commands")]
mod practice;

use cube_stack::{CubeStack, Cubes, Reason};
use puzzle_core::prose::counted;
use puzzle_core::{Outcome, Report};
use puzzle_draw::Pictures;

use crate::present::Advise;
use crate::{Advice, Effort, Extras, Present};

impl Present for CubeStack {
    type Notation = notation::Written;

    const ABOUT: &'static str = "the tallest stack of cubes with no colour repeated on a side";
    const HELP: Option<&'static str> = Some(include_str!("help.txt"));
    const PICTURES: Option<Pictures<Self>> = Some(Pictures::DRAWN);
    const REPORT: fn(&Cubes, &Outcome<Self>) -> Report = cube_stack::report;
    const EXTRAS: Extras<Self> = Extras {
        export: Some(export),
        prove: Some(|cubes, outcome, [model, proof], budget| {
            cube_stack::prove(cubes, outcome, model, proof, budget).map(Ok)
        }),
        ..Extras::NONE
    };
    const ADVISE: Advise<Self> = |reading, outcome, effort, budget| {
        if effort == Effort::Least || !matches!(outcome.reason(), Some(Reason::Exhausted { .. })) {
            return Vec::new();
        }
        let cubes = cube_stack::prompt_obstacle(&reading.value, outcome, budget);
        vec![Advice::Obstacle { cubes, first: 0 }]
    };
}

fn export(cubes: &Cubes, height: usize) -> Result<String, String> {
    let all = counted(cubes.rings().len(), "cube");
    cube_stack::dimacs(cubes, height)
        .ok_or_else(|| format!("the height is {height}, but there are only {all}"))
}
