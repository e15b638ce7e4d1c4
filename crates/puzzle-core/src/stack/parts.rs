//! Cubes that share no contested colour can be stacked apart.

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
    const IN_NO_GROUP: usize = usize::MAX;
    // Each cube points to a lower one of its part, or to itself if it is the lowest.
    let mut lower = vec![IN_NO_GROUP; cubes];
    for group in groups {
        let mut lowest: Option<usize> = None;
        for mut cube in group {
            lower[cube] = lower[cube].min(cube);
            while lower[cube] != cube {
                lower[cube] = lower[lower[cube]];
                cube = lower[cube];
            }
            let other = lowest.unwrap_or(cube);
            lower[other.max(cube)] = other.min(cube);
            lowest = Some(other.min(cube));
        }
    }
    let (mut parts, mut part_of) = (Vec::<Vec<usize>>::new(), vec![0; cubes]);
    for cube in (0..cubes).filter(|&cube| lower[cube] != IN_NO_GROUP) {
        part_of[cube] = if lower[cube] == cube { parts.len() } else { part_of[lower[cube]] };
        parts.resize_with(parts.len().max(part_of[cube] + 1), Vec::new);
        parts[part_of[cube]].push(cube);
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
