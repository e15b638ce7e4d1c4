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

/// False only if these cubes are few, and can be stacked after all.
pub(crate) fn confirms_failure(cubes: &Cubes, failing: &[usize]) -> bool {
    const FEW: usize = 10;
    let rings: Vec<[u32; 4]> = failing.iter().map(|&cube| cubes.rings()[cube]).collect();
    // Turning the whole stack changes nothing, so the first cube may stay as it is.
    rings.len() > FEW || extend(&rings, &mut rings[..1].to_vec()) < rings.len()
}
