//! The crate as its callers use it: on its own, with no trait in scope.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};

use snake::{
    BadStep, Budget, Error, Family, GridError, Instance, Misstep, Progress, Snake, Violation,
};
use snake::{check, generate, longest, solve};

#[test]
fn a_path_is_checked_in_any_form() {
    let instance = Instance::new(&[2, 2]).unwrap();
    let cells = [[0, 0], [0, 1], [1, 1]];
    let nested: Vec<Vec<usize>> = cells.iter().map(|cell| cell.to_vec()).collect();
    let snake = Snake::from(cells);
    for checked in [
        check(&instance, cells),
        check(&instance, &cells[..]),
        check(&instance, &nested),
        check(&instance, &snake),
    ] {
        assert_eq!(checked, Ok(3));
    }
    assert!(matches!(
        check(&instance, [[0, 0], [1, 1]]),
        Err(Violation::Step(BadStep { index: 1, misstep: Misstep::NotAdjacent, .. }))
    ));
    assert_eq!(Instance::new(&[2, 0]), Err(Error::Box(GridError::ZeroSide(1))));
}

#[test]
fn snakes_that_differ_only_at_the_tail_compare_and_print_differently() {
    for side in [4, 30] {
        let built = longest(&[side; 3]).unwrap();
        let mut cells: Vec<Vec<usize>> = built.cells().collect();
        let same = Snake::from(&cells);
        cells.last_mut().unwrap()[0] += 1;
        let other = Snake::from(&cells);
        assert!(built == same && built != other);
        assert_eq!(format!("{built:?}"), format!("{same:?}"));
        assert_ne!(format!("{built:?}"), format!("{other:?}"));
    }
}

#[test]
fn snakes_too_long_to_walk_still_compare_and_print() {
    let huge = |last| longest(&[1_000_001, 1_000_001, last]).unwrap();
    assert!(huge(1_000_001) == huge(1_000_001) && huge(1_000_001) != huge(1_000_003));
    assert!(format!("{:?}", huge(1_000_003)).contains("1000001×1000001×1000003"));
}

#[test]
fn instances_and_snakes_read_back() {
    for &family in Family::ALL {
        let instance = generate(family, 4, 1).unwrap();
        let snake = solve(&instance, &Budget::unlimited()).into_witness();
        let json = serde_json::to_string(&(&instance, &snake)).unwrap();
        assert_eq!(serde_json::from_str::<(Instance, Snake)>(&json).unwrap(), (instance, snake));
    }
}

#[test]
fn cancelling_keeps_the_best_snake_that_was_reported() {
    let (flag, reported) = (Arc::new(AtomicBool::new(false)), Arc::new(Mutex::new(None)));
    let (budget, seen) = (Budget::unlimited().with_cancel_flag(flag.clone()), reported.clone());
    let budget = budget.with_progress(move |progress: Progress| {
        *seen.lock().unwrap() = Some(progress.best);
        flag.store(true, Ordering::Relaxed);
    });
    let instance = Instance::new(&[16, 30]).unwrap().closed().unwrap();
    let outcome = solve(&instance, &budget);
    assert!(!outcome.is_optimal());
    assert_eq!(check(&instance, outcome.witness()).ok(), *reported.lock().unwrap());
}
