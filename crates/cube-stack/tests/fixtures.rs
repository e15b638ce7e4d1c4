//! This puzzle's fixture sets.

#[test]
fn every_set_passes() {
    let sets = cube_stack::fixture::Set::<cube_stack::CubeStack>::verify_folder(
        "../../fixtures/cube-stack",
    );
    let tally = sets.unwrap();
    assert!(tally.all_passed(), "{tally}");
}
