//! The symmetries of a region.

use rustc_hash::FxHashSet;

use super::board::Board;

/// The image of each place.
pub(super) type Symmetry = Vec<u16>;

/// Symmetries that are one, seen from different sides. Each leaves as many snakes unchanged.
pub(super) struct Class<'a> {
    pub(super) member: &'a Symmetry,
    pub(super) size: u128,
}

/// The image of an edge. One that does not exist is its own.
fn edge_image(board: &Board, symmetry: &Symmetry, edge: usize) -> usize {
    let Some([from, to]) = board.ends_of(edge) else { return edge };
    let (from, to) = (usize::from(symmetry[from]), usize::from(symmetry[to]));
    let axis = board.strides.iter().position(|&stride| stride == from.abs_diff(to));
    from.min(to) * board.axes() + axis.expect("neighbours stay neighbours")
}

/// The turns and reflections of the box that keep the blocked cells, and keep or swap the fixed
/// ends. The first changes nothing.
pub(super) fn all(board: &Board) -> Vec<Symmetry> {
    let kind = |place: usize| board.cells[place].map(|cell| board.region.is_fixed_end(cell));
    let keeps_region = |symmetry: &Symmetry| {
        symmetry.iter().enumerate().all(|(place, &image)| kind(place) == kind(image.into()))
    };
    let mut symmetries = Vec::new();
    extend(board, &mut Vec::new(), vec![0; board.cells.len()], &mut symmetries);
    symmetries.retain(keeps_region);
    symmetries
}

/// Sends the next axis, in both directions, to each one of its length that is not yet `taken`.
fn extend(board: &Board, taken: &mut Vec<usize>, so_far: Symmetry, found: &mut Vec<Symmetry>) {
    let (axis, sides) = (taken.len(), board.grid.sides());
    let Some(&side) = sides.get(axis) else { return found.push(so_far) };
    for (target, &target_side) in sides.iter().enumerate() {
        if target_side != side || taken.contains(&target) {
            continue;
        }
        taken.push(target);
        for is_flipped in [false, true] {
            let image = |(place, &sum): (usize, &u16)| {
                let at = board.grid.coordinate(place, axis);
                sum + (board.strides[target] * if is_flipped { side - 1 - at } else { at }) as u16
            };
            extend(board, taken, so_far.iter().enumerate().map(image).collect(), found);
        }
        taken.pop();
    }
}

/// The conjugacy classes of a group, but for that of its first member, which changes nothing.
pub(super) fn classes(group: &[Symmetry]) -> impl Iterator<Item = Class<'_>> {
    let mut seen = FxHashSet::default();
    group[1..].iter().filter_map(move |member| {
        if seen.contains(member) {
            return None;
        }
        let seen_through = |view: &Symmetry| {
            let mut conjugate = member.clone();
            for (&place, &image) in view.iter().zip(member) {
                conjugate[usize::from(place)] = view[usize::from(image)];
            }
            conjugate
        };
        let before = seen.len();
        seen.extend(group.iter().map(seen_through));
        Some(Class { member, size: (seen.len() - before) as u128 })
    })
}

/// Whether a symmetry could leave an open snake of `len` cells unchanged. It must fix every cell, or
/// else turn the snake round, which swaps all but the middle cell in pairs.
pub(super) fn may_keep_snake(symmetry: &Symmetry, len: usize) -> bool {
    let places = || 0..symmetry.len();
    let image = |place: usize| usize::from(symmetry[place]);
    let fixed = places().filter(|&place| image(place) == place).count();
    let swapped = places().filter(|&place| image(image(place)) == place).count() - fixed;
    fixed >= len || swapped + 1 >= len && fixed >= len % 2
}

/// For each edge, the first of those to which repeating the symmetry takes it.
pub(super) fn first_of_cycles(board: &Board, symmetry: &Symmetry) -> Vec<usize> {
    let mut first: Vec<usize> = board.edges().collect();
    for edge in board.edges() {
        let mut next = edge_image(board, symmetry, edge);
        while first[edge] == edge && next != edge {
            first[next] = edge;
            next = edge_image(board, symmetry, next);
        }
    }
    first
}

/// Whether no image of a snake takes an earlier edge where the two first differ.
pub(super) fn is_first_image(board: &Board, symmetries: &[Symmetry], is_taken: &[bool]) -> bool {
    symmetries[1..].iter().all(|symmetry| {
        let image = board.edges().map(|edge| is_taken[edge_image(board, symmetry, edge)]);
        image.le(is_taken.iter().copied())
    })
}
