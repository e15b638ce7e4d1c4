//! The solver's output, for review: a case for each reason and each method.

use instant_insanity::{Budget, Cubes, Family, check, count, explain, generate, obstacle, solve};

fn snapshot(name: &str, cubes: Cubes) {
    let budget = Budget::unlimited();
    let outcome = solve(&cubes, &budget);
    assert_eq!(check(&cubes, outcome.witness()), Ok(outcome.answer()));
    let mut text = explain(&cubes, &outcome);
    let digest = puzzle_core::digest(format!("{:?}", outcome.witness()).bytes());
    text += &format!("\ndigest {digest:016x}");
    text += &format!("\nobstacle: {:?}", obstacle(&cubes, &budget));
    if cubes.pairs().len() <= 12 {
        text += &format!("\n{:?}", count(&cubes, &budget).unwrap());
    }
    insta::assert_snapshot!(name, text, "");
}

#[test]
fn reasons() {
    snapshot("stacked", generate(Family::Planted, 8, 1).unwrap());
    snapshot("exhausted", generate(Family::Uniform, 12, 1).unwrap());
}

#[test]
fn methods() {
    snapshot("restarts", generate(Family::Planted, 50, 2).unwrap());
    let mut spare = generate(Family::Uniform, 30, 1).unwrap().pairs().to_vec();
    spare.truncate(18);
    snapshot("walk", Cubes::new(spare).unwrap());
}
