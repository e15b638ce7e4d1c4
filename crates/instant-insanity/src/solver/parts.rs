//! Sets aside the cubes that need no search, and splits the rest into parts.
//!
//! A colour is *contested* if it is on more than two faces. A cube with two pairs free of contested
//! colours can show those, whatever the others do. Its third pair is then hidden, which may free more
//! cubes. Those left are in one part if they share a contested colour.

use puzzle_core::stack::independent_parts;

use super::search::Cube;
use crate::instance::AXES;

/// A way for each cube that is set aside, and the parts that the others form.
pub(super) fn split(cubes: &[Cube], colours: usize) -> (Vec<usize>, Vec<Vec<usize>>) {
    let mut cubes_with = vec![Vec::new(); colours];
    for (index, cube) in cubes.iter().enumerate() {
        cube.as_flattened().iter().for_each(|&colour| cubes_with[colour as usize].push(index));
    }
    let mut faces: Vec<usize> = cubes_with.iter().map(Vec::len).collect();
    let mut ways: Vec<Option<usize>> = vec![None; cubes.len()];
    let mut pending: Vec<usize> = (0..cubes.len()).collect();
    while let Some(cube) = pending.pop() {
        let is_free =
            |&pair: &usize| cubes[cube][pair].iter().all(|&colour| faces[colour as usize] <= 2);
        if ways[cube].is_none()
            && let Some(way) = AXES.iter().position(|pairs| pairs.iter().all(is_free))
        {
            ways[cube] = Some(way);
            for colour in cubes[cube].as_flattened().iter().map(|&colour| colour as usize) {
                faces[colour] -= 1;
                if faces[colour] == 2 {
                    pending.extend(&cubes_with[colour]);
                }
            }
        }
    }
    let contested = cubes_with.iter().zip(faces).filter(|&(_, faces)| faces > 2);
    let groups =
        contested.map(|(cubes, _)| cubes.iter().copied().filter(|&cube| ways[cube].is_none()));
    let parts = independent_parts(cubes.len(), groups);
    (ways.into_iter().map(Option::unwrap_or_default).collect(), parts)
}
