//! Faces of an Instant Insanity set that may have been entered wrongly, when it has no solution.

use std::time::Duration;

use instant_insanity::{Budget, Colour, Cubes};

use crate::part::Fix;

/// For each face, its pair and its end in an instance's cube.
pub(super) const IN_PAIRS: [[usize; 2]; 6] = [[0, 0], [1, 0], [0, 1], [1, 1], [2, 0], [2, 1]];
const FACE_NAMES: [&str; 6] = ["front", "right", "back", "left", "top", "bottom"];
const MOST_FACES: usize = 6;
const TIME_TO_LOOK: Duration = Duration::from_secs(1);

/// Single changes to the cubes of an `obstacle` that give a solution, the likeliest first.
///
/// A toy has one solution, and about equally many faces of each colour. So the likeliest change leaves the
/// fewest solutions, and then paints a common colour over with a rare one. No toy has a colour only once.
pub(super) fn likeliest(cubes: &Cubes, obstacle: &[usize]) -> Vec<Fix> {
    let budget = Budget::unlimited().with_time_limit(TIME_TO_LOOK);
    let all = cubes.pairs().as_flattened().as_flattened();
    let count = |colour: &Colour| all.iter().filter(|it| *it == colour).count() as isize;
    let colours = Vec::from_iter(
        (0..all.len()).filter(|&at| !all[..at].contains(&all[at])).map(|at| &all[at]),
    );
    let mut found = Vec::new();
    for (cube, face) in obstacle.iter().flat_map(|&cube| (0..6).map(move |face| (cube, face))) {
        let [pair, end] = IN_PAIRS[face];
        let old = &cubes.pairs()[cube][pair][end];
        let repainted = |&new: &&Colour| {
            let mut pairs = cubes.pairs().to_vec();
            pairs[cube][pair][end] = new.clone();
            let changed = Cubes::new(pairs).expect("there are as many cubes");
            let solutions = instant_insanity::count(&changed, &budget).ok()?.distinct;
            let label = format!("cube {}, {}: {new} in place of {old}", cube + 1, FACE_NAMES[face]);
            let input = serde_json::to_string(&changed).expect("cubes can be written as JSON");
            let doubt = (count(old) > 1, solutions, count(new) - count(old));
            (solutions > 0).then_some((doubt, Fix { label, input, item: Some(cube) }))
        };
        let others = colours.iter().filter(|&&new| new != old && !budget.is_spent());
        found.extend(others.filter_map(repainted).min_by_key(|&(doubt, _)| doubt));
    }
    found.sort_by_key(|&(doubt, _)| doubt);
    found.into_iter().take(MOST_FACES).map(|(_, fix)| fix).collect()
}
