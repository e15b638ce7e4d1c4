//! How people write this puzzle.

use puzzle_read::{Field, Kind, Lines, Names, Notation, Reading, Record, Result, Schema, Value};
use snake::{CubicSnake, Instance, Snake};

use super::path::{self, Extent};
use super::{case, stream, text, write};

/// The notation of snake.
pub struct Written;

impl Notation for Written {
    type Puzzle = CubicSnake;

    const HEADLINE: &'static str = path::HEADLINE;
    const READ_TEXT: fn(&mut Lines) -> Result<()> = text::read;
    const SCHEMA: &'static Schema = &Schema {
        other_forms: &["map", "rows cols", "width height", "length width", "width depth"],
        answers: "longest best maxlength",
        plurals: "boxes sizes grids boards levels",
        is_strict: true,
        fields: &[
            Field::new("box", Kind::Phrase)
                .or("boxsize size sides side n board grid gridsize cube dims dimensions shape"),
            Field::new("closed", Kind::Setting).or("loop closedloop isclosed isloop cycle"),
            Field::new("blocked", Kind::Setting).or("blockedcells obstacles holes"),
            Field::new("start", Kind::Setting).or("startcell"),
            Field::new("end", Kind::Setting).or("endcell finish goal"),
            Field::new("map", Kind::Part),
            Field::new("layers", Kind::Part),
            Field::new("rows", Kind::Part),
            Field::new("cols", Kind::Part).or("columns"),
            Field::new("length", Kind::Part),
            Field::new("width", Kind::Part),
            Field::new("height", Kind::Part),
            Field::new("depth", Kind::Part),
        ],
        example: "box = 4x4x4, blocked = (1,1,1), start = (0,0,0)",
        ..Schema::EMPTY
    };

    fn read(record: &Record, _: &Names) -> Result<Reading<Instance>> {
        case::instance(record).map(Reading::plain)
    }

    fn read_witness(instance: &Instance, value: Value) -> Result<Reading<Snake>> {
        path::witness(instance, value, Extent::Whole).map(|path| path.reading)
    }

    fn is_written_out(instance: &Instance, text: Value) -> bool {
        stream::is_moves(text.slice(text.text().trim_start_matches(char::is_numeric)))
            || path::is_layers(instance, text)
    }

    fn witness_columns(instance: &Instance) -> Vec<String> {
        write::axis_names(instance.sides().len())
    }
}
