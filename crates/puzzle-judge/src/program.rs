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
/// How much of standard error is kept.
const KEPT_ERRORS: usize = 4000;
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
}

pub(crate) struct Launch<'a> {
    pub(crate) command: &'a [OsString],
    pub(crate) folder: Option<&'a Path>,
    pub(crate) input: String,
    pub(crate) limit: Duration,
    pub(crate) errors: Keep,
    /// What to add if the command cannot start.
    pub(crate) advice: &'a str,
}

/// Which part of standard error matters: a compiler's first words, or a program's last.
pub(crate) enum Keep {
    Start,
    End,
}

pub(crate) fn run(launch: Launch, is_moot: &dyn Fn() -> bool) -> Result<Run, Error> {
    let Launch { command, folder, input, limit, errors, advice } = launch;
    let (program, arguments) =
        command.split_first().ok_or(Error::Usage("no command to judge".to_owned()))?;
    let mut wrapped = CommandWrap::with_new(program, |command| {
        command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        folder.map(|folder| command.current_dir(folder));
    });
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
    let started = Instant::now();

    let (stdin, stdout, stderr) =
        (child.stdin().take(), child.stdout().take(), child.stderr().take());
    // A program that does not read its input has done nothing wrong yet.
    thread::spawn(move || stdin.map(|mut pipe| pipe.write_all(input.as_bytes())));
    let stdout = Drain::new(stdout, |kept| kept.len() <= MAX_OUTPUT);
    let stderr = Drain::new(
        stderr,
        match errors {
            Keep::Start => |kept: &mut Vec<u8>| {
                kept.truncate(KEPT_ERRORS);
                true
            },
            Keep::End => |kept: &mut Vec<u8>| {
                kept.drain(..kept.len().saturating_sub(KEPT_ERRORS));
                true
            },
        },
    );

    let ending = loop {
        match child.inner_mut().try_wait() {
            Err(error) => break Err(cannot("wait for", error)),
            Ok(Some(status)) => break Ok(Ending::Exited(status)),
            Ok(None) if stdout.len() > MAX_OUTPUT => break Ok(Ending::Flooded),
            Ok(None) if is_moot() => break Ok(Ending::Abandoned),
            Ok(None) if started.elapsed() > limit => break Ok(Ending::TimedOut),
            Ok(None) => thread::sleep(
                (started.elapsed() / 16)
                    .clamp(Duration::from_micros(200), Duration::from_millis(10)),
            ),
        }
    };
    // These fail only if everything has ended already. The leader may have left its own group.
    _ = (child.start_kill(), child.inner_mut().start_kill(), child.inner_mut().wait());

    let deadline = Instant::now() + GRACE;
    let (stdout, stderr) = (stdout.finish(deadline), stderr.finish(deadline));
    let ending = if stdout.len() > MAX_OUTPUT { Ending::Flooded } else { ending? };
    Ok(Run { ending, stdout, stderr })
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
        _ = (self.0.kill(), self.0.wait());
    }
}

/// A pipe that is being read on another thread.
struct Drain {
    kept: Arc<Mutex<Vec<u8>>>,
    reader: JoinHandle<()>,
}

impl Drain {
    /// `trim` sees the bytes after each read, and says whether to go on.
    fn new(pipe: Option<impl Read + Send + 'static>, trim: fn(&mut Vec<u8>) -> bool) -> Self {
        let kept = Arc::new(Mutex::new(Vec::new()));
        let shared = Arc::downgrade(&kept);
        let reader = thread::spawn(move || {
            let (Some(mut pipe), mut buffer) = (pipe, vec![0; 1 << 16]) else { return };
            while let (Ok(len @ 1..), Some(kept)) = (pipe.read(&mut buffer), shared.upgrade()) {
                let mut kept = kept.lock().unwrap_or_else(PoisonError::into_inner);
                kept.extend_from_slice(&buffer[..len]);
                if !trim(&mut kept) {
                    return;
                }
            }
        });
        Self { kept, reader }
    }

    fn len(&self) -> usize {
        self.kept.lock().unwrap_or_else(PoisonError::into_inner).len()
    }

    fn finish(self, deadline: Instant) -> Vec<u8> {
        while !self.reader.is_finished() && Instant::now() < deadline {
            thread::sleep(Duration::from_micros(100));
        }
        std::mem::take(&mut self.kept.lock().unwrap_or_else(PoisonError::into_inner))
    }
}
