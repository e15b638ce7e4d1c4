//! How people write this puzzle.

use cube_stack::{CubeStack, Cubes};
use puzzle_core::stack::SIDES;
use puzzle_read::{Field, Kind, Notation, Reading, Result, Schema, Value};

use crate::puzzles::stack_table::read_stack;

const MAX_CUBES: usize = 2_000_000;
pub(super) const MOST_ON_THE_SITE: usize = 8;

pub(super) const FIELDS: &[Field] = &[
    Field { is_key: true, ..Field::new("n", Kind::Length) },
    face("c1").or("face1 side1 color1 colour1 front"),
    face("c2").or("face2 side2 color2 colour2 right"),
    face("c3").or("face3 side3 color3 colour3 back"),
    face("c4").or("face4 side4 color4 colour4 left"),
    Field::new("cubes", Kind::Items),
    // Known only so that it is refused, since the faces always go round the cube.
    Field::new("order", Kind::Setting).or("faceorder"),
    Field::new("faces", Kind::Item).or("sides colors colours"),
];

const fn face(name: &'static str) -> Field {
    Field { is_within_length: true, ..Field::column(name, 2..=MOST_ON_THE_SITE, 1..=i32::MAX) }
}

/// The notation of cube-stack.
pub struct Written;

impl Notation for Written {
    type Puzzle = CubeStack;

    const HEADLINE: &'static str = "Tallest stack: ";
    const SCHEMA: &'static Schema = &Schema {
        nouns: "cube block",
        is_ordered: true,
        answers: "height",
        most_items: MAX_CUBES,
        fields: FIELDS,
        example: "c1 = [1,1], c2 = [2,1], c3 = [1,2], c4 = [2,2]",
        ..Schema::EMPTY
    };

    fn read_witness(_: &Cubes, value: Value) -> Result<Reading<Vec<[u32; 4]>>> {
        let cube =
            |[a, b, c, d]: [Value; 4]| Ok([a.number()?, b.number()?, c.number()?, d.number()?]);
        let rows = read_stack(value, Self::HEADLINE)?;
        rows.into_iter().map(cube).collect::<Result<_>>().map(Reading::plain)
    }

    fn witness_columns(_: &Cubes) -> Vec<String> {
        SIDES.map(String::from).into()
    }
}
