//! Each complete method on its own, since the walks settle most small inputs first, and the schedule.

use puzzle_core::Rng;

use super::best::Best;
use super::*;
use crate::{Family, check, generate, generator, obstacle, reference, study};

/// Small enough that every search is stopped and taken up again many times.
const GRANT: u64 = 300;

/// The height by each complete method alone, once they agree.
fn searched_height(rings: &[[u32; 4]]) -> usize {
    let colours = Colours::new(rings);
    let heights = [Kind::Floor, Kind::Ceiling, Kind::Halving, Kind::NextCube].map(|kind| {
        let mut best = Best::new(colours.cubes());
        let mut account = kind.begin(&colours, &best);
        while best.is_open() {
            account.spend(GRANT, &colours, &mut best, &Budget::unlimited());
        }
        assert_eq!((best.height, colours.standing(&best.turned)), (best.bound, best.bound));
        best.height
    });
    assert_eq!(heights, [heights[0]; 4], "{rings:?}");
    heights[0]
}

fn solved_height(cubes: &Cubes) -> usize {
    let outcome = solve(cubes, &Budget::unlimited());
    assert!(outcome.is_optimal());
    assert_eq!(check(cubes, outcome.witness()), Ok(outcome.answer()));
    outcome.answer()
}

#[test]
fn searches_solver_and_obstacle_agree_with_brute_force() {
    let mut rng = Rng::new(1);
    for round in 0..3000 {
        let cubes =
            Cubes::new(generator::rings(Family::ALL[round % 4], 1 + round % 7, &mut rng)).unwrap();
        let expected = reference::tallest(&cubes);
        assert_eq!(searched_height(cubes.rings()), expected, "{cubes:?}");
        assert_eq!(solved_height(&cubes), expected, "{cubes:?}");

        let outcome = solve(&cubes, &Budget::unlimited());
        let obstacle =
            obstacle(&cubes, &outcome, &Budget::unlimited().with_time_limit(Default::default()));
        assert_eq!(obstacle.is_some(), matches!(outcome.reason(), Some(Reason::Exhausted { .. })));
        let Some(obstacle) = obstacle else { continue };
        for dropped in obstacle.iter().map(Some).chain([None]) {
            let kept = obstacle.iter().filter(|&cube| Some(cube) != dropped);
            let kept = Cubes::new(kept.map(|&cube| cubes.rings()[cube]).collect()).unwrap();
            assert_eq!(
                reference::tallest(&kept) == kept.rings().len(),
                dropped.is_some(),
                "{cubes:?}"
            );
        }
    }
}

#[test]
fn searches_agree_with_trying_every_bit() {
    let mut rng = Rng::new(2);
    for round in 0..300 {
        let rings = generator::rings(
            [Family::Balanced, Family::Damaged][round % 2],
            9 + round % 6,
            &mut rng,
        );
        let colours = Colours::new(&rings);
        let turned =
            |bits: u32| (0..rings.len()).map(|cube| bits >> cube & 1 == 1).collect::<Vec<_>>();
        let expected = (0..1 << rings.len()).map(|bits| colours.standing(&turned(bits))).max();
        assert_eq!(Some(searched_height(&rings)), expected, "{rings:?}");
    }
}

#[test]
fn searches_with_long_forms_agree_with_learning() {
    for (family, n) in [(Family::Spare25, 200), (Family::Balanced, 110), (Family::Islands100, 170)]
    {
        let cubes = generate(family, n, 3).unwrap();
        assert_eq!(searched_height(cubes.rings()), solved_height(&cubes));
    }
}

#[test]
fn planted_stacks_with_local_structure_are_found() {
    for (family, n) in [
        (Family::Banded50, 6000),
        (Family::Series200, 20_000),
        (Family::Grid10, 5000),
        (Family::Tree25, 8000),
    ] {
        let cubes = generate(family, n, 1).unwrap();
        assert_eq!(solved_height(&cubes), cubes.rings().len());
    }
}

#[test]
fn the_work_is_near_that_of_the_best_method_alone() {
    let (mut rng, budget, mut ratios) = (Rng::new(6), Budget::unlimited(), Vec::new());
    for round in 0..150 {
        let cubes = match round % 5 {
            0 => study::solid(rng.within(6..=10), &mut rng),
            1 => study::tied(rng.within(40..=110), &mut rng),
            _ => study::on_a_random_graph(rng.within(100..=2000), &mut rng),
        };
        let (mut height, mut least_work) = (None, 500_000);
        for kind in Kind::ALL {
            if let (Some(found), work) = study::solve_with(&cubes, &[kind], least_work, &budget) {
                assert_eq!(*height.get_or_insert(found), found, "round {round}");
                least_work = least_work.min(work);
            }
        }
        if height.is_some() {
            let (found, work) = study::solve_with(&cubes, &Kind::ALL, u64::MAX, &budget);
            assert_eq!(found, height, "round {round}");
            ratios.push(work as f64 / least_work as f64);
        }
    }
    assert!(ratios.len() >= 100, "only {} inputs were easy enough to compare", ratios.len());
    // Now and then a method that shows no progress has luck.
    ratios.sort_by(|a, b| b.total_cmp(a));
    assert!(ratios[0] <= 16.0 && ratios[1] <= 8.0, "the worst are {:?}", &ratios[..2]);
    let mean_logarithm = ratios.iter().map(|ratio| ratio.log2()).sum::<f64>() / ratios.len() as f64;
    assert!(mean_logarithm <= 1.0, "the geometric mean is {}", mean_logarithm.exp2());
}

#[test]
fn knotted_cubes_take_little_more_work_than_the_climbing_learner_alone() {
    for seed in [102, 105, 106] {
        let (cubes, budget) = (study::knotted(&mut Rng::new(seed)), Budget::unlimited());
        let (height, alone) = study::solve_with(&cubes, &[Kind::NextCube], u64::MAX, &budget);
        let most_work = 4 * alone + 2 * tuning::A_WHILE;
        assert_eq!(study::solve_with(&cubes, &Kind::ALL, most_work, &budget).0, height, "{seed}");
    }
}

/// Two cubes that cannot stand together, in colours of their own.
const CLASH: [[u32; 4]; 2] = [
    [u32::MAX, u32::MAX, u32::MAX - 1, u32::MAX - 1],
    [u32::MAX, u32::MAX - 1, u32::MAX, u32::MAX - 1],
];

#[test]
fn a_small_obstacle_is_found_anywhere_in_a_large_stack() {
    assert_eq!(reference::tallest(&Cubes::new(CLASH.into()).unwrap()), 1);
    for place in [0, 7000, 15_000] {
        let mut rings = generator::rings(Family::Spare25, 20_000, &mut Rng::new(4));
        rings.splice(place..place, CLASH);
        let cubes = Cubes::new(rings).unwrap();
        let outcome = solve(&cubes, &Budget::unlimited());
        assert_eq!((outcome.answer(), outcome.is_optimal()), (place + 1, true));
        assert_eq!(obstacle(&cubes, &outcome, &Budget::unlimited()), Some(vec![place, place + 1]));
    }
}

#[test]
fn an_easy_failure_spares_a_hard_part() {
    let mut rings = generator::rings(Family::Balanced, 3000, &mut Rng::new(5));
    rings.splice(2000..2000, CLASH);
    assert_eq!(solved_height(&Cubes::new(rings).unwrap()), 2001);
}

#[test]
fn a_known_stack_is_not_searched_for_again() {
    let spent = Budget::unlimited().with_time_limit(std::time::Duration::ZERO);
    for &family in Family::ALL {
        let cubes = generate(family, 150, 7).unwrap();
        let stack = solve(&cubes, &Budget::unlimited()).into_witness();
        assert_eq!(solve_from(&cubes, &stack, &spent).answer(), stack.len(), "{family}");
        for known in [stack.len() / 2, stack.len()] {
            let outcome = solve_from(&cubes, &stack[..known], &Budget::unlimited());
            assert_eq!(check(&cubes, outcome.witness()), Ok(stack.len()), "{family}");
            assert!(outcome.is_optimal());
        }
    }
}

#[test]
fn out_of_time_gives_a_legal_stack_and_a_true_bound() {
    let cubes = generate(Family::Planted, 50_000, 5).unwrap();
    let outcome = solve(&cubes, &Budget::unlimited().with_time_limit(std::time::Duration::ZERO));
    assert!(!outcome.is_optimal() && outcome.answer() > 25_000);
    assert_eq!(outcome.bound(), 50_000);
    assert_eq!(check(&cubes, outcome.witness()), Ok(outcome.answer()));
}
