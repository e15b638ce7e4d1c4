//! How instant-insanity is presented.

mod colours;
mod cubes;
mod notation;
#[cfg(feature = "commands")]
mod practice;
mod text;

use instant_insanity::{Colour, Cubes, InstantInsanity};
use puzzle_core::prose::{excerpt, joined};
use puzzle_core::{Outcome, Report};
use puzzle_draw::Pictures;

use crate::present::Advise;
use crate::present::MOST_LETTERS;
use crate::{Advice, Effort, Present};

const MAX_CUBES: usize = 10_000;

impl Present for InstantInsanity {
    type Notation = notation::Written;

    const ABOUT: &'static str = "stack the Instant Insanity cubes";
    const HELP: Option<&'static str> = Some(include_str!("help.txt"));
    const PICTURES: Option<Pictures<Self>> = Some(Pictures::DRAWN);
    const REPORT: fn(&Cubes, &Outcome<Self>) -> Report = instant_insanity::report;

    const ADVISE: Advise<Self> = |reading, outcome, effort, budget| {
        // A hundred thousand nodes take about half a second.
        let most_nodes = match effort {
            _ if outcome.bound() => return Vec::new(),
            Effort::Least => return Vec::new(),
            Effort::Quick => 100_000,
            Effort::Thorough if budget.has_deadline() => u64::MAX,
            Effort::Thorough => 1_000_000,
        };
        let cubes = instant_insanity::obstacle_within(&reading.value, most_nodes, budget);
        vec![Advice::Obstacle { cubes, first: 1 }]
    };

    fn short_form(cubes: &Cubes) -> String {
        let cube = |cube: &[[Colour; 2]; 3]| joined(cube.iter().map(|pair| joined(pair, "-")), " ");
        excerpt(&joined(cubes.pairs().iter().take(MOST_LETTERS).map(cube), " / "), MOST_LETTERS)
    }
}
