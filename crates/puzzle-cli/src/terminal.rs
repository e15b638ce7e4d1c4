//! Standard output and error, the progress line, and Ctrl-C.

use std::io::{self, BufWriter, IsTerminal, StdoutLock, Write};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Once, mpsc};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use clap::builder::styling::{AnsiColor, Style};
use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};
use puzzle_core::Budget;
use puzzle_harness::{Console, Error};

/// Work that ends sooner than this shows no progress at all.
const QUIET_START: Duration = Duration::from_millis(400);
const REDRAW: Duration = Duration::from_millis(100);
/// The usual exit code of a program that Ctrl-C ended.
const INTERRUPTED: i32 = 130;

/// Whether work is under way that can stop and still give a result.
static IS_WORKING: AtomicBool = AtomicBool::new(false);

pub(crate) struct Terminal {
    pub(crate) time_limit: Option<Duration>,
    out: BufWriter<StdoutLock<'static>>,
    cancel: Arc<AtomicBool>,
    shows_progress: bool,
    /// The thread that draws progress, which stops when the sender is dropped.
    painter: Option<(mpsc::Sender<()>, JoinHandle<()>)>,
}

fn remark(label: &str, colour: AnsiColor, text: &dyn std::fmt::Display) {
    let style = Style::new().fg_color(Some(colour.into())).bold();
    // With standard error closed there is nobody left to tell.
    _ = writeln!(anstream::stderr(), "{style}{label}:{style:#} {text}");
}

pub(crate) fn note(text: &str) {
    remark("note", AnsiColor::Cyan, &text);
}

impl Terminal {
    pub(crate) fn new() -> Self {
        let out = BufWriter::with_capacity(1 << 15, io::stdout().lock());
        Self {
            time_limit: None,
            out,
            cancel: Arc::default(),
            shows_progress: io::stderr().is_terminal(),
            painter: None,
        }
    }

    pub(crate) fn error(&mut self, error: &Error) {
        _ = self.out.flush();
        remark("error", AnsiColor::Red, error);
    }

    /// Ctrl-C asks work to stop. At any other time it ends the program.
    fn catch_ctrl_c(&self) {
        static ONCE: Once = Once::new();
        let cancel = self.cancel.clone();
        // Without a handler Ctrl-C still ends the program, so a failure here can be lived with.
        ONCE.call_once(|| {
            _ = ctrlc::set_handler(move || match IS_WORKING.load(Ordering::Relaxed) {
                true => cancel.store(true, Ordering::Relaxed),
                false => std::process::exit(INTERRUPTED),
            });
        });
    }

    fn show_progress(&mut self) -> ProgressBar {
        let style = ProgressStyle::with_template("{spinner} {elapsed}  {wide_msg}");
        let bar = ProgressBar::hidden()
            .with_style(style.unwrap_or_else(|_| ProgressStyle::default_spinner()));
        let (stop, stopped) = mpsc::channel();
        let painted = bar.clone();
        let painter = thread::spawn(move || {
            let goes_on = |wait| stopped.recv_timeout(wait) == Err(mpsc::RecvTimeoutError::Timeout);
            if goes_on(QUIET_START) {
                painted.set_draw_target(ProgressDrawTarget::stderr());
                while goes_on(REDRAW) {
                    painted.tick();
                }
                painted.finish_and_clear();
            }
        });
        self.painter = Some((stop, painter));
        bar
    }
}

impl Console for Terminal {
    fn out(&mut self) -> &mut dyn Write {
        &mut self.out
    }

    fn note(&mut self, text: &str) {
        _ = self.out.flush();
        note(text);
    }

    fn begin(&mut self, counting: Option<&'static str>) -> Budget {
        IS_WORKING.store(true, Ordering::Relaxed);
        self.catch_ctrl_c();
        // Earlier results should not wait for a long solve. A failure shows again at the next write.
        _ = self.out.flush();
        let budget = Budget::unlimited().with_cancel_flag(self.cancel.clone());
        let budget = self.time_limit.into_iter().fold(budget, Budget::with_time_limit);
        if !self.shows_progress {
            return budget;
        }
        let bar = self.show_progress();
        budget.with_progress(move |progress| {
            bar.set_message(match (counting, progress.bound) {
                (None, bound) => format!(
                    "best so far {}, bound {bound}  (Ctrl-C prints the best)",
                    progress.best
                ),
                (Some(unit), 0) => format!("{} {unit}", progress.best),
                (Some(unit), all) => format!("{} of {all} {unit}", progress.best),
            });
        })
    }

    fn end(&mut self) {
        if let Some((stop, painter)) = self.painter.take() {
            drop(stop);
            _ = painter.join();
        }

        IS_WORKING.store(false, Ordering::Relaxed);
    }
}
