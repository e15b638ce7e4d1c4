//! This puzzle's fixture sets.

#[test]
fn every_set_passes() {
    let sets = instant_insanity::fixture::Set::<instant_insanity::InstantInsanity>::verify_folder(
        "../../fixtures/instant-insanity",
    );
    let tally = sets.unwrap();
    assert!(tally.all_passed(), "{tally}");
}
