//! How people write, read and practise this puzzle.

use puzzle_core::Rng;
use puzzle_core::prose::{joined, listed};
use puzzle_core::text::{Fault, Record, Value};
use puzzle_core::tools::{Field, Reading, Shape, Tools, lowerings, removals};

use crate::{CardFlip, Cards, Error, Outcome, generator};

const MAX_CARDS: usize = 20_000_000;

impl Tools for CardFlip {
    const ABOUT: &'static str = "the smallest number that flipping cards can hide";
    const FIELDS: &'static [Field] = &[
        Field::new(&["n"], Shape::Length),
        Field::new(&["fronts", "front"], Shape::Column),
        Field::new(&["backs", "back"], Shape::Column),
    ];
    const FAMILIES: &'static [&'static str] = generator::FAMILIES;
    const DEFAULT_SIZE: usize = 10;
    const PUBLISHED: &'static str = include_str!("../published.jsonl");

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

    fn read_witness(_: &Cards, value: Value) -> Result<Reading<Vec<usize>>, Fault> {
        value.numbers(MAX_CARDS).map(Reading::plain)
    }

    fn explain(cards: &Cards, outcome: &Outcome<Self>) -> String {
        let (good, flips) = (outcome.answer(), outcome.witness());
        let reason = joined(outcome.reason(), "");
        if good == 0 {
            return format!("Smallest good number: 0, as there is none\nOptimal: {reason}.\n");
        }
        let action = match flips.len() {
            0 => "Flip no card.".to_owned(),
            1 => format!("Flip card {}, counting from 0.", flips[0]),
            _ => format!("Flip cards {}, counting from 0.", listed(flips)),
        };
        let after = |stays: &[u32], comes: &[u32]| {
            let side = |card| if flips.binary_search(&card).is_ok() { comes } else { stays };
            listed((0..stays.len()).map(|card| side(card)[card]))
        };
        let (up, down) =
            (after(cards.fronts(), cards.backs()), after(cards.backs(), cards.fronts()));
        format!(
            "Smallest good number: {good}\nOptimal: {reason}.\n\n\
             {action} Then {good} lies face down, and no card shows it.\n\
             face up:   {up}\nface down: {down}\n"
        )
    }

    fn generate(family: &str, size: usize, rng: &mut Rng) -> Result<Cards, String> {
        if size > MAX_CARDS {
            return Err(format!("the limit is {MAX_CARDS} cards"));
        }
        generator::deal(&generator::family(family, size, rng)).map_err(|error| error.to_string())
    }

    fn trial(index: usize, rng: &mut Rng) -> Cards {
        generator::deal(&generator::trial(index, rng)).expect("trials are valid")
    }

    fn shrink(cards: &Cards) -> impl Iterator<Item = Cards> {
        let cards: Vec<_> =
            cards.fronts().iter().zip(cards.backs()).map(|(&f, &b)| [f, b]).collect();
        removals(cards.clone(), 1).chain(lowerings(cards)).flat_map(|it| generator::deal(&it))
    }

    fn contest_form(cards: &Cards) -> Option<String> {
        let (fronts, backs) = (joined(cards.fronts(), " "), joined(cards.backs(), " "));
        Some(format!("{}\n{fronts}\n{backs}\n", cards.fronts().len()))
    }
}
