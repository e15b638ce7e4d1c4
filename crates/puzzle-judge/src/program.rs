//! Runs someone's program once, in a way that cannot hang. This is no sandbox.
//!
//! The program leads a process group, and the whole group is killed when the run ends for any
//! reason. Each pipe has a thread of its own that is never waited on for long, since a process that
//! left the group can keep a pipe open for ever. If the judge itself is killed, a `Guard` ends the group.

use std::ffi::OsString;
use std::io::{Read, Write};
use std::path::Path;
use std::process::{ExitStatus, Stdio};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use process_wrap::std::CommandWrap;

use crate::error::{Error, shown};

pub(crate) const MAX_OUTPUT: usize = 8 << 20;
/// How much of a compiler's standard error is kept, and of each end of a program's.
const KEPT_COMPLAINTS: usize = 4000;
const KEPT_ERRORS: usize = 1 << 16;
/// The 256 MB that contests allow, and room for what a runtime keeps there.
#[cfg(unix)]
const STACK: u64 = 272 << 20;
/// How long the pipes get to empty once the group is dead.
const GRACE: Duration = Duration::from_millis(500);

#[derive(Clone, Copy)]
pub(crate) enum Ending {
    Exited(ExitStatus),
    TimedOut,
    Flooded,
    /// The judge lost interest.
    Abandoned,
}

pub(crate) struct Run {
    pub(crate) ending: Ending,
    pub(crate) stdout: Vec<u8>,
    pub(crate) stderr: Vec<u8>,
    /// How long each lap took, and then the rest of the run.
    pub(crate) times: Vec<Duration>,
}

pub(crate) struct Launch<'a> {
    pub(crate) command: &'a [OsString],
    pub(crate) folder: Option<&'a Path>,
    /// Variables for its environment.
    pub(crate) settings: Vec<(&'a str, &'a str)>,
    pub(crate) input: String,
    pub(crate) limit: Duration,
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
    let Launch { command, folder, settings, input, limit, laps, errors, advice } = launch;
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
    let (mut lap_start, mut printed_before, mut times) = (Instant::now(), 0, Vec::new());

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
        // Asked first, so that no lap is missed that ends just before the program does.
        let status = child.inner_mut().try_wait();
        for _ in times.len()..laps.map_or(0, |laps| laps()) {
            times.push(std::mem::replace(&mut lap_start, Instant::now()).elapsed());
            printed_before = stdout.total();
        }
        match status {
            Err(error) => break Err(cannot("wait for", error)),
            Ok(Some(status)) => break Ok(Ending::Exited(status)),
            Ok(None) if stdout.total() - printed_before > MAX_OUTPUT => break Ok(Ending::Flooded),
            Ok(None) if is_moot() => break Ok(Ending::Abandoned),
            Ok(None) if lap_start.elapsed() > limit => break Ok(Ending::TimedOut),
            Ok(None) => thread::sleep(
                (lap_start.elapsed() / 16)
                    .clamp(Duration::from_micros(200), Duration::from_millis(10)),
            ),
        }
    };
    times.push(lap_start.elapsed());
    // These fail only if everything has ended already. The leader may have left its own group.
    // Each fails only if the process has ended already.
    _ = child.start_kill();
    _ = child.inner_mut().start_kill();
    _ = child.inner_mut().wait();

    let deadline = Instant::now() + GRACE;
    let (stdout, stderr) = (stdout.finish(deadline), stderr.finish(deadline));
    let ending = if stdout.total - printed_before > MAX_OUTPUT { Ending::Flooded } else { ending? };
    Ok(Run { ending, stdout: stdout.kept, stderr: stderr.kept, times })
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

/// A pipe that is being read on another thread.
struct Drain {
    drained: Arc<Mutex<Drained>>,
    reader: JoinHandle<()>,
}

#[derive(Default)]
struct Drained {
    kept: Vec<u8>,
    /// How many bytes have come in all.
    total: usize,
}

impl Drain {
    /// `trim` sees the bytes that are kept after each read.
    fn new(pipe: Option<impl Read + Send + 'static>, trim: fn(&mut Vec<u8>)) -> Self {
        let drained = Arc::new(Mutex::new(Drained::default()));
        let shared = Arc::downgrade(&drained);
        let reader = thread::spawn(move || {
            let (Some(mut pipe), mut buffer) = (pipe, vec![0; 1 << 16]) else { return };
            while let (Ok(len @ 1..), Some(drained)) = (pipe.read(&mut buffer), shared.upgrade()) {
                let mut drained = drained.lock().unwrap_or_else(PoisonError::into_inner);
                drained.total += len;
                drained.kept.extend_from_slice(&buffer[..len]);
                trim(&mut drained.kept);
            }
        });
        Self { drained, reader }
    }

    fn total(&self) -> usize {
        self.drained.lock().unwrap_or_else(PoisonError::into_inner).total
    }

    fn finish(self, deadline: Instant) -> Drained {
        while !self.reader.is_finished() && Instant::now() < deadline {
            thread::sleep(Duration::from_micros(100));
        }
        std::mem::take(&mut self.drained.lock().unwrap_or_else(PoisonError::into_inner))
    }
}
