//! The solvers' output, for review: a case for each reason and each method.

use snake::{Budget, CubicSnake, Instance, Outcome, check, explain, solve, solve_by_ilp};

/// The layers where they fit on a page, and otherwise a digest.
fn record(name: &str, instance: &Instance, outcome: Outcome<CubicSnake>) {
    assert_eq!(check(instance, outcome.witness()), Ok(outcome.answer()));
    let mut text = explain(instance, &outcome);
    if outcome.answer() > 1000 {
        text += &format!("{:?}", outcome.witness());
    }
    insta::assert_snapshot!(name, text, "");
}

fn snapshot(name: &str, json: &str) {
    let instance = serde_json::from_str(json).unwrap();
    record(name, &instance, solve(&instance, &Budget::unlimited()));
}

#[test]
fn reasons() {
    snapshot("full", r#"{"box":[5,5,5]}"#);
    snapshot("cut", r#"{"box":[2,2,5],"blocked":[[0,0,1],[0,1,1],[1,0,1],[1,1,1]]}"#);
    snapshot("ends", r#"{"box":[3,3],"start":[1,1],"end":[1,1]}"#);
    snapshot("chessboard", r#"{"box":[5,5,5],"closed":true}"#);
    snapshot("carter", r#"{"box":[3,3,5]}"#);
    snapshot("four_colours", r#"{"box":[7,9]}"#);
    snapshot("narrow", r#"{"box":[3,8],"closed":true}"#);
    snapshot("turning", r#"{"box":[2,2,5],"blocked":[[0,0,2],[0,1,2],[1,0,2]]}"#);
    snapshot(
        "flow",
        r#"{"box":[3,4,4],"blocked":[[0,3,0],[1,1,2],[1,2,3],[2,2,1],[2,2,2]],"closed":true}"#,
    );
    snapshot("no_turn", r#"{"box":[9],"start":[0],"end":[5]}"#);
    snapshot(
        "search",
        r#"{"box":[4,4,4],"blocked":[[0,2,1],[1,3,1],[2,0,0],[2,0,1],[2,2,0],[2,3,2],[3,1,2],[3,3,1],[3,3,2]],"closed":true}"#,
    );
    snapshot("sweep", r#"{"box":[9,10],"closed":true}"#);
}

#[test]
fn constructions() {
    snapshot("blocks", r#"{"box":[4,6,7]}"#);
    snapshot("blocks_large", r#"{"box":[41,43,45]}"#);
    snapshot("blocks_folded", r#"{"box":[3,4,5,6,7],"closed":true}"#);
    snapshot("spiral", r#"{"box":[10,12]}"#);
    snapshot("stretch", r#"{"box":[7,7],"start":[6,0]}"#);
    snapshot("comb", r#"{"box":[36,36],"closed":true}"#);
}

#[test]
fn searches() {
    snapshot("region", r#"{"box":[5,5,5],"blocked":[[2,2,2]],"start":[0,0,0]}"#);
    snapshot("detours", r#"{"box":[34,35],"blocked":[[9,30],[20,20]],"closed":true}"#);
}

#[test]
fn a_seed() {
    let instance = Instance::new(&[4, 4, 4]).unwrap();
    record("seeded", &instance, snake::solve_seeded(&instance, 1, &Budget::unlimited()).unwrap());
}

#[test]
fn the_integer_program() {
    let instance = Instance::new(&[3, 3, 3]).unwrap();
    record("integer_program", &instance, solve_by_ilp(&instance, &Budget::unlimited()).unwrap());
}
