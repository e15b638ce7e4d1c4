//! The solver's output, for review: a case for each reason and each method.

use card_flip::{Budget, Cards, Family, check, explain, generate, solve};

fn snapshot(name: &str, cards: Cards) {
    let outcome = solve(&cards, &Budget::unlimited());
    assert_eq!(check(&cards, outcome.witness()), Ok(outcome.answer()));
    let digest = puzzle_core::digest(outcome.witness().iter().map(|&card| card as u64));
    insta::assert_snapshot!(
        name,
        format!("{}\ndigest {digest:016x}", explain(&cards, &outcome)),
        ""
    );
}

fn cards(fronts: &[u32], backs: &[u32]) -> Cards {
    Cards::new(fronts.to_vec(), backs.to_vec()).unwrap()
}

#[test]
fn reasons() {
    snapshot("smaller_are_stuck", cards(&[2, 1, 2, 9, 2], &[3, 1, 4, 2, 1]));
    snapshot("all_are_stuck", cards(&[3, 4, 3, 4, 4], &[3, 4, 4, 3, 4]));
}

#[test]
fn methods() {
    snapshot("lowest_free_number", generate(Family::Uniform, 1000, 1).unwrap());
    snapshot("window", cards(&[1, 2, 3, 1, 4, 4], &[1, 2, 3, 2, 3, 5]));
    snapshot("hash_set", cards(&[1, 1, 500, 500, 7000, 9000], &[1, 500, 500, 9000, 1, 7000]));
    snapshot("half_stuck", generate(Family::Half, 100_000, 1).unwrap());
}
