//! How people write, read and practise this puzzle.

mod read;
mod typos;

use std::collections::HashMap;

use puzzle_core::Rng;
use puzzle_core::prose::{excerpt, joined};
use puzzle_core::stack::read_table;
use puzzle_core::text::{Fault, Record, Value};
use puzzle_core::tools::{
    Advice, Effort, Field, Reading, Shape, Tools, family_of, lowerings, removals,
};

use crate::{Budget, Colour, Cubes, Family, InstantInsanity, Outcome, generator, solver};

const MAX_CUBES: usize = 10_000;

impl Tools for InstantInsanity {
    const ABOUT: &'static str = "stack the Instant Insanity cubes";
    const HELP: &'static str = include_str!("help.txt");
    const FIELDS: &'static [Field] =
        &[Field::new(&["cubes"], Shape::Paragraph), Field::new(&["order"], Shape::Setting)];
    const FAMILIES: &'static [&'static str] = generator::FAMILIES;
    const DEFAULT_SIZE: usize = 4;
    const PUBLISHED: &'static str = crate::PUBLISHED;
    const HARD: &'static str = include_str!("../../hard.jsonl");
    const HEADLINE: Option<&'static str> = Some("Stacks ");
    const COUNT_RULE: Option<&'static str> = Some(
        "raw counts every orientation of every cube, in the given order; distinct merges the \
         stack's 8 symmetries",
    );

    fn read(record: &Record) -> Result<Reading<Cubes>, Fault> {
        read::cubes(record)
    }

    fn is_phrase(line: Value) -> bool {
        read::looks_like_cube(line)
    }

    fn read_witness(cubes: &Cubes, value: Value) -> Result<Reading<Vec<[Colour; 4]>>, Fault> {
        if Self::is_explanation(value) {
            // A name may look like a number, or be too long to be shown whole.
            let known = cubes.pairs().as_flattened().as_flattened();
            let colour = |shown: Value| match known.iter().find(|it| it.to_string() == shown.text())
            {
                Some(colour) => Ok(colour.clone()),
                None => read::colour(shown),
            };
            let cube =
                |[a, b, c, d]: [Value; 4]| Ok([colour(a)?, colour(b)?, colour(c)?, colour(d)?]);
            return read_table(value)?
                .into_iter()
                .map(cube)
                .collect::<Result<_, _>>()
                .map(Reading::plain);
        }
        let cube = |row: Value| {
            let colours = row.list(MAX_CUBES, read::colour)?.try_into();
            colours.map_err(|_| row.expected("four colours: front, right, back, left"))
        };
        value.rows().map(cube).collect::<Result<_, _>>().map(Reading::plain)
    }

    fn short_form(cubes: &Cubes) -> String {
        const MOST_LETTERS: usize = 60;
        let cube = |cube: &[[Colour; 2]; 3]| joined(cube.iter().map(|pair| joined(pair, "-")), " ");
        excerpt(&joined(cubes.pairs().iter().take(MOST_LETTERS).map(cube), " / "), MOST_LETTERS)
    }

    fn is_nearly_phrase(line: Value) -> bool {
        read::is_nearly_cube(line)
    }

    fn is_item_part(name: &str) -> bool {
        read::face_named(name).is_some()
    }

    fn is_item_header(names: &[&str]) -> bool {
        read::order_of(names).is_some()
    }

    fn witness_columns(_: &Cubes) -> Vec<String> {
        puzzle_core::stack::SIDES.map(String::from).into()
    }

    fn is_witness_row(line: Value) -> bool {
        line.items().take(5).count() == 4
    }

    fn explain(cubes: &Cubes, outcome: &Outcome<Self>) -> String {
        crate::explain(cubes, outcome)
    }

    fn advise(
        cubes: &Cubes,
        outcome: &Outcome<Self>,
        effort: Effort,
        budget: &Budget,
    ) -> Option<Advice> {
        if outcome.bound() {
            return None;
        }
        // A hundred thousand nodes take about half a second.
        let most_nodes = match effort {
            Effort::Quick => 100_000,
            Effort::Thorough if budget.has_deadline() => u64::MAX,
            Effort::Thorough => 1_000_000,
        };
        let obstacle = solver::obstacle_within(cubes, most_nodes, budget);
        Some(Advice::obstacle_from(1, obstacle))
    }

    fn generate(family: &str, size: usize, rng: &mut Rng) -> Result<Cubes, String> {
        if size > MAX_CUBES {
            return Err(format!("the limit is {MAX_CUBES} cubes"));
        }
        let family = family_of(family, Family::named)?;
        Cubes::new(generator::pairs(family, size, rng)).map_err(|error| error.to_string())
    }

    fn generate_unique(
        size: usize,
        rng: &mut Rng,
        budget: &Budget,
    ) -> Result<Option<Cubes>, String> {
        generator::unique_from_rng(size, rng, budget).map_err(|error| error.to_string())
    }

    fn trial(index: usize, rng: &mut Rng) -> Cubes {
        let family = Family::ALL[(index % 3).min(1)];
        Cubes::new(generator::pairs(family, [4, 2, 3, 4, 5][index % 5], rng))
            .expect("trials are valid")
    }

    fn shrink(cubes: &Cubes) -> impl Iterator<Item = Cubes> {
        let rows = numbered(cubes);
        let paired = |rows: Vec<[u32; 6]>| {
            rows.into_iter().map(|[a, b, c, d, e, f]| [[a, b], [c, d], [e, f]]).collect()
        };
        removals(rows.clone(), 1).chain(lowerings(rows)).map(paired).flat_map(Cubes::new::<u32>)
    }

    fn contest_form(cubes: &Cubes) -> Option<String> {
        let line = |[a, b, c, d, e, f]: [u32; 6]| format!("{a}-{b} {c}-{d} {e}-{f}");
        let lines = joined(numbered(cubes).into_iter().map(line), "\n");
        Some(format!("{}\n{lines}\n", cubes.pairs().len()))
    }
}

/// Each cube's faces as small numbers. Any other colours are numbered from 1 as they appear.
fn numbered(cubes: &Cubes) -> Vec<[u32; 6]> {
    let faces = cubes.pairs().as_flattened().as_flattened();
    let as_given = |colour: &Colour| match *colour {
        Colour::Number(number) => u32::try_from(number).ok(),
        Colour::Name(_) => None,
    };
    let numbers = faces.iter().map(as_given).collect::<Option<Vec<_>>>().unwrap_or_else(|| {
        let mut known = HashMap::new();
        let number = |colour| {
            let next = known.len() as u32 + 1;
            *known.entry(colour).or_insert(next)
        };
        faces.iter().map(number).collect()
    });
    numbers.as_chunks().0.to_vec()
}
