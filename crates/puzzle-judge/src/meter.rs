//! What a running program and the rest of its process group use. Only Linux can be asked, through `/proc`.
//!
//! The kernel's figures for a process that has ended include the memory of the judge that started it. So
//! these are read while it runs, and can miss its last few milliseconds.

use std::collections::HashSet;
use std::fs;
use std::ops::RangeInclusive;
use std::time::Duration;

/// The unit of CPU time in `/proc`, on every kind of processor.
pub(crate) const TICK: Duration = Duration::from_millis(10);

const GROUP_FIELD: RangeInclusive<usize> = 5..=5;
const CPU_FIELDS: RangeInclusive<usize> = 14..=17;

/// Whether CPU time and memory can be measured on this system.
pub fn can_measure() -> bool {
    sample(std::process::id()).is_some()
}

pub(crate) struct Meter {
    group: u32,
    members: Vec<u32>,
    /// The processes whose group has been looked up.
    known: HashSet<u32>,
    /// All so far. `None` until the first sample.
    pub(crate) cpu: Option<Duration>,
    /// The most bytes that were resident at once, without the main stacks, which have their own limit.
    pub(crate) peak: Option<u64>,
}

struct Sample {
    /// With that of the children that it has waited for.
    ticks: u32,
    resident: u64,
    peak: u64,
}

impl Meter {
    pub(crate) fn of(leader: u32) -> Self {
        Self {
            group: leader,
            members: vec![leader],
            known: HashSet::from([leader]),
            cpu: None,
            peak: None,
        }
    }

    /// Takes in the processes that have joined the group.
    pub(crate) fn look_for_members(&mut self) {
        let entries = fs::read_dir("/proc").into_iter().flatten().flatten();
        for process in entries.filter_map(|entry| entry.file_name().to_str()?.parse().ok()) {
            if self.known.insert(process) && stat(process, GROUP_FIELD) == Some(self.group) {
                self.members.push(process);
            }
        }
    }

    pub(crate) fn read(&mut self) {
        let mut samples = Vec::new();
        self.members.retain(|&process| sample(process).map(|it| samples.push(it)).is_some());
        let Some(highest) = samples.iter().map(|it| it.peak).max() else { return };
        let now: u64 = samples.iter().map(|it| it.resident).sum();
        self.peak = self.peak.max(Some(now.max(highest)));
        self.cpu = self.cpu.max(Some(TICK * samples.iter().map(|it| it.ticks).sum()));
    }
}

fn read(process: u32, file: &str) -> Option<String> {
    let bytes = fs::read(format!("/proc/{process}/{file}")).ok()?;
    Some(String::from_utf8_lossy(&bytes).into_owned())
}

/// The sum of some fields of a process's `stat`, as proc(5) numbers them.
fn stat(process: u32, fields: RangeInclusive<usize>) -> Option<u32> {
    let stat = read(process, "stat")?;
    // The first two are its number and its name, which may hold anything.
    let from_the_third = (3..).zip(stat.rsplit_once(')')?.1.split_whitespace());
    let wanted = from_the_third.filter(|(number, _)| fields.contains(number));
    wanted.map(|(_, field)| field.parse::<u32>().ok()).sum()
}

fn sample(process: u32) -> Option<Sample> {
    let status = read(process, "status")?;
    // A process that has ended has no such lines.
    let bytes = |name: &str| {
        let line = status.lines().find_map(|line| line.strip_prefix(name)?.strip_suffix("kB"));
        line.and_then(|kilobytes| kilobytes.trim().parse::<u64>().ok()).unwrap_or(0) << 10
    };
    let stack = bytes("VmStk:");
    Some(Sample {
        ticks: stat(process, CPU_FIELDS)?,
        resident: bytes("VmRSS:").saturating_sub(stack),
        peak: bytes("VmHWM:").saturating_sub(stack),
    })
}
