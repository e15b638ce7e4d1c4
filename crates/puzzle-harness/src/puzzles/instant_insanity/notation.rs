//! How people write this puzzle.

use instant_insanity::{Colour, Cubes, InstantInsanity};
use puzzle_core::stack::SIDES;
use puzzle_read::text::{Fault, Record, Value};
use puzzle_read::{Field, Notation, Reading, Shape, WitnessNotation, read_table};

use super::{MAX_CUBES, read};

/// The notation of instant-insanity.
pub struct Written;

impl Notation for Written {
    type Puzzle = InstantInsanity;

    const FIELDS: &'static [Field] =
        &[Field::new(&["cubes"], Shape::Paragraph), Field::new(&["order"], Shape::Setting)];
    const EXAMPLE: &'static str = "GW BR RR ⏎ RG BB WG";

    fn read(record: &Record) -> Result<Reading<Cubes>, Fault> {
        read::cubes(record)
    }

    fn is_phrase(line: Value) -> bool {
        read::looks_like_cube(line)
    }

    fn is_nearly_phrase(line: Value) -> bool {
        read::is_nearly_cube(line)
    }

    fn is_item_header(names: &[&str]) -> bool {
        read::order_of(names).is_some()
    }

    fn is_item_part(name: &str) -> bool {
        read::face_named(name).is_some()
    }
}

impl WitnessNotation for Written {
    const HEADLINE: &'static str = "Stacks ";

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

    fn witness_columns(_: &Cubes) -> Vec<String> {
        SIDES.map(String::from).into()
    }

    fn is_witness_row(line: Value) -> bool {
        line.items().take(5).count() == 4
    }
}
