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

#[test]
fn a_unique_set_has_one_solution() {
    let budget = instant_insanity::Budget::unlimited();
    for (seed, n) in (1..).zip([3, 4, 4, 4, 5, 12]) {
        let cubes = instant_insanity::generate_unique(n, seed, &budget).unwrap().unwrap();
        assert_eq!(instant_insanity::count(&cubes, &budget).unwrap().raw, 8);
    }
    assert_eq!(
        instant_insanity::generate_unique(2, 1, &budget),
        Err(instant_insanity::Error::NoneUnique)
    );
}

#[test]
fn top_and_bottom_follow_a_real_turn() {
    let cube = instant_insanity::Cubes::new(vec![[["F", "B"], ["R", "L"], ["U", "D"]]]).unwrap();
    // As given; turned to the left; upside down; tipped backwards; tipped to the right.
    for (sides, top) in [("FRBL", "U"), ("RBLF", "U"), ("FLBR", "D"), ("DRUL", "F"), ("FUBD", "L")]
    {
        let shown = [0, 1, 2, 3].map(|side| sides[side..=side].into());
        assert_eq!(cube.top_and_bottom(0, &shown).unwrap()[0].to_string(), top);
    }
}

#[test]
fn a_stack_that_is_given_needs_no_search() {
    use instant_insanity::{Budget, Family, InstantInsanity, Puzzle, generate, solve};
    let cubes = generate(Family::ALL[0], 30, 1).unwrap();
    let stack = solve(&cubes, &Budget::unlimited()).into_witness();
    let outcome = InstantInsanity::solve_from(&cubes, stack, &Budget::unlimited()).unwrap();
    assert_eq!((outcome.answer(), outcome.nodes()), (true, 0));
}
