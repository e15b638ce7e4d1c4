//! Hints on seeded attempts, beside backtracking that leaves every rule to the checker.

use puzzle_core::Rng;
use puzzle_core::grid::Grid;
use snake::{Budget, Instance, Violation, check, hint};

type Cells = Vec<Vec<usize>>;

/// The cells with which `path` can go on.
fn onward(instance: &Instance, path: &Cells) -> Cells {
    let grid = Grid::new(instance.sides()).unwrap();
    let numbers: Vec<usize> = match path.last() {
        Some(last) => {
            grid.steps().filter_map(|step| grid.neighbour(grid.number(last), step)).collect()
        }
        None => (0..grid.cells()).collect(),
    };
    let is_legal = |cell: &Vec<usize>| {
        !matches!(
            check(instance, path.iter().chain([cell])),
            Err(Violation::Step(_) | Violation::WrongStart(_))
        )
    };
    numbers.into_iter().map(|number| grid.cell(number)).filter(is_legal).collect()
}

fn reach(instance: &Instance, path: &mut Cells) -> usize {
    let mut longest = check(instance, &*path).unwrap_or(0);
    for cell in onward(instance, path) {
        path.push(cell);
        longest = longest.max(reach(instance, path));
        path.pop();
    }
    longest
}

#[test]
fn hints_agree_with_backtracking() {
    let boxes: [&[usize]; 7] =
        [&[2, 2, 3], &[2, 3, 3], &[4, 4], &[3, 5], &[2, 2, 4], &[1, 3], &[2, 2, 2]];
    let mut rng = Rng::new(1);
    for round in 0..420 {
        let (sides, grid) = (boxes[round % 7], Grid::new(boxes[round % 7]).unwrap());
        let [blocked, start, end] = [(); 3].map(|()| grid.cell(rng.below(grid.cells())));
        let whole = Instance::new(sides).unwrap().with_blocked(&[blocked][..rng.below(2)]).unwrap();
        let Ok(instance) = (match round / 7 % 5 {
            0 => Ok(whole),
            1 | 2 => whole.closed(),
            3 => whole.with_end(&end),
            _ => whole.with_start(&start).and_then(|it| it.with_end(&end)),
        }) else {
            continue;
        };
        let mut attempt = Cells::new();
        for _ in 0..rng.below(grid.cells()) {
            let cells = onward(&instance, &attempt);
            attempt.extend(cells.get(rng.below(cells.len().max(1))).cloned());
        }
        let reaches: Vec<usize> = (0..=attempt.len())
            .map(|cells| reach(&instance, &mut attempt[..cells].to_vec()))
            .collect();
        let best = reaches[0];
        let keep = reaches.iter().rposition(|&it| it == best && best > 0).unwrap_or(0);

        let found = hint(&instance, &attempt, &Budget::unlimited()).unwrap();
        let expected = (best, reaches[attempt.len()], keep, true);
        assert_eq!(
            (found.best, found.reach, found.keep, found.optimal),
            expected,
            "{instance:?} {attempt:?}"
        );
        assert_eq!(check(&instance, &found.witness), Ok(best));
        assert!(found.witness.cells().take(keep).eq(attempt[..keep].iter().cloned()));
    }
}

#[test]
fn a_hint_that_is_stopped_says_so() {
    let stopped = Budget::unlimited().with_time_limit(std::time::Duration::ZERO);
    let found =
        hint(&Instance::new(&[5, 5, 5]).unwrap(), [[2, 2, 2], [2, 2, 1]], &stopped).unwrap();
    assert_eq!((found.best, found.optimal), (125, false));
}

#[test]
fn a_longest_snake_that_is_given_needs_no_search() {
    use snake::{CubicSnake, Puzzle};
    let region =
        Instance::new(&[12; 3]).unwrap().with_blocked(&[vec![3, 4, 5], vec![8, 8, 2]]).unwrap();
    let longest = snake::solve(&region, &Budget::unlimited()).into_witness();
    let spent = Budget::unlimited().with_time_limit(std::time::Duration::ZERO);
    assert!(!snake::solve(&region, &spent).is_optimal());

    assert!(CubicSnake::solve_from(&region, longest.clone(), &spent).unwrap().is_optimal());
    let found = snake::hint(&region, longest.clone(), &spent).unwrap();
    assert_eq!((found.best, found.keep, found.optimal), (longest.len(), longest.len(), true));
}

#[test]
fn a_hint_that_meets_the_bound_is_proved() {
    let board = Instance::new(&[33, 33]).unwrap().closed().unwrap();
    let hint = hint(&board, [[0, 4], [1, 4], [1, 5], [0, 5]], &Budget::unlimited()).unwrap();
    assert_eq!((hint.best, hint.reach, hint.optimal), (32 * 32, 32 * 32, true));
}
