//! The crate as its callers use it: on its own, with no trait in scope.

use std::sync::Arc;

use snake_cube::{Budget, Chain, Change, CountError, Family, count, generate, repairs, solve};

const USUAL: &str = "SSTSTSTSTTTTSTSTTTSTTSTTTSS";

#[test]
fn a_slip_is_repaired() {
    for (mistyped, change) in [
        ("SSSSTSTSTTTTSTSTTTSTTSTTTSS", Change::MakeTurn(2)),
        ("SSSTTSTSTTTTSTSTTTSTTSTTTSS", Change::Swap(2)),
        ("SSSTSTSTTTTSTSTTTSTTSTTTSS", Change::AddTurn(1)),
        ("SSSTSTSTSTTTTSTSTTTSTTSTTTSS", Change::Remove(0)),
        ("STSTSTSTTTTSTSTTTSTTSTTTS", Change::AddEnds),
    ] {
        let repairs = repairs(&mistyped.parse().unwrap(), &Budget::unlimited());
        let usual = repairs.found.iter().find(|repair| repair.chain.to_string() == USUAL);
        assert_eq!((usual.map(|repair| repair.change), repairs.undecided), (Some(change), 0));
    }
}

#[test]
fn cancelled_work_claims_nothing() {
    let cancelled = Budget::unlimited().with_cancel_flag(Arc::new(true.into()));
    let chain = generate(Family::Mistyped, [5, 5, 5], 1).unwrap();
    let outcome = solve(&chain, &cancelled);
    assert_eq!((outcome.is_optimal(), outcome.answer(), outcome.bound()), (false, false, true));
    assert!(matches!(count(&chain, &cancelled), Err(CountError::Stopped(_))));
    assert!(repairs(&chain, &cancelled).undecided > 0);
}

#[test]
fn chains_read_back() {
    let chain = generate(Family::Solvable, [2, 3, 4], 1).unwrap();
    let json = serde_json::to_string(&chain).unwrap();
    assert_eq!(serde_json::from_str::<Chain>(&json).unwrap(), chain);
    let without_box: Chain = serde_json::from_str(&format!(r#"{{"chain":"{USUAL}"}}"#)).unwrap();
    assert_eq!(without_box.sides(), [3; 3]);
}

#[test]
fn a_unique_chain_has_one_folding() {
    let budget = snake_cube::Budget::unlimited();
    for (seed, side) in [(1, 3), (2, 3), (3, 3), (4, 4)] {
        let chain = snake_cube::generate_unique([side; 3], seed, &budget).unwrap().unwrap();
        assert_eq!(snake_cube::count(&chain, &budget).unwrap().distinct, 1);
    }
    assert_eq!(snake_cube::generate_unique([5; 3], 1, &budget), Err(snake_cube::Error::NoneUnique));
}
