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

/// Each number's place among the distinct ones, from 1.
pub(crate) fn ranked(numbers: &[i64]) -> Vec<i64> {
    let values = distinct(numbers);
    numbers.iter().map(|number| values.partition_point(|it| it <= number) as i64).collect()
}

/// `numbers` with some nearer to 0: first all by their rank, then each value lowered wherever it occurs, then each
/// single occurrence.
pub fn lowerings(numbers: Vec<i64>) -> impl Iterator<Item = Vec<i64>> {
    let ranks = ranked(&numbers);
    let is_lower =
        ranks != numbers && ranks.iter().zip(&numbers).all(|(rank, it)| *rank <= it.abs());
    let everywhere = distinct(&numbers).into_iter().map(|value| (None, value));
    let singly = numbers.clone().into_iter().enumerate().map(|(at, value)| (Some(at), value));
    let changes = everywhere
        .chain(singly)
        .flat_map(|(place, old)| nearer_to_zero(old).map(move |new| (place, old, new)));
    is_lower.then_some(ranks).into_iter().chain(changes.map(move |(place, old, new)| {
        let is_hit = |at, value| value == old && place.is_none_or(|place| place == at);
        numbers.iter().enumerate().map(|(at, &it)| if is_hit(at, it) { new } else { it }).collect()
    }))
}

/// 0, then ±1, then half way from there, a quarter of the way, and so on: taken in turn, these are a bisection.
fn nearer_to_zero(value: i64) -> impl Iterator<Item = i64> {
    let drops = std::iter::successors(Some(value - value.signum()), |drop| Some(drop / 2));
    let nearer = drops.take_while(|&drop| drop != 0).map(move |drop| value - drop);
    (value != 0).then_some(0).into_iter().chain(nearer)
}

fn distinct(numbers: &[i64]) -> Vec<i64> {
    let mut values = numbers.to_vec();
    values.sort_unstable();
    values.dedup();
    values
}
