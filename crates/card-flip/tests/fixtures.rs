//! This puzzle's fixture sets.

#[test]
fn every_set_passes() {
    let sets =
        card_flip::fixture::Set::<card_flip::CardFlip>::verify_folder("../../fixtures/card-flip");
    let tally = sets.unwrap();
    assert!(tally.all_passed(), "{tally}");
}
