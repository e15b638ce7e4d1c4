//! The free cells of a box as a graph, for the methods that search.

use puzzle_core::grid::Step;

use crate::route::Route;
use crate::{Instance, Snake};

/// A cell's odd coordinates, one bit for each long axis.
pub(super) type Parity = u32;

/// The cell's colour on a chessboard.
pub(super) fn is_black(parity: Parity) -> bool {
    parity.count_ones().is_multiple_of(2)
}

/// A cell is known by its number in the box. A *way* is an index into the box's steps, so `way / 2`
/// is its long axis and `way ^ 1` its reverse.
pub(super) struct Region<'a> {
    pub(super) instance: &'a Instance,
    pub(super) ends: [Option<u32>; 2],
    steps: Vec<Step>,
    /// What each way adds to a cell's number.
    offsets: Vec<i32>,
    free: Vec<u32>,
    is_free: Vec<bool>,
    /// For each cell, a bit for each way that leads to a free cell.
    exit_bits: Vec<u64>,
    parities: Vec<Parity>,
}

/// An edge as one of its cells sees it, in a model whose variables are `V`.
#[derive(Clone, Copy)]
pub(super) struct Edge<V> {
    pub(super) axis: usize,
    pub(super) to: u32,
    pub(super) is_taken: V,
}

impl<'a> Region<'a> {
    pub(super) fn new(instance: &'a Instance) -> Self {
        let (grid, sides) = (instance.grid(), instance.sides());
        let steps: Vec<Step> = grid.steps().collect();
        let offset = |step: &Step| {
            let stride = sides[step.axis() + 1..].iter().product::<usize>() as i32;
            if step.is_forward() { stride } else { -stride }
        };
        let offsets = steps.iter().map(offset).collect();
        // The box grows by an axis at a time, from its last.
        let (mut exit_bits, mut parities) = (vec![0], vec![0]);
        for (axis, side) in instance.long_sides().into_iter().enumerate().rev() {
            let exits_at =
                |at: usize| (u64::from(at + 1 < side) | u64::from(at > 0) << 1) << (2 * axis);
            let slices = || 0..side;
            exit_bits = slices()
                .flat_map(|at| exit_bits.iter().map(move |bits| bits | exits_at(at)))
                .collect();
            parities = slices()
                .flat_map(|at| parities.iter().map(move |bits| bits | (at as u32 % 2) << axis))
                .collect();
        }
        let ends = instance.end_numbers().map(|end| end.map(|number| number as u32));
        let (free, is_free) = (Vec::new(), vec![true; exit_bits.len()]);
        let mut region =
            Self { instance, ends, steps, offsets, free, is_free, exit_bits, parities };
        for &blocked in instance.blocked_numbers() {
            region.is_free[blocked] = false;
            for way in set_bits(std::mem::take(&mut region.exit_bits[blocked])) {
                let next = region.beyond(blocked as u32, way);
                region.exit_bits[next as usize] &= !(1 << (way ^ 1));
            }
        }
        region.free = (0..grid.cells() as u32).filter(|&cell| region.is_free(cell)).collect();
        region
    }

    /// The free cells, in order.
    pub(super) fn cells(&self) -> impl ExactSizeIterator<Item = u32> + Clone {
        self.free.iter().copied()
    }

    /// A value for each cell, free or not.
    pub(super) fn table<T: Clone>(&self, value: T) -> Vec<T> {
        vec![value; self.exit_bits.len()]
    }

    /// Each way out of a cell, with the cell that it leads to.
    #[inline]
    pub(super) fn exits(&self, cell: u32) -> impl Iterator<Item = (usize, u32)> {
        set_bits(self.exit_bits(cell)).map(move |way| (way, self.beyond(cell, way)))
    }

    /// Each cell's edges, with a new variable for each edge, which its two cells share.
    pub(super) fn edges<V: Copy>(&self, mut variable: impl FnMut() -> V) -> Vec<Vec<Edge<V>>> {
        let mut edges = self.table(Vec::new());
        for cell in self.cells() {
            for (way, next) in self.exits(cell).filter(|&(_, next)| cell < next) {
                let (axis, is_taken) = (way / 2, variable());
                edges[cell as usize].push(Edge { axis, to: next, is_taken });
                edges[next as usize].push(Edge { axis, to: cell, is_taken });
            }
        }
        edges
    }

    /// A bit for each way out of a cell.
    #[inline]
    pub(super) fn exit_bits(&self, cell: u32) -> u64 {
        self.exit_bits[cell as usize]
    }

    /// How many ways lead out of a cell in the middle of the box.
    pub(super) fn ways(&self) -> usize {
        self.steps.len()
    }

    /// The free cell that `way` leads to.
    #[inline]
    pub(super) fn next(&self, cell: u32, way: usize) -> Option<u32> {
        (self.exit_bits(cell) >> way & 1 == 1).then(|| self.beyond(cell, way))
    }

    /// The neighbour in that direction, which must exist.
    #[inline]
    pub(super) fn beyond(&self, cell: u32, way: usize) -> u32 {
        cell.wrapping_add_signed(self.offsets[way])
    }

    /// The way from a cell to a neighbour.
    #[inline]
    pub(super) fn way(&self, from: u32, to: u32) -> Option<usize> {
        self.exits(from).find(|&(_, next)| next == to).map(|(way, _)| way)
    }

    /// The way between two cells that share a face, whether or not they are free.
    #[inline]
    pub(super) fn way_between(&self, from: u32, to: u32) -> usize {
        let way = self.offsets.iter().position(|&offset| from.wrapping_add_signed(offset) == to);
        way.expect("the cells share a face")
    }

    /// The cell that is `count` steps on, or back if that is negative.
    pub(super) fn moved(&self, cell: u32, way: usize, count: i32) -> u32 {
        cell.wrapping_add_signed(count * self.offsets[way])
    }

    /// How many cells of the box, free or not, lie beyond `cell` in this direction.
    pub(super) fn cells_to_the_wall(&self, cell: u32, way: usize) -> usize {
        let step = &self.steps[way];
        let side = self.instance.sides()[step.axis()];
        let at = (cell / self.offsets[way].unsigned_abs()) as usize % side;
        if step.is_forward() { side - 1 - at } else { at }
    }

    pub(super) fn is_free(&self, cell: u32) -> bool {
        self.is_free[cell as usize]
    }

    /// The long axis on which two cells share a face.
    #[inline]
    pub(super) fn axis(&self, from: u32, to: u32) -> Option<usize> {
        self.way(from, to).map(|way| way / 2)
    }

    pub(super) fn is_fixed_end(&self, cell: u32) -> bool {
        self.ends.contains(&Some(cell))
    }

    pub(super) fn has_free_end(&self) -> bool {
        !self.instance.is_closed() && self.ends.contains(&None)
    }

    pub(super) fn coordinates(&self, cell: u32) -> Vec<usize> {
        self.instance.grid().cell(cell as usize)
    }

    /// Whether leaving `cell` by `way` goes farther from `origin`.
    pub(super) fn leads_away(&self, way: usize, cell: u32, origin: u32) -> bool {
        let step = &self.steps[way];
        let [here, there] = [cell, origin].map(|cell| self.coordinate(cell, step));
        here == there || (here > there) == step.is_forward()
    }

    fn coordinate(&self, cell: u32, step: &Step) -> usize {
        self.instance.grid().coordinate(cell as usize, step.axis())
    }

    pub(super) fn parity(&self, cell: u32) -> Parity {
        self.parities[cell as usize]
    }

    pub(super) fn is_black(&self, cell: u32) -> bool {
        is_black(self.parity(cell))
    }

    /// The cells linked to `start`, nearest first, leaving out and adding to those `seen`.
    pub(super) fn flood(&self, start: u32, seen: &mut [bool]) -> Vec<u32> {
        let mut is_new = |cell: &u32| !std::mem::replace(&mut seen[*cell as usize], true);
        let mut part: Vec<u32> = Some(start).filter(&mut is_new).into_iter().collect();
        let mut next = 0;
        while let Some(&cell) = part.get(next) {
            part.extend(self.exits(cell).map(|(_, cell)| cell).filter(&mut is_new));
            next += 1;
        }
        part
    }

    /// The connected parts that hold all the fixed ends.
    pub(super) fn usable_parts(&self) -> impl Iterator<Item = Vec<u32>> {
        let mut seen = self.table(false);
        let parts = self.cells().map(move |cell| self.flood(cell, &mut seen));
        parts.filter(|part| {
            !part.is_empty() && self.ends.iter().flatten().all(|end| part.contains(end))
        })
    }

    /// The cells of a snake.
    pub(super) fn path(&self, snake: &Snake) -> Vec<u32> {
        snake.cells().map(|cell| self.instance.grid().number(&cell) as u32).collect()
    }

    /// The snake through `path`, turned round if a fixed end demands it.
    pub(super) fn snake(&self, mut path: Vec<u32>) -> Snake {
        let Some((&first, &last)) = path.first().zip(path.last()) else { return Snake::default() };
        if self.ends[0] == Some(last) || self.ends[1] == Some(first) {
            path.reverse();
        }
        let step =
            |pair: &[u32]| self.steps[self.way(pair[0], pair[1]).expect("a path has no gaps")];
        let steps: Vec<Step> = path.windows(2).map(step).collect();
        Snake::routed(&self.coordinates(path[0]), Route::of(&steps))
    }
}

/// The places of the bits that are set, from the lowest.
#[inline]
pub(super) fn set_bits(mut bits: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (bits != 0).then_some(bits.trailing_zeros() as usize);
        bits &= bits.wrapping_sub(1);
        lowest
    })
}
