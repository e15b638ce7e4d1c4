//! Finds the stored blocks, with the integer program.

use puzzle_core::grid::Step;
use puzzle_core::prose::joined;

use super::table::Kind;
use crate::solver::bound;
use crate::solver::ilp::{Model, Round};
use crate::solver::region::Region;
use crate::{Budget, moves};

/// The text of `table.txt`, and that of the fixture set which shows its blocks.
pub fn table() -> Result<[String; 2], String> {
    let mut fixtures = String::new();
    let mut text =
        "# Written by `cargo xtask tables`: role, shape, kind, first cell, steps.\n".to_owned();
    for (kind, far_ports) in super::needs() {
        let cells =
            search(&kind, far_ports).ok_or(format!("no {kind} has the ports that it needs"))?;
        let steps = cells.windows(2).filter_map(|pair| Step::between(&pair[0], &pair[1]));
        let steps: String = steps.map(|step| char::from(moves::letter(step))).collect();
        text += &format!("{kind} {} {steps}\n", joined(&cells[0], ""));
        fixtures += &super::fixture_line(&kind, far_ports, &cells);
    }
    Ok([text, fixtures])
}

fn search(kind: &Kind, far_ports: [bool; 3]) -> Option<Vec<Vec<usize>>> {
    let instance = kind.instance();
    let (region, length) = (Region::new(&instance), bound::counting(&instance, None).0);
    let mut model = Model::new(&region);
    let far = (0..3).filter(|&axis| far_ports[axis]).map(|axis| (axis, true));
    for (axis, is_far) in far.clone().chain(kind.parent.map(|axis| (axis, false))) {
        model.demand_port(
            kind.port(axis, is_far).map(|cell| instance.grid().number(&cell) as u32),
            axis,
        );
    }
    // Merging pieces could undo a port, so cycles are only ever forbidden.
    let mut cells: Vec<Vec<usize>> = loop {
        let Round::Cover(cover) = model.solve(length, &Budget::unlimited(), &mut 0) else {
            return None;
        };
        match &cover.pieces()[..] {
            [only] => break only.cells.iter().map(|&cell| region.coordinates(cell)).collect(),
            _ => model.forbid_cycles(&cover),
        }
    };
    // Cut a loop at the port to its parent, or anywhere that is no port.
    let is_good_cut = |ends: [&Vec<usize>; 2]| match kind.parent {
        Some(axis) => ends.iter().all(|cell| kind.port(axis, false).contains(cell)),
        None => far.clone().all(|(axis, _)| !kind.is_far_port(axis, ends)),
    };
    while kind.closed && !is_good_cut([&cells[0], &cells[length - 1]]) {
        cells.rotate_left(1);
    }
    Some(cells)
}
