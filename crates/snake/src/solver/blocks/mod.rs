//! Boxes with three or more sides, in constant memory: tile the box with stored blocks, and splice
//! their loops together.
//!
//! A corner block takes up the odd part of each side, and the rest is cut into pieces of length 2.
//! The corner holds a best snake or loop; every other block holds a loop through all its cells. The
//! blocks form a comb: a spine along z, ribs along y, and teeth along x.
//!
//! A *port* is a stored edge that lies in a face of its block, whose two cells take no step at right
//! angles to that face. Facing ports line up, so a child is spliced in by swapping them for the two
//! edges across, and every cell still turns:
//!
//! ```text
//!  parent ─┐ ┌─ child           parent ─────── child
//!          │ │         becomes
//!         ─┘ └─                        ───────
//! ```
//!
//! More than three sides are first folded into three ([`Fold`]).

#[cfg(feature = "ilp")]
pub(crate) mod search;
mod table;

use puzzle_core::grid::Step;

use crate::route::{Fold, Route};
use crate::{Instance, Snake};
use table::{Block, Kind};

/// How a box is tiled. Its sides are in the order x, y, z.
struct Tiling {
    /// The real axis that each of x, y and z stands for.
    axes: Vec<usize>,
    corner: Kind,
    /// How many pieces of length 2 follow the corner on each axis.
    pieces: [usize; 3],
}

pub(super) fn build(instance: &Instance) -> Snake {
    let sides = instance.sides();
    let groups = group_axes(instance);
    let lengths: Vec<usize> =
        groups.iter().map(|axes| axes.iter().map(|&axis| sides[axis]).product()).collect();
    let tiling =
        Tiling::new(groups.iter().map(|axes| axes[0]).collect(), &lengths, instance.is_closed());
    let corner = Block::stored(&tiling.corner);

    let mut start = vec![0; sides.len()];
    let mut folds: Vec<Fold> = groups.iter().map(|axes| Fold::new(axes, sides)).collect();
    for (fold, &at) in folds.iter_mut().zip(&corner.start) {
        (0..at).for_each(|_| fold.unfold(true).apply(&mut start));
    }
    let folds = folds.into_iter().zip(&groups).filter(|(_, axes)| axes.len() > 1).map(|it| it.0);
    Snake::folded(&start, tiling.pass_through(&corner, None).outward, folds.collect())
}

/// The long axes in groups that are walked as one, in the order x, y, z.
fn group_axes(instance: &Instance) -> Vec<Vec<usize>> {
    let sides = instance.sides();
    let length = |axes: &Vec<usize>| axes.iter().map(|&axis| sides[axis]).product::<usize>();
    let mut axes = instance.long_axes();
    axes.sort_by_key(|&axis| !sides[axis]);
    // Folded, 3×3×3×3 would be 3×3×9, which is never full. So it has a block of its own.
    let is_3333 = axes.len() == 4 && sides[axes[0]] == 3 && sides[axes[3]] == 3;
    let mut groups = vec![Vec::new(); if is_3333 { 4 } else { 3 }];
    for axis in axes {
        groups
            .iter_mut()
            .min_by_key(|axes| length(axes))
            .into_iter()
            .for_each(|group| group.push(axis));
    }
    // Among equal sides the teeth run along the last axis, where the checker's bits are adjacent.
    groups.sort_by_key(|axes| (length(axes), !axes[0]));
    if let Some(even) = groups.iter().position(|axes| length(axes) % 2 == 0) {
        groups[even..].rotate_left(1);
    }
    groups
}

/// The way through a block and all that hangs from it, cut at the port to the next in its row.
struct Pass {
    outward: Route,
    /// The port's own step, which is taken if the block is the last in its row.
    port: Option<Step>,
    homeward: Route,
}

impl Tiling {
    fn new(axes: Vec<usize>, sides: &[usize], closed: bool) -> Self {
        let is_even = sides[2].is_multiple_of(2);
        let even_box_side = |side: usize| if side == 2 { 2 } else { 4 - side % 2 };
        let shape = match *sides {
            [x, y, _] if is_even => vec![even_box_side(x), even_box_side(y), 2],
            [3, 3, _] => vec![3, 3, 3],
            [3, 5, 5] | [_, _, _, _] => sides.to_vec(),
            [3, _, _] => vec![3, 5, 7],
            _ => vec![5, 5, 5],
        };
        let pieces = [0, 1, 2].map(|axis| (sides[axis] - shape[axis]) / 2);
        // An even box's corner is a block of the spine, unless a side of 2 leaves no spine. Its loop,
        // left open, is the snake too.
        let corner = Kind {
            shape,
            parent: (is_even && sides[0] > 2).then_some(2),
            closed: closed || is_even,
        };
        Self { axes, corner, pieces }
    }

    /// Walks `block`, splicing in the rows that hang from it. `row` is the axis of its own row.
    fn pass_through(&self, block: &Block, row: Option<usize>) -> Pass {
        let (mut cell, mut parts, mut cut) = (block.start.clone(), Vec::new(), None);
        for &step in &block.steps {
            let from = cell.clone();
            step.apply(&mut cell);
            let has_port = |&axis: &usize| {
                self.pieces[axis] > 0 && block.kind.is_far_port(axis, [&from, &cell])
            };
            match (0..=row.unwrap_or(2)).find(has_port) {
                Some(axis) if Some(axis) == row => cut = Some((parts.len(), step)),
                Some(axis) => parts.push(self.row(&block.kind.child(axis), axis, step)),
                None => parts.push(self.route(step)),
            }
        }
        let homeward = parts.split_off(cut.map_or(parts.len(), |(at, _)| at));
        Pass {
            outward: Route::chain(parts),
            port: cut.map(|(_, step)| step),
            homeward: Route::chain(homeward),
        }
    }

    /// Out along a row of blocks and back, in place of the step `port` of the parent.
    fn row(&self, kind: &Kind, axis: usize, port: Step) -> Route {
        let (across, count) = (Step::new(axis, true), self.pieces[axis]);
        // A block is walked one way or the other as its parent's port is. So a row repeats in twos.
        let enter = |port: Step| {
            let pass = self.pass_through(&Block::stored(kind).in_place_of(port), Some(axis));
            let out = Route::chain([self.route(across), pass.outward]);
            let back = Route::chain([pass.homeward, self.route(across.reversed())]);
            (out, pass.port.expect("a block in a row has a port to the next"), back)
        };
        let (out_first, second_port, back_first) = enter(port);
        let (out_second, third_port, back_second) = enter(second_port);
        Route::chain([
            Route::chain([out_first.clone(), out_second]).repeat(count / 2),
            out_first.repeat(count % 2),
            self.route(if count % 2 == 1 { second_port } else { third_port }),
            back_first.clone().repeat(count % 2),
            Route::chain([back_second, back_first]).repeat(count / 2),
        ])
    }

    fn route(&self, step: Step) -> Route {
        Route::of(&[Step::new(self.axes[step.axis()], step.is_forward())])
    }
}

/// Each kind of block that some box needs, with the axes on which it needs a far port.
#[cfg(any(test, feature = "ilp"))]
fn needs() -> std::collections::BTreeMap<Kind, [bool; 3]> {
    // Sides beyond 9 only lengthen rows.
    let small = (0..8 * 8 * 8).map(|index| vec![2 + index / 64, 2 + index / 8 % 8, 2 + index % 8]);
    let mut needs = std::collections::BTreeMap::new();
    for (sides, closed) in
        small.chain([vec![3; 4]]).flat_map(|sides| [(sides.clone(), false), (sides, true)])
    {
        let instance = Instance::new(&sides).expect("the sides are small and positive");
        let sides: Vec<usize> = group_axes(&instance).iter().map(|axes| sides[axes[0]]).collect();
        let tiling = Tiling::new(Vec::new(), &sides, closed);
        let mut pending = vec![(tiling.corner, None)];
        while let Some((kind, row)) = pending.pop() {
            let ports: &mut [bool; 3] = needs.entry(kind.clone()).or_default();
            for axis in (0..=row.unwrap_or(2)).filter(|&axis| tiling.pieces[axis] > 0) {
                ports[axis] = true;
                pending.extend((row != Some(axis)).then(|| (kind.child(axis), Some(axis))));
            }
        }
    }
    needs
}

/// A block as a line of the fixture set that shows them all. Its note lists its ports.
#[cfg(any(test, feature = "ilp"))]
fn fixture_line(kind: &Kind, far_ports: [bool; 3], cells: &[Vec<usize>]) -> String {
    use puzzle_core::grid::cell_text;
    let far = (0..3).filter(|&axis| far_ports[axis]).map(|axis| (axis, true));
    let ports =
        kind.parent.map(|axis| (axis, false)).into_iter().chain(far).map(|(axis, is_far)| {
            let [from, to] = kind.port(axis, is_far).map(|cell| cell_text(&cell));
            format!(
                "{} {} port {from} to {to}",
                if is_far { "far" } else { "near" },
                ["x", "y", "z"][axis]
            )
        });
    let ports = Some(puzzle_core::prose::joined(ports, "; ")).filter(|it| !it.is_empty());
    let input = format!(r#"{{"box":{:?},"closed":{}}}"#, kind.shape, kind.closed);
    let case = format!(r#""input":{input},"answer":{},"witness":{cells:?}"#, cells.len());
    let note = ports.as_deref().unwrap_or("no port");
    format!(r#"{{"name":"{kind}",{},"note":"{note}"}}"#, case.replace(' ', "")) + "\n"
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{CubicSnake, Puzzle};

    #[test]
    fn the_fixture_set_shows_the_stored_blocks() {
        let line = |(kind, far_ports): (Kind, [bool; 3])| {
            let block = Block::stored(&kind);
            let snake = Snake::from_steps(&block.start, &block.steps);
            fixture_line(&kind, far_ports, &Vec::from_iter(snake.cells()))
        };
        let stored: String = needs().into_iter().map(line).collect();
        assert_eq!(stored, std::fs::read_to_string("../../fixtures/snake/blocks.jsonl").unwrap());
    }

    #[test]
    fn every_block_is_a_best_snake_with_all_its_ports() {
        let needs = needs();
        assert_eq!(needs.len(), table::TABLE.lines().filter(|line| !line.starts_with('#')).count());
        for (kind, far_ports) in needs {
            let (block, instance) = (Block::stored(&kind), kind.instance());
            let snake = Snake::routed(&block.start, Route::of(&block.steps));
            let bound = crate::solver::bound::counting(&instance, None).0;
            assert_eq!(CubicSnake::check(&instance, &snake), Ok(bound), "{kind}");

            let cells: Vec<_> = snake.cells().collect();
            let at = |index: usize| &cells[index % cells.len()];
            let mut ports: Vec<_> =
                (0..3).filter(|&axis| far_ports[axis]).map(|axis| (axis, true)).collect();
            ports.extend(kind.parent.map(|axis| (axis, false)));
            for (axis, is_far) in ports {
                let port = kind.port(axis, is_far);
                let is_port =
                    |&index: &usize| port.contains(at(index)) && port.contains(at(index + 1));
                let index = (0..cells.len())
                    .find(is_port)
                    .unwrap_or_else(|| panic!("{kind}: no port {axis}"));
                assert_eq!(
                    index == cells.len() - 1,
                    !is_far,
                    "{kind}: the path is cut at its parent's port"
                );
                assert!(
                    kind.closed || (1..cells.len() - 2).contains(&index),
                    "{kind}: a port at an end"
                );
                assert_eq!(at(index + cells.len() - 1)[axis], at(index)[axis], "{kind}");
                assert_eq!(at(index + 2)[axis], at(index)[axis], "{kind}");
            }
        }
    }
}
