//! The solver against brute force.

use std::collections::BTreeSet;

use card_flip::{Budget, Cards, Error, flipgame, reference};
use puzzle_core::Rng;

fn solved(cards: &Cards) -> u32 {
    let outcome = card_flip::solve(cards, &Budget::unlimited());
    assert_eq!(card_flip::check(cards, outcome.witness()), Ok(outcome.answer()), "{cards:?}");
    assert_eq!(flipgame(cards.fronts(), cards.backs()), Ok(outcome.answer()), "{cards:?}");
    outcome.answer()
}

#[test]
fn agrees_with_trying_every_flip() {
    let pools = [[1, 2, 3, 4], [1, 7, 2000, 1 << 20], [5, u32::MAX - 2, u32::MAX - 1, u32::MAX]];
    let mut rng = Rng::new(1);
    for round in 0..6000 {
        let mut side = || (0..1 + round % 8).map(|_| pools[round % 3][rng.below(4)]).collect();
        let cards = Cards::new(side(), side()).unwrap();
        assert_eq!(solved(&cards), reference::smallest_good(&cards), "{cards:?}");
    }
}

#[test]
fn agrees_with_the_definition_when_most_numbers_are_stuck() {
    let mut rng = Rng::new(2);
    for round in 0..300 {
        let (count, spacing) = (rng.within(1..=600), [1, 1000, 1 << 22][round % 3]);
        let mut number = || rng.within(1..=1 + count / 9) as u32 * spacing;
        let fronts: Vec<u32> = (0..count).map(|_| number()).collect();
        let backs: Vec<u32> =
            (0..count).map(|card| if card % 2 == 0 { fronts[card] } else { number() }).collect();
        let stuck: BTreeSet<_> =
            fronts.iter().zip(&backs).filter(|(a, b)| a == b).map(|it| it.0).collect();
        let expected = fronts.iter().chain(&backs).filter(|it| !stuck.contains(it)).min().copied();
        assert_eq!(solved(&Cards::new(fronts, backs).unwrap()), expected.unwrap_or(0));
    }
}

#[test]
fn the_plain_function_refuses_bad_cards() {
    assert_eq!(flipgame(&[], &[]), Err(Error::Empty));
    assert_eq!(flipgame(&[1], &[1, 2]), Err(Error::Uneven { fronts: 1, backs: 2 }));
    assert_eq!(flipgame(&[1, 2], &[1, 0]), Err(Error::Zero { card: 1, on_back: true }));
    assert_eq!(flipgame(&[1, 0], &[2, 0]), Err(Error::Zero { card: 1, on_back: false }));
}
