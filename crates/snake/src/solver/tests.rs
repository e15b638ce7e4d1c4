//! Each method against brute force or the known lengths, and always through the checker.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::time::Duration;

use puzzle_core::Rng;

use super::*;
use crate::{Family, Puzzle, generator, reference};

fn whole(sides: &[usize], closed: bool) -> Instance {
    let open = Instance::new(sides).unwrap();
    if closed { open.closed().unwrap() } else { open }
}

fn proved(instance: &Instance, outcome: Outcome<CubicSnake>) -> usize {
    assert_eq!(
        CubicSnake::check(instance, outcome.witness()),
        Ok(outcome.answer()),
        "{instance:?}"
    );
    assert!(outcome.is_optimal(), "{instance:?}: {outcome:?}");
    outcome.answer()
}

fn solved(instance: &Instance) -> usize {
    proved(instance, solve(instance, &Budget::unlimited()))
}

fn known_length(sides: &[usize], closed: bool) -> usize {
    let mut sorted: Vec<usize> = sides.iter().copied().filter(|&side| side > 1).collect();
    sorted.sort_unstable();
    let cells: usize = sides.iter().product();
    let [snake, a_loop] = match sorted[..] {
        _ if cells.is_multiple_of(2) => [0, 0],
        [3, 3, _] => [2, 3],
        [3, 5, 5] => [1, 3],
        _ => [0, 1],
    };
    cells - if closed { a_loop } else { snake }
}

fn known_flat_length(a: usize, b: usize) -> usize {
    match [a, b].into_iter().filter(|side| side % 2 == 0).min() {
        Some(even) => a * b - even + 2,
        None => (a - 1) * (b - 1) + 3,
    }
}

#[test]
fn every_box_up_to_12_has_its_known_length() {
    for index in 0..11 * 11 * 11 * 2 {
        let (sides, closed) =
            ([2 + index / 242, 2 + index / 22 % 11, 2 + index / 2 % 11], index % 2 == 1);
        assert_eq!(solved(&whole(&sides, closed)), known_length(&sides, closed));
    }
}

#[test]
fn long_boxes_and_many_dimensions_have_their_known_length() {
    let mut rng = Rng::new(1);
    let mut boxes = vec![vec![3; 4], vec![1, 3, 3, 1, 3, 3], vec![2; 14], vec![3; 9], vec![101; 3]];
    boxes.extend([vec![3, 3, 20_001], vec![2, 3, 50_001], vec![5, 9001, 5]]);
    boxes.extend(
        (0..200).map(|round| (0..4 + round % 3).map(|_| rng.within(2..=7) | round & 1).collect()),
    );
    for (sides, closed) in boxes.iter().flat_map(|sides| [(sides, false), (sides, true)]) {
        assert_eq!(solved(&whole(sides, closed)), known_length(sides, closed));
    }
}

#[test]
fn waves_have_their_known_length() {
    let sizes = || (2..30).chain([200, 203, 9000]);
    for (a, b) in
        sizes().flat_map(|a| sizes().map(move |b| (a, b))).filter(|(a, b)| a * b < 1 << 20)
    {
        assert_eq!(solved(&whole(&[a, 1, b], false)), known_flat_length(a, b), "{a}×{b}");
    }
}

/// The length of the loop that is built, once the checker has passed it.
fn built_loop(a: usize, b: usize) -> usize {
    let board = whole(&[a, 1, b], true);
    CubicSnake::check(&board, &construction(&board)).unwrap_or_else(|it| panic!("{a}×{b}: {it}"))
}

/// The lengths that are built, and fit every board that the sweep proves, where no side is 2 mod 4.
fn known_loop_length(a: usize, b: usize) -> Option<usize> {
    match (a % 4, b % 4) {
        (2, _) | (_, 2) => None,
        (0, 0) => Some(a * b - 2 * a.min(b) + 4),
        (0, _) => Some(a * (b - 1) - 4),
        (_, 0) => Some(b * (a - 1) - 4),
        (3, 3) => Some((a - 1) * (b - 1) - 4),
        _ => Some((a - 1) * (b - 1)),
    }
}

#[test]
fn flat_loops_have_their_known_length_and_are_proved_if_a_side_is_odd() {
    let sizes = || (4..34).chain(200..204);
    for (a, b) in sizes().flat_map(|a| sizes().map(move |b| (a, b))) {
        let built = built_loop(a, b);
        let Some(known) = known_loop_length(a, b) else { continue };
        assert_eq!(built, known, "{a}×{b}");
        if a % 2 == 1 || b % 2 == 1 {
            assert_eq!(solved(&whole(&[a, b], true)), known, "{a}×{b}");
        }
    }
    // IMO Shortlist 2009, C6.
    assert_eq!(solved(&whole(&[999, 999], true)), 996_000);
}

#[test]
fn no_board_gets_a_shorter_loop_than_one_inside_it() {
    for sides in [2..=60, 1000..=1012, 3_000_000_000..=3_000_000_012_u64] {
        let sides = Vec::from_iter(sides.filter_map(|side| usize::try_from(side).ok()));
        let row = |&a: &usize| {
            Vec::from_iter(sides.iter().map(|&b| construction(&whole(&[a, b], true)).len()))
        };
        let lengths = Vec::from_iter(sides.iter().map(row));
        for (a, row) in lengths.iter().enumerate() {
            assert!(row.is_sorted(), "{} rows", sides[a]);
            assert!(row.iter().enumerate().all(|(b, &len)| len == lengths[b][a]));
        }
    }
}

#[test]
fn a_board_too_long_to_sweep_keeps_the_loop_of_its_part() {
    let board = whole(&[10, 10_001], true);
    let outcome = solve(&board, &Budget::unlimited());
    assert_eq!(CubicSnake::check(&board, outcome.witness()), Ok(outcome.answer()));
    assert!(built_loop(10, 10_001) < outcome.answer() && !outcome.is_optimal());
}

#[test]
fn the_bounds_of_flat_loops_hold_against_the_sweep() {
    let budget = Budget::unlimited();
    for (a, b) in (2..=11).flat_map(|a| (a..=19).map(move |b| (a, b))) {
        let board = whole(&[a, b], true);
        let mut swept = Best::new(&board, (a * b + 4, Reason::Full), &budget);
        sweep::prove(&Region::new(&board), sweep::MOST_ROOM, &mut swept);
        let longest = proved(&board, swept.into_outcome());
        assert!(built_loop(a, b) <= longest, "{a}×{b}");
        assert!(longest <= bound::counting(&board, None).0, "{a}×{b}");
    }
}

#[test]
fn every_bound_holds_in_the_largest_boxes() {
    const MOST: usize = isize::MAX as usize;
    let mut boxes: Vec<Vec<usize>> = vec![vec![2; 32], vec![3; 32], vec![2_097_151; 3]];
    for first in (1..=9).chain([MOST.isqrt() - 1, MOST.isqrt()]) {
        for less in 0..2 {
            boxes.push(vec![first, MOST / first - less]);
            boxes.push(vec![MOST / first - less, first]);
            boxes.extend((3..=5).map(|second| vec![first, second, MOST / first / second - less]));
        }
    }
    for (sides, closed) in boxes.iter().flat_map(|sides| [(sides, false), (sides, true)]) {
        let instance = whole(sides, closed);
        let outcome = solve(&instance, &Budget::unlimited());
        assert!(outcome.bound() <= instance.free_cells(), "{sides:?}");
        let expected = match instance.long_sides()[..] {
            [_] => [2, 0][usize::from(closed)],
            [a, b] if closed => {
                let known = known_loop_length(a, b).filter(|_| a.min(b) >= 4);
                assert!(known.is_none_or(|known| outcome.answer() == known), "{sides:?}");
                continue;
            }
            [a, b] => known_flat_length(a, b),
            _ => known_length(sides, closed),
        };
        assert_eq!((outcome.answer(), outcome.bound()), (expected, expected), "{sides:?}");
        assert!(crate::explain(&instance, &outcome).contains("Optimal"));
    }
}

#[test]
fn every_bound_holds_in_the_largest_regions() {
    let spent = Budget::unlimited().with_time_limit(Duration::ZERO);
    for sides in [&[1_500_000][..], &[2, 750_000], &[114; 3], &[2; 17]] {
        let instance = whole(sides, false).with_start(&vec![0; sides.len()]).unwrap();
        let region = Region::new(&instance);
        let reached = solve(&instance, &spent).answer();
        let bounds = [
            bound::counting(&instance, Some(&region)),
            room::bound(&region, &room::rooms(&region), 0),
        ];
        assert!(bounds.iter().all(|bound| (reached..=instance.free_cells()).contains(&bound.0)));
    }
}

#[test]
#[should_panic = "a snake has 8 cells, but the bound is 7"]
fn a_bound_below_a_known_snake_stops_the_program() {
    let (cube, budget) = (whole(&[2; 3], false), Budget::unlimited());
    let mut best = Best::new(&cube, (8, Reason::Full), &budget);
    best.offer(construction(&cube));
    best.lower_bound(7, Reason::Search);
}

#[test]
#[should_panic = "a snake has 8 cells, but the bound is 7"]
fn a_snake_above_the_bound_stops_the_program() {
    let (cube, budget) = (whole(&[2; 3], false), Budget::unlimited());
    Best::new(&cube, (7, Reason::Search), &budget).offer(construction(&cube));
}

fn small_region(rng: &mut Rng) -> Instance {
    let shapes: [&[usize]; 8] =
        [&[7], &[4, 5], &[6, 4], &[2, 1, 7], &[5, 5], &[2, 3, 3], &[3, 2, 4], &[2, 2, 2, 2]];
    let sides = shapes[rng.below(8)];
    let cell = |rng: &mut Rng| sides.iter().map(|&side| rng.below(side)).collect::<Vec<_>>();
    let blocked: Vec<_> = (0..rng.below(12)).map(|_| cell(rng)).collect();
    let base = Instance::new(sides).unwrap().with_blocked(&blocked).unwrap();
    let demanding = match rng.below(6) {
        0 | 1 => base.clone().closed(),
        2 => base.clone().with_start(&cell(rng)),
        3 => base.clone().with_end(&cell(rng)),
        4 => base.clone().with_start(&cell(rng)).and_then(|it| it.with_end(&cell(rng))),
        _ => Ok(base.clone()),
    };
    demanding.unwrap_or(base)
}

#[test]
fn every_method_agrees_with_brute_force_on_small_regions() {
    let (mut rng, budget) = (Rng::new(2), Budget::unlimited());
    for _ in 0..400 {
        let instance = small_region(&mut rng);
        let (expected, region) = (reference::longest(&instance), Region::new(&instance));
        assert!(bound::counting(&instance, Some(&region)).0 >= expected, "{instance:?}");
        let rooms = room::rooms(&region);
        let is_one_cell = instance.start().is_some() && instance.start() == instance.end();
        assert!(room::bound(&region, &rooms, 0).0 >= expected, "{instance:?}");

        let no_bound = if is_one_cell { 1 } else { 99 };
        let unbounded = || Best::new(&instance, (no_bound, Reason::Full), &budget);
        let mut grown = unbounded();
        grow::improve(&region, &rooms, &mut grown);
        windows::try_briefly(&region, &region.path(&grown.snake), &mut grown);
        assert_eq!(CubicSnake::check(&instance, &grown.snake), Ok(grown.len()), "{instance:?}");

        let mut flowed = unbounded();
        flow::improve(&region, &rooms, flow::PATIENCE, &mut flowed);
        assert_eq!(CubicSnake::check(&instance, &flowed.snake), Ok(flowed.len()), "{instance:?}");
        assert!(flowed.bound >= expected, "{instance:?}");

        if instance.sides().len() <= 3 {
            let mut swept = unbounded();
            sweep::prove(&region, sweep::MOST_ROOM, &mut swept);
            assert_eq!(proved(&instance, swept.into_outcome()), expected, "{instance:?}");
        }
        let mut searched = Best::new(&instance, bound::counting(&instance, Some(&region)), &budget);
        clauses::improve(&region, clauses::MOST_CONFLICTS, &mut searched);
        assert_eq!(proved(&instance, searched.into_outcome()), expected, "{instance:?}");
        assert_eq!(solved(&instance), expected, "{instance:?}");
        #[cfg(feature = "ilp")]
        assert_eq!(
            proved(&instance, solve_by_ilp(&instance, &budget).unwrap()),
            expected,
            "{instance:?}"
        );
    }
}

#[cfg(feature = "ilp")]
#[test]
fn the_integer_program_finds_the_lengths_of_the_problem_page() {
    for (sides, expected) in [(&[3; 3][..], 25), (&[3; 4], 81), (&[5; 3], 125)] {
        let instance = whole(sides, false);
        assert_eq!(
            proved(&instance, solve_by_ilp(&instance, &Budget::unlimited()).unwrap()),
            expected
        );
    }
}

#[test]
fn corner_starts_have_wilsons_length_at_any_size() {
    for side in [2, 3, 40, 41, 100, 101] {
        let expected =
            if side % 2 == 0 { side * side - side + 2 } else { side * side - 2 * side + 3 };
        for corner in [[0, 0], [0, side - 1], [side - 1, 0], [side - 1; 2]] {
            let board = || whole(&[side; 2], false);
            assert_eq!(solved(&board().with_start(&corner).unwrap()), expected);
            assert_eq!(solved(&board().with_end(&corner).unwrap()), expected);
        }
    }
}

#[test]
fn drafts_are_legal_between_any_ends() {
    let mut rng = Rng::new(4);
    for round in 0..600 {
        let sides: Vec<usize> = (0..1 + round % 4).map(|_| rng.within(1..=5)).collect();
        let [start, end] =
            [(); 2].map(|()| sides.iter().map(|&side| rng.below(side)).collect::<Vec<_>>());
        let with_end = whole(&sides, false).with_end(&end).unwrap();
        for instance in [with_end.clone().with_start(&start).unwrap(), with_end] {
            let region = Region::new(&instance);
            for draft in draft::drafts(&region) {
                let len = draft.len();
                assert_eq!(
                    CubicSnake::check(&instance, &region.snake(draft)),
                    Ok(len),
                    "{instance:?}"
                );
            }
        }
    }
}

#[test]
fn a_crowded_box_gets_within_a_few_cells_of_its_bound() {
    for seed in 0..5 {
        let mut rng = Rng::new(seed);
        let blocked: Vec<Vec<usize>> =
            (0..330).map(|_| (0..3).map(|_| rng.below(15)).collect()).collect();
        let instance = whole(&[15; 3], true).with_blocked(&blocked).unwrap();
        let outcome = solve(&instance, &Budget::unlimited());
        assert_eq!(CubicSnake::check(&instance, outcome.witness()), Ok(outcome.answer()));
        assert!(outcome.answer() + 10 >= outcome.bound(), "{seed}: {outcome}");
    }
}

#[test]
fn a_walled_in_corner_does_not_trap_the_grower() {
    let walls = [vec![1, 1, 0], vec![1, 0, 1], vec![0, 1, 1]];
    for closed in [false, true] {
        let instance = whole(&[12; 3], closed).with_blocked(&walls).unwrap();
        let snake = solve(&instance, &Budget::unlimited()).into_witness();
        assert!(CubicSnake::check(&instance, &snake).unwrap() > 1500);
    }
}

/// Only the quick methods.
fn started(instance: &Instance) -> Outcome<CubicSnake> {
    let brief = Goal { effort: Effort::Brief, ..Goal::default() };
    let outcome = solve_for(instance, brief, &Budget::unlimited());
    assert_eq!(
        CubicSnake::check(instance, outcome.witness()),
        Ok(outcome.answer()),
        "{instance:?}"
    );
    outcome
}

#[test]
fn a_snake_is_grown_whichever_ends_are_fixed() {
    let spent = Budget::unlimited().with_time_limit(Duration::ZERO);
    let wall = Vec::from_iter((0..38).map(|column| vec![20, column]));
    let open = || whole(&[40, 40], false).with_blocked(&wall).unwrap();
    let with_start = || open().with_start(&[0, 0]).unwrap();
    let with_end = |it: Instance| it.with_end(&[39, 0]).unwrap();
    for instance in [open(), with_start(), with_end(open()), with_end(with_start())] {
        assert!(solve(&instance, &spent).answer() > 500, "{instance:?}");
    }
    // Only one step is left, in a box that no exact method takes.
    let grid = whole(&[7; 4], false).grid().clone();
    let is_white = |cell: &Vec<usize>| cell.iter().sum::<usize>() % 2 == 1;
    let mut blocked = Vec::from_iter((2..grid.cells()).map(|it| grid.cell(it)).filter(is_white));
    blocked.extend([[0, 0, 0, 2], [0, 0, 1, 1], [0, 1, 0, 1], [1, 0, 0, 1]].map(Vec::from));
    assert_eq!(solved(&whole(&[7; 4], false).with_blocked(&blocked).unwrap()), 2);
}

#[test]
fn windows_fill_nine_tenths_of_a_wide_flat_board() {
    let board =
        |closed| whole(&[41, 40], closed).with_blocked(&[vec![9, 30], vec![20, 20]]).unwrap();
    let between = |start: [usize; 2], end: [usize; 2]| {
        board(false).with_start(&start).unwrap().with_end(&end).unwrap()
    };
    for instance in [board(true), between([0, 0], [40, 39]), between([17, 5], [18, 6])] {
        assert!(started(&instance).answer() > 41 * 40 * 9 / 10, "{instance:?}");
    }
}

#[test]
fn windows_keep_a_snake_legal_in_any_box() {
    let (mut rng, budget) = (Rng::new(5), Budget::unlimited());
    for round in 0..60 {
        let sides = [&[13, 1, 17][..], &[30, 7], &[6, 5, 7], &[4, 3, 4, 3], &[2; 7]][round % 5];
        let mut cell = || Vec::from_iter(sides.iter().map(|&side| rng.below(side)));
        let base = whole(sides, round % 4 == 0).with_blocked(&[(); 12].map(|()| cell())).unwrap();
        let demanding = match round % 4 {
            1 => base.clone().with_end(&cell()),
            2 => base.clone().with_start(&cell()).and_then(|it| it.with_end(&cell())),
            _ => Ok(base.clone()),
        };
        let instance = demanding.unwrap_or(base);
        let region = Region::new(&instance);
        for draft in draft::drafts(&region) {
            let mut best = Best::new(&instance, bound::counting(&instance, Some(&region)), &budget);
            windows::try_briefly(&region, &draft, &mut best);
            assert_eq!(CubicSnake::check(&instance, &best.snake), Ok(best.len()), "{instance:?}");
        }
    }
}

#[test]
fn a_time_limit_is_used_and_progress_never_falls() {
    let (seen, flag) = (Arc::new(AtomicUsize::new(0)), Arc::new(AtomicBool::new(false)));
    let stop = flag.clone();
    let budget = Budget::unlimited().with_time_limit(Duration::from_secs(600));
    let budget = budget.with_cancel_flag(flag).with_progress(move |progress| {
        assert!(seen.swap(progress.best, Ordering::Relaxed) <= progress.best);
        stop.store(progress.best > built_loop(18, 40), Ordering::Relaxed);
    });
    let board = whole(&[18, 40], true);
    assert_eq!(solve(&board, &Budget::unlimited()).answer(), built_loop(18, 40));
    assert!(
        CubicSnake::check(&board, solve(&board, &budget).witness()).unwrap() > built_loop(18, 40)
    );
}

#[test]
fn the_bound_of_a_flat_loop_is_a_multiple_of_four() {
    assert_eq!(started(&whole(&[18, 18], true)).bound(), 304);
    let mut rng = Rng::new(6);
    for instance in (0..300).map(|_| small_region(&mut rng)) {
        let is_flat_loop = instance.is_closed() && instance.is_flat();
        assert!(!is_flat_loop || started(&instance).bound().is_multiple_of(4), "{instance:?}");
    }
}

#[test]
fn out_of_time_gives_a_legal_snake_and_a_bound() {
    let spent = Budget::unlimited().with_time_limit(Duration::ZERO);
    for &family in Family::ALL {
        let instance = generator::generate_from(family, 30, &mut Rng::new(3)).unwrap();
        let outcome = solve(&instance, &spent);
        assert_eq!(CubicSnake::check(&instance, outcome.witness()), Ok(outcome.answer()));
        assert!(
            0 < outcome.answer() && outcome.answer() <= outcome.bound(),
            "{family}: {outcome:?}"
        );
    }
}
