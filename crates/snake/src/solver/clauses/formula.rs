//! Clauses and counts, solved by batsat within a fixed amount of work.

use batsat::{Callbacks, ClauseKind, Lit, Solver, SolverInterface, SolverOpts, lbool};

use crate::Budget;

const CONFLICTS_BETWEEN_CHECKS: i64 = 256;

pub(super) struct Formula(Solver<Limit>);

#[derive(PartialEq, Eq)]
pub(super) enum Verdict {
    Possible,
    Impossible,
    /// The work or the budget ran out. Nothing is proved.
    Stopped,
}

/// How many of some literals are true, in unary: `self.0[k]` is forced if more than `k` are.
pub(super) struct Tally(Vec<Lit>);

struct Limit {
    conflicts_left: i64,
    budget: Budget,
}

impl Callbacks for Limit {
    fn on_new_clause(&mut self, _: &[Lit], kind: ClauseKind) {
        self.conflicts_left -= i64::from(matches!(kind, ClauseKind::Learnt));
        if self.conflicts_left % CONFLICTS_BETWEEN_CHECKS == 0 && self.budget.is_spent() {
            self.conflicts_left = 0;
        }
    }

    fn stop(&self) -> bool {
        self.conflicts_left <= 0
    }
}

impl Formula {
    pub(super) fn new(most_conflicts: i64, budget: &Budget) -> Self {
        let limit = Limit { conflicts_left: most_conflicts, budget: budget.clone() };
        Self(Solver::new(SolverOpts::default(), limit))
    }

    pub(super) fn variable(&mut self) -> Lit {
        Lit::new(self.0.new_var_default(), true)
    }

    /// Demands that one of `literals` is true.
    pub(super) fn any(&mut self, literals: impl IntoIterator<Item = Lit>) {
        self.0.add_clause_reuse(&mut literals.into_iter().collect());
    }

    /// Counts up to `most + 1`, by halves (Bailleux and Boufkhad's totalizer).
    pub(super) fn tally(&mut self, literals: &[Lit], most: usize) -> Tally {
        if literals.len() <= 1 {
            return Tally(literals.to_vec());
        }
        let (left, right) = literals.split_at(literals.len() / 2);
        let (left, right) = (self.tally(left, most), self.tally(right, most));
        let sum: Vec<Lit> = (0..literals.len().min(most + 1)).map(|_| self.variable()).collect();
        for in_left in 0..=left.0.len() {
            for in_right in usize::from(in_left == 0)..=right.0.len().min(sum.len() - in_left) {
                let fewer = [left.fewer_than(in_left), right.fewer_than(in_right)];
                self.any(fewer.into_iter().flatten().chain([sum[in_left + in_right - 1]]));
            }
        }
        Tally(sum)
    }

    pub(super) fn solve(&mut self, assumptions: &[Lit]) -> Verdict {
        match self.0.solve_limited(assumptions) {
            found if found == lbool::TRUE => Verdict::Possible,
            found if found == lbool::FALSE => Verdict::Impossible,
            _ => Verdict::Stopped,
        }
    }

    /// Whether a literal is true in the latest solution.
    pub(super) fn holds(&self, literal: Lit) -> bool {
        self.0.value_lit(literal) == lbool::TRUE
    }

    pub(super) fn conflicts(&self) -> u64 {
        self.0.num_conflicts()
    }
}

impl Tally {
    /// What to assume for at most `count`, which is no more than it was built for. `None` if there are
    /// not even as many literals.
    pub(super) fn at_most(&self, count: usize) -> Option<Lit> {
        self.0.get(count).map(|&more| !more)
    }

    fn fewer_than(&self, count: usize) -> Option<Lit> {
        self.at_most(count.checked_sub(1)?)
    }
}
