//! How people write this puzzle.

use instant_insanity::{Colour, Cubes, InstantInsanity};
use puzzle_core::stack::SIDES;
use puzzle_read::{Field, Kind, Lines, Names, Notation, Reading, Record, Result, Schema, Value};

use super::{MAX_CUBES, colours, cubes, text};
use crate::puzzles::stack_table::read_stack;

/// The notation of instant-insanity.
pub struct Written;

impl Notation for Written {
    type Puzzle = InstantInsanity;

    const HEADLINE: &'static str = "Stacks ";
    const READ_TEXT: fn(&mut Lines) -> Result<()> = text::read;
    const SCHEMA: &'static Schema = &Schema {
        other_forms: &["pair1 pair2 pair3"],
        nouns: "cube block",
        answers: "solvable",
        plurals: "sets",
        most_items: MAX_CUBES,
        fields: &[
            // Opposite faces are next to each other.
            Field::new("front", Kind::Column).or("f"),
            Field::new("back", Kind::Column).or("b rear"),
            Field::new("right", Kind::Column).or("r"),
            Field::new("left", Kind::Column).or("l"),
            Field::new("up", Kind::Column).or("u top t"),
            Field::new("down", Kind::Column).or("d bottom"),
            Field::new("pair1", Kind::Part).or("frontback"),
            Field::new("pair2", Kind::Part).or("rightleft leftright"),
            Field::new("pair3", Kind::Part).or("updown topbottom"),
            Field::new("cubes", Kind::Items),
            Field::new("faces", Kind::Item).or("pairs"),
            Field::new("order", Kind::Setting).or("faceorder"),
            Field::new("n", Kind::Length),
        ],
        example: "GW BR RR / RG BB WG / WR WB GR / BR GW BW",
        ..Schema::EMPTY
    };

    fn read(record: &Record, names: &Names) -> Result<Reading<Cubes>> {
        colours::settled(cubes::faces(record, names)?, record)
    }

    fn read_witness(cubes: &Cubes, value: Value) -> Result<Reading<Vec<[Colour; 4]>>> {
        let colour = colours::among(cubes);
        let rows = read_stack(value, Self::HEADLINE)?;
        Ok(Reading::plain(rows.into_iter().map(|row| row.map(&colour)).collect()))
    }

    fn witness_columns(_: &Cubes) -> Vec<String> {
        SIDES.map(String::from).into()
    }

    fn is_witness_row(line: Value) -> bool {
        line.items().take(5).count() == 4
    }
}
