//! A region in the order in which it is swept.

use puzzle_core::grid::{Grid, Step};

use crate::Snake;
use crate::solver::cover::Cover;
use crate::solver::region::Region;

/// A *place* numbers the cells with the longest side first, so that the slices are small. An *edge*
/// is `place * axes + axis`, and leads from that place forwards.
pub(super) struct Board<'a> {
    pub(super) region: &'a Region<'a>,
    /// The long sides, the longest first.
    pub(super) grid: Grid,
    pub(super) strides: Vec<usize>,
    /// The region's cell at each place, unless it is blocked.
    pub(super) cells: Vec<Option<u32>>,
}

impl<'a> Board<'a> {
    pub(super) fn new(region: &'a Region<'a>) -> Self {
        let (instance, sides) = (region.instance, region.instance.sides());
        let mut axes: Vec<usize> = (0..sides.len()).collect();
        axes.sort_by_key(|&axis| std::cmp::Reverse(sides[axis]));
        axes.truncate(instance.long_axes().len().max(1));
        let in_order = |values: &[usize]| axes.iter().map(|&axis| values[axis]).collect::<Vec<_>>();
        let grid = Grid::new(&in_order(sides)).expect("it is the same box");
        let strides = (1..=axes.len()).map(|axis| grid.sides()[axis..].iter().product()).collect();
        let mut cells = region.table(None);
        for cell in region.cells() {
            cells[grid.number(&in_order(&region.coordinates(cell)))] = Some(cell);
        }
        Self { region, grid, strides, cells }
    }

    pub(super) fn axes(&self) -> usize {
        self.strides.len()
    }

    /// The two places of an edge, if both are free.
    pub(super) fn ends_of(&self, edge: usize) -> Option<[usize; 2]> {
        let (place, axis) = (edge / self.axes(), edge % self.axes());
        let next = self.grid.neighbour(place, Step::new(axis, true))?;
        self.cells[place].and(self.cells[next]).map(|_| [place, next])
    }

    pub(super) fn edges(&self) -> std::ops::Range<usize> {
        0..self.cells.len() * self.axes()
    }

    /// The snake with these edges.
    pub(super) fn snake(&self, is_taken: &[bool]) -> Snake {
        let places =
            self.edges().filter(|&edge| is_taken[edge]).filter_map(|edge| self.ends_of(edge));
        let edges = places.filter_map(|[from, to]| Some([self.cells[from]?, self.cells[to]?]));
        let pieces = Cover::new(self.region, edges).pieces();
        self.region.snake(pieces.into_iter().flat_map(|piece| piece.cells).collect())
    }
}
