//! The problem page's method: an integer program, with a dummy vertex and cycle-killing.
//!
//! There is a 0/1 variable for each cell and each edge. A used cell has two edges, at most one on
//! each axis. A dummy vertex, joined to every cell, takes the two ends. A solution may fall into a
//! path and some cycles: merge what can be merged, forbid the cycles, and solve again. The program
//! asks for exactly as many cells as the bound, and the bound drops when there is no such solution.

use std::collections::BTreeMap;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use microlp::ComparisonOp::{Eq, Le};
use microlp::{
    OptimizationDirection, Problem, ResumeOptions, SolveOptions, SolveOutcome, Variable,
};

use super::cover::Cover;
use super::region::{Edge, Region};
use super::{Best, Reason};
use crate::Budget;

pub(super) const MAX_CELLS: usize = 1000;
/// Bounds the memory of one branch and bound.
const MAX_NODES: u64 = 500_000;
const NODES_BETWEEN_CHECKS: u64 = 200;
const POLL: Duration = Duration::from_millis(20);

pub(super) fn improve(region: &Region, best: &mut Best) {
    if best.is_done() {
        return;
    }
    let closed = region.instance.is_closed();
    // Loops, and paths between two given cells, have lengths of one parity only.
    let stride = if closed || region.ends.iter().all(Option::is_some) { 2 } else { 1 };
    let mut model = Model::new(region);
    while !best.is_done() {
        match model.solve(best.bound, best.budget, &mut best.nodes) {
            Round::Stopped => return,
            Round::Infeasible => {
                best.lower_bound(best.bound.saturating_sub(stride), Reason::IntegerProgram)
            }
            Round::Cover(mut cover) => {
                model.forbid_cycles(&cover);
                cover.merge(&cover.pieces());
                model.forbid_cycles(&cover);
                for piece in cover.pieces().into_iter().filter(|piece| piece.is_cycle == closed) {
                    best.offer(region.snake(piece.cells));
                }
            }
        }
    }
}

pub(super) enum Round<'a> {
    Cover(Cover<'a>),
    Infeasible,
    /// The budget ran out, or the solver gave up. Nothing is proved.
    Stopped,
}

pub(super) struct Model<'a> {
    region: &'a Region<'a>,
    problem: Problem,
    used: BTreeMap<u32, Variable>,
    is_end: BTreeMap<u32, Variable>,
    /// Each cell's edges.
    edges: Vec<Vec<Edge<Variable>>>,
}

fn sum(variables: impl Iterator<Item = Variable>) -> Vec<(Variable, f64)> {
    variables.map(|variable| (variable, 1.0)).collect()
}

impl<'a> Model<'a> {
    pub(super) fn new(region: &'a Region<'a>) -> Self {
        let mut problem = Problem::new(OptimizationDirection::Maximize);
        let edges = region.edges(|| problem.add_binary_var(0.0));
        let mut variables = |gain: f64| -> BTreeMap<u32, Variable> {
            region.cells().map(|cell| (cell, problem.add_binary_var(gain))).collect()
        };
        let (used, is_end) = (variables(1.0), variables(0.0));
        problem.add_constraint(
            sum(is_end.values().copied()),
            Eq,
            if region.instance.is_closed() { 0.0 } else { 2.0 },
        );
        for &end in region.ends.iter().flatten() {
            problem.add_constraint([(is_end[&end], 1.0)], Eq, 1.0);
        }
        for cell in region.cells() {
            let edges = &edges[cell as usize];
            let all = sum(edges.iter().map(|edge| edge.is_taken).chain([is_end[&cell]]));
            problem.add_constraint([all, vec![(used[&cell], -2.0)]].concat(), Eq, 0.0);
            for axis in 0..region.instance.long_axes().len() {
                let along =
                    sum(edges.iter().filter(|edge| edge.axis == axis).map(|edge| edge.is_taken));
                problem.add_constraint([along, vec![(used[&cell], -1.0)]].concat(), Le, 0.0);
            }
        }
        Self { region, problem, used, is_end, edges }
    }

    /// Demands the edge between two cells, neither of which is an end or steps along `axis`.
    pub(super) fn demand_port(&mut self, cells: [u32; 2], axis: usize) {
        for cell in cells {
            self.problem.add_constraint([(self.is_end[&cell], 1.0)], Eq, 0.0);
            for &Edge { axis: along, to: next, is_taken: edge } in &self.edges[cell as usize] {
                if along == axis || cells.contains(&next) {
                    self.problem.add_constraint([(edge, 1.0)], Eq, f64::from(along != axis));
                }
            }
        }
    }

    /// Allows the cells of each cycle fewer edges among them than cells in use. This also rules out
    /// a loop within those cells, which is no loss once the cycle itself has been offered.
    pub(super) fn forbid_cycles(&mut self, cover: &Cover) {
        for cells in
            cover.pieces().into_iter().filter(|piece| piece.is_cycle).map(|piece| piece.cells)
        {
            let inside = |&cell: &u32| {
                let edges = self.edges[cell as usize].iter();
                edges
                    .filter(|edge| cells.contains(&edge.to))
                    .filter(move |edge| cell < edge.to)
                    .map(|edge| edge.is_taken)
            };
            let mut terms = sum(cells.iter().flat_map(inside));
            terms.extend(cells[1..].iter().map(|&cell| (self.used[&cell], -1.0)));
            self.problem.add_constraint(terms, Le, 0.0);
        }
    }

    /// Looks for pieces with `cells` cells in all.
    pub(super) fn solve(&self, cells: usize, budget: &Budget, nodes: &mut u64) -> Round<'a> {
        let mut problem = self.problem.clone();
        problem.add_constraint(sum(self.used.values().copied()), Eq, cells as f64);
        match run(problem, budget) {
            Some(Ok(SolveOutcome::Solution(solution))) => {
                *nodes += solution.stats().nodes_solved;
                let edges = (0..)
                    .zip(&self.edges)
                    .flat_map(|(cell, edges)| edges.iter().map(move |it| (cell, it)));
                let chosen = edges.filter(|&(cell, edge)| {
                    cell < edge.to && solution.var_value(edge.is_taken) > 0.5
                });
                Round::Cover(Cover::new(self.region, chosen.map(|(cell, edge)| [cell, edge.to])))
            }
            Some(Err(microlp::Error::Infeasible)) => Round::Infeasible,
            _ => Round::Stopped,
        }
    }
}

/// The threads of solves that were stopped. Each ends at its next look at the budget.
static STOPPED: Mutex<Vec<JoinHandle<bool>>> = Mutex::new(Vec::new());

fn stopped_threads() -> MutexGuard<'static, Vec<JoinHandle<bool>>> {
    let mut threads = STOPPED.lock().unwrap_or_else(PoisonError::into_inner);
    threads.retain(|thread| !thread.is_finished());
    threads
}

/// Solves on another thread, which is left to wind down by itself if the budget runs out. No new one
/// starts until it has, so they cannot pile up. Pausing the solver by the clock would be simpler, but
/// could make its result depend on the machine.
fn run(problem: Problem, budget: &Budget) -> Option<Result<SolveOutcome, microlp::Error>> {
    while !stopped_threads().is_empty() {
        if budget.is_spent() {
            return None;
        }
        thread::sleep(POLL);
    }
    let (sender, receiver) = mpsc::channel();
    let watched = budget.clone();
    let work = move || {
        let mut options = SolveOptions::default();
        let mut more = ResumeOptions::default();
        options.node_limit = Some(NODES_BETWEEN_CHECKS);
        more.node_limit = Some(NODES_BETWEEN_CHECKS);
        let mut outcome = problem.solve_with(options)?;
        while outcome.solution().is_none()
            && outcome.stats().nodes_solved < MAX_NODES
            && !watched.is_spent()
        {
            outcome = outcome.resume_with(more.clone())?;
        }
        Ok(outcome)
    };
    let worker = thread::Builder::new().spawn(move || sender.send(work()).is_ok()).ok()?;
    loop {
        match receiver.recv_timeout(POLL) {
            Err(RecvTimeoutError::Timeout) if budget.is_spent() => {
                stopped_threads().push(worker);
                return None;
            }
            Err(RecvTimeoutError::Timeout) => {}
            result => return worker.join().ok().and(result.ok()),
        }
    }
}
