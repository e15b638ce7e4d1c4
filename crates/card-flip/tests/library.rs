//! The crate as its callers use it: on its own, with no trait in scope.

use card_flip::{Budget, Cards, Family, Violation, check, generate, published, solve};
use serde_json::{from_str, json, to_value};

#[test]
fn an_outcome_prints_compares_and_serialises() {
    let cards: Cards = from_str(r#"{"fronts":[1,2,4,4,7],"backs":[1,3,4,1,3]}"#).unwrap();
    let outcome = solve(&cards, &Budget::unlimited());
    let reason = "each smaller number is on both sides of one card, or on no card";
    assert_eq!(outcome.to_string(), format!("2, proved: {reason}"));
    assert_eq!(outcome, outcome.clone());
    assert_ne!(outcome, solve(&Cards::new(vec![2], vec![3]).unwrap(), &Budget::unlimited()));
    assert_eq!(
        to_value(&outcome).unwrap(),
        json!({"puzzle": "card-flip", "answer": 2, "optimal": true, "bound": 2, "reason": reason, "nodes": 0, "witness": [1]})
    );
    assert_eq!(check(&cards, &[9]), Err(Violation::NoSuchCard(9)));
}

#[test]
fn cards_read_back_and_stay_valid() {
    for &family in Family::ALL {
        let cards = generate(family, 20, 1).unwrap();
        assert_eq!(from_str::<Cards>(&to_value(&cards).unwrap().to_string()).unwrap(), cards);
        assert_eq!(Family::named(&family.to_string()), Some(family));
    }
    let zero = from_str::<Cards>(r#"{"fronts":[0],"backs":[1]}"#).unwrap_err();
    assert!(zero.to_string().contains("positive"));
}

#[test]
fn a_wrong_solver_is_told_its_cases() {
    let tally = published().test(|cards| cards.backs()[0]);
    assert!(!tally.all_passed());
    assert_eq!(tally.failures[0], "published:1: leetcode-1: expected 2, got 1");
}

#[test]
fn any_legal_witness_is_explained_as_it_is() {
    let cards = Cards::new(vec![1, 5, 1, 1], vec![2, 6, 3, 4]).unwrap();
    let flips = vec![3, 2, 0];
    assert_eq!(check(&cards, &flips), Ok(1));
    let text = card_flip::explain(&cards, &card_flip::Outcome::bounded(1, flips, 1));
    assert!(text.ends_with("face up:   2, 5, 3, 4\nface down: 1, 6, 1, 1\n"), "{text}");
    assert!(!text.contains("Optimal"), "{text}");
}
