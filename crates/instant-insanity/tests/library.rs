//! The crate as its callers use it: on its own, with no trait in scope.

use std::sync::Arc;

use instant_insanity::{Budget, Colour, CountError, Cubes, Family, count, generate, solve};

#[test]
fn cancelled_work_claims_nothing() {
    let cancelled = Budget::unlimited().with_cancel_flag(Arc::new(true.into()));
    let cubes = generate(Family::Planted, 300, 1).unwrap();
    let outcome = solve(&cubes, &cancelled);
    assert_eq!((outcome.is_optimal(), outcome.answer(), outcome.bound()), (false, false, true));
    assert!(matches!(count(&cubes, &cancelled), Err(CountError::Stopped(_))));
}

#[test]
fn cubes_read_back_with_names_and_numbers() {
    let json = r#"{"cubes":[[["red",1],[2,"02"],["blue","blue"]]]}"#;
    let cubes: Cubes = serde_json::from_str(json).unwrap();
    assert_eq!(cubes.pairs()[0][1], [Colour::Number(2), Colour::from("02")]);
    assert_eq!(serde_json::to_string(&cubes).unwrap(), json);
    assert!(serde_json::from_str::<Cubes>(r#"{"cubes":[]}"#).is_err());
}

#[test]
fn a_long_chain_of_cubes_takes_no_search() {
    let chain = (0..10_000_u32)
        .map(|cube| [[cube, cube + 1], [cube, cube + 1], [cube + 20_000, cube + 20_001]]);
    let apart =
        (0..10_000_u32).map(|cube| [0, 2, 4].map(|face| [6 * cube + face, 6 * cube + face + 1]));
    for pairs in [chain.collect(), apart.collect()] {
        let outcome = solve(&Cubes::new::<u32>(pairs).unwrap(), &Budget::unlimited());
        assert_eq!((outcome.answer(), outcome.nodes()), (true, 0));
    }
}
