//! Calls every name that a released `docs/library.md` shows, as that page shows it. Never rewrite a call.

use std::io::sink;
use std::ops::ControlFlow;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

/// What the page says of every crate.
macro_rules! in_every_crate {
    ($test:ident, $krate:ident, $puzzle:ident, $size:expr) => {
        #[test]
        fn $test() {
            let instance = $krate::generate($krate::Family::ALL[0], $size, 1).unwrap();
            let budget = $krate::Budget::unlimited();
            let outcome: $krate::Outcome<$krate::$puzzle> = $krate::solve(&instance, &budget);
            assert_eq!($krate::check(&instance, outcome.witness()), Ok(outcome.answer()));
            assert!($krate::explain(&instance, &outcome).ends_with('\n'));
            assert!(!$krate::report(&instance, &outcome).headline.is_empty());
            let witness = outcome.witness().clone();
            let again =
                <$krate::$puzzle as $krate::Puzzle>::solve_from(&instance, witness, &budget);
            assert_eq!(again.unwrap().answer(), outcome.answer());
            assert!(outcome == $krate::solve(&instance, &budget));
            assert_eq!(outcome.to_string().lines().count(), 1);
            assert_eq!(serde_json::to_value(&outcome).unwrap()["optimal"], true);

            let (input, answer) = (serde_json::to_string(&instance).unwrap(), outcome.answer());
            let line = format!(r#"{{"name":"own","input":{input},"answer":{answer}}}"#);
            let set = $krate::fixture::Set::<$krate::$puzzle>::parse("own", &line).unwrap();
            assert!(set.test(|_| answer).all_passed());
            assert!(!$krate::published().cases().is_empty());
        }
    };
}

in_every_crate!(cube_stack_as_any, cube_stack, CubeStack, 6);
in_every_crate!(card_flip_as_any, card_flip, CardFlip, 6);
in_every_crate!(snake_as_any, snake, CubicSnake, 3);
in_every_crate!(snake_cube_as_any, snake_cube, SnakeCube, [2, 2, 3]);
in_every_crate!(instant_insanity_as_any, instant_insanity, InstantInsanity, 4);

#[test]
fn cube_stack_alone() {
    assert_eq!(cube_stack::maximum_value(2, &[1, 1], &[2, 1], &[1, 2], &[2, 2]), Ok(1));
    let cubes = cube_stack::Cubes::new(vec![[1, 2, 1, 2], [1, 1, 2, 2]]).unwrap();
    let budget = cube_stack::Budget::unlimited();
    let outcome = cube_stack::solve(&cubes, &budget);
    assert_eq!(cube_stack::obstacle(&cubes, &outcome, &budget), Some(vec![0, 1]));
    assert!(cube_stack::dimacs(&cubes, 2).unwrap().contains("p cnf"));
    let proof = cube_stack::prove(&cubes, &outcome, sink(), sink(), &budget);
    assert_eq!(proof.unwrap(), cube_stack::Proof::Written);
    cube_stack::write_model(&cubes, 1, sink()).unwrap();
    assert_eq!(cube_stack::reference::tallest(&cubes), 1);
}

#[test]
fn card_flip_alone() {
    assert_eq!(card_flip::flipgame(&[1, 2, 4, 4, 7], &[1, 3, 4, 1, 3]), Ok(2));
    let cards = card_flip::Cards::new(vec![1, 2], vec![1, 3]).unwrap();
    assert_eq!(card_flip::reference::smallest_good(&cards), 2);
}

#[test]
fn snake_alone() {
    let (square, budget) = (snake::Instance::new(&[2, 2]).unwrap(), snake::Budget::unlimited());
    let longest = snake::longest(&[2, 2]).unwrap();
    assert_eq!(longest.walk().next_cell().map(<[usize]>::len), Some(2));
    assert_eq!(snake::check(&square, [[0, 0], [0, 1]]), Ok(2));
    assert_eq!(snake::hint(&square, &longest, &budget).unwrap().keep, 4);
    assert_eq!(snake::count(&square, &budget).unwrap().raw, 8);
    let mut listed = 0;
    let each = snake::each_longest(&square, &budget, |_| {
        listed += 1;
        ControlFlow::Continue(())
    });
    assert_eq!((each.is_ok(), listed), (true, 1));
    let cube = snake::Instance::new(&[3, 3, 3]).unwrap();
    assert_eq!(snake::solve_seeded(&cube, 7, &budget).unwrap().answer(), 25);
    let proof = snake::prove(&cube, &snake::solve(&cube, &budget), sink(), sink(), &budget);
    assert_eq!(proof.unwrap(), snake::Proof::Written);
    snake::write_model(&cube, 25, sink()).unwrap();
    assert_eq!(snake::solve_by_ilp(&square, &budget).unwrap().answer(), 4);
    assert_eq!(snake::reference::longest(&square), 4);
}

#[test]
fn snake_cube_alone() {
    let budget = snake_cube::Budget::unlimited();
    let chain = snake_cube::generate_unique([3, 3, 3], 1, &budget).unwrap().unwrap();
    let folding = snake_cube::fold(&chain).unwrap();
    assert_eq!(snake_cube::hint(&chain, &folding[..3], &budget).unwrap().keep, 3);
    assert_eq!(snake_cube::count(&chain, &budget).unwrap().distinct, 1);
    assert_eq!(snake_cube::moves(&folding).last().unwrap().last_cube, 27);
    assert!(snake_cube::starting_end(&chain).starts_with("Start at"));
    let mistyped: snake_cube::Chain = "STTSTTTS".parse().unwrap();
    assert!(!snake_cube::repairs(&mistyped, &budget).found.is_empty());
    assert_eq!(snake_cube::reference::placements(&mistyped), 0);
}

#[test]
fn instant_insanity_alone() {
    let budget = instant_insanity::Budget::unlimited();
    let cubes = instant_insanity::generate_unique(4, 1, &budget).unwrap().unwrap();
    assert_eq!(instant_insanity::stack(&cubes).unwrap().len(), 4);
    assert_eq!(instant_insanity::count(&cubes, &budget).unwrap().distinct, 1);
    let red = instant_insanity::Cubes::new(vec![[["R"; 2]; 3]; 2]).unwrap();
    assert_eq!(instant_insanity::obstacle(&red, &budget), Some(vec![0, 1]));
    assert_eq!(instant_insanity::reference::placements(&red), 0);
}

#[test]
fn budgets() {
    let budget = snake::Budget::unlimited()
        .with_time_limit(Duration::from_secs(60))
        .with_time_limit_on(|| Duration::ZERO, Duration::from_secs(60))
        .with_cancel_flag(Arc::new(AtomicBool::new(false)))
        .with_progress(|progress| assert!(progress.best <= progress.bound));
    assert!(snake::solve(&snake::Instance::new(&[4, 4]).unwrap(), &budget).is_optimal());
}
