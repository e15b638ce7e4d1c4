//! This puzzle's fixture sets.

#[test]
fn every_set_passes() {
    let sets = snake::fixture::Set::<snake::CubicSnake>::verify_folder("../../fixtures/snake");
    let tally = sets.unwrap();
    assert!(tally.all_passed(), "{tally}");
}
