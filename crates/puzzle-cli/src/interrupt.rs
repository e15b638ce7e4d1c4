//! Ctrl-C and SIGTERM. Other signals keep their usual effect, so `nohup` works.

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
        for signal in [SIGINT, SIGTERM] {
            _ = signal_hook::flag::register(signal, flag.clone());
        }
    }
    flag
});
