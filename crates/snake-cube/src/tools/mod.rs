//! How people write, read and practise this puzzle.

mod folding;
mod marks;
mod read;
mod runs;
mod typos;

use puzzle_core::Rng;
use puzzle_core::grid::{Step, cell_text};
use puzzle_core::prose::{excerpt, joined};
use puzzle_core::text::{Fault, Record, Value};
use puzzle_core::tools::{Advice, Effort, Field, Hinted, Reading, Shape, Tools, family_of};
use serde_json::json;

use crate::explain::direction;
use crate::solver::hint::{best_place, hint_for_any};
use crate::{Budget, Chain, Family, Outcome, SnakeCube, generator, solver};

/// About half a second.
const NODES_FOR_A_READING: u64 = 50_000_000;
/// The boxes of the judge's cases, the smallest first.
const TRIAL_BOXES: [[usize; 3]; 6] =
    [[2, 2, 2], [2, 2, 3], [2, 3, 3], [4, 2, 3], [3, 3, 3], [3, 3, 3]];

impl Tools for SnakeCube {
    const ABOUT: &'static str = "fold the wooden Snake Cube";
    const HELP: &'static str = include_str!("help.txt");
    const FIELDS: &'static [Field] = &[
        Field::new(&["chain", "snake"], Shape::Phrase),
        Field::new(&["box"], Shape::Setting).with_cues(&["width", "height", "depth"]),
    ];
    const FAMILIES: &'static [&'static str] = generator::FAMILIES;
    const DEFAULT_SIZE: usize = 3;
    const PUBLISHED: &'static str = crate::PUBLISHED;
    const HEADLINE: Option<&'static str> = Some("Folds into ");
    const GIVES_HINTS: bool = true;
    const COUNT_RULE: Option<&'static str> = Some(
        "raw counts every placement of the chain in the box; distinct merges rotations, mirror \
         images and end-for-end reversal",
    );

    fn read(record: &Record) -> Result<Reading<Chain>, Fault> {
        read::chain(record)
    }

    fn is_phrase(line: Value) -> bool {
        read::looks_like_chain(line)
    }

    fn read_witness(chain: &Chain, value: Value) -> Result<Reading<Vec<[usize; 3]>>, Fault> {
        let places = folding::places(chain, value)?;
        Ok(places.reading(best_place(chain, &places.all).to_vec()))
    }

    fn is_written_out(chain: &Chain, text: Value) -> bool {
        folding::is_written_out(chain, text)
    }

    fn hint(
        chain: &Chain,
        attempt: Value,
        budget: &Budget,
    ) -> Result<Reading<Hinted<Self>>, Fault> {
        let places = folding::places(chain, attempt)?;
        Ok(places.reading(hint_for_any(chain, &places.all, budget).map(|hint| {
            let so_far = match (hint.best, hint.optimal) {
                (true, _) => "The chain does fold",
                (false, true) => "The chain does not fold, however it begins",
                (false, false) => "No folding of the chain was found",
            };
            let next = hint.witness.get(hint.keep).map(|cell| {
                let before = hint.witness[..hint.keep].last();
                let cube = hint.keep + 1;
                let shown = cell.map(|number| number + places.base);
                let step = match before.and_then(|before| Step::between(before, cell)) {
                    Some(step) if places.all.len() > 1 => {
                        format!("{}, with cube {cube}", direction(step))
                    }
                    Some(step) => {
                        format!("{}, with cube {cube} at {}", direction(step), cell_text(&shown))
                    }
                    None => format!("put cube 1 at {}", cell_text(&shown)),
                };
                (cell.to_vec(), step)
            });
            Advice::hint(&hint, places.all[0].len(), ["a whole folding", so_far], next)
        })))
    }

    fn short_form(chain: &Chain) -> String {
        format!("{chain} in {}", chain.grid())
    }

    fn is_nearly_phrase(line: Value) -> bool {
        read::is_nearly_chain(line)
    }

    fn witness_columns(_: &Chain) -> Vec<String> {
        ["x", "y", "z"].map(String::from).into()
    }

    fn explain(chain: &Chain, outcome: &Outcome<Self>) -> String {
        crate::explain(chain, outcome)
    }

    fn advise(
        chain: &Chain,
        outcome: &Outcome<Self>,
        effort: Effort,
        budget: &Budget,
    ) -> Option<Advice> {
        Self::advise_on_reading(&Reading::plain(chain.clone()), outcome, effort, budget)
    }

    fn advise_on_reading(
        reading: &Reading<Chain>,
        outcome: &Outcome<Self>,
        effort: Effort,
        budget: &Budget,
    ) -> Option<Advice> {
        (!outcome.bound()).then(|| typos::advice(reading, effort, budget))
    }

    fn reconsider(
        others: &[(String, Chain)],
        outcome: &Outcome<Self>,
        budget: &Budget,
    ) -> Option<Advice> {
        let folds = |chain: &Chain| {
            !outcome.bound() && solver::folds_within(chain, NODES_FOR_A_READING, budget)
        };
        let folding: Vec<&str> = others
            .iter()
            .filter(|(_, chain)| folds(chain))
            .map(|(text, _)| text.as_str())
            .collect();
        let lines: String =
            folding.iter().map(|text| format!("  {}\n", excerpt(text, usize::MAX))).collect();
        let text = format!(
            "Read in another way, what you wrote does fold. If you meant that, write:\n{lines}"
        );
        (!folding.is_empty()).then(|| Advice::new(text, json!({"readings": folding})))
    }

    fn generate_unique(
        size: usize,
        rng: &mut Rng,
        budget: &Budget,
    ) -> Result<Option<Chain>, String> {
        generator::unique_from_rng([size; 3], rng, budget).map_err(|error| error.to_string())
    }

    fn generate(family: &str, size: usize, rng: &mut Rng) -> Result<Chain, String> {
        generator::from_rng(family_of(family, Family::named)?, [size; 3], rng)
            .map_err(|error| error.to_string())
    }

    fn trial(index: usize, rng: &mut Rng) -> Chain {
        generator::from_rng(Family::ALL[index / 6 % 2], TRIAL_BOXES[index % 6], rng)
            .expect("trials are valid")
    }

    /// A chain cannot lose a cube and still fill its box, so these are chains for smaller boxes.
    fn shrink(chain: &Chain) -> impl Iterator<Item = Chain> {
        let smaller = TRIAL_BOXES
            .into_iter()
            .filter(|sides| sides.iter().product::<usize>() < chain.grid().cells());
        smaller.flat_map(|sides| {
            (0..16).flat_map(move |seed| {
                generator::from_rng(Family::ALL[seed % 2], sides, &mut Rng::new(seed as u64))
            })
        })
    }

    fn contest_form(chain: &Chain) -> Option<String> {
        Some(format!("{chain} {}\n", joined(chain.sides(), " ")))
    }
}
