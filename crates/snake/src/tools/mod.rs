//! How people write, read and practise this puzzle.

mod read;
mod stream;
mod write;

use std::io::{self, BufRead, Write};
use std::ops::ControlFlow;

use puzzle_core::Rng;
use puzzle_core::grid::cell_text;
use puzzle_core::prose::{counted, joined};
use puzzle_core::text::{Fault, Record, Value};
use puzzle_core::tools::{Advice, Checked, Field, Hinted, Reading, Shape, Tools, family_of};

use crate::{Budget, CountError, CubicSnake, Family, Instance, Outcome, Snake, generator, solver};
use read::Extent;

impl Tools for CubicSnake {
    const ABOUT: &'static str = "the longest path through a box that turns at every cell";
    const HELP: &'static str = include_str!("help.txt");
    const FIELDS: &'static [Field] = &[
        Field::new(&["box", "sides", "side", "n", "size", "board"], Shape::Phrase)
            .with_cues(&["width", "height", "depth", "length", "row", "col", "column", "layer"]),
        Field::new(&["closed", "loop"], Shape::Setting)
            .with_cues(&["close", "cycle", "cyclic", "circuit", "ring", "tour", "back"]),
        Field::new(&["blocked"], Shape::Setting).with_cues(&[
            "block",
            "obstacle",
            "hole",
            "wall",
            "without",
            "except",
            "missing",
            "remove",
            "avoid",
            "forbidden",
            "centre",
            "center",
            "middle",
            "corner",
        ]),
        Field::new(&["start"], Shape::Setting).with_cues(&["begin", "origin"]),
        Field::new(&["end"], Shape::Setting).with_cues(&["finish", "goal"]),
    ];
    const FAMILIES: &'static [&'static str] = generator::FAMILIES;
    const DEFAULT_SIZE: usize = 5;
    const PUBLISHED: &'static str = crate::PUBLISHED;
    const HEADLINE: Option<&'static str> = Some("Longest ");
    const METHODS: &'static [&'static str] = &["ilp"];
    const FORMATS: &'static [&'static str] = &["moves", "cells", "braces", "csv"];
    const GIVES_HINTS: bool = true;
    const TAKES_RANGES: bool = true;
    const JUDGES_WITNESS: bool = true;
    const STREAM_PREFIX: Option<&'static str> = Some(stream::PREFIX);
    const COUNT_RULE: Option<&'static str> = Some(
        "raw counts a longest loop once, and a longest snake once from each end that may be its \
         start; distinct merges reversal and the box's symmetries that keep blocked cells and fixed ends",
    );

    fn read(record: &Record) -> Result<Reading<Instance>, Fault> {
        read::instance(record).map(Reading::plain)
    }

    fn is_phrase(line: Value) -> bool {
        read::looks_like_box(line)
    }

    fn read_witness(instance: &Instance, value: Value) -> Result<Reading<Snake>, Fault> {
        read::witness(instance, value, Extent::Whole)
    }

    fn is_written_out(instance: &Instance, text: Value) -> bool {
        Self::is_explanation(text) || stream::is_moves(text) || read::is_layers(instance, text)
    }

    fn hint(
        instance: &Instance,
        attempt: Value,
        budget: &Budget,
    ) -> Result<Reading<Hinted<Self>>, Fault> {
        let limit = instance.region_limit();
        if instance.grid().cells() > limit {
            return Err(attempt.fault(format!("hints take a box of at most {limit} cells")));
        }
        let reading = read::witness(instance, attempt, Extent::FirstCells)?;
        let base = read::base(&reading);
        Ok(reading.map(|attempt| {
            let hint = crate::hint(instance, &attempt, budget)?;
            let kind = if instance.is_closed() { "loop" } else { "snake" };
            let (known, can) = if hint.optimal { ("", "can be") } else { (" known", "has been") };
            let goal = format!("a longest{known} {kind} ({})", counted(hint.best, "cell"));
            let so_far = match hint.reach {
                _ if hint.best == 0 => format!("No {kind} {can} made in this box"),
                0 => format!("No {kind} {can} made of yours"),
                reach => format!("Yours {can} made {} long", counted(reach, "cell")),
            };
            let verb = if hint.keep == 0 { "start at" } else { "go to" };
            let next = hint.witness.cells().nth(hint.keep);
            let as_counted = |cell: &[usize]| Vec::from_iter(cell.iter().map(|at| at + base));
            let next = next
                .map(|cell| (cell.clone(), format!("{verb} {}", cell_text(&as_counted(&cell)))));
            Ok(Advice::hint(&hint, attempt.len(), [&goal, &so_far], next))
        }))
    }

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

    fn check_stream(instance: &Instance, input: &mut dyn BufRead) -> Result<Checked<Self>, Fault> {
        stream::check(instance, input)
    }

    fn is_nearly_phrase(line: Value) -> bool {
        read::is_nearly_box(line)
    }

    fn witness_columns(instance: &Instance) -> Vec<String> {
        write::axis_names(instance.sides().len())
    }

    fn explain(instance: &Instance, outcome: &Outcome<Self>) -> String {
        crate::explain(instance, outcome)
    }

    fn write_witness(
        format: &str,
        instance: &Instance,
        snake: &Snake,
        out: &mut dyn Write,
    ) -> io::Result<()> {
        match format {
            "moves" => stream::write(snake, out),
            _ => write::cells(format, instance, snake, out),
        }
    }

    fn solve_by(_: &str, instance: &Instance, budget: &Budget) -> Result<Outcome<Self>, String> {
        solver::solve_by_ilp(instance, budget).map_err(|error| error.to_string())
    }

    fn solve_seeded(
        instance: &Instance,
        seed: u64,
        budget: &Budget,
    ) -> Result<Outcome<Self>, String> {
        solver::solve_seeded(instance, seed, budget).map_err(|error| error.to_string())
    }

    fn each_best(
        instance: &Instance,
        budget: &Budget,
        take: &mut dyn FnMut(Outcome<Self>) -> ControlFlow<()>,
    ) -> Option<Result<(), CountError>> {
        Some(solver::each_longest(instance, budget, take))
    }

    fn generate(family: &str, size: usize, rng: &mut Rng) -> Result<Instance, String> {
        generator::from_rng(family_of(family, Family::named)?, size, rng)
            .map_err(|error| error.to_string())
    }

    /// The original problem is about cubes, so these are all the small ones.
    fn trial(index: usize, _: &mut Rng) -> Instance {
        let (side, dimensions) = match index % 10 {
            8 => (2, 4),
            9 => (3, 4),
            smaller => (2 + smaller, 3),
        };
        Instance::new(&vec![side; dimensions]).expect("trials are valid")
    }

    fn shrink(instance: &Instance) -> impl Iterator<Item = Instance> {
        let (side, dimensions) = (instance.sides()[0], instance.sides().len());
        let cubes =
            (3..=dimensions).flat_map(move |count| (2..=side).map(move |side| vec![side; count]));
        cubes.filter(|sides| sides != instance.sides()).flat_map(|sides| Instance::new(&sides))
    }

    fn contest_form(instance: &Instance) -> Option<String> {
        // A lone side would be read as a cube.
        let is_plain = instance.is_whole() && !instance.is_closed() && instance.sides().len() > 1;
        is_plain.then(|| joined(instance.sides(), " ") + "\n")
    }
}
