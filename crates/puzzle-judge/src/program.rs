//! Runs someone's program once, in a way that cannot hang. This is no sandbox.
//!
//! The program leads a process group, and the whole group is killed when the run ends for any
//! reason. Each pipe has a thread of its own that is never waited on for long, since a process that
//! left the group can keep a pipe open for ever. If the judge itself is killed, a `Guard` ends the group.

use std::ffi::OsString;
use std::io::Write;
use std::path::Path;
use std::process::{ExitStatus, Stdio};
use std::thread;
use std::time::{Duration, Instant};

use process_wrap::std::CommandWrap;

use crate::drain::Drain;
use crate::error::{Error, shown};
use crate::meter::{Meter, TICK};

pub(crate) const MAX_OUTPUT: usize = 8 << 20;
/// How much of a compiler's standard error is kept, and of each end of a program's.
const KEPT_COMPLAINTS: usize = 4000;
const KEPT_ERRORS: usize = 1 << 16;
/// The 256 MB that contests allow, and room for what a runtime keeps there.
#[cfg(unix)]
const STACK: u64 = 272 << 20;
/// How long the pipes get to empty once the group is dead.
const GRACE: Duration = Duration::from_millis(500);
/// However little CPU time a program gets, it may take only this many times its limit.
pub(crate) const MOST_WAITING: u32 = 3;
/// A program is looked at more often at first, but never less often than this.
const LONGEST_PAUSE: Duration = Duration::from_millis(5);

#[derive(Clone, Copy)]
pub(crate) enum Ending {
    Exited(ExitStatus),
    TimedOut,
    /// It has not used up its CPU time, but has passed [`MOST_WAITING`].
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
    /// The time of each lap, and then of the rest of the run: the lesser of its CPU time and its wall time.
    pub(crate) times: Vec<Duration>,
    /// The most bytes in use at once, if that can be measured.
    pub(crate) peak: Option<u64>,
}

pub(crate) struct Launch<'a> {
    pub(crate) command: &'a [OsString],
    pub(crate) folder: Option<&'a Path>,
    /// Variables for its environment.
    pub(crate) settings: Vec<(&'a str, &'a str)>,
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
        command.envs(settings.iter().copied());
        folder.map(|folder| command.current_dir(folder));
    });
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
    #[cfg(unix)]
    let _guard = Guard::over(child.id());
    let (mut meter, start) = (Meter::of(child.id()), Instant::now());
    let (mut lap, mut times) = (Lap::begin(&meter, 0), Vec::new());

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
        // Most programs end before it is worth looking through all processes.
        if start.elapsed() > TICK {
            meter.look_for_members();
        }
        meter.read();
        // Asked first, so that no lap is missed that ends just before the program does.
        let status = child.inner_mut().try_wait();
        for _ in times.len()..laps.map_or(0, |laps| laps()) {
            times.push(lap.time(&meter));
            lap = Lap::begin(&meter, stdout.total());
        }
        match status {
            Err(error) => break Err(cannot("wait for", error)),
            _ if meter.peak > Some(most_bytes) => break Ok(Ending::OutOfMemory),
            Ok(Some(status)) => break Ok(Ending::Exited(status)),
            Ok(None) if stdout.total() - lap.printed_before > MAX_OUTPUT => {
                break Ok(Ending::Flooded);
            }
            Ok(None) if is_moot() => break Ok(Ending::Abandoned),
            Ok(None) if lap.time(&meter) > limit => break Ok(Ending::TimedOut),
            Ok(None) if lap.start.elapsed() / MOST_WAITING > limit => break Ok(Ending::WaitedOut),
            Ok(None) => thread::sleep(
                (lap.start.elapsed() / 16).clamp(Duration::from_micros(200), LONGEST_PAUSE),
            ),
        }
    };
    times.push(lap.time(&meter));
    // These fail only if everything has ended already. The leader may have left its own group.
    _ = child.start_kill();
    _ = child.inner_mut().start_kill();
    _ = child.inner_mut().wait();

    let deadline = Instant::now() + GRACE;
    let (stdout, stderr) = (stdout.finish(deadline), stderr.finish(deadline));
    let ending =
        if stdout.total - lap.printed_before > MAX_OUTPUT { Ending::Flooded } else { ending? };
    Ok(Run { ending, stdout: stdout.kept, stderr: stderr.kept, times, peak: meter.peak })
}

/// How things stood when a lap began.
struct Lap {
    start: Instant,
    cpu_before: Duration,
    printed_before: usize,
}

impl Lap {
    fn begin(meter: &Meter, printed_before: usize) -> Self {
        Self { start: Instant::now(), cpu_before: meter.cpu.unwrap_or_default(), printed_before }
    }

    /// The lesser of its wall time and its CPU time, which is only known to a tick.
    fn time(&self, meter: &Meter) -> Duration {
        let wall = self.start.elapsed();
        meter.cpu.map_or(wall, |cpu| wall.min(cpu - self.cpu_before + TICK))
    }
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

/// A process that kills a group when its standard input closes, as it does however the judge dies.
#[cfg(unix)]
struct Guard(std::process::Child);

#[cfg(unix)]
impl Guard {
    /// `None` if there is no shell to do it, which only loses this safety.
    fn over(group: u32) -> Option<Self> {
        use std::os::unix::process::CommandExt;
        let mut shell = std::process::Command::new("/bin/sh");
        shell.args(["-c", &format!("read -r line; kill -KILL -{group}")]).process_group(0);
        shell
            .stdin(Stdio::piped())
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .spawn()
            .ok()
            .map(Self)
    }
}

#[cfg(unix)]
impl Drop for Guard {
    fn drop(&mut self) {
        _ = self.0.kill();
        _ = self.0.wait();
    }
}
