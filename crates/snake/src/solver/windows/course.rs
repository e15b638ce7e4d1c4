//! A snake or loop that can be rerouted in one place, at a cost that does not grow with the rest.
//!
//! Its cells have labels that rise along it, with gaps. So the order in which it visits a window is found
//! by sorting, and a new route needs new labels only between its first visit and its last.

use crate::solver::cover::Cover;
use crate::solver::region::Region;

/// The gap between labels when all are given anew.
const SPACING: u64 = 1 << 32;

pub(super) struct Course<'a> {
    region: &'a Region<'a>,
    pub(super) steps: Cover<'a>,
    labels: Vec<u64>,
    /// The cells with the least label and the greatest. In a loop they are joined.
    pub(super) ends: [u32; 2],
    pub(super) len: usize,
}

/// A step across the edge of a window.
#[derive(Clone, Copy)]
pub(super) struct Crossing {
    pub(super) inside: u32,
    /// The way out.
    pub(super) way: usize,
}

impl<'a> Course<'a> {
    /// `path` has at least two cells, and may pass through blocked ones.
    pub(super) fn new(region: &'a Region<'a>, path: &[u32]) -> Self {
        let closing = region.instance.is_closed().then(|| [path[path.len() - 1], path[0]]);
        let steps = Cover::new(region, path.array_windows().copied().chain(closing));
        let mut course = Self { region, steps, labels: region.table(0), ends: [0; 2], len: 0 };
        course.label_from(path[0]);
        course
    }

    pub(super) fn uses(&self, cell: u32) -> bool {
        self.steps.degree(cell) > 0
    }

    pub(super) fn path(&self) -> Vec<u32> {
        self.steps.walk(self.ends[0]).collect()
    }

    /// The steps into and out of a window, in the order of the labels.
    pub(super) fn crossings(
        &self,
        cells: &[u32],
        is_inside: impl Fn(u32) -> bool,
    ) -> Vec<Crossing> {
        let steps =
            |&inside: &u32| self.steps.ways(inside).map(move |way| Crossing { inside, way });
        let mut crossings = Vec::from_iter(cells.iter().flat_map(steps));
        crossings.retain(|crossing| !is_inside(self.outside(*crossing)));
        crossings.sort_unstable_by_key(|crossing| self.labels[crossing.inside as usize]);
        crossings
    }

    fn outside(&self, Crossing { inside, way }: Crossing) -> u32 {
        self.region.beyond(inside, way)
    }

    /// Mends the labels once the steps have changed, but only between the way in and the way out. Gives the
    /// number of cells that it took.
    pub(super) fn label_between(&mut self, way_in: Crossing, way_out: Crossing) -> usize {
        let [before, after] = [way_in, way_out].map(|crossing| self.outside(crossing));
        let [low, high] = [before, after].map(|cell| self.labels[cell as usize]);
        let onward = self.steps.walk_by(before, way_in.way ^ 1).skip(1);
        let between: Vec<u32> = onward.take_while(|&cell| cell != after).collect();
        let gap = (high - low) / (between.len() as u64 + 1);
        if gap == 0 {
            return self.label_from(self.ends[0]);
        }
        for (count, &cell) in (1..).zip(&between) {
            self.labels[cell as usize] = low + count * gap;
        }
        between.len()
    }

    /// Labels all cells, from an end of a snake or any cell of a loop. Gives their number.
    pub(super) fn label_from(&mut self, first: u32) -> usize {
        self.len = 0;
        for cell in self.steps.walk(first) {
            self.labels[cell as usize] = self.len as u64 * SPACING;
            self.ends = [first, cell];
            self.len += 1;
        }
        self.len
    }
}
