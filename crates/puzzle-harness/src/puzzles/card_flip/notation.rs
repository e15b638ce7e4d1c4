//! How people write this puzzle.

use card_flip::{CardFlip, Cards};
use puzzle_read::{
    Field, Kind, Notation, Reading, Result, SHORTENED, Schema, Value, is_explanation,
};

const MAX_CARDS: usize = 20_000_000;
pub(super) const FIELDS: &[Field] = &[
    Field::new("n", Kind::Length),
    Field::column("fronts", 1..=1000, 1..=2000).or("front"),
    Field::column("backs", 1..=1000, 1..=2000).or("back"),
    Field::new("cards", Kind::Items),
];

/// The notation of card-flip.
pub struct Written;

impl Notation for Written {
    type Puzzle = CardFlip;

    const HEADLINE: &'static str = "Smallest good number: ";
    const SCHEMA: &'static Schema = &Schema {
        nouns: "card",
        most_items: MAX_CARDS,
        fields: FIELDS,
        example: "fronts = [1,2,4], backs = [1,3,4]",
        ..Schema::EMPTY
    };

    fn read_witness(_: &Cards, value: Value) -> Result<Reading<Vec<usize>>> {
        if !is_explanation(value, Self::HEADLINE) {
            return value.numbers(MAX_CARDS).map(Reading::plain);
        }
        let flips = value.text().lines().find_map(|line| line.strip_prefix("Flip card"));
        let flips = flips.and_then(|flips| flips.trim_start_matches('s').split_once(", counting"));
        let has_none = ["Flip no card", "there is none"].iter().any(|it| value.contains(it));
        match flips.map(|(flips, _)| value.slice(flips)) {
            Some(flips) if flips.ends_with("more") => Err(flips.fault(SHORTENED)),
            Some(flips) => flips.numbers(MAX_CARDS).map(Reading::plain),
            None if has_none => Ok(Reading::plain(Vec::new())),
            None => Err(value.fault("the line that says which cards to flip is missing")),
        }
    }
}
