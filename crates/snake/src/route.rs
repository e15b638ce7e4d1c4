//! A long list of steps, described in a little memory.
//!
//! Constructed snakes repeat themselves at every scale, so a route is a short tree: literal runs at
//! the leaves, and parts made on demand above them. Reading it hands out whole runs.

use std::sync::Arc;

use puzzle_core::grid::Step;

/// Anything this short is written out, so that runs are long enough to copy quickly.
const RUN: usize = 1 << 14;

pub(crate) type Run = Arc<[Step]>;

#[derive(Clone)]
pub(crate) struct Route {
    len: usize,
    shape: Shape,
}

#[derive(Clone)]
enum Shape {
    Run(Run),
    Parts { count: usize, part: Arc<dyn Fn(usize) -> Route + Send + Sync> },
}

impl Route {
    pub(crate) fn of(steps: &[Step]) -> Self {
        Self { len: steps.len(), shape: Shape::Run(steps.into()) }
    }

    /// `part(0)`, `part(1)` and so on, which have `len` steps in all.
    pub(crate) fn from_fn(
        count: usize,
        len: usize,
        part: impl Fn(usize) -> Self + Send + Sync + 'static,
    ) -> Self {
        let route = Self { len, shape: Shape::Parts { count, part: Arc::new(part) } };
        if len > RUN { route } else { Self::of(&route.runs().collect::<Vec<_>>().concat()) }
    }

    pub(crate) fn chain(parts: impl Into<Vec<Self>>) -> Self {
        let parts: Vec<Self> = parts.into();
        Self::from_fn(parts.len(), parts.iter().map(Self::len).sum(), move |index| {
            parts[index].clone()
        })
    }

    pub(crate) fn repeat(self, times: usize) -> Self {
        match &self.shape {
            Shape::Run(run) if run.len() <= RUN / 2 => {
                let per_run = times.min(RUN / run.len().max(1)).max(1);
                let (long, rest) =
                    (Self::of(&run.repeat(per_run)), Self::of(&run.repeat(times % per_run)));
                Self::chain([long.copies(times / per_run), rest])
            }
            _ => self.copies(times),
        }
    }

    fn copies(self, count: usize) -> Self {
        Self::from_fn(count, self.len * count, move |_| self.clone())
    }

    pub(crate) fn len(&self) -> usize {
        self.len
    }

    pub(crate) fn runs(&self) -> impl Iterator<Item = Run> + use<> {
        // Each level of the tree, with the number of its parts already read.
        let mut levels = vec![(self.shape.clone(), 0)];
        std::iter::from_fn(move || {
            loop {
                match levels.pop()? {
                    (Shape::Run(run), _) => return Some(run),
                    (Shape::Parts { count, part }, done) if done < count => {
                        let next = part(done).shape;
                        levels.extend([(Shape::Parts { count, part }, done + 1), (next, 0)]);
                    }
                    _ => {}
                }
            }
        })
    }
}

/// Several axes walked back and forth as one long one, the fastest first.
#[derive(Clone)]
pub(crate) struct Fold(Vec<Digit>);

#[derive(Clone)]
struct Digit {
    axis: usize,
    side: usize,
    at: usize,
    /// Which way this axis goes when the long one goes forward.
    forward: bool,
}

impl Fold {
    pub(crate) fn new(axes: &[usize], sides: &[usize]) -> Self {
        Self(
            axes.iter()
                .map(|&axis| Digit { axis, side: sides[axis], at: 0, forward: true })
                .collect(),
        )
    }

    /// The axis that stands for the long one in a route.
    pub(crate) fn axis(&self) -> usize {
        self.0[0].axis
    }

    /// The real step for a step along the long axis, which must stay inside it.
    pub(crate) fn unfold(&mut self, forward: bool) -> Step {
        for digit in &mut self.0 {
            let step = Step::new(digit.axis, digit.forward == forward);
            let next = digit.at.wrapping_add_signed(if step.is_forward() { 1 } else { -1 });
            if next < digit.side {
                digit.at = next;
                return step;
            }
            digit.forward ^= true;
        }
        unreachable!("a route stays inside its box")
    }
}
