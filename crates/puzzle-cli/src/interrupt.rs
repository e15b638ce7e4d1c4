//! Ctrl-C, SIGTERM and, on Linux, a hangup. Other signals keep their usual effect.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, LazyLock};
use std::thread;
use std::time::Duration;

use signal_hook::consts::{SIGINT, SIGTERM};

use crate::remark;

/// How long a command has to wind up by itself.
const PATIENCE: Duration = Duration::from_millis(850);
const POLL: Duration = Duration::from_millis(50);
/// The usual exit code of a program that Ctrl-C ended.
const INTERRUPTED: i32 = 130;

/// Set once the user has asked to stop. Until it is first looked at there is nothing to keep, and
/// Ctrl-C ends the program at once.
pub(crate) static IS_CANCELLED: LazyLock<Arc<AtomicBool>> = LazyLock::new(|| {
    let flag = Arc::new(AtomicBool::new(false));
    let watched = flag.clone();
    let watchdog = move || {
        while !watched.load(Ordering::Relaxed) {
            thread::sleep(POLL);
        }
        thread::sleep(PATIENCE);
        remark::note(
            "stopped in the middle of a case; its output is missing or cut short, and later cases were not reached",
        );
        std::process::exit(INTERRUPTED);
    };
    // Without a handler Ctrl-C still ends the program, so a failure here can be lived with.
    if thread::Builder::new().spawn(watchdog).is_ok() {
        for signal in [SIGINT, SIGTERM].into_iter().chain(hangup()) {
            _ = signal_hook::flag::register(signal, flag.clone());
        }
    }
    flag
});

/// SIGHUP, unless it is to be ignored, as under `nohup`. Only Linux can be asked that safely.
fn hangup() -> Option<i32> {
    #[cfg(target_os = "linux")]
    if let Ok(status) = procfs::process::Process::myself().and_then(|it| it.status()) {
        let signal = signal_hook::consts::SIGHUP;
        return (status.sigign & 1 << (signal - 1) == 0).then_some(signal);
    }
    None
}
