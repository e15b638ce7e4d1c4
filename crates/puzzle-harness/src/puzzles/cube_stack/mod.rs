//! How cube-stack is presented.

mod notation;
#[cfg(feature = "commands")]
mod practice;

use cube_stack::{CubeStack, Cubes, Reason};
use puzzle_core::prose::counted;
use puzzle_core::{Outcome, Report};

use crate::present::Advise;
use crate::{Advice, Effort, Extras, Present};

const MAX_CUBES: usize = 2_000_000;

impl Present for CubeStack {
    type Notation = notation::Written;

    const ABOUT: &'static str = "the tallest stack of cubes with no colour repeated on a side";
    const HELP: &'static str = include_str!("help.txt");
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

    fn short_form(cubes: &Cubes) -> String {
        super::short_lists(faces(cubes))
    }
}

/// The lists `c1` to `c4`.
fn faces(cubes: &Cubes) -> [impl Iterator<Item = u32>; 4] {
    [0, 1, 2, 3].map(|face| cubes.rings().iter().map(move |ring| ring[face]))
}

fn export(cubes: &Cubes, height: usize) -> Result<String, String> {
    let all = counted(cubes.rings().len(), "cube");
    cube_stack::dimacs(cubes, height)
        .ok_or_else(|| format!("the height is {height}, but there are only {all}"))
}
