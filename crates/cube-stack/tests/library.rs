//! The crate as its callers use it: on its own, with no trait in scope.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};

use cube_stack::{
    Budget, Cubes, Family, Progress, Repeat, Violation, check, dimacs, generate, solve,
};

#[test]
fn cancelling_keeps_the_best_stack_that_was_reported() {
    let (flag, reports) = (Arc::new(AtomicBool::new(false)), Arc::new(Mutex::new(Vec::new())));
    let (budget, seen) = (Budget::unlimited().with_cancel_flag(flag.clone()), reports.clone());
    let budget = budget.with_progress(move |progress: Progress| {
        seen.lock().unwrap().push(progress);
        flag.fetch_or(progress.best > 1000, Ordering::Relaxed);
    });
    let cubes = generate(Family::Balanced, 2000, 1).unwrap();
    let outcome = solve(&cubes, &budget);

    assert!(!outcome.is_optimal());
    assert!(outcome.to_string().contains("not proved"));
    assert_eq!(check(&cubes, outcome.witness()), Ok(outcome.answer()));
    let reports = reports.lock().unwrap();
    assert!(reports.is_sorted_by(|a, b| a.best <= b.best && a.bound >= b.bound));
    let last = reports.last().unwrap();
    assert_eq!((last.best, last.bound), (outcome.answer(), outcome.bound()));
}

#[test]
fn cubes_read_back_and_stay_valid() {
    for &family in Family::ALL {
        let cubes = generate(family, 20, 1).unwrap();
        let json = serde_json::to_string(&cubes).unwrap();
        assert_eq!(serde_json::from_str::<Cubes>(&json).unwrap(), cubes);
    }
    let short = serde_json::from_str::<Cubes>(r#"{"c1":[1,1],"c2":[1],"c3":[1,1],"c4":[1,1]}"#);
    assert!(short.unwrap_err().to_string().contains("c2 has 1 colour"));
}

#[test]
fn a_violation_has_its_details() {
    let cubes = Cubes::new(vec![[1, 2, 1, 2]; 2]).unwrap();
    let checked = check(&cubes, &[[1, 2, 1, 2], [1, 2, 1, 2]]);
    assert!(matches!(checked, Err(Violation::Repeat(Repeat { cube: 1, earlier: 0, .. }))));
}

#[test]
fn the_formula_is_satisfiable_exactly_up_to_the_height() {
    for seed in 0..300 {
        let cubes = generate(Family::ALL[seed as usize % 2], 6, seed).unwrap();
        let tallest = cube_stack::reference::tallest(&cubes);
        for height in 0..=6 {
            let formula = dimacs(&cubes, height).unwrap();
            let literals = |line: &str| line.split(' ').map(|word| word.parse().unwrap()).collect();
            let clauses: Vec<Vec<i32>> = formula
                .lines()
                .filter(|line| !line.starts_with(['c', 'p']))
                .map(literals)
                .collect();
            let holds = |bits: u32, literal: i32| {
                literal != 0 && (bits >> (literal.abs() - 1) & 1 == 1) == (literal > 0)
            };
            let satisfies = |bits| {
                clauses.iter().all(|clause| clause.iter().any(|&literal| holds(bits, literal)))
            };
            assert_eq!((0..1 << height).any(satisfies), height <= tallest, "{formula}");
            let is_tidy = |clause: &Vec<i32>| {
                (1..clause.len()).all(|end| {
                    clause[..end].iter().all(|literal| literal.abs() != clause[end].abs())
                })
            };
            assert!(clauses.iter().all(is_tidy), "{formula}");
            assert!(formula.contains(&format!(" {}\n", clauses.len())), "{formula}");
        }
        assert_eq!(dimacs(&cubes, 7), None);
    }
}
