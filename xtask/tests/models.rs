//! The models that proofs refute are true: every legal witness satisfies all but the demand for more.

use std::collections::HashSet;

use cube_stack::{Budget, Family, Proof, Rng};
use puzzle_core::prose::joined;
use snake::Instance;

/// Each constraint of a model, as its terms and its right side.
fn constraints(model: &[u8]) -> Vec<(Vec<(i64, String)>, i64)> {
    let lines = str::from_utf8(model).unwrap().lines().filter(|line| !line.starts_with('*'));
    let constraint = |line: &str| {
        let (left, right) = line.strip_suffix(" ;").unwrap().split_once(">= ").unwrap();
        let words = Vec::from_iter(left.split_whitespace());
        let terms = words.chunks(2).map(|term| (term[0].parse().unwrap(), term[1].to_owned()));
        (terms.collect(), right.parse().unwrap())
    };
    let all: Vec<(Vec<(i64, String)>, i64)> = lines.map(constraint).collect();
    let names = all.iter().flat_map(|it| &it.0).map(|term| term.1.trim_start_matches('~'));
    let header = Vec::from_iter(str::from_utf8(model).unwrap().split_whitespace().take(5));
    assert_eq!(header, ["*", "#variable=", header[2], "#constraint=", &all.len().to_string()]);
    assert!(HashSet::<&str>::from_iter(names).len() <= header[2].parse().unwrap());
    all
}

fn holds((terms, least): &(Vec<(i64, String)>, i64), true_ones: &HashSet<String>) -> bool {
    let is_true = |literal: &str| {
        true_ones.contains(literal.trim_start_matches('~')) != literal.starts_with('~')
    };
    terms.iter().filter(|(_, literal)| is_true(literal)).map(|(weight, _)| weight).sum::<i64>()
        >= *least
}

#[test]
fn a_stack_satisfies_the_model_of_its_cubes() {
    for (seed, &family) in (0..200).zip(Family::ALL.iter().cycle()) {
        let cubes = cube_stack::generate(family, 4 + seed as usize % 50, seed).unwrap();
        let stack = cube_stack::solve(&cubes, &Budget::unlimited()).into_witness();
        let shown = stack.iter().zip(cubes.rings()).zip(1..);
        let unturned = shown.filter(|((shown, ring), _)| {
            [[ring[0], ring[2]], [ring[2], ring[0]]].contains(&[shown[0], shown[2]])
        });
        let true_ones = unturned.map(|(_, number)| format!("x{number}")).collect();
        let Some(lower) = stack.len().checked_sub(1) else { continue };
        let mut model = Vec::new();
        cube_stack::write_model(&cubes, lower, &mut model).unwrap();
        assert!(constraints(&model).iter().all(|it| holds(it, &true_ones)), "{cubes:?}");
    }
}

type Path = Vec<Vec<usize>>;

/// Calls `visit` with every legal snake or loop that begins with `path`, as the checker sees it.
fn each_witness(instance: &Instance, path: &mut Path, visit: &mut impl FnMut(&Path)) {
    let open = Instance::new(instance.sides())
        .unwrap()
        .with_blocked(&Vec::from_iter(instance.blocked()))
        .unwrap();
    if snake::check(&open, path.clone()).is_err() {
        return;
    }
    if path.len() > 1 && snake::check(instance, path.clone()).is_ok() {
        visit(path);
    }
    let grid = instance.grid();
    let last = grid.number(&path[path.len() - 1]);
    for next in grid.steps().filter_map(|step| grid.neighbour(last, step)) {
        path.push(grid.cell(next));
        each_witness(instance, path, visit);
        path.pop();
    }
}

fn variables_of(path: &Path, is_closed: bool) -> HashSet<String> {
    let name = |letter: char, cell: &[usize]| format!("{letter}_{}", joined(cell, "_"));
    let mut true_ones = HashSet::from_iter(path.iter().map(|cell| name('u', cell)));
    let (first, last) = (&path[0], &path[path.len() - 1]);
    for (from, to) in path.iter().zip(&path[1..]).chain(is_closed.then_some((last, first))) {
        let axis = (0..from.len()).find(|&axis| from[axis] != to[axis]).unwrap();
        true_ones.insert(format!("{}_{axis}", name('e', from.min(to))));
    }
    if !is_closed {
        true_ones.extend([name('t', first), name('t', last)]);
    }
    true_ones
}

#[test]
fn every_snake_satisfies_all_but_the_demand_for_more() {
    let (mut rng, mut proofs) = (Rng::new(1), HashSet::new());
    for round in 0..300 {
        let sides = [&[4, 4][..], &[3, 7], &[2, 2, 4], &[4, 1, 5]][round % 4];
        let cell = |rng: &mut Rng| Vec::from_iter(sides.iter().map(|&side| rng.below(side)));
        let blocked = Vec::from_iter((0..rng.below(8)).map(|_| cell(&mut rng)));
        let open = Instance::new(sides).unwrap().with_blocked(&blocked).unwrap();
        let instance = match rng.below(4) {
            0 => open.clone().closed(),
            1 => {
                open.clone().with_start(&cell(&mut rng)).and_then(|it| it.with_end(&cell(&mut rng)))
            }
            _ => Ok(open.clone()),
        };
        let (instance, budget) = (instance.unwrap_or(open), Budget::unlimited());
        let (outcome, mut model, mut proof) =
            (snake::solve(&instance, &budget), Vec::new(), Vec::new());
        if snake::prove(&instance, &outcome, &mut model, &mut proof, &budget).unwrap()
            != Proof::Written
        {
            assert_eq!((model.len(), proof.len()), (0, 0));
            continue;
        }
        proofs.insert(String::from_utf8(proof).unwrap().lines().nth(1).unwrap().to_owned());
        let mut alone = Vec::new();
        snake::write_model(&instance, outcome.answer(), &mut alone).unwrap();
        assert_eq!(alone, model);
        let mut constraints = constraints(&model);
        let demand = constraints.pop().unwrap();
        assert_eq!(
            (demand.0.len(), demand.1),
            (instance.grid().cells(), outcome.answer() as i64 + 1)
        );
        let mut check = |path: &Path| {
            let mut true_ones = variables_of(path, instance.is_closed());
            for constraint in &constraints {
                // A part's variable comes last in the constraint that defines it.
                let part = constraint.0.last().filter(|(_, name)| name.starts_with('p'));
                let part = part.filter(|_| !holds(constraint, &true_ones));
                true_ones.extend(part.map(|(_, name)| name.clone()));
                assert!(
                    holds(constraint, &true_ones),
                    "{instance:?}: {path:?} breaks {constraint:?}"
                );
            }
        };
        for first in 0..instance.grid().cells() {
            each_witness(&instance, &mut vec![instance.grid().cell(first)], &mut check);
        }
    }
    assert_eq!(proofs.len(), 4, "{proofs:?}");
}
