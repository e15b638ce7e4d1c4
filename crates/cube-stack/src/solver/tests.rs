//! Each strategy on its own: the walk settles most small inputs before the others see them.

use puzzle_core::Rng;

use super::best::Best;
use super::learn::Learner;
use super::prover::Prover;
use super::*;
use crate::{Family, check, generate, generator, obstacle, reference};

/// Small enough that every search is stopped and taken up again many times.
const ALLOWANCE: u64 = 300;

/// The height by the floor, by the ceiling and by learning, each alone, once they agree.
fn searched_height(rings: &[[u32; 4]]) -> usize {
    let (colours, budget) = (Colours::new(rings), Budget::unlimited());
    let height_by = |turn: &mut dyn FnMut(&mut Best)| {
        let mut best = Best::new(colours.cubes());
        while best.is_open() {
            turn(&mut best);
        }
        assert_eq!((best.height, colours.standing(&best.turned)), (best.bound, best.bound));
        best.height
    };
    let (mut floor, mut ceiling, mut learner) =
        (Prover::default(), Prover::default(), Learner::default());
    let heights = [
        height_by(&mut |best| {
            floor.prove(&colours, best, |best| best.height + 1, ALLOWANCE, &budget)
        }),
        height_by(&mut |best| ceiling.prove(&colours, best, |best| best.bound, ALLOWANCE, &budget)),
        height_by(&mut |best| learner.probe(&colours, best, ALLOWANCE, &budget)),
    ];
    assert_eq!(heights, [heights[0]; 3], "{rings:?}");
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
    for (family, n) in [(Family::Banded50, 6000), (Family::Series200, 20_000)] {
        let cubes = generate(family, n, 1).unwrap();
        assert_eq!(solved_height(&cubes), cubes.rings().len());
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
fn out_of_time_gives_a_legal_stack_and_a_true_bound() {
    let cubes = generate(Family::Planted, 50_000, 5).unwrap();
    let outcome = solve(&cubes, &Budget::unlimited().with_time_limit(std::time::Duration::ZERO));
    assert!(!outcome.is_optimal() && outcome.answer() > 25_000);
    assert_eq!(outcome.bound(), 50_000);
    assert_eq!(check(&cubes, outcome.witness()), Ok(outcome.answer()));
}
