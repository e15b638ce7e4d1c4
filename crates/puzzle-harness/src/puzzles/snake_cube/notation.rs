//! How people write this puzzle.

use puzzle_read::text::{Fault, Record, Value};
use puzzle_read::{Field, Notation, Reading, Shape, WitnessNotation};
use snake_cube::{Chain, SnakeCube, best_place};

use super::{folding, read};

/// The notation of snake-cube.
pub struct Written;

impl Notation for Written {
    type Puzzle = SnakeCube;

    const FIELDS: &'static [Field] = &[
        Field::new(&["chain", "snake"], Shape::Phrase),
        Field::new(&["box"], Shape::Setting).with_cues(&["width", "height", "depth"]),
    ];
    const EXAMPLE: &'static str = "STTTTTTS 2 2 2";

    fn read(record: &Record) -> Result<Reading<Chain>, Fault> {
        read::chain(record)
    }

    fn is_phrase(line: Value) -> bool {
        read::looks_like_chain(line)
    }

    fn is_nearly_phrase(line: Value) -> bool {
        read::is_nearly_chain(line)
    }
}

impl WitnessNotation for Written {
    const HEADLINE: &'static str = "Folds into ";

    fn read_witness(chain: &Chain, value: Value) -> Result<Reading<Vec<[usize; 3]>>, Fault> {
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
