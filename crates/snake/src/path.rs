//! The witness: a path of cells, held as steps when a solver made it.

use std::fmt;

use puzzle_core::grid::Step;

use crate::route::{Fold, Route, Run};

/// A path of cells, counted from 0. A loop does not repeat its first cell.
///
/// It is only a claim: [`CubicSnake::check`](crate::Puzzle::check) says whether it is a snake.
#[derive(Clone, Default)]
pub struct Snake {
    /// The coordinates of the cells that are listed one by one.
    coordinates: Vec<usize>,
    /// Where each of those cells ends in `coordinates`.
    ends: Vec<usize>,
    /// The steps from the last listed cell on.
    route: Option<Route>,
    folds: Vec<Fold>,
}

impl Snake {
    /// `route` from `start`, where a step on the axis of a fold is a step along that fold.
    pub(crate) fn folded(start: &[usize], route: Route, folds: Vec<Fold>) -> Self {
        Self { route: Some(route), folds, ..Self::from_iter([start]) }
    }

    pub(crate) fn routed(start: &[usize], route: Route) -> Self {
        Self::folded(start, route, Vec::new())
    }

    /// The number of cells.
    pub fn len(&self) -> usize {
        self.ends.len() + self.route.as_ref().map_or(0, Route::len)
    }

    /// Whether there are no cells, as when no loop fits.
    pub fn is_empty(&self) -> bool {
        self.ends.is_empty()
    }

    /// The cells in order, made one at a time in constant memory.
    pub fn cells(&self) -> impl Iterator<Item = Vec<usize>> {
        let mut head = self.listed().last().unwrap_or_default().to_vec();
        let steps = self.runs().flat_map(|run| (0..run.len()).map(move |index| run[index]));
        self.listed().map(<[usize]>::to_vec).chain(steps.map(move |step| {
            step.apply(&mut head);
            head.clone()
        }))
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

impl fmt::Debug for Snake {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let first: Vec<Vec<usize>> = self.cells().take(32).collect();
        write!(f, "Snake of {} cells, starting {first:?}", self.len())
    }
}

#[cfg(feature = "serde")]
impl serde::Serialize for Snake {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        use serde::ser::SerializeSeq;
        let mut list = serializer.serialize_seq(Some(self.len()))?;
        self.cells().try_for_each(|cell| list.serialize_element(&cell))?;
        list.end()
    }
}

#[cfg(feature = "serde")]
impl<'de> serde::Deserialize<'de> for Snake {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Vec::<Vec<usize>>::deserialize(deserializer).map(Self::from_iter)
    }
}
