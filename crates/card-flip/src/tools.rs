//! How people write, read and practise this puzzle.

use puzzle_core::Rng;
use puzzle_core::prose::joined;
use puzzle_core::text::{Fault, Record, SHORTENED, Value};
use puzzle_core::tools::{Field, Method, Reading, Shape, Tools, family_of, lowerings, removals};

use crate::{CardFlip, Cards, Error, Family, Outcome, generator};

const MAX_CARDS: usize = 20_000_000;

impl Tools for CardFlip {
    const ABOUT: &'static str = "the smallest number that flipping cards can hide";
    const HELP: &'static str = include_str!("help.txt");
    const FIELDS: &'static [Field] = &[
        Field::new(&["n"], Shape::Length),
        Field::new(&["fronts", "front"], Shape::Column).with_cues(&["card"]),
        Field::new(&["backs", "back"], Shape::Column),
    ];
    const FAMILIES: &'static [&'static str] = generator::FAMILIES;
    const DEFAULT_SIZE: usize = 10;
    const PUBLISHED: &'static str = crate::PUBLISHED;
    const HEADLINE: Option<&'static str> = Some("Smallest good number: ");
    const METHOD: Option<Method> = Some(
        Method::new("Solution", "flipgame", Self::FIELDS.split_at(1).1, ['[', ']'])
            .as_on_leetcode(),
    );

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

    fn explain(cards: &Cards, outcome: &Outcome<Self>) -> String {
        crate::explain(cards, outcome)
    }

    fn generate(family: &str, size: usize, rng: &mut Rng) -> Result<Cards, String> {
        if size > MAX_CARDS {
            return Err(format!("the limit is {MAX_CARDS} cards"));
        }
        generator::from_rng(family_of(family, Family::named)?, size, rng)
            .map_err(|error| error.to_string())
    }

    fn trial(index: usize, rng: &mut Rng) -> Cards {
        generator::deal(&generator::trial(index, rng)).expect("trials are valid")
    }

    fn shrink(cards: &Cards) -> impl Iterator<Item = Cards> {
        let cards: Vec<_> =
            cards.fronts().iter().zip(cards.backs()).map(|(&f, &b)| [f, b]).collect();
        removals(cards.clone(), 1).chain(lowerings(cards)).flat_map(|it| generator::deal(&it))
    }

    fn arguments(cards: &Cards) -> Vec<Vec<u32>> {
        vec![cards.fronts().to_vec(), cards.backs().to_vec()]
    }

    fn contest_form(cards: &Cards) -> Option<String> {
        let (fronts, backs) = (joined(cards.fronts(), " "), joined(cards.backs(), " "));
        Some(format!("{}\n{fronts}\n{backs}\n", cards.fronts().len()))
    }
}
