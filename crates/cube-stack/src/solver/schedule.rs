//! How the methods share the work on a part.
//!
//! ```text
//!  climb, leap, belief ──▶ best  floor ──▶         ◀── ceiling  bound
//!  height 0 ────────────────┴──────┴───────────────────────┴──────┴────── n
//!         a stack is known  │       unknown: learning probes      │  none exists
//! ```
//!
//! Every method has one share of every turn, which nothing can take away. So whichever settles the
//! part, all together have done at most about [`SHARES`] times its work. The spare shares follow
//! each method's own [`Outlook`]: they all go to the one that is nearest to finishing, and while none
//! is near, mostly to those that are getting somewhere.

use super::belief::Belief;
use super::best::Best;
use super::colours::Colours;
use super::learn::{Aim, Learner};
use super::method::{Method, Outlook};
use super::prover::Prover;
use super::walk::{Climb, Leap};
use crate::Budget;

/// A turn has this many shares.
pub(super) const SHARES: u64 = 64;
const METHODS: usize = 7;
/// The work of the first turn, for each cube. It is enough to solve the equations.
const FIRST_TURN: u64 = 64;
/// On a great many cubes a shorter one shows sooner where the work should go.
const LONGEST_FIRST_TURN: u64 = 1_000_000;
/// Each turn is longer than the last by one part in this many, so a wrong outlook costs little.
const GROWTH: u64 = 8;
/// A method is near to finishing if it needs at most this many times all the work so far.
const HORIZON: f64 = 32.0;
/// While none is near, one that is getting somewhere has this many times the claim of the others.
const HOPEFUL_CLAIM: u64 = 32;

pub(super) struct Schedule {
    accounts: [Account; METHODS],
    /// The work of the next turn.
    turn: u64,
}

impl Schedule {
    pub(super) fn new(colours: &Colours, best: &Best) -> Self {
        let accounts = [
            Account::new(Prover::ceiling(colours, best)),
            Account::new(Leap::default()),
            Account::new(Learner::new(Aim::Halving)),
            Account::new(Climb::default()),
            Account::new(Learner::new(Aim::NextCube)),
            Account::new(Belief::default()),
            Account::new(Prover::floor(colours)),
        ];
        Self { accounts, turn: (FIRST_TURN * best.bound as u64).min(LONGEST_FIRST_TURN) }
    }

    /// Takes a turn on an open part.
    pub(super) fn take_turn(&mut self, colours: &Colours, best: &mut Best, budget: &Budget) {
        let outlooks = self.accounts.each_mut().map(|it| it.method.outlook(best, it.work));
        let grants = grants(self.turn, outlooks, HORIZON * (best.work + self.turn) as f64);
        for (account, grant) in self.accounts.iter_mut().zip(grants) {
            account.spend(grant, colours, best, budget);
        }
        self.turn += self.turn / GROWTH;
    }
}

/// How the work of a turn is split. A method is near if it needs no more than `horizon`.
fn grants(turn: u64, outlooks: [Outlook; METHODS], horizon: f64) -> [u64; METHODS] {
    let near = outlooks.iter().enumerate().filter_map(|(method, outlook)| match *outlook {
        Outlook::Needs(work) if work <= horizon => Some((method, work)),
        _ => None,
    });
    let claims = match near.min_by(|(_, a), (_, b)| a.total_cmp(b)) {
        Some((nearest, _)) => std::array::from_fn(|method| u64::from(method == nearest)),
        None => outlooks.map(|outlook| if outlook == Outlook::Stalled { 1 } else { HOPEFUL_CLAIM }),
    };
    let share = turn.div_ceil(SHARES);
    let (spare, all_claims) = (share * (SHARES - METHODS as u64), claims.iter().sum::<u64>());
    claims.map(|claim| share + spare * claim / all_claims)
}

/// A method, with all the work that it has been granted and all that it has done.
pub(super) struct Account {
    method: Box<dyn Method>,
    granted: u64,
    work: u64,
}

impl Account {
    pub(super) fn new(method: impl Method + 'static) -> Self {
        Self { method: Box::new(method), granted: 0, work: 0 }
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
    use super::*;

    #[test]
    fn no_outlooks_take_away_a_share() {
        let kinds = [Outlook::Stalled, Outlook::Hopeful, Outlook::Needs(0.0), Outlook::Needs(9.0)];
        for choice in 0..kinds.len().pow(METHODS as u32) {
            let outlooks = std::array::from_fn(|method| kinds[choice >> (2 * method) & 3]);
            let grants = grants(12_345, outlooks, 1.0);
            assert!(grants.iter().all(|grant| SHARES * grant >= grants.iter().sum()));
        }
    }
}
