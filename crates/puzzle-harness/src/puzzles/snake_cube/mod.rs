//! How snake-cube is presented.

mod chain;
mod folding;
mod marks;
mod notation;
#[cfg(feature = "commands")]
mod practice;
mod runs;
mod text;
mod typos;

use puzzle_core::grid::{Step, cell_text};
use puzzle_core::{Budget, Outcome, Report};
use puzzle_draw::Pictures;
use puzzle_read::Value;
use snake_cube::{Chain, SnakeCube, direction};

use crate::present::{Advise, HintReading};
use crate::{Extras, Hint, Present};

impl Present for SnakeCube {
    type Notation = notation::Written;

    const ABOUT: &'static str = "fold the wooden Snake Cube";
    const HELP: Option<&'static str> = Some(include_str!("help.txt"));
    const PICTURES: Option<Pictures<Self>> = Some(Pictures::DRAWN);
    const REPORT: fn(&Chain, &Outcome<Self>) -> Report = snake_cube::report;
    const EXTRAS: Extras<Self> = Extras { hint: Some(hint), ..Extras::NONE };
    const ADVISE: Advise<Self> = |reading, outcome, effort, budget| {
        if outcome.bound() { Vec::new() } else { typos::advice(reading, effort, budget) }
    };

    fn short_form(chain: &Chain) -> String {
        format!("{chain} in {}", chain.grid())
    }
}

fn hint(chain: &Chain, attempt: Value, budget: &Budget) -> HintReading<SnakeCube> {
    let places = folding::places(chain, attempt)?;
    let hinted = snake_cube::hint_for_any(chain, &places.all, budget).map(|figures| {
        let so_far = match (figures.best, figures.optimal) {
            (true, _) => "The chain does fold",
            (false, true) => "The chain does not fold, however it begins",
            (false, false) => "No folding of the chain was found",
        };
        let (kept, ahead) = figures.witness.split_at(figures.keep);
        let next_step = ahead.first().map(|cell| {
            let cube = kept.len() + 1;
            let place = cell_text(&cell.map(|number| number + places.base));
            match kept.last().and_then(|before| Step::between(before, cell)).map(direction) {
                Some(way) if places.all.len() > 1 => format!("{way}, with cube {cube}"),
                Some(way) => format!("{way}, with cube {cube} at {place}"),
                None => format!("put cube 1 at {place}"),
            }
        });
        let ahead = ahead.iter().map(|cell| cell.to_vec()).collect();
        let (goal, so_far) = ("a whole folding".to_owned(), so_far.to_owned());
        Hint { figures, tried: places.all[0].len(), ahead, next_step, goal, so_far }
    });
    Ok(places.reading(hinted))
}
