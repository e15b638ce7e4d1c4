//! How people write this puzzle.

use card_flip::{CardFlip, Cards, Error};
use puzzle_read::text::{Fault, Record, SHORTENED, Value};
use puzzle_read::{Field, Notation, Reading, Shape, WitnessNotation};

use super::MAX_CARDS;

/// The notation of card-flip.
pub struct Written;

impl Notation for Written {
    type Puzzle = CardFlip;

    const FIELDS: &'static [Field] = &[
        Field::new(&["n"], Shape::Length),
        Field::new(&["fronts", "front"], Shape::Column).with_cues(&["card"]),
        Field::new(&["backs", "back"], Shape::Column),
    ];
    const EXAMPLE: &'static str = "1 ⏎ 4 ⏎ 1";

    fn read(record: &Record) -> Result<Reading<Cards>, Fault> {
        let fronts = record.need("fronts")?.numbers(MAX_CARDS)?;
        let backs = record.need("backs")?.numbers(MAX_CARDS)?;
        record.check_length("n", "fronts", fronts.len(), "number")?;
        Cards::new(fronts, backs).map(Reading::plain).map_err(|error| match error {
            Error::Zero { card, on_back: false } => record.fault_in("fronts", Some(card), error),
            Error::Zero { card, on_back: true } => record.fault_in("backs", Some(card), error),
            _ => record.fault_in("backs", None, error),
        })
    }
}

impl WitnessNotation for Written {
    const HEADLINE: &'static str = "Smallest good number: ";

    fn read_witness(_: &Cards, value: Value) -> Result<Reading<Vec<usize>>, Fault> {
        if !Self::is_explanation(value) {
            return value.numbers(MAX_CARDS).map(Reading::plain);
        }
        let flips = value.text().lines().find_map(|line| line.strip_prefix("Flip card"));
        let flips = flips.and_then(|flips| flips.trim_start_matches('s').split_once(", counting"));
        match flips.map(|(flips, _)| value.slice(flips)) {
            Some(flips) if flips.text().ends_with("more") => Err(flips.fault(SHORTENED)),
            Some(flips) => flips.numbers(MAX_CARDS).map(Reading::plain),
            None if ["Flip no card", "there is none"]
                .iter()
                .any(|it| value.text().contains(it)) =>
            {
                Ok(Reading::plain(Vec::new()))
            }
            None => Err(value.fault("the line that says which cards to flip is missing")),
        }
    }
}
