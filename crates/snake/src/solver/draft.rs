//! Drafts of a snake: the whole box's snake and loop, which take no heed of blocked cells.
//!
//! Any stretch of those is a snake too. So fixed ends are looked up on them and on their mirror images,
//! and the longest stretch that they allow is kept. A loop opens at any cell, and a flat board's snake starts
//! in a corner or next to one.

use super::construction;
use super::mirror::Mirror;
use super::region::Region;
use crate::Instance;

/// Some cells of a path in a row. In a loop they may run on past its last cell.
#[derive(Clone, Copy)]
struct Stretch {
    first: usize,
    len: usize,
}

/// Each has the ends that are wanted, or is a loop if one is.
pub(super) fn drafts(region: &Region) -> impl Iterator<Item = Vec<u32>> {
    let open = Instance::new(region.instance.sides()).expect("the box was valid with more demands");
    let closed = open.clone().closed().expect("a whole box has no ends");
    let wholes = [closed].into_iter().chain((!region.instance.is_closed()).then_some(open));
    wholes.filter_map(|whole| draft(region, &whole))
}

fn draft(region: &Region, whole: &Instance) -> Option<Vec<u32>> {
    let (path, sides) = (region.path(&construction(whole)), whole.long_sides());
    if region.ends == [None; 2] {
        return Some(path);
    }
    let mut places = region.table(None);
    path.iter().enumerate().for_each(|(place, &cell)| places[cell as usize] = Some(place));
    let stretch_in = |mirror: Mirror| {
        let ends = region.ends.iter().flatten();
        let places: Option<Vec<usize>> =
            ends.map(|&end| places[mirror.source(end as usize, &sides)]).collect();
        Some((Stretch::longest(&places?, path.len(), whole.is_closed()), mirror))
    };
    let (Stretch { first, len }, mirror) =
        Mirror::all(&sides).filter_map(stretch_in).max_by_key(|(stretch, _)| stretch.len)?;
    let cells = path.iter().cycle().skip(first).take(len);
    Some(cells.map(|&cell| mirror.image(cell as usize, &sides) as u32).collect())
}

impl Stretch {
    /// The longest with an end at each of one or two `places`, in a path of `len` cells.
    fn longest(places: &[usize], len: usize, is_closed: bool) -> Self {
        let (one, other) = (places[0], places[places.len() - 1]);
        let (low, high) = (one.min(other), one.max(other));
        let between = Self { first: low, len: high - low + 1 };
        let [a, b] = match (places.len(), is_closed) {
            (1, true) => [Self { first: low, len }; 2],
            (1, false) => [Self { first: 0, len: low + 1 }, Self { first: low, len: len - low }],
            (_, true) if low < high => [between, Self { first: high, len: len + 2 - between.len }],
            _ => [between; 2],
        };
        if a.len >= b.len { a } else { b }
    }
}
