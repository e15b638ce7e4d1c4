//! Brute force, to test the solver against.

use crate::Cubes;
use crate::instance::orientations;

/// The height found by backtracking over all 8 orientations. Meant for 10 cubes or so.
pub fn tallest(cubes: &Cubes) -> usize {
    extend(cubes.rings(), &mut Vec::new())
}

fn extend(rings: &[[u32; 4]], stack: &mut Vec<[u32; 4]>) -> usize {
    let mut best = stack.len();
    let Some(&ring) = rings.get(stack.len()) else { return best };
    for shown in orientations(ring) {
        let fits = stack.iter().all(|below| (0..4).all(|side| below[side] != shown[side]));
        if fits && best < rings.len() {
            stack.push(shown);
            best = best.max(extend(rings, stack));
            stack.pop();
        }
    }
    best
}
