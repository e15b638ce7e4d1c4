//! The solver's output, for review: a case for each reason and each method.

use cube_stack::{Budget, Cubes, Family, check, explain, generate, obstacle, solve};

/// The first cubes a row each, and a digest of them all.
fn snapshot(name: &str, cubes: Cubes) {
    let outcome = solve(&cubes, &Budget::unlimited());
    assert_eq!(check(&cubes, outcome.witness()), Ok(outcome.answer()));
    let digest = puzzle_core::digest(outcome.witness().as_flattened().iter().copied());
    let text = format!(
        "{}\nobstacle: {:?}",
        explain(&cubes, &outcome),
        obstacle(&cubes, &outcome, &Budget::unlimited())
    );
    insta::assert_snapshot!(name, format!("{text}\ndigest {digest:016x}"), "");
}

#[test]
fn reasons() {
    snapshot("all_stacked", generate(Family::Planted, 12, 1).unwrap());
    snapshot("fifth_sighting", generate(Family::Spare25, 12, 1).unwrap());
    snapshot("exhausted", generate(Family::Balanced, 36, 1).unwrap());
}

#[test]
fn methods() {
    snapshot("climb", generate(Family::Spare25, 200, 8).unwrap());
    snapshot("peeled", generate(Family::Uniform, 2000, 1).unwrap());
    snapshot("leap", generate(Family::Spare25, 200, 1).unwrap());
    snapshot("belief", generate(Family::Spare10, 300, 1).unwrap());
    snapshot("equations", generate(Family::Planted, 3000, 1).unwrap());
    snapshot("ceiling", generate(Family::Damaged, 300, 1).unwrap());
    snapshot("learning", generate(Family::Banded50, 3000, 1).unwrap());
    snapshot("learning_refutes", generate(Family::Window60, 2000, 1).unwrap());
    snapshot("parts", generate(Family::Islands100, 1000, 1).unwrap());
    snapshot("floor", generate(Family::Balanced, 150, 1).unwrap());
}
