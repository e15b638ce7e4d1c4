//! The witness: a path of cells, held as steps when a solver made it.

use std::fmt;

use puzzle_core::digest;
use puzzle_core::grid::Step;

use crate::Instance;
use crate::route::{Fold, Route, Run};

/// `Debug` lists this many cells, and gives a digest if there are more.
const MOST_SHOWN: usize = 1000;
/// It would take too long to digest more cells of a snake that was built for a whole box.
const MOST_DIGESTED: usize = 1 << 24;

/// A path of cells, counted from 0. A loop does not repeat its first cell.
///
/// It is only a claim: [`check`](crate::check) says whether it is a snake.
///
/// Comparing two takes time linear in their length. `Debug` lists up to 1,000 cells, and beyond that
/// gives a digest. For a snake of over 2²⁴ cells that fills a whole box, it names the box, which
/// decides the snake, and digests the first 2²⁴.
#[derive(Clone, Default)]
pub struct Snake {
    /// The coordinates of the cells that are listed one by one.
    coordinates: Vec<usize>,
    /// Where each of those cells ends in `coordinates`.
    ends: Vec<usize>,
    /// The steps from the last listed cell on.
    route: Option<Route>,
    folds: Vec<Fold>,
    /// The whole box that it was built for. Only such a snake can be too long to walk.
    built_for: Option<Instance>,
}

/// Lends out the cells of a [`Snake`] one at a time.
pub struct Walk<'a> {
    listed: Box<dyn Iterator<Item = &'a [usize]> + Send + 'a>,
    runs: Box<dyn Iterator<Item = Run> + Send + 'a>,
    run: Run,
    /// How many steps of `run` are behind.
    taken: usize,
    head: Vec<usize>,
}

impl Walk<'_> {
    /// The next cell's coordinates, in amortised constant time.
    pub fn next_cell(&mut self) -> Option<&[usize]> {
        while self.taken == self.run.len() {
            if let Some(cell) = self.listed.next() {
                cell.clone_into(&mut self.head);
                return Some(&self.head);
            }
            self.run = self.runs.next()?;
            self.taken = 0;
        }
        self.run[self.taken].apply(&mut self.head);
        self.taken += 1;
        Some(&self.head)
    }
}

impl Snake {
    /// `route` from `start`, where a step on the axis of a fold is a step along that fold.
    pub(crate) fn folded(start: &[usize], route: Route, folds: Vec<Fold>) -> Self {
        Self { route: Some(route), folds, ..Self::from_iter([start]) }
    }

    pub(crate) fn routed(start: &[usize], route: Route) -> Self {
        Self::folded(start, route, Vec::new())
    }

    pub(crate) fn built_for(self, instance: &Instance) -> Self {
        Self { built_for: Some(instance.clone()), ..self }
    }

    /// The path that begins at `start` and takes these steps.
    pub fn from_steps(start: &[usize], steps: &[Step]) -> Self {
        Self::routed(start, Route::of(steps))
    }

    /// The number of cells, in constant time.
    pub fn len(&self) -> usize {
        self.ends.len() + self.route.as_ref().map_or(0, Route::len)
    }

    /// Whether there are no cells, as when no loop fits.
    pub fn is_empty(&self) -> bool {
        self.ends.is_empty()
    }

    /// The cells in order, made one at a time in constant memory. Each is a new `Vec`, which
    /// [`Self::walk`] avoids.
    pub fn cells(&self) -> impl Iterator<Item = Vec<usize>> {
        let mut walk = self.walk();
        std::iter::from_fn(move || walk.next_cell().map(<[usize]>::to_vec))
    }

    /// The cells in order, with no allocation for each.
    ///
    /// ```
    /// let snake = snake::longest(&[10, 10, 10])?;
    /// let (mut walk, mut on_the_floor) = (snake.walk(), 0);
    /// while let Some(cell) = walk.next_cell() {
    ///     on_the_floor += usize::from(cell[0] == 0);
    /// }
    /// assert_eq!(on_the_floor, 100);
    /// # Ok::<(), snake::Error>(())
    /// ```
    pub fn walk(&self) -> Walk<'_> {
        let (listed, runs) = (Box::new(self.listed()), Box::new(self.runs()));
        Walk { listed, runs, run: Run::default(), taken: 0, head: Vec::new() }
    }

    pub(crate) fn listed(&self) -> impl Iterator<Item = &[usize]> {
        let starts = [0].iter().chain(&self.ends);
        starts.zip(&self.ends).map(|(&start, &end)| &self.coordinates[start..end])
    }

    /// The steps after the listed cells.
    pub(crate) fn runs(&self) -> impl Iterator<Item = Run> {
        let mut folds = self.folds.clone();
        self.route.iter().flat_map(Route::runs).map(move |run| {
            if folds.is_empty() {
                return run;
            }
            let unfold =
                |&step: &Step| match folds.iter_mut().find(|fold| fold.axis() == step.axis()) {
                    Some(fold) => fold.unfold(step.is_forward()),
                    None => step,
                };
            run.iter().map(unfold).collect()
        })
    }
}

impl<Cell: AsRef<[usize]>> FromIterator<Cell> for Snake {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Self {
        let mut snake = Self::default();
        for cell in cells {
            snake.coordinates.extend_from_slice(cell.as_ref());
            snake.ends.push(snake.coordinates.len());
        }
        snake
    }
}

impl<Cells: IntoIterator<Item: AsRef<[usize]>>> From<Cells> for Snake {
    fn from(cells: Cells) -> Self {
        Self::from_iter(cells)
    }
}

impl From<&Snake> for Snake {
    fn from(snake: &Snake) -> Self {
        snake.clone()
    }
}

impl PartialEq for Snake {
    fn eq(&self, other: &Self) -> bool {
        let is_same_build = self.built_for.is_some() && self.built_for == other.built_for;
        let (mut mine, mut theirs) = (self.walk(), other.walk());
        is_same_build
            || self.len() == other.len()
                && (0..self.len()).all(|_| mine.next_cell() == theirs.next_cell())
    }
}

impl Eq for Snake {}

impl fmt::Debug for Snake {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let len = self.len();
        if len <= MOST_SHOWN {
            return write!(f, "Snake of {len} cells: {:?}", self.cells().collect::<Vec<_>>());
        }
        write!(f, "Snake of {len} cells")?;
        let mut digested = len;
        if let Some(instance) = self.built_for.as_ref().filter(|_| len > MOST_DIGESTED) {
            let kind = if instance.is_closed() { "loop" } else { "snake" };
            write!(f, ", the {kind} in {}", instance.grid())?;
            digested = MOST_DIGESTED;
        }
        let mut walk = self.walk();
        let cells = std::iter::from_fn(|| {
            walk.next_cell().map(|cell| digest(cell.iter().map(|&at| at as u64)))
        });
        let first: Vec<Vec<usize>> = self.cells().take(8).collect();
        write!(f, ", starting {first:?}, digest {:016x}", digest(cells.take(digested)))
    }
}

#[cfg(feature = "serde")]
impl serde::Serialize for Snake {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        use serde::ser::SerializeSeq;
        let mut list = serializer.serialize_seq(Some(self.len()))?;
        let mut walk = self.walk();
        while let Some(cell) = walk.next_cell() {
            list.serialize_element(cell)?;
        }
        list.end()
    }
}

#[cfg(feature = "serde")]
impl<'de> serde::Deserialize<'de> for Snake {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Vec::<Vec<usize>>::deserialize(deserializer).map(Self::from_iter)
    }
}
