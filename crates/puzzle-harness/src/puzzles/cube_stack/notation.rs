//! How people write this puzzle.

use cube_stack::{CubeStack, Cubes, Error};
use puzzle_core::stack::SIDES;
use puzzle_read::text::{Fault, Record, Value};
use puzzle_read::{Field, Notation, Reading, Shape, WitnessNotation, read_table};

use super::MAX_CUBES;

const FACES: [&str; 4] = ["c1", "c2", "c3", "c4"];

/// The notation of cube-stack.
pub struct Written;

impl Notation for Written {
    type Puzzle = CubeStack;

    const FIELDS: &'static [Field] = &[
        Field::new(&["n"], Shape::Length),
        Field::new(&["c1", "face1", "front"], Shape::Column).with_cues(&["cube"]),
        Field::new(&["c2", "face2", "right"], Shape::Column),
        Field::new(&["c3", "face3", "back"], Shape::Column),
        Field::new(&["c4", "face4", "left"], Shape::Column),
    ];
    const EXAMPLE: &'static str = "2 ⏎ 1 1 ⏎ 2 2 ⏎ 2 2 ⏎ 1 1";
    const IS_ORDERED: bool = true;

    fn read(record: &Record) -> Result<Reading<Cubes>, Fault> {
        let [c1, c2, c3, c4] = FACES.map(|name| record.need(name)?.numbers(MAX_CUBES));
        let (c1, c2, c3, c4) = (c1?, c2?, c3?, c4?);
        record.check_length("n", "c1", c1.len(), "colour")?;
        let cubes = Cubes::from_faces(c1.len(), [&c1, &c2, &c3, &c4]);
        cubes.map(Reading::plain).map_err(|error| match error {
            Error::WrongLength { face, .. } => record.fault_in(FACES[face], None, error),
            Error::White { cube, face } => record.fault_in(FACES[face], Some(cube), error),
            _ => record.fault(error),
        })
    }
}

impl WitnessNotation for Written {
    const HEADLINE: &'static str = "Tallest stack: ";

    fn read_witness(_: &Cubes, value: Value) -> Result<Reading<Vec<[u32; 4]>>, Fault> {
        if Self::is_explanation(value) {
            let cube =
                |[a, b, c, d]: [Value; 4]| Ok([a.number()?, b.number()?, c.number()?, d.number()?]);
            return read_table(value)?
                .into_iter()
                .map(cube)
                .collect::<Result<_, _>>()
                .map(Reading::plain);
        }
        let cube = |row: Value| {
            let colours = row.numbers(MAX_CUBES)?.try_into();
            colours.map_err(|_| row.expected("four colours: front, right, back, left"))
        };
        value.rows().map(cube).collect::<Result<_, _>>().map(Reading::plain)
    }

    fn witness_columns(_: &Cubes) -> Vec<String> {
        SIDES.map(String::from).into()
    }
}
