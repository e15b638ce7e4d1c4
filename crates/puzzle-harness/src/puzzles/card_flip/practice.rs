//! Cases to practise on.

use card_flip::{CardFlip, Cards, Family};
use puzzle_core::Rng;
use puzzle_core::fixture::Set;
use puzzle_core::prose::joined;
use puzzle_judge::{Cases, Method, Parameter, Site, lowerings, removals};

use super::MAX_CARDS;

use crate::practice::Practice;

impl Practice for CardFlip {
    const FAMILIES: &'static [&'static str] = Family::NAMES;
    const DEFAULT_SIZE: usize = 10;
    const SITE: Option<Site<Self>> = Some(Site {
        method: Method {
            class: "Solution",
            name: "flipgame",
            parameters: &[Parameter::List("fronts"), Parameter::List("backs")],
            brackets: ['[', ']'],
            shares_process: true,
            gives_tuples: false,
            checks_memory: true,
        },
        arguments: |cards| vec![cards.fronts().to_vec(), cards.backs().to_vec()],
    });

    fn published() -> Set<Self> {
        card_flip::published()
    }

    fn generate(family: usize, size: usize, rng: &mut Rng) -> Result<Cards, String> {
        check_size(size)?;
        card_flip::generate_from(Family::ALL[family], size, rng).map_err(|error| error.to_string())
    }

    fn trial(index: usize, rng: &mut Rng) -> Cards {
        // The site allows 1,000 cards with numbers up to 2,000.
        let count = [1, 2, 3, rng.within(4..=9), rng.within(10..=60), 1000, 5][index % 7];
        let top = [4, 2000, 12, 2000, 300][index % 5];
        Cards::from_pairs(&trial(index, count, top, |rng| rng.below(5), rng))
            .expect("trials are valid")
    }

    fn trial_of_size(index: usize, size: usize, rng: &mut Rng) -> Result<Cards, String> {
        check_size(size)?;
        let top = [2 * size, 2 * size, size / 10 + 4, 2 * size, size + 1][index % 5];
        // Large cases are few, so their answers take the kinds in turn.
        Cards::from_pairs(&trial(index, size, top, |_| index % 5, rng))
            .map_err(|error| error.to_string())
    }

    fn shrink(cards: &Cards) -> Cases<'_, Self> {
        let cards: Vec<_> =
            cards.fronts().iter().zip(cards.backs()).map(|(&f, &b)| [f, b]).collect();
        Box::new(
            removals(cards.clone(), 1)
                .chain(lowerings(cards))
                .flat_map(|it| Cards::from_pairs(&it)),
        )
    }

    fn contest_form(cards: &Cards) -> Option<String> {
        let (fronts, backs) = (joined(cards.fronts(), " "), joined(cards.backs(), " "));
        Some(format!("{}\n{fronts}\n{backs}\n", cards.fronts().len()))
    }
}

fn check_size(size: usize) -> Result<(), String> {
    match size {
        1..=MAX_CARDS => Ok(()),
        0 => Err(Cards::from_pairs(&[]).expect_err("a deck has a card").to_string()),
        _ => Err(format!("the limit is {MAX_CARDS} cards")),
    }
}

/// A case for the judge, with numbers up to `top`. `kind` picks one of five kinds of answer.
///
/// Stuck numbers, and free cards that repeat them, hide one deciding card.
fn trial(
    index: usize,
    count: usize,
    top: usize,
    kind: impl Fn(&mut Rng) -> usize,
    rng: &mut Rng,
) -> Vec<[u32; 2]> {
    if index % 11 == 10 {
        return (0..count).map(|_| [0; 2].map(|_| rng.within(1..=top) as u32)).collect();
    }
    let good = [top, rng.within(1..=top), 1.max(top - 1), rng.within(1..=top), 1][kind(rng)] as u32;
    let other = |rng: &mut Rng| (good + rng.within(1..=top - 1) as u32 - 1) % top as u32 + 1;
    let doubles = (count - 1).div_ceil([1, 2, 2][rng.below(3)]).max(1);
    let mut cards: Vec<[u32; 2]> = (0..doubles).map(|_| [other(rng); 2]).collect();
    while cards.len() < count {
        cards.push([0; 2].map(|_| cards[rng.below(doubles)][0]));
    }
    let partner = cards[0][0];
    let decider = match index % 4 {
        0 => [good, partner],
        1 => [partner, good],
        2 => [good, other(rng)],
        _ => [partner; 2],
    };
    cards.pop();
    rng.shuffle(&mut cards);
    cards.insert([0, cards.len(), rng.below(count)][index % 3], decider);
    cards
}
