//! Smaller lists and smaller numbers, from which a puzzle makes its simpler cases.

/// `items` with a half removed, then a quarter, and so on down to each single item, always leaving
/// at least `least`.
pub fn removals<T: Clone>(items: Vec<T>, least: usize) -> impl Iterator<Item = Vec<T>> {
    let len = items.len();
    let halved = |&size: &usize| (size > 1).then(|| size.div_ceil(2));
    let sizes = std::iter::successors(Some(len.div_ceil(2).max(1)), halved);
    sizes
        .flat_map(move |size| (0..len).step_by(size).map(move |at| at..len.min(at + size)))
        .filter(move |cut| len - cut.len() >= least)
        .map(move |cut| [&items[..cut.start], &items[cut.end..]].concat())
}

/// `items` with smaller numbers in it: first all renumbered from 1 in their order, then each value
/// lowered wherever it occurs, then each single occurrence.
pub fn lowerings<const N: usize>(items: Vec<[u32; N]>) -> impl Iterator<Item = Vec<[u32; N]>> {
    let mut values = items.as_flattened().to_vec();
    values.sort_unstable();
    values.dedup();
    // 1, then half way there, a quarter of the way, and so on: taken in turn, these are a bisection.
    let lower = |value: u32| {
        let drops = std::iter::successors(Some(value - 1), |drop| Some(drop / 2));
        drops.take_while(|&drop| drop > 0).map(move |drop| value - drop)
    };
    let mapped = |items: &[[u32; N]], map: &dyn Fn(usize, u32) -> u32| {
        let mut items = items.to_vec();
        items.as_flattened_mut().iter_mut().enumerate().for_each(|(at, it)| *it = map(at, *it));
        items
    };
    let ranked = mapped(&items, &|_, value| values.partition_point(|&it| it <= value) as u32);
    let everywhere = values.into_iter().map(|value| (None, value));
    let singly = items.as_flattened().iter().enumerate().map(|(at, &value)| (Some(at), value));
    let changes: Vec<(Option<usize>, u32, u32)> = everywhere
        .chain(singly)
        .flat_map(|(place, old)| lower(old).map(move |new| (place, old, new)))
        .collect();
    (ranked != items).then_some(ranked).into_iter().chain(changes.into_iter().map(
        move |(place, old, new)| {
            let is_hit = |at, value| value == old && place.is_none_or(|place| place == at);
            mapped(&items, &|at, value| if is_hit(at, value) { new } else { value })
        },
    ))
}
