//! How people write, read and practise this puzzle.

mod read;

use std::fmt::Write;

use puzzle_core::grid::{Step, cell_text};
use puzzle_core::prose::{counted, joined};
use puzzle_core::text::{Fault, Record, Value};
use puzzle_core::tools::{Advice, Effort, Field, Reading, Shape, Tools};
use puzzle_core::{Rng, grid};
use serde_json::json;

use crate::solver::repair::{Repairs, repairs};
use crate::{Budget, Chain, Count, CountError, Outcome, SnakeCube, generator};

/// The boxes of the judge's cases, the smallest first.
const TRIAL_BOXES: [[usize; 3]; 6] =
    [[2, 2, 2], [2, 2, 3], [2, 3, 3], [4, 2, 3], [3, 3, 3], [3, 3, 3]];

impl Tools for SnakeCube {
    const ABOUT: &'static str = "fold the wooden Snake Cube";
    const FIELDS: &'static [Field] =
        &[Field::new(&["chain", "snake"], Shape::Phrase), Field::new(&["box"], Shape::Setting)];
    const FAMILIES: &'static [&'static str] = generator::FAMILIES;
    const DEFAULT_SIZE: usize = 3;
    const PUBLISHED: &'static str = include_str!("../../published.jsonl");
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

    fn read_witness(_: &Chain, value: Value) -> Result<Reading<Vec<[usize; 3]>>, Fault> {
        let cell = |row: Value| {
            row.numbers(grid::MAX_DIMENSIONS)?
                .try_into()
                .map_err(|_| row.expected("three coordinates"))
        };
        value.rows().map(cell).collect::<Result<_, _>>().map(Reading::plain)
    }

    fn explain(chain: &Chain, outcome: &Outcome<Self>) -> String {
        let (grid, cells) = (chain.grid(), outcome.witness());
        match outcome.reason() {
            None => {
                return format!(
                    "Folds into {grid}: unknown\nNot proved: the search stopped early.\n"
                );
            }
            Some(reason) if cells.is_empty() => {
                return format!("Folds into {grid}: no\nProved: {reason}.\n");
            }
            Some(_) => {}
        }
        let mut text = format!(
            "Folds into {grid}: yes\n\nLayer 0 is at the bottom, and a layer's first row at the back.\n\
             Put the first cube at {}: layer, row, column. Then lay each straight run:\n",
            cell_text(&cells[0])
        );
        let steps: Vec<Step> =
            cells.windows(2).filter_map(|pair| Step::between(&pair[0], &pair[1])).collect();
        let mut laid = 1;
        for (index, run) in steps.chunk_by(|a, b| a == b).enumerate() {
            let way = [["down", "up"], ["back", "forward"], ["left", "right"]][run[0].axis()];
            laid += run.len();
            let way = way[usize::from(run[0].is_forward())];
            _ = writeln!(text, "{:>3}. {way:<7} {}  to number {laid}", index + 1, run.len());
        }
        let mut labels = vec![String::new(); grid.cells()];
        (1_usize..)
            .zip(cells)
            .for_each(|(place, cell)| labels[grid.number(cell)] = place.to_string());
        text + "\n" + &grid.layers(&labels)
    }

    fn advise(
        chain: &Chain,
        outcome: &Outcome<Self>,
        effort: Effort,
        budget: &Budget,
    ) -> Option<Advice> {
        if outcome.bound() {
            return None;
        }
        // A hundred million nodes take about a second.
        let nodes_in_a_round = match effort {
            _ if budget.has_deadline() => u64::MAX,
            Effort::Quick => 20_000_000,
            Effort::Thorough => 200_000_000,
        };
        let Repairs { found, undecided } = repairs(chain, nodes_in_a_round, budget);
        let mut text = match (found.len(), undecided) {
            (0, 0) => "No single change makes it solvable.\n".to_owned(),
            (0, _) => "No single change was found that makes it solvable.\n".to_owned(),
            _ => "If it was mistyped, each of these single changes makes it solvable (cubes count from 0):\n".to_owned(),
        };
        found.iter().for_each(|(change, chain)| _ = writeln!(text, "  {chain}  {change}"));
        if undecided > 0 {
            _ = writeln!(
                text,
                "{} left undecided; a longer --time-limit tries more.",
                counted(undecided, "change")
            );
        }
        let changes = found
            .iter()
            .map(|(change, chain)| json!({"change": change, "chain": chain.to_string()}));
        Some(Advice::new(
            text,
            json!({"suggestions": changes.collect::<Vec<_>>(), "undecided": undecided}),
        ))
    }

    fn count(chain: &Chain, budget: &Budget) -> Option<Result<Count, CountError>> {
        Some(crate::count(chain, budget))
    }

    fn generate(family: &str, size: usize, rng: &mut Rng) -> Result<Chain, String> {
        generator::family(family, [size; 3], rng).map_err(|error| error.to_string())
    }

    fn trial(index: usize, rng: &mut Rng) -> Chain {
        generator::family(generator::FAMILIES[index / 6 % 2], TRIAL_BOXES[index % 6], rng)
            .expect("trials are valid")
    }

    /// A chain cannot lose a cube and still fill its box, so these are chains for smaller boxes.
    fn shrink(chain: &Chain) -> impl Iterator<Item = Chain> {
        let smaller = TRIAL_BOXES
            .into_iter()
            .filter(|sides| sides.iter().product::<usize>() < chain.grid().cells());
        smaller.flat_map(|sides| {
            (0..16).flat_map(move |seed| {
                generator::family(generator::FAMILIES[seed % 2], sides, &mut Rng::new(seed as u64))
            })
        })
    }

    fn contest_form(chain: &Chain) -> Option<String> {
        Some(format!("{chain} {}\n", joined(chain.sides(), " ")))
    }
}
