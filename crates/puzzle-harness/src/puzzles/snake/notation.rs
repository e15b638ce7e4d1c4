//! How people write this puzzle.

use puzzle_read::text::{Fault, Record, Value};
use puzzle_read::{Field, Notation, Reading, Shape, WitnessNotation};
use snake::{CubicSnake, Instance, Snake};

use super::read::{self, Extent};
use super::{stream, write};

/// The notation of snake.
pub struct Written;

impl Notation for Written {
    type Puzzle = CubicSnake;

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
    const EXAMPLE: &'static str = "2 2 2";
    const TAKES_RANGES: bool = true;

    fn read(record: &Record) -> Result<Reading<Instance>, Fault> {
        read::instance(record).map(Reading::plain)
    }

    fn is_phrase(line: Value) -> bool {
        read::looks_like_box(line)
    }

    fn is_nearly_phrase(line: Value) -> bool {
        read::is_nearly_box(line)
    }
}

impl WitnessNotation for Written {
    const HEADLINE: &'static str = "Longest ";

    fn read_witness(instance: &Instance, value: Value) -> Result<Reading<Snake>, Fault> {
        read::witness(instance, value, Extent::Whole).map(|path| path.reading)
    }

    fn is_written_out(instance: &Instance, text: Value) -> bool {
        Self::is_explanation(text) || stream::is_moves(text) || read::is_layers(instance, text)
    }

    fn witness_columns(instance: &Instance) -> Vec<String> {
        write::axis_names(instance.sides().len())
    }
}
