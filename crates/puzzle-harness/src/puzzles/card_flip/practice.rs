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
        if size > MAX_CARDS {
            return Err(format!("the limit is {MAX_CARDS} cards"));
        }
        card_flip::generate_from(Family::ALL[family], size, rng).map_err(|error| error.to_string())
    }

    fn trial(index: usize, rng: &mut Rng) -> Cards {
        Cards::from_pairs(&trial(index, rng)).expect("trials are valid")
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

/// A case for the judge: at most 1,000 cards with numbers up to 2,000.
///
/// Stuck numbers, and free cards that repeat them, hide one deciding card.
fn trial(index: usize, rng: &mut Rng) -> Vec<[u32; 2]> {
    let count = [1, 2, 3, rng.within(4..=9), rng.within(10..=60), 1000, 5][index % 7];
    let top = [4, 2000, 12, 2000, 300][index % 5];
    if index % 11 == 10 {
        return (0..count).map(|_| [0; 2].map(|_| rng.within(1..=top) as u32)).collect();
    }
    let good =
        [top, rng.within(1..=top), 1.max(top - 1), rng.within(1..=top), 1][rng.below(5)] as u32;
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
