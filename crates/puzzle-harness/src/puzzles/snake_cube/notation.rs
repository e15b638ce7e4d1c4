//! How people write this puzzle.

use puzzle_read::{Field, Kind, Lines, Names, Notation, Reading, Record, Result, Schema, Value};
use snake_cube::{Chain, SnakeCube, best_place};

use super::{chain, folding, text};

/// The notation of snake-cube.
pub struct Written;

impl Notation for Written {
    type Puzzle = SnakeCube;

    const HEADLINE: &'static str = folding::HEADLINE;
    const READ_TEXT: fn(&mut Lines) -> Result<()> = text::read;
    const SCHEMA: &'static Schema = &Schema {
        nouns: "segment run cube",
        is_ordered: true,
        answers: "solvable folds foldable",
        plurals: "chains snakes",
        fields: &[
            Field::new("chain", Kind::Items)
                .or("snake runs segments lengths segmentlengths sequence pattern joints"),
            Field::new("link", Kind::Item).or("length type kind joint"),
            Field::new("box", Kind::Setting).or("size target dims dimensions"),
            Field::new("width", Kind::Setting),
            Field::new("height", Kind::Setting),
            Field::new("depth", Kind::Setting),
        ],
        example: "SSTSTSTSTTTTSTSTTTSTTSTTTSS 3x3x3",
        ..Schema::EMPTY
    };

    fn read(record: &Record, _: &Names) -> Result<Reading<Chain>> {
        chain::read(record)
    }

    fn read_witness(chain: &Chain, value: Value) -> Result<Reading<Vec<[usize; 3]>>> {
        let places = folding::places(chain, value)?;
        Ok(places.reading(best_place(chain, &places.all).to_vec()))
    }

    fn is_written_out(chain: &Chain, text: Value) -> bool {
        folding::is_written_out(chain, text)
    }

    fn witness_columns(_: &Chain) -> Vec<String> {
        ["x", "y", "z"].map(String::from).into()
    }
}
