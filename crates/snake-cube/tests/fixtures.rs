//! This puzzle's fixture sets.

#[test]
fn every_set_passes() {
    let sets = snake_cube::fixture::Set::<snake_cube::SnakeCube>::verify_folder(
        "../../fixtures/snake-cube",
    );
    let tally = sets.unwrap();
    assert!(tally.all_passed(), "{tally}");
}
