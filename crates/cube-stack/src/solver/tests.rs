//! Each stage on its own: the walk settles most small inputs before the search sees them.

use puzzle_core::Rng;

use super::*;
use crate::{Family, Puzzle, generator, reference};

/// What the search alone says of one prefix.
fn stands(colours: &Colours, prover: &mut Prover, best: &mut Best, height: usize) -> bool {
    prover.aim(colours, height, best.height, &Budget::unlimited());
    loop {
        prover.credit = 1;
        match prover.advance(&best.turned, &mut 0) {
            Verdict::Stacks(turned) => {
                assert!(colours.standing(&turned) >= height);
                *best = Best { height, turned };
                return true;
            }
            Verdict::Fails => return false,
            Verdict::Unfinished => {}
            Verdict::OutOfReach => panic!("small inputs are in reach"),
        }
    }
}

/// The height by one climbing search, checked against a fresh search of it and of the next.
fn searched_height(rings: &[[u32; 4]]) -> usize {
    let colours = Colours::new(rings);
    let nothing = || Best { height: 0, turned: vec![false; colours.cubes()] };
    let (mut prover, mut best) = (Prover::default(), nothing());
    let climbs = |&height: &usize| stands(&colours, &mut prover, &mut best, height);
    let height = (1..=colours.cubes()).take_while(climbs).count();
    for probe in height..=colours.cubes().min(height + 1) {
        assert_eq!(
            stands(&colours, &mut Prover::default(), &mut nothing(), probe),
            probe == height
        );
    }
    height
}

fn solved_height(cubes: &Cubes) -> usize {
    let outcome = solve(cubes, &Budget::unlimited());
    assert!(outcome.is_optimal());
    assert_eq!(CubeStack::check(cubes, outcome.witness()), Ok(outcome.answer()));
    outcome.answer()
}

#[test]
fn search_and_solver_agree_with_brute_force() {
    let mut rng = Rng::new(1);
    for round in 0..3000 {
        let rings = generator::rings(Family::ALL[round % 4], 1 + round % 7, &mut rng);
        let cubes = Cubes::new(rings).unwrap();
        let expected = reference::tallest(&cubes);
        assert_eq!(searched_height(cubes.rings()), expected, "{cubes:?}");
        assert_eq!(solved_height(&cubes), expected, "{cubes:?}");
    }
}

#[test]
fn search_agrees_with_trying_every_bit() {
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
fn search_with_long_forms_finds_planted_stacks() {
    for (family, n, height) in [(Family::Spare25, 200, 150), (Family::Planted, 5000, 5000)] {
        let colours = Colours::new(&generator::rings(family, n, &mut Rng::new(3)));
        let mut best = Best { height: 0, turned: vec![false; colours.cubes()] };
        assert!(stands(&colours, &mut Prover::default(), &mut best, height));
    }
}

#[test]
fn a_small_obstacle_is_found_on_top_of_a_large_stack() {
    let mut rings = generator::rings(Family::Spare25, 20_000, &mut Rng::new(4));
    rings.truncate(15_000);
    let obstacle = vec![[1, 1, 2, 2], [1, 2, 1, 2]];
    assert_eq!(reference::tallest(&Cubes::new(obstacle.clone()).unwrap()), 1);
    rings.extend(obstacle.iter().map(|ring| ring.map(|colour| u32::MAX - colour)));
    assert_eq!(solved_height(&Cubes::new(rings).unwrap()), 15_001);
}

#[test]
fn a_small_obstacle_is_found_beneath_a_large_stack() {
    let mut rings = vec![[1, 1, 2, 2], [1, 2, 1, 2]];
    let above = generator::rings(Family::Spare25, 20_000, &mut Rng::new(4));
    rings.extend(above[..15_000].iter().map(|ring| ring.map(|colour| colour + 2)));
    assert_eq!(solved_height(&Cubes::new(rings).unwrap()), 1);
}

#[test]
fn out_of_time_gives_a_legal_stack_and_a_true_bound() {
    let cubes = Cubes::new(generator::rings(Family::Planted, 50_000, &mut Rng::new(5))).unwrap();
    let outcome = solve(&cubes, &Budget::unlimited().with_time_limit(std::time::Duration::ZERO));
    assert!(!outcome.is_optimal() && outcome.answer() > 0);
    assert_eq!(outcome.bound(), 50_000);
    assert_eq!(CubeStack::check(&cubes, outcome.witness()), Ok(outcome.answer()));
}
