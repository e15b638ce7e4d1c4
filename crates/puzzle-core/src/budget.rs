//! When a solver must stop, and whom it tells how it is doing.

use std::fmt;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

/// A deadline, a cancel flag and a progress callback, each optional.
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
    deadline: Option<Instant>,
    cancel: Option<Arc<AtomicBool>>,
    progress: Option<Arc<dyn Fn(Progress) + Send + Sync>>,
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
    pub fn with_time_limit(self, limit: Duration) -> Self {
        Self { deadline: Instant::now().checked_add(limit), ..self }
    }

    /// Stops the solver once `flag` is set.
    pub fn with_cancel_flag(self, flag: Arc<AtomicBool>) -> Self {
        Self { cancel: Some(flag), ..self }
    }

    /// Calls `callback` as the best answer or the bound moves.
    pub fn with_progress(self, callback: impl Fn(Progress) + Send + Sync + 'static) -> Self {
        Self { progress: Some(Arc::new(callback)), ..self }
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
        self.is_cancelled() || self.deadline.is_some_and(|deadline| Instant::now() >= deadline)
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
        f.debug_struct("Budget").field("deadline", &self.deadline).finish_non_exhaustive()
    }
}
