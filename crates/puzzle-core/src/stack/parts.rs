//! Cubes that share no contested colour can be stacked apart.

use crate::UnionFind;

/// Sorts the cubes `0..cubes` into the smallest parts that keep each of `groups` together.
///
/// A cube in no group is in no part. Parts and their cubes are in rising order. It takes time near
/// to linear.
///
/// # Panics
///
/// If a group has a cube that is not below `cubes`.
pub fn independent_parts(
    cubes: usize,
    groups: impl Iterator<Item: IntoIterator<Item = usize>>,
) -> Vec<Vec<usize>> {
    let (mut sets, mut is_in_group) = (UnionFind::new(cubes), vec![false; cubes]);
    for group in groups {
        // The lowest cube of a set is its root.
        let mut lowest: Option<usize> = None;
        for cube in group {
            is_in_group[cube] = true;
            let root = sets.root(cube);
            let other = lowest.unwrap_or(root);
            if other != root {
                sets.attach(other.max(root), other.min(root), false);
            }
            lowest = Some(other.min(root));
        }
    }
    let (mut parts, mut part_of) = (Vec::<Vec<usize>>::new(), vec![0; cubes]);
    for cube in (0..cubes).filter(|&cube| is_in_group[cube]) {
        let root = sets.root(cube);
        if root == cube {
            part_of[root] = parts.len();
            parts.push(Vec::new());
        }
        parts[part_of[root]].push(cube);
    }
    parts
}

#[cfg(test)]
mod tests {
    #[test]
    fn groups_that_overlap_make_one_part() {
        let groups = [vec![7, 5], vec![6, 1, 1], vec![0, 3], vec![4], vec![5, 3]];
        let parts = super::independent_parts(8, groups.into_iter());
        assert_eq!(parts, [vec![0, 3, 5, 7], vec![1, 6], vec![4]]);
    }
}
