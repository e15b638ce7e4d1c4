//! How people write this puzzle.

use cube_stack::{CubeStack, Cubes};
use puzzle_core::stack::SIDES;
use puzzle_read::{Field, Kind, Notation, Reading, Result, Schema, Value};

use super::MAX_CUBES;
use crate::puzzles::stack_table::read_stack;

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
        fields: &[
            Field { is_key: true, ..Field::new("n", Kind::Length) },
            Field::new("c1", Kind::Column).or("face1 side1 color1 colour1 front"),
            Field::new("c2", Kind::Column).or("face2 side2 color2 colour2 right"),
            Field::new("c3", Kind::Column).or("face3 side3 color3 colour3 back"),
            Field::new("c4", Kind::Column).or("face4 side4 color4 colour4 left"),
            Field::new("cubes", Kind::Items),
            // Known only so that it is refused, since the faces always go round the cube.
            Field::new("order", Kind::Setting).or("faceorder"),
            Field::new("faces", Kind::Item).or("sides colors colours"),
        ],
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
