//! Which cubes are in the way, when it is the search that stops a stack.

use puzzle_core::stack::{Trial, shrink_obstacle};

use crate::solver::{self, Kind, Reason};
use crate::{Budget, CubeStack, Cubes, Outcome};

/// About two seconds, in the solver's units of work.
const MOST_WORK: u64 = 200_000_000;
/// Up to this many cubes there is always an obstacle, whatever the limits.
const ALWAYS: usize = 8;
/// A solve that took more than this share of the work leaves too little for the many that follow.
const LARGEST_SHARE: u64 = 4;
/// About how much work one node of a solve stands for.
const WORK_FOR_A_NODE: u64 = 200;

/// Some cubes, counted from 0, that cannot stand together and from which none can be dropped. The
/// last is the first cube that `outcome` leaves out. A smaller such set may exist.
///
/// `None` unless the outcome's reason is [`Reason::Exhausted`]. Beyond 8 cubes it is also `None` if
/// the budget runs out, or a fixed amount of work, which takes about two seconds.
///
/// # Panics
///
/// It may, if `outcome` belongs to other cubes.
pub fn obstacle(
    cubes: &Cubes,
    outcome: &Outcome<CubeStack>,
    budget: &Budget,
) -> Option<Vec<usize>> {
    obstacle_within(cubes, outcome, MOST_WORK, budget)
}

/// An [`obstacle`] for someone who waits: it takes about as long as the answer did and a moment more, unless
/// the cubes are few or a time limit says how long it may take.
pub fn prompt_obstacle(
    cubes: &Cubes,
    outcome: &Outcome<CubeStack>,
    budget: &Budget,
) -> Option<Vec<usize>> {
    /// About 50 ms.
    const A_MOMENT: u64 = 5_000_000;
    const FEW_CUBES: usize = 100;
    /// About how much work a solve does for each cube, beside that of its nodes.
    const WORK_FOR_A_CUBE: u64 = 300;
    let most_work = match outcome.answer() {
        _ if budget.has_deadline() => u64::MAX,
        ..FEW_CUBES => MOST_WORK,
        height => A_MOMENT + WORK_FOR_A_CUBE * height as u64 + WORK_FOR_A_NODE * outcome.nodes(),
    };
    obstacle_within(cubes, outcome, most_work, budget)
}

fn obstacle_within(
    cubes: &Cubes,
    outcome: &Outcome<CubeStack>,
    most_work: u64,
    budget: &Budget,
) -> Option<Vec<usize>> {
    let &Reason::Exhausted { cube: last } = outcome.reason()? else { return None };
    let budget =
        if last < ALWAYS { Budget::unlimited() } else { budget.clone().with_progress(|_| {}) };
    if outcome.nodes() * WORK_FOR_A_NODE > most_work / LARGEST_SHARE {
        return None;
    }
    let mut work_left = most_work;
    let mut attempt = |kept: &[usize], _round| {
        let rings: Vec<[u32; 4]> = kept.iter().map(|&cube| cubes.rings()[cube]).collect();
        let found = solver::search_with(&rings, &Kind::ALL, work_left, &budget);
        work_left = work_left.checked_sub(found.work).filter(|_| !budget.is_spent())?;
        match found.refuted {
            Some(refuted) => {
                Some(Trial::Fails(refuted.into_iter().map(|cube| kept[cube]).collect()))
            }
            None => (found.height == kept.len()).then_some(Trial::Stands),
        }
    };
    let Trial::Fails(failing) = attempt(&(0..=last).collect::<Vec<_>>(), 0)? else {
        panic!("cubes 0 to {last} stand, though the outcome says that they cannot");
    };
    let obstacle = shrink_obstacle(failing, attempt)?;
    debug_assert!(crate::reference::confirms_failure(cubes, &obstacle));
    Some(obstacle)
}
