//! Brute force, to test the solver against.

use crate::instance::orientations;
use crate::{Colour, Cubes};

/// The number of solutions, by backtracking over all 24 orientations. Meant for 5 cubes or so.
pub fn placements(cubes: &Cubes) -> u64 {
    extend(cubes.pairs(), &mut Vec::new())
}

fn extend<'a>(cubes: &'a [[[Colour; 2]; 3]], stack: &mut Vec<[&'a Colour; 4]>) -> u64 {
    let Some(cube) = cubes.get(stack.len()) else { return 1 };
    let mut ways = 0;
    for shown in orientations(cube) {
        if stack.iter().all(|below| (0..4).all(|side| below[side] != shown[side])) {
            stack.push(shown);
            ways += extend(cubes, stack);
            stack.pop();
        }
    }
    ways
}
