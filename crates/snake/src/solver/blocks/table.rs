//! The stored blocks, and where their ports lie.

use std::fmt;

use puzzle_core::grid::Step;
use puzzle_core::prose::joined;

use crate::moves;

pub(super) const TABLE: &str = include_str!("table.txt");

/// What a block must be like.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Kind {
    /// The axis on which its parent lies, on the near side.
    pub(super) parent: Option<usize>,
    pub(super) shape: Vec<usize>,
    pub(super) closed: bool,
}

impl Kind {
    /// The kind of the blocks in the row that hangs from this one on `axis`.
    pub(super) fn child(&self, axis: usize) -> Self {
        let mut shape = self.shape.clone();
        shape[axis] = 2;
        Self { parent: Some(axis), shape, closed: true }
    }

    /// The two cells of the port in a face. Its place depends only on the axis and the face's shape,
    /// so facing ports line up.
    pub(super) fn port(&self, axis: usize, is_far: bool) -> [Vec<usize>; 2] {
        let [along, other] = [[1, 2], [0, 2], [0, 1]][axis];
        // A port lies in the first row of its face, unless it is raised to the second. With none raised
        // some blocks have no path, such as the 2×2×5 tooth. This list follows no formula: it is one
        // choice for which `cargo xtask tables` finds every block, and that fails on a wrong one.
        let is_raised = matches!(
            (axis, self.shape[along], self.shape[other]),
            (0, 2, 2 | 5) | (0, 4, 2) | (1, 3, _) | (1, 5, 2) | (2, 3, _) | (2, 4, 3)
        );
        [0, 1].map(|at| {
            let mut cell = vec![0; 3];
            cell[axis] = if is_far { self.shape[axis] - 1 } else { 0 };
            cell[along] = at;
            cell[other] = usize::from(is_raised);
            cell
        })
    }

    pub(super) fn is_far_port(&self, axis: usize, cells: [&Vec<usize>; 2]) -> bool {
        let port = self.port(axis, true);
        cells.iter().all(|cell| port.contains(cell))
    }

    #[cfg(any(test, feature = "ilp"))]
    pub(super) fn instance(&self) -> crate::Instance {
        let open = crate::Instance::new(&self.shape);
        if self.closed { open.and_then(crate::Instance::closed) } else { open }
            .expect("blocks are small")
    }
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let role = self.parent.map_or("corner", |axis| ["tooth", "rib", "spine"][axis]);
        write!(
            f,
            "{role} {} {}",
            joined(&self.shape, "x"),
            if self.closed { "loop" } else { "snake" }
        )
    }
}

/// A path through a block. A loop lacks its closing step, which is the port to its parent.
pub(super) struct Block {
    pub(super) kind: Kind,
    pub(super) start: Vec<usize>,
    pub(super) steps: Vec<Step>,
}

impl Block {
    pub(super) fn stored(kind: &Kind) -> Self {
        let key = format!("{kind} ");
        let entry = TABLE.lines().find_map(|line| line.strip_prefix(&key)?.split_once(' '));
        let (start, steps) = entry.expect("the table has every kind of block");
        let start = start.bytes().map(|digit| usize::from(digit - b'0')).collect();
        Self { kind: kind.clone(), start, steps: steps.bytes().filter_map(moves::step).collect() }
    }

    /// The block, walked in the direction that has the net effect of the step `port`.
    pub(super) fn in_place_of(mut self, port: Step) -> Self {
        if port.is_forward() != (self.start[port.axis()] == 0) {
            port.reversed().apply(&mut self.start);
            self.steps = self.steps.iter().rev().map(|step| step.reversed()).collect();
        }
        self
    }
}
