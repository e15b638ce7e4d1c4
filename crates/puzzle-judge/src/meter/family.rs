//! A program and all its descendants, whatever their group or session.
//!
//! They are found through the children of each thread. The judge is a subreaper, so a process whose
//! parent ends becomes the judge's own child. Since several programs run at once, such an orphan is known
//! by having been seen before, by its process group, or by a variable in its environment.

use std::ffi::{OsStr, OsString};
use std::process::Command;
use std::sync::atomic::{AtomicU64, Ordering};
use std::thread;
use std::time::{Duration, Instant};

use procfs::process::{Process, SmapsRollup, Stat, Task};
use rustix::process::{Pid, Signal, WaitOptions, getpid, kill_process, waitpid};

use super::sample::{Id, Sample, TICK};

const MARK: &str = "PUZZLE_JUDGE_RUN";
const PAUSE_FOR_THE_DYING: Duration = Duration::from_micros(500);

pub(super) struct Family {
    /// The value of [`MARK`].
    mark: OsString,
    members: Vec<Id>,
}

struct Member {
    stat: Stat,
    threads: Vec<Id>,
}

impl Family {
    pub(super) fn can_be_seen() -> bool {
        Process::myself().is_ok()
    }

    pub(super) fn of(command: &mut Command) -> Self {
        static RUNS: AtomicU64 = AtomicU64::new(0);
        let mark = format!("{}-{}", std::process::id(), RUNS.fetch_add(1, Ordering::Relaxed));
        command.env(MARK, &mark);
        // A system that refuses only loses sight of orphans.
        _ = rustix::process::set_child_subreaper(Some(getpid()));
        Self { mark: mark.into(), members: Vec::new() }
    }

    /// The processes, as last seen.
    pub(super) fn members(&self) -> &[Id] {
        &self.members
    }

    /// `None` if all have gone.
    pub(super) fn sample(&mut self, leader: u32) -> Option<Sample> {
        let mut waits = Vec::new();
        let members = self.find(leader as Id, |thread| {
            // A kernel that does not count gives zeros.
            let counted = thread.schedstat().ok().filter(|it| it.pcount > 0);
            waits.extend(counted.map(|it| (thread.tid, Duration::from_nanos(it.run_delay))));
        });
        let stats = || members.iter().map(|member| &member.stat);
        let ticks = stats().map(|it| it.utime + it.stime + (it.cutime + it.cstime) as u64);
        let bytes = match &members[..] {
            [] => return None,
            [only] => only.ask(resident).or_else(|| only.ask(proportional)).unwrap_or(0),
            // Shares change as processes come and go, so that one reading may count a page twice.
            _ => shared_bytes(&members).min(shared_bytes(&members)),
        };
        let has_forked = members.len() > 1 || stats().any(|it| it.cminflt > 0);
        Some(Sample { cpu: TICK * ticks.sum::<u64>() as u32, bytes, waits, has_forked })
    }

    /// Whether any thread is running, or ready to run.
    pub(super) fn wants_a_processor(&self) -> bool {
        let processes = self.members.iter().flat_map(|&id| Process::new(id));
        let mut threads = processes.flat_map(|process| process.tasks()).flatten().flatten();
        threads.any(|thread| thread.stat().is_ok_and(|stat| stat.state == 'R'))
    }

    /// Kills them all, and reaps the orphans. The leader is left for the caller to reap.
    pub(super) fn end(&mut self, leader: u32, deadline: Instant) {
        loop {
            self.find(leader as Id, |_| {});
            let others = self.members.iter().filter(|&&id| id != leader as Id);
            let others: Vec<Pid> = others.filter_map(|&id| Pid::from_raw(id)).collect();
            // Each of these fails only for a process that has gone, or is not yet our child.
            for &process in &others {
                _ = kill_process(process, Signal::KILL);
                _ = waitpid(Some(process), WaitOptions::NOHANG);
            }
            if others.is_empty() || Instant::now() > deadline {
                return;
            }
            thread::sleep(PAUSE_FOR_THE_DYING);
        }
    }

    /// Looks for the members anew, and shows each of their threads to `visit`.
    fn find(&mut self, leader: Id, mut visit: impl FnMut(&Task)) -> Vec<Member> {
        let (mut unseen, mut members) = (self.orphans(leader), Vec::<Member>::new());
        unseen.push(leader);
        while let Some(id) = unseen.pop() {
            let is_new = members.iter().all(|member| member.stat.pid != id);
            let Some(process) = Process::new(id).ok().filter(|_| is_new) else { continue };
            let Ok(stat) = process.stat() else { continue };
            let mut threads = Vec::new();
            for thread in process.tasks().into_iter().flatten().flatten() {
                unseen.extend(children(&thread));
                threads.push(thread.tid);
                visit(&thread);
            }
            members.push(Member { stat, threads });
        }
        self.members = members.iter().map(|member| member.stat.pid).collect();
        members
    }

    fn orphans(&self, leader: Id) -> Vec<Id> {
        let is_ours = |process: Process| {
            process.stat().is_ok_and(|stat| stat.pgrp == leader)
                || process.environ().is_ok_and(|it| it.get(OsStr::new(MARK)) == Some(&self.mark))
        };
        // The kernel gives orphans to the first thread.
        let first_thread = Process::myself().and_then(|judge| judge.task_main_thread());
        let mut adopted: Vec<Id> = first_thread.iter().flat_map(children).collect();
        adopted.retain(|&id| self.members.contains(&id) || Process::new(id).is_ok_and(is_ours));
        adopted
    }
}

impl Member {
    /// The answer of the first thread that gives one. The main thread may end before the others.
    fn ask(&self, question: fn(&Task) -> Option<u64>) -> Option<u64> {
        let process = Process::new(self.stat.pid).ok()?;
        self.threads.iter().find_map(|&id| question(&process.task_from_tid(id).ok()?))
    }

    /// Whether it is a child of `vfork`, which has its parent's memory until it starts a program.
    fn borrows_memory_of(&self, parent: &Self) -> bool {
        let layout = |stat: &Stat| (stat.startstack, stat.vsize, stat.rss);
        self.stat.ppid == parent.stat.pid && layout(&self.stat) == layout(&parent.stat)
    }
}

fn children(thread: &Task) -> impl Iterator<Item = Id> + use<> {
    thread.children().unwrap_or_default().into_iter().map(|id| id as Id)
}

fn shared_bytes(members: &[Member]) -> u64 {
    let owners =
        members.iter().filter(|it| !members.iter().any(|other| it.borrows_memory_of(other)));
    owners.filter_map(|member| member.ask(proportional)).sum()
}

/// A process's share of its pages. The kernel walks through all of them to find it.
fn proportional(thread: &Task) -> Option<u64> {
    let rollup: SmapsRollup = thread.read("smaps_rollup").ok()?;
    let sizes = &rollup.memory_map_rollup.iter().next()?.extension.map;
    Some(sizes.get("Pss_Anon")? + sizes.get("Pss_Shmem")?)
}

/// The same for a process that shares with no other, and far quicker to read.
fn resident(thread: &Task) -> Option<u64> {
    let status = thread.status().ok()?;
    Some((status.rssanon? + status.rssshmem?) << 10)
}
