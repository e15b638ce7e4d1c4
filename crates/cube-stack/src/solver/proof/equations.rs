//! Which XOR equations must be added to a sum of faces so that only free cubes are left in it.
//!
//! The search needs only the solutions of the equations, but a proof must say which it adds. So this
//! follows the search's [`Plan`], and does the dense elimination again while keeping track.

use std::io;

use puzzle_core::proof::within;

use crate::Budget;
use crate::solver::colours::{Face, cube_of};
use crate::solver::dense::STRIP_WORDS;
use crate::solver::peel::Demand;
use crate::solver::space::Plan;

/// A sum of the equations that the plan leaves over.
#[derive(Clone)]
struct Row {
    /// A bit for each cube that is set aside, and then for the constant.
    columns: Vec<u64>,
    /// A bit for each equation in the sum.
    equations: Vec<u64>,
}

impl Row {
    /// `other` has no column below `first`.
    fn add(&mut self, other: &Self, first: usize) {
        let columns = self.columns.iter_mut().zip(&other.columns).skip(first / 64);
        columns.for_each(|(word, other)| *word ^= other);
        self.equations.iter_mut().zip(&other.equations).for_each(|(word, other)| *word ^= other);
    }
}

fn bit(words: &[u64], place: usize) -> bool {
    words[place / 64] >> (place % 64) & 1 == 1
}

pub(super) struct Equations {
    plan: Plan,
    /// For each column, a sum whose first column it is, if there is one.
    pivots: Vec<Option<Row>>,
}

impl Equations {
    pub(super) fn new(demands: &[Demand], height: usize, budget: &Budget) -> io::Result<Self> {
        let plan = Plan::for_demands(demands, height).expect("the search has solved them");
        let columns = plan.set_aside.len() + 1;
        let mut rows = vec![Vec::new(); plan.left_over.len()];
        for strip in 0..columns.div_ceil(64 * STRIP_WORDS) {
            within(budget)?;
            rows.iter_mut().zip(plan.left_over_strip(strip)).for_each(|(row, it)| row.extend(it));
        }
        let mut equations = Self { plan, pivots: vec![None; columns] };
        for (index, columns) in rows.into_iter().enumerate() {
            within(budget)?;
            // No later equation is in this sum, so its bits stop here.
            let mut row = Row { columns, equations: vec![0; index / 64 + 1] };
            row.equations[index / 64] = 1 << (index % 64);
            equations.reduce(&mut row);
            if let Some(first) = (0..equations.pivots.len()).find(|&it| bit(&row.columns, it)) {
                equations.pivots[first] = Some(row);
            }
        }
        Ok(equations)
    }

    fn reduce(&self, row: &mut Row) {
        for (column, pivot) in self.pivots.iter().enumerate() {
            if let Some(pivot) = pivot.as_ref().filter(|_| bit(&row.columns, column)) {
                row.add(pivot, column);
            }
        }
    }

    /// Some equations whose sum says that 0 is 1, if there are any. Each is given by its faces.
    pub(super) fn contradiction(&self) -> Option<Vec<[Face; 4]>> {
        let only_the_constant = self.pivots.last()?.as_ref()?;
        Some(self.with_sparse_ones(&only_the_constant.equations, &[]).0)
    }

    /// The equations to add to these faces. The equations must have a solution.
    pub(super) fn to_add(&self, faces: &[Face]) -> Vec<[Face; 4]> {
        let equations = vec![0; self.plan.left_over.len().div_ceil(64)];
        let (_, is_odd) = self.with_sparse_ones(&equations, faces);
        let mut row = Row { columns: vec![0; self.pivots.len().div_ceil(64)], equations };
        for (column, &cube) in self.plan.set_aside.iter().enumerate() {
            row.columns[column / 64] |= u64::from(is_odd[cube]) << (column % 64);
        }
        self.reduce(&mut row);
        self.with_sparse_ones(&row.equations, faces).0
    }

    /// The chosen left-over equations, and the sparse ones that clear their sum with `faces` of every
    /// cube that is not set aside. With them, whether each cube is in the whole sum an odd number of times.
    fn with_sparse_ones(&self, chosen: &[u64], faces: &[Face]) -> (Vec<[Face; 4]>, Vec<bool>) {
        let left_over = self.plan.left_over.iter().enumerate().take(64 * chosen.len());
        let mut added: Vec<[Face; 4]> =
            left_over.filter(|&(index, _)| bit(chosen, index)).map(|(_, faces)| *faces).collect();
        let mut is_odd = vec![false; self.plan.height];
        added.as_flattened().iter().chain(faces).for_each(|&face| is_odd[cube_of(face)] ^= true);
        for &(cube, equation) in self.plan.solved.iter().rev() {
            if is_odd[cube] {
                equation.iter().for_each(|&face| is_odd[cube_of(face)] ^= true);
                added.push(equation);
            }
        }
        (added, is_odd)
    }
}
