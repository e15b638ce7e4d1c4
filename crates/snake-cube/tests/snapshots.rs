//! The solver's output, for review: a case for each reason and each method.

use snake_cube::{Budget, Chain, Family, check, count, explain, generate, repairs, solve};

fn snapshot(name: &str, chain: Chain) {
    let budget = Budget::unlimited();
    let outcome = solve(&chain, &budget);
    assert_eq!(check(&chain, outcome.witness()), Ok(outcome.answer()));
    let mut text = format!("{chain}\n{}", explain(&chain, &outcome));
    text += &format!("\n{:?}\n", count(&chain, &budget).unwrap());
    if !outcome.answer() {
        for repair in repairs(&chain, &budget).found {
            text += &format!("{}  {}\n", repair.chain, repair.change);
        }
    }
    insta::assert_snapshot!(name, text, "");
}

fn chain(letters: &str) -> Chain {
    letters.parse().unwrap()
}

#[test]
fn reasons() {
    snapshot("folded", chain("SSTSTSTSTTTTSTSTTTSTTSTTTSS"));
    snapshot("wrong_total", chain("SSTSTSTSTTTSTSTTTSTTSTTTSS"));
    snapshot("run_too_long", chain("SSSSTSTSTTTTSTSTTTSTTSTTTSS"));
    snapshot("exhausted", chain("STTTTTTTTTTTTTTTTTTTTTTTTTS"));
}

#[test]
fn larger_boxes() {
    snapshot("king", chain("SSTSSTSSTSSTTSSTTSSTTTTTTTTTTSTTSSTSTSTTSSTTSTTTTTTSTTTTTSSTTSSS"));
    snapshot("unequal_sides", generate(Family::Solvable, [2, 3, 5], 1).unwrap());
}
