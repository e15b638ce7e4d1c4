//! Runs someone's program once, in a way that cannot hang. This is no sandbox.
//!
//! The program leads a process group. That group and all its other descendants are killed when the run
//! ends for any reason, and by a [`Guard`] if the judge itself is killed. Each pipe has a thread of its own
//! that is never waited on for long, since a process that escapes can keep a pipe open for ever.

use std::ffi::OsString;
use std::io::Write;
use std::path::Path;
use std::process::{ExitStatus, Stdio};
use std::thread;
use std::time::{Duration, Instant};

use process_wrap::std::CommandWrap;

use crate::drain::Drain;
use crate::error::{Error, shown};
use crate::guard::Guard;
use crate::meter::Meter;

pub(crate) const MAX_OUTPUT: usize = 8 << 20;
/// How much of a compiler's standard error is kept, and of each end of a program's.
const KEPT_COMPLAINTS: usize = 4000;
const KEPT_ERRORS: usize = 1 << 16;
/// With room for what a runtime keeps there.
#[cfg(unix)]
const STACK: u64 = crate::room::FULL_STACK + (16 << 20);
/// How long the processes get to die, and the pipes to empty.
const GRACE: Duration = Duration::from_millis(500);
/// A program is looked at often at first, and then more seldom.
const SHORTEST_PAUSE: Duration = Duration::from_micros(200);
const LONGEST_PAUSE: Duration = Duration::from_millis(5);

#[derive(Clone, Copy)]
pub(crate) enum Ending {
    Exited(ExitStatus),
    TimedOut,
    /// It has not used up its CPU time, but has passed [`MOST_WAITING`](crate::meter::MOST_WAITING).
    WaitedOut,
    OutOfMemory,
    Flooded,
    /// The judge lost interest.
    Abandoned,
}

pub(crate) struct Run {
    pub(crate) ending: Ending,
    pub(crate) stdout: Vec<u8>,
    pub(crate) stderr: Vec<u8>,
    /// The time of each lap, and then of the rest of the run.
    pub(crate) times: Vec<Duration>,
    /// The most bytes in use at once, if that can be measured.
    pub(crate) peak: Option<u64>,
    /// Whether it ran out of time in a way that a busy machine may have brought about.
    pub(crate) may_be_starved: bool,
}

pub(crate) struct Launch<'a> {
    pub(crate) command: &'a [OsString],
    pub(crate) folder: Option<&'a Path>,
    /// Variables for its environment. One with no value is removed.
    pub(crate) settings: Vec<(&'a str, Option<OsString>)>,
    pub(crate) input: String,
    pub(crate) limit: Duration,
    pub(crate) most_bytes: u64,
    /// Says how many laps it has finished. The limits of time and output hold for each.
    pub(crate) laps: Option<&'a dyn Fn() -> usize>,
    pub(crate) errors: Keep,
    /// What to add if the command cannot start.
    pub(crate) advice: &'a str,
}

/// Which part of standard error matters: a compiler's first words, or also a program's last, between
/// which a trace may be deep.
pub(crate) enum Keep {
    Start,
    BothEnds,
}

pub(crate) fn run(launch: Launch, is_moot: &mut dyn FnMut() -> bool) -> Result<Run, Error> {
    let Launch { command, folder, settings, input, limit, most_bytes, laps, errors, advice } =
        launch;
    let (program, arguments) =
        command.split_first().ok_or(Error::Usage("no command to judge".to_owned()))?;
    let mut wrapped = CommandWrap::with_new(program, |command| {
        command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        for (name, value) in &settings {
            match value {
                Some(value) => command.env(name, value),
                None => command.env_remove(name),
            };
        }
        folder.map(|folder| command.current_dir(folder));
    });
    let mut meter = Meter::of(wrapped.command_mut());
    #[cfg(unix)]
    enlarge_stack();
    #[cfg(unix)]
    wrapped.wrap(process_wrap::std::ProcessGroup::leader());
    #[cfg(windows)]
    wrapped.wrap(process_wrap::std::JobObject);
    let cannot = |what: &str, error| {
        Error::Usage(format!("cannot {what} `{}`: {error}", shown(program.as_ref())))
    };
    let mut child = wrapped
        .spawn()
        .map_err(|error| Error::Usage(format!("{}; {advice}", cannot("start", error))))?;
    let (leader, mut guard) = (child.id(), Guard::over_group(child.id()));
    let (mut lap, mut times, mut printed_before) = (meter.lap(), Vec::new(), 0);

    let (stdin, stdout, stderr) =
        (child.stdin().take(), child.stdout().take(), child.stderr().take());
    // A program that does not read its input has done nothing wrong yet.
    thread::spawn(move || stdin.map(|mut pipe| pipe.write_all(input.as_bytes())));
    let stdout = Drain::new(stdout, |kept| kept.truncate(MAX_OUTPUT));
    let stderr = Drain::new(
        stderr,
        match errors {
            Keep::Start => |kept: &mut Vec<u8>| kept.truncate(KEPT_COMPLAINTS),
            Keep::BothEnds => |kept: &mut Vec<u8>| {
                if kept.len() > 2 * KEPT_ERRORS {
                    kept.drain(KEPT_ERRORS..kept.len() - KEPT_ERRORS);
                }
            },
        },
    );

    let ending = loop {
        guard.watch(meter.read(leader));
        // Asked first, so that no lap is missed that ends just before the program does.
        let status = child.inner_mut().try_wait();
        for _ in times.len()..laps.map_or(0, |laps| laps()) {
            times.push(meter.time(&lap));
            (lap, printed_before) = (meter.lap(), stdout.total());
        }
        match status {
            Err(error) => break Err(cannot("wait for", error)),
            _ if meter.peak > Some(most_bytes) => break Ok(Ending::OutOfMemory),
            Ok(Some(status)) => break Ok(Ending::Exited(status)),
            Ok(None) if stdout.total() - printed_before > MAX_OUTPUT => {
                break Ok(Ending::Flooded);
            }
            Ok(None) if is_moot() => break Ok(Ending::Abandoned),
            Ok(None) if meter.time(&lap) > limit => break Ok(Ending::TimedOut),
            Ok(None) if meter.has_waited_out(&lap, limit) => break Ok(Ending::WaitedOut),
            Ok(None) => {
                thread::sleep((lap.start.elapsed() / 16).clamp(SHORTEST_PAUSE, LONGEST_PAUSE))
            }
        }
    };
    times.push(meter.time(&lap));
    // These fail only if everything has ended already. The leader may have left its own group.
    _ = child.start_kill();
    _ = child.inner_mut().start_kill();
    _ = child.inner_mut().wait();
    let deadline = Instant::now() + GRACE;
    meter.end_all(leader, deadline);

    let (stdout, stderr) = (stdout.finish(deadline), stderr.finish(deadline));
    let ending = if stdout.total - printed_before > MAX_OUTPUT { Ending::Flooded } else { ending? };
    let may_be_starved = match ending {
        Ending::TimedOut => !meter.knows_cpu(),
        Ending::WaitedOut => !meter.knows_waits(),
        _ => false,
    };
    let (stdout, stderr, peak) = (stdout.kept, stderr.kept, meter.peak);
    Ok(Run { ending, stdout, stderr, times, peak, may_be_starved })
}

/// Raises our own limit, which is the only safe way to raise that of the programs that we start.
#[cfg(unix)]
fn enlarge_stack() {
    use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
    let Rlimit { current, maximum } = getrlimit(Resource::Stack);
    let allowed = STACK.min(maximum.unwrap_or(STACK));
    if current.is_some_and(|current| current < allowed) {
        // A system that refuses keeps its usual stack.
        _ = setrlimit(Resource::Stack, Rlimit { current: Some(allowed), maximum });
    }
}
