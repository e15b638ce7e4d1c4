//! How the methods share the work on a part.
//!
//! ```text
//!  climb, leap, belief ──▶ best  floor ──▶         ◀── ceiling  bound
//!  height 0 ────────────────┴──────┴───────────────────────┴──────┴────── n
//!         a stack is known  │       unknown: learning probes      │  none exists
//! ```
//!
//! Every method has one share of what is split, which no outlook can take away. Until the first bound is
//! refuted, the leap, belief propagation and the halving learner take nothing from the others, so they
//! run just as they would alone. If one of them settles the part, all together have done at most about
//! twice [`SHARES`] times its work.
//!
//! The spare shares are split by the [`claims`] that follow from each method's own [`Outlook`]. But on
//! knotted cubes no method shows progress until the end, and it is [`NextCube`] that gets there. So after a
//! while that has half of each round or more, unless another method has steadily said that it is near its end.

use super::belief::Belief;
use super::best::Best;
use super::colours::Colours;
use super::learn::{Halving, NextCube};
use super::method::{Method, Outlook};
use super::prover::Prover;
use super::tuning::*;
use super::walk::{Climb, Leap};
use crate::Budget;

/// The work of sharing out a round.
const ROUND_WORK: u64 = 20;

/// The methods, by name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// The algebraic search, from the bound down.
    Ceiling,
    /// Random repairs of all the cubes.
    Leap,
    /// Clause learning, at the bound and then by halving.
    Halving,
    /// Random repairs, a cube at a time.
    Climb,
    /// Clause learning, a cube at a time, which keeps what it has learnt.
    NextCube,
    /// Belief propagation.
    Belief,
    /// The algebraic search, from the best stack up.
    Floor,
}

impl Kind {
    /// All of them, in the order of their turns.
    pub const ALL: [Self; 7] = [
        Self::Ceiling,
        Self::Leap,
        Self::Halving,
        Self::Climb,
        Self::NextCube,
        Self::Belief,
        Self::Floor,
    ];

    pub(super) fn begin(self, colours: &Colours, best: &Best) -> Account {
        match self {
            Self::Ceiling => Account::new(Prover::ceiling(colours, best)),
            Self::Leap => Account::new(Leap::default()),
            Self::Halving => Account::new(Halving::default()),
            Self::Climb => Account::new(Climb::default()),
            Self::NextCube => Account::new(NextCube::default()),
            Self::Belief => Account::new(Belief::default()),
            Self::Floor => Account::new(Prover::floor(colours)),
        }
    }
}

pub(super) struct Schedule {
    accounts: Vec<(Kind, Account)>,
}

impl Schedule {
    pub(super) fn new(kinds: &[Kind], colours: &Colours, best: &Best) -> Self {
        Self { accounts: kinds.iter().map(|&kind| (kind, kind.begin(colours, best))).collect() }
    }

    /// Takes a turn on an open part, which is one round or more.
    pub(super) fn take_turn(&mut self, colours: &Colours, best: &mut Best, budget: &Budget) {
        let cubes = best.bound as u64;
        let shortest_round = (SHORTEST_ROUND_FOR_A_CUBE * cubes).max(SHORTEST_ROUND);
        let until = best.work + (TURN_FOR_A_CUBE * cubes).min(LONGEST_SHORT_TURN);
        while best.work < until && best.is_open() && !budget.is_spent() {
            let round = shortest_round.max(best.work / GROWTH);
            best.work += ROUND_WORK;
            let outlooks = Vec::from_iter(self.accounts.iter_mut().map(|(_, it)| it.outlook(best)));
            let is_promised = best.work > A_WHILE + A_WHILE_FOR_A_CUBE * cubes
                && self.accounts.iter().all(|(_, it)| it.was_near.count_ones() < STEADY_ROUNDS);
            let in_100 = if best.is_refuted { PROMISED_IN_100 } else { 50 };
            let promised = if is_promised { round * in_100 / 100 } else { 0 };
            let grants = grants(round - promised, &claims(&outlooks, best.work + round));
            for ((kind, account), grant) in self.accounts.iter_mut().zip(grants) {
                let more = if *kind == Kind::NextCube { promised } else { 0 };
                account.spend(grant + more, colours, best, budget);
            }
        }
    }
}

/// Each method's claim on the spare shares, after `done` work in all.
///
/// The claim of the method that is nearest to finishing grows as it gets nearer, until it has nearly all.
fn claims(outlooks: &[Outlook], done: u64) -> Vec<f64> {
    let needs = outlooks.iter().filter_map(|outlook| match *outlook {
        Outlook::Needs(work) => Some(work),
        _ => None,
    });
    let least_need = needs.fold(f64::INFINITY, f64::min);
    let nearest = NEAREST * done as f64 / (least_need + 1.0);
    let claim = |outlook: &Outlook| match *outlook {
        Outlook::Stalled => 0.0,
        Outlook::Possible => 1.0,
        Outlook::Needs(work) if work == least_need => HOPEFUL + nearest,
        Outlook::Needs(_) | Outlook::Hopeful => HOPEFUL,
        Outlook::Favourite => FAVOURITE,
    };
    outlooks.iter().map(claim).collect()
}

/// How the work of a round is split.
fn grants(round: u64, claims: &[f64]) -> Vec<u64> {
    let (methods, all_claims) = (claims.len() as u64, claims.iter().sum::<f64>());
    let share = round.div_ceil(SHARES);
    let spare = share * (SHARES - methods);
    let extra = |claim: f64| {
        if all_claims > 0.0 { (spare as f64 * claim / all_claims) as u64 } else { spare / methods }
    };
    claims.iter().map(|&claim| share + extra(claim)).collect()
}

/// A method, with all the work that it has been granted and all that it has done.
pub(super) struct Account {
    method: Box<dyn Method>,
    granted: u64,
    work: u64,
    /// A bit for each of the last eight rounds in which it said that it was near its end.
    was_near: u8,
}

impl Account {
    pub(super) fn new(method: impl Method + 'static) -> Self {
        Self { method: Box::new(method), granted: 0, work: 0, was_near: 0 }
    }

    fn outlook(&mut self, best: &Best) -> Outlook {
        let outlook = self.method.outlook(best, self.work);
        let is_near = matches!(outlook, Outlook::Needs(work) if work < NEAR * best.work as f64);
        self.was_near = self.was_near << 1 | u8::from(is_near);
        outlook
    }

    /// What it leaves of the grant is saved, and what it overspends is owed.
    pub(super) fn spend(
        &mut self,
        grant: u64,
        colours: &Colours,
        best: &mut Best,
        budget: &Budget,
    ) {
        self.granted += grant;
        while self.work < self.granted && best.is_open() && !budget.is_spent() {
            let before = best.work;
            self.method.advance(colours, best, self.granted - self.work, budget);
            if best.work == before {
                break;
            }
            self.work += best.work - before;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Outlook::*;
    use super::*;

    #[test]
    fn no_outlooks_take_away_a_share() {
        let kinds = [Stalled, Possible, Hopeful, Favourite, Needs(0.0), Needs(9e9)];
        for choice in 0..kinds.len().pow(5) {
            let outlook = |method| kinds[choice / kinds.len().pow(method) % kinds.len()];
            let grants = grants(12_345, &claims(&Vec::from_iter((0..5).map(outlook)), 50_000));
            assert!(grants.iter().all(|grant| SHARES * grant >= grants.iter().sum()));
        }
    }
}
