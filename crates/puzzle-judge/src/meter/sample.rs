//! What a family of processes has used, at one moment.

use std::time::Duration;

/// The number of a process or a thread.
pub(crate) type Id = i32;

/// The unit of CPU time in `/proc`, on every kind of processor.
pub(super) const TICK: Duration = Duration::from_millis(10);

pub(super) struct Sample {
    /// With that of the children that have ended.
    pub(super) cpu: Duration,
    /// The proportional set size, without the pages of files: a page that several processes share
    /// counts once.
    pub(super) bytes: u64,
    /// How long each thread has waited for a processor, if the kernel counts that.
    pub(super) waits: Vec<(Id, Duration)>,
    pub(super) has_forked: bool,
}
