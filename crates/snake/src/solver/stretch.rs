//! Fixed ends in a box with nothing blocked: any stretch of the whole box's snake or loop is a snake.
//!
//! So find the ends on that path, or on a mirror image of it, and keep the longest stretch that they
//! allow. A loop opens at any cell, and a flat board's snake starts in a corner or next to one.

use super::region::Region;
use super::{Best, construction};
use crate::Instance;

/// A symmetry of the box.
#[derive(Clone, Copy)]
struct Mirror {
    /// A bit for each long axis that runs backwards.
    flips: usize,
    /// Whether the first two long axes change places, before the flips.
    is_diagonal: bool,
}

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
        // With nothing blocked, a cell of the region has its number in the box.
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

impl Mirror {
    fn all(sides: &[usize]) -> impl Iterator<Item = Self> {
        let is_square = matches!(sides, [a, b, ..] if a == b);
        let each = move |flips| [false, is_square].map(|is_diagonal| Self { flips, is_diagonal });
        (0..1 << sides.len()).flat_map(each)
    }

    fn image(self, cell: usize, sides: &[usize]) -> usize {
        self.flip(self.transpose(cell, sides), sides)
    }

    /// The cell whose image is `cell`.
    fn source(self, cell: usize, sides: &[usize]) -> usize {
        self.transpose(self.flip(cell, sides), sides)
    }

    fn flip(self, cell: usize, sides: &[usize]) -> usize {
        let (mut stride, mut flipped) = (1, 0);
        for (axis, &side) in sides.iter().enumerate().rev() {
            let at = cell / stride % side;
            flipped += stride * if self.flips >> axis & 1 == 1 { side - 1 - at } else { at };
            stride *= side;
        }
        flipped
    }

    fn transpose(self, cell: usize, sides: &[usize]) -> usize {
        if !self.is_diagonal {
            return cell;
        }
        let (side, stride) = (sides[0], sides[2..].iter().product::<usize>());
        let (row, column) = (cell / stride / side, cell / stride % side);
        (column * side + row) * stride + cell % stride
    }
}
