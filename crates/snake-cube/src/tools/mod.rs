//! How people write, read and practise this puzzle.

mod marks;
mod read;
mod runs;

use std::fmt::Write;

use puzzle_core::prose::{counted, excerpt, joined};
use puzzle_core::text::{Fault, Record, Value};
use puzzle_core::tools::{Advice, Effort, Field, Reading, Shape, Tools, family_of};
use puzzle_core::{Rng, grid};
use serde_json::json;

use crate::solver::repair::repairs_within;
use crate::{Budget, Chain, Family, Outcome, Repair, Repairs, SnakeCube, generator, solver};

/// About half a second.
const NODES_FOR_A_READING: u64 = 50_000_000;
/// The boxes of the judge's cases, the smallest first.
const TRIAL_BOXES: [[usize; 3]; 6] =
    [[2, 2, 2], [2, 2, 3], [2, 3, 3], [4, 2, 3], [3, 3, 3], [3, 3, 3]];

impl Tools for SnakeCube {
    const ABOUT: &'static str = "fold the wooden Snake Cube";
    const HELP: &'static str = include_str!("help.txt");
    const FIELDS: &'static [Field] =
        &[Field::new(&["chain", "snake"], Shape::Phrase), Field::new(&["box"], Shape::Setting)];
    const FAMILIES: &'static [&'static str] = generator::FAMILIES;
    const DEFAULT_SIZE: usize = 3;
    const PUBLISHED: &'static str = crate::PUBLISHED;
    const HEADLINE: Option<&'static str> = Some("Folds into ");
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
        if outcome.bound() {
            return None;
        }
        // A hundred million nodes take about a second.
        let nodes_in_a_round = match effort {
            _ if budget.has_deadline() => u64::MAX,
            Effort::Quick => 20_000_000,
            Effort::Thorough => 200_000_000,
        };
        let Repairs { found, undecided } = repairs_within(chain, nodes_in_a_round, budget);
        let mut text = match (found.len(), undecided) {
            (0, 0) => "No single change makes it solvable.\n".to_owned(),
            (0, _) => "No single change was found that makes it solvable.\n".to_owned(),
            _ => "If it was mistyped, each of these single changes makes it solvable:\n".to_owned(),
        };
        found.iter().for_each(|Repair { change, chain }| _ = writeln!(text, "  {chain}  {change}"));
        if undecided > 0 {
            _ = writeln!(
                text,
                "{} left undecided; a longer --time-limit tries more.",
                counted(undecided, "change")
            );
        }
        let changes = found
            .iter()
            .map(|Repair { change, chain }| json!({"change": change.to_string(), "chain": chain.to_string()}));
        Some(Advice::new(
            text,
            json!({"suggestions": changes.collect::<Vec<_>>(), "undecided": undecided}),
        ))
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
