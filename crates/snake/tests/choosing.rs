//! Counting, listing and seeds, against a brute force that shares nothing with them.

use std::collections::BTreeSet;
use std::ops::ControlFlow;
use std::time::Duration;

use puzzle_core::Rng;
use snake::{Budget, CountError, Error, Instance, check, count, each_longest, solve, solve_seeded};

type Path = Vec<Vec<usize>>;

fn cells(sides: &[usize]) -> Path {
    sides.iter().fold(vec![vec![]], |cells, &side| {
        cells.iter().flat_map(|cell| (0..side).map(|at| [&cell[..], &[at]].concat())).collect()
    })
}

/// Every longest path that the checker accepts, from every start and in both directions.
fn brute_force(instance: &Instance) -> BTreeSet<Path> {
    let blocked: Path = instance.blocked().collect();
    let open = Instance::new(instance.sides()).unwrap().with_blocked(&blocked).unwrap();
    let (all, mut paths, mut longest) = (cells(instance.sides()), vec![vec![]], BTreeSet::new());
    while !paths.is_empty() {
        let longer = |path: &Path| {
            all.iter()
                .map(|cell| [&path[..], std::slice::from_ref(cell)].concat())
                .collect::<Vec<_>>()
        };
        paths = paths.iter().flat_map(longer).filter(|path| check(&open, path).is_ok()).collect();
        let legal: BTreeSet<Path> =
            paths.iter().filter(|&path| check(instance, path).is_ok()).cloned().collect();
        longest = if legal.is_empty() { longest } else { legal };
    }
    longest
}

/// A path as its set of steps, which forgets where it starts and which way it runs.
fn shape(path: &Path, is_closed: bool) -> BTreeSet<BTreeSet<Vec<usize>>> {
    let steps = path.iter().zip(path.iter().cycle().skip(1));
    let steps = steps.take((path.len() - usize::from(!is_closed)).max(1));
    steps.map(|(from, to)| BTreeSet::from([from.clone(), to.clone()])).collect()
}

/// The least shape of a path under the symmetries that keep the blocked cells and the fixed ends.
fn least_shape(instance: &Instance, path: &Path) -> impl Ord + use<> {
    let (sides, axes) = (instance.sides(), instance.sides().len());
    let marked: [Path; 2] = [
        instance.blocked().collect(),
        instance.start().into_iter().chain(instance.end()).collect(),
    ];
    let mut shapes = Vec::new();
    for order in cells(&vec![axes; axes]) {
        let fits = (0..axes).all(|axis| order.contains(&axis) && sides[order[axis]] == sides[axis]);
        for flips in cells(&vec![2; axes]).into_iter().filter(|_| fits) {
            let image = |cell: &Vec<usize>| -> Vec<usize> {
                (0..axes)
                    .map(|axis| cell[order[axis]].abs_diff(flips[axis] * (sides[axis] - 1)))
                    .collect()
            };
            if marked.iter().all(|cells| cells.iter().all(|cell| cells.contains(&image(cell)))) {
                shapes.push(shape(&path.iter().map(image).collect(), instance.is_closed()));
            }
        }
    }
    shapes.into_iter().min()
}

fn small_region(rng: &mut Rng) -> Instance {
    let shapes: [&[usize]; 9] =
        [&[1], &[5], &[3, 3], &[4, 4], &[3, 5], &[2, 1, 4], &[2, 2, 2], &[2, 3, 2], &[1, 2]];
    let sides = shapes[rng.below(shapes.len())];
    let cell = |rng: &mut Rng| sides.iter().map(|&side| rng.below(side)).collect::<Vec<_>>();
    let blocked: Path = (0..rng.below(4)).map(|_| cell(rng)).collect();
    let base = Instance::new(sides).unwrap().with_blocked(&blocked).unwrap();
    let demanding = match rng.below(5) {
        0 => base.clone().closed(),
        1 => base.clone().with_start(&cell(rng)),
        2 => base.clone().with_end(&cell(rng)),
        3 => base.clone().with_start(&cell(rng)).and_then(|it| it.with_end(&cell(rng))),
        _ => Ok(base.clone()),
    };
    demanding.unwrap_or(base)
}

#[test]
fn counts_and_lists_agree_with_brute_force() {
    let (mut rng, budget) = (Rng::new(1), Budget::unlimited());
    for _ in 0..300 {
        let instance = small_region(&mut rng);
        let paths = brute_force(&instance);
        let loops: BTreeSet<_> = paths.iter().map(|path| shape(path, true)).collect();
        let raw = if instance.is_closed() { loops.len() } else { paths.len() };
        let distinct: BTreeSet<_> = paths.iter().map(|path| least_shape(&instance, path)).collect();
        let counted = count(&instance, &budget).unwrap();
        assert_eq!(
            (counted.distinct, counted.raw),
            (distinct.len() as u128, raw as u128),
            "{instance:?}"
        );

        let mut listed = Vec::new();
        let each = each_longest(&instance, &budget, |outcome| {
            let path: Path = outcome.witness().cells().collect();
            assert!(outcome.is_optimal() && paths.contains(&path), "{instance:?}");
            listed.push(least_shape(&instance, &path));
            ControlFlow::Continue(())
        });
        listed.sort();
        assert!(each.is_ok() && listed.iter().eq(&distinct), "{instance:?}");
    }
}

#[test]
fn a_count_says_when_it_is_incomplete_or_out_of_reach() {
    let spent = Budget::unlimited().with_time_limit(Duration::ZERO);
    let cube = |side| Instance::new(&[side; 3]).unwrap();
    assert!(matches!(count(&cube(3), &spent), Err(CountError::Stopped(_))));
    let listed = each_longest(&cube(3), &spent, |_| ControlFlow::Continue(()));
    assert!(matches!(listed, Err(CountError::Stopped(_))));
    assert!(matches!(count(&cube(7), &Budget::unlimited()), Err(CountError::TooLarge(_))));
    assert_eq!(each_longest(&cube(4), &Budget::unlimited(), |_| ControlFlow::Break(())), Ok(()));
}

#[test]
fn each_seed_gives_another_longest_snake() {
    let budget = Budget::unlimited();
    for json in [
        r#"{"box":[5,5,5]}"#,
        r#"{"box":[3,3,21]}"#,
        r#"{"box":[5,6,7],"closed":true}"#,
        r#"{"box":[3,3,3,3]}"#,
        r#"{"box":[6,6,6],"blocked":[[2,2,2]],"start":[0,0,0]}"#,
        r#"{"box":[6,6,6],"start":[0,0,0],"end":[3,3,3]}"#,
    ] {
        let instance: Instance = serde_json::from_str(json).unwrap();
        let (usual, mut snakes) = (solve(&instance, &budget), BTreeSet::new());
        for seed in 0..8 {
            let outcome = solve_seeded(&instance, seed, &budget).unwrap();
            assert_eq!(check(&instance, outcome.witness()), Ok(usual.answer()), "{json}");
            assert_eq!(Ok(&outcome), solve_seeded(&instance, seed, &budget).as_ref());
            snakes.insert(shape(&outcome.witness().cells().collect(), instance.is_closed()));
        }
        assert_eq!(snakes.len(), 8, "{json}");
    }
    let refusal = |sides: &[usize]| solve_seeded(&Instance::new(sides).unwrap(), 1, &budget).err();
    assert_eq!(refusal(&[5, 1, 5]), Some(Error::FlatBox));
    assert_eq!(refusal(&[200; 3]), Some(Error::TooLargeForMethod { limit: 1_500_000 }));
}

#[test]
fn a_seed_keeps_to_the_rules_in_any_small_region() {
    let (mut rng, budget) = (Rng::new(2), Budget::unlimited());
    for seed in 0..600 {
        let instance = small_region(&mut rng);
        if let Ok(outcome) = solve_seeded(&instance, seed, &budget) {
            assert_eq!(
                check(&instance, outcome.witness()),
                Ok(snake::reference::longest(&instance))
            );
        }
    }
}
