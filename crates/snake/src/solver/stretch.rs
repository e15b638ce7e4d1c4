//! Fixed ends in a box with nothing blocked: any stretch of the whole box's snake or loop is a snake.
//!
//! So find the ends on that path, or on a mirror image of it, and keep the longest stretch that they
//! allow. A loop opens at any cell, and a flat board's snake starts in a corner or next to one.

use super::mirror::Mirror;
use super::region::Region;
use super::{Best, construction};
use crate::Instance;

/// Some cells of a path in a row. In a loop they may run on past its last cell.
#[derive(Clone, Copy)]
struct Stretch {
    first: usize,
    len: usize,
}

pub(super) fn improve(region: &Region, best: &mut Best) {
    let whole = Instance::new(region.instance.sides()).expect("the box was valid with ends");
    let sides = whole.long_sides();
    for whole in [whole.clone().closed().expect("a whole box has no ends"), whole] {
        if best.is_proved() {
            return;
        }
        let path: Vec<usize> =
            construction(&whole).cells().map(|cell| whole.grid().number(&cell)).collect();
        let mut places = vec![None; whole.free_cells()];
        path.iter().enumerate().for_each(|(place, &cell)| places[cell] = Some(place));
        let stretch_in = |mirror: Mirror| {
            let ends = region.ends.iter().flatten();
            let places: Option<Vec<usize>> =
                ends.map(|&end| places[mirror.source(end as usize, &sides)]).collect();
            Some((Stretch::longest(&places?, path.len(), whole.is_closed()), mirror))
        };
        let longest =
            Mirror::all(&sides).filter_map(stretch_in).max_by_key(|(stretch, _)| stretch.len);
        if let Some((Stretch { first, len }, mirror)) = longest {
            let cells = path.iter().cycle().skip(first).take(len);
            best.offer(
                region.snake(cells.map(|&cell| mirror.image(cell, &sides) as u32).collect()),
            );
        }
    }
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
            (_, true) => [between, Self { first: high, len: len + 2 - between.len }],
            (_, false) => [between; 2],
        };
        if a.len >= b.len { a } else { b }
    }
}
