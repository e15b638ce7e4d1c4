//! What a running program and all its descendants use. Only Linux can be asked, through `/proc`.
//!
//! The kernel's figures for a process that has ended include the memory of the judge that started it. So
//! these are read while it runs, and can miss its last few milliseconds.

#[cfg_attr(not(target_os = "linux"), path = "no_family.rs")]
mod family;
mod sample;

use std::collections::HashMap;
use std::num::NonZero;
use std::process::Command;
use std::sync::LazyLock;
use std::time::{Duration, Instant};

use family::Family;
use sample::{Id, TICK};

/// However little CPU time a program uses, it may take only this many times its limit.
pub(crate) const MOST_WAITING: u32 = 3;

static PROCESSORS: LazyLock<u32> =
    LazyLock::new(|| std::thread::available_parallelism().map_or(1, NonZero::get) as u32);

/// Whether CPU time and memory can be measured on this system.
pub fn can_measure() -> bool {
    Family::can_be_seen()
}

pub(crate) struct Meter {
    family: Family,
    spent: Spent,
    /// The most bytes in use at once. `None` until the first sample.
    pub(crate) peak: Option<u64>,
    /// Whether it has started a process. One that ends between two samples takes its waits with it.
    has_forked: bool,
}

#[derive(Clone, Default)]
struct Spent {
    cpu: Option<Duration>,
    /// How long each thread, even one that has ended, has waited for a processor.
    waits: HashMap<Id, Duration>,
}

/// How things stood when a case began.
pub(crate) struct Lap {
    pub(crate) start: Instant,
    before: Spent,
}

impl Meter {
    /// A meter for what `command` is about to start.
    pub(crate) fn of(command: &mut Command) -> Self {
        Self { family: Family::of(command), spent: Spent::default(), peak: None, has_forked: false }
    }

    /// Takes a sample, and gives the processes that are in it.
    pub(crate) fn read(&mut self, leader: u32) -> &[Id] {
        if let Some(sample) = self.family.sample(leader) {
            self.peak = self.peak.max(Some(sample.bytes));
            self.spent.cpu = self.spent.cpu.max(Some(sample.cpu));
            self.spent.waits.extend(sample.waits);
            self.has_forked |= sample.has_forked;
        }
        self.family.members()
    }

    /// Kills the descendants, and waits until `deadline` for them to go.
    pub(crate) fn end_all(&mut self, leader: u32, deadline: Instant) {
        self.family.end(leader, deadline);
    }

    pub(crate) fn lap(&self) -> Lap {
        Lap { start: Instant::now(), before: self.spent.clone() }
    }

    /// The lesser of a lap's CPU time, and of the wall time that it would take on an idle machine.
    pub(crate) fn time(&self, lap: &Lap) -> Duration {
        let wall = lap.start.elapsed();
        let Some(cpu) = self.spent.cpu else { return wall };
        let cpu = cpu - lap.before.cpu.unwrap_or_default();
        // Threads also keep each other waiting, as they would on an idle machine.
        let unhindered = wall.saturating_sub(self.waits(lap).max().unwrap_or_default());
        unhindered.max(cpu / *PROCESSORS).min(wall).min(cpu + TICK)
    }

    /// Whether a lap has passed [`MOST_WAITING`], by no fault of a busy machine.
    pub(crate) fn has_waited_out(&self, lap: &Lap, limit: Duration) -> bool {
        let own = lap.start.elapsed().saturating_sub(self.waits(lap).sum());
        // The kernel counts a wait for a processor only once it is over.
        own / MOST_WAITING > limit && !self.family.wants_a_processor()
    }

    pub(crate) fn knows_cpu(&self) -> bool {
        self.spent.cpu.is_some()
    }

    /// Whether every wait for a processor is known.
    pub(crate) fn knows_waits(&self) -> bool {
        !self.has_forked && !self.spent.waits.is_empty()
    }

    fn waits(&self, lap: &Lap) -> impl Iterator<Item = Duration> {
        let before = |thread| lap.before.waits.get(thread).copied().unwrap_or_default();
        self.spent.waits.iter().map(move |(thread, wait)| wait.saturating_sub(before(thread)))
    }
}
