//! When a solver must stop, and whom it tells how it is doing.

use std::fmt;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;
#[cfg(not(feature = "web"))]
use std::time::Instant;

#[cfg(feature = "web")]
use web_time::Instant;

/// A deadline, a cancel flag and callbacks, each optional.
///
/// ```
/// use puzzle_core::Budget;
/// use std::time::Duration;
///
/// assert!(!Budget::unlimited().is_spent());
/// assert!(Budget::unlimited().with_time_limit(Duration::ZERO).is_spent());
/// ```
#[derive(Clone, Default)]
pub struct Budget {
    /// Says whether the time limit has passed.
    deadline: Option<Arc<dyn Fn() -> bool + Send + Sync>>,
    cancel: Option<Arc<AtomicBool>>,
    progress: Option<Arc<dyn Fn(Progress) + Send + Sync>>,
    heartbeat: Option<Arc<dyn Fn() + Send + Sync>>,
}

/// Where a solve stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Progress {
    /// The best answer that has a witness.
    pub best: usize,
    /// No answer is greater than this.
    pub bound: usize,
}

impl Budget {
    /// A budget that is never spent.
    pub fn unlimited() -> Self {
        Self::default()
    }

    /// Stops the solver once `limit` has passed, counted from this call.
    ///
    /// # Panics
    ///
    /// On `wasm32-unknown-unknown`, which has no clock, unless the `web` feature supplies that of
    /// JavaScript. Without wasm-bindgen, use [`Self::with_time_limit_on`].
    pub fn with_time_limit(self, limit: Duration) -> Self {
        let start = Instant::now();
        self.with_time_limit_on(move || start.elapsed(), limit)
    }

    /// A [time limit](Self::with_time_limit) on a clock of your own, which gives the time since any fixed moment.
    pub fn with_time_limit_on(
        self,
        clock: impl Fn() -> Duration + Send + Sync + 'static,
        limit: Duration,
    ) -> Self {
        let start = clock();
        let has_passed = |deadline| Arc::new(move || clock() >= deadline) as _;
        Self { deadline: start.checked_add(limit).map(has_passed), ..self }
    }

    /// Stops the solver once `flag` is set.
    pub fn with_cancel_flag(self, flag: Arc<AtomicBool>) -> Self {
        Self { cancel: Some(flag), ..self }
    }

    /// Calls `callback` as the best answer or the bound moves.
    pub fn with_progress(self, callback: impl Fn(Progress) + Send + Sync + 'static) -> Self {
        Self { progress: Some(Arc::new(callback)), ..self }
    }

    /// Calls `callback` whenever a solver asks whether to stop, as it often does even with no progress.
    pub fn with_heartbeat(self, callback: impl Fn() + Send + Sync + 'static) -> Self {
        Self { heartbeat: Some(Arc::new(callback)), ..self }
    }

    /// Whether there is a time limit.
    pub fn has_deadline(&self) -> bool {
        self.deadline.is_some()
    }

    /// Whether the cancel flag is set.
    pub fn is_cancelled(&self) -> bool {
        self.cancel.as_ref().is_some_and(|flag| flag.load(Ordering::Relaxed))
    }

    /// Whether the solver should return what it has.
    pub fn is_spent(&self) -> bool {
        self.heartbeat.iter().for_each(|callback| callback());
        self.is_cancelled() || self.deadline.as_ref().is_some_and(|has_passed| has_passed())
    }

    /// Passes a solver's state to the progress callback.
    pub fn report(&self, best: usize, bound: usize) {
        if let Some(callback) = &self.progress {
            callback(Progress { best, bound });
        }
    }
}

impl fmt::Debug for Budget {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Budget").field("has_deadline", &self.has_deadline()).finish_non_exhaustive()
    }
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::AtomicU64;

    use super::*;

    #[test]
    fn a_limit_counts_from_the_call_on_the_given_clock() {
        let seconds = Arc::new(AtomicU64::new(100));
        let read = seconds.clone();
        let clock = move || Duration::from_secs(read.load(Ordering::Relaxed));
        let budget = Budget::unlimited().with_time_limit_on(clock, Duration::from_secs(5));
        for (now, is_spent) in [(100, false), (104, false), (105, true)] {
            seconds.store(now, Ordering::Relaxed);
            assert_eq!(budget.is_spent(), is_spent);
        }
    }
}
